"""Asking for a search for reuse, and stopping or archiving one."""

from collections.abc import Sequence

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from alignment.paraphrases import THRESHOLD
from annotations import access, jobs
from annotations.history import record
from annotations.models import Project, Role, User, Version
from annotations.models.reuse import ReuseSearch
from annotations.refusals import Refused

MIN_WORDS = 6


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
    allowed = set(access.searchable_versions(actor, project))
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


def cancel_search(*, search: ReuseSearch, actor: User) -> None:
    if not access.may_manage_search(actor, search):
        raise PermissionDenied
    jobs.cancel(ReuseSearch.objects.filter(pk=search.pk))


def set_archived(*, search: ReuseSearch, actor: User, archived: bool) -> None:
    """An archived search only leaves the list. Its findings and the judges' marks stay."""
    if not access.may_manage_search(actor, search):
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
