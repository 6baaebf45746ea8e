"""The account of what a reader kept out of the running text."""

from collections import Counter
from collections.abc import Callable
from textwrap import shorten
from typing import Literal

from alignment._files.decoding import without_controls
from alignment.messages import Message

Kind = Literal[
    "notes",
    "editors_notes",
    "note_marks",
    "comments",
    "furniture",
    "deletions",
    "additions",
    "variants",
    "alternatives",
    "editorial",
    "metadata",
    "figures",
    "captions",
    "navigation",
    "hidden",
    "licence",
    "stage",
    "gaps",
    "glyphs",
    "accompanying",
]

_MESSAGES: dict[Kind, Callable[..., Message]] = {
    "notes": lambda **gaps: Message(
        "Notes, kept beside the text and compared: %(count)s, such as “%(example)s”.", **gaps
    ),
    "editors_notes": lambda **gaps: Message(
        "An editor’s notes, kept apart and not compared: %(count)s, such as “%(example)s”.", **gaps
    ),
    "note_marks": lambda **gaps: Message(
        "Headings of notes, and marks without a note: %(count)s, such as “%(example)s”.", **gaps
    ),
    "comments": lambda **gaps: Message(
        "Comments, which are not compared: %(count)s, such as “%(example)s”.", **gaps
    ),
    "captions": lambda **gaps: Message(
        "Captions, kept beside the text and compared: %(count)s, such as “%(example)s”.", **gaps
    ),
    "furniture": lambda **gaps: Message(
        "Running heads, page and line numbers, catchwords: %(count)s, such as “%(example)s”.",
        **gaps,
    ),
    "deletions": lambda **gaps: Message(
        "Deleted passages: %(count)s, such as “%(example)s”.", **gaps
    ),
    "additions": lambda **gaps: Message(
        "Passages added later: %(count)s, such as “%(example)s”.", **gaps
    ),
    "variants": lambda **gaps: Message(
        "Readings of other witnesses: %(count)s, such as “%(example)s”.", **gaps
    ),
    "alternatives": lambda **gaps: Message(
        "Other spellings, corrections and expansions: %(count)s, such as “%(example)s”.", **gaps
    ),
    "editorial": lambda **gaps: Message(
        "Index entries and editorial marks: %(count)s, such as “%(example)s”.", **gaps
    ),
    "metadata": lambda **gaps: Message(
        "Details about the file: %(count)s, such as “%(example)s”.", **gaps
    ),
    "figures": lambda **gaps: Message(
        "Figures, formulas and code: %(count)s, such as “%(example)s”.", **gaps
    ),
    "navigation": lambda **gaps: Message(
        "Menus and tables of contents: %(count)s, such as “%(example)s”.", **gaps
    ),
    "hidden": lambda **gaps: Message("Hidden text: %(count)s, such as “%(example)s”.", **gaps),
    "stage": lambda **gaps: Message(
        "Stage directions within a sentence, kept beside it and compared: %(count)s, such as "
        "“%(example)s”.",
        **gaps,
    ),
    "gaps": lambda count, example: Message(
        "Gaps in the source, marked beside the text: %(count)s.", count=count
    ),
    "glyphs": lambda **gaps: Message(
        "Special signs for which the file gives no character: %(count)s, such as “%(example)s”.",
        **gaps,
    ),
    "accompanying": lambda **gaps: Message(
        "Translations, commentary and other parts beside the edited text: %(count)s, such as "
        "“%(example)s”.",
        **gaps,
    ),
    "licence": lambda **gaps: Message(
        "Licence and credits of Project Gutenberg: %(count)s, such as “%(example)s”.", **gaps
    ),
}


class LeftOut:
    def __init__(self) -> None:
        self._counts: Counter[Kind] = Counter()
        self._examples: dict[Kind, str] = {}

    def add(self, kind: Kind, text: str) -> None:
        if text := text.strip():
            self._counts[kind] += 1
            if len(self._examples.get(kind, "")) < min(len(text), 12):
                self._examples[kind] = excerpt(text)

    def messages(self) -> tuple[Message, ...]:
        return tuple(
            _MESSAGES[kind](count=count, example=self._examples[kind])
            for kind, count in self._counts.items()
        )


def excerpt(text: str, width: int = 60) -> str:
    text = one_line(text.lstrip()[:2000])
    short = shorten(text, width, placeholder=" …")
    return text[:width] if short == "…" else short


def one_line(text: str) -> str:
    return " ".join(without_controls(text).split())
