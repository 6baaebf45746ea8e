"""What changes a study under way says so first, and has a way back."""

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from annotations.layers.commands.linking import Link, Mark, Unlink
from annotations.models import Pair, Role
from annotations.models.gold import Ruling
from annotations.models.studies import Study
from annotations.people import team
from annotations.studies import setting_up, submitting
from annotations.studies.gold import Gold
from tests import texts
from tests.building import anchor, do, ends, member
from tests.studying import annotate, assign, finish, gold, measured, rule_for_the_first

CUT = texts.FIRST.index("vom")


@pytest.fixture
def send(client, lead):
    """Post a form as the lead. The answer is the page that follows."""
    client.force_login(lead)
    return lambda name, *ids, **sent: client.post(reverse(name, args=ids), sent, follow=True).text


@pytest.fixture
def third(project):
    return member(project, "third", Role.ANNOTATOR)


@pytest.fixture
def ruled(disputed, lead):
    return rule_for_the_first(disputed, lead)


def today():
    return Pair.objects.with_versions().get()


def people():
    return [(one.layer.author, bool(one.submitted_at)) for one in today().assignments.all()]


def mend(send, **more):
    pair = today()
    return send("mend-boundary", pair.pk, side="a", offset=CUT, revisions=pair.revisions, **more)


@pytest.mark.parametrize("role", ["none", "reader"])
def test_removing_somebody_names_the_pairs_that_become_single(
    send, project, pair, lead, annotator, colleague, third, role
):
    annotate(pair, lead, annotator)
    assign(pair, lead, colleague)
    membership = colleague.memberships.get().pk
    assert "annotator is then its only annotator" in send("set-role", membership, role=role)
    assert len(people()) == 2
    assert "1 pair has no successor" in send("set-role", membership, role=role, confirmed="yes")
    handing = {"action": "hand-over", "pairs": pair.pk, "successor": third.pk}
    assert "third gets this pair" in send("person-pairs", project.pk, colleague.pk, **handing)
    page = send("person-pairs", project.pk, colleague.pk, confirmed="yes", **handing)
    assert "handed over to third" in page
    assert people() == [("annotator", True), ("third", False)]


def test_a_successor_begins_anew_and_can_hand_back(send, project, pair, lead, colleague, third):
    layer = assign(pair, lead, colleague, shown=True)
    do(layer, Link(ends(layer, (0, 2))))
    send("set-role", colleague.memberships.get().pk, role="reader", successor=third.pk, confirmed=1)
    taken = today().assignments.get().layer
    assert (taken.author, taken.decided, taken.shows_proposals) == ("third", 0, True)
    team.set_role(membership=colleague.memberships.get(), actor=lead, role=Role.ANNOTATOR)
    back = {"action": "hand-over", "pairs": pair.pk, "successor": colleague.pk, "confirmed": 1}
    send("person-pairs", project.pk, third.pk, **back)
    assert today().assignments.get().layer.decided == 2


def test_nobody_succeeds_on_a_pair_that_they_have(send, project, pair, lead, annotator, colleague):
    for person in (annotator, colleague):
        assign(pair, lead, person)
    handing = {"action": "hand-over", "pairs": pair.pk, "successor": annotator.pk}
    assert "has this pair already" in send("person-pairs", project.pk, colleague.pk, **handing)
    page = send("person-pairs", project.pk, colleague.pk, confirmed=1, **handing)
    assert "no open pair" in page
    assert len(people()) == 2


def test_a_departed_persons_submission_can_be_taken_out_and_put_back(
    send, project, disputed, lead, colleague
):
    kappa = measured(project)["levels"][0]["annotators"]
    theirs = disputed.assignments.last()
    team.set_role(membership=colleague.memberships.get(), actor=lead, role=None)
    assert "can be put back" in send("assignment-take-out", theirs.pk)
    send(
        "person-pairs", project.pk, colleague.pk, action="take-out", pairs=disputed.pk, confirmed=1
    )
    assert measured(project)["levels"][0]["annotators"] == []
    assert Gold(today()).complete.links == texts.LINKS
    assert "counts again" in send("put-back", theirs.layer_id)
    send("put-back", theirs.layer_id, confirmed=1)
    assert measured(project)["levels"][0]["annotators"] == kappa
    assert disputed.assignments.last().submitted_at == theirs.submitted_at


