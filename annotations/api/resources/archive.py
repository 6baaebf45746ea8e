"""Archiving and restoring a version, and deleting an archived work for good."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework import serializers

from annotations.api.fields import Input, strings
from annotations.api.resources.works import PairSerializer, VersionSerializer
from annotations.api.routing import Call, Routes
from annotations.models import Role, Version, Work
from annotations.refusals import Refused
from annotations.works import archiving, deleting

route = Routes("Works")


class TouchedPairSerializer(serializers.Serializer):
    pair = PairSerializer()
    reviewers = strings(help_text="Who has decisions on it outside a study.")
    assigned = strings(help_text="Who has it in a study.")
    has_gold = serializers.BooleanField()


class ArchivingSerializer(serializers.Serializer):
    pairs = TouchedPairSerializer(many=True, help_text="Those that rest with the version.")
    is_base = serializers.BooleanField(help_text="If so, the others form a chain meanwhile.")
    has_variant_decisions = serializers.BooleanField(
        help_text="Those rest with it too, unless two of the other versions differ at their place."
    )
    bridges = serializers.SerializerMethodField(
        help_text="The ids of each two versions that get a pair, so that all still connect."
    )

    def get_bridges(self, consequences: archiving.Consequences) -> list[list[int]]:
        return [[a.pk, b.pk] for a, b in consequences.bridges]


class WorkLossSerializer(serializers.Serializer):
    versions = VersionSerializer(many=True)
    pairs = TouchedPairSerializer(many=True)
    decisions = serializers.IntegerField(
        help_text="Links, rejections and marks in all layers, and those on variants."
    )
    notes = serializers.IntegerField()
    comments = serializers.IntegerField()
    searches = serializers.SerializerMethodField(
        help_text="The ids of the searches for reuse that read this work. They go whole."
    )
    judgements = serializers.IntegerField(help_text="The judges' marks in those searches.")

    def get_searches(self, loss: deleting.Loss) -> list[int]:
        return [search.pk for search in loss.searches]


class DeletionSerializer(Input):
    title = serializers.CharField(help_text="The work's title, which guards against a wrong id.")


@route("GET works/{work}/archived-versions/", gives=[VersionSerializer])
def list_archived_versions(call: Call, work: Work) -> QuerySet[Version]:
    """A work's versions that are in the archive."""
    return work.versions.exclude(archived_at=None)


@route("GET versions/{version}/archive/", Role.LEAD, gives=ArchivingSerializer)
def preview_archiving(call: Call, version: Version) -> archiving.Consequences:
    """What archiving a version would touch."""
    return archiving.consequences_of_archiving(call.user, version)


@route("POST versions/{version}/archive/", Role.LEAD, gives=ArchivingSerializer)
def archive_version(call: Call, version: Version) -> archiving.Consequences:
    """Move a version to the archive, and learn what that touched.

    Its pairs can be read but not changed, and count nowhere, until it is restored.
    """
    return archiving.archive_version(version=version, actor=call.user)


@route("POST versions/{version}/restore/", Role.LEAD, gives=VersionSerializer)
def restore_version(call: Call, version: Version) -> Version:
    """Get a version back, with its pairs, links and notes.

    If another version has taken its siglum, it gets a numbered one.
    """
    archiving.restore_version(version=version, actor=call.user)
    return version


@route("GET works/{work}/archive/", Role.LEAD, gives=[TouchedPairSerializer])
def preview_work_archiving(call: Call, work: Work) -> list[archiving.Touched]:
    """The pairs that leave a study's queues, figures and releases while the work is archived."""
    return archiving.pairs_in_study(call.user, work)


@route("GET works/{work}/deletion/", Role.LEAD, gives=WorkLossSerializer)
def preview_deletion(call: Call, work: Work) -> deleting.Loss:
    """What deleting an archived work would take away."""
    return deleting.loss_on_deleting(call.user, work)


@route("POST works/{work}/deletion/", Role.LEAD, takes=DeletionSerializer, gives=WorkLossSerializer)
def delete_work(call: Call, work: Work) -> deleting.Loss:
    """Delete an archived work for good, and learn what went.

    This cannot be undone. Releases stay as they were made.
    """
    if call.given["title"] != work.title.strip():
        raise Refused(_("The work with this id is called “%(title)s”.") % {"title": work.title})
    return deleting.delete_work(work=work, actor=call.user)
