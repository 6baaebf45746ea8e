"""Only a token opens the API. A browser's session does not, so no other site can forge a call."""

from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication

from annotations.models import User
from annotations.people.tokens import use_token


def caller_of(request: HttpRequest) -> User | AnonymousUser:
    """Looked up once a request: the middleware asks first, to apply the caller's limits."""
    if "crossline.caller" not in request.META:
        scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
        is_token = scheme.lower() == "bearer" and token.isascii()
        user = use_token(token.strip()) if is_token else None
        request.META["crossline.caller"] = user or AnonymousUser()
    caller: User | AnonymousUser = request.META["crossline.caller"]
    return caller


class TokenAuthentication(BaseAuthentication):
    def authenticate(self, request: Any) -> tuple[User, None] | None:
        caller = caller_of(request)
        return (caller, None) if isinstance(caller, User) else None


class _TokenScheme(OpenApiAuthenticationExtension):
    target_class = TokenAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "From Account, API tokens."}
