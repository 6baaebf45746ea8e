"""A program decides on the words that it read, and learns which decisions have lapsed."""

from tests.api.calling import at, links
from tests.app.revised_work import fix
from tests.deciding_words import spans


def test_decisions_are_listed_with_their_state_and_cleared_by_id(api, layer):
    def listed(**query):
        return api.all(f"layers/{layer.pk}/word-decisions/", **query)

    steel, concrete = spans(layer, "a", "Stahl"), spans(layer, "b", "Beton")
    finding = {"side": "a", "span": spans(layer, "a", "alles")[0]}
    link = {"a": steel[0], "b": concrete[0]}
    api.edit(layer, "confirm-words", segment=at("b2"), links=[link], findings=[finding])
    api.edit(layer, "decide-words", kind="dismissed", a=spans(layer, "a", "sechs"))
    first = listed()[0]
    assert (first["a"], first["b_words"], first["b_segments"]) == ([[*steel[0]]], "Beton", [2])
    assert [one["kind"] for one in listed()] == ["link", "no-counterpart", "unlinked", "dismissed"]

    fix(layer, "Stahl", "Holz")
    api.edit(layer, "reject", links=links((1, 3)))
    lapsed = listed(state=["changed", "apart"])
    assert [(one["state"], one["a_words"]) for one in lapsed] == [
        ("changed", "Stahl"),
        ("apart", "sechs"),
    ]
    api.edit(layer, "clear-words", decisions=[one["id"] for one in lapsed])
    assert {one["state"] for one in listed()} == {"applied"}
    api.edit(layer, "decide-words", kind="unlinked", a=[[9, 4]], expect=400)
