"""What people decided on the words of a layer's passages."""

from typing import Any

from rest_framework import serializers

from alignment._connected import connected
from alignment.edition import WordDecision
from alignment.word_links._matching import has_changed
from annotations.api.fields import Choice, integers
from annotations.api.resources.layers import author_field
from annotations.api.routing import Call, Listing, PageQuery, Routes
from annotations.layers.authors import Authors
from annotations.layers.overlay import Overlay, places_of, shown_run
from annotations.layers.word_decisions import authors_of_words, word_decisions_of
from annotations.layers.word_edits import KINDS
from annotations.layers.words import on_whole_words, places_under
from annotations.models import Layer
from annotations.texts.segments import SIDES

route = Routes("Layers")
_STATES = "applied", "changed", "apart"


class WordDecisionSerializer(serializers.Serializer):
    id = serializers.IntegerField(
        source="key",
        allow_null=True,
        help_text="What `clear-words` takes. Null in a gold for what its annotators agree on.",
    )
    kind = Choice(KINDS)
    state = Choice(
        _STATES,
        help_text="It is not applied while its words are `changed` or gone, or `apart`, which is "
        "not in one linked passage. It returns if that is undone.",
    )
    origin = Choice(("single", "imported"))
    author = author_field()
    a = serializers.ListField(
        child=integers(), help_text="Its words in today's text, each as `[start, end]`."
    )
    b = serializers.ListField(child=integers())
    a_words = serializers.CharField(help_text="As they read when it was made.")
    b_words = serializers.CharField()
    a_segments = integers(help_text="Where they stand, or stood.")
    b_segments = integers()


class WordDecisionQuery(PageQuery):
    state = serializers.ListField(child=Choice(_STATES), required=False)


@route(
    "GET layers/{layer}/word-decisions/", takes=WordDecisionQuery, gives=[WordDecisionSerializer]
)
def list_layer_word_decisions(call: Call, layer: Layer) -> Listing:
    """All decisions on words that were not taken back, oldest first."""
    overlay = Overlay(layer.pair, layer, shown_run(layer.pair, layer))
    passages = connected(map(places_of, overlay.links()))
    passage_of = {place: number for number, own in enumerate(passages) for place in own}

    def state(decision: WordDecision) -> str:
        if has_changed(decision):
            return "changed"
        places = places_under(overlay.sides, on_whole_words(overlay.sides, decision))
        holding = {passage_of.get(place) for place in places}
        is_apart = holding == {None} or (decision.kind == "link" and len(holding) > 1)
        return "apart" if is_apart else "applied"

    def shaped(decision: WordDecision) -> dict[str, Any]:
        today = on_whole_words(overlay.sides, decision)
        places = sorted(places_under(overlay.sides, decision))
        said = {name: getattr(decision, name) for name in ("key", "kind", "origin")}
        for side, words in zip(SIDES, decision.words, strict=True):
            said[side], said[f"{side}_words"] = getattr(today, side), words
            said[f"{side}_segments"] = [number + 1 for on, number in places if on == side]
        return said | {"state": state(decision), "author": names[made_by.get(decision.key or 0)]}

    found = list(word_decisions_of(layer))
    names, made_by = Authors(layer), authors_of_words(layer, (d.key for d in found if d.key))
    if "state" in call.given:
        found = [one for one in found if state(one) in call.given["state"]]
    return Listing(found, lambda page: map(shaped, page))
