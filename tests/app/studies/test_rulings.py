"""A complete gold is its rulings plus what its present annotators agree on."""

import json

import pytest
from django.urls import reverse

from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.classifying import Classify
from annotations.layers.commands.linking import Link, Mark, Reject, Unlink
from annotations.layers.commands.undoing import Redo, Undo
from annotations.models import Pair, Role
from annotations.models.gold import Ruling
from annotations.people import team
from annotations.refusals import Refused, Stale
from annotations.studies import assigning, setting_up, submitting, succession
from annotations.studies.adjudicating import (
    confirm_ruling,
    look_at_gold,
    open_adjudication,
    released_rulings,
    take_back_ruling,
)
from annotations.studies.gold import Gold
from annotations.studies.submissions import decisions_of
from annotations.texts.corrections import correct_text
from tests import texts
from tests.building import anchor, do, ends, fresh, member
from tests.studying import (
    OTHER_LINKS,
    annotate,
    assign,
    finish,
    gold,
    released,
    rule_for_the_first,
    settle,
    unzipped,
)


@pytest.fixture
def ruled(disputed, lead):
    return rule_for_the_first(disputed, lead)


def now(pair, lead):
    """The gold as it is worked out, which its layer must equal whenever it is complete."""
    pair = Pair.objects.with_versions().get(pk=pair.pk)
    found = look_at_gold(pair=pair, actor=lead)
    assert found.complete in (None, decisions_of(pair, gold(pair)))
    return found


def reasons(pair):
    return [(one.a, one.b, one.reason) for one in released_rulings(gold(pair), {})]


def fix(pair, lead, old, new):
    text = pair.a.version.current_text()
    content = text.content.replace(old, new)
    correct_text(version=pair.a.version, actor=lead, number=text.number, content=content)


def allow(project, lead, shapes):
    setting_up.set_up(project=project, actor=lead, name="Edition", guidelines="", shapes=shapes)


def withdraw(assignment, lead):
    submitting.reopen(assignment=assignment, actor=lead)
    assigning.withdraw(assignment=assignment, actor=lead)


@pytest.mark.parametrize("leaving", ["withdrawn", "removed", "taken out"])
def test_a_ruling_outlasts_the_annotator_whose_reading_it_took(
    client, project, ruled, lead, annotator, leaving
):
    assignment = ruled.assignments.first()
    if leaving == "withdrawn":
        withdraw(assignment, lead)
    elif leaving == "removed":
        submitting.reopen(assignment=assignment, actor=lead)
        team.set_role(membership=annotator.memberships.get(), actor=lead, role=None)
    else:
        succession.take_out(assignments=[assignment], actor=lead)
    assert decisions_of(ruled, gold(ruled)).links == now(ruled, lead).complete.links == texts.LINKS
    lines = unzipped(released(project, lead))["rulings.jsonl"].splitlines()
    said = [(one["choice"], one["reason"]) for one in map(json.loads, lines)]
    assert said == [("former-annotator", "One was split"), ("former-annotator", "Only a topic")]
    client.force_login(lead)
    page = client.get(reverse("study-pair", args=[ruled.pk])).text
    assert "One was split" in page
    assert "The reading of annotator" in page


def test_a_gold_follows_new_readings_after_a_split(client, project, ruled, lead, layer):
    people = [one.layer.annotator for one in ruled.assignments.all()]
    for assignment in ruled.assignments.all():
        withdraw(assignment, lead)
    assert list(now(ruled, lead).doubts_by_kind) == ["no-annotators"]
    client.force_login(lead)
    assert "no annotator left" in client.get(reverse("study", args=[project.pk])).text
    do(layer, Split(("a", (texts.FIRST.index("vom"),) * 2)))
    for own in [assign(fresh(layer).pair, lead, person) for person in people]:
        do(own, Unlink([anchor(own, "a", 0), anchor(own, "a", 1), anchor(own, "b", 1)]))
        finish(own, {(1, 2)})
    assert now(ruled, lead).complete.links == {(1, 2), (2, 3), (2, 4), (4, 0)}
    assert reasons(ruled) == [((2,), (3, 4), "One was split"), ((3,), (5,), "Only a topic")]


