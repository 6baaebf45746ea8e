"""Markup, the author's notes and asides, out into files and back."""

import json
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from lxml import etree

from alignment import reading
from alignment.exchange import carry_over, read, write
from alignment.marked_text import MarkedText
from alignment.messages import InputError
from tests.engine.editions import ends, version
from tests.engine.marked_editions import in_step, marked_editions, play

WHOLE = ("jsonl", "tei", "collatex-input")
TEI = {"t": "http://www.tei-c.org/ns/1.0"}


def imported(content):
    return read([("file", content)])


def back(edition, name):
    return imported(write(edition, name).content).editions[0]


def found(edition, name, path):
    root = etree.fromstring(write(edition, name).content)
    return [" ".join(one.xpath("string()").split()) for one in root.xpath(path, namespaces=TEI)]


@pytest.mark.parametrize("name", WHOLE)
def test_a_play_comes_back_whole(name):
    assert back(play(), name) == play()


@settings(derandomize=True, max_examples=40, deadline=None, phases=[Phase.generate])
@given(marked_editions())
def test_markup_and_notes_come_back_wherever_they_start_and_end(edition):
    for name in WHOLE:
        assert back(edition, name) == edition, name


def test_stand_off_tei_uses_the_elements_that_an_editor_expects():
    def in_a(path):
        return found(play(), "tei", f"//t:text[@n='A']{path}")

    assert in_a("//t:s/t:hi[@rend='italic']") == ["very"]
    assert in_a("//t:persName") == ["Anna"]
    assert in_a("//t:sp/t:speaker") == ["Miller.", "Anna."]
    assert in_a("//t:note[@n='b)']") == ["She came on foot. Nobody saw her."]


def test_stand_off_tei_uploaded_as_a_text_has_its_markup_and_notes_again():
    content = write(play(), "tei").content
    again = reading.read(content, "export.xml", reading.ReadingOptions(witness="B"))
    assert reading.marked_text(again) == MarkedText(**play().versions[1].marked_fields())
    assert [note.label for note in again.notes if note.kind == "note"] == ["b)"]


def _edited(**fields):
    record = json.loads(write(play(), "jsonl").content)
    record["a_version"] |= fields
    return json.dumps(record).encode()


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"markup": [[5, 9000, "emphasis"]]}, "of A runs from 5 to 9000"),
        ({"markup": [[9, 5, "emphasis"]]}, "runs from 9 to 5"),
        ({"markup": [["5", 9, "emphasis"]]}, "must have the form .start, end, kind"),
        ({"markup": "italic"}, "must have the form"),
        ({"asides": [[-1, "Look"]]}, "runs from -1"),
        ({"notes": [[20, 30, 25]]}, "must be anchored in that text"),
        ({"notes": [[40, 50, 0], [20, 30, 0]]}, "one after another"),
    ],
)
def test_offsets_that_do_not_fit_are_refused_with_the_cause(fields, error):
    with pytest.raises(InputError, match=error):
        imported(_edited(**fields))


def test_a_heading_or_page_outside_the_text_is_left_out_with_a_notice():
    result = imported(_edited(headings=[[0, 9000]], pages=[[0, "1"], [-4, "2"]]))
    first = result.editions[0].versions[0]
    assert (first.headings, first.pages) == ((), ((0, "1"),))
    assert "outside the text of A were left out: 2" in str(result.notices[0])


def test_markup_of_an_unknown_kind_is_left_out_with_a_notice():
    result = imported(_edited(markup=[[0, 3, "rubric"], [0, 3, "name", "", "", "more"]]))
    assert [one.kind for one in result.editions[0].versions[0].markup] == ["name"]
    assert "“rubric”" in str(result.notices[0])


def _without_notes(one):
    """As Crossline 0.1.0 stored it."""
    return version(one.siglum, one.segment_texts()[: one.running_count], language="en")


@pytest.mark.parametrize("name", ["jsonl", "tei"])
def test_links_go_between_a_work_with_the_authors_notes_and_one_without(name):
    new = play()
    old = in_step(*map(_without_notes, new.versions))
    forward = carry_over(back(old, name), *new.versions)
    assert ends(forward.pair) == ends(old.pairs[0])
    assert "lacks the author’s notes of A" in " ".join(map(str, forward.notices))
    backward = carry_over(back(new, name), *old.versions)
    assert ends(backward.pair) == ends(old.pairs[0])
    assert "was stored without them" in " ".join(map(str, backward.notices))
    assert len(backward.unplaced) == len(new.pairs[0].links) - len(old.pairs[0].links) > 0


def test_a_note_that_repeats_the_running_text_is_not_linked_in_its_place():
    first = play().versions[0]
    text = first.text.replace("Nobody saw her.", "She ate  bread.")
    new = in_step(replace(first, text=text), replace(first, text=text, siglum="B"))
    crossed = replace(new.pairs[0], links=new.pairs[0].links[first.running_count - 1 :])
    carried = carry_over(replace(new, pairs=(crossed,)), *map(_without_notes, new.versions))
    assert len(carried.pair.links) == 1
