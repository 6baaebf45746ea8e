"""A version's text with all that stands beside it. It goes whole from a reader to the exports."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from alignment.spans import Span

__all__ = ["Aside", "MarkedText", "Markup", "Note"]

INLINE_KINDS = ("emphasis", "name", "quotation", "struck")
STRUCTURAL_KINDS = ("line", "stanza", "speech", "speaker", "stage")
STYLES = (
    "italic",
    "bold",
    "underlined",
    "spaced",
    "small-caps",
    "capitals",
    "superscript",
    "subscript",
    "typeface",
)
"""The kinds of emphasis that mean the same in every format."""
NOTE_KINDS = ("note", "stage", "caption")
ASIDE_KINDS = ("editor", "comment", "gap", "")
"""The kind is empty where 0.1.0 stored a note, since it did not ask whose that was."""


class Markup(NamedTuple):
    """A span of the text, what it is, and the source's own `name` for it, such as "persName".

    | `kind` | `value` |
    |---|---|
    | emphasis | One of `STYLES`, else the source's word for it, or empty if it gives none |
    | name | Such as "person" or "place" |
    | struck | The struck-out words, where they are not in the text. The span is then empty. |
    | line | The number by which it is cited |
    | speech | Who speaks |
    | quotation, stanza, speaker, stage | Empty |
    """

    start: int
    end: int
    kind: str
    name: str = ""
    value: str = ""


class Note(NamedTuple):
    """Words of the author's that stand beside the running text, at the offset `anchor` in it.

    `label` is the source's sign for it, such as "b)". `kind` is one of `NOTE_KINDS`.
    """

    start: int
    end: int
    anchor: int
    label: str = ""
    kind: str = "note"


class Aside(NamedTuple):
    """Words that are not the author's, and so are not compared. `kind` is one of `ASIDE_KINDS`."""

    offset: int
    text: str
    kind: str = ""


@dataclass(frozen=True, kw_only=True)
class MarkedText:
    """`text` is the running text, and after it the author's `notes`, a paragraph or more each.

    So one kind of offset serves both, and a note can be linked to a sentence of the running text.
    `pages` holds the offset at which each page starts, with its printed number. `lacunae` holds,
    in order, each offset at which text is lost, as `Reading.lacunae` does. `markup` is in the
    order of `in_order`. Without `records_emphasis`, as in plain text, a lack of it means nothing.
    """

    text: str
    headings: tuple[Span, ...] = ()
    pages: tuple[tuple[int, str], ...] = ()
    lacunae: tuple[tuple[int, str], ...] = ()
    markup: tuple[Markup, ...] = ()
    notes: tuple[Note, ...] = ()
    asides: tuple[Aside, ...] = ()
    records_emphasis: bool = False

    @property
    def notes_start(self) -> int:
        """Where the running text has ended."""
        return self.notes[0].start if self.notes else len(self.text)

    @property
    def running_text(self) -> str:
        """The text without the author's notes, and without white space at its end."""
        return self.text[: self.notes_start].rstrip()

    def note_at(self, offset: int) -> Note | None:
        """The note that holds an offset, or `None` in the running text."""
        after = bisect_right(self.notes, offset, key=lambda note: note.start)
        return self.notes[after - 1] if after else None

    def running_offset(self, offset: int) -> int:
        """The offset itself, or for one in a note that of the last character before its anchor."""
        note = self.note_at(offset)
        return max(note.anchor - 1, 0) if note else offset

    def page_at(self, offset: int) -> str:
        """The printed number of the page that holds an offset, or "" if none is known."""
        after = bisect_right(self.pages, self.running_offset(offset), key=lambda page: page[0])
        return self.pages[after - 1][1] if after else ""

    def marked_fields(self) -> dict[str, Any]:
        """The arguments that give this text to a subclass. As JSON they suit `from_json`."""
        return {one.name: getattr(self, one.name) for one in fields(MarkedText)}

    @staticmethod
    def from_json(given: Mapping[str, Any]) -> "MarkedText":
        """Only "text" is required, and other keys are passed over. Offsets are not checked."""
        return MarkedText(
            text=given["text"],
            headings=tuple((start, end) for start, end in given.get("headings", ())),
            pages=tuple((at, number) for at, number in given.get("pages", ())),
            lacunae=tuple((at, omitted) for at, omitted in given.get("lacunae", ())),
            markup=tuple(Markup(*one) for one in given.get("markup", ())),
            notes=tuple(Note(*one) for one in given.get("notes", ())),
            asides=tuple(Aside(*one) for one in given.get("asides", ())),
            records_emphasis=bool(given.get("records_emphasis")),
        )


_OUTER_FIRST = ("speech", "stanza", "line", "speaker", "stage", *reversed(INLINE_KINDS))


def in_order(markup: Markup) -> tuple[int, int, int, str, str]:
    """The key that sorts by start, and what encloses before what is enclosed."""
    rank = _OUTER_FIRST.index(markup.kind) if markup.kind in _OUTER_FIRST else len(_OUTER_FIRST)
    return markup.start, -markup.end, rank, markup.value, markup.name
