"""An editor's steps on variants, alone and beside a colleague."""

import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404

from alignment.messages import InputError
from annotations.refusals import Refused, Stale
from annotations.variants import editing
from annotations.variants.categories import categories_of, rename_category, set_category_active
from annotations.variants.names import variant_named
from annotations.variants.spellings import change_equivalences, equivalences_of
from annotations.works.archiving import set_archived
from tests.app.deciding import (
    FIRST,
    LEMMAS,
    SECOND,
    decided,
    edit,
    every,
    lemmas,
    loose,
    named,
    redo,
    seen,
    undo,
    work_of,
)

SPELLING = {"ignore": ["spelling"]}


@pytest.fixture
def work(project, lead):
    return work_of(project, lead)


def stacks(work):
    return set(work.variant_steps.exclude(stack="").values_list("stack", flat=True))


def test_each_kind_of_edit_is_one_step_back_and_forth(lead, work):
    def shown():
        return [
            (one.lemma, one.kind, one.dismissed, one.category, one.note)
            for one in every(seen(lead, work))
        ]

    steps = [
        ("alte Mann", editing.decide, {"category": "Alter", "note": "Jünger"}),
        ("alte Mann", editing.join, {}),
        ("alte Mann ging heim", editing.divide, {"after": 1}),
        ("alte", editing.move_boundary, {"edge": "start", "by": -1}),
        ("Kahn", editing.decide, {"dismissed": True}),
        ("Kahn", editing.decide, {"dismissed": False, "as_spelling": True}),
        ("hab", editing.treat_as_spelling_everywhere, {}),
        ("Der alte", editing.reset, {}),
    ]
    states, focused = [shown()], []
    for lemma, function, said in steps:
        outcome = edit(lead, work, lemma, function, **said)
        focused.append(variant_named(seen(lead, work), outcome.name).lemma)
        states.append(shown())
        assert states[-1] != states[-2]
    assert focused == [
        *(lemma for lemma, *_ in steps[1:4]),
        "Der alte",
        "Kahn",
        "Kahn",
        "hab",
        "alte Mann",
    ]
    for state, (lemma, *_) in zip(states[-2::-1], reversed(steps), strict=True):
        outcome = undo(lead, work)
        assert (shown(), variant_named(seen(lead, work), outcome.name).lemma) == (state, lemma)
    assert stacks(work) == {"redo"}
    for state in states[1:]:
        redo(lead, work)
        assert shown() == state
    with pytest.raises(Refused, match="nothing to redo"):
        redo(lead, work)
    assert work.project.changes.filter(action__startswith="variant-").count() == 3 * len(steps)


def test_a_new_edit_ends_redo_but_one_that_changes_nothing_does_not(lead, work):
    edit(lead, work, "heim", dismissed=True)
    undo(lead, work)
    edit(lead, work, "Kahn", dismissed=False)
    assert stacks(work) == {"redo"}
    edit(lead, work, "Kahn", note="Boot")
    assert stacks(work) == {"undo"}


def test_an_edit_that_comes_again_is_done_once(lead, work):
    edit(lead, work, "heim", note="Eins")
    comparison = seen(lead, work)
    name, state = named(comparison, "alte Mann")
    sent = {"comparison": comparison, "actor": lead, "name": name, "state": state, "key": "k"}
    assert editing.join(**sent) == editing.join(**sent)
    assert comparison.variants[0].lemma == "alte Mann ging heim"
    assert undo(lead, work, key="u") == undo(lead, work, key="u")
    assert decided(lead, work) == {"heim": "Eins"}


def test_an_edit_on_what_a_colleague_has_changed_is_stale_and_one_beside_it_is_not(
    lead, annotator, work
):
    page = seen(lead, work)
    first, second = (dict([named(page, lemma)]) for lemma in ("heim", "Kahn"))
    edit(annotator, work, "heim", note="Meine")
    with pytest.raises(Stale):
        editing.decide(comparison=page, actor=lead, variants=first | second, category="Neu")
    editing.decide(comparison=page, actor=lead, variants=second, note="Deine")
    assert decided(annotator, work) == {"heim": "Meine", "Kahn": "Deine"}
    assert not categories_of(work.project)


def test_undo_takes_back_ones_own_steps_and_leaves_what_a_colleague_made_of_them(
    lead, annotator, work
):
    edit(lead, work, "Kahn", dismissed=True)
    edit(lead, work, "heim", note="Erst")
    edit(annotator, work, "heim", note="Erst, und besser")
    assert "colleague" in undo(lead, work).notice
    assert not undo(lead, work).notice
    assert decided(lead, work) == {"heim": "Erst, und besser"}
    undo(annotator, work)
    assert decided(lead, work) == {"heim": "Erst"}


