"""What holds for every request: a log line, a strict content policy, and being signed in."""

import logging
import time
from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from aligner_site.limits import refusal
from annotations import disk
from annotations.api.authentication import caller_of
from annotations.api.errors import error, is_api
from annotations.refusals import Stale, reason_of

_View = Callable[[HttpRequest], HttpResponseBase]

_log = logging.getLogger("crossline.requests")
# PostgreSQL's codes for a deadlock, and for a row that somebody else has just made.
_LOST_A_RACE = ("40P01", "23505")

# plotly styles its figures inline, and turns them into PNG through a blob.
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def log_requests(get_response: _View) -> _View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        began = time.monotonic()
        response = get_response(request)
        is_poll = request.path.endswith("/pulse/") and response.status_code == 200
        if _log.isEnabledFor(logging.INFO) and request.path != "/health/" and not is_poll:
            # Asking `request.user` would query a database that may be the trouble.
            user = getattr(getattr(request, "_cached_user", None), "pk", None) or "-"
            took = 1000 * (time.monotonic() - began)
            what = request.method, _loggable_path(request), response.status_code
            _log.info("%s %s %d %.0f ms user=%s from=%s", *what, took, user, _sender(request))
        return response

    return middleware


def _sender(request: HttpRequest) -> str:
    return request.META.get("REMOTE_ADDR", "-")


def _loggable_path(request: HttpRequest) -> str:
    """Numbers only. Other parts may be sign-in tokens, and a query may quote a text."""
    match = request.resolver_match
    if match is None:
        return "(no route)"
    numbers = [f"{name}={value}" for name, value in match.kwargs.items() if isinstance(value, int)]
    return " ".join([f"/{match.route}", *numbers])


def content_security_policy(get_response: _View) -> _View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", _POLICY)
        # The back button must not bring back a workbench with yesterday's links.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware


class SignInRequired(LoginRequiredMiddleware):
    def process_view(
        self, request: HttpRequest, view_func: Any, view_args: Any, view_kwargs: Any
    ) -> Any:
        if is_api(request):
            # Its views refuse strangers themselves. The limits and the log need to know who asks.
            request.user = vars(request)["_cached_user"] = caller_of(request)
            return None
        # Django would look the session up first, in a database that /health/ may find down.
        if not getattr(view_func, "login_required", True):
            return None
        return super().process_view(request, view_func, view_args, view_kwargs)

    def handle_no_permission(self, request: HttpRequest, view_func: Any) -> Any:
        # A script would follow a redirect, and take the sign-in page for its answer.
        if "HX-Request" in request.headers:
            return HttpResponse(status=401)
        return super().handle_no_permission(request, view_func)


class DatabaseRefusals(MiddlewareMixin):
    """Where PostgreSQL undoes a request that SQLite would have put in line or let pass.

    And where a database or a file finds no room.
    """

    def process_exception(self, request: HttpRequest, raised: Exception) -> HttpResponse | None:
        if disk.is_cause_of(raised):
            _log.error("%s found the disk full.", _loggable_path(request))
            return refusal(request, _(disk.FULL), 507)
        if getattr(raised.__cause__, "sqlstate", None) in _LOST_A_RACE:
            _log.warning("%s lost a race: %r", _loggable_path(request), type(raised.__cause__))
            return error(409) if is_api(request) else refusal(request, reason_of(Stale()), 409)
        if isinstance(raised, DataError):
            _log.warning("%s was refused: %r", _loggable_path(request), type(raised.__cause__))
            return error(400) if is_api(request) else render(request, "400.html", status=400)
        return None