def test_a_ruling_whose_words_changed_waits_for_the_lead(project, ruled, lead):
    setting_up.end_study(project=project, actor=lead)
    allow(project, lead, "1:1")
    fix(ruled, lead, "Kaffee", "Tee")
    doubted = now(ruled, lead)
    assert (doubted.complete, "misfit" in doubted.doubts_by_kind) == (None, True)
    confirm_ruling(ruling=doubted.rulings[0].ruling, actor=lead)
    assert now(ruled, lead).complete.links == texts.LINKS
    assert reasons(ruled)[0] == ((1,), (3, 4), "One was split")


def test_confirming_a_flagged_ruling_in_the_workbench_keeps_its_reason(project, ruled, lead):
    setting_up.end_study(project=project, actor=lead)
    allow(project, lead, "1:1")
    fix(ruled, lead, "Kaffee", "Tee")
    for cell in [(1, 3), (1, 4)]:
        assert now(ruled, lead).complete is None
        do(gold(ruled), Link(ends(gold(ruled), cell)), lead)
    kept = now(ruled, lead).rulings[-1].ruling
    assert now(ruled, lead).complete.links == texts.LINKS
    assert (kept.reason, kept.chosen.author) == ("One was split", "annotator")


def test_a_ruling_on_a_deleted_passage_keeps_its_reason_and_spares_its_neighbour(
    project, ruled, lead
):
    setting_up.end_study(project=project, actor=lead)
    fix(ruled, lead, " Niemand erinnerte sich an einen Winter ohne Eisgang.", "")
    assert now(ruled, lead).complete.links == {(0, 2), (1, 3), (1, 4), (2, 0), (3, 1)}
    assert reasons(ruled)[0] == ((), (5,), "Only a topic")


def test_a_ruling_can_be_taken_back_and_put_back(ruled, lead):
    first, stale = now(ruled, lead).rulings[0].ruling, gold(ruled).token
    take_back_ruling(ruling=first, actor=lead)
    assert now(ruled, lead).doubts == ["1 dispute is open."]
    assert (1, 3) not in decisions_of(ruled, gold(ruled)).links
    with pytest.raises(Stale):
        confirm_ruling(ruling=first, actor=lead, token=stale)
    confirm_ruling(ruling=first, actor=lead)
    assert now(ruled, lead).complete.links == texts.LINKS
    for command, count in [(Undo(), 1), (Undo(), 2), (Redo(), 1)]:
        do(gold(ruled), command, lead)
        assert len(now(ruled, lead).rulings) == count


def test_an_edit_of_the_gold_is_a_ruling_that_annotators_do_not_overturn(ruled, lead):
    layer = gold(ruled)
    do(layer, Classify(ends(layer, (3, 0)), labels=["style"]), lead)
    assert len(now(ruled, lead).rulings) == 2
    do(layer, Reject(ends(layer, (4, 1))), lead)
    assert now(ruled, lead).doubts[0].startswith("Without a decision: A\xa05, B\xa02.")
    do(layer, Mark([anchor(layer, "a", 4), anchor(layer, "b", 1)], "no-counterpart"), lead)
    succession.take_out(assignments=[ruled.assignments.last()], actor=lead)
    assert now(ruled, lead).complete.links == texts.LINKS - {(4, 1)}
    take_back_ruling(ruling=now(ruled, lead).rulings[-1].ruling, actor=lead)
    assert now(ruled, lead).complete.links == texts.LINKS


def test_the_gold_of_a_reopened_pair_is_not_released(project, ruled, lead):
    submitting.reopen(assignment=ruled.assignments.first(), actor=lead)
    assert now(ruled, lead).doubts == ["Not yet submitted by: annotator."]
    with pytest.raises(AssertionError, match="complete gold"):
        released(project, lead)


