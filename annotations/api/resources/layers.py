"""Reading a layer: its links, and each segment's state."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.http import Http404
from rest_framework import serializers

from alignment._words import searchable
from annotations import access, terms
from annotations.api.fields import Choice, figure, from_one, integers, strings, words
from annotations.api.resources.runs import check_segmented
from annotations.api.resources.texts import SegmentSerializer, segment_of
from annotations.api.routing import Call, Listing, PageQuery, Routes
from annotations.layers import progress
from annotations.layers.authors import Authors
from annotations.layers.overlay import MARKS, Cell, Overlay, Place, partner, shown_run
from annotations.layers.remarks import ends_of
from annotations.layers.shown import layer_to_show
from annotations.layers.since import places_of_changes, places_of_cut
from annotations.models import Change, Decision, Layer, Pair, Role
from annotations.texts.segments import SIDES
from annotations.workbench import details
from annotations.works.pairs import layer_of_ones_work, shared_layer

route = Routes("Layers")
_LINK_STATES = [state for state in terms.STATES if state not in ("open", *MARKS)]
_SEGMENT_STATES = [state for state in terms.STATES if state != "rejected"]
_STATE = "`threshold` was accepted for its score alone, and `flagged` needs another look."


def author_field() -> Any:
    return serializers.CharField(
        allow_null=True,
        help_text="Who decided this. Null for a proposal, and in a gold or an imported layer.",
    )


class LayerSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    pair = serializers.IntegerField(source="pair_id")
    kind = Choice(Layer.Kind.values)
    author = serializers.CharField(
        help_text="Its annotator, or the file that it came from. Empty for the shared layer."
    )


class LayerDetailSerializer(LayerSerializer):
    revision = serializers.CharField(help_text="What the next edit must name. Do not parse it.")
    segments = serializers.IntegerField(help_text="Of both versions together.")
    decided = serializers.IntegerField(help_text="The segments that a person decided.")
    accepted_by_score = serializers.IntegerField()
    shows_proposals = serializers.BooleanField()
    may_edit = serializers.BooleanField()


class LinkSerializer(serializers.Serializer):
    a = serializers.IntegerField()
    b = serializers.IntegerField()
    state = Choice(_LINK_STATES, help_text=_STATE)
    origin = Choice(Decision.Origin.values, allow_null=True, help_text="Null for a proposal.")
    author = author_field()
    score = figure()
    cosine = figure()
    sumo = figure()
    change = serializers.CharField(help_text="The kind of change, if an editor set it.")
    labels = strings()
    note = serializers.CharField()


class LinkQuery(PageQuery):
    state = serializers.ListField(
        child=Choice(_LINK_STATES), required=False, help_text="By default, all but `rejected`."
    )


class LayerSegmentSerializer(SegmentSerializer):
    side = Choice(SIDES)
    state = Choice(_SEGMENT_STATES, help_text=f"`open` is not reviewed. {_STATE}")
    linked_to = serializers.ListField(child=serializers.IntegerField())
    note = serializers.CharField()
    authors = strings(help_text="Who made its links, its mark and its note.")


class LayerSegmentQuery(PageQuery):
    side = Choice(SIDES, required=False)
    state = serializers.ListField(child=Choice(_SEGMENT_STATES), required=False)
    q = words(200, help_text="Words that it must contain, in any case.")


class CandidateSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    text = serializers.CharField()
    score = serializers.FloatField(source="scores.score")
    cosine = figure(source="scores.cosine")
    sumo = serializers.FloatField(source="scores.sumo")


class PieceSerializer(serializers.Serializer):
    text = serializers.CharField()
    changed = serializers.BooleanField()


class SegmentDetailSerializer(LayerSegmentSerializer):
    candidates = CandidateSerializer(
        many=True, help_text="Up to nine in the other version, the best first."
    )
    diff_a = PieceSerializer(many=True, help_text="The linked passage of the first version.")
    diff_b = PieceSerializer(many=True)
    emphasis_changes = strings(help_text="In the words that both share, such as `italics lost`.")
    metrics = serializers.DictField(
        child=serializers.FloatField(), help_text="The paraphrase metrics of those two passages."
    )
    too_long = serializers.BooleanField(help_text="To compare, so diffs and metrics are empty.")


class RemarkSerializer(serializers.Serializer):
    id = serializers.IntegerField(help_text="What `edit-remark` takes. It is new after each edit.")
    a = integers(help_text="The segments of the first version that it stands on.")
    b = integers(help_text="Those of the second. A note on one segment has only `a` or `b`.")
    change = serializers.CharField()
    labels = strings()
    note = serializers.CharField()
    author = author_field()


class EditRecordSerializer(serializers.Serializer):
    id = serializers.IntegerField(source="change.pk")
    actor = serializers.CharField(source="change.actor.username")
    action = serializers.CharField(source="change.action")
    time = serializers.DateTimeField(source="change.created_at")
    inverts = serializers.IntegerField(allow_null=True, help_text="What an undo or redo took back.")
    a = integers(help_text="The segments of the first version that it touched, by today's numbers.")
    b = integers()


class EditRecordQuery(PageQuery):
    actor = words(150, help_text="A username.")


def place_in(pair: Pair, side: str, number: int) -> Place:
    if side not in SIDES or not 1 <= number <= pair.segmentation(side).count:
        raise Http404
    return side, number - 1


@route("GET pairs/{pair}/layers/", gives=[LayerSerializer])
def list_layers(call: Call, pair: Pair) -> Any:
    """The layers on a pair that you may open."""
    # As on a page, opening the pair makes the layer that hides its proposals.
    layer_to_show(pair=pair, actor=call.user)
    return access.visible_layers(call.user, pair).select_related("annotator")


@route("POST pairs/{pair}/layers/", Role.ANNOTATOR, gives=LayerDetailSerializer)
def open_own_layer(call: Call, pair: Pair) -> dict[str, Any]:
    """Your own layer on a pair, which is made if you have none.

    If your work on the pair is in the shared layer, as the workbench puts it, you get that one.
    """
    return get_layer(call, layer_of_ones_work(pair=pair, actor=call.user))


@route("POST pairs/{pair}/shared-layer/", Role.ANNOTATOR, gives=LayerDetailSerializer)
def open_shared_layer(call: Call, pair: Pair) -> dict[str, Any]:
    """The layer in which the project's editors work together, which is made if there is none.

    It is closed to you while you have a pair of the work to submit, and to annotators during a
    study.
    """
    return get_layer(call, shared_layer(pair=pair, actor=call.user))


@route("GET layers/{layer}/", gives=LayerDetailSerializer)
def get_layer(call: Call, layer: Layer) -> dict[str, Any]:
    """A layer with its revision and progress."""
    progress.recount(layer)
    return vars(layer) | {
        "author": layer.author,
        "revision": layer.token,
        "segments": layer.pair.segment_count,
        "may_edit": access.may_edit(call.user, layer),
    }


@route("GET pairs/{pair}/links/", takes=LinkQuery, gives=[LinkSerializer])
def list_pair_links(call: Call, pair: Pair) -> Listing:
    """A pair's links as you see them: its shown layer over its shown run."""
    check_segmented(pair)
    return _links(call, pair, layer_to_show(pair=pair, actor=call.user))


