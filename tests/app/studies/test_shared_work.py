"""A study that starts on a pair with shared work, runs, and ends."""

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from annotations import access
from annotations.layers.commands.words import DecideWords
from annotations.layers.remarks import remarks_elsewhere
from annotations.layers.word_decisions import word_decisions_of
from annotations.layers.words import tokens_in
from annotations.models import Role
from annotations.people.team import set_role
from annotations.refusals import Refused
from annotations.runs.requesting import start_run
from annotations.studies.assigning import withdraw
from annotations.studies.gold import Gold
from annotations.studies.setting_up import end_study, start_study
from annotations.works.pairs import layer_to_open
from tests import texts
from tests.api.calling import Api
from tests.building import fresh, member, states
from tests.sharing import Tab
from tests.studying import assign, carried_out, finish


def flags(layer):
    layer.refresh_from_db()
    return layer.assignment.could_see_others, layer.assignment.began_earlier, layer.saw_proposals


def test_shared_work_is_hidden_for_the_study_and_back_after_it(
    client, pair, project, lead, annotator, reader
):
    leading, tab = Tab(pair, lead), Tab(pair, annotator)
    leading.link((0, 2))
    leading.note("a", 0, "Geheim")
    run = carried_out(start_run(pair=pair, actor=lead, guided_by=tab.layer))
    idle, second = member(project, "idle", Role.ANNOTATOR), member(project, "second", Role.LEAD)
    layers = [assign(pair, lead, user, shown=True) for user in (annotator, second)]

    assert [layer.assignment.could_see_others for layer in layers] == [True, True]
    with pytest.raises(PermissionDenied):
        tab.link((3, 0))
    for user in (annotator, second, idle):
        api, own = Api(user), layer_to_open(pair=pair, actor=user)
        assert own.annotator == user
        for path in ("", "links/", "history/"):
            api.get(f"layers/{tab.layer.pk}/{path}", expect=404)
        api.get(f"runs/{run.pk}/", expect=404)
        api.post(f"pairs/{pair.pk}/shared-layer/", expect=422)
        assert not list(remarks_elsewhere(own, user.pk, [("a", 0)]))
        client.force_login(user)
        assert client.get(reverse("window", args=[tab.layer.pk]), {"at": "a1"}).status_code == 404
        assert "Geheim" not in client.get(reverse("pair-synopsis", args=[pair.pk])).text
    leading.link((4, 1))
    assert access.preferred_layer(reader, pair) == tab.layer

    for layer in layers:
        finish(layer, texts.LINKS)
    assert Gold(pair).layers == layers
    with pytest.raises(Refused, match="hidden from you"):
        Tab(pair, annotator)
    end_study(project=project, actor=lead)
    assert [layer_to_open(pair=pair, actor=user) for user in (annotator, idle)] == [tab.layer] * 2
    tab.link((3, 0))


def test_an_assignment_says_truthfully_what_its_annotator_could_see(pair, project, lead, annotator):
    Tab(pair, annotator).link((0, 2))
    start_study(project=project, actor=lead)
    Tab(pair, lead).link((3, 0))
    assert flags(assign(pair, lead, annotator)) == (False, True, True)
    assert flags(assign(pair, lead, member(project, "other", Role.ANNOTATOR))) == (
        True,
        False,
        False,
    )
    assert flags(assign(pair, lead, lead)) == (True, True, True)


def test_having_only_looked_is_recorded_too(pair, project, lead, annotator, reader):
    leading = Tab(pair, lead)
    assert layer_to_open(pair=pair, actor=annotator) == leading.layer
    start_study(project=project, actor=lead)
    leading.link((0, 2))
    set_role(membership=reader.memberships.get(), actor=lead, role=Role.ANNOTATOR)
    assert flags(assign(pair, lead, annotator)) == (False, False, True)
    assert flags(assign(pair, lead, reader)) == (True, False, False)


def test_an_assignment_begins_with_ones_own_shared_work_and_nobody_elses(pair, lead, annotator):
    tab, colleague = Tab(pair, lead), Tab(pair, annotator)
    tab.link((0, 2))
    tab.note("a", 0, "Meine")
    words = (tokens_in(tab.sides[s], tab.at(s, n)[1])[:1] for s, n in (("a", 0), ("b", 2)))
    tab.send(DecideWords("link", *words))
    tab.link((4, 1))
    tab.undo()
    colleague.link((3, 0))
    colleague.note("a", 3, "Geheim")

    layer = fresh(assign(pair, lead, lead))
    assert (states(layer), layer.decided, layer.undoable) == ({(0, 2): "confirmed"}, 2, None)
    assert [row.note for row in layer.decisions.written()] == ["Meine"]
    assert [one.kind for one in word_decisions_of(layer)] == ["link"]
    withdraw(assignment=layer.assignment, actor=lead)
    assert layer_to_open(pair=pair, actor=lead) == tab.layer
    assert assign(pair, lead, lead).decisions.count() == 2
