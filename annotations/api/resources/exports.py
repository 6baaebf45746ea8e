"""Exports that are written in the background. Each is its maker's alone."""

from django.db.models import QuerySet
from rest_framework import serializers

from alignment.exchange import FORMATS
from annotations import access
from annotations.api.comparisons import comparison_for
from annotations.api.fields import Choice, JobSerializer
from annotations.api.resources.synopsis import ExportQuery
from annotations.api.routing import FILE, Call, Routes
from annotations.exports import background
from annotations.exports.files import ExportedFile
from annotations.models import Pair, Work
from annotations.models.exports import Export

route = Routes("Synopsis and exports")


class ExportSerializer(JobSerializer):
    work = serializers.IntegerField(source="work_id")
    pair = serializers.IntegerField(source="pair_id", allow_null=True)
    format = Choice(list(FORMATS))
    name = serializers.CharField(help_text="The file's name.")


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
