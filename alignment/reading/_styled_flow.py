"""The flow of the formats that record how a text looks, where TEI records what it is."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from alignment.marked_text import Markup, in_order
from alignment.reading import _verse as verse
from alignment.reading._flow import Flow
from alignment.reading._left_out import Kind
from alignment.reading._marking import Tag, lines_within
from alignment.reading._note_signs import start_of_anothers
from alignment.reading._places import Place, Places
from alignment.reading._plain import looks_like_verse
from alignment.reading._result import Reading
from alignment.spans import Span, trimmed

_VERSE = "verse"
_WORD = re.compile(r"\w")
_SINGLE_BREAK = re.compile(r"(?<!\n)\n(?!\n)")
_SHORTEST_WITH_A_BASE_FONT = 500


class StyledFlow(Flow):
    def __init__(self, *, keep_spaces: bool = False) -> None:
        super().__init__(keep_spaces=keep_spaces)
        self.lines: str | None = None
        """The user's choice. It makes all verse only if the file does not say where that is."""
        self.says_where_verse_is = False
        self.verse_paragraphs: set[int] = set()
        """Where in `marked()` each paragraph in a style for lines of verse begins."""
        self._stanza_breaks: list[Place] = []
        self._line_numbers: list[tuple[Place, str, bool]] = []

    def verse(self, name: str | None) -> None:
        """A new line of verse begins, and so does each line after it, until `name` is `None`."""
        if name is None:
            self.end(_VERSE)
        elif not self.in_note:
            self.says_where_verse_is = True
            self.begin(_VERSE, Tag(_VERSE, name[:60]))

    def stanza_break(self) -> None:
        if not self.in_note:
            self._stanza_breaks.append(self._main.marking.place())

    def line_break(self) -> None:
        """One that was typed. A second in a row ends the stanza."""
        if not self._stream.has_begun_line:
            self.stanza_break()
        self.verse_end()

    def line_number(self, number: str, *, follows: bool = False) -> None:
        """It is printed beside this line. With `follows`, that is the line written last."""
        if not self.in_note:
            follows = follows or self._main.has_begun_line
            self._line_numbers.append((self._main.marking.place(), number, follows))

    def paragraph_in_role(self, role: str, name: str) -> None:
        """What the style `name` makes of the next paragraph. An empty one ends a stanza."""
        marking = self._stream.marking
        if role == "stanza" or not self.has_begun_paragraph:
            self.stanza_break()
        self.verse(name if role in ("verse", "stanza") else None)
        if role == "verse" and not self.in_note:
            self.verse_paragraphs.add(self._main.written.tell())
        if role == "editor":
            self.note_is("editors_notes")
        for kind in ("speaker", "stage", "quotation"):
            if kind != role:
                self.end(kind)
            elif kind != "quotation" or not marking.is_open(kind):
                self.begin(kind, Tag(kind, name[:60]))

    def note(
        self, text: str, kind: Kind = "notes", label: str = "", markup: tuple[Markup, ...] = ()
    ) -> None:
        start = start_of_anothers(text) if kind == "notes" else None
        if not start:
            super().note(text, kind if start is None else "editors_notes", label, markup)
            return
        own = text[:start].rstrip()
        kept = (one._replace(end=min(one.end, len(own))) for one in markup if one.start < len(own))
        super().note(own, kind, label, tuple(kept))
        super().note(text[start:], "editors_notes")

    def reading(self, format: str, encoding: str | None = None) -> Reading:
        reading = super().reading(format, encoding)
        if not reading.markup and self.lines not in ("verse", "sentences"):
            return reading
        text, headings = reading.text, reading.headings
        speakers = [one for one in reading.markup if one.kind == "speaker"]
        stages = [one for one in reading.markup if one.kind == "stage"]
        apart = [*headings, *(one[:2] for one in speakers + stages)]
        markup = [
            *_without_looks(text, reading.markup, apart),
            *self._verse_markup(reading, apart, is_play=bool(speakers)),
            *verse.speeches(text, speakers, headings),
        ]
        return replace(reading, markup=tuple(sorted(markup, key=in_order)))

    def _verse_markup(self, reading: Reading, apart: list[Span], *, is_play: bool) -> list[Markup]:
        text = reading.text
        stretches = [one for one in reading.markup if one.kind == _VERSE]
        is_chosen = not stretches and (
            self.lines == "verse" or (self.lines == "sentences" and looks_like_verse(text))
        )
        if is_chosen:
            stretches = [Markup(0, len(text), _VERSE)]
        if not (lines := verse.verse_lines(text, stretches, apart) if stretches else []):
            return []
        places = Places(text)
        printed = [
            (places.end(place) - 1 if follows else places.start(place), number)
            for place, number, follows in self._line_numbers
        ]
        breaks = [places.start(place) for place in self._stanza_breaks]
        if is_chosen and (self.lines == "verse" or _SINGLE_BREAK.search(text)):
            breaks += [gap.end() for gap in re.finditer("\n\n", text)]
        given = [one for one in reading.markup if one.kind == "stanza"]
        return [
            *verse.with_numbers(lines, printed, reading.headings, is_play=is_play),
            *verse.stanzas(text, lines, given, breaks),
        ]


def has_verse(reading: Reading) -> bool:
    return any(one.kind == "line" for one in reading.markup)


def with_lines_as_units(reading: Reading, lines: str | None) -> Reading:
    """Verse lines become the given sentences if the user chose so. Prose is still segmented."""
    if lines not in ("sentences", "segments") or not has_verse(reading):
        return reading
    spans = tuple(one[:2] for one in reading.markup if one.kind == "line")
    return replace(reading, sentences=spans, edus=spans if lines == "segments" else None)


def _without_looks(text: str, markup: Sequence[Markup], apart: list[Span]) -> Iterator[Markup]:
    """The base font is no emphasis, nor is the type of a whole heading, speaker or direction."""
    lengths: Counter[str] = Counter()
    for one in markup:
        lengths[one.value] += (one.end - one.start) * (one.kind == "emphasis")
    most = max(0.9 * (len(text) - text.count("\n")), _SHORTEST_WITH_A_BASE_FONT)
    wholes = sorted(
        wording
        for span in apart
        for line in lines_within(text, span)
        if (wording := _wording(text, line))
    )
    for one in markup:
        if one.kind != "emphasis":
            if one.kind not in (_VERSE, "stanza"):
                yield one
        elif lengths[one.value] <= most:
            within = wholes[bisect_left(wholes, (one.start,)) : bisect_left(wholes, (one.end,))]
            yield from _around(text, one, [span for span in within if span[1] <= one.end])


def _wording(text: str, span: Span) -> Span | None:
    """From the first letter to the last, since brackets and stops are often in another type."""
    first = _WORD.search(text, *span)
    last = _WORD.search(text[slice(*span)][::-1])
    return (first.start(), span[1] - last.start()) if first and last else None


def _around(text: str, emphasis: Markup, cuts: list[Span]) -> Iterator[Markup]:
    if not cuts:
        yield emphasis
        return
    start = emphasis.start
    for left, right in (*cuts, (emphasis.end, emphasis.end)):
        if start < left and _WORD.search(text, start, left):
            yield Markup(*trimmed(text, (start, left)), *emphasis[2:])
        start = max(start, right)
