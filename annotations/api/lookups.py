"""From an id in a path to the thing itself, for a user who has at least a given role."""

from collections.abc import Callable, Iterable
from typing import Any

from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from annotations import access
from annotations.models import Layer, Membership, Pair, Role, Run, User, Version, Work
from annotations.models.gold import Ruling
from annotations.models.people import Invitation
from annotations.models.reuse import ReuseSample, ReuseSearch
from annotations.models.studies import Assignment, BoundaryReport, BulkImport, Release, Withdrawal
from annotations.refusals import Refused
from annotations.reuse import searching
from annotations.studies.releasing import require_sight

_Lookup = Callable[[User, int, Role], Any]


def sees_all(user: User, pair: Pair) -> bool:
    is_lead = access.require(user, pair.work.project_id) == Role.LEAD
    return is_lead and not access.is_blind(user, pair)


def visible_runs(user: User, pair: Pair) -> QuerySet[Run]:
    """Newest first. A lead also has those that the gold hides, or that are only to be scored."""
    if sees_all(user, pair):
        return pair.runs.filter(Q(guided_by=None) | Q(guided_by__annotator=user)).order_by("-pk")
    return Run.objects.seen_from(pair, access.shown_layer(user, pair))


def members_named(project_id: int, names: Iterable[str]) -> list[User]:
    """Only within the project, so that nobody can ask which accounts exist."""
    members = {user.username: user for user in User.objects.filter(memberships__project=project_id)}
    try:
        return [members[name] for name in names]
    except KeyError as unknown:
        cause = _("The project has no member “%(name)s”.")
        raise Refused(cause % {"name": unknown.args[0]}) from None


def versions_among(versions: Iterable[Version], ids: Iterable[int]) -> list[Version]:
    known = {version.pk: version for version in versions}
    try:
        return [known[pk] for pk in ids]
    except KeyError as unknown:
        cause = _("The version %(id)d cannot be chosen here. These can: %(ids)s.")
        ids_known = ", ".join(map(str, list(known)[:20])) or "–"
        raise Refused(cause % {"id": unknown.args[0], "ids": ids_known}) from None


def versions_of(work: Work, ids: Iterable[int]) -> list[Version]:
    return versions_among(work.versions.all(), ids)


def _layer(user: User, pk: int, least: Role) -> Layer:
    layer = access.layer_for(user, pk)
    access.require(user, layer.pair.work.project_id, least)
    return layer


def _of_project(rows: QuerySet[Any]) -> _Lookup:
    def lookup(user: User, pk: int, least: Role) -> Any:
        row = get_object_or_404(rows, pk=pk)
        access.require(user, row.project_id, least)
        return row

    return lookup


def _of_pair(rows: QuerySet[Any]) -> _Lookup:
    def lookup(user: User, pk: int, least: Role) -> Any:
        row = get_object_or_404(rows, pk=pk)
        row.pair = access.pair_for(user, row.pair_id, least)
        return row

    return lookup


def _run(user: User, pk: int, least: Role) -> Run:
    run: Run = _of_pair(Run.objects.all())(user, pk, least)
    if not visible_runs(user, run.pair).filter(pk=pk).exists():
        raise Http404
    return run


def _of_layer(rows: QuerySet[Any], field: str) -> _Lookup:
    def lookup(user: User, pk: int, least: Role) -> Any:
        row = get_object_or_404(rows.select_related(field), pk=pk)
        layer = getattr(row, field)
        layer.pair = access.pair_for(user, layer.pair_id, least)
        return row

    return lookup


def _release(user: User, pk: int, least: Role) -> Release:
    release = get_object_or_404(Release.objects.defer("content"), pk=pk)
    require_sight(user, release.project, least)
    return release


def _search(user: User, pk: int, least: Role) -> ReuseSearch:
    search = get_object_or_404(ReuseSearch, pk=pk)
    searching.require(user, search, least)
    return search


def _sample(user: User, pk: int, least: Role) -> ReuseSample:
    sample = get_object_or_404(ReuseSample.objects.select_related("search"), pk=pk)
    searching.require(user, sample.search, least)
    return sample


LOOKUPS: dict[str, _Lookup] = {
    "project": access.project_for,
    "work": access.work_for,
    "version": access.version_for,
    "pair": access.pair_for,
    "layer": _layer,
    "run": _run,
    "member": _of_project(Membership.objects.select_related("user")),
    "invitation": _of_project(Invitation.objects.all()),
    "bulk_import": _of_project(BulkImport.objects.all()),
    "assignment": _of_pair(Assignment.objects.select_related("layer__annotator")),
    "withdrawal": _of_layer(Withdrawal.objects.all(), "layer"),
    "ruling": _of_layer(Ruling.objects.all(), "gold"),
    "report": _of_pair(BoundaryReport.objects.all()),
    "release": _release,
    "search": _search,
    "sample": _sample,
}
