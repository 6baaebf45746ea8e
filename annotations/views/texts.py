"""Reading a version, fixing its typos, its revisions, and the file that it came from."""

from typing import Any

from django.core.paginator import Paginator
from django.db import DatabaseError
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from alignment.spans import Span, trimmed
from annotations import access, disk
from annotations.exports import texts as exported
from annotations.forms.corrections import PassageForm, WordsForm
from annotations.models import Change, Level, Role, Text, Version
from annotations.refusals import Refused, Stale
from annotations.texts.corrections import correct_passage
from annotations.texts.landmarks import LineLinks
from annotations.texts.places import carried_offsets, carry_since
from annotations.texts.reading_page import (
    Marking,
    paragraph_at,
    paragraphs_of,
    portion_at,
    portions_of,
)
from annotations.texts.segments import segments_of
from annotations.views.downloads import download
from annotations.views.request import Request

_REVISIONS_A_PAGE = 30


@require_safe
def read_version(request: Request, pk: int) -> HttpResponse:
    version, line = access.version_for(request.user, pk), request.GET.get("line", "").strip()[:40]
    at, to = (_offset_in(request, name) for name in ("at", "to"))
    context = _reading(request, version, at, line, to)
    return render(request, "texts/version.html", context)


@require_http_methods(["GET", "POST"])
def correct(request: Request, pk: int) -> HttpResponse:
    """The reading page with one passage in a form. Whatever goes wrong, what was typed stays."""
    version = access.version_for(request.user, pk, Role.LEAD)
    asked = PassageForm(request.GET)
    if not asked.is_valid():
        raise Http404
    given = asked.cleaned_data
    seen = get_object_or_404(Text, version=version, number=given["revision"])
    if not given["start"] <= given["end"] <= len(seen.content):
        raise Http404
    span = trimmed(seen.content, (given["start"], given["end"]))
    form = WordsForm(request.POST) if request.method == "POST" else WordsForm()
    if form.is_valid() and _corrected(request, version, seen.number, span, form):
        (start,) = carried_offsets(version.pk, [(seen.number, span[0])])
        return redirect(_way_back(version, given, start))
    text = version.current_text()
    start, end = carry_since(text, seen.number, span)
    context = _reading(request, version, start) | {
        "form": form,
        "words": request.POST.get("words", text.content[start:end]),
        "fixing": {"start": start, "end": end, "revision": text.number},
        "rows": min((end - start) // 70 + text.content.count("\n", start, end) + 2, 16),
        "way_back": _way_back(version, given, start),
    }
    return render(request, "texts/version.html", context)


@require_safe
def revisions(request: Request, pk: int) -> HttpResponse:
    version = access.version_for(request.user, pk)
    corrections = Change.objects.filter(
        project_id=version.work.project_id, layer=None, action="correct-text", details__version=pk
    )
    pages = Paginator(corrections.select_related("actor").order_by("-pk"), _REVISIONS_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    excerpts = [(c.details["number"], e) for c in page for e in c.details.get("excerpts", ())]
    offsets = carried_offsets(pk, [(number, excerpt["at"]) for number, excerpt in excerpts])
    for (_number, excerpt), offset in zip(excerpts, offsets, strict=True):
        excerpt["at"] = offset
    return render(request, "texts/revisions.html", _heading(request, version) | {"page": page})


@require_safe
def revision_file(request: Request, pk: int, number: int) -> HttpResponse:
    version = access.version_for(request.user, pk)
    text = get_object_or_404(Text, version=version, number=number)
    return download(exported.revision_file(version, text))


@require_safe
def uploaded_file(request: Request, pk: int) -> HttpResponse:
    return download(exported.uploaded_file(access.version_for(request.user, pk)))


def _heading(request: Request, version: Version) -> dict[str, Any]:
    is_lead = access.is_lead(request.user, version.work.project_id)
    count = version.uploads.count()
    return {"work": version.work, "version": version, "file_count": count, "is_lead": is_lead}


def _offset_in(request: Request, name: str) -> int | None:
    given = request.GET.get(name, "")[:9]
    return int(given) if given.isdecimal() else None


def _reading(
    request: Request, version: Version, at: int | None, line: str = "", to: int | None = None
) -> dict[str, Any]:
    """The portion that holds the line or the offset, or else the one that the query names.

    Of several lines with that number, the offset chooses one. The words from there `to` a later
    offset are marked, and without one the whole paragraph is.
    """
    segmentation = version.segmentations.defer("starts", "automatic").get(level=Level.SENTENCE)
    sentences = segments_of(segmentation)
    landmarks = sentences.landmarks
    found = landmarks.lines.find(line, at or 0)[:1] if line else []
    at = found[0].start if found else at
    number = request.GET.get("page") if at is None else portion_at(sentences, at)
    page = Paginator(portions_of(sentences), 1).get_page(number)
    links = LineLinks(version.get_absolute_url(), found[0] if found else None)
    marking = Marking(sentences.runs, (at, to)) if to and at is not None and not line else None
    passages = paragraphs_of(page[0], marking or landmarks, sentences.starts, links)
    is_marked = line or (marking and marking.has_marked)
    return _heading(request, version) | {
        "page": page,
        "passages": passages,
        "here": None if at is None or is_marked else paragraph_at(passages, at),
        "near": passages[0].start if at is None else at,
        "has_lines": bool(sentences.runs.lines),
        "line": line,
        "lacks_line": bool(line and not found),
        "has_struck_words": landmarks.has_struck_words,
        "revision": sentences.revision.number,
        "chapters": [(sentences.starts[first], title) for first, title in sentences.chapters],
        "chapter": sentences.chapter_of(sentences.at(passages[0].start)),
        "folio": sentences.runs.page_at(passages[0].start),
        "may_correct": access.may_correct(request.user, segmentation),
    }


def _corrected(
    request: Request, version: Version, number: int, span: Span, form: WordsForm
) -> bool:
    words = form.cleaned_data["words"]
    try:
        correct_passage(version=version, actor=request.user, number=number, span=span, words=words)
    except Refused as refusal:
        form.add_error(None, str(refusal))
    except Stale:
        changed = _(
            "Somebody changed this passage a moment ago. It now reads as shown above. "
            "Save again to put your words in its place."
        )
        form.add_error(None, changed)
    except DatabaseError as error:
        if not disk.is_cause_of(error):
            raise
        form.add_error(None, _(disk.FULL))
    return not form.errors


def _way_back(version: Version, given: dict[str, Any], offset: int) -> str:
    if given["layer"] and given["side"]:
        return f"{reverse('workbench', args=[given['layer']])}?at={given['side']}-{offset}"
    return f"{version.get_absolute_url()}?at={offset}#here"


urlpatterns = [
    path("versions/<int:pk>/", read_version, name="version"),
    path("versions/<int:pk>/correct/", correct, name="correct-text"),
    path("versions/<int:pk>/revisions/", revisions, name="revisions"),
    path("versions/<int:pk>/revisions/<int:number>/", revision_file, name="revision-file"),
    path("versions/<int:pk>/file/", uploaded_file, name="uploaded-file"),
]