def test_a_ruling_on_part_of_an_earlier_one_leaves_the_rest_standing(project, ruled, lead):
    succession.take_out(assignments=[ruled.assignments.last()], actor=lead)
    first = ruled.assignments.get()
    annotate(ruled, lead, member(project, "third", Role.ANNOTATOR))
    submitting.reopen(assignment=first, actor=lead)
    do(first.layer, Mark([anchor(first.layer, "b", 5)], "lacuna"))
    finish(first.layer, set())
    settle(ruled, lead, 0, 0, reason="The leaf is torn")
    assert now(ruled, lead).complete.lacunae == {("b", 5)}
    assert {((2,), (), "Only a topic"), ((), (5,), "The leaf is torn")} < set(reasons(ruled))


def test_links_from_before_a_stricter_rule_can_be_merged_ruled_and_undone(project, disputed, lead):
    allow(project, lead, "1:1")
    pair = Pair.objects.with_versions().get()
    settle(pair, lead, 0, 0)
    settle(pair, lead, 0, "neither")
    do(gold(pair), Undo(), lead)
    with pytest.raises(Refused, match=r"Die Fähre \(A ↔ B\), B\s3 would have several"):
        settle(pair, lead, 1, "new", a=[2], b=[2])
    with pytest.raises(Refused, match=r"A\s2 would have several"):
        do(gold(pair), Link(ends(gold(pair), (1, 5))), lead)
    settle(pair, lead, 1, 0)
    assert released(project, lead)
    succession.take_out(assignments=[pair.assignments.last()], actor=lead)
    take_back_ruling(ruling=Gold(pair).rulings[0].ruling, actor=lead)
    assert now(pair, lead).complete.links == texts.LINKS


def test_the_halves_of_a_split_link_are_new_links(project, lead, layer):
    do(layer, Link(ends(layer, (0, 2))))
    allow(project, lead, "1:1")
    do(layer, Split(("a", (texts.FIRST.index("vom"),) * 2)))
    do(layer, Link(ends(layer, (0, 2))))
    with pytest.raises(Refused, match="only one link"):
        do(layer, Link(ends(layer, (1, 2))))


def test_a_merge_under_a_ruling_puts_it_in_doubt_until_it_is_undone(ruled, lead, layer):
    for assignment in ruled.assignments.all():
        withdraw(assignment, lead)
    do(layer, Merge(anchor(layer, "b", 4)))
    assert not any(one.fits for one in now(ruled, lead).rulings)
    do(layer, Undo())
    succession.put_back(layers=ruled.layers.filter(withdrawal__isnull=False), actor=lead)
    assert now(ruled, lead).complete.links == texts.LINKS


def test_a_person_keeps_their_key_from_pair_to_pair(client, project, disputed, lead, colleague):
    first = disputed.assignments.first()
    withdraw(first, lead)
    annotate(disputed, lead, member(project, "third", Role.ANNOTATOR), OTHER_LINKS - {(0, 2)})
    client.force_login(lead)

    def keys():
        page = client.get(reverse("adjudicate", args=[disputed.pk]))
        return [(key, layer.author) for key, _at, layer, _lines in page.context["opinions"]]

    assert keys() == [(2, "colleague"), (3, "third")]
    succession.put_back(layers=[fresh(first.layer)], actor=lead)
    assert keys() == [(1, "annotator"), (2, "colleague"), (3, "third")]


def test_a_refused_ruling_keeps_its_ticks_and_its_reason(client, disputed, lead):
    token = open_adjudication(pair=disputed, actor=lead)[1].token
    client.force_login(lead)
    sent = {"token": token, "dispute": 0, "choice": "new", "reason": "Both halves"}
    url = reverse("adjudicate", args=[disputed.pk])
    page = client.post(url, sent | {"a": ["2", "3", "5"], "b": ["4", "5", ""]})
    shown = [
        ([row["number"] for row in side["rows"] if row["is_ticked"]], side["typed"])
        for side in page.context["sides"]
    ]
    assert shown == [([2, 3], "5"), ([4, 5], "")]
    assert "several segments to several" in page.text
    assert 'value="Both halves"' in page.text
    assert not Ruling.objects.exists()
