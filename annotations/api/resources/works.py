"""Works, their versions and their pairs."""

from typing import Any

from django.db.models import QuerySet
from django.forms import model_to_dict
from rest_framework import serializers

from alignment._words import searchable
from alignment.segmenting import LANGUAGES
from annotations.api.fields import Choice, Input, integers, key, words
from annotations.api.lookups import versions_of
from annotations.api.routing import Call, PageQuery, Routes
from annotations.layers.overlay import shown_run
from annotations.layers.shown import layer_to_show
from annotations.models import Level, Pair, Project, Role, Version, Work
from annotations.studies.gold import is_gold_in_doubt
from annotations.texts.in_use import with_listed_parts
from annotations.works import storing
from annotations.works.arranging import arrange_work, arrangement_of
from annotations.works.finding import with_title
from annotations.works.pairs import compare_versions

route = Routes("Works")
_DESCRIPTION = ("siglum", "title", "date", "language", "source_note")


def language(**options: Any) -> Choice:
    return Choice(sorted({*LANGUAGES, "und"}), required=False, **options)


class VersionSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    work = serializers.IntegerField(source="work_id")
    siglum = serializers.CharField()
    title = serializers.CharField()
    date = serializers.CharField()
    language = serializers.CharField()
    source_note = serializers.CharField()
    archived = serializers.SerializerMethodField()

    def get_archived(self, version: Version) -> bool:
        return version.archived_at is not None


class VersionChangeSerializer(Input):
    siglum = serializers.CharField(max_length=30, required=False)
    title = words(300)
    date = words(60)
    language = language(help_text="Another one finds sentences and clauses anew. Links stay.")
    source_note = words()


class SideSerializer(serializers.Serializer):
    version = serializers.IntegerField(source="version_id")
    siglum = serializers.CharField(source="version.siglum")
    segments = serializers.IntegerField(source="count", help_text="How many. 0 until it is split.")
    frozen = serializers.BooleanField(help_text="Whether a study forbids changing the segments.")


class PairSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    work = serializers.IntegerField(source="work_id")
    level = Choice(Level.values)
    a = SideSerializer()
    b = SideSerializer()


class PairDetailSerializer(PairSerializer):
    shown_layer = serializers.IntegerField(
        allow_null=True, help_text="The layer behind your synopsis and exports."
    )
    shown_run = serializers.IntegerField(allow_null=True, help_text="The run under that layer.")
    gold_in_doubt = serializers.BooleanField(help_text="That layer is a gold, and not complete.")


class NewPairSerializer(Input):
    a = key(help_text="A version of the work.")
    b = key(help_text="Another one.")
    level = Choice(Level.values, default=Level.SENTENCE.value)


class WorkSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    project = serializers.IntegerField(source="project_id")
    title = serializers.CharField()
    archived = serializers.SerializerMethodField()
    tags = serializers.SerializerMethodField()
    versions = VersionSerializer(many=True, help_text="Without the archived ones.")
    pairs = PairSerializer(many=True)

    def get_archived(self, work: Work) -> bool:
        return work.archived_at is not None

    def get_tags(self, work: Work) -> list[str]:
        return sorted((tag.name for tag in work.tags.all()), key=searchable)


class WorkQuery(PageQuery):
    q = words(300, help_text="Part of the title.")
    archived = serializers.BooleanField(default=False)


class NewWorkSerializer(Input):
    title = serializers.CharField(max_length=300)


class WorkChangeSerializer(Input):
    title = serializers.CharField(max_length=300, required=False)
    archived = serializers.BooleanField(required=False, help_text="Archiving deletes nothing.")


class ArrangementSerializer(Input):
    order = integers(max_length=storing.MOST_VERSIONS, help_text="All versions that are in use.")
    base = key(
        allow_null=True,
        help_text="The version that all are compared with. Without one, each follows the last.",
    )
    level = Choice(Level.values)


def detailed_works() -> QuerySet[Work]:
    return with_listed_parts(Work.objects.prefetch_related("tags"))


