"""Markup, the author's notes and asides outlast every way from one project into another."""

import re
from dataclasses import replace

import pytest

from alignment import exchange
from alignment.marked_text import MarkedText
from alignment.release import read_release, write_release
from annotations.people.accounts import create_project
from tests.app.test_edition_to_work import as_alignment, in_bulk, the_pair
from tests.building import member
from tests.engine.editions import ends
from tests.engine.marked_editions import PLAY, play
from tests.releasing import outcomes, said
from tests.studying import annotate, imported, released, unzipped

MARKED = [MarkedText(**version.marked_fields()) for version in play().versions]


def marked(pair):
    return [side.version.current_text().marked for side in (pair.a, pair.b)]


@pytest.fixture
def study(lead):
    pair = in_bulk(lead, exchange.write(play(), "jsonl").content)
    for name in ("ada", "ben"):
        annotate(pair, lead, member(pair.work.project, name, "annotator"), ends(play().pairs[0]))
    return pair.work.project


@pytest.mark.parametrize("name", ["jsonl", "tei"])
def test_an_export_becomes_a_work_with_all_of_it(lead, name):
    assert marked(as_alignment(lead, exchange.write(play(), name).content)) == MARKED


def test_a_release_has_all_of_it_and_a_later_one_brings_changed_markup(lead, study):
    content = released(study, lead)
    pair = in_bulk(lead, content, "release.zip")
    assert marked(the_pair(study)) == marked(pair) == MARKED

    def sent(name, **fields):
        made = read_release(content)
        versions = replace(made.versions[0], **fields), made.versions[1]
        files = {"later.zip": write_release(replace(made, name=name, versions=versions))}
        (entry,) = imported(pair.work.project, lead, files).values()
        return entry

    assert sent("1.1", markup=(), asides=())["outcome"] == "known"
    assert "The markup" in said(sent("1.2", markup=MARKED[0].markup[1:]))
    assert marked(the_pair(pair.work.project))[0].markup == MARKED[0].markup[1:]


def test_a_release_without_texts_has_no_word_of_them_and_regains_all_from_the_files(lead, study):
    content = released(study, lead, with_texts=False)
    everything = b" ".join(unzipped(content).values()).decode().lower()
    for word in ("very", "anna", "nobody", "smudged", "nothing", "miller", "wheel"):
        assert not re.search(rf"\b{re.escape(word)}", everything), word

    assert b"b)" not in unzipped(content)["versions.jsonl"]

    there = create_project(actor=lead, name="Elsewhere")
    files = {"r.zip": content, "a.xml": PLAY.encode(), "b.txt": MARKED[1].text.encode()}
    assert set(outcomes(imported(there, lead, files)).values()) == {"imported"}
    first, second = marked(the_pair(there))
    assert first == MARKED[0]
    assert [note[:3] for note in second.notes] == [note[:3] for note in MARKED[1].notes]

    files["a.txt"] = MARKED[0].text.encode()
    del files["a.xml"]
    assert set(outcomes(imported(there, lead, files)).values()) == {"known"}
    assert marked(the_pair(there))[0] == MARKED[0]
