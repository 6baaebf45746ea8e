"""The tokens with which scripts use the REST API."""

import secrets
from contextlib import suppress
from datetime import timedelta

from django.db import DatabaseError
from django.http import Http404
from django.utils import timezone

from annotations.models import User
from annotations.models.tokens import ApiToken
from annotations.people.accounts import digest_of

# It lets people and secret scanners tell what a token in a script is for.
_PREFIX = "crossline_"
# Noting every use would make each read wait for SQLite's write lock.
_NOTED_EVERY = timedelta(minutes=1)


def issue_token(*, actor: User, name: str) -> str:
    """The token itself, which cannot be shown again."""
    token = _PREFIX + secrets.token_urlsafe(32)
    actor.api_tokens.create(name=name, digest=digest_of(token))
    return token


def revoke_token(*, actor: User, pk: int) -> None:
    if not actor.api_tokens.filter(pk=pk).delete()[0]:
        raise Http404


def use_token(token: str) -> User | None:
    """Whom the token stands for, unless it was revoked or the account is closed."""
    valid = ApiToken.objects.filter(digest=digest_of(token), user__is_active=True)
    found, now = valid.select_related("user").first(), timezone.now()
    if found is None:
        return None
    if found.last_used_at is None or now - found.last_used_at > _NOTED_EVERY:
        with suppress(DatabaseError):  # Programs can still read when the disk is full.
            ApiToken.objects.filter(pk=found.pk).update(last_used_at=now)
    return found.user
