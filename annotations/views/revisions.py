"""A new file for a version, the markup of its stored one, and taking either back.

Each shows what it would do, and a POST to the same address does it.
"""

from collections.abc import Callable
from functools import wraps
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


def _confirmed_once(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """The view gets the version, and no confirmation of a page that is out of date."""

    @require_http_methods(["GET", "POST"])
    @wraps(view)
    def checked(request: Request, pk: int, **more: int) -> HttpResponse:
        version = access.version_for(request.user, pk, Role.LEAD)
        current = revising.text_to_revise(request.user, version).number
        try:
            if "revision" in request.POST and _seen(request) != current:
                raise Stale
            return view(request, version, **more)
        except Stale:
            return _out_of_date(request, version)

    return checked


@_confirmed_once
def new_revision(request: Request, version: Version) -> HttpResponse:
    """The file waits on the server, and the address holds the choices with which it is read."""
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
    if request.method == "POST":
        pending_uploads.drop_uploads(actor=request.user, keys=[form.cleaned_data["upload"]])
    return response


@_confirmed_once
def gain_markup(request: Request, version: Version) -> HttpResponse:
    return _confirm(request, revising.plan_markup(request.user, version), {})


@_confirmed_once
def take_back(request: Request, version: Version, number: int) -> HttpResponse:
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


def _seen(request: Request) -> int:
    """The revision that the confirmed page was made for."""
    seen = request.POST.get("revision", "")[:9]
    return int(seen) if seen.isdecimal() else 0


def _out_of_date(request: Request, version: Version) -> HttpResponse:
    """After a second click on the button, there is nothing left to look at again."""
    number = _seen(request) + 1
    own = request.user.changes.filter(action="correct-text", layer=None, details__has_key="cause")
    if own.filter(details__version=version.pk, details__number=number).exists():
        said = _("You have already saved revision %(number)d, and nothing more was changed.")
        messages.info(request, said % {"number": number})
        return redirect("revisions", version.pk)
    changed = _("Somebody changed this text a moment ago. Please look at this page again.")
    messages.warning(request, changed)
    return redirect(request.get_full_path())


def _confirm(request: Request, plan: revising.Plan, context: dict[str, Any]) -> HttpResponse:
    version = plan.step.version
    if request.method == "POST":
        text = revising.revise(plan=plan, actor=request.user, number=_seen(request))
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
