"""What changed between versions. Each exists for a work and for a pair."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rest_framework import serializers

from alignment import comparing
from alignment._differing.searching import WITHIN
from alignment.marked_text import NOTE_KINDS, Aside
from annotations.api.comparisons import (
    SEARCH_HELP,
    ViewPageQuery,
    any_of,
    comparison_for,
    for_both,
)
from annotations.api.fields import Choice, from_one, integers, strings, words
from annotations.api.routing import Call, Listing, Routes
from annotations.models import Work
from annotations.synopsis.comparison import Comparison
from annotations.synopsis.filters import PARTS, Filters, change_of_finding, substitutions_in
from annotations.texts.segments import segments_of

route = Routes("Synopsis and exports")


class RowQuery(ViewPageQuery):
    q = words(500, help_text="Letters in a text, a label, a note or an aside, also inside words.")
    search = words(500, help_text=SEARCH_HELP)
    within = Choice(WITHIN, required=False, help_text="Where `search` looks.")
    change = any_of(comparing.STATES)
    finding = any_of(
        comparing.FINDINGS, help_text="In translations. With `change`, either will do."
    )
    restyling = strings(
        required=False,
        max_length=50,
        help_text="The styles lost and gained, such as `italic>`, `>bold` or `italic>bold+spaced`.",
    )
    part = any_of(PARTS, help_text="The running text, or the author's notes.")
    review = any_of(comparing.REVIEWS)
    label = strings(required=False, max_length=50)
    noted = serializers.BooleanField(default=False, help_text="Only rows with a note.")


class StretchMarkupSerializer(serializers.Serializer):
    kind = serializers.CharField(help_text="Such as `emphasis`, `name`, `speaker` or `stage`.")
    name = serializers.CharField(help_text="What the source calls it.")
    value = serializers.CharField(help_text="Such as `italic`.")


class RestylingSerializer(serializers.Serializer):
    """An empty style is an emphasis that its source does not name."""

    lost = strings()
    gained = strings()


class SignSerializer(serializers.Serializer):
    """It stands among the words, and is not in the text."""

    kind = Choice(
        ["note", "label", "aside", "struck"],
        help_text="`note` calls an author's note, and `label` heads it. An `aside` is another's.",
    )
    text = serializers.CharField(help_text="The sign, or the struck-out words.")
    words = serializers.SerializerMethodField(help_text="Those of an aside.")
    row = serializers.SerializerMethodField(help_text="The note's row, or that of its call.")
    differs = serializers.BooleanField(help_text="Another version lacks the note, or alters it.")

    def get_words(self, sign: comparing.Sign) -> str | None:
        return sign.source.text if isinstance(sign.source, Aside) else None

    def get_row(self, sign: comparing.Sign) -> int | None:
        return None if sign.row is None else sign.row + 1


class StretchSerializer(serializers.Serializer):
    text = serializers.CharField()
    added = serializers.BooleanField(help_text="The version that it is compared with lacks this.")
    dropped = serializers.BooleanField(help_text="A later version lacks this.")
    transposed = serializers.BooleanField(help_text="Another version has this in another place.")
    markup = StretchMarkupSerializer(many=True)
    restyled = RestylingSerializer(allow_null=True, help_text="How its emphasis differs.")
    restyled_later = RestylingSerializer(allow_null=True, help_text="How a later version's does.")
    line = serializers.CharField(help_text="The number of the line of verse that starts with it.")
    breaks = serializers.IntegerField(help_text="Line breaks before a segment: 0, 1 or 2.")
    before = SignSerializer(many=True)
    after = SignSerializer(many=True)


class CellFindingSerializer(serializers.Serializer):
    """The span of a side without such words is empty."""

    kind = Choice(comparing.FINDINGS)
    a = integers(help_text="Start and end in the version that this one is compared with.")
    b = integers(help_text="Start and end in this version.")
    confirmed = serializers.BooleanField(help_text="Otherwise it is the machine's proposal.")


class CellSerializer(serializers.Serializer):
    version = serializers.IntegerField()
    segments = integers()
    wording = serializers.ListField(
        child=StretchSerializer(many=True), help_text="Each segment's text, cut at its differences."
    )
    state = Choice(comparing.STATES, allow_null=True, help_text="Null in the first or base text.")
    changes = serializers.ListField(child=Choice(comparing.STATES))
    findings = CellFindingSerializer(many=True, help_text="What word links show in a translation.")
    review = Choice(comparing.REVIEWS, allow_null=True)
    other_end = serializers.IntegerField(allow_null=True, help_text="The other row of a move.")
    page = serializers.CharField()
    lines = strings(help_text="The numbers of its lines of verse.")
    speaker = serializers.CharField()
    note_kind = Choice(NOTE_KINDS, allow_null=True, help_text="Null in the running text.")
    labels = strings()
    notes = strings()


class RowSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    in_notes = serializers.BooleanField(help_text="The rows of the author's notes come last.")
    cells = CellSerializer(many=True)


class _BetweenSerializer(serializers.Serializer):
    a = serializers.IntegerField(help_text="The earlier version.")
    b = serializers.IntegerField(help_text="The later one.")


class FindingCountSerializer(serializers.Serializer):
    kind = Choice(comparing.FINDINGS)
    count = serializers.IntegerField()
    confirmed = serializers.IntegerField(help_text="The others are the machine's proposals.")
    rows = serializers.IntegerField(help_text="Those that have any.")
    words = serializers.IntegerField()


class AmountSerializer(_BetweenSerializer):
    """In words of both versions."""

    chapter = serializers.CharField(source="title")
    is_notes = serializers.BooleanField(help_text="The author's notes are a last chapter.")
    first_row = serializers.IntegerField()
    words = serializers.IntegerField()
    reworded = serializers.IntegerField()
    added = serializers.IntegerField()
    cut = serializers.IntegerField()
    moved = serializers.IntegerField()
    findings = FindingCountSerializer(
        many=True, help_text="In a translation. Their words count as `added` and `cut` too."
    )


class SubstitutionSerializer(_BetweenSerializer):
    old = serializers.CharField()
    new = serializers.CharField()
    rows = integers(help_text="One for each time.")


class ContradictionSerializer(serializers.Serializer):
    version = serializers.IntegerField()
    segment = serializers.IntegerField()
    other = serializers.IntegerField(help_text="The version that `direct` and `derived` are in.")
    direct = integers(help_text="What the segment is linked to.")
    derived = integers(help_text="Where the links by way of a third version lead.")
    through = serializers.IntegerField(help_text="That third version.")
    by_way_of = integers()


_for_both = partial(for_both, route)


@_for_both("synopsis/", "list_{}_rows", takes=RowQuery, gives=[RowSerializer])
def _rows(call: Call, comparison: Comparison) -> Listing:
    """The synopsis: rows with a cell for each version.

    A row must meet every filter, and one of the values of each.
    """
    synopsis = comparison.synopsis

    def cells(row: comparing.Row) -> Iterator[dict[str, Any]]:
        wordings = synopsis.wording(row, comparison.ignore)
        for version, cell, wording in zip(comparison.columns, row.cells, wordings, strict=True):
            segments = segments_of(comparison.segmentation(version))
            speakers = (segments.runs.speaker_at(segments.starts[n]) for n in cell.segments)
            yield {
                "version": version.pk,
                "segments": from_one(cell.segments),
                "wording": wording,
                "state": cell.state or None,
                "changes": sorted(cell.changes),
                "findings": cell.findings,
                "review": cell.review or None,
                "other_end": None if cell.other_end is None else cell.other_end + 1,
                "page": cell.page,
                "lines": cell.lines,
                "speaker": next(speakers, ""),
                "note_kind": cell.note and cell.note.kind,
                "labels": cell.labels,
                "notes": cell.notes,
            }

    def shape(page: list[int]) -> list[dict[str, Any]]:
        rows = (synopsis.rows[n] for n in page)
        return [{"number": r.number + 1, "in_notes": r.in_notes, "cells": cells(r)} for r in rows]

    given = call.given
    fields = "change", "restyling", "part", "review", "label"
    wanted = {name: given.get(name, ()) for name in fields}
    wanted |= {"q": [given.get("search", "")], "in": [given.get("within", "")]}
    wanted["change"] = [*wanted["change"], *map(change_of_finding, given.get("finding", ()))]
    wanted["noted"] = ["yes"] if given["noted"] else []
    return Listing(Filters(comparison, wanted, letters=given.get("q", "")).rows(), shape)


@_for_both("changes/", "list_{}_changes", takes=ViewPageQuery, gives=[AmountSerializer])
def _changes(call: Call, comparison: Comparison) -> list[dict[str, Any]]:
    """How much changed in each chapter."""
    amounts = comparing.change_by_chapter(comparison.synopsis)
    return [_between(comparison, one) | {"first_row": one.rows.start + 1} for one in amounts]


@_for_both(
    "substitutions/", "list_{}_substitutions", takes=ViewPageQuery, gives=[SubstitutionSerializer]
)
def _substitutions(call: Call, comparison: Comparison) -> list[dict[str, Any]]:
    """Words that were replaced by others, the most frequent first."""
    found = substitutions_in(comparison)
    return [_between(comparison, one) | {"rows": from_one(one.rows)} for one in found]


@route("GET works/{work}/contradictions/", gives=[ContradictionSerializer])
def list_contradictions(call: Call, work: Work) -> list[dict[str, Any]]:
    """Links among three versions that disagree with one another."""
    comparison = comparison_for(call, work)
    return [
        {name: comparison.aligned[vars(one)[name]].pk for name in ("version", "other", "through")}
        | {name: from_one(vars(one)[name]) for name in ("direct", "derived", "by_way_of")}
        | {"segment": one.segment + 1}
        for one in comparing.contradictions(comparison.stored)
    ]


def _between(comparison: Comparison, one: Any) -> dict[str, Any]:
    return vars(one) | {"a": comparison.columns[one.a].pk, "b": comparison.columns[one.b].pk}
