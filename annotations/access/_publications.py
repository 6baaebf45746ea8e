"""Web editions. A snapshot shows what its maker saw, until a lead publishes it."""

from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from annotations.access._exports import may_fetch
from annotations.access._roles import require
from annotations.access._variants import blinding_layers
from annotations.models import Pair, Role, User, Work
from annotations.models.exports import Export
from annotations.models.jobs import JobQuerySet
from annotations.models.publications import Publication, Snapshot, SnapshotWork
from annotations.models.studies import Assignment


def publication_for(user: User, pk: int, least: Role = Role.READER) -> Publication:
    found = get_object_or_404(Publication.objects.select_related("project", "work"), pk=pk)
    require(user, found.project_id, least)
    return found


def visible_snapshots(user: User, project_id: int) -> JobQuerySet[Snapshot]:
    """Newest first: the user's own, and for a lead also those that are or were public."""
    seen = Q(actor=user)
    if require(user, project_id) == Role.LEAD:
        seen |= Q(published_at__isnull=False)
    return Snapshot.objects.filter(seen, publication__project=project_id).order_by("-pk")


def snapshot_for(user: User, pk: int, least: Role = Role.READER) -> Snapshot:
    found = get_object_or_404(Snapshot.objects.select_related("publication"), pk=pk)
    require(user, found.project_id, least)
    if not visible_snapshots(user, found.project_id).filter(pk=pk).exists():
        raise Http404
    return found


def may_read_snapshot(user: User, snapshot: Snapshot, file: str = "") -> bool:
    """Whether the user still sees all that it, or that file, holds. An assignment can end that."""
    works = snapshot.works_behind(file).select_related("work")
    if require(user, snapshot.project_id) == Role.LEAD:
        # A lead sees all where they are not blind.
        works = works.filter(work__in=blinding_layers(user).values("pair__work"))
    held = ("work", "layer_ids", "run_ids", "has_variant_decisions")
    return all(may_fetch(user, Export(**{f: getattr(one, f) for f in held})) for one in works)


def works_being_annotated(snapshot: Snapshot) -> QuerySet[Work]:
    """Those of its works on which somebody is blind, and would be so no more if it were public."""
    waiting = Assignment.objects.open().filter(pair__in=Pair.objects.listed())
    held = snapshot.works.filter(work__in=waiting.values("pair__work"), links__gt=0)
    return Work.objects.filter(pk__in=held.values("work")).order_by("pk")


def published_works(project_id: int) -> set[int]:
    """The works whose links an annotator could have looked up on the web."""
    held = SnapshotWork.objects.filter(work__project=project_id, links__gt=0)
    return set(held.exclude(snapshot__published_at=None).values_list("work", flat=True))
