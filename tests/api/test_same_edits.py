"""The workbench and the API take the same edits, which do the same."""

from dataclasses import fields, is_dataclass

from django.urls import reverse

from annotations.api.resources import edits as api_edits
from annotations.layers.commands.offered import offered_edits
from annotations.layers.word_decisions import word_decisions_of
from annotations.models import Decision
from annotations.texts.segments import segment_id
from tests.api.calling import schema
from tests.app.test_permissions import undone
from tests.building import anchor, fresh

OFFERS = offered_edits(api_edits._BY_NUMBER)


def by_span(layer, value):
    """A value of the API as the workbench sends it."""
    match value:
        case {"a": [*a], "b": [*b]}:
            return [segment_id("a", a), segment_id("b", b)]
        case list():
            return [by_span(layer, one) for one in value]
        case {"side": side, "number": number}:
            return "{}-{}-{}".format(side, *anchor(layer, side, number - 1)[1])
        case {"a": _, "b": _}:
            return [by_span(layer, {"side": side, "number": value[side]}) for side in "ab"]
    return value


def stored(layer):
    said = "kind", "origin", "a_start", "a_end", "b_start", "b_end", "change", "labels", "note"
    pair = fresh(layer).pair
    rows = layer.decisions.filter(active=True).order_by("pk").values_list(*said)
    return list(rows), word_decisions_of(fresh(layer)), pair.a.starts, pair.b.starts


def test_the_api_offers_the_list_and_each_row_fills_its_commands_fields():
    actions = schema()["components"]["schemas"]["EditRequest"]["discriminator"]["mapping"]
    assert list(actions) == [offer.command.action for offer in OFFERS]
    for offer in OFFERS:
        own = {one.name for one in fields(offer.command)} if is_dataclass(offer.command) else set()
        assert {one.source or name for name, one in offer.fields.items()} == own


def test_each_edit_stores_the_same_from_the_workbench_and_from_the_api(client, api, lead, layer):
    client.force_login(lead)
    for offer in OFFERS:
        action, given, now = offer.command.action, dict(offer.example), fresh(layer)
        if "remark" in given:
            given["remark"] = Decision.objects.written().get(layer=layer).pk
        sent = {name: by_span(now, value) for name, value in given.items()}
        sent |= {side: [segment_id(side, s) for s in given[side]] for side in "ab" if side in given}
        if words := sent.pop("before", None):
            start = now.pair.a.text.content.index(words)
            sent["segment"] = f"a-{start}-{start + len(words)}"
        with undone():
            sent |= {"action": action, "token": now.token}
            answer = client.post(reverse("edit", args=[layer.pk]), sent, "application/json")
            assert answer.status_code == 200, (action, answer.json())
            expected = stored(layer)
        api.edit(layer, action, **given)
        assert stored(layer) == expected, action


def test_a_field_of_another_action_is_passed_over_by_the_workbench(client, lead, layer):
    client.force_login(lead)
    sent = {"action": "undo", "token": fresh(layer).token, "links": 5}
    answer = client.post(reverse("edit", args=[layer.pk]), sent, "application/json")
    assert answer.status_code < 500 and "errors" not in answer.json()