def test_only_what_was_submitted_can_be_put_back(send, disputed, lead):
    first, second = disputed.assignments.all()
    send("assignment-take-out", first.pk, confirmed=1)
    with pytest.raises(PermissionDenied):
        do(first.layer, Unlink([anchor(first.layer, "a", 0)]))
    submitting.reopen(assignment=second, actor=lead)
    do(second.layer, Unlink([anchor(second.layer, "a", 0)]))
    send("assignment-withdraw", second.pk, confirmed=1)
    assert "no submission of Die Fähre" in send("put-back", second.layer_id, confirmed=1)


def test_after_a_mended_boundary_annotators_check_only_that_place(client, send, ruled, lead):
    assert "colleague gets the pair back" in mend(send, asking="on")
    assert today().a.count == 5
    mend(send, asking="on", confirmed=1)
    assert (today().a.count, today().a.frozen) == (6, True)
    for one in today().assignments.all():
        client.force_login(one.layer.annotator)
        queue = client.get(reverse("queue", args=[ruled.work.project_id])).text
        assert "Check only A\xa01, A\xa02 again" in queue
        assert "9 / 12" in queue
        do(one.layer, Mark([anchor(one.layer, "a", 1)], "no-counterpart"))
        finish(one.layer, {(0, 2)})
    assert Gold(today()).complete.links == {(0, 2), (2, 3), (2, 4), (4, 0), (5, 1)}
    assert gold(ruled).decided == 12


def test_mending_a_boundary_back_calls_the_check_off(send, ruled):
    before = list(ruled.assignments.values())
    for _time in range(2):
        mend(send, asking="on", confirmed=1)
    after = list(ruled.assignments.values())
    assert [one | {"submitted_at": bool(one["submitted_at"])} for one in after] == [
        one | {"submitted_at": True} for one in before
    ]
    assert Gold(today()).complete.links == texts.LINKS


def test_after_the_end_the_lead_can_mend_and_decide_alone(send, project, ruled, lead):
    setting_up.end_study(project=project, actor=lead)
    assert "starts the study again" in mend(send, asking="on")
    assert "Kappa changes" in mend(send)
    mend(send, confirmed=1)
    assert not Study.objects.get().is_running
    assert "Without a decision: A\xa01, A\xa02, B\xa03" in Gold(today()).doubts[0]
    do(gold(ruled), Link(ends(gold(ruled), (0, 2), (1, 2))), lead)
    assert Gold(today()).complete


def test_a_mending_from_an_outdated_page_changes_nothing(send, ruled):
    revisions = today().revisions
    mend(send, confirmed=1)
    again = send("mend-boundary", ruled.pk, side="a", offset=CUT, revisions=revisions, confirmed=1)
    assert "Somebody changed this" in again
    assert today().a.count == 6


def test_fixing_a_typo_after_the_end_names_the_study(client, project, ruled, lead):
    setting_up.end_study(project=project, actor=lead)
    client.force_login(lead)
    url = reverse("correct-text", args=[ruled.a.version_id])
    assert "stop counting for kappa" in client.get(f"{url}?start=0&end=9&revision=1").text


def test_only_leads_change_a_study(client, project, ruled, annotator, outsider):
    assignment, ruling = ruled.assignments.first(), Ruling.objects.first()
    routes = {
        "assignment-take-out": [assignment.pk],
        "put-back": [assignment.layer_id],
        "person-pairs": [project.pk, annotator.pk],
        "mend-boundary": [ruled.pk],
        "ruling-confirm": [ruling.pk],
        "ruling-take-back": [ruling.pk],
    }
    for user, status in [(annotator, 403), (outsider, 404)]:
        client.force_login(user)
        assert {client.post(reverse(n, args=a)).status_code for n, a in routes.items()} == {status}


def test_a_lead_who_annotates_sees_and_changes_no_ruling(client, ruled, lead):
    assign(ruled, lead, lead)
    client.force_login(lead)
    assert "One was split" not in client.get(reverse("study-pair", args=[ruled.pk])).text
    split = {"side": "a", "offset": texts.FIRST.index("und"), "revisions": today().revisions}
    told = client.post(reverse("mend-boundary", args=[ruled.pk]), split).text
    assert ("Kappa changes" in told, "The ruling on" in told) == (True, False)
    url = reverse("ruling-take-back", args=[Ruling.objects.first().pk])
    assert client.post(url).status_code == 403
