"""A study's gold as a citable file."""

from django.db.models import QuerySet
from rest_framework import serializers

from annotations import access
from annotations.api.fields import Input, JobSerializer, words
from annotations.api.routing import FILE, Call, Routes
from annotations.exports.files import ExportedFile
from annotations.exports.studies import release_file
from annotations.models import Project, Role
from annotations.models.studies import Release
from annotations.studies import releasing

route = Routes("Releases")


class ReleaseSerializer(JobSerializer):
    project = serializers.IntegerField(source="project_id")
    name = serializers.CharField()
    licence = serializers.CharField()
    description = serializers.CharField()
    with_texts = serializers.BooleanField()
    checksum = serializers.CharField(help_text="The file's SHA-256.")
    pairs = serializers.IntegerField(source="pair_count")
    pairs_left_out = serializers.IntegerField(source="left_out")


class NewReleaseSerializer(Input):
    name = serializers.CharField(max_length=100, help_text="As it should be cited.")
    licence = serializers.CharField(max_length=100_000)
    description = words(20_000, help_text="For the data card.")
    with_texts = serializers.BooleanField(default=True, help_text="Or else only their offsets.")


@route("GET projects/{project}/releases/", gives=[ReleaseSerializer])
def list_releases(call: Call, project: Project) -> QuerySet[Release]:
    """A project's releases, the newest first.

    For leads and readers, since a release holds every annotator's work.
    """
    access.require_results(call.user, project, Role.READER)
    return Release.objects.filter(project=project).defer("content").order_by("-pk")


@route(
    "POST projects/{project}/releases/",
    Role.LEAD,
    takes=NewReleaseSerializer,
    gives=ReleaseSerializer,
    status=202,
)
def start_release(call: Call, project: Project) -> Release:
    """Release all pairs whose gold is complete."""
    return releasing.start_release(project=project, actor=call.user, **call.given)


@route("GET releases/{release}/", gives=ReleaseSerializer)
def get_release(call: Call, release: Release) -> Release:
    """A release and its progress."""
    return release


@route("GET releases/{release}/file/", gives=FILE)
def download_release(call: Call, release: Release) -> ExportedFile:
    """A finished release as a ZIP file, which never changes."""
    return release_file(call.user, release)
