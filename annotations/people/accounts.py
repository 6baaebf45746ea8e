"""The first user of an installation, and ways in that need no password."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from annotations.models import Membership, Project, Role, SignInLink, User
from annotations.models.people import Invitation, PasswordLink
from annotations.refusals import Refused

_LINK_LIFE = timedelta(days=1)
_HOME = gettext_noop("My works")


def owner() -> User:
    """The installation's first administrator, who is made without a password if there is none."""
    with transaction.atomic():
        found = User.objects.filter(is_superuser=True, is_active=True).order_by("pk").first()
        return found or User.objects.create_superuser("editor")


def home_project(*, actor: User) -> Project:
    """Where a comparison goes if no project is named. A lone editor needs to know of no other."""
    with transaction.atomic():
        led = actor.memberships.filter(role=Role.LEAD).order_by("pk").first()
        return led.project if led else create_project(actor=actor, name=_(_HOME))


def translate_home_project(*, actor: User) -> None:
    """The first start names it before any browser has said which language its user reads."""
    led = Project.objects.filter(memberships__user=actor, memberships__role=Role.LEAD)
    led.filter(name=_HOME, works__is_sample=True).update(name=_(_HOME))


def create_project(*, actor: User, name: str) -> Project:
    with transaction.atomic():
        project = Project.objects.create(name=name)
        Membership.objects.create(project=project, user=actor, role=Role.LEAD)
    return project


def issue_sign_in_token(*, user: User, life: timedelta = _LINK_LIFE) -> str:
    token = secrets.token_urlsafe(24)
    SignInLink.objects.filter(expires_at__lt=timezone.now()).delete()
    SignInLink.objects.create(user=user, digest=digest_of(token), expires_at=timezone.now() + life)
    return token


def redeem_sign_in_token(*, token: str) -> User | None:
    valid = SignInLink.objects.filter(
        digest=digest_of(token), expires_at__gt=timezone.now(), user__is_active=True
    )
    link = valid.select_related("user").first()
    # Of two requests with one token, only one deletes the row.
    return link.user if link and valid.delete()[0] else None


def use_up(link: Invitation | PasswordLink) -> None:
    # Of two requests with one token, only one deletes the row.
    if not type(link).objects.filter(pk=link.pk).delete()[0]:
        raise Refused(_("That link has been used already, or is too old."))


def digest_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()
