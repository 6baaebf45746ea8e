"""Setting a password, and a way back in after a lost one."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from annotations import access
from annotations.history import record
from annotations.models import User
from annotations.models.people import PasswordLink
from annotations.people.accounts import digest_of, use_up
from annotations.refusals import Refused

_LIFE = timedelta(days=2)


def set_own_password(*, actor: User, password: str) -> None:
    """This signs the account out everywhere, unless a session is renewed afterwards."""
    actor.set_password(password)
    actor.save(update_fields=["password"])


def issue_password_link(*, user: User, actor: User) -> str:
    """The token of a link with which the user sets a new password. It replaces earlier ones."""
    if not access.may_reset_password(actor, user):
        raise Refused(_whom_to_ask(user))
    token = secrets.token_urlsafe(24)
    with transaction.atomic():
        PasswordLink.objects.filter(user=user).delete()
        PasswordLink.objects.create(
            issuer=actor, user=user, digest=digest_of(token), expires_at=timezone.now() + _LIFE
        )
        _record(user, actor, "password-link")
    return token


def find_password_link(token: str) -> PasswordLink | None:
    """Either account's rights may have changed since the link was made, so they are checked."""
    links = PasswordLink.objects.filter(expires_at__gt=timezone.now(), user__is_active=True)
    link = links.filter(digest=digest_of(token)).first()
    return link if link and access.may_reset_password(link.issuer, link.user) else None


def reset_password(*, link: PasswordLink, password: str) -> None:
    """This also signs the account out everywhere."""
    link.user.set_password(password)
    with transaction.atomic():
        use_up(link)
        link.user.save(update_fields=["password"])
        _record(link.user, link.user, "reset-password")


def _whom_to_ask(user: User) -> str:
    reason = _(
        "%(name)s has works or rights outside your projects, so you cannot reset their password."
    ) % {"name": user.username}
    others = User.objects.filter(is_superuser=True, is_active=True).exclude(pk=user.pk)
    if names := ", ".join(others.order_by("pk").values_list("username", flat=True)):
        advice = _(
            "Ask an administrator of this Crossline (%(names)s), who can make the link under "
            "“Account”, “All accounts”."
        ) % {"names": names}
    else:
        advice = _("Whoever runs this Crossline can make a sign-in link with “crossline signin”.")
    return f"{reason} {advice}"


def _record(user: User, actor: User, action: str) -> None:
    for project_id in user.memberships.values_list("project", flat=True):
        record(project_id=project_id, actor=actor, action=action, user=user.pk)
