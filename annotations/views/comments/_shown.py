"""A thread as the dialog and the list show it: its quotes, and the ways to its passage."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from annotations import access
from annotations.comments.passages import Passage
from annotations.comments.reading import ReadThread, read_threads
from annotations.models import Pair, Role, Version
from annotations.models.comments import Thread
from annotations.views.request import Request
from annotations.views.synopsis._comparison import MOST_COLUMNS, key_of

_CONTEXT = 70
_LONGEST = 600
_MOST_KEPT = 100


@dataclass(frozen=True)
class Quote:
    """Of all the versions that read alike there. Each comes with its place and its address."""

    passage: Passage
    html: SafeString
    places: list[tuple[Version, int, str]]


@dataclass(frozen=True)
class ShownThread:
    read: ReadThread
    quotes: list[Quote]
    ways: list[tuple[str, str]]
    may_write: bool


def kept_threads(request: Request, threads: QuerySet[Thread]) -> QuerySet[Thread]:
    """Those that a page has on screen already. They stay there, whatever became of them."""
    return threads.filter(pk__in=list(map(key_of, request.GET.getlist("keep")[:_MOST_KEPT])))


def shown_threads(
    request: Request, project_id: int, threads: Iterable[Thread]
) -> list[ShownThread]:
    is_editor = access.require(request.user, project_id) != Role.READER
    read = read_threads(request.user, dict.fromkeys(threads))
    pairs = Pair.objects.filter(work__in={one.thread.work_id for one in read}).listed()
    compared: dict[int, set[int]] = {}
    for work, *versions in pairs.values_list("work", "a__version", "b__version"):
        compared.setdefault(work, set()).update(versions)
    return [
        ShownThread(
            read=one,
            quotes=quotes_of(one.passages),
            ways=_ways(one, compared.get(one.thread.work_id, set()), is_editor),
            may_write=is_editor and not one.thread.work.archived_at,
        )
        for one in read
    ]


def quotes_of(passages: Sequence[Passage]) -> list[Quote]:
    quotes: dict[Any, Quote] = {}
    for one in passages:
        html, start = _among_neighbours(one), one.shown_at[0]
        quote = quotes.setdefault((html, one.quote), Quote(one, html, []))
        quote.places.append((one.version, one.sentences.at(start) + 1, _reading_page(one)))
    return list(quotes.values())


def _among_neighbours(passage: Passage) -> SafeString:
    """A part of a sentence is marked among the words around it."""
    sentences, (start, end) = passage.sentences, passage.span
    own, text = sentences.overlapping(*passage.shown_at), sentences.text
    first, last = min(sentences.starts[own[0]], start), max(sentences.ends[own[-1]], end)
    stop = _word_end(text, start + _LONGEST, end)
    words = format_html("{}{}", sentences.landmarks.run_in((start, stop)), " …" * (stop < end))
    if (first, last) == (start, end):
        return words
    begin = max(text.rfind(" ", first, max(start - _CONTEXT, 0)) + 1, first, start - 2 * _CONTEXT)
    close = _word_end(text, end + _CONTEXT, last)
    return format_html(
        "{}{}<mark>{}</mark>{}{}",
        *("… " * (begin > first), text[begin:start], words, text[end:close], " …" * (close < last)),
    )


def _word_end(text: str, near: int, limit: int) -> int:
    """A script without spaces is cut anywhere."""
    space = text.find(" ", near, near + _CONTEXT)
    return min(near + _CONTEXT if space < 0 else space, limit)


def _ways(read: ReadThread, compared: set[int], is_editor: bool) -> list[tuple[str, str]]:
    """Pages that show the passage. The first is the one that suits the thread."""
    thread, pair = read.thread, read.thread.pair
    listed = [one for one in read.passages if one.version.pk in compared]
    at = [f"{p.version.pk}-{p.sentences.revision.number}-{p.shown_at[0]}" for p in listed]
    sides = {} if pair is None else {pair.a.version_id: "a", pair.b.version_id: "b"}
    in_pair = [one for one in listed if one.version.pk in sides and sides.keys() <= compared]

    def url(route: str, pk: int, **query: Any) -> str:
        return f"{reverse(route, args=[pk])}?{urlencode(query, doseq=True)}"

    ways = []
    if listed and thread.variant:
        page = (
            ("pair-apparatus", pair.pk) if pair and in_pair else ("work-apparatus", thread.work_id)
        )
        ways.append((_("In the apparatus"), url(*page, variant=thread.variant, at=at)))
    elif pair and in_pair and is_editor:
        segment = f"{sides[in_pair[0].version.pk]}-{in_pair[0].shown_at[0]}"
        ways.append((_("In the workbench"), url("open-workbench", pair.pk, at=segment)))
    if listed:
        show = ["all"] if len(compared) > MOST_COLUMNS else []
        ways.append((_("In the synopsis"), url("work-synopsis", thread.work_id, at=at, show=show)))
    in_text = _("In the text"), _reading_page((listed or read.passages)[0])
    is_on_one = len({one.version for one in read.passages}) == 1 and pair is None
    return [in_text, *ways] if is_on_one or not ways else ways


def _reading_page(passage: Passage) -> str:
    start, end = passage.shown_at
    return f"{passage.version.get_absolute_url()}?at={start}&to={end}#here"
