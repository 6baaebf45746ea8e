"""Searches for reused sentences, and what they found."""

from collections.abc import Iterable
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers

from alignment.paraphrases import THRESHOLD
from annotations import access
from annotations.api.fields import Choice, Input, JobSerializer, figure, key, number
from annotations.api.lookups import versions_among
from annotations.api.resources.layers import place_in
from annotations.api.routing import FILE, Call, Listing, PageQuery, Routes
from annotations.exports.files import ExportedFile
from annotations.exports.findings import MEDIA_TYPES, findings_file
from annotations.models import Job, Layer, Project, Role
from annotations.models.reuse import Finding, Grouping, ReuseSearch
from annotations.refusals import Refused
from annotations.reuse import searching
from annotations.reuse.findings import FILTERS, findings_of
from annotations.reuse.similar import similar_passages

route = Routes("Reuse")


class ReuseSearchSerializer(JobSerializer):
    project = serializers.IntegerField(source="project_id")
    versions = serializers.SerializerMethodField()
    between = Choice(ReuseSearch.Between.values)
    min_words = serializers.IntegerField()
    threshold = serializers.FloatField()
    copies = serializers.BooleanField()
    archived = serializers.SerializerMethodField()
    sentences = serializers.IntegerField(help_text="How many it read.")
    counts = serializers.DictField(
        child=serializers.IntegerField(), help_text="Its findings by grouping."
    )

    def get_versions(self, search: ReuseSearch) -> list[int]:
        return [version.pk for version in search.versions.all()]

    def get_archived(self, search: ReuseSearch) -> bool:
        return search.archived_at is not None


class ReuseSearchQuery(PageQuery):
    archived = serializers.BooleanField(default=False)


class NewReuseSearchSerializer(Input):
    versions = serializers.ListField(
        child=key(), required=False, help_text="By default, all that you may search."
    )
    between = Choice(ReuseSearch.Between.values, default=ReuseSearch.Between.WORKS.value)
    min_words = number(most=1000, default=searching.MIN_WORDS)
    threshold = serializers.FloatField(
        min_value=0.01, max_value=1, default=THRESHOLD, help_text="The least Sumo score."
    )
    copies = serializers.BooleanField(default=True, help_text="Include word-for-word reuse.")


class ReuseSearchChangeSerializer(Input):
    archived = serializers.BooleanField()


@extend_schema_serializer(component_name="Passage")
class FoundSentenceSerializer(serializers.Serializer):
    work = serializers.IntegerField(source="work_id")
    version = serializers.IntegerField(source="version_id")
    sentence = serializers.IntegerField(help_text="Its number when it was found.")
    page = serializers.CharField()
    text = serializers.CharField(source="wording")


class FindingSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    rank = serializers.IntegerField()
    passages = FoundSentenceSerializer(many=True)
    sumo = figure(help_text="Null for a cluster, as are the next two.")
    overlap = figure()
    asymmetric = serializers.BooleanField(allow_null=True)


class _ChosenQuery(Input):
    grouping = Choice(Grouping.values, default=Grouping.PAIRS.value)
    only = Choice(FILTERS, required=False)

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        if "only" in given and given["grouping"] != Grouping.PAIRS:
            raise serializers.ValidationError({"only": [_("This applies only to pairs.")]})
        return given


class FindingQuery(_ChosenQuery, PageQuery):
    pass


class FindingExportQuery(_ChosenQuery):
    format = Choice(MEDIA_TYPES)


@extend_schema_serializer(component_name="SimilarPassage")
class SimilarSentenceSerializer(FoundSentenceSerializer):
    similarity = serializers.FloatField()


class SimilarSerializer(serializers.Serializer):
    other_works = SimilarSentenceSerializer(many=True)
    this_work = SimilarSentenceSerializer(many=True)
    is_partial = serializers.BooleanField(help_text="The project is too large to be read whole.")


def check_done(search: ReuseSearch) -> None:
    if search.state != Job.State.DONE:
        raise Refused(_("This search has not finished."))


