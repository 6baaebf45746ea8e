from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from annotations.models import User


class Request(HttpRequest):
    """A request that has passed the middleware, so somebody is signed in."""

    user: User
    htmx: HtmxDetails


def go_to(request: Request, url: str) -> HttpResponse:
    """A redirect of the whole page, also where htmx asked."""
    return HttpResponseClientRedirect(url) if request.htmx else redirect(url)
