import pytest
from django.urls import reverse

from annotations import access
from annotations.layers.shown import layer_to_show
from annotations.models import Layer
from annotations.studies import assigning, setting_up, submitting
from annotations.works.pairs import create_pair
from annotations.works.storing import add_versions
from tests import texts
from tests.building import fresh, propose, source
from tests.studying import OTHER_LINKS, annotate, assign, finish, gold, released, settle


def drawn(client, user, pair):
    client.force_login(user)
    return client.get(reverse("outline", args=[pair.pk])).json()["links"]


def status(client, user, name, *args):
    client.force_login(user)
    return client.get(reverse(name, args=args)).status_code


@pytest.fixture
def sibling(pair, lead):
    """Another pair of the same work, with the same first version."""
    (third,) = add_versions(work=pair.work, actor=lead, sources=[source(texts.SECOND)])
    sibling = create_pair(a=pair.a.version, b=third, actor=lead)
    propose(sibling, texts.LINKS)
    return sibling


def test_an_annotator_sees_neither_a_colleague_nor_hidden_proposals(
    client, pair, sibling, lead, annotator, colleague
):
    theirs = annotate(pair, lead, colleague)
    assert drawn(client, annotator, pair) == []
    layer = assign(pair, lead, annotator)
    assert drawn(client, annotator, pair) == drawn(client, annotator, sibling) == []
    assert status(client, annotator, "workbench", theirs.pk) == 404
    assert not fresh(layer).saw_proposals


def test_having_seen_proposals_stays_on_record(client, pair, lead, annotator):
    layer = assign(pair, lead, annotator, shown=True)
    assert len(drawn(client, annotator, pair)) == len(texts.LINKS)
    assigning.show_proposals(assignment=pair.assignments.get(), actor=lead, shown=False)
    assert drawn(client, annotator, pair) == []
    assert fresh(layer).saw_proposals


def test_proposals_on_another_pair_of_the_work_are_on_record_too(pair, sibling, lead, annotator):
    layer = assign(pair, lead, annotator)
    assign(sibling, lead, annotator, shown=True)
    assert fresh(layer).saw_proposals


def test_proposals_come_back_when_the_study_ends(client, project, pair, lead, annotator):
    setting_up.start_study(project=project, actor=lead)
    assert drawn(client, annotator, pair) == []
    setting_up.end_study(project=project, actor=lead)
    assert drawn(client, annotator, pair)


def test_a_lead_who_annotates_is_blind_on_the_whole_work(
    client, project, pair, sibling, lead, annotator
):
    theirs = annotate(sibling, lead, annotator)
    released(project, lead)
    own = assign(pair, lead, lead)
    assert drawn(client, lead, pair) == drawn(client, lead, sibling) == []
    for layer in (theirs, gold(sibling)):
        assert status(client, lead, "workbench", layer.pk) == 404
    assert not access.may_edit(lead, gold(sibling))
    assert status(client, lead, "adjudicate", sibling.pk) == 403
    for name in ("agreement", "releases"):
        assert status(client, lead, name, project.pk) == 403
    assert status(client, lead, "item-table", project.pk, "sentence") == 403
    assert pair.assignments.get().could_see_others
    finish(own, texts.LINKS)
    assert status(client, lead, "workbench", theirs.pk) == 200
    assert status(client, lead, "agreement", project.pk) == 200


def test_a_lead_who_reopens_their_own_pair_is_no_longer_counted_as_blind(pair, lead, annotator):
    layers = [assign(pair, lead, user) for user in (lead, annotator)]
    for layer in layers:
        finish(layer, texts.LINKS)
    assert not pair.assignments.filter(could_see_others=True).exists()
    for assignment in pair.assignments.all():
        submitting.reopen(assignment=assignment, actor=lead)
    assert [one.could_see_others for one in pair.assignments.all()] == [True, False]


def test_a_reader_sees_the_gold_but_no_layer_of_the_study(client, pair, lead, annotator, reader):
    annotate(pair, lead, lead)
    annotate(pair, lead, annotator, OTHER_LINKS)
    assert layer_to_show(pair=pair, actor=reader) is None
    settle(pair, lead, 0, 0)
    assert layer_to_show(pair=pair, actor=reader).kind == Layer.Kind.GOLD


def test_the_differences_wait_for_the_gold_and_name_no_colleague(client, disputed, lead, colleague):
    settle(disputed, lead, 0, 0, reason="The coffee is in both.")
    assert status(client, colleague, "gold-differences", disputed.pk) == 302
    settle(disputed, lead, 1, 1)
    page = client.get(reverse("gold-differences", args=[disputed.pk])).content.decode()
    assert "differs from your work in 1 place" in page and "The coffee is in both." in page
    assert "annotator" not in page
    submitting.reopen(assignment=disputed.assignments.last(), actor=lead)
    assert status(client, colleague, "gold-differences", disputed.pk) == 403
    assert disputed.assignments.last().could_see_others
