"""Reading the links between words, and what they show, a passage at a time."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from alignment._differing.findings import FINDINGS
from alignment._differing.link_groups import Group, link_groups
from alignment.edition import Edition, Pair
from alignment.word_links._decided import WordPassage
from alignment.word_links._passages import Wording
from annotations.api.comparisons import ViewQuery, any_of, for_both
from annotations.api.fields import Choice, figure, from_one, integers, key, number
from annotations.api.lookups import versions_among
from annotations.api.routing import Call, Listing, PageQuery, Routes
from annotations.models import Layer, Role, Version, Work
from annotations.refusals import Refused
from annotations.synopsis.comparison import Comparison
from annotations.word_links.asking import WordProgress, try_again
from annotations.word_links.passages import layer_words, progress_of

route = Routes("Word links")
_for_both = partial(for_both, route)


def _span(**options: Any) -> Any:
    return integers(min_length=2, max_length=2, **options)


class WordPassageQuery(PageQuery):
    version = key(required=False, help_text="Only the passages with this version's `segment`.")
    segment = number(required=False)


class ComparedWordsQuery(ViewQuery, WordPassageQuery):
    finding = any_of(FINDINGS, help_text="Only the passages with a finding of these kinds.")


class LinkedWordSerializer(serializers.Serializer):
    text = serializers.CharField(help_text="A word, or a sign.")
    span = _span(help_text="Its start and end in the version's text.")


class PassageSideSerializer(serializers.Serializer):
    version = serializers.IntegerField()
    segments = integers()
    words = LinkedWordSerializer(many=True)


class WordLinkSerializer(serializers.Serializer):
    a = _span()
    b = _span()
    origin = Choice(["proposal", "single", "imported"], help_text="The last two are a person's.")
    score = figure()


class WordFindingSerializer(serializers.Serializer):
    kind = Choice(FINDINGS, help_text="`added` in `b`, `dropped` from `a`, or what differs.")
    a = _span(help_text="Empty where this side has no such words, at the place they would have.")
    b = _span()
    confirmed = serializers.BooleanField(help_text="By a person.")


class WordPassageSerializer(serializers.Serializer):
    a = PassageSideSerializer()
    b = PassageSideSerializer()
    links = WordLinkSerializer(many=True)
    findings = WordFindingSerializer(many=True, help_text="Only across two languages.")
    awaits_proposals = serializers.BooleanField(help_text="Ask again. It is now among the next.")
    is_decided = serializers.BooleanField(help_text="A person has decided on each word and sign.")


class WordProgressSerializer(serializers.Serializer):
    total = serializers.IntegerField(help_text="The passages for which you get proposals.")
    done = serializers.IntegerField()
    is_under_way = serializers.BooleanField(help_text="Ask again while it is.")
    has_failed = serializers.BooleanField()
    notice = serializers.CharField(help_text="Why some proposals will not come.")


@_for_both(
    "word-links/", "list_{}_word_links", takes=ComparedWordsQuery, gives=[WordPassageSerializer]
)
def _word_links(call: Call, comparison: Comparison) -> Listing:
    """The linked passages of each pair of the synopsis, with their word links and findings."""
    kinds, columns = call.given.get("finding"), comparison.columns
    edition = comparison.with_word_findings(comparison.edition) if kinds else comparison.edition
    wanted = _wanted(call, columns)
    listed = [
        (at, group.a[0])
        for at, pair in enumerate(edition.pairs)
        for group in (_with_findings(edition, pair, kinds) if kinds else link_groups(pair.links))
        if _holds(wanted, (columns[pair.a], columns[pair.b]), (group.a, group.b))
    ]

    def shape(page: list[tuple[int, int]]) -> Iterator[dict[str, Any]]:
        for at, own in groupby(page, key=lambda one: one[0]):
            pair = edition.pairs[at]
            for one in comparison.word_passages(pair, [first for _at, first in own]):
                yield _shaped(one, columns[pair.a], columns[pair.b])

    return Listing(listed, shape)


@_for_both(
    "word-links/progress/", "get_{}_word_progress", takes=ViewQuery, gives=WordProgressSerializer
)
def _progress(call: Call, comparison: Comparison) -> WordProgress:
    """How many passages have their word proposals. Asking starts the work on the others."""
    return comparison.words.progress(comparison.ends)


@route("GET layers/{layer}/word-links/", takes=WordPassageQuery, gives=[WordPassageSerializer])
def list_layer_word_links(call: Call, layer: Layer) -> Listing:
    """A layer's linked passages, with its decisions on words and the proposals that they leave."""
    versions = layer.pair.a.version, layer.pair.b.version
    words, wanted = layer_words(layer.pair, layer), _wanted(call, list(versions))
    firsts = [("a", one[0][0]) for one in words.texts if _holds(wanted, versions, one)]
    return Listing(firsts, lambda page: (_shaped(one, *versions) for one in words.read(page)))


@route("GET layers/{layer}/word-links/progress/", gives=WordProgressSerializer)
def get_layer_word_progress(call: Call, layer: Layer) -> WordProgress:
    """How many of a layer's passages have their word proposals."""
    return progress_of([layer_words(layer.pair, layer)])


@route("POST works/{work}/word-links/retry/", Role.ANNOTATOR)
def retry_word_links(call: Call, work: Work) -> None:
    """Go on where linking the words has failed."""
    try_again(work=work, actor=call.user)


def _wanted(call: Call, versions: list[Version]) -> tuple[Version, int] | None:
    if ("version" in call.given) != ("segment" in call.given):
        raise Refused(_("Give both a version and the number of its segment."))
    if "version" not in call.given:
        return None
    return versions_among(versions, [call.given["version"]])[0], call.given["segment"] - 1


def _holds(
    wanted: tuple[Version, int] | None,
    versions: tuple[Version, Version],
    segments: tuple[tuple[int, ...], tuple[int, ...]],
) -> bool:
    sides = zip(versions, segments, strict=True)
    return not wanted or any(wanted[0] == version and wanted[1] in own for version, own in sides)


def _with_findings(edition: Edition, pair: Pair, kinds: list[str]) -> list[Group]:
    starts = [start for start, _end in edition.versions[pair.a].segments]
    found = {bisect_right(starts, one.a[0]) - 1 for one in pair.word_findings if one.kind in kinds}
    return [group for group in link_groups(pair.links) if not found.isdisjoint(group.a)]


def _shaped(passage: WordPassage, a: Version, b: Version) -> dict[str, Any]:
    sides = {"a": _side(passage.a, a), "b": _side(passage.b, b)}
    return vars(passage) | sides | {"is_decided": passage.is_decided}


def _side(wording: Wording, version: Version) -> dict[str, Any]:
    words = zip(wording.words, wording.spans, strict=True)
    return {
        "version": version.pk,
        "segments": from_one(wording.segments),
        "words": [{"text": text, "span": span} for text, span in words],
    }
