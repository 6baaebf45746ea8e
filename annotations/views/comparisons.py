"""From files to a pair, to single texts or to further versions of a work, with their previews."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path, re_path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from alignment.messages import Message
from annotations import access
from annotations.forms.sources import SourceForm, TextsForm
from annotations.forms.versions import ProjectChoice, WorkForm
from annotations.imports import pending_uploads
from annotations.imports.repeated_texts import known_texts, repetitions, work_like
from annotations.imports.single_texts import add_texts
from annotations.imports.uploads import title_from
from annotations.models import Pair, Project, Role, Work
from annotations.refusals import Refused
from annotations.texts.in_use import require_in_use
from annotations.views.previews import encoding_menu, format_menu, preview_of
from annotations.views.request import Request, go_to
from annotations.works.new_comparisons import compare_sources, extend_work
from annotations.works.storing import Source

_TEXTS = "t"
"""The prefix of the form in which each file becomes a work."""
_Repeats = Callable[[list[Source]], Iterable[tuple[int, Message]]]


class _NewWorks:
    """The title and the project that a form for new works was given."""

    def __init__(self, request: Request, project_id: int | None) -> None:
        self.request, user = request, request.user
        named = access.project_for(user, project_id, Role.LEAD) if project_id else None
        given = request.POST if request.method == "POST" else None
        self.form, self.choice = WorkForm(given), ProjectChoice(given, user=user, named=named)
        self.context = {"work_form": self.form, "project_choice": self.choice, "project": named}

    def title(self) -> str:
        if "title" in self.form.errors:
            raise Refused(_("A work needs a title of up to 300 characters."))
        return str(self.form.cleaned_data["title"])

    def compare(self, sources: list[Source]) -> str:
        if len(sources) == 1:
            return self.add_texts(sources)
        title, actor = self.title() or title_from(sources), self.request.user
        project = self.choice.chosen()
        pairs = compare_sources(project=project, actor=actor, title=title, sources=sources)
        if (known := work_like(work := pairs[0].work)) and known.pk < work.pk:
            said = _("An earlier work has these texts too, with its own links: “%(title)s”.")
            messages.warning(self.request, said % {"title": known.title})
        return _address_of(pairs, work)

    def add_texts(self, sources: list[Source]) -> str:
        request, title, project = self.request, self.title(), self.choice.chosen()
        works = add_texts(project=project, actor=request.user, sources=sources, title=title)
        messages.success(request, _("Works added: %(count)d.") % {"count": len(works)})
        if request.POST.get("then") == "reuse":
            return reverse("reuse-project", args=[project.pk])
        return reverse("home") if works[1:] else works[0].get_absolute_url()


def new_comparison(request: Request, project_id: int | None = None) -> HttpResponse:
    new = _NewWorks(request, project_id)
    forms = [_source_form(request, prefix) for prefix in ("a", "b")]
    if _wants_import(request) or any(form.errors and form.is_alignment for form in forms):
        return _to_import(request, forms, new.choice.chosen(), new.title())
    return _take_in(request, forms, new.compare, partial(repetitions, work=None), new.context)


def new_texts(request: Request, project_id: int | None = None) -> HttpResponse:
    new, forms = _NewWorks(request, project_id), [_source_form(request, _TEXTS)]
    if _wants_import(request):
        return _to_import(request, forms, new.choice.chosen(), new.title())

    def repeats(sources: list[Source]) -> Iterable[tuple[int, Message]]:
        return *repetitions(sources, None), *known_texts(sources, new.choice.chosen())

    then = request.POST.get("then") or request.GET.get("then")
    context = new.context | {"as_texts": True, "then": then}
    return _take_in(request, forms, new.add_texts, repeats, context)


def new_version(request: Request, pk: int) -> HttpResponse:
    work = access.work_for(request.user, pk, Role.LEAD)
    require_in_use(work)
    forms = [_source_form(request, "a")]
    if _wants_import(request):
        return _to_import(request, forms, work.project)

    def store(sources: list[Source]) -> str:
        return _address_of(extend_work(work=work, actor=request.user, sources=sources), work)

    return _take_in(request, forms, store, partial(repetitions, work=work), {"work": work})


def _address_of(pairs: Sequence[Pair], work: Work) -> str:
    return (pairs[0] if len(pairs) == 1 else work).get_absolute_url()


def _wants_import(request: Request) -> bool:
    return request.POST.get("as") == "alignment"


def _to_import(
    request: Request, forms: Sequence[SourceForm], project: Project, title: str = ""
) -> HttpResponse:
    """The files wait on the server, so that nobody chooses them again."""
    keys = []
    for form in forms:
        form.is_valid()
        if key := form.cleaned_data.get("upload"):
            keys.append(key)
        elif received := form.received():
            keys.append(pending_uploads.keep_files(actor=request.user, received=received))
    query = {"upload": keys, "title": [title] if title else []}
    return go_to(request, reverse("import-work", args=[project.pk], query=query))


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
        shown = preview_of(form) if form.reading else {}
        return render(request, "works/_preview.html", shown)
    if form.needs_encoding or form.needs_format:
        menu = encoding_menu(form) if form.needs_encoding else format_menu(form)
        context = {"forms": [form], "menu": menu}
        return render(request, "works/_no_text.html", context)
    response = render(request, "works/_source_errors.html", {"forms": [form]})
    response["HX-Reswap"] = "none"
    return response


def _take_in(
    request: Request,
    forms: Sequence[SourceForm],
    store: Callable[[list[Source]], str],
    repeats: _Repeats,
    context: dict[str, Any],
) -> HttpResponse:
    """`store` gives the address to go on to."""
    least = 1 if request.POST.get("as") == "text" else len(forms)
    try:
        if sources := _sources(forms, repeats, least):
            address = store(sources)
            keys = [key for form in forms if (key := form.cleaned_data["upload"])]
            pending_uploads.drop_uploads(actor=request.user, keys=keys)
            return go_to(request, address)
    except Refused as refusal:
        [form for form in forms if form.reading][-1].refuse(refusal)
    # A browser cannot be handed its chosen files back, so only the messages are replaced.
    template = "works/_source_errors.html" if request.htmx else "works/new.html"
    return render(request, template, context | {"forms": forms, "limits": pending_uploads.limits()})


def _sources(forms: Sequence[SourceForm], repeats: _Repeats, least: int) -> list[Source]:
    """At `least` so many versions, though one file may hold them all.

    None if a form has an error, or repeats a text and its user has not yet said that they mean it.
    """
    if [form for form in forms if not form.is_valid()]:
        return []
    empty = [form for form in forms if not form.reading]
    given: list[tuple[SourceForm, Source]] = []
    for form in forms:
        try:
            own = form.sources(alone=bool(empty), apart=len(forms) == 1)
        except Refused as refusal:
            form.refuse(refusal)
            return []
        given += [(form, one) for one in own]
    sources = [source for _form, source in given]
    if len(sources) < least:
        for form in empty:
            form.may_stay_empty = bool(sources)
            form.add_error(None, _("Choose a file, or paste a text."))
        return []
    for at, notice in repeats(sources):
        form = given[at][0]
        form.repetitions = [*form.repetitions, notice.translated(_)]
    is_meant = all(form.cleaned_data["same"] for form in forms if form.repetitions)
    return sources if is_meant else []


def _source_form(request: Request, prefix: str) -> SourceForm:
    given = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    form = TextsForm if prefix == _TEXTS else SourceForm
    return form(*given, prefix=prefix, user=request.user)


urlpatterns = [
    path("new/", new_comparison, name="new-comparison"),
    path("projects/<int:project_id>/new/", new_comparison, name="new-comparison"),
    path("texts/new/", new_texts, name="new-texts"),
    path("projects/<int:project_id>/texts/new/", new_texts, name="new-texts"),
    path("works/<int:pk>/versions/new/", new_version, name="new-version"),
    path("uploads/", upload, name="upload"),
    path("uploads/<uuid:key>/", upload, name="upload"),
    re_path(r"^previews/(?P<prefix>[ab])/$", preview, name="preview"),
    re_path(r"^previews/(?P<prefix>t)/$", preview, name="preview"),
]
