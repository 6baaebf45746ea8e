"""The words of a cell as HTML, with their markup, differences, lines and the signs of notes."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from alignment._runs import Point, Run, run_html, struck_html
from alignment.comparing import Sign, Stretch
from alignment.comparing._emphasis import described
from alignment.marked_text import Note
from annotations.texts.segments import Segments

_LONGEST_TIP = 300
_BREAK = re.compile(r"\n\s*")


@dataclass
class _Line:
    """One of verse, or what stands between those: a speaker, a stage direction, prose."""

    html: list[str] = field(default_factory=list)
    number: str = ""
    is_verse: bool = False
    completes: bool = False
    opens_with_speaker: bool = False
    after: str = ""

    def __str__(self) -> str:
        classes = "verse" + " completing" * self.completes if self.is_verse else "prose"
        # The number is an attribute, so that it is neither copied with the words nor found in them.
        number = f' data-line="{escape(self.number)}"' if self.number else ""
        return f'<span class="{classes}"{number}>{"".join(self.html)}{self.after}</span>'


class Words:
    """For one version. `url_of` gives the address of a row."""

    def __init__(self, segments: Segments, url_of: Callable[[int], str]) -> None:
        self._segments, self._text, self._url_of = segments, segments.text, url_of

    def html(self, numbers: Sequence[int], wording: Sequence[Sequence[Stretch]]) -> SafeString:
        """Verse comes in lines, and so does a speech that opens with its speaker."""
        segments = list(zip(numbers, wording, strict=True))
        if names_speaker(wording) or any(one.in_verse for own in wording for one in own):
            return SafeString("".join(map(str, self._lines(segments))))
        pieces: list[str] = []
        for n, stretches in segments:
            gap = "\n" if stretches[0].breaks else " "
            pieces += [gap] if pieces else []
            pieces += (self._piece(n, one, *span) for one, span in self._placed(n, stretches))
        return SafeString("".join(pieces))

    def _placed(
        self, n: int, stretches: Sequence[Stretch]
    ) -> Iterator[tuple[Stretch, tuple[int, int]]]:
        start = self._segments.starts[n]
        for one in stretches:
            yield one, (start, start + len(one.text))
            start += len(one.text)

    def _lines(self, own: Sequence[tuple[int, Sequence[Stretch]]]) -> list[_Line]:
        """A stage direction stays on its speaker's line."""
        lines: list[_Line] = []
        gap = ""
        for n, stretches in own:
            gap = "\n" * stretches[0].breaks or " "
            for one, (start, end) in self._placed(n, stretches):
                for left, right, after in self._between_breaks(start, end):
                    if left < right:
                        goes_on = lines and lines[-1].opens_with_speaker and _is("stage", one)
                        if not lines or ("\n" in gap and not goes_on):
                            self._end(lines, gap)
                            lines.append(_Line(opens_with_speaker=_is("speaker", one)))
                        elif gap:
                            lines[-1].html.append(" ")
                        self._add(lines[-1], n, one, (start, end), (left, right))
                        gap = ""
                    gap += after
        return lines

    @staticmethod
    def _end(lines: list[_Line], gap: str) -> None:
        if lines:
            lines[-1].after = "\n\n" if lines[-1].is_verse and gap.count("\n") > 1 else "\n"

    def _between_breaks(self, start: int, end: int) -> Iterator[tuple[int, int, str]]:
        for gap in _BREAK.finditer(self._text, start, end):
            yield start, gap.start(), gap[0]
            start = gap.end()
        yield start, end, ""

    def _add(
        self, line: _Line, n: int, one: Stretch, whole: tuple[int, int], part: tuple[int, int]
    ) -> None:
        line.html.append(self._piece(n, one, *part, part[0] == whole[0], part[1] == whole[1]))
        line.is_verse |= one.in_verse
        if one.line and not line.number:
            line.number = one.line
            begun = self._segments.runs.lines_in(part)
            line.completes = any(map(self._segments.landmarks.lines.completes_another, begun))

    def _piece(
        self, n: int, one: Stretch, start: int, end: int, opens: bool = True, closes: bool = True
    ) -> str:
        """Some of a stretch in segment `n`, with the signs at those of its ends that it has."""
        html = run_html(self._text, Run(start, end, one.markup))
        if one.emphasis_differs:
            ways = (described(how, _) for how in (one.restyled, one.restyled_later) if how)
            html = f'<mark class="restyled" title="{escape("; ".join(ways))}">{html}</mark>'
        html = f"<del>{html}</del>" if one.dropped else html
        html = f"<ins>{html}</ins>" if one.added else html
        html = f"<b>{html}</b>" if self._segments.is_heading(n) else html
        if opens:
            number = escape(one.page.removeprefix("[").removesuffix("]"))
            page = f'<span class="folio">[{number}]</span>' if one.page else ""
            html = page + "".join(self._sign(sign, start) for sign in one.before) + html
        return html + "".join(self._sign(sign, end) for sign in one.after if closes)

    def _sign(self, sign: Sign, offset: int) -> str:
        if sign.kind == "struck":
            return struck_html(self._text, Point(offset, sign.kind, sign.text))
        if not isinstance(sign.source, Note) or sign.row is None:
            return format_html('<sup class="call" data-aside>{}</sup>', sign.text)
        if sign.kind == "label":
            return self._link(sign.row, "note-sign", _("Back to its place in the text"), sign.text)
        words = self._text[sign.source.start : sign.source.end][: 2 * _LONGEST_TIP]
        words = Truncator(" ".join(words.split())).chars(_LONGEST_TIP)
        call = self._link(sign.row, "call differs" if sign.differs else "call", words, sign.text)
        if sign.source.kind == "stage":  # It is compared among the notes, but read in its line.
            return format_html(' <span class="m-stage called">{}</span>{}', words, call)
        return call

    def _link(self, row: int, classes: str, tip: str, text: str) -> str:
        link = '<a class="{}" href="{}" data-jump="{}" title="{}">{}</a>'
        return format_html(link, classes, self._url_of(row), row, tip, text)


def quoted(segments: Segments, n: int) -> SafeString:
    """A segment outside the synopsis' rows, with its markup and a stroke between its lines."""
    return segments.landmarks.run_in(segments.span(n))


def names_speaker(wording: Sequence[Sequence[Stretch]]) -> bool:
    return any(_is("speaker", one) for own in wording for one in own)


def _is(kind: str, stretch: Stretch) -> bool:
    return any(one.kind == kind for one in stretch.markup)
