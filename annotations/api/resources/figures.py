"""What the variants of a work or a pair add up to."""

from typing import Any

from rest_framework import serializers

from alignment.collating._figures import OF_WORDS
from annotations.api.comparisons import ViewPageQuery, ViewQuery, for_both
from annotations.api.fields import Choice, integers, key
from annotations.api.lookups import versions_among
from annotations.api.routing import Call, Routes
from annotations.synopsis.comparison import Comparison
from annotations.variants.figures import closeness_of, recurring_in, totals_of

route = Routes("Figures")


def _counts(help_text: str) -> Any:
    return serializers.DictField(child=serializers.IntegerField(), help_text=help_text)


class RecurringQuery(ViewPageQuery):
    kind = Choice(OF_WORDS, required=False)
    version = key(required=False, help_text="Only the readings of this version.")


class VersionTotalsSerializer(serializers.Serializer):
    version = serializers.IntegerField()
    variants = serializers.IntegerField(help_text="Those in which it differs from the base text.")
    kinds = _counts("These, by the kind of its reading.")
    added = serializers.IntegerField(help_text="Words.")
    dropped = serializers.IntegerField(help_text="Words.")
    replaced = serializers.IntegerField(help_text="Words of the base text.")
    replacing = serializers.IntegerField(help_text="Its own words that stand in their place.")


class TotalsSerializer(serializers.Serializer):
    base = serializers.IntegerField(help_text="The version against which variants are told.")
    variants = serializers.IntegerField()
    kinds = _counts("A variant counts for each kind that one of its readings has.")
    categories = _counts("By name, the most frequent first.")
    findings = _counts("Those that word links show in translations, by their own kinds.")
    versions = VersionTotalsSerializer(many=True)


class RecurringChangeSerializer(serializers.Serializer):
    kind = Choice(OF_WORDS)
    lemma = serializers.CharField(help_text="Empty for an addition.")
    reading = serializers.CharField(help_text="Empty for an omission.")
    count = serializers.IntegerField(help_text="The variants that have it, in any spelling.")


class TwoVersionsSerializer(serializers.Serializer):
    a = serializers.IntegerField()
    b = serializers.IntegerField()
    words = serializers.IntegerField(help_text="Those that were compared.")
    differing = serializers.IntegerField()
    agreement = serializers.FloatField(
        allow_null=True, help_text="From 0 to 1. Null if no passage survives in both."
    )


class ClosenessSerializer(serializers.Serializer):
    order = integers(help_text="The versions, with close ones next to each other.")
    pairs = TwoVersionsSerializer(many=True)


@for_both(route, "totals/", "get_{}_totals", takes=ViewQuery, gives=TotalsSerializer)
def _totals(call: Call, comparison: Comparison) -> dict[str, Any]:
    """The variants by kind, category and version, without the dismissed ones."""
    totals, columns = totals_of(comparison), comparison.columns
    versions = [
        vars(one) | {"version": columns[one.version].pk, "variants": one.variants}
        for one in totals.versions
    ]
    return vars(totals) | {"base": columns[comparison.apparatus_base].pk, "versions": versions}


@for_both(
    route,
    "recurring-changes/",
    "list_{}_recurring_changes",
    takes=RecurringQuery,
    gives=[RecurringChangeSerializer],
)
def _recurring(call: Call, comparison: Comparison) -> list[dict[str, Any]]:
    """Words that were added, dropped or replaced more than once, the most frequent first."""
    column = None
    if "version" in call.given:
        (version,) = versions_among(comparison.columns, [call.given["version"]])
        column = comparison.columns.index(version)
    found = recurring_in(comparison, column)
    return [vars(one) for one in found if call.given.get("kind") in (None, one.kind)]


@for_both(route, "closeness/", "get_{}_closeness", takes=ViewQuery, gives=ClosenessSerializer)
def _closeness(call: Call, comparison: Comparison) -> dict[str, Any]:
    """In how many words each two versions agree."""
    found, keys = closeness_of(comparison), [version.pk for version in comparison.columns]
    pairs = [
        {"a": keys[a], "b": keys[b], "agreement": found.agreement(a, b)}
        | {"words": found.words[a][b], "differing": found.differing[a][b]}
        for a in range(len(keys))
        for b in range(a + 1, len(keys))
    ]
    return {"order": [keys[n] for n in found.order], "pairs": pairs}
