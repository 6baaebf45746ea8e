"""Two linked passages with their markup, and with the words and the emphasis that differ."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import accumulate, pairwise

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from alignment._differing.emphasis import Restyled, Styles, described, restyled
from alignment._pairing import is_too_long
from alignment.comparing import Piece, word_diff
from alignment.spans import Span
from annotations.layers.overlay import Place
from annotations.models import Pair, Version
from annotations.texts.segments import SIDES, Segments, segment_id, sides_of

_Marked = tuple[Span, str, str]
"""A span of a passage, with the tags that go before and after it."""

_TAGS = {"a": ("<del>", "</del>"), "b": ("<ins>", "</ins>")}


@dataclass(frozen=True)
class DiffSide:
    """One version's linked segments, with the words that differ."""

    version: Version
    numbers: str
    segments: str
    """Their ids."""
    pieces: list[Piece]
    html: SafeString


def compared(pair: Pair, group: set[Place]) -> tuple[list[DiffSide], list[str]]:
    """Both sides, and each kind of change in emphasis. Too long a passage gets neither."""
    sides = sides_of(pair)
    numbers = {side: sorted(n for s, n in group if s == side) for side in SIDES}
    spans = {side: [sides[side].span(n) for n in numbers[side]] for side in SIDES}
    a, b = (" ".join(map(sides[side].text_of, numbers[side])) for side in SIDES)
    if is_too_long(a, b):
        return [], []
    language = pair.a.version.language
    # Across languages every word differs, and marking them all would say nothing.
    pieces, changes = ([Piece(a, False)], [Piece(b, False)]), []
    if language == pair.b.version.language:
        pieces, changes = (
            word_diff(a, b, language=language),
            _restyled(sides, spans, a, b, language),
        )
    shown = []
    for side, own in zip(SIDES, pieces, strict=True):
        marks = [*_changed(own, side), *(_titled(one, side) for one in changes)]
        html = SafeString("".join(_html(sides[side], spans[side], marks)))
        named = ", ".join(str(n + 1) for n in numbers[side])
        ids = " ".join(segment_id(side, span) for span in spans[side])
        shown.append(DiffSide(pair.segmentation(side).version, named, ids, own, html))
    return shown, list(dict.fromkeys(described(one.how, _) for one in changes))


def _restyled(
    sides: Mapping[str, Segments], spans: Mapping[str, list[Span]], a: str, b: str, language: str
) -> list[Restyled]:
    if not all(sides[side].revision.records_emphasis for side in SIDES):
        return []
    was, now = (Styles(sides[side].runs, spans[side]) for side in SIDES)
    return list(restyled(a, b, was, now, language)) if was or now else []


def _changed(pieces: Sequence[Piece], side: str) -> Iterator[_Marked]:
    spans = pairwise(accumulate((len(piece.text) for piece in pieces), initial=0))
    return ((span, *_TAGS[side]) for span, one in zip(spans, pieces, strict=True) if one.changed)


def _titled(change: Restyled, side: str) -> _Marked:
    title = escape(described(change.how, _))
    return getattr(change, side), f'<span class="restyled" title="{title}">', "</span>"


def _html(segments: Segments, spans: Sequence[Span], marks: Sequence[_Marked]) -> Iterator[str]:
    """The passage has one space between its segments. Its `marks` may overlap."""
    starts = list(accumulate((end - start + 1 for start, end in spans), initial=0))
    edges = {*starts[:-1], *(start - 1 for start in starts[1:])}
    edges.update(edge for span, *_tags in marks for edge in span)
    waiting = sorted(marks, reverse=True)
    held: list[_Marked] = []
    n = 0
    for left, right in pairwise(sorted(edges)):
        held = [mark for mark in held if mark[0][1] > left]
        while waiting and waiting[-1][0][0] <= left:
            held.append(waiting.pop())
        if right == starts[n + 1]:
            words, n = segments.landmarks.between(spans[n][1], spans[n + 1][0]), n + 1
        else:
            shift = spans[n][0] - starts[n]
            words = segments.landmarks.run_in((left + shift, right + shift))
        yield from (*(mark[1] for mark in held), words, *(mark[2] for mark in reversed(held)))
