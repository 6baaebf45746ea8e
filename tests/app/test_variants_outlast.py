"""Decisions on variants, after the texts, the links, the versions or the people have changed."""

from types import SimpleNamespace

import pytest
from django.core.exceptions import PermissionDenied

from annotations.exports.comparisons import comparison_file
from annotations.imports.layer_import import read_onto
from annotations.imports.work_import import import_works
from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.linking import Unlink
from annotations.models import Work
from annotations.models.variant_decisions import StoredDecision, VariantStep
from annotations.people.accounts import create_project
from annotations.people.team import set_role
from annotations.refusals import Stale
from annotations.studies.setting_up import start_study
from annotations.synopsis.comparison import Comparison, ViewChoices
from annotations.texts.corrections import correct_passage
from annotations.variants import editing
from annotations.variants.spellings import change_equivalences, equivalences_of
from annotations.works import archiving, revising
from annotations.works.arranging import arrange_work
from annotations.works.deleting import delete_work
from annotations.works.pairs import own_layer
from annotations.works.storing import add_versions
from tests.app.deciding import (
    FIRST,
    SAME_PLACES,
    SECOND,
    decided,
    edit,
    lemmas,
    link,
    loose,
    named,
    seen,
    undo,
    work_of,
)
from tests.app.revised_work import source_of
from tests.building import anchor, do, propose, source
from tests.studying import annotate, assign

JOINED = "alte Mann ging heim"
DECIDED = {JOINED: "Alter Jünger", "Kahn": "dismissed"}
TURNED = {"junge Knabe ging fort": "Alter Jünger", "Nachen": "dismissed"}


@pytest.fixture
def work(project, lead, annotator):
    work = work_of(project, lead)
    edit(annotator, work, "alte Mann", editing.join)
    edit(annotator, work, JOINED, category="Alter", note="Jünger")
    edit(annotator, work, "Kahn", dismissed=True)
    assert decided(lead, work) == DECIDED
    return work


@pytest.fixture
def of(work):
    return SimpleNamespace(**{one.siglum: one for one in work.versions.all()})


def fix(version, lead, old, new):
    text = version.current_text()
    span = (at := text.content.index(old)), at + len(old)
    correct_passage(version=version, actor=lead, number=text.number, span=span, words=new)


def revise(plan, lead):
    return revising.revise(plan=plan, actor=lead, number=plan.step.old.number).number


def test_typo_fixes_before_and_inside_them(lead, annotator, work, of):
    page = seen(lead, work)
    variants = dict([named(page, "hab")])
    fix(of.A, lead, "Der", "Ach, der")
    fix(of.B, lead, "Der", "Ach, der")
    fix(of.C, lead, "Der", "Ach, der")
    fix(of.B, lead, "Knabe", "Knab")
    fix(of.B, lead, "Nachen", "Nachenn")
    editing.decide(comparison=seen(lead, work), actor=lead, variants=variants, note="Apokope")
    assert decided(lead, work) == DECIDED | {"hab": "Apokope"}
    undo(annotator, work)
    assert "Kahn" in lemmas(lead, work)


def test_an_edit_on_words_that_were_corrected_meanwhile_is_stale(lead, work, of):
    variants = dict([named(seen(lead, work), "hab")])
    fix(of.B, lead, "habe", "hatte")
    with pytest.raises(Stale):
        editing.decide(comparison=seen(lead, work), actor=lead, variants=variants, dismissed=True)


def test_a_new_file_shows_other_words_and_taking_it_back_restores_all(lead, work, of):
    edit(lead, work, "Kahn", note="Boot")
    _, second, third = SECOND.replace("Nachen", "Bus").replace(". ", ".|").split("|")
    file = source_of(f"{third} {second}".encode(), "b.txt")
    number = revise(revising.plan_upload(lead, of.B, file), lead)
    assert decided(lead, work)["Kahn"] == "Boot"
    edit(lead, work, "Kahn", note="Ein Boot")
    revise(revising.plan_return(lead, of.B, number), lead)
    propose(work.pairs.with_versions().first(), SAME_PLACES)
    assert decided(lead, work) == DECIDED | {"Kahn": "dismissed Ein Boot"}


def test_a_note_follows_a_clause_that_moves_within_its_sentence(project, lead):
    clauses = [
        "Heute kauft der Fischer den Kahn am Ufer",
        "morgen kauft der Bauer den Hahn im Dorf",
    ]
    text = "{}, {}. Es regnet. Es ist kalt."
    first = text.format(*clauses)
    work = work_of(project, lead, first, first.replace("Kahn", "Nachen"))
    edit(lead, work, "Kahn", note="Boot")
    version = work.versions.first()
    fix(version, lead, first, text.format(*reversed(clauses)))
    (decision,) = seen(lead, work).variant_decisions
    assert version.current_text().content[slice(*decision.spans[0][1])] == "Kahn"


def test_a_note_on_a_variant_that_was_corrected_away_is_loose_until_it_returns(lead, work, of):
    edit(lead, work, "hab", note="Apokope")
    fix(of.B, lead, "habe", "hab")
    assert [one.note for one in loose(lead, work)] == ["Apokope"]
    fix(of.B, lead, "hab", "habe")
    assert (decided(lead, work)["hab"], loose(lead, work)) == ("Apokope", [])


