"""Markup, the author's notes and asides outlast every way from one project into another."""

import re
from dataclasses import replace

import pytest

from alignment import exchange
from alignment.edition import Original
from alignment.marked_text import MarkedText
from alignment.release import Decisions, read_release, write_release
from annotations.people.accounts import create_project
from tests.app.test_edition_to_work import as_alignment, in_bulk, the_pair
from tests.building import member
from tests.engine.editions import ends
from tests.engine.marked_editions import PLAY, in_step, play, version_from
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


def test_a_release_whose_texts_lack_the_notes_takes_them_away_and_leaves_the_markup(lead, study):
    content = released(study, lead)
    project, made = in_bulk(lead, content, "release.zip").work.project, read_release(content)
    versions = tuple(
        replace(one, text=one.text[: one.notes_start].rstrip(), markup=(), notes=(), asides=())
        for one in made.versions
    )
    a, b = (tuple(one for one in v.sentences if one[1] <= len(v.text)) for v in versions)
    gold = Decisions(frozenset((n, n) for n in range(len(a))))
    layers = tuple(replace(layer, decisions=gold) for layer in made.pairs[0].layers)
    older = replace(
        made,
        name="0.9",
        versions=(replace(versions[0], sentences=a), replace(versions[1], sentences=b)),
        pairs=(replace(made.pairs[0], a_spans=a, b_spans=b, gold=gold, layers=layers),),
    )
    imported(project, lead, {"older.zip": write_release(older)})
    first = marked(the_pair(project))[0]
    assert (first.text, first.notes, first.asides) == (versions[0].text, (), MARKED[0].asides)
    assert first.markup == tuple(one for one in MARKED[0].markup if one.end <= len(first.text))

    imported(project, lead, {"release.zip": content})
    assert marked(the_pair(project)) == MARKED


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


def test_a_chapter_whose_text_occurs_twice_stays_that_chapter_after_a_zip_import(lead):
    chapter = "<div><head>Song</head><p>The wheel is still. The brook is dry.</p></div>"
    source = PLAY[: PLAY.index("<div>")] + f"{chapter * 2}</body></text></TEI>"
    second = version_from("A", source.replace(chapter, "", 1))
    original = Original((("songs.xml", source.encode()),), {"chapter": 2})
    edition = in_step(*(replace(second, siglum=one, original=original) for one in "AB"))
    pair = as_alignment(lead, exchange.write(edition, "tei-sources").content)
    assert pair.a.version.read_as["chapter"] == 2
