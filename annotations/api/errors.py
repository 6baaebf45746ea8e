"""Every error of the API has one form, whether a view or the middleware answers."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from rest_framework import exceptions, serializers

from alignment.messages import InputError
from annotations.refusals import Refused, Stale, reason_of

_CODES = {
    400: "invalid",
    401: "unauthenticated",
    403: "forbidden",
    404: "not-found",
    405: "method-not-allowed",
    409: "stale",
    413: "too-large",
    415: "unsupported-media-type",
    422: "refused",
    429: "too-many-requests",
    500: "server-error",
    507: "disk-full",
}


class ErrorSerializer(serializers.Serializer):
    code = serializers.ChoiceField(list(_CODES.values()))
    detail = serializers.CharField(help_text="The cause, in the language of `Accept-Language`.")
    invalid = serializers.DictField(
        child=serializers.ListField(child=serializers.CharField()),
        required=False,
        help_text="What is wrong with each field, by a path such as `links.0.a`.",
    )


def is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


def error(status: int, detail: str = "", **more: Any) -> JsonResponse:
    """In ASCII, since a detail may quote input that is no valid Unicode."""
    body = {"code": _CODES[status], "detail": detail or _usual_detail(status), **more}
    response = JsonResponse(body, status=status)
    if status == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response


def answer_to(raised: Exception, context: object = None) -> JsonResponse | None:
    """`None` for what is the server's own fault."""
    if isinstance(raised, exceptions.ValidationError):
        invalid = dict(_by_path(raised.detail))
        causes = (": ".join(filter(None, [path, found[0]])) for path, found in invalid.items())
        return error(400, " ".join(list(causes)[:5]), invalid=invalid)
    if isinstance(raised, exceptions.NotAuthenticated):
        return error(401)
    if isinstance(raised, exceptions.APIException):
        return error(raised.status_code, str(raised.detail))
    if isinstance(raised, (Refused, InputError)):
        return error(422, reason_of(raised))
    if isinstance(raised, Stale):
        return error(409, str(raised))
    statuses = {PermissionDenied: 403, Http404: 404}
    return next((error(n) for kind, n in statuses.items() if isinstance(raised, kind)), None)


def _usual_detail(status: int) -> str:
    return {
        400: _("What was sent is too large or incomplete. Nothing has changed."),
        401: _("Send a valid API token in the header “Authorization: Bearer …”."),
        403: _("Your role does not allow this, or a study keeps it closed to you for now."),
        404: _("This does not exist, or belongs to a project that you are not in."),
        409: _("This has changed since you read it. Nothing was saved. Read it again."),
        500: _("Your saved work is safe. The cause is in the window or log where Crossline runs."),
    }[status]


def _by_path(detail: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, list[str]]]:
    if isinstance(detail, list) and detail and isinstance(detail[0], str):
        yield ".".join(path), list(map(str, detail))
        return
    for name, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
        yield from _by_path(inner, path if name == "non_field_errors" else (*path, str(name)))