def test_splitting_merging_and_other_links(lead, work):
    layer = own_layer(pair=work.pairs.with_versions().first(), actor=lead)
    do(layer, Split(("a", (FIRST.index("ging"), FIRST.index(".")))))
    do(layer, Merge(anchor(layer, "b", 1)))
    assert decided(lead, work) == DECIDED
    do(layer, Unlink([anchor(layer, "b", 0)]))
    propose(layer.pair, [])
    shown = " ".join([*decided(lead, work).values(), *(one.note for one in loose(lead, work))])
    assert "Jünger" in shown


def test_another_order_base_text_and_choice_of_versions(lead, work, of):
    link(of.C, of.B, lead)
    arrange_work(work=work, actor=lead, order=[of.C, of.B, of.A], base=of.C, level="sentence")
    assert decided(lead, work) == DECIDED
    assert decided(lead, work, base=of.B.pk) == TURNED
    assert (decided(lead, work, versions=[of.A.pk, of.C.pk]), loose(lead, work)) == ({}, [])
    edit(lead, work, JOINED, choices={"versions": [of.B.pk, of.C.pk]}, note="Ohne A")
    assert decided(lead, work, versions=[of.A.pk, of.B.pk], base=of.A.pk)[JOINED] == "Alter Ohne A"


def test_archiving_either_version_and_restoring_it(lead, work, of):
    link(of.C, of.B, lead)
    for version, left in ((of.A, TURNED), (of.B, {})):
        assert archiving.archive_version(version=version, actor=lead).has_variant_decisions
        assert decided(lead, work) == left
        archiving.restore_version(version=version, actor=lead)
        assert decided(lead, work) == DECIDED


def test_a_new_version_with_a_reading_of_its_own_brings_a_dismissed_variant_back(lead, work, of):
    (new,) = add_versions(work=work, actor=lead, sources=[source(SECOND.replace("Nachen", "Bus"))])
    link(of.A, new, lead)
    assert decided(lead, work) == DECIDED | {"Kahn": ""}


def test_they_stay_when_their_editor_leaves_and_are_hidden_from_who_is_blind(lead, annotator, work):
    assign(work.pairs.with_versions().first(), lead, annotator, shown=True)
    assert seen(annotator, work).variant_decisions == ()
    set_role(membership=annotator.memberships.get(), actor=lead, role=None)
    assert decided(lead, work) == DECIDED


def test_a_study_hides_them_until_the_whole_work_is_submitted_and_records_them(
    lead, annotator, work, of
):
    first, second = work.pairs.with_versions()
    start_study(project=work.project, actor=lead)
    assert seen(annotator, work).variant_decisions == ()
    with pytest.raises(PermissionDenied):
        undo(annotator, work)
    assert annotate(first, lead, annotator, SAME_PLACES).assignment.could_see_others
    assert seen(annotator, work).variant_decisions == ()
    annotate(second, lead, annotator, SAME_PLACES)
    assert decided(annotator, work) == DECIDED

    assign(first, lead, lead, shown=True)
    archiving.archive_version(version=of.B, actor=lead)
    resting = Comparison(lead, work.pairs.with_versions().first(), ViewChoices())
    assert resting.seen and resting.variant_decisions == ()


def test_deleting_the_work_counts_and_deletes_them(project, lead, work):
    other = work_of(project, lead)
    edit(lead, other, "heim", category="Alter")
    archiving.set_archived(work=work, actor=lead, archived=True)
    loss = delete_work(work=Work.objects.get(pk=work.pk), actor=lead)
    assert (loss.decisions, loss.notes) == (3, 1)
    assert StoredDecision.objects.count() == VariantStep.objects.count() == 1
    assert decided(lead, other) == {"heim": "Alter"}


@pytest.mark.parametrize("format", ["jsonl", "tei"])
def test_an_export_brings_them_into_another_project(lead, work, of, format):
    fix(of.B, lead, "schlief", "schlummerte")
    spellings = [("hab", "habe"), ("heim", "daheim")]
    change_equivalences(project=work.project, actor=lead, add=spellings)
    file = comparison_file(seen(lead, work), format)
    project = create_project(actor=lead, name="Elsewhere")
    change_equivalences(project=project, actor=lead, decline=spellings[1:])
    on = {
        "project": project,
        "actor": lead,
        "confirmed": True,
        "files": [(file.name, file.content)],
    }
    imported = import_works(**on)
    assert decided(lead, imported.works[0]) == DECIDED
    assert list(equivalences_of(project).values_list("one", "other")) == spellings[:1]
    assert "added to the project’s list: 1" in str([str(one) for one in imported.notices])
    (two,) = import_works(**on, sigla=["B", "A"]).works
    assert decided(lead, two) == TURNED
    pair = work.pairs.with_versions().first()
    onto = read_onto(pair=pair, actor=lead, confirmed=True, files=on["files"])
    assert "only if you import it as a new work" in " ".join(map(str, onto.notices))
