"""Other tools' links, and many pairs at once."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework import serializers

from alignment._corpus import LAYOUTS
from alignment.exchange import GO_BY, ImportChoices
from annotations import access
from annotations.api.fields import (
    Choice,
    Input,
    JobSerializer,
    Notices,
    figure,
    files,
    key,
    strings,
    words,
)
from annotations.api.resources.edits import EditedSerializer
from annotations.api.resources.layers import get_layer
from annotations.api.resources.works import WorkSerializer, detailed_works, language
from annotations.api.routing import Call, Routes
from annotations.evaluations.requesting import measured_layer
from annotations.evaluations.run_scores import score_runs
from annotations.imports import layer_import, work_import
from annotations.imports.bulk.importing import start_import
from annotations.imports.uploads import by_path
from annotations.imports.word_import import imported_words
from annotations.models import Job, Layer, Level, Pair, Project, Role, Run
from annotations.models.studies import BulkImport
from annotations.refusals import Refused
from annotations.works.pairs import layer_of_ones_work, shared_layer
from annotations.works.storing import Files

route = Routes("Imports")


def _shared_field() -> Any:
    return serializers.BooleanField(
        default=False, help_text="Put the decisions into the shared layer, and not your own."
    )


class _AlignmentSerializer(Input):
    file = files(help_text="The alignment, and its texts if these are in files of their own.")
    confirmed = serializers.BooleanField(
        default=False, help_text="A person checked the links of which the file does not say so."
    )
    first = serializers.CharField(
        required=False,
        max_length=300,
        help_text="For Vecalign, the file name or siglum of the text whose numbers come first. "
        "By default it is guessed, and a notice says how.",
    )


class LinkImportSerializer(_AlignmentSerializer):
    kind = Choice(
        ["layer", "run", "scored"],
        help_text="People's decisions, a run that replaces the proposals, or one only to score.",
    )
    go_by = Choice(
        GO_BY,
        required=False,
        help_text="What counts where a table's number and text name different segments. By "
        "default the texts do, and a notice names the rows.",
    )


class TakeOverSerializer(Input):
    replace = serializers.BooleanField(
        default=False, help_text="Where the layer differs from your decisions, it replaces them."
    )
    shared = _shared_field()


class UnplacedSerializer(serializers.Serializer):
    a = serializers.CharField()
    b = serializers.CharField()


class ImportedLinksSerializer(serializers.Serializer):
    layer = serializers.IntegerField(allow_null=True)
    run = serializers.IntegerField(allow_null=True)
    links = serializers.IntegerField(help_text="How many were imported.")
    unconfirmed = serializers.IntegerField(help_text="How many a layer left out as mere proposals.")
    word_decisions = serializers.IntegerField(help_text="How many decisions on words a layer got.")
    word_proposals = serializers.IntegerField(help_text="How many word links a run brought.")
    unplaced = UnplacedSerializer(many=True, help_text="Links whose texts were not found.")
    notices = Notices()


class WorkImportSerializer(_AlignmentSerializer):
    title = words(300)
    sigla = strings(required=False, max_length=100, help_text="Take only these versions.")
    shared = _shared_field()


class ImportedWorksSerializer(serializers.Serializer):
    works = WorkSerializer(many=True)
    notices = Notices()


class ScoreQuery(Input):
    layer = key(required=False, help_text="By default the gold, or else the layer you work in.")


class AccuracySerializer(serializers.Serializer):
    precision = figure()
    recall = figure()
    f1 = figure()


class ScoreSerializer(serializers.Serializer):
    links = AccuracySerializer()
    groups = AccuracySerializer()
    kappa = figure()
    items = serializers.IntegerField()


class NewBulkImportSerializer(Input):
    file = files(help_text="Texts, ZIP files of texts, JSONL files, or releases.")
    paths = strings(required=False, help_text="For each file its path, if folders matter.")
    layout = Choice(LAYOUTS, required=False, help_text="What the files of one work share.")
    level = Choice(Level.values, required=False)
    language = language()


class BulkImportSerializer(JobSerializer):
    project = serializers.IntegerField(source="project_id")


class ImportEntrySerializer(serializers.Serializer):
    name = serializers.CharField(help_text="A file, a line of one, or a release's pair.")
    outcome = Choice(["imported", "updated", "known", "failed"])
    work = serializers.IntegerField(allow_null=True)
    notices = Notices()


@route(
    "POST pairs/{pair}/imports/",
    Role.LEAD,
    takes=LinkImportSerializer,
    gives=ImportedLinksSerializer,
    status=201,
)
def import_links(call: Call, pair: Pair) -> dict[str, Any]:
    """Bring another tool's links onto a pair, which changes nobody's decisions."""
    sent, kind = _contents(call), call.given["kind"]
    on: dict[str, Any] = {"pair": pair, "actor": call.user}
    carried = layer_import.read_onto(
        files=sent, confirmed=call.given["confirmed"], choices=_choices(call), **on
    )
    on |= {"found": carried.pair, "name": ", ".join(name for name, _content in sent)}
    links, layer, run = carried.pair.links, None, None
    if kind == "layer":
        layer = layer_import.import_layer(**on).pk
        links = tuple(filter(layer_import.is_decision, links))
    else:
        run = layer_import.import_run(only_scored=kind == "scored", **on).pk
    taken = imported_words(pair, carried.pair, kind)
    return {
        "layer": layer,
        "run": run,
        "links": len(links),
        "unconfirmed": len(carried.pair.links) - len(links),
        "word_decisions": taken.decisions,
        "word_proposals": taken.proposals,
        "unplaced": [{"a": a, "b": b} for a, b in carried.unplaced],
        "notices": carried.notices + taken.notices,
    }


@route(
    "POST layers/{layer}/take-over/", Role.LEAD, takes=TakeOverSerializer, gives=EditedSerializer
)
def take_over(call: Call, layer: Layer) -> dict[str, Any]:
    """Copy an imported layer into your own, by default except where you have decided."""
    layer_import.check_may_import(layer.pair, call.user)
    choose = shared_layer if call.given["shared"] else layer_of_ones_work
    into = choose(pair=layer.pair, actor=call.user)
    notice = layer_import.take_over(
        source=layer, actor=call.user, replacing=call.given["replace"], into=into
    )
    return {"revision": into.token, "notice": notice, "layer": get_layer(call, into)}


@route("GET runs/{run}/score/", Role.LEAD, takes=ScoreQuery, gives=ScoreSerializer)
def score_run(call: Call, run: Run) -> Any:
    """How well a run, imported or not, agrees with what people decided."""
    layer = measured_layer(call.user, run.pair)
    if "layer" in call.given:
        layer = access.layer_for(call.user, call.given["layer"])
    if layer and layer.pair_id == run.pair_id and run.state == Job.State.DONE:
        for quality in score_runs([run], layer):
            return quality
    raise Refused(_("Scoring needs a finished run, and a layer of its pair with some decisions."))


@route(
    "POST projects/{project}/work-imports/",
    Role.LEAD,
    takes=WorkImportSerializer,
    gives=ImportedWorksSerializer,
    status=201,
)
def import_works(call: Call, project: Project) -> dict[str, Any]:
    """Make works from files that hold both texts and links."""
    given = {name: value for name, value in call.given.items() if name not in ("file", "first")}
    imported = work_import.import_works(
        project=project, actor=call.user, files=_contents(call), choices=_choices(call), **given
    )
    made = detailed_works().filter(pk__in=[work.pk for work in imported.works]).order_by("pk")
    return {"works": made, "notices": imported.notices}


@route("GET projects/{project}/bulk-imports/", Role.LEAD, gives=[BulkImportSerializer])
def list_bulk_imports(call: Call, project: Project) -> QuerySet[BulkImport]:
    """A project's bulk imports, the newest first."""
    return BulkImport.objects.filter(project=project).defer("report").order_by("-pk")


