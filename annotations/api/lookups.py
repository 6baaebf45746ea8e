"""From an id in a path to the thing itself, for a user who has at least a given role."""

from collections.abc import Callable, Iterable
from typing import Any

from django.utils.translation import gettext as _

from annotations import access
from annotations.models import Role, User, Version, Work
from annotations.refusals import Refused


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


LOOKUPS: dict[str, Callable[[User, int, Role], Any]] = {
    "project": access.project_for,
    "work": access.work_for,
    "version": access.version_for,
    "pair": access.pair_for,
    "layer": access.layer_for,
    "run": access.run_for,
    "member": access.membership_for,
    "invitation": access.invitation_for,
    "category": access.category_for,
    "bulk_import": access.bulk_import_for,
    "assignment": access.assignment_for,
    "withdrawal": access.withdrawal_for,
    "ruling": access.ruling_for,
    "report": access.report_for,
    "release": access.release_for,
    "export": access.export_for,
    "snapshot": access.snapshot_for,
    "search": access.search_for,
    "sample": access.sample_for,
    "thread": access.thread_for,
    "comment": access.comment_for,
}
