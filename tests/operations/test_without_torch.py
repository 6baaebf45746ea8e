"""Crossline in an environment that lacks all that is optional, or has a broken library."""

import json
import os
import subprocess
import sysconfig
import venv
from pathlib import Path

import pytest

from scripts.annotating import Visitor
from scripts.server import MANAGE, serving
from tests import texts
from tests.operations.scenes import eventually
from tests.small_models import NAME, hub_of, save_bert

pytestmark = pytest.mark.skipif(os.name != "posix", reason="The environment is made of links.")
OPTIONAL = (
    *("torch", "sentence", "transformers", "tokenizers", "safetensors", "huggingface_hub", "tqdm"),
    *("filelock", "google", "httpx", "psycopg", "redis", "rq", "django_rq", "django_tasks_rq"),
)


def environment_without(left_out, tmp_path):
    """Its folder of packages, and the command that runs Crossline in it."""
    venv.create(tmp_path / "bare", symlinks=True)
    folder = next(tmp_path.glob("bare/lib/*/site-packages"))
    for package in Path(sysconfig.get_path("purelib")).iterdir():
        if not package.name.startswith(left_out):
            (folder / package.name).symlink_to(package)
    return folder, [str(tmp_path / "bare/bin/python"), MANAGE[1]]


@pytest.fixture
def program(tmp_path):
    return environment_without(OPTIONAL, tmp_path)[1]


def test_terminal_and_page_say_what_is_missing_and_the_sample_is_aligned(program, tmp_path):
    recorded = ["bash", "-c", 'exec "$@" > >(tee ../said)', "bash", *program]
    with serving(tmp_path / "data", program=recorded) as server:
        editor = Visitor(server.sign_in_link)
        eventually(lambda: "--install-again" in editor.get("/pairs/1/"))
        assert "aligned by their wording alone" in editor.get("/pairs/1/")
        assert 'data-state="proposed"' in editor.get("/pairs/1/workbench/")
    assert "PyTorch or sentence-transformers is not installed" in (tmp_path / "said").read_text()


@pytest.mark.parametrize(
    ("library", "content", "cause"),
    [
        ("torch", "raise OSError('[WinError 126] Error loading c10.dll.')", "loading c10.dll)"),
        ("torch", "import os; os.kill(os.getpid(), 9)", "does not start (exit status -9)"),
        ("huggingface_hub", None, "does not start (No module named 'huggingface_hub')"),
        ("tokenizers", "raise OSError('DLL load failed')", "does not start (DLL load failed)"),
    ],
)
def test_a_library_that_does_not_start_is_named_and_wording_aligns(
    tmp_path, library, content, cause
):
    site, program = environment_without(library, tmp_path)
    if content:
        (site / f"{library}.py").write_text(content)
    save_bert(tmp_path / "model")
    (tmp_path / "a.txt").write_text(texts.FIRST, "utf-8")
    (tmp_path / "b.txt").write_text(texts.SECOND, "utf-8")
    command = [*program, "align", "a.txt", "b.txt", "--model", NAME]
    with hub_of(tmp_path / "model", tmp_path / "home") as hub:
        hub.is_open.set()
        variables = os.environ | hub.variables | {"CROSSLINE_DATA_DIR": str(tmp_path)}
        done = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
    assert cause in done.stderr and "Traceback" not in done.stderr
    assert set(map(tuple, json.loads(done.stdout)["links"])) >= texts.LINKS


def test_without_sentencex_other_languages_are_still_split(program):
    split = (
        "from alignment.segmenting._sentences import split_sentences as split; "
        "print(split('Il pleuvait. Nous attendions.', 'fr'))"
    )
    root = Path(MANAGE[1]).parent
    printed = subprocess.check_output([program[0], "-c", split], cwd=root, text=True)
    assert printed == "[(0, 12), (13, 29)]\n"
