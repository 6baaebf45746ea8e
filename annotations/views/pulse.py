"""What an open page asks every few seconds, where there are colleagues."""

from django.http import HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.http import require_safe

from annotations import access
from annotations.news.pulse import pulse_of
from annotations.views.request import Request


@require_safe
def pulse(request: Request, pk: int) -> HttpResponse:
    return JsonResponse(pulse_of(request.user, access.work_for(request.user, pk)))


urlpatterns = [path("works/<int:pk>/pulse/", pulse, name="pulse")]