def test_a_spelling_everywhere_lists_the_nearest_reading_and_undo_spares_older_entries(
    project, lead, annotator
):
    work = work_of(project, lead, FIRST, FIRST.replace("hab", "besitze"), SECOND)
    change_equivalences(project=project, actor=lead, add=[("Thür", "Türe")])
    change_equivalences(project=project, actor=annotator, decline=[("hab", "habe")])
    assert "hab/habe" in edit(lead, work, "hab", editing.treat_as_spelling_everywhere).notice
    other = work_of(project, lead)
    assert lemmas(lead, other, **SPELLING) == ["alte Mann", "heim", "Kahn"]
    undo(lead, work)
    assert lemmas(lead, other, **SPELLING) == LEMMAS
    assert [row.one for row in equivalences_of(project)] == ["Thür"]
    assert [row.one for row in equivalences_of(project, declined=True)] == ["hab"]
    redo(lead, work)
    (row, _older) = equivalences_of(project)
    change_equivalences(project=project, actor=annotator, remove=[row.pk])
    change_equivalences(project=project, actor=annotator, add=[("hab", "habe")])
    assert "colleague" in undo(lead, work).notice
    assert lemmas(lead, other, **SPELLING) == ["alte Mann", "heim", "Kahn"]


def test_what_is_no_replacement_cannot_be_a_spelling_everywhere(project, lead):
    work = work_of(project, lead, FIRST, FIRST.replace("alte ", ""))
    with pytest.raises(InputError, match="words that replace others"):
        edit(lead, work, "alte", editing.treat_as_spelling_everywhere)
    assert not stacks(work)


def test_a_category_follows_its_new_name_and_stays_when_it_is_retired(lead, work):
    edit(lead, work, "alte Mann", category="Stil")
    edit(lead, work, "Kahn", category=" stil ")
    (category,) = categories_of(work.project)
    assert decided(lead, work) == {"alte Mann": "Stil", "Kahn": "Stil"}
    rename_category(category=category, actor=lead, name="Wortwahl")
    set_category_active(category=category, actor=lead, active=False)
    edit(lead, work, "Kahn", category="Wortwahl", note="Boot")
    edit(lead, work, "alte Mann", editing.divide, after=1)
    edit(lead, work, "alte", category="")
    assert decided(lead, work) == {"alte": "", "Mann": "Wortwahl", "Kahn": "Wortwahl Boot"}
    assert not categories_of(work.project)


def test_a_loose_note_can_be_forgotten_and_brought_back(lead, work):
    edit(lead, work, "hab", note="Apokope")
    edit(lead, work, "hab", editing.treat_as_spelling_everywhere)
    (one,) = loose(lead, work, **SPELLING)
    editing.forget(comparison=seen(lead, work), actor=lead, decision=one.key)
    assert not loose(lead, work, **SPELLING)
    with pytest.raises(Stale):
        editing.forget(comparison=seen(lead, work), actor=lead, decision=one.key)
    undo(lead, work)
    assert decided(lead, work) == {"hab": "Apokope"}


def test_notes_and_categories_are_stored_as_any_database_can_hold_them(lead, work):
    edit(lead, work, "heim", note=" a\r\nb\0 ")
    assert decided(lead, work) == {"heim": "a\nb\ufffd"}
    with pytest.raises(Refused, match="up to 100000 characters"):
        edit(lead, work, "heim", note="x" * 100_001)
    edit(lead, work, "heim", note="", category="a\0\nb")
    assert decided(lead, work) == {"heim": "a\ufffd b"}
    with pytest.raises(Refused, match="needs a name"):
        edit(lead, work, "heim", category="\u200b")


def test_readers_see_decisions_and_nobody_changes_them_in_the_archive(lead, reader, outsider, work):
    edit(lead, work, "heim", dismissed=True)
    assert decided(reader, work) == {"heim": "dismissed"}
    with pytest.raises(PermissionDenied):
        edit(reader, work, "Kahn", dismissed=True)
    with pytest.raises(Http404):
        editing.undo(comparison=seen(lead, work), actor=outsider)
    set_archived(work=work, actor=lead, archived=True)
    with pytest.raises(Refused, match="archive"):
        undo(lead, work)
    assert decided(lead, work) == {"heim": "dismissed"}
