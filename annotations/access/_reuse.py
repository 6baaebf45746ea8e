"""Who may search which texts for reuse, and see and judge what was found."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from annotations.access._blindness import unaided_works
from annotations.access._roles import require
from annotations.models import Project, Role, User, Version
from annotations.models.reuse import ReuseJudge, ReuseSample, ReuseSearch


def searchable_versions(user: User, project: Project) -> QuerySet[Version]:
    versions = Version.objects.in_use().filter(work__project=project)
    return versions.exclude(work__in=unaided_works(user)).select_related("work")


def visible_searches(user: User, project: Project) -> QuerySet[ReuseSearch]:
    return project.reuse_searches.exclude(versions__work__in=unaided_works(user))


def is_closed_to(user: User, search: ReuseSearch) -> bool:
    return search.versions.filter(work__in=unaided_works(user)).exists()


def require_search(user: User, search: ReuseSearch, least: Role = Role.READER) -> Role:
    role = require(user, search.project_id, least)
    if is_closed_to(user, search):
        raise PermissionDenied
    return role


def search_for(
    user: User, pk: int, least: Role = Role.READER, *, done: bool = False
) -> ReuseSearch:
    search = get_object_or_404(ReuseSearch, pk=pk)
    require_search(user, search, least)
    if done and search.state != ReuseSearch.State.DONE:
        raise Http404
    return search


def may_manage_search(user: User, search: ReuseSearch) -> bool:
    role = require(user, search.project_id)
    return role == Role.LEAD or (role == Role.ANNOTATOR and search.started_by_id == user.pk)


def sample_for(user: User, pk: int, least: Role = Role.READER) -> ReuseSample:
    sample = get_object_or_404(ReuseSample.objects.select_related("search"), pk=pk)
    require_search(user, sample.search, least)
    return sample


def judge_in(user: User, sample: ReuseSample) -> ReuseJudge:
    """The user's own part in a sample. Nobody sees another judge's."""
    return get_object_or_404(sample.judges, user=user)


def judges_in_result(user: User, sample: ReuseSample) -> list[ReuseJudge]:
    """On whose marks the user's result rests: their own alone, until all judges have handed in."""
    judges = [judge for judge in sample.judges.all() if not judge.replaced]
    is_final = all(judge.handed_in for judge in judges)
    return [judge for judge in judges if is_final or judge.user_id == user.pk]
