"""Who belongs to a project: invitations and roles."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from annotations import access
from annotations.history import record
from annotations.models import Membership, Project, Role, User
from annotations.models.people import Invitation
from annotations.models.studies import Assignment
from annotations.people.accounts import digest_of, use_up
from annotations.refusals import Refused
from annotations.studies.assigning import withdraw_all
from annotations.studies.succession import Handover, hand_over

_INVITATION_LIFE = timedelta(days=14)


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
    return _valid_invitations().filter(project=project).order_by("pk")


def revoke_invitation(*, project: Project, actor: User, pk: int) -> None:
    access.require(actor, project.pk, Role.LEAD)
    Invitation.objects.filter(project=project, pk=pk).delete()


def find_invitation(token: str) -> Invitation | None:
    return _valid_invitations().filter(digest=digest_of(token)).first()


def accept_invitation(*, invitation: Invitation, user: User) -> None:
    """`user` may be new and unsaved. A member keeps their role, and the link stays unused."""
    if user.pk and user.memberships.filter(project=invitation.project_id).exists():
        return
    with transaction.atomic():
        use_up(invitation)
        if user.pk is None:
            user.save()
        Membership.objects.create(project=invitation.project, user=user, role=invitation.role)
        record(project_id=invitation.project_id, actor=user, action="join", role=invitation.role)


def set_role(
    *, membership: Membership, actor: User, role: str | None, successor: User | None = None
) -> None:
    """`None` removes the member. Their layers stay, and so does what they have submitted.

    Whoever can no longer annotate loses their open pairs, to a `successor` if one is named.
    """
    project_id, user = membership.project_id, membership.user
    access.require(actor, project_id, Role.LEAD)
    with transaction.atomic():
        leads = Membership.objects.filter(project=project_id, role=Role.LEAD).select_for_update()
        if role != Role.LEAD and list(leads.order_by("pk")) == [membership]:
            raise Refused(_("A project needs a lead. Make somebody else a lead first."))
        if role in (None, Role.READER):
            waiting = Assignment.objects.open().of(user).filter(pair__work__project=project_id)
            if successor:
                pairs = set(waiting.values_list("pair", flat=True))
                handover = Handover(
                    project=membership.project, person=user, successor=successor, pairs=pairs
                )
                hand_over(handover=handover, actor=actor)
            withdraw_all(waiting, actor)
        if role is None:
            membership.delete()
        else:
            Membership.objects.filter(pk=membership.pk).update(role=role)
        record(project_id=project_id, actor=actor, action="set-role", user=user.pk, role=role)


def _valid_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(
        expires_at__gt=timezone.now(),
        issuer__memberships__project=F("project"),
        issuer__memberships__role=Role.LEAD,
    )
