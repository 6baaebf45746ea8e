"""Crossline as `pip install` leaves it, away from the checkout."""

import json
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from scripts.annotating import Visitor
from scripts.server import serving
from tests import texts

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


@pytest.fixture
def crossline(wheel, tmp_path, monkeypatch):
    """The installed command. Only the libraries are those of the tests' own environment."""
    site = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-compile"]
    subprocess.run([*pip, "--target", site, wheel], check=True, capture_output=True)
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.chdir(tmp_path)
    return str(next((site / "bin").glob("crossline*")))


def test_the_wheel_has_every_file_that_the_program_reads(wheel):
    packed = {name.removeprefix("aligner_site/") for name in ZipFile(wheel).namelist()}
    for folder in ("alignment", "annotations", "static", "templates"):
        found = (path for path in (ROOT / folder).rglob("*") if "__pycache__" not in path.parts)
        assert {p.relative_to(ROOT).as_posix() for p in found if p.is_file()} - packed == set()


def test_the_installed_command_aligns_and_serves(crossline, tmp_path):
    Path("a.txt").write_text(texts.FIRST, "utf-8")
    Path("b.txt").write_text(texts.SECOND, "utf-8")
    printed = subprocess.check_output([crossline, "align", "a.txt", "b.txt", "--model", "none"])
    assert set(map(tuple, json.loads(printed)["links"])) >= texts.LINKS
    with serving(tmp_path / "data", "--no-worker", program=[crossline]) as server:
        editor = Visitor(server.sign_in_link)
        assert 'data-state="proposed"' in editor.get("/pairs/1/workbench/")
        assert "import" in editor.get("/static/js/workbench/main.js")
        editor.post("/language/", b"language=de&next=/")
        assert "Neuer Vergleich" in editor.get("/")
