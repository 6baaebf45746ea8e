"""A segment, cut wherever its markup or its difference from another version changes."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeVar

from alignment._differing.emphasis import Restyling
from alignment._differing.word_diff import joined_spans
from alignment._runs import Point, Runs
from alignment.edition import Version
from alignment.marked_text import Aside, Markup, Note
from alignment.spans import Span

_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class Sign:
    """What is shown among the words, and is not in the text.

    | `kind` | `text` | `source` |
    |---|---|---|
    | note | The sign of an author's note, which is shown in `row` | The `Note` |
    | label | The same sign at the head of the note. It is called in `row`. | The `Note` |
    | aside | The sign of words that are not the author's | The `Aside` |
    | struck | The struck-out words | Their `Markup` |

    `differs` is whether another version has the note otherwise, or lacks it.
    """

    kind: str
    text: str
    source: Note | Aside | Markup | None = None
    row: int | None = None
    differs: bool = False


@dataclass(frozen=True, slots=True)
class Stretch:
    """A part of a segment. It is `added` if the version before lacks it, `dropped` if a later
    one does, and can be both. `page` is set where a new page starts with it.

    `markup` styles all of it. `restyled` says how its emphasis differs from that in the version
    before, and `restyled_later` how that in a later one differs from it.

    `line` is the number of the line of verse that starts with it, and `in_verse` whether it is part
    of any line. A segment's first stretch has the number of line `breaks` before it: none, one,
    or two for a new paragraph or stanza.

    It is `transposed` if a version that it is compared with has these words in another order, or
    a little way off.
    """

    text: str
    added: bool = False
    dropped: bool = False
    page: str = ""
    markup: tuple[Markup, ...] = ()
    restyled: Restyling | None = None
    restyled_later: Restyling | None = None
    line: str = ""
    in_verse: bool = False
    breaks: int = 0
    before: tuple[Sign, ...] = ()
    after: tuple[Sign, ...] = ()
    transposed: bool = False

    @property
    def emphasis_differs(self) -> bool:
        return bool(self.restyled or self.restyled_later)


@dataclass(slots=True)
class Differences:
    """Those of one segment, as spans in its version's text."""

    added: list[Span] = field(default_factory=list)
    dropped: list[Span] = field(default_factory=list)
    restyled: list[tuple[Span, Restyling]] = field(default_factory=list)
    restyled_later: list[tuple[Span, Restyling]] = field(default_factory=list)
    transposed: list[Span] = field(default_factory=list)


def stretches(
    version: Version, runs: Runs, n: int, found: Differences, of_note: Callable[[str, Note], Sign]
) -> list[Stretch]:
    """`of_note` makes the sign of the kind "note" or "label"."""
    start, end = span = version.segments[n]
    text = version.text
    breaks = min(text.count("\n", version.segments[n - 1][1], start), 2) if n else 0
    marked = [joined_spans(text, own) for own in (found.added, found.dropped, found.transposed)]
    edges = {start, end, *(edge for own in marked for one in own for edge in one)}
    come, gone, turned = ({at for one in own for at in range(*one)} for own in marked)
    has_more = found.restyled or found.restyled_later or turned
    if not (version.markup or version.pages or version.notes or version.asides or has_more):
        return [
            Stretch(text[at:to], at in come, at in gone, breaks=breaks if at == start else 0)
            for at, to in pairwise(sorted(edges))
        ]
    points = runs.points_in(span)
    styled = [(run[:2], run.markup) for run in runs.runs_in(span)]
    lines = [((max(one.start, start), min(one.end, end)), True) for one in runs.lines_in(span)]
    valued = (styled, lines, found.restyled, found.restyled_later)
    spans = (one for own in valued for one, _ in own)
    edges |= {*(point.offset for point in points), *(edge for one in spans for edge in one)}
    pages, numbers = ({p.offset: p.value for p in points if p.kind == k} for k in ("page", "line"))
    before, after = _signs(text, start, points, of_note)
    if (note := version.note_at(start)) and (not n or version.segments[n - 1][0] < note.start):
        before.setdefault(start, []).insert(0, of_note("label", note))
    restyled, later = sorted(found.restyled), sorted(found.restyled_later)
    return [
        Stretch(
            text[left:right],
            added=left in come,
            dropped=left in gone,
            page=pages.get(left, ""),
            markup=_at(styled, left) or (),
            restyled=_at(restyled, left),
            restyled_later=_at(later, left),
            line=numbers.get(left, ""),
            in_verse=bool(_at(lines, left)),
            breaks=breaks if left == start else 0,
            before=tuple(before.get(left, ())),
            after=tuple(after.get(right, ())),
            transposed=left in turned,
        )
        for left, right in pairwise(sorted(edges))
    ]


def _signs(
    text: str, start: int, points: list[Point], of_note: Callable[[str, Note], Sign]
) -> tuple[dict[int, list[Sign]], dict[int, list[Sign]]]:
    """By offset, those that belong to the words after them, and those that belong to the last."""
    before: dict[int, list[Sign]] = {}
    after: dict[int, list[Sign]] = {}
    for at, kind, value, source in points:
        if kind not in ("page", "line"):
            sign = of_note(kind, source) if isinstance(source, Note) else Sign(kind, value, source)
            opens = at == start or (kind == "struck" and text[at - 1].isspace())
            (before if opens else after).setdefault(at, []).append(sign)
    return before, after


def _at(ordered: Sequence[tuple[Span, _Value]], offset: int) -> _Value | None:
    """Spans from several later versions may overlap, and the last to start is then taken."""
    at = bisect_right(ordered, offset, key=lambda one: one[0][0])
    return ordered[at - 1][1] if at and offset < ordered[at - 1][0][1] else None
