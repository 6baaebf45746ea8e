import pytest
from django.urls import reverse

from annotations.layers.commands.linking import Link, Unlink
from annotations.layers.commands.undoing import Undo
from annotations.models import Decision
from annotations.refusals import Refused, Stale
from annotations.studies import submitting
from annotations.studies.adjudicating import open_adjudication, released_rulings, rule
from annotations.studies.submissions import decisions_of
from tests import texts
from tests.building import anchor, do, ends
from tests.studying import annotate, assign, finish, gold, settle

AGREED = {(0, 2), (3, 0), (4, 1)}


def decided(pair):
    return decisions_of(pair, gold(pair))


def test_what_the_annotators_agree_on_is_merged_beforehand(disputed, lead):
    adjudication, _gold = open_adjudication(pair=disputed, actor=lead)
    assert [(d.a, d.b) for d in adjudication.disputes] == [((1,), (3, 4)), ((2,), (5,))]
    assert (decided(disputed).links, gold(disputed).decided) == (AGREED, 6)


def test_adjudication_waits_for_every_annotator(pair, lead, annotator, colleague):
    annotate(pair, lead, annotator)
    assign(pair, lead, colleague)
    with pytest.raises(Refused, match="submitted"):
        open_adjudication(pair=pair, actor=lead)


@pytest.mark.parametrize(
    ("choice", "more", "links", "unlinked"),
    [
        (0, {}, {(1, 3), (1, 4)}, set()),
        (1, {}, {(1, 3)}, {("b", 4)}),
        ("neither", {}, set(), {("a", 1), ("b", 3), ("b", 4)}),
        ("new", {"a": [1], "b": [4]}, {(1, 4)}, {("b", 3)}),
    ],
)
def test_a_ruling_changes_only_the_gold(disputed, lead, choice, more, links, unlinked):
    raw = Decision.objects.filter(layer__annotator__isnull=False).order_by("pk")
    before = list(raw.values())
    settle(disputed, lead, 0, 1, reason="At first sight")
    settle(disputed, lead, 0, choice, reason="On reflection", **more)
    assert (decided(disputed).links, decided(disputed).no_counterpart) == (AGREED | links, unlinked)
    assert [one.reason for one in released_rulings(gold(disputed), {})] == ["On reflection"]
    assert list(raw.values()) == before


def test_a_new_link_may_leave_the_dispute_but_keeps_to_the_allowed_shapes(disputed, lead):
    settle(disputed, lead, 1, "new", a=[2], b=[2])
    assert {(0, 2), (2, 2)} <= decided(disputed).links
    for a, b in [([1, 2], [3, 4]), ([1], [2, 3]), ([1], [99]), ([1], [])]:
        with pytest.raises(Refused):
            settle(disputed, lead, 0, "new", a=a, b=b)


def test_a_ruling_from_a_stale_page_changes_nothing(disputed, lead):
    token = open_adjudication(pair=disputed, actor=lead)[1].token
    settle(disputed, lead, 0, 0)
    with pytest.raises(Stale):
        rule(pair=disputed, actor=lead, token=token, dispute=0, choice="neither")


def test_undoing_a_ruling_opens_its_dispute_again(client, disputed, lead):
    settle(disputed, lead, 0, 0)
    do(gold(disputed), Undo(), lead)
    client.force_login(lead)
    assert b"Dispute 1 of 2" in client.get(reverse("adjudicate", args=[disputed.pk])).content
    assert released_rulings(gold(disputed), {}) == []


def test_after_a_reopening_the_rulings_stand_and_the_rest_follows_the_annotators(disputed, lead):
    settle(disputed, lead, 0, "neither")
    settle(disputed, lead, 1, 1)
    assignment = disputed.assignments.last()
    submitting.reopen(assignment=assignment, actor=lead)
    layer = assignment.layer
    do(layer, Unlink([anchor(layer, "a", 2), anchor(layer, "a", 0)]))
    do(layer, Link(ends(layer, (3, 0))))
    finish(layer, set())
    open_adjudication(pair=disputed, actor=lead)
    now = decided(disputed)
    assert now.links == texts.LINKS - {(0, 2), (1, 3), (1, 4)} | {(2, 5)}
    assert now.no_counterpart == {("a", 1), ("b", 3), ("b", 4)}
    assert ("a", 0) not in now.decided
