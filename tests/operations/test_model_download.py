"""The first download, by real workers and commands, from a slow stand-in for the Hub."""

import json
import os

import pytest

from annotations.models import Run
from annotations.runs.requesting import cancel_runs, start_run
from scripts.server import run_command, working
from tests import texts
from tests.building import make_pair
from tests.operations.scenes import eventually, reaches
from tests.small_models import COMMIT, NAME, hub_of, save_bert


@pytest.fixture
def hub(tmp_path, settings):
    settings.EMBEDDING_MODELS = [NAME]
    save_bert(tmp_path / "model", megabytes=24)  # The Hub's client writes 10 MiB at a time.
    with hub_of(tmp_path / "model", tmp_path / "home") as hub:
        hub.files |= {"pytorch_model.bin": b"again", "onnx/config.json": b"{}"}
        yield hub


def new_run(project, lead):
    return start_run(pair=make_pair(project, lead, texts.FIRST, texts.SECOND), actor=lead)


def is_halfway(run):
    halfway = {"state": "running", "stage": "downloading", "steps_done": 10, "steps": 25}
    return eventually(Run.objects.filter(pk=run.pk, **halfway).exists)


def test_drafts_go_on_during_the_download_and_the_runs_after_it(
    variables, hub, project, lead, client, tmp_path, capfd
):
    client.force_login(lead)
    first = new_run(project, lead)
    with working(tmp_path, **variables | hub.variables):
        assert is_halfway(first)
        second = new_run(project, lead)
        assert reaches(second.pair.runs.get(is_draft=True), "done").proposals.exists()
        for url in (first.pair.get_absolute_url(), first.pair.work.get_absolute_url()):
            page = client.get(url).text
            assert "Downloading the language model" in page and "10 of 25 MB" in page
        hub.is_open.set()
        for run in (first, second):
            assert (reaches(run, "done", "failed").model, run.failures) == (NAME, 0)
    assert f"model:{NAME}|revision:{COMMIT[:12]}|" in first.signature
    assert f"Downloading the model {NAME}: 10 of 25 MB" in capfd.readouterr().err
    assert not {"pytorch_model.bin", "onnx/config.json"} & set(hub.sent)


@pytest.mark.skipif(os.name != "posix", reason="Windows ends a process without a signal.")
def test_a_stop_and_a_kill_leave_no_parts_and_two_workers_download_once(
    variables, hub, project, pair, lead, tmp_path
):
    run, variables = start_run(pair=pair, actor=lead), variables | hub.variables
    with working(tmp_path, **variables) as worker:
        assert is_halfway(run)
        worker.terminate()
        worker.wait()
    assert (reaches(run, "queued").failures, hub.parts()) == (0, [])
    with working(tmp_path, **variables):
        assert is_halfway(run)
    (orphan,) = hub.parts()

    hub.sent.clear()
    with working(tmp_path, **variables), working(tmp_path, **variables):
        eventually(lambda: not orphan.exists() and hub.parts())
        runs = [run, *(new_run(project, lead) for _ in range(2))]
        assert all(map(is_halfway, runs))
        hub.is_open.set()
        assert {reaches(run, "done", "failed").model for run in runs} == {NAME}
    assert (hub.sent.count("model.safetensors"), hub.parts()) == (1, [])


def test_a_broken_download_says_why_and_can_be_tried_again(
    variables, hub, project, lead, client, tmp_path
):
    client.force_login(lead)
    run = new_run(project, lead)
    with working(tmp_path, **variables | hub.variables):
        assert is_halfway(run)
        hub.is_broken = True
        hub.is_open.set()
        assert reaches(run, "done", "failed").proposals.exists()
        assert f"model {NAME} broke off" in client.get(run.pair.get_absolute_url()).text
        assert (run.model, hub.parts()) == ("", [])
        hub.is_broken = False
        assert reaches(start_run(pair=run.pair, actor=lead), "done", "failed").model == NAME


def test_a_download_ends_when_no_run_waits_for_it(variables, hub, pair, lead, tmp_path, capfd):
    run, said = start_run(pair=pair, actor=lead), []
    with working(tmp_path, **variables | hub.variables):
        assert is_halfway(run)
        cancel_runs(pair=run.pair, actor=lead)
        eventually(lambda: said.append(capfd.readouterr().err) or "is cancelled" in "".join(said))
        hub.is_open.set()
        eventually(lambda: not hub.parts())
    assert not list(hub.home.glob("hub/*/snapshots/*/model.safetensors"))


def test_a_command_shows_the_download_and_then_needs_no_hub(hub, tmp_path):
    (a := tmp_path / "a.txt").write_text(texts.FIRST, encoding="utf-8")
    (b := tmp_path / "b.txt").write_text(texts.SECOND, encoding="utf-8")
    align = "align", str(a), str(b), "--model", NAME, "--format", "json", "--no-cache"
    hub.is_open.set()
    first = run_command(tmp_path, *align, **hub.variables)
    assert first.stderr.endswith(f"Downloading the model {NAME}: 25 of 25 MB\n")
    assert f"revision:{COMMIT[:12]}" in json.loads(first.stdout)["signature"]
    hub.shutdown()
    hub.server_close()
    offline = run_command(tmp_path, *align, **hub.variables)
    assert (offline.stdout, offline.stderr) == (first.stdout, "")
