"""The words of a cell as HTML, with their markup, differences, lines and the signs of notes."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from alignment._differing.emphasis import described
from alignment._runs import Point, Run, run_html, struck_html
from alignment.comparing import Sign, Stretch
from alignment.marked_text import Note
from alignment.spans import Span
from annotations.texts.landmarks import tip_of
from annotations.texts.segments import Segments


class _Placed(NamedTuple):
    """A stretch of segment `n`, with its offsets in the text."""

    n: int
    stretch: Stretch
    start: int
    end: int


class Words:
    """For one version. `url_of` gives the address of a row."""

    def __init__(self, segments: Segments, url_of: Callable[[int], str]) -> None:
        self._segments, self._text, self._url_of = segments, segments.text, url_of

    def html(self, numbers: Sequence[int], wording: Sequence[Sequence[Stretch]]) -> SafeString:
        """Verse comes in lines, and so does a speech that opens with its speaker."""
        placed = list(self._placed(numbers, wording))
        if names_speaker(wording) or any(one.stretch.in_verse for one in placed):
            # Segments that follow each other in the text may share a line.
            skipped = {n: n - at for at, n in enumerate(numbers)}
            passages = (list(own) for _by, own in groupby(placed, key=lambda one: skipped[one.n]))
            return SafeString("".join(row for own in passages for row in self._rows(own)))
        return SafeString(self._joined(placed, (0, len(self._text))))

    def _placed(
        self, numbers: Sequence[int], wording: Sequence[Sequence[Stretch]]
    ) -> Iterator[_Placed]:
        for n, stretches in zip(numbers, wording, strict=True):
            start = self._segments.starts[n]
            for one in stretches:
                yield _Placed(n, one, start, start + len(one.text))
                start += len(one.text)

    def _rows(self, placed: Sequence[_Placed]) -> Iterator[str]:
        for row in self._segments.landmarks.rows_in((placed[0].start, placed[-1].end)):
            first = bisect_right(placed, row.span[0], key=lambda one: one.end)
            last = bisect_left(placed, row.span[1], key=lambda one: one.start)
            # As an attribute, the number is neither copied with the words nor found in them.
            number = f' data-line="{escape(row.line.value)}"' if row.line else ""
            yield row.html(self._joined(placed[first:last], row.span), number)

    def _joined(self, placed: Sequence[_Placed], within: Span) -> str:
        pieces: list[str] = []
        for one in placed:
            if pieces and one.start == self._segments.starts[one.n]:
                pieces.append("\n" if one.stretch.breaks else " ")
            pieces.append(self._piece(one, within))
        return "".join(pieces)

    def _piece(self, placed: _Placed, within: Span) -> str:
        """What the span has of a stretch, with the signs at those of its ends that it has."""
        n, one = placed.n, placed.stretch
        start, end = max(placed.start, within[0]), min(placed.end, within[1])
        html = run_html(self._text, Run(start, end, one.markup))
        if one.emphasis_differs:
            ways = (described(how, _) for how in (one.restyled, one.restyled_later) if how)
            html = f'<mark class="restyled" title="{escape("; ".join(ways))}">{html}</mark>'
        if one.transposed:
            html = f'<mark class="transposed" title="{escape(_("changed places"))}">{html}</mark>'
        html = f"<del>{html}</del>" if one.dropped else html
        html = f"<ins>{html}</ins>" if one.added else html
        html = f"<b>{html}</b>" if self._segments.is_heading(n) else html
        if start == placed.start:
            number = escape(one.page.removeprefix("[").removesuffix("]"))
            page = f'<span class="folio">[{number}]</span>' if one.page else ""
            html = page + "".join(self._sign(sign, start) for sign in one.before) + html
        return html + "".join(self._sign(sign, end) for sign in one.after if end == placed.end)

    def _sign(self, sign: Sign, offset: int) -> str:
        if sign.kind == "struck":
            return struck_html(self._text, Point(offset, sign.kind, sign.text))
        if not isinstance(sign.source, Note) or sign.row is None:
            return format_html('<sup class="call" data-aside>{}</sup>', sign.text)
        if sign.kind == "label":
            lead = self._segments.landmarks.sign_at(sign.source.start)
            return self._link(sign.row, "note-sign", _("Back to its place in the text"), lead)
        words = tip_of(self._text[sign.source.start : sign.source.end])
        call = self._link(sign.row, "call differs" if sign.differs else "call", words, sign.text)
        if sign.source.kind == "stage":  # It is compared among the notes, but read in its line.
            return format_html(' <span class="m-stage called">{}</span>{}', words, call)
        return call

    def _link(self, row: int, classes: str, tip: str, text: str) -> str:
        link = '<a class="{}" href="{}" data-jump="{}" title="{}">{}</a>'
        return format_html(link, classes, self._url_of(row), row, tip, text)


def names_speaker(wording: Sequence[Sequence[Stretch]]) -> bool:
    markup = (one for own in wording for stretch in own for one in stretch.markup)
    return any(one.kind == "speaker" for one in markup)
