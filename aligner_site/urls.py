from django.http import HttpRequest, HttpResponse
from django.urls import include, path
from django.views import defaults

from annotations.admin import site
from annotations.api.errors import error, is_api

urlpatterns = [
    path("", include("annotations.urls")),
    path("api/", include("annotations.api.urls")),
    path("admin/", site.urls),
]


def handler400(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error(400) if is_api(request) else defaults.bad_request(request, exception)


def handler500(request: HttpRequest) -> HttpResponse:
    return error(500) if is_api(request) else defaults.server_error(request)
