"""A new file for a version, the markup of its stored one, and taking either back.

Each shows what it would do, and a POST to the same address does it.
"""

from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from alignment.messages import InputError
from annotations import access
from annotations.forms.sources import RevisionForm
from annotations.imports import pending_uploads
from annotations.imports.uploads import CHOICE_NAMES
from annotations.models import Role, Version
from annotations.refusals import Refused, Stale, reason_of
from annotations.views.previews import bound_menus, offer_menus
from annotations.views.request import Request
from annotations.works import revising
from annotations.works.revision_preview import preview_of
from annotations.works.stored_files import choices_for

_MOST_SHOWN = 200


@require_http_methods(["GET", "POST"])
def new_revision(request: Request, pk: int) -> HttpResponse:
    """The file waits on the server, and the address holds the choices with which it is read."""
    version = access.version_for(request.user, pk, Role.LEAD)
    revising.text_to_revise(request.user, version)
    if request.FILES or "upload" not in request.GET:
        return _take_file(request, version)
    given = {name: request.GET.get(name, "") for name in ("upload", *CHOICE_NAMES)}
    form = RevisionForm(given, user=request.user)
    if not (form.is_valid() and form.reading):
        errors = [error for listed in form.errors.values() for error in listed]
        has_choices = any(given[name] for name in CHOICE_NAMES)
        return _ask_for_file(request, version, errors, given["upload"] if has_choices else "")
    source = form.reading.shown
    context = {
        "form": form,
        "source": source,
        "menus": [*offer_menus(form), *bound_menus(form, form.reading.whole)],
        "is_part": len(source.running_text) < len(form.reading.whole.text),
    }
    try:
        plan = revising.plan_upload(request.user, version, source)
    except Refused as refusal:
        context |= {"version": version, "refusal": refusal}
        return render(request, "texts/revise.html", context)
    response = _confirm(request, plan, context)
    if response.status_code == 302:
        pending_uploads.drop_uploads(actor=request.user, keys=[form.cleaned_data["upload"]])
    return response


@require_http_methods(["GET", "POST"])
def gain_markup(request: Request, pk: int) -> HttpResponse:
    version = access.version_for(request.user, pk, Role.LEAD)
    return _confirm(request, revising.plan_markup(request.user, version), {})


@require_http_methods(["GET", "POST"])
def take_back(request: Request, pk: int, number: int) -> HttpResponse:
    version = access.version_for(request.user, pk, Role.LEAD)
    plan = revising.plan_return(request.user, version, number)
    return _confirm(request, plan, {"number": number, "restored": number - 1})


def _take_file(request: Request, version: Version) -> HttpResponse:
    if request.method != "POST":
        return _ask_for_file(request, version, [])
    try:
        key = pending_uploads.keep_files(actor=request.user, received=request.FILES.getlist("file"))
    except (InputError, Refused) as error:
        return _ask_for_file(request, version, [reason_of(error)])
    choices = choices_for(version, pending_uploads.waiting_files(request.user, key))
    return redirect(f"{request.path}?{urlencode({'upload': key} | choices)}")


def _ask_for_file(
    request: Request, version: Version, errors: list[Any], upload: str = ""
) -> HttpResponse:
    """With the key of an `upload`, it offers to read that without any choices."""
    context = {"version": version, "errors": errors, "upload": upload}
    return render(request, "texts/new_revision.html", context)


def _confirm(request: Request, plan: revising.Plan, context: dict[str, Any]) -> HttpResponse:
    version, seen = plan.step.version, request.POST.get("revision", "")[:9]
    if request.method == "POST":
        try:
            number = int(seen) if seen.isdecimal() else 0
            text = revising.revise(plan=plan, actor=request.user, number=number)
        except Stale:
            changed = _("Somebody changed this text a moment ago. Please look at this page again.")
            messages.warning(request, changed)
        else:
            messages.success(request, _("Revision %(number)d is saved.") % {"number": text.number})
            return redirect("revisions", version.pk)
    preview = preview_of(request.user, plan)
    passages = preview.differences.passages
    context |= {"version": version, "preview": preview, "cause": plan.cause}
    context |= {"passages": passages[:_MOST_SHOWN], "more": max(len(passages) - _MOST_SHOWN, 0)}
    return render(request, "texts/revise.html", context)


urlpatterns = [
    path("versions/<int:pk>/revisions/new/", new_revision, name="new-revision"),
    path("versions/<int:pk>/revisions/markup/", gain_markup, name="gain-markup"),
    path(
        "versions/<int:pk>/revisions/<int:number>/take-back/", take_back, name="take-back-revision"
    ),
]
