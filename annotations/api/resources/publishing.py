"""Web editions: their imprint, their snapshots, and what is public."""

from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from rest_framework import serializers

from annotations import access
from annotations.api.fields import (
    MOST_ITEMS,
    Choice,
    Input,
    JobSerializer,
    integers,
    key,
    number,
    strings,
    words,
)
from annotations.api.routing import FILE, Call, Routes
from annotations.exports.files import ExportedFile
from annotations.exports.imprints import publication_of
from annotations.models import Project, Role, Work
from annotations.models.publications import Publication, Snapshot
from annotations.publishing import describing, public, snapshots

route = Routes("Web editions")


class WorkImprintSerializer(Input):
    title = words(300, help_text="If empty, that of the work or project.")
    editors = words(500, help_text="As citations should name them.")
    publisher = words(300)
    licence = words(1000, help_text="A name such as `CC BY 4.0`, or whole sentences.")
    about = words(50_000)
    credits = words(20_000)
    elsewhere = words(300, help_text="The site's address, if you put it on another server.")
    language = Choice(
        dict(settings.LANGUAGES),
        allow_blank=True,
        required=False,
        help_text="If empty, that of the request that starts a snapshot.",
    )
    revision = number(0, required=False, help_text="If given, a later one answers 409.")


class ProjectImprintSerializer(WorkImprintSerializer):
    works = serializers.ListField(child=key(), required=False, max_length=MOST_ITEMS)


class WebEditionSerializer(WorkImprintSerializer):
    project = serializers.IntegerField(source="project_id")
    work = serializers.IntegerField(source="work_id", allow_null=True)
    works = integers(source="chosen", help_text="Those that the next snapshot will hold.")
    url = serializers.CharField(source="public_url", help_text="Empty unless it is public.")
    public_snapshot = serializers.IntegerField(source="public_id", allow_null=True)

    def to_representation(self, instance: Any) -> Any:
        instance.chosen = [work.pk for work in describing.works_in(instance)]
        return super().to_representation(instance)


class SnapshotWorkSerializer(serializers.Serializer):
    work = serializers.IntegerField(source="work_id")
    sigla = strings(help_text="Empty if it is left out, since nothing is aligned yet.")
    left_out = strings(help_text="Versions that are not aligned yet.")
    links = serializers.IntegerField()
    checked = serializers.IntegerField(help_text="How many of the links people checked.")
    lacks_word_links = serializers.BooleanField()


class SnapshotSerializer(JobSerializer):
    project = serializers.IntegerField(source="project_id")
    work = serializers.IntegerField(source="publication.work_id", allow_null=True)
    title = serializers.CharField(source="imprint.title")
    language = serializers.CharField()
    works = SnapshotWorkSerializer(many=True)
    published_at = serializers.DateTimeField(allow_null=True, help_text="When it last was.")


class PublishSerializer(Input):
    address = serializers.CharField(
        max_length=public.LONGEST_ADDRESS, help_text="It will be at `/editions/ADDRESS/`."
    )
    replacing = number(
        0, required=False, help_text="The public snapshot, or 0. If it is another, that is a 409."
    )


@route("GET works/{work}/web-edition/", gives=WebEditionSerializer)
def get_work_web_edition(call: Call, work: Work) -> Publication:
    """What the site of one work says about itself, and where it is public."""
    return publication_of(work)


@route("GET projects/{project}/web-edition/", gives=WebEditionSerializer)
def get_project_web_edition(call: Call, project: Project) -> Publication:
    """What the site of a whole project says about itself, and where it is public."""
    return publication_of(project)


@route(
    "PATCH works/{work}/web-edition/",
    Role.LEAD,
    takes=WorkImprintSerializer,
    gives=WebEditionSerializer,
)
def change_work_web_edition(call: Call, work: Work) -> Publication:
    """Change the imprint for later snapshots, and for exports in the format `site`."""
    return describing.describe(subject=work, actor=call.user, **call.given)


@route(
    "PATCH projects/{project}/web-edition/",
    Role.LEAD,
    takes=ProjectImprintSerializer,
    gives=WebEditionSerializer,
)
def change_project_web_edition(call: Call, project: Project) -> Publication:
    """Change the imprint and the works for later snapshots."""
    return describing.describe(subject=project, actor=call.user, **call.given)


@route("POST works/{work}/snapshots/", gives=SnapshotSerializer, status=202)
def start_work_snapshot(call: Call, work: Work) -> Snapshot:
    """Have the site written from what you see. It replaces your last unpublished snapshot."""
    return snapshots.start_snapshot(subject=work, actor=call.user)


@route("POST projects/{project}/snapshots/", gives=SnapshotSerializer, status=202)
def start_project_snapshot(call: Call, project: Project) -> Snapshot:
    """Have the site written from what you see. It replaces your last unpublished snapshot."""
    return snapshots.start_snapshot(subject=project, actor=call.user)


@route("GET projects/{project}/snapshots/", gives=[SnapshotSerializer])
def list_snapshots(call: Call, project: Project) -> QuerySet[Snapshot]:
    """Your own of the project and its works, and for a lead the published ones, newest first."""
    visible = access.visible_snapshots(call.user, project.pk)
    return visible.select_related("publication").prefetch_related("works")


@route("GET snapshots/{snapshot}/", gives=SnapshotSerializer)
def get_snapshot(call: Call, snapshot: Snapshot) -> Snapshot:
    """A snapshot and its progress. When it is done, `works` says what it holds."""
    return snapshot


@route("POST snapshots/{snapshot}/cancel/", gives=SnapshotSerializer)
def cancel_snapshot(call: Call, snapshot: Snapshot) -> Snapshot:
    """Stop a snapshot. One that has ended stays as it is."""
    return snapshots.cancel_snapshot(snapshot=snapshot, actor=call.user)


@route("GET snapshots/{snapshot}/file/", gives=FILE)
def download_snapshot(call: Call, snapshot: Snapshot) -> ExportedFile:
    """The site as a ZIP file. It is refused if you no longer see all that it holds."""
    return snapshots.snapshot_file(call.user, snapshot)


@route(
    "POST snapshots/{snapshot}/publish/",
    Role.LEAD,
    takes=PublishSerializer,
    gives=WebEditionSerializer,
)
def publish_snapshot(call: Call, snapshot: Snapshot) -> Publication:
    """Let anybody read it, in place of the edition's public snapshot. Only on a team's server."""
    return public.publish(snapshot=snapshot, actor=call.user, **call.given)


@route("POST works/{work}/web-edition/withdraw/", Role.LEAD, gives=WebEditionSerializer)
def withdraw_work_web_edition(call: Call, work: Work) -> Publication:
    """Take it off the web at once. Its snapshot can be published again."""
    return public.withdraw(publication=publication_of(work), actor=call.user)


@route("POST projects/{project}/web-edition/withdraw/", Role.LEAD, gives=WebEditionSerializer)
def withdraw_project_web_edition(call: Call, project: Project) -> Publication:
    """Take it off the web at once. Its snapshot can be published again."""
    return public.withdraw(publication=publication_of(project), actor=call.user)
