"""Who belongs to a project: invitations, roles, and a way back in after a lost password."""

import secrets
from datetime import timedelta
from typing import TypeVar

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from annotations import access
from annotations.models import Membership, Project, Role, User
from annotations.models.people import Invitation, PasswordLink
from annotations.models.studies import Assignment
from annotations.refusals import Refused
from annotations.services.accounts import digest_of
from annotations.services.history import record
from annotations.services.studies.assigning import withdraw_all

_INVITATION_LIFE = timedelta(days=14)
_PASSWORD_LINK_LIFE = timedelta(days=2)
_Link = TypeVar("_Link", Invitation, PasswordLink)


def invite(*, project: Project, actor: User, role: str, label: str = "") -> str:
    """The token of a link for one person. `label` reminds the lead whom it was for."""
    access.require(actor, project.pk, Role.LEAD)
    token = secrets.token_urlsafe(24)
    with transaction.atomic():
        Invitation.objects.create(
            project=project,
            issuer=actor,
            role=role,
            label=label,
            digest=digest_of(token),
            expires_at=timezone.now() + _INVITATION_LIFE,
        )
        record(project_id=project.pk, actor=actor, action="invite", role=role, label=label)
    return token


def open_invitations(project: Project) -> QuerySet[Invitation]:
    return _valid(Invitation).filter(project=project).order_by("pk")


def revoke_invitation(*, project: Project, actor: User, pk: int) -> None:
    access.require(actor, project.pk, Role.LEAD)
    Invitation.objects.filter(project=project, pk=pk).delete()


def find_invitation(token: str) -> Invitation | None:
    return _valid(Invitation).filter(digest=digest_of(token)).first()


def accept_invitation(*, invitation: Invitation, user: User) -> None:
    """`user` may be new and unsaved. A member keeps their role, and the link stays unused."""
    if user.pk and user.memberships.filter(project=invitation.project_id).exists():
        return
    with transaction.atomic():
        _use_up(invitation)
        if user.pk is None:
            user.save()
        Membership.objects.create(project=invitation.project, user=user, role=invitation.role)
        record(project_id=invitation.project_id, actor=user, action="join", role=invitation.role)


def set_role(*, membership: Membership, actor: User, role: str | None) -> None:
    """`None` removes the member. Their layers stay, and so does what they have submitted."""
    project_id, user = membership.project_id, membership.user
    access.require(actor, project_id, Role.LEAD)
    with transaction.atomic():
        leads = Membership.objects.filter(project=project_id, role=Role.LEAD).select_for_update()
        if role != Role.LEAD and list(leads.order_by("pk")) == [membership]:
            raise Refused(_("A project needs a lead. Make somebody else a lead first."))
        if role in (None, Role.READER):
            withdraw_all(Assignment.objects.open().of(user).filter(pair__work__project=project_id))
        if role is None:
            membership.delete()
        else:
            Membership.objects.filter(pk=membership.pk).update(role=role)
        record(project_id=project_id, actor=actor, action="set-role", user=user.pk, role=role)


def issue_password_link(*, membership: Membership, actor: User) -> str:
    access.require(actor, membership.project_id, Role.LEAD)
    user = membership.user
    if not _is_in_charge_of(actor, user):
        raise Refused(
            _(
                "This account has rights outside your projects, so you cannot reset its password. "
                "Whoever runs this Crossline can make a sign-in link with “crossline signin”."
            )
        )
    token = secrets.token_urlsafe(24)
    with transaction.atomic():
        PasswordLink.objects.filter(user=user).delete()
        PasswordLink.objects.create(
            project=membership.project,
            issuer=actor,
            user=user,
            digest=digest_of(token),
            expires_at=timezone.now() + _PASSWORD_LINK_LIFE,
        )
        record(project_id=membership.project_id, actor=actor, action="password-link", user=user.pk)
    return token


def find_password_link(token: str) -> PasswordLink | None:
    """The account may have gained rights since the link was made, so they are checked again."""
    links = _valid(PasswordLink).filter(user__memberships__project=F("project"))
    link = links.filter(digest=digest_of(token), user__is_active=True).first()
    return link if link and _is_in_charge_of(link.issuer, link.user) else None


def reset_password(*, link: PasswordLink, password: str) -> None:
    """This also signs the account out everywhere."""
    link.user.set_password(password)
    with transaction.atomic():
        _use_up(link)
        link.user.save(update_fields=["password"])
        record(project_id=link.project_id, actor=link.user, action="reset-password")


def _is_in_charge_of(lead: User, user: User) -> bool:
    """Whoever holds a password link can become that user, which must gain a lead no right."""
    led = lead.memberships.filter(role=Role.LEAD).values("project")
    elsewhere = user.memberships.exclude(project__in=led)
    return not (user.is_superuser or user.is_staff or elsewhere.exists())


def _valid(kind: type[_Link]) -> QuerySet[_Link]:
    return kind.objects.filter(
        expires_at__gt=timezone.now(),
        issuer__memberships__project=F("project"),
        issuer__memberships__role=Role.LEAD,
    )


def _use_up(link: Invitation | PasswordLink) -> None:
    # Of two requests with one token, only one deletes the row.
    if not type(link).objects.filter(pk=link.pk).delete()[0]:
        raise Refused(_("That link has been used already, or is too old."))