@route("GET layers/{layer}/links/", takes=LinkQuery, gives=[LinkSerializer])
def list_layer_links(call: Call, layer: Layer) -> Listing:
    """A layer's links, with the proposals that it leaves standing."""
    return _links(call, layer.pair, layer)


@route("GET layers/{layer}/segments/", takes=LayerSegmentQuery, gives=[LayerSegmentSerializer])
def list_layer_segments(call: Call, layer: Layer) -> Listing:
    """The segments of both versions, with their states and notes."""
    overlay, given = Overlay(layer.pair, layer, shown_run(layer.pair, layer)), call.given
    places = [place for place in overlay.places() if place[0] in given.get("side", SIDES)]
    if wanted := searchable(given.get("q", "")):
        places = [(side, n) for side, n in places if wanted in overlay.sides[side].folded[n]]
    if "state" in given:
        places = [place for place in places if overlay.state(place) in given["state"]]
    authors = Authors(layer)
    return Listing(places, lambda page: (_segment(overlay, place, authors) for place in page))


@route("GET layers/{layer}/segments/{side}/{number}/", gives=SegmentDetailSerializer)
def get_layer_segment(call: Call, layer: Layer, side: str, number: int) -> dict[str, Any]:
    """One segment with its candidates, and the word diff of its links."""
    pair, place = layer.pair, place_in(layer.pair, side, number)
    found = details.details_of(layer, shown_run(layer.pair, layer), place)
    diff_a, diff_b = [passage.pieces for passage in found.passages] or ([], [])
    overlay = Overlay(pair, layer, shown_run(pair, layer), [place])
    return _segment(overlay, place, Authors(layer)) | {
        "candidates": found.candidates,
        "diff_a": diff_a,
        "diff_b": diff_b,
        "emphasis_changes": found.restylings,
        "metrics": found.metrics,
        "too_long": found.is_too_long,
    }


