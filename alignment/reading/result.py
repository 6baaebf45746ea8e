"""What a reader is asked for, and what it returns."""

from dataclasses import dataclass

from alignment.messages import Message
from alignment.spans import Span


@dataclass(frozen=True, kw_only=True)
class ReadingOptions:
    """The user's choices. `None` leaves a choice to the reader."""

    format: str | None = None
    encoding: str | None = None
    witness: str | None = None


@dataclass(frozen=True)
class Anchored:
    """A page number or a note, at its place in the reading text."""

    offset: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Reading:
    """One version, as its author's running text with blank lines between paragraphs.

    `sentences` and `edus` are set only where the file itself gives those boundaries.
    """

    text: str
    format: str
    encoding: str | None = None
    title: str = ""
    language: str | None = None
    headings: tuple[Span, ...] = ()
    pages: tuple[Anchored, ...] = ()
    notes: tuple[Anchored, ...] = ()
    left_out: tuple[Message, ...] = ()
    witnesses: tuple[str, ...] = ()
    sentences: tuple[Span, ...] | None = None
    edus: tuple[Span, ...] | None = None
