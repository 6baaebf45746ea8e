"""An edition becomes the same work as an alignment, as a line of a bulk import or in a release."""

import json
from dataclasses import replace

import pytest

from alignment import exchange
from alignment.edition import Edition, Link, Pair, Version
from annotations import models
from annotations.imports.work_import import import_works
from annotations.people.accounts import create_project
from annotations.texts.segmenting import store_starts
from annotations.texts.segments import segments_of
from annotations.works.storing import describe_version
from tests.building import member, states
from tests.releasing import outcomes
from tests.studying import annotate, gold, imported, released

LINKS = {(0, 0), (1, 1), (2, 1)}
FIRST = "Die Fähre\n\nEs regnete. Wir blieben, weil der Fluss stieg."
SECOND = "Die Fähre\n\nEs goss. Niemand fuhr."


def version(siglum, text, *segments, **more):
    spans = tuple((text.index(one), text.index(one) + len(one)) for one in segments)
    return Version(siglum=siglum, text=text, segments=spans, headings=((0, 9),), **more)


# No splitter would cut these so, and the second joins its heading to a sentence.
A = version(
    *("H", FIRST, "Die Fähre", "Es regnete. Wir blieben,", "weil der Fluss stieg."),
    title="Handschrift",
    date="1911",
    language="de-AT",
    pages=((0, "1r"), (23, "1v")),
    lacunae=((22, "am Abend"),),
)
B = version("D", SECOND, "Die Fähre\n\nEs goss.", "Niemand fuhr.", language="deu")


def jsonl(a=A, b=B, level="sentence", links=LINKS):
    pair = Pair(a=0, b=1, links=tuple(Link(a=i, b=j, origin="single") for i, j in sorted(links)))
    edition = Edition(versions=(a, b), pairs=(pair,), title="Fähre", level=level)
    return exchange.write(edition, "jsonl").content


def as_alignment(lead, content):
    project = create_project(actor=lead, name="Alignment")
    import_works(project=project, actor=lead, files=[("a.jsonl", content)], confirmed=True)
    return the_pair(project)


def in_bulk(lead, content, name="a.jsonl"):
    project = create_project(actor=lead, name=name)
    assert set(outcomes(imported(project, lead, {name: content})).values()) == {"imported"}
    pair = the_pair(project)
    assert set(outcomes(imported(project, lead, {name: content})).values()) == {"known"}
    return pair


def the_pair(project):
    return models.Pair.objects.with_versions().get(work__project=project)


def stored(pair):
    described = ("siglum", "title", "date", "language", "source_note")
    beside = ("content", "headings", "pages", "notes", "lacunae", "edus")
    return [
        {"work": pair.work.title, "level": pair.level}
        | {"segments": segments_of(side).spans()}
        | {"sentences": segments_of(side.version.segmentations.get(level="sentence")).spans()}
        | {name: getattr(side.version, name) for name in described}
        | {name: getattr(side.version.current_text(), name) for name in beside}
        for side in (pair.a, pair.b)
    ]


@pytest.mark.parametrize("level", ["sentence", "edu"])
def test_every_way_in_stores_the_same_work(lead, level):
    b = B if level == "sentence" else version("D", SECOND, "Die Fähre", SECOND[11:], language="de")
    aligned, bulk = as_alignment(lead, jsonl(b=b, level=level)), in_bulk(lead, jsonl(A, b, level))
    for name in ("ada", "ben"):
        annotate(bulk, lead, member(bulk.work.project, name, "annotator"), LINKS)
    restored = in_bulk(lead, released(bulk.work.project, lead), "release.zip")

    assert stored(aligned) == stored(bulk) == stored(restored)
    first, second = stored(aligned)
    assert (first["segments"], second["segments"]) == (A.segments, b.segments)
    assert (first["content"], first["headings"]) == (FIRST, [[0, 9]])
    assert (first["pages"], first["lacunae"]) == ([[0, "1r"], [23, "1v"]], [[22, "am Abend"]])
    assert (first["siglum"], first["title"], first["date"]) == ("H", "Handschrift", "1911")
    assert (first["language"], second["language"], first["level"]) == ("de", "de", level)
    assert {start for start, _end in first["sentences"]} <= {start for start, _end in A.segments}
    confirmed = dict.fromkeys(LINKS, "confirmed")
    assert states(aligned.layers.get()) == states(gold(restored)) == confirmed


@pytest.mark.parametrize("way", [as_alignment, in_bulk])
def test_text_between_the_given_segments_gets_segments_of_its_own(lead, way):
    pair = way(lead, jsonl(b=version("D", SECOND, "Niemand fuhr."), links={(2, 0)}))
    assert segments_of(pair.b).texts() == ("Die Fähre", "Es goss.", "Niemand fuhr.")


@pytest.mark.parametrize("way", [as_alignment, in_bulk])
def test_versions_with_one_siglum_get_letters_and_keep_it_as_their_title(lead, way):
    pair = way(lead, jsonl(b=replace(B, siglum="H")))
    assert [(one["siglum"], one["title"]) for one in stored(pair)] == [
        ("A", "Handschrift"),
        ("B", "H"),
    ]


@pytest.mark.parametrize("way", [as_alignment, in_bulk])
def test_given_edus_outlast_a_change_of_language(lead, way):
    record = {"a": A.segment_texts(), "b": ["Es goss."], "a_sent": [0, 1, 1], "links": [[1, 0]]}
    pair = way(lead, json.dumps(record).encode())
    said = {"siglum": "A", "title": "", "date": "", "source_note": ""}
    describe_version(version=pair.a.version, actor=lead, language="en", **said)
    side = the_pair(pair.work.project).a
    assert (list(segments_of(side).texts()), side.is_due) == (record["a"], False)


@pytest.mark.parametrize("way", [as_alignment, in_bulk])
def test_an_older_language_is_not_taken_for_todays(lead, way):
    pair = way(lead, jsonl(replace(A, language="gmh"), replace(B, language="grc")))
    assert [one["language"] for one in stored(pair)] == ["gmh", "grc"]


def test_a_release_keeps_a_segment_that_begins_with_a_space(lead):
    """The bulk import of Crossline 0.1.0 stored such segments as a file gave them."""
    pair = in_bulk(lead, jsonl())
    store_starts(pair.b, pair.b.text, [0, SECOND.index(" Niemand")])
    project = pair.work.project
    for name in ("ada", "ben"):
        annotate(the_pair(project), lead, member(project, name, "annotator"), LINKS)
    restored = in_bulk(lead, released(project, lead), "release.zip")
    assert segments_of(restored.b).texts()[1] == " Niemand fuhr."
    assert states(gold(restored)) == dict.fromkeys(LINKS, "confirmed")
