"""How a word is rendered in a work, a pair or a project."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from alignment.spans import Span
from alignment.word_links._concordance import STATES
from annotations.api.comparisons import for_both
from annotations.api.fields import Choice, Input, integers, strings, words
from annotations.api.resources.variant_table import VariantPlaceSerializer
from annotations.api.routing import FILE, Call, Listing, PageQuery, Routes
from annotations.concordance.looking_up import (
    LONGEST_QUERY,
    ONLY,
    Concordance,
    Entry,
    Question,
    Table,
)
from annotations.concordance.translations import directions_of, directions_of_project
from annotations.exports.concordance import CONCORDANCE_FORMATS, ROWS, concordance_file
from annotations.exports.files import ExportedFile
from annotations.models import Project, Version
from annotations.synopsis.comparison import Comparison
from annotations.texts.segments import Segments

route = Routes("Concordance")


class ConcordanceQuery(Input):
    search = serializers.CharField(
        max_length=LONGEST_QUERY,
        help_text="Whole words in a row, in any spelling. `*` stands for any letters.",
    )
    language = words(20, help_text="Search only the versions in this language.")
    without = strings(required=False, max_length=200, help_text="Forms that are not counted.")


class _Chosen(ConcordanceQuery):
    table = words(50, help_text="By its `name`.")
    rendering = words(2000, help_text="By any of its forms.")
    only = Choice(ONLY, required=False, help_text="Instead of a `rendering`.")


class OccurrenceQuery(_Chosen, PageQuery):
    pass


class ConcordanceExportQuery(_Chosen):
    format = Choice(CONCORDANCE_FORMATS)
    rows = Choice(ROWS, default=ROWS[0])


class CountedFormSerializer(serializers.Serializer):
    text = serializers.CharField()
    count = serializers.IntegerField()


class RenderingSerializer(serializers.Serializer):
    state = Choice(STATES, help_text="`awaited` ones are being linked. Ask again.")
    text = serializers.CharField(help_text="Its most frequent form. Empty unless `rendered`.")
    forms = CountedFormSerializer(many=True)
    count = serializers.IntegerField()
    decided = serializers.IntegerField(help_text="How many of them a person decided.")
    rare = serializers.BooleanField()


class RenderingTableSerializer(serializers.Serializer):
    name = serializers.CharField(help_text="Two versions' ids, or for a project two languages.")
    source_language = serializers.CharField()
    target_language = serializers.CharField()
    renderings = RenderingSerializer(many=True)


class ConcordanceSerializer(serializers.Serializer):
    forms = CountedFormSerializer(many=True, help_text="All that `search` finds.")
    tables = RenderingTableSerializer(many=True)
    cut_short = serializers.BooleanField(help_text="Only the first 5,000 occurrences are counted.")


class OccurrenceSideSerializer(serializers.Serializer):
    version = serializers.IntegerField()
    segments = integers(help_text="Those of the passage.")
    passage = serializers.CharField()
    spans = serializers.ListField(child=integers(), help_text="Of the words, in the whole text.")


class OccurrenceSerializer(serializers.Serializer):
    work = serializers.IntegerField()
    table = serializers.CharField()
    place = VariantPlaceSerializer()
    form = serializers.CharField(help_text="The words as they stand here.")
    state = Choice(STATES)
    rendering = serializers.CharField(help_text="As it stands here.")
    counted_as = serializers.CharField(help_text="The `text` of its rendering.")
    decided = serializers.BooleanField()
    rare = serializers.BooleanField()
    source = OccurrenceSideSerializer()
    target = OccurrenceSideSerializer()


_Answer = Callable[[Call, Concordance, str], Any]


def _for_all(path: str, name: str, **declared: Any) -> Callable[[_Answer], None]:
    """For a work, a pair and a project. The function gets the concordance and its title."""

    def add(answer: _Answer) -> None:
        def of_comparison(call: Call, comparison: Comparison) -> Any:
            found = Concordance(directions_of(comparison), _question(call))
            return answer(call, found, comparison.work.title)

        def of_project(call: Call, project: Project) -> Any:
            directions = directions_of_project(call.user, project)
            found = Concordance(directions, _question(call), by_language=True)
            return answer(call, found, project.name)

        of_comparison.__doc__ = of_project.__doc__ = answer.__doc__
        of_project.__name__ = name.format("project")
        for_both(route, path, name, **declared)(of_comparison)
        route(f"GET projects/{{project}}/{path}", **declared)(of_project)

    return add


@_for_all("concordance/", "get_{}_concordance", takes=ConcordanceQuery, gives=ConcordanceSerializer)
def _concordance(call: Call, found: Concordance, title: str) -> dict[str, Any]:
    """The renderings of some words in other languages, the most frequent first."""
    return {
        "forms": _counted(found.forms),
        "tables": [_table(one) for one in found.tables],
        "cut_short": found.is_cut_short,
    }


@_for_all(
    "concordance/passages/",
    "list_{}_occurrences",
    takes=OccurrenceQuery,
    gives=[OccurrenceSerializer],
)
def _occurrences(call: Call, found: Concordance, title: str) -> Listing:
    """Where some words stand, each with its passage in both languages."""
    return Listing(found.entries, lambda page: map(_occurrence, page))


@_for_all("concordance/export/", "export_{}_concordance", takes=ConcordanceExportQuery, gives=FILE)
def _export(call: Call, found: Concordance, title: str) -> ExportedFile:
    """A table with a row for each rendering, or for each occurrence."""
    return concordance_file(found, title, call.given["rows"], call.given["format"])


def _question(call: Call) -> Question:
    given = call.given
    chosen = {name: given.get(name, "") for name in ("table", "rendering", "only")}
    source, without = given.get("language", ""), given.get("without", ())
    return Question(words=given["search"], source=source, without=without, **chosen)


def _counted(forms: list[tuple[str, int]]) -> list[dict[str, Any]]:
    return [{"text": text, "count": count} for text, count in forms]


def _table(table: Table) -> dict[str, Any]:
    return {
        "name": table.name,
        "source_language": table.direction.source.language,
        "target_language": table.direction.target.language,
        "renderings": [
            {field: getattr(one, field) for field in ("state", "text", "count", "decided")}
            | {"forms": _counted(one.forms), "rare": one.is_rare}
            for one in table.renderings
        ],
    }


def _occurrence(entry: Entry) -> dict[str, Any]:
    direction, one, place = entry.direction, entry.occurrence, entry.place
    own, other = entry.passage
    return {field: getattr(one, field) for field in ("form", "state", "rendering", "decided")} | {
        "work": direction.comparison.work.pk,
        "table": entry.table.name,
        "place": asdict(place) | {"cited": place.cited(_), "segment": place.segment + 1},
        "counted_as": entry.rendering.text,
        "rare": entry.rendering.is_rare,
        "source": _side(direction.source, direction.own, own) | {"spans": [one.span]},
        "target": _side(direction.target, direction.other, other) | {"spans": one.counterparts},
    }


def _side(version: Version, segments: Segments, spans: list[Span]) -> dict[str, Any]:
    return {
        "version": version.pk,
        "segments": [segments.at(start) + 1 for start, _end in spans],
        "passage": " ".join(segments.text[start:end] for start, end in spans),
    }
