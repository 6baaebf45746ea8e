"""Exports, at once or written in the background. One that is stored is its maker's alone."""

from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from alignment.exchange import FORMATS
from alignment.plots import COLOURINGS
from annotations import access
from annotations.api.comparisons import ViewPageQuery, ViewQuery, comparison_for, for_both
from annotations.api.fields import Choice, JobSerializer, Notices
from annotations.api.routing import FILE, Call, Routes
from annotations.exports import background
from annotations.exports.comparisons import comparison_file, losses_of
from annotations.exports.files import ExportedFile
from annotations.exports.word_links import WORD_CHOICES
from annotations.models import Pair, Work
from annotations.models.exports import Export
from annotations.synopsis.comparison import Comparison

route = Routes("Synopsis and exports")


class ExportQuery(ViewQuery):
    format = Choice(list(FORMATS))
    colour = Choice(
        list(COLOURINGS), default="distance", help_text="What darkens a line of the crossing plot."
    )
    word_links = Choice(
        WORD_CHOICES,
        default="usual",
        help_text="For `jsonl`, `tei`, `site` and `pharaoh-zip`. Each has what people decided, "
        "and `all` every proposal. `usual` has those of translations, and for `pharaoh-zip` means "
        "`all`.",
    )


class ExportFormatSerializer(serializers.Serializer):
    format = Choice(list(FORMATS))
    media_type = serializers.CharField()
    left_out = Notices(help_text="What this format cannot hold of these links and texts.")


class ExportSerializer(JobSerializer):
    work = serializers.IntegerField(source="work_id")
    pair = serializers.IntegerField(source="pair_id", allow_null=True)
    format = Choice(list(FORMATS))
    name = serializers.CharField(help_text="The file's name.")


@for_both(
    route, "export/formats/", "list_{}_formats", takes=ViewPageQuery, gives=[ExportFormatSerializer]
)
def _formats(call: Call, comparison: Comparison) -> list[dict[str, Any]]:
    """The export formats, and what each would leave out."""
    return [
        {"format": name, "media_type": FORMATS[name].media_type, "left_out": losses}
        for name, losses in losses_of(comparison).items()
    ]


@for_both(route, "export/", "export_{}", takes=ExportQuery, gives=FILE, file_may_be_json=True)
def _export(call: Call, comparison: Comparison) -> ExportedFile:
    """The texts and the links that you see, or their plot, as a file."""
    format, words = call.given["format"], call.given["word_links"]
    return comparison_file(comparison, format, words, insists=True)


@route("POST works/{work}/exports/", takes=ExportQuery, gives=ExportSerializer, status=202)
def start_work_export(call: Call, work: Work) -> Export:
    """Have the file written in the background, with the texts and links as they are now."""
    return _start(call, work)


@route("POST pairs/{pair}/exports/", takes=ExportQuery, gives=ExportSerializer, status=202)
def start_pair_export(call: Call, pair: Pair) -> Export:
    """Have the file written in the background, with the texts and links as they are now."""
    return _start(call, pair)


@route("GET works/{work}/exports/", gives=[ExportSerializer])
def list_exports(call: Call, work: Work) -> QuerySet[Export]:
    """Your exports of a work and of its pairs, the newest first. Each is kept for a day."""
    return access.visible_exports(call.user).filter(work=work)


@route("GET exports/{export}/", gives=ExportSerializer)
def get_export(call: Call, export: Export) -> Export:
    """An export and its progress."""
    return export


@route("POST exports/{export}/cancel/", gives=ExportSerializer)
def cancel_export(call: Call, export: Export) -> Export:
    """Stop an export. One that has ended stays as it is."""
    return background.cancel_export(export=export, actor=call.user)


@route("GET exports/{export}/file/", gives=FILE, file_may_be_json=True)
def download_export(call: Call, export: Export) -> ExportedFile:
    """A finished export. It is refused if you no longer see all the links and notes in it."""
    return background.export_file(call.user, export)


def _start(call: Call, subject: Work | Pair) -> Export:
    comparison, format = comparison_for(call, subject), call.given["format"]
    return background.start_export(
        comparison=comparison, format=format, actor=call.user, words=call.given["word_links"]
    )