@route(
    "POST projects/{project}/bulk-imports/",
    Role.LEAD,
    takes=NewBulkImportSerializer,
    gives=BulkImportSerializer,
    status=202,
)
def start_bulk_import(call: Call, project: Project) -> BulkImport:
    """Import many pairs, or a release."""
    choices = dict(call.given)
    received, paths = choices.pop("file"), choices.pop("paths", ())
    if paths and len(paths) != len(received):
        raise serializers.ValidationError({"paths": [_("Give one path for each file.")]})
    named = by_path(received, paths)
    return start_import(project=project, actor=call.user, files=named, **choices)


@route("GET bulk-imports/{bulk_import}/", Role.LEAD, gives=BulkImportSerializer)
def get_bulk_import(call: Call, bulk_import: BulkImport) -> BulkImport:
    """A bulk import and its progress."""
    return bulk_import


@route("GET bulk-imports/{bulk_import}/report/", Role.LEAD, gives=[ImportEntrySerializer])
def list_import_report(call: Call, bulk_import: BulkImport) -> Any:
    """What became of each file, once the import is done."""
    return bulk_import.report


def _choices(call: Call) -> ImportChoices:
    return ImportChoices(first=call.given.get("first", ""), go_by=call.given.get("go_by", ""))


def _contents(call: Call) -> Files:
    return [(file.name, file.read()) for file in call.given["file"]]
