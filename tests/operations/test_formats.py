"""What earlier releases stored still opens. `scripts/freeze_formats.py` adds a release."""

import gzip
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from alignment import __version__
from alignment.exchange import read
from scripts import freeze_formats
from scripts.server import run_command

_RELEASES = sorted(freeze_formats.FOLDER.iterdir())
every_release = pytest.mark.parametrize("release", _RELEASES, ids=lambda folder: folder.name)


def unpacked(release, folder):
    database = folder / "crossline.sqlite3"
    database.write_bytes(gzip.decompress((release / "database.gz").read_bytes()))
    return database


def test_this_release_has_its_fixtures():
    assert __version__ in [release.name for release in _RELEASES]


@every_release
def test_the_database_of_every_release_opens(release, tmp_path):
    unpacked(release, tmp_path)
    command = [sys.executable, "-m", freeze_formats.__name__, "--show", tmp_path]
    shown = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    assert json.loads(shown) == json.loads((release / "contents.json").read_bytes())


@pytest.mark.parametrize(
    "export",
    sorted(freeze_formats.FOLDER.glob("*/export.*")),
    ids=lambda f: f.parent.name + f.suffix,
)
def test_the_exports_of_every_release_import(export):
    (edition,) = read([(export.name, export.read_bytes())]).editions
    expected = json.loads((export.parent / "contents.json").read_bytes())
    links = [[link.a, link.b, link.origin] for link in edition.pairs[0].links]
    assert links == expected["layers"][0]["links"]
    notes = [decision.note for decision in edition.variant_decisions]
    assert notes == [decision[-1] for decision in expected.get("variants", [])]
    words = [[one.kind, one.a, one.b] for one in edition.pairs[0].word_decisions]
    assert json.loads(json.dumps(words)) == expected.get("words", [])


def test_the_database_of_a_newer_release_is_left_alone(tmp_path):
    with closing(sqlite3.connect(unpacked(_RELEASES[-1], tmp_path))) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (NULL, 'annotations', '9999', 0)")
    refused = run_command(tmp_path, "serve", "--port", "0", "--no-browser")
    assert refused.returncode and "newer Crossline" in refused.stderr
