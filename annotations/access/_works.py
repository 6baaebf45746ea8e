"""Works, their texts and their pairs, which every member of their project sees."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from annotations.access._roles import require
from annotations.models import Pair, Role, Segmentation, User, Version, Work
from annotations.models.imports import PendingUpload
from annotations.models.studies import BulkImport


def visible_works(user: User) -> QuerySet[Work]:
    return Work.objects.filter(project__memberships__user=user)


def work_for(user: User, pk: int, least: Role = Role.READER) -> Work:
    work = get_object_or_404(Work.objects.select_related("project"), pk=pk)
    require(user, work.project_id, least)
    return work


def version_for(user: User, pk: int, least: Role = Role.READER) -> Version:
    version = get_object_or_404(Version.objects.select_related("work__project"), pk=pk)
    require(user, version.work.project_id, least)
    return version


def pair_for(user: User, pk: int, least: Role = Role.READER) -> Pair:
    pair = get_object_or_404(Pair.objects.with_versions(), pk=pk)
    require(user, pair.work.project_id, least)
    return pair


def bulk_import_for(user: User, pk: int, least: Role = Role.LEAD) -> BulkImport:
    found = get_object_or_404(BulkImport, pk=pk)
    require(user, found.project_id, least)
    return found


def visible_uploads(user: User) -> QuerySet[PendingUpload]:
    """A file that is not yet part of a work is its sender's alone."""
    return PendingUpload.objects.filter(owner=user)


def may_correct(user: User, segmentation: Segmentation) -> bool:
    """Whether a page offers to correct the text beside these segments."""
    return may_correct_as(require(user, segmentation.version.work.project_id), segmentation)


def may_correct_as(role: Role, segmentation: Segmentation) -> bool:
    return role == Role.LEAD and segmentation.version.is_in_use and not segmentation.frozen
