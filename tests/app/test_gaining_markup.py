"""A text that 0.1.0 stored gains the markup and the notes of its file."""

import pytest

from alignment.reading import read
from annotations.imports.repeated_texts import repetitions, work_like
from annotations.models import Decision, Version
from annotations.refusals import Refused
from annotations.works import revising
from annotations.works.revision_preview import preview_of
from annotations.works.storing import Source, create_work
from tests.app.revised_work import (
    CAPTAIN,
    FERRY,
    FOUR,
    ISLAND,
    MARKED,
    NOTED,
    RAIN,
    fix,
    linked,
    links,
    planned,
    save,
    segments,
    source_of,
    take_back,
    tei,
    version_of,
)


def as_the_first_release_stored(project, lead, content, stored=None):
    reading = read((stored or " ".join(FOUR)).encode(), "a.txt")
    plain = Source(reading=reading, files=[("a.xml", content)])
    layer = linked(project, lead, plain)
    Version.objects.update(read_as=None)
    return layer


def test_a_stored_text_gains_markup_and_notes_and_keeps_its_fixes_offsets_and_links(project, lead):
    layer = as_the_first_release_stored(project, lead, tei(MARKED, NOTED, CAPTAIN, ISLAND))
    fix(layer, "Die Fähre", "Die alte Fähre")
    version, before = version_of(layer), links(layer)
    old, rows = version.current_text().content, list(Decision.objects.values())
    assert revising.may_gain_markup(version)
    assert save(layer, revising.plan_markup(lead, version)).warnings == []
    marked = version.current_text().marked
    assert marked.text == f"{old}\n\nSo steht es im Logbuch."
    assert [marked.text[one.start : one.end] for one in marked.markup] == ["Fähre"]
    assert marked.text[: marked.notes[0].anchor].endswith(RAIN)
    assert (links(layer), list(Decision.objects.values())) == (before, rows)
    assert segments(layer)[-2:] == [ISLAND, "So steht es im Logbuch."]
    assert not revising.may_gain_markup(version_of(layer))
    assert len(preview_of(lead, planned(layer, tei(MARKED, NOTED, CAPTAIN))).lost_fixes) == 1
    take_back(layer, 3)
    assert version.current_text().content == old and revising.may_gain_markup(version_of(layer))


def test_a_note_that_was_stored_in_the_running_text_is_not_added_again(project, lead):
    content = tei(FERRY, RAIN, f'<note place="foot">{CAPTAIN}</note>', ISLAND)
    layer = as_the_first_release_stored(project, lead, content)
    save(layer, revising.plan_markup(lead, version_of(layer)))
    assert segments(layer) == FOUR


def test_a_text_that_was_stored_with_its_translation_gains_markup_only_on_its_own_words(
    project, lead
):
    edition = f'<div type="edition"><lg><l>{MARKED}</l></lg></div>'
    content = tei(body=f'{edition}<div type="translation"><p>{RAIN} {CAPTAIN} {ISLAND}</p></div>')
    stored = f"{FERRY}\n\n{RAIN} {CAPTAIN} {ISLAND}"
    layer = as_the_first_release_stored(project, lead, content, stored)
    save(layer, revising.plan_markup(lead, version_of(layer)))
    marked = version_of(layer).current_text().marked
    found = {one.kind: marked.text[one.start : one.end] for one in marked.markup}
    assert (marked.text, found["line"], found["emphasis"]) == (stored, FERRY, "Fähre")


def test_a_file_without_markup_is_offered_for_that_only_once(project, lead):
    version = version_of(as_the_first_release_stored(project, lead, " ".join(FOUR).encode()))
    version.uploads.update(name="a.text")
    assert revising.may_gain_markup(version)
    with pytest.raises(Refused, match="has no markup"):
        revising.plan_markup(lead, version)
    assert not revising.may_gain_markup(Version.objects.get(pk=version.pk))


def test_a_file_with_notes_is_known_again_though_it_was_stored_without_them(project, lead):
    content = tei(FERRY, NOTED, CAPTAIN, ISLAND)
    work = as_the_first_release_stored(project, lead, content).pair.work
    again = create_work(project=project, actor=lead, title="Neu", sources=[source_of(content)])
    other_note = source_of(content.replace(b"Logbuch", b"Tagebuch"))
    assert [at for at, _why in repetitions([source_of(content)], work)] == [0]
    assert list(repetitions([other_note], again)) == []
    assert work_like(again) == work
