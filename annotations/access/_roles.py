"""What a role allows in a project, and who may manage people."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.db.models.expressions import Combinable
from django.http import Http404
from django.shortcuts import get_object_or_404

from annotations.models import Membership, Project, Role, User
from annotations.models.people import Invitation
from annotations.models.variant_lists import Category

_RANK = {Role.READER: 0, Role.ANNOTATOR: 1, Role.LEAD: 2}


def require(user: User, project_id: int, least: Role = Role.READER) -> Role:
    """The user's role in the project, which must be `least` or more."""
    return require_role(role_query(user, project_id).first(), least)


def role_query(user: User | Combinable, project: int | Combinable) -> QuerySet[Membership, str]:
    return Membership.objects.filter(user=user, project=project).values_list("role", flat=True)


def require_role(found: str | None, least: Role = Role.READER) -> Role:
    """`found` is the answer to `role_query`."""
    if found is None:
        raise Http404
    if _RANK[Role(found)] < _RANK[least]:
        raise PermissionDenied
    return Role(found)


def is_lead(user: User, project_id: int) -> bool:
    return require(user, project_id) == Role.LEAD


def require_administrator(user: User) -> None:
    if not user.is_superuser:
        raise PermissionDenied


def may_choose_any_model(user: User) -> bool:
    """One that is not on the site's list has to be fetched and run by the server."""
    return user.is_superuser


def may_reset_password(actor: User, user: User) -> bool:
    """Whoever holds a password link can become that user, which must gain a lead no right."""
    if actor.is_superuser or not actor.is_active:
        return actor.is_active
    led = set(actor.memberships.filter(role=Role.LEAD).values_list("project", flat=True))
    joined = set(user.memberships.values_list("project", flat=True))
    return bool(joined) and joined <= led and not (user.is_superuser or user.is_staff)


def project_for(user: User, pk: int, least: Role = Role.READER) -> Project:
    require(user, pk, least)
    return Project.objects.get(pk=pk)


def membership_for(user: User, pk: int, least: Role = Role.LEAD) -> Membership:
    found = get_object_or_404(Membership.objects.select_related("project", "user"), pk=pk)
    require(user, found.project_id, least)
    return found


def category_for(user: User, pk: int, least: Role = Role.READER) -> Category:
    found = get_object_or_404(Category.objects.select_related("project"), pk=pk)
    require(user, found.project_id, least)
    return found


def invitation_for(user: User, pk: int, least: Role = Role.LEAD) -> Invitation:
    found = get_object_or_404(Invitation, pk=pk)
    require(user, found.project_id, least)
    return found
