"""A version's notes, speeches, stanzas, lines and paragraphs, as far as they nest in TEI.

Links point at segments, so no segment is ever cut for another element. Only a speaker's name
stands before its segment, since TEI has no other place for it.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from alignment._importing.tei_markup import element_for, stand_in_for
from alignment.edition import Version
from alignment.marked_text import Markup, Note
from alignment.spans import Span, paragraph_spans

XML_BLANKS = " \t\r\n"


@dataclass
class Box:
    """An element. One without a `name` is the `segment`, and a "speaker" belongs to it."""

    start: int
    end: int
    name: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    inner: list["Box"] = field(default_factory=list)
    segment: int = 0
    note: Note | None = None


class Outline:
    """`markup`, `headings` and `notes` are those for which the `boxes` have no element."""

    def __init__(self, version: Version) -> None:
        self._text = version.text
        self._paragraphs = [start for start, _ in paragraph_spans(version.text)]
        self.markup = dict.fromkeys(version.markup)
        self.headings = dict.fromkeys(version.headings)
        self.notes = dict.fromkeys(version.notes)
        self._starting: dict[tuple[str, int], Markup] = {}
        for one in version.markup:
            self._starting.setdefault((one.kind, one.start), one)
        self._heading_ends = dict(version.headings)
        self._note_at = {note.start: note for note in version.notes}
        segments = [Box(*span, segment=n) for n, span in enumerate(version.segments)]
        running, notes = segments[: version.running_count], segments[version.running_count :]
        self.boxes = self._divisions(self._blocks(_gathered(running, self._heading)))
        if notes:
            inner = self._blocks(_gathered(notes, self._note))
            self.boxes.append(_around(inner, "div", {"type": "notes"}))

    def _heading(self, rest: "_Rest") -> Box | None:
        span = rest.start, self._heading_ends.get(rest.start, -1)
        if not (inner := rest.up_to(span[1])):
            return None
        del self.headings[span]
        return _around(inner, "head")

    def _note(self, rest: "_Rest") -> Box | None:
        note = self._note_at.get(rest.start)
        if not note or not (inner := rest.up_to(note.end)):
            return None
        del self.notes[note]
        return Box(note.start, note.end, "note", inner=self._blocks(inner), note=note)

    def _divisions(self, boxes: list[Box]) -> list[Box]:
        """A heading must be the first thing in a `div`."""
        starts = [at for at, box in enumerate(boxes) if box.name == "head"]
        parts = (boxes[start:end] for start, end in pairwise([*starts, len(boxes)]))
        return boxes[: starts[0] if starts else None] + [_around(part, "div") for part in parts]

    def _blocks(self, boxes: list[Box]) -> list[Box]:
        return self._in_paragraphs(_gathered(boxes, self._speech) if self._starting else boxes)

    def _speech(self, rest: "_Rest") -> Box | None:
        speech = self._starting.get(("speech", rest.start))
        if not speech or not (inner := rest.up_to(speech.end)):
            return None
        named, first = [], inner[0]
        is_after_stray = not first.segment and self._text[: first.start].strip(XML_BLANKS)
        speaker = None if is_after_stray else self._starting.get(("speaker", first.start))
        words = self._text[speaker.end : first.end].lstrip(XML_BLANKS) if speaker else ""
        if speaker and speaker.start < speaker.end < first.end - len(words) and words[:1].strip():
            named = [self._taking(speaker, [])]
            named[0].segment, first.start = first.segment, first.end - len(words)
        return self._taking(speech, named + self._in_paragraphs(inner))

    def _in_paragraphs(self, boxes: list[Box]) -> list[Box]:
        """Segments go into blocks. A blank line between two of them ends one."""
        blocks: list[Box] = []
        segments: list[Box] = []
        for box in boxes:
            if segments and (box.name or self._is_blank_line((segments[-1].end, box.start))):
                blocks += self._block(segments)
                segments = []
            (blocks if box.name else segments).append(box)
        return blocks + (self._block(segments) if segments else [])

    def _is_blank_line(self, gap: Span) -> bool:
        return bisect_left(self._paragraphs, gap[0]) < bisect_left(self._paragraphs, gap[1] + 1)

    def _block(self, segments: list[Box]) -> list[Box]:
        def exactly(kind: str) -> Markup | None:
            found = self._starting.get((kind, segments[0].start))
            return found if found and found.end == segments[-1].end else None

        if not self._starting:
            return [_around(segments, "p")]
        if stage := exactly("stage"):
            return [self._taking(stage, segments)]
        stanza = exactly("stanza")
        if all(box.name for box in _gathered(segments, self._trying_line)):
            lines = _gathered(segments, self._line)
            return [self._taking(stanza, lines)] if stanza else lines
        if stanza:
            del self.markup[stanza]
            return [_around(segments, *stand_in_for(stanza, "ab", "type"))]
        return [_around(segments, "p")]

    def _trying_line(self, rest: "_Rest") -> Box | None:
        line = self._starting.get(("line", rest.start))
        inner = rest.up_to(line.end) if line else []
        return _around(inner, "l") if inner else None

    def _line(self, rest: "_Rest") -> Box:
        line = self._starting["line", rest.start]
        return self._taking(line, rest.up_to(line.end))

    def _taking(self, markup: Markup, inner: list[Box]) -> Box:
        del self.markup[markup]
        return Box(markup.start, markup.end, *element_for(markup), inner)


@dataclass
class _Rest:
    """The boxes from position `at` on."""

    boxes: Sequence[Box]
    at: int = 0

    @property
    def start(self) -> int:
        return self.boxes[self.at].start

    def up_to(self, end: int) -> list[Box]:
        """Takes the segments up to one that ends just there. Without such a one, it takes none."""
        last = bisect_left(self.boxes, end, self.at, key=lambda box: box.end)
        if last == len(self.boxes) or self.boxes[last].end != end:
            return []
        taken = list(self.boxes[self.at : last + 1])
        if any(box.name for box in taken):
            return []
        self.at = last + 1
        return taken


def _gathered(boxes: Sequence[Box], gather: Callable[[_Rest], Box | None]) -> list[Box]:
    rest, found = _Rest(boxes), []
    while rest.at < len(boxes):
        if box := gather(rest):
            found.append(box)
        else:
            found.append(boxes[rest.at])
            rest.at += 1
    return found


def _around(inner: list[Box], name: str, attributes: dict[str, str] | None = None) -> Box:
    return Box(inner[0].start, inner[-1].end, name, attributes or {}, inner)


def leaves(boxes: Iterable[Box]) -> Iterator[Box]:
    """The segments and the speakers."""
    for box in boxes:
        yield from leaves(box.inner) if box.inner else [box]
