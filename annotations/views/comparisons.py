"""From two files to a pair, and further versions of a work, with a preview of each."""

from collections.abc import Callable, Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path, re_path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from annotations import access
from annotations.forms.sources import SourceForm
from annotations.forms.versions import WorkForm
from annotations.imports import pending_uploads
from annotations.imports.repeated_texts import repetitions, work_like
from annotations.imports.uploads import title_from
from annotations.models import Pair, Role, Work
from annotations.people.accounts import home_project
from annotations.refusals import Refused
from annotations.texts.in_use import require_in_use
from annotations.views.previews import encoding_menu, format_menu, preview_of
from annotations.views.request import Request, go_to
from annotations.works.new_comparisons import compare_sources, extend_work
from annotations.works.storing import Source


def new_comparison(request: Request, project_id: int | None = None) -> HttpResponse:
    project = access.project_for(request.user, project_id, Role.LEAD) if project_id else None
    work_form = WorkForm(request.POST if request.method == "POST" else None)

    def store(sources: list[Source]) -> list[Pair]:
        if not work_form.is_valid():
            raise Refused(_("A work needs a title of up to 300 characters."))
        pairs = compare_sources(
            project=project or home_project(actor=request.user),
            actor=request.user,
            title=work_form.cleaned_data["title"] or title_from(sources),
            sources=sources,
        )
        if known := work_like(pairs[0].work):
            said = _("An earlier work has these texts too, with its own links: “%(title)s”.")
            messages.warning(request, said % {"title": known.title})
        return pairs

    return _take_in(request, ("a", "b"), store, {"work_form": work_form})


def new_version(request: Request, pk: int) -> HttpResponse:
    work = access.work_for(request.user, pk, Role.LEAD)
    require_in_use(work)

    def store(sources: list[Source]) -> list[Pair]:
        return extend_work(work=work, actor=request.user, sources=sources)

    return _take_in(request, ("a",), store, {"work": work})


@require_POST
def upload(request: Request, key: Any = None) -> HttpResponse:
    key = pending_uploads.keep_files(
        actor=request.user, received=request.FILES.getlist("file"), key=key
    )
    return JsonResponse({"key": key})


@require_POST
def preview(request: Request, prefix: str) -> HttpResponse:
    """After a choice that fails, the earlier preview stays, so that it can be taken back."""
    form = _source_form(request, prefix)
    if form.is_valid():
        return render(request, "works/_preview.html", preview_of(form) if form.reading else {})
    if form.needs_encoding or form.needs_format:
        menu = encoding_menu(form) if form.needs_encoding else format_menu(form)
        context = {"forms": [form], "menu": menu}
        return render(request, "works/_no_text.html", context)
    response = render(request, "works/_source_errors.html", {"forms": [form]})
    response["HX-Reswap"] = "none"
    return response


def _take_in(
    request: Request,
    prefixes: Sequence[str],
    store: Callable[[list[Source]], list[Pair]],
    context: dict[str, Any],
) -> HttpResponse:
    forms = [_source_form(request, prefix) for prefix in prefixes]
    if sources := _sources(forms, context.get("work")):
        try:
            pairs = store(sources)
        except Refused as refusal:
            [form for form in forms if form.reading][-1].refuse(refusal)
        else:
            keys = [key for form in forms if (key := form.cleaned_data["upload"])]
            pending_uploads.drop_uploads(actor=request.user, keys=keys)
            # The first version of a work that the API made has nothing to be paired with.
            work = pairs[0].work if pairs else context["work"]
            return go_to(request, (pairs[0] if len(pairs) == 1 else work).get_absolute_url())
    # A browser cannot be handed its chosen files back, so only the messages are replaced.
    template = "works/_source_errors.html" if request.htmx else "works/new.html"
    return render(request, template, context | {"forms": forms, "limits": pending_uploads.limits()})


def _sources(forms: Sequence[SourceForm], work: Work | None) -> list[Source]:
    """A version for each form, though one file may hold them all.

    None if a form has an error, or repeats a text and its user has not yet said that they mean it.
    """
    if [form for form in forms if not form.is_valid()]:
        return []
    empty = [form for form in forms if not form.reading]
    given: list[tuple[SourceForm, Source]] = []
    for form in forms:
        try:
            given += [(form, one) for one in form.sources(alone=bool(empty), apart=bool(work))]
        except Refused as refusal:
            form.refuse(refusal)
            return []
    sources = [source for _form, source in given]
    if len(sources) < len(forms):
        for form in empty:
            form.add_error(None, _("Choose a file, or paste a text."))
        return []
    for at, notice in repetitions(sources, work):
        form = given[at][0]
        form.repetitions = [*form.repetitions, notice.translated(_)]
    is_meant = all(form.cleaned_data["same"] for form in forms if form.repetitions)
    return sources if is_meant else []


def _source_form(request: Request, prefix: str) -> SourceForm:
    given = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    return SourceForm(*given, prefix=prefix, user=request.user)


urlpatterns = [
    path("new/", new_comparison, name="new-comparison"),
    path("projects/<int:project_id>/new/", new_comparison, name="new-comparison"),
    path("works/<int:pk>/versions/new/", new_version, name="new-version"),
    path("uploads/", upload, name="upload"),
    path("uploads/<uuid:key>/", upload, name="upload"),
    re_path(r"^previews/(?P<prefix>[ab])/$", preview, name="preview"),
]
