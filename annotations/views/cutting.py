"""Cutting a work's overlong segments."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from annotations import access
from annotations.models import Role
from annotations.views.request import Request
from annotations.works.cutting import cut_overlong_segments


@require_POST
def cut_segments(request: Request, pk: int) -> HttpResponse:
    work = access.work_for(request.user, pk, Role.LEAD)
    if cut_overlong_segments(work=work, actor=request.user):
        messages.success(request, _("The long segments were cut, and are being aligned again."))
    return redirect(work)


urlpatterns = [path("works/<int:pk>/cut-segments/", cut_segments, name="cut-segments")]
