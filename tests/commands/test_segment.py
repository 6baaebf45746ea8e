import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.engine.reading.samples import PROSE, tei


def segment(*arguments, out=None):
    out, err = out or StringIO(), StringIO()
    call_command("segment", *map(str, arguments), stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


@pytest.fixture
def prose(tmp_path):
    path = tmp_path / "fähre.txt"
    path.write_bytes(PROSE.encode("cp1252"))
    return path


def test_each_file_gives_one_json_line(prose):
    first, second = map(json.loads, segment(prose, prose)[0].splitlines())
    assert first == second
    assert (first["file"], first["language"], first["text"]) == (str(prose), "de", PROSE)
    assert len(first["segments"]) == 4


def test_edus_are_finer_than_sentences(prose):
    assert len(json.loads(segment(prose, "--level", "edu")[0])["segments"]) > 4


def test_choices_are_flags_and_what_is_left_out_goes_to_standard_error(tmp_path):
    path = tmp_path / "edition.xml"
    body = '<p>Es <app><lem>taut</lem><rdg wit="#b">fror<add> sehr</add></rdg></app>. Ja.</p>'
    path.write_text(tei(body), encoding="utf-8")
    out, err = segment(path, "--witness", "b", "--state", "first", "--format", "text")
    assert out == "Es fror.\nJa.\n"
    assert (
        "edition.xml: Not in the running text. Readings of other witnesses: 1, such as “taut”."
        in err
    )


def test_a_bad_file_is_named_and_the_others_are_still_read(prose, tmp_path):
    (tmp_path / "empty.txt").touch()
    out = StringIO()
    with pytest.raises(CommandError, match=r"empty\.txt: The file is empty"):
        segment(tmp_path / "empty.txt", prose, out=out)
    assert json.loads(out.getvalue())["text"] == PROSE


def test_markup_is_listed_for_the_text_and_for_each_note(tmp_path):
    body = '<p>It was <hi rend="i">late</hi>.<note n="a">Says <name>Ann</name>.</note></p>'
    (tmp_path / "a.xml").write_text(f"<TEI><text><body>{body}</body></text></TEI>", "utf-8")
    found = json.loads(segment(tmp_path / "a.xml")[0])
    assert (found["text"], found["markup"]) == (
        "It was late.",
        [[7, 11, "emphasis", "hi", "italic"]],
    )
    [note] = found["notes"]
    assert (note["label"], note["markup"]) == ("a", [[5, 8, "name", "name", ""]])