@route("GET projects/{project}/works/", takes=WorkQuery, gives=[WorkSerializer])
def list_works(call: Call, project: Project) -> QuerySet[Work]:
    """A project's works with their versions and pairs. `GET works/` has more filters."""
    wanted = with_title(detailed_works().filter(project=project), call.given.get("q", ""))
    return wanted.filter(archived_at__isnull=not call.given["archived"]).order_by("pk")


@route(
    "POST projects/{project}/works/",
    Role.LEAD,
    takes=NewWorkSerializer,
    gives=WorkSerializer,
    status=201,
)
def create_work(call: Call, project: Project) -> Work:
    """Make a work, to which you then add versions."""
    return storing.create_work(project=project, actor=call.user, sources=[], **call.given)


@route("GET works/{work}/", gives=WorkSerializer)
def get_work(call: Call, work: Work) -> Work:
    """A work with its versions and pairs."""
    return detailed_works().get(pk=work.pk)


@route("PATCH works/{work}/", Role.LEAD, takes=WorkChangeSerializer, gives=WorkSerializer)
def change_work(call: Call, work: Work) -> Work:
    """Rename, archive or restore a work."""
    if "title" in call.given:
        storing.rename_work(work=work, actor=call.user, title=call.given["title"])
    if "archived" in call.given:
        storing.set_archived(work=work, actor=call.user, archived=call.given["archived"])
    return get_work(call, work)


@route("GET works/{work}/arrangement/", gives=ArrangementSerializer)
def get_arrangement(call: Call, work: Work) -> dict[str, Any]:
    """Which version the synopsis compares with which."""
    arrangement = arrangement_of(work)
    order = [version.pk for version in arrangement.versions()]
    return {"order": order, "base": arrangement.base_id, "level": arrangement.level}


@route(
    "PUT works/{work}/arrangement/", Role.LEAD, takes=ArrangementSerializer, gives=WorkSerializer
)
def arrange(call: Call, work: Work) -> Work:
    """Arrange a work's versions, and align the pairs that this lacks."""
    order, base = versions_of(work, call.given["order"]), call.given["base"]
    base = base and versions_of(work, [base])[0]
    arrange_work(work=work, actor=call.user, order=order, base=base, level=call.given["level"])
    return get_work(call, work)


@route("GET versions/{version}/", gives=VersionSerializer)
def get_version(call: Call, version: Version) -> Version:
    """What a version is called."""
    return version


@route(
    "PATCH versions/{version}/", Role.LEAD, takes=VersionChangeSerializer, gives=VersionSerializer
)
def describe_version(call: Call, version: Version) -> Version:
    """Change a version's description."""
    described = model_to_dict(version, _DESCRIPTION) | call.given
    storing.describe_version(version=version, actor=call.user, **described)
    return version


@route("GET projects/{project}/pairs/", gives=[PairSerializer])
def list_pairs(call: Call, project: Project) -> QuerySet[Pair]:
    """The pairs of all works and versions that are not archived."""
    return Pair.objects.with_versions().in_use().filter(work__project=project)


@route("POST works/{work}/pairs/", Role.LEAD, takes=NewPairSerializer, gives=PairDetailSerializer)
def create_pair(call: Call, work: Work) -> dict[str, Any]:
    """Pair two versions, and align them.

    If they are paired at that level already, in either order, you get that pair.
    """
    a, b = versions_of(work, [call.given["a"], call.given["b"]])
    made = compare_versions(a=a, b=b, actor=call.user, level=call.given["level"])
    return get_pair(call, Pair.objects.with_versions().get(pk=made.pk))


@route("GET pairs/{pair}/", gives=PairDetailSerializer)
def get_pair(call: Call, pair: Pair) -> dict[str, Any]:
    """A pair, with the layer and the run that you see on it."""
    layer = layer_to_show(pair=pair, actor=call.user)
    run = shown_run(pair, layer)
    shown = {"shown_layer": layer and layer.pk, "shown_run": run and run.pk}
    shown["gold_in_doubt"] = is_gold_in_doubt(layer)
    return vars(pair) | {"a": pair.a, "b": pair.b} | shown