def with_passages(search: ReuseSearch, findings: Iterable[Finding]) -> list[dict[str, Any]]:
    findings = list(findings)
    positions = {position for finding in findings for position in finding.members}
    passages = {
        one.position: vars(one) | {"work_id": one.version.work_id, "sentence": one.segment + 1}
        for one in search.passages.filter(position__in=positions).select_related("version")
    }
    unscored = dict.fromkeys(["sumo", "overlap", "asymmetric"])
    return [
        vars(finding)
        | {"passages": [passages[position] for position in finding.members]}
        | ({} if finding.grouping == Grouping.PAIRS else unscored)
        for finding in findings
    ]


@route(
    "GET projects/{project}/reuse-searches/", takes=ReuseSearchQuery, gives=[ReuseSearchSerializer]
)
def list_searches(call: Call, project: Project) -> QuerySet[ReuseSearch]:
    """A project's searches for reuse, the newest first."""
    visible = access.visible_searches(call.user, project).prefetch_related("versions")
    return visible.filter(archived_at__isnull=not call.given["archived"]).order_by("-pk")


@route(
    "POST projects/{project}/reuse-searches/",
    Role.ANNOTATOR,
    takes=NewReuseSearchSerializer,
    gives=ReuseSearchSerializer,
    status=202,
)
def start_search(call: Call, project: Project) -> ReuseSearch:
    """Search for sentences that are used more than once."""
    said = dict(call.given)
    if "versions" in said:
        allowed = access.searchable_versions(call.user, project)
        said["versions"] = versions_among(allowed, said["versions"])
    return searching.start_search(project=project, actor=call.user, **said)


@route("GET reuse-searches/{search}/", gives=ReuseSearchSerializer)
def get_search(call: Call, search: ReuseSearch) -> ReuseSearch:
    """A search and its progress."""
    return search


@route(
    "PATCH reuse-searches/{search}/",
    Role.ANNOTATOR,
    takes=ReuseSearchChangeSerializer,
    gives=ReuseSearchSerializer,
)
def change_search(call: Call, search: ReuseSearch) -> ReuseSearch:
    """Archive or restore a search: your own, or as a lead any."""
    searching.set_archived(search=search, actor=call.user, archived=call.given["archived"])
    return search


@route("POST reuse-searches/{search}/cancel/", Role.ANNOTATOR, gives=ReuseSearchSerializer)
def cancel_search(call: Call, search: ReuseSearch) -> ReuseSearch:
    """Stop a search: your own, or as a lead any."""
    searching.cancel_search(search=search, actor=call.user)
    return access.search_for(call.user, search.pk)


@route("GET reuse-searches/{search}/findings/", takes=FindingQuery, gives=[FindingSerializer])
def list_findings(call: Call, search: ReuseSearch) -> Listing:
    """The pairs or clusters that a search found."""
    check_done(search)
    found = findings_of(search, call.given["grouping"], call.given.get("only", ""))
    return Listing(found, lambda page: with_passages(search, page))


@route("GET reuse-searches/{search}/export/", takes=FindingExportQuery, gives=FILE)
def export_findings(call: Call, search: ReuseSearch) -> ExportedFile:
    """The findings as a file."""
    check_done(search)
    given = call.given
    return findings_file(search, given["grouping"], given.get("only", ""), given["format"])


@route("GET layers/{layer}/segments/{side}/{number}/similar/", gives=SimilarSerializer)
def get_similar(call: Call, layer: Layer, side: str, number: int) -> dict[str, Any]:
    """The project's sentences that are most like a segment, beside those it is linked to."""
    found = similar_passages(call.user, layer, place_in(layer.pair, side, number))
    if found is None:
        raise PermissionDenied
    return vars(found) | {
        name: [
            one.sentence._asdict() | {"sentence": one.number, "similarity": one.similarity}
            for one in getattr(found, name)
        ]
        for name in ("other_works", "this_work")
    }
