"""Asking for a search for reuse, and who may see one."""

from collections.abc import Sequence

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from alignment.paraphrases import THRESHOLD
from annotations import access, jobs
from annotations.history import record
from annotations.models import Layer, Pair, Project, Role, User, Version
from annotations.models.reuse import ReuseSearch
from annotations.models.studies import Assignment
from annotations.refusals import Refused

MIN_WORDS = 6


def blind_works(user: User) -> set[int]:
    """The works in which this user annotates without proposals.

    Reuse would show them what the machine links, if only by way of a third text, so they get none
    that touches such a work. As in `access.hides_proposals`, a study also hides the pairs that an
    annotator has not been given, and a lead is blind only until submitting.
    """
    as_annotator = user.memberships.filter(role=Role.ANNOTATOR)
    pairs = Pair.objects.listed()
    unaided = Layer.objects.filter(annotator=user, shows_proposals=False, pair__in=pairs).filter(
        Q(pair__work__project__in=as_annotator.values("project"))
        | Q(assignment__in=Assignment.objects.open())
    )
    in_study = as_annotator.filter(project__study__is_running=True).values("project")
    unassigned = pairs.filter(work__project__in=in_study).exclude(layers__annotator=user)
    return {
        *unaided.values_list("pair__work", flat=True),
        *unassigned.values_list("work", flat=True),
    }


def searchable_versions(user: User, project: Project) -> QuerySet[Version]:
    versions = Version.objects.in_use().filter(work__project=project)
    return versions.exclude(work__in=blind_works(user)).select_related("work")


def visible_searches(user: User, project: Project) -> QuerySet[ReuseSearch]:
    return project.reuse_searches.exclude(versions__work__in=blind_works(user))


def is_closed_to(user: User, search: ReuseSearch) -> bool:
    return search.versions.filter(work__in=blind_works(user)).exists()


def require(user: User, search: ReuseSearch, least: Role = Role.READER) -> Role:
    role = access.require(user, search.project_id, least)
    if is_closed_to(user, search):
        raise PermissionDenied
    return role


def search_for(user: User, pk: int, *, done: bool = False) -> ReuseSearch:
    search = get_object_or_404(ReuseSearch, pk=pk)
    require(user, search)
    if done and search.state != ReuseSearch.State.DONE:
        raise Http404
    return search


def start_search(
    *,
    project: Project,
    actor: User,
    versions: Sequence[Version] | None = None,
    between: str = ReuseSearch.Between.WORKS,
    min_words: int = MIN_WORDS,
    threshold: float = THRESHOLD,
    copies: bool = True,
) -> ReuseSearch:
    """Without `versions`, over all of the project that the actor may search."""
    access.require(actor, project.pk, Role.ANNOTATOR)
    allowed = set(searchable_versions(actor, project))
    chosen = allowed if versions is None else set(versions)
    if not chosen <= allowed:
        raise PermissionDenied
    _check_scope(chosen, between)
    with transaction.atomic():
        search = ReuseSearch.objects.create(
            project=project,
            started_by=actor,
            between=between,
            min_words=min_words,
            threshold=threshold,
            copies=copies,
        )
        search.versions.add(*chosen)
        record(project_id=project.pk, actor=actor, action="find-reuse", search=search.pk)
        jobs.enqueue(search)
    return search


def may_manage(user: User, search: ReuseSearch) -> bool:
    role = access.require(user, search.project_id)
    return role == Role.LEAD or (role == Role.ANNOTATOR and search.started_by_id == user.pk)


def cancel_search(*, search: ReuseSearch, actor: User) -> None:
    if not may_manage(actor, search):
        raise PermissionDenied
    jobs.cancel(ReuseSearch.objects.filter(pk=search.pk))


def set_archived(*, search: ReuseSearch, actor: User, archived: bool) -> None:
    """An archived search only leaves the list. Its findings and the judges' marks stay."""
    if not may_manage(actor, search):
        raise PermissionDenied
    search.archived_at = timezone.now() if archived else None
    search.save(update_fields=["archived_at"])


def _check_scope(versions: set[Version], between: str) -> None:
    if not versions:
        raise Refused(_("Choose at least one version."))
    if between == ReuseSearch.Between.WORKS and len({version.work_id for version in versions}) < 2:
        raise Refused(_("To search between works, choose versions of at least two works."))
    if between == ReuseSearch.Between.VERSIONS and len(versions) < 2:
        raise Refused(_("To search between versions, choose at least two."))
