"""A study that starts on a pair with shared work, runs, and ends."""

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from annotations import access
from annotations.layers.remarks import remarks_elsewhere
from annotations.models import Role
from annotations.refusals import Refused
from annotations.runs.requesting import start_run
from annotations.studies.gold import Gold
from annotations.studies.setting_up import end_study, start_study
from annotations.works.pairs import layer_to_open
from tests import texts
from tests.api.calling import Api
from tests.building import member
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
