"""A refusal as a page, wherever a view has no better place to show it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from alignment.messages import InputError
from annotations.refusals import Refused, Stale, reason_of


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, (Refused, Stale, InputError)):
            return None
        status = 409 if isinstance(error, Stale) else 422
        if "HX-Request" in request.headers:
            return HttpResponse(reason_of(error), "text/plain; charset=utf-8", status=status)
        return render(request, "refused.html", {"reason": reason_of(error)}, status=status)
