"""The threads at one place of a work, a new question there, and where its pages show markers."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path
from django.utils.text import Truncator
from django.views.decorators.http import require_http_methods, require_safe

from annotations import access
from annotations.comments import anchors, writing
from annotations.comments.anchors import Topic
from annotations.comments.passages import passages_of, threads_at
from annotations.comments.reading import read_threads, threads_on
from annotations.models import Pair, Role, Work
from annotations.views.comments._shown import kept_threads, quotes_of, shown_threads
from annotations.views.request import Request
from annotations.views.synopsis._comparison import ComparisonPage, number_in, routes


@require_http_methods(["GET", "POST"])
def comments(request: Request, pk: int, of: str) -> HttpResponse:
    """The address names the place, by a `variant` or by the anchors `at`."""
    least = Role.ANNOTATOR if request.method == "POST" else Role.READER
    pair = access.pair_for(request.user, pk, least) if of == "pair" else None
    work = pair.work if pair else access.work_for(request.user, pk, least)
    if not access.sees_comments(request.user, work):
        raise PermissionDenied
    if request.method == "POST":
        sent = {name: request.POST.get(name, "") for name in ("text", "key")}
        thread = writing.ask(topic=_topic(request, work, pair), actor=request.user, **sent)
        return JsonResponse({"thread": thread.pk})
    threads = threads_on(request.user, work)
    here, about = set(kept_threads(request, threads)), []
    if request.GET.keys() & {"at", "variant"}:
        place = _topic(request, work, pair).as_thread()
        # In the apparatus, a question on the whole sentence has a marker of its own.
        here |= set(threads_at(threads.exclude(variant="") if place.variant else threads, place))
        about = quotes_of(passages_of([place])[0])
    shown = shown_threads(request, work.project_id, sorted(here, key=lambda one: one.pk))
    return render(request, "comments/_place.html", {"threads": shown, "about": about})


@require_safe
def markers(request: Request, pk: int) -> HttpResponse:
    """Where the open threads stand today, and how each begins."""
    opened = threads_on(request.user, access.work_for(request.user, pk)).open()
    found = [
        {
            "thread": read.thread.pk,
            "title": f"{read.first.author}: {Truncator(read.first.text).chars(120)}",
            "spans": [(one.version.pk, *one.shown_at) for one in read.passages],
            "readings": [(p.version.pk, *p.span) for p in read.passages if read.thread.variant],
        }
        for read in read_threads(request.user, opened)
    ]
    return JsonResponse({"open": found})


def _topic(request: Request, work: Work, pair: Pair | None) -> Topic:
    given = request.GET
    if name := given.get("variant"):
        page = ComparisonPage(request, "pair" if pair else "work", (pair or work).pk)
        return anchors.on_variant(page, name)
    named = anchors.anchors_named(given.getlist("at"))
    if len(named) == 1 and "words" in given:
        repeats = number_in(request, "repeats", 10**6) or 0
        named = [anchors.narrowed(work, named[0], given["words"], repeats)]
    return Topic(work, named, pair)


urlpatterns = [
    *routes("comments/", comments, "comments"),
    path("works/<int:pk>/comments/markers/", markers, name="comment-markers"),
]