@route("GET layers/{layer}/remarks/", gives=[RemarkSerializer])
def list_layer_remarks(call: Call, layer: Layer) -> Listing:
    """All notes, labels and chosen kinds of a layer, also those whose link is gone."""
    authors = Authors(layer)

    def shaped(row: Decision) -> dict[str, Any]:
        ends = ends_of(layer.pair, row)
        numbers = {side: from_one(ends.get(side, ())) for side in SIDES}
        return vars(row) | numbers | {"labels": row.labels or [], "author": authors[row.author_id]}

    return Listing(Decision.objects.written().filter(layer=layer), lambda page: map(shaped, page))


@route("GET layers/{layer}/history/", takes=EditRecordQuery, gives=[EditRecordSerializer])
def list_layer_history(call: Call, layer: Layer) -> Listing:
    """Who made which edit of a layer, newest first."""
    changes = layer.changes.select_related("actor").order_by("-pk")
    if name := call.given.get("actor"):
        changes = changes.filter(actor__username=name)

    def shaped(page: Iterable[Change]) -> Iterator[dict[str, Any]]:
        page = list(page)
        for change, places in zip(page, places_of_changes(layer, page), strict=True):
            if change.boundary:
                places |= places_of_cut(layer.pair, change.boundary["side"], change)
            numbers = {side: from_one(sorted(n for s, n in places if s == side)) for side in SIDES}
            yield numbers | {"change": change, "inverts": change.details.get("inverts")}

    return Listing(changes, shaped)


def _links(call: Call, pair: Pair, layer: Layer | None) -> Listing:
    overlay = Overlay(pair, layer, shown_run(pair, layer))
    cells = overlay.links()
    if "state" in call.given:
        cells = {cell: s for cell, s in overlay.cells.items() if s.state in call.given["state"]}
    authors = Authors(layer)
    return Listing(sorted(cells), lambda page: (_link(overlay, cell, authors) for cell in page))


def _link(overlay: Overlay, cell: Cell, authors: Authors) -> dict[str, Any]:
    standing = overlay.cells[cell]
    said = {"origin": None, **standing.row._asdict(), **overlay.remark([cell])}
    said["author"] = None if standing.state == "proposed" else authors[standing.row.author_id]
    return said | {"a": cell[0] + 1, "b": cell[1] + 1, "state": standing.state}


def _segment(overlay: Overlay, place: Place, authors: Authors) -> dict[str, Any]:
    links = (one.row for one in overlay.links_at(place).values() if one.state != "proposed")
    names = {authors[row.author_id] for row in (*links, *overlay.place_decisions.get(place, ()))}
    return segment_of(overlay.sides[place[0]], place[1]) | {
        "side": place[0],
        "state": overlay.state(place),
        "linked_to": [partner(place, cell)[1] + 1 for cell in overlay.links_at(place)],
        "note": overlay.note(place),
        "authors": sorted(filter(None, names)),
    }
