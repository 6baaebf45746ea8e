"""How much may be sent, and how often. Signed-in people's edits and page views are not counted."""

import time
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from annotations.api.errors import error, is_api

_MINUTE = 60
_AS_GOOD_AS_A_FILE = 2**20


class UploadLimit(MiddlewareMixin):
    """Stands before the CSRF check, which would read the whole body."""

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        if _length(request) <= settings.UPLOAD_LIMIT:
            return None
        reason = _("Up to %(most)d MB can be sent at once. Send fewer or smaller files.")
        return refusal(request, reason % {"most": settings.UPLOAD_LIMIT // 2**20}, 413)


class RateLimit(MiddlewareMixin):
    """Counts uploads by user, and by address what strangers ask of pages that are open to them."""

    def process_view(self, request: HttpRequest, view: Any, *given: Any) -> HttpResponse | None:
        if getattr(view, "is_unlimited", False):
            return None
        if request.user.is_authenticated:
            is_upload = _length(request) > _AS_GOOD_AS_A_FILE or request.FILES
            if not is_upload or _add(f"uploads:{request.user.pk}") <= settings.UPLOADS_A_MINUTE:
                return None
        elif cache.get(_key(_address(request)), 0) < settings.STRANGERS_REQUESTS_A_MINUTE:
            request.META["crossline.counted"] = True
            return None
        response = refusal(request, _("That was too much at once. Try again in a minute."), 429)
        response["Retry-After"] = _MINUTE
        return response

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # Only now, so that a request with which somebody signs in is not counted.
        if request.META.get("crossline.counted") and not request.user.is_authenticated:
            _add(_address(request))
        return response


def refusal(request: HttpRequest, reason: str, status: int) -> HttpResponse:
    if is_api(request):
        return error(status, reason)
    if "HX-Request" in request.headers:
        # The pages' scripts show the text of these three, and a general apology for any other.
        shown = status if status in (409, 507) else 422
        return HttpResponse(reason, "text/plain; charset=utf-8", shown)
    return render(request, "refused.html", {"reason": reason}, status=status)


def _length(request: HttpRequest) -> int:
    given = str(request.META.get("CONTENT_LENGTH", ""))
    return int(given) if given.isdecimal() else 0


def _address(request: HttpRequest) -> str:
    return f"strangers:{request.META.get('REMOTE_ADDR')}"


def _key(name: str) -> str:
    return f"{name}:{int(time.time()) // _MINUTE}"


def _add(name: str) -> int:
    key = _key(name)
    cache.add(key, 0, 2 * _MINUTE)
    return cache.incr(key)
