import zipfile
from dataclasses import replace

import pytest
from django.core.management import CommandError

from alignment.edition import Link, Pair
from alignment.exchange import write
from tests.commands.test_align import run
from tests.commands.test_collate import TEXT
from tests.engine.editions import by_equal_text
from tests.engine.marked_editions import play


@pytest.fixture
def files(tmp_path):
    paths = [tmp_path / f"{hour}.txt" for hour in ("sieben", "acht", "neun")]
    for path in paths:
        path.write_text(TEXT.format(path.stem, "Tal"), encoding="utf-8")
    return paths


def test_files_become_a_site_with_their_imprint(files, tmp_path):
    output = tmp_path / "site.zip"
    dates = [part for year in ("1790", "", "1801") for part in ("--version-date", year)]
    imprint = ["--title", "Die Fähre", "--licence", "CC BY-SA 4.0", "--site-language", "de"]
    run("collate", *files, "--model", "none", *dates, *imprint, "--output", output)
    front = zipfile.ZipFile(output).read("index.html").decode()
    assert '<html lang="de">' in front and "<title>Die Fähre</title>" in front
    assert "A (1790)" in front and "C (1801)" in front and "<h2>Fassungen</h2>" in front
    assert 'href="https://creativecommons.org/licenses/by-sa/4.0/"' in front


def test_an_export_of_several_works_becomes_the_site_of_a_project(tmp_path):
    export, output = tmp_path / "works.jsonl", tmp_path / "site.zip"
    works = (write(replace(play(), title=title), "jsonl").content for title in ("Mill", "Brook"))
    export.write_bytes(b"".join(works))
    run("collate", export, "--model", "none", "--format", "site", "--output", output)
    fronts = {name for name in zipfile.ZipFile(output).namelist() if name.endswith("index.html")}
    assert fronts == {"index.html", "mill/index.html", "brook/index.html"}


def test_an_export_keeps_what_was_checked_and_noted_away_from_the_base_text(tmp_path):
    export, output = tmp_path / "work.jsonl", tmp_path / "site.zip"
    checked = Link(a=0, b=0, origin="single", note="Seen in the archive")
    pairs = Pair(a=0, b=1, links=(Link(a=0, b=0),)), Pair(a=1, b=2, links=(checked,))
    export.write_bytes(write(replace(by_equal_text("a", "a", "a"), pairs=pairs), "jsonl").content)
    run("collate", export, "--model", "none", "--output", output)
    assert b"checked 1 of the 2 links" in zipfile.ZipFile(output).read("index.html")
    assert b"Seen in the archive" in zipfile.ZipFile(output).read("1.html")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--editors", "We"], "--editors is for --format site"),
        (["--format", "site", "--source-note", "x"], "once for each of the 3 versions"),
        (["--format", "site", "--address", "example.org"], "must begin with https://"),
    ],
)
def test_a_wrong_option_is_named(files, options, cause):
    with pytest.raises(CommandError, match=cause):
        run("collate", *files, "--model", "none", *options)
