"""Listing and exporting variants, and a passage word by word."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from alignment._differing.findings import FINDINGS
from alignment._differing.searching import WITHIN
from alignment.collating import KINDS, Selection, Variant, entry
from alignment.collating._selection import DISMISSED
from alignment.collating._variants import FINDING_REVIEWS
from alignment.exchange._variant_table import VARIANT_FORMATS
from alignment.spans import Span
from annotations.api.comparisons import (
    SEARCH_HELP,
    ViewPageQuery,
    ViewQuery,
    any_of,
    for_both,
)
from annotations.api.fields import Choice, Input, from_one, integers, key, number, strings, words
from annotations.api.lookups import versions_among
from annotations.api.resources.synopsis import RestylingSerializer
from annotations.api.routing import FILE, Call, Listing, Routes
from annotations.exports.files import ExportedFile
from annotations.exports.variants import variants_file
from annotations.refusals import Refused
from annotations.synopsis.comparison import Comparison
from annotations.variants import names
from annotations.variants.authors import authors_of
from annotations.variants.selecting import selected_in

route = Routes("Variants")


class _Filters(Input):
    kind = serializers.ListField(child=Choice(KINDS), required=False)
    finding = any_of(FINDINGS, help_text="In translations. With `kind`, either will do.")
    review = any_of(FINDING_REVIEWS, help_text="Only the findings that are in this state.")
    version = serializers.ListField(
        child=key(), required=False, max_length=50, help_text="Where one of these differs."
    )
    category = strings(required=False, max_length=50, help_text="By name.")
    uncategorised = serializers.BooleanField(default=False, help_text="Those without a category.")
    chapter = strings(required=False, max_length=500, help_text="By title, as in `place`.")
    search = words(500, help_text=SEARCH_HELP)
    within = Choice(WITHIN, required=False, help_text="Where `search` looks.")
    lemma = words(500, help_text="The very words that went, in any spelling. `–` is none.")
    reading = words(500, help_text="The very words that came.")
    dismissed = Choice(DISMISSED, default=DISMISSED[0])


class VariantQuery(_Filters, ViewPageQuery):
    pass


class VariantExportQuery(_Filters, ViewQuery):
    format = Choice(VARIANT_FORMATS)


class PassageQuery(ViewQuery):
    segment = number(help_text="Of the base text.")


class VariantPlaceSerializer(serializers.Serializer):
    """In the base text. What its file does not record is empty."""

    cited = serializers.CharField(help_text="Such as `Chapter 2, p. 12`.")
    chapter = serializers.CharField()
    page = serializers.CharField()
    line = serializers.CharField(help_text="Of verse.")
    note = serializers.CharField(help_text="The sign of the author's note that it stands in.")
    segment = serializers.IntegerField()


class VariantReadingSerializer(serializers.Serializer):
    version = serializers.IntegerField()
    text = serializers.CharField(help_text="Empty for an omission.")
    span = integers(help_text="Start and end in that version's text.")
    kind = Choice(KINDS, allow_null=True, help_text="Null if it agrees with the lemma.")
    moved_to = serializers.IntegerField(allow_null=True, help_text="An offset in the base text.")
    emphasis = RestylingSerializer(allow_null=True)


class VariantSerializer(serializers.Serializer):
    name = serializers.CharField(help_text="It outlasts new links and corrections of the text.")
    state = serializers.CharField(help_text="An edit sends it with the name.")
    kind = Choice(KINDS, help_text="The weightiest among its readings.")
    lemma = serializers.CharField(help_text="Empty for an addition.")
    before = serializers.CharField(help_text="The base text's word before it.")
    after = serializers.CharField()
    entry = serializers.CharField(help_text="As in an apparatus: `lemma] reading sigla`.")
    place = VariantPlaceSerializer()
    in_note = serializers.BooleanField()
    readings = VariantReadingSerializer(many=True, help_text="The base text's too.")
    groups = serializers.ListField(
        child=integers(), help_text="The versions that agree, those of the base text first."
    )
    lacunae = integers(help_text="The versions that have lost the place.")
    category = serializers.CharField()
    note = serializers.CharField()
    dismissed = serializers.BooleanField()
    decided_by = strings(help_text="Who last changed each decision on it.")
    finding = Choice(FINDINGS, allow_null=True, help_text="If word links show it in a translation.")
    review = Choice(FINDING_REVIEWS, allow_null=True, help_text="Of a finding.")


class WordSerializer(serializers.Serializer):
    text = serializers.CharField(help_text="Empty where the version has no word.")
    span = integers(allow_null=True)


class WordColumnSerializer(serializers.Serializer):
    words = WordSerializer(many=True, help_text="One for each of `versions`.")
    lacunae = integers(help_text="The versions that have lost this word.")


class WordTableSerializer(serializers.Serializer):
    base = serializers.IntegerField()
    versions = integers()
    segments = integers(help_text="Several, where a variant reaches from one into the next.")
    columns = WordColumnSerializer(many=True)
    variants = VariantSerializer(many=True)


@for_both(route, "variants/", "list_{}_variants", takes=VariantQuery, gives=[VariantSerializer])
def _variants(call: Call, comparison: Comparison) -> Listing:
    """The variants against the base text, in its order.

    A variant must meet every filter, and one of the values of each. One reading that differs must
    meet `kind`, `version` and the words.
    """
    found = selected_in(comparison, _selection(call, comparison)).variants
    return Listing(found, lambda page: [shown_variant(comparison, one) for one in page])


@for_both(route, "variants/export/", "export_{}_variants", takes=VariantExportQuery, gives=FILE)
def _export(call: Call, comparison: Comparison) -> ExportedFile:
    """The same list as a table with a column for each version, or as JSON lines."""
    return variants_file(comparison, _selection(call, comparison), call.given["format"])


@for_both(route, "words/", "get_{}_words", takes=PassageQuery, gives=WordTableSerializer)
def _words(call: Call, comparison: Comparison) -> dict[str, Any]:
    """A passage of all versions, word by word."""
    collation, segment = comparison.collation, call.given["segment"]
    versions, keys = collation.edition.versions, [one.pk for one in comparison.columns]
    if segment > (count := len(versions[collation.base].segments)):
        raise Refused(_("The base text has only %(count)d segments.") % {"count": count})
    (passage,) = collation.passages(range(segment - 1, segment))

    def word(n: int, span: Span | None) -> dict[str, Any]:
        return {"text": versions[n].text[slice(*span)] if span else "", "span": span}

    return {
        "base": keys[collation.base],
        "versions": keys,
        "segments": from_one(passage.segments),
        "columns": [
            {
                "words": [word(*one) for one in enumerate(column.words)],
                "lacunae": [keys[n] for n in column.lacunae],
            }
            for column in passage.table
        ],
        "variants": [shown_variant(comparison, one) for one in passage.listed()],
    }


def shown_variant(comparison: Comparison, variant: Variant) -> dict[str, Any]:
    """For `VariantSerializer`."""
    keys, place = [one.pk for one in comparison.columns], variant.place
    plain = "kind", "lemma", "before", "after", "in_note", "category", "note", "dismissed"
    return {field: getattr(variant, field) for field in plain} | {
        "name": names.name_of(comparison, variant),
        "decided_by": authors_of(comparison, variant),
        "finding": variant.finding or None,
        "review": variant.review or None,
        "state": names.state_of(variant),
        "entry": str(entry(variant, comparison.collation.edition, _)),
        "place": {field: getattr(place, field) for field in ("chapter", "page", "line", "note")}
        | {"cited": place.cited(_), "segment": place.segment + 1},
        "readings": [
            {field: getattr(one, field) for field in ("text", "span", "moved_to", "emphasis")}
            | {"version": keys[n], "kind": one.kind or None}
            for n, one in variant.readings.items()
        ],
        "groups": [[keys[one.version] for one in group] for group in variant.groups],
        "lacunae": [keys[n] for n in variant.lacunae],
    }


def _selection(call: Call, comparison: Comparison) -> Selection:
    given, columns = call.given, comparison.columns
    others = [one for n, one in enumerate(columns) if n != comparison.apparatus_base]
    return Selection(
        kinds=given.get("kind", ()),
        findings=given.get("finding", ()),
        reviews=given.get("review", ()),
        versions=[columns.index(one) for one in versions_among(others, given.get("version", ()))],
        categories=[*given.get("category", ()), *[""] * given["uncategorised"]],
        chapters=given.get("chapter", ()),
        query=given.get("search", ""),
        within=given.get("within", ""),
        lemma=given.get("lemma", ""),
        reading=given.get("reading", ""),
        dismissed=given["dismissed"],
    )
