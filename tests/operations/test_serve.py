"""`serve` as its user meets it."""

import os
import signal
import socket
import subprocess
from contextlib import closing
from pathlib import Path
from sqlite3 import connect
from threading import Thread

import pytest

from alignment.aligning import DEFAULT_MODEL
from alignment.embedding import embed
from annotations.installation import lifeline
from scripts.annotating import Visitor
from scripts.server import run_command, serving
from tests.operations.scenes import eventually

# Python runs this in each process. It notes torch, and any attempt to reach the network.
_OBSERVER = """
import os, sys

def note(event, given):
    is_torch = event == "import" and given[0].partition(".")[0] == "torch"
    if event == "socket.getaddrinfo" and given[0] == "0.0.0.0":
        return  # Waitress parses its default address, which it then does not use.
    if is_torch or event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        who = "web" if "serve" in sys.argv else "worker"
        with open(os.path.join(os.path.dirname(__file__), "seen"), "a") as seen:
            print(who, "torch" if is_torch else given, file=seen)

sys.addaudithook(note)
"""


def ask(folder, query):
    with closing(connect(folder / "crossline.sqlite3", timeout=30)) as database:
        return database.execute(query).fetchone()[0]


def test_the_first_start_shows_the_sample_and_the_second_keeps_it(tmp_path, capfd):
    embed(["The model is downloaded by now."], DEFAULT_MODEL)
    (tmp_path / "sitecustomize.py").write_text(_OBSERVER)
    folder = tmp_path / "data"
    with serving(folder, PYTHONPATH=str(tmp_path), CROSSLINE_MODELS=DEFAULT_MODEL) as server:
        editor = Visitor(server.sign_in_link)
        assert "Über das Vorläufige" in editor.first_page
        refined = "SELECT count(*) FROM annotations_run WHERE pair_id = 1 AND model != ''"
        eventually(lambda: ask(folder, refined))
        assert DEFAULT_MODEL in editor.get("/pairs/1/")
        editor.get("/pairs/1/workbench/")
        editor.get("/pairs/1/export/")
        server.process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
        # The worker shares this pipe, which therefore ends only when both have.
        said = server.process.stdout.read()
        assert os.name != "posix" or (server.process.wait(), said[-9:]) == (0, "stopped.\n")
    assert set((tmp_path / "seen").read_text().splitlines()) == {"worker torch"}
    assert "Traceback" not in capfd.readouterr().err

    with serving(folder, "--no-worker") as again:
        editor.origin = again.url
        assert editor.get("/").count("Über das Vorläufige")
        assert again.sign_in_link.split("/")[-2] != server.sign_in_link.split("/")[-2]
    assert ask(folder, "SELECT count(*) FROM annotations_work") == 1
    assert not (folder / "backups").exists()


def test_the_worker_ends_with_a_server_that_is_killed(variables, pair, tmp_path):
    with serving(tmp_path, **variables) as server:
        eventually(lambda: Visitor(f"{server.url}/health/"))
        server.process.kill()
        server.process.stdout.read()


@pytest.mark.skipif(os.name != "posix", reason="Windows has one web process.")
def test_a_second_web_process_answers_and_ends_with_the_first(variables, tmp_path):
    with serving(tmp_path, "--no-worker", "--processes", "2", **variables) as server:
        children = ["pgrep", "-P", str(server.process.pid), "-f", "serve --socket"]
        eventually(lambda: subprocess.run(children, capture_output=True).stdout)
        server.process.send_signal(signal.SIGSTOP)
        try:
            assert "Review the links" in Visitor(server.sign_in_link).first_page
        finally:
            server.process.kill()
        server.process.stdout.read()


def test_a_lifeline_holds_until_it_is_let_go_and_leaves_no_file(tmp_path):
    (tmp_path / "running-before-a-power-cut.lock").touch()
    with lifeline.holding(tmp_path) as first:
        child = Thread(target=lifeline.await_release, args=[first], daemon=True)
        child.start()
        with lifeline.holding(tmp_path) as second:
            assert set(tmp_path.iterdir()) == {first, second}
        child.join(0.3)
        assert child.is_alive()
    child.join()
    lifeline.await_release(second)  # A child that starts after its parent's end.
    assert os.name != "posix" or not list(tmp_path.iterdir())


def test_a_public_server_has_no_sample_no_account_and_prints_no_link(
    variables, django_user_model, tmp_path
):
    public = variables | {"CROSSLINE_URL": "https://Crossline.example.org:443/"}
    with serving(tmp_path, "--no-worker", **public) as server:
        assert server.sign_in_link == server.url
        assert "crossline signin" in server.process.stdout.readline()
        assert '"database": "ok"' in Visitor(f"{server.url}/health/").first_page
    assert not django_user_model.objects.exists()
    link = run_command(tmp_path, "signin", **public).stdout
    assert link.startswith("https://crossline.example.org/sign-in/")
    checked = run_command(tmp_path, "check", "--deploy", "--fail-level", "WARNING", **public)
    assert checked.stdout == "System check identified no issues (0 silenced).\n", checked.stderr


def test_a_busy_port_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = run_command(tmp_path, "serve", "--port", str(taken.getsockname()[1]))
    assert refused.returncode and "choose another port" in refused.stderr
    assert not (tmp_path / "crossline.sqlite3").exists()


def test_a_damaged_database_is_explained_and_left_alone(tmp_path):
    database = tmp_path / "crossline.sqlite3"
    database.write_text("This is no database. " * 100)
    refused = run_command(tmp_path, "serve", "--port", "0")
    assert refused.stderr.endswith("cannot be used: file is not a database\n")
    assert database.read_text().startswith("This is no database.")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CROSSLINE_URL", "crossline.example.org"),
        ("CROSSLINE_URL", "https://example.org/crossline"),
        ("CROSSLINE_UPLOAD_MB", "much"),
        ("DATABASE_URL", "mysql://crossline:secret@localhost/crossline"),
        ("REDIS_URL", "localhost:secret"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line(tmp_path, name, value):
    refused = run_command(tmp_path, "check", **{name: value})
    assert refused.returncode and refused.stderr.startswith(f"{name} must")
    assert refused.stderr.count("\n") == 1 and "secret" not in refused.stderr


def test_the_manual_names_every_setting():
    from aligner_site._environment import _KNOWN

    manual = (Path(__file__).parents[2] / "docs" / "deployment.md").read_text(encoding="utf-8")
    assert [name for name in _KNOWN if f"`CROSSLINE_{name}`" not in manual] == []
