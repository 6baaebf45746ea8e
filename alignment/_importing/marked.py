"""What stands beside a text, as a file gives it: read without trust, and checked."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any, TypeVar

from alignment._files.storable import storable
from alignment.marked_text import (
    ASIDE_KINDS,
    INLINE_KINDS,
    NOTE_KINDS,
    STRUCTURAL_KINDS,
    Aside,
    MarkedText,
    Markup,
    Note,
    in_order,
)
from alignment.messages import InputError, Message

_Marked = TypeVar("_Marked", bound=MarkedText)
_Entry = TypeVar("_Entry", Markup, Note, Aside)


def marked_from(said: Mapping[str, Any], text: str) -> MarkedText:
    """From JSON, in which null counts as absent. It is still to be given to `checked_marked`."""
    return MarkedText(
        text=text,
        headings=tuple((int(start), int(end)) for start, end in said.get("headings") or ()),
        pages=tuple((int(offset), str(page)) for offset, page in said.get("pages") or ()),
        lacunae=tuple((int(offset), str(cut)) for offset, cut in said.get("lacunae") or ()),
        markup=_entries(said, "markup", Markup),
        notes=_entries(said, "notes", Note),
        asides=_entries(said, "asides", Aside),
        records_emphasis=said.get("records_emphasis") is True,
    )


def markup_and_notes(marked: MarkedText) -> dict[str, Any]:
    """The fields that the files of Crossline 0.1.0 lack."""
    names = ("markup", "notes", "asides", "records_emphasis")
    return {name: getattr(marked, name) for name in names}


def _entries(said: Mapping[str, Any], key: str, kind: type[_Entry]) -> tuple[_Entry, ...]:
    """An entry may be longer than we know, so that a later Crossline can add to it."""
    types = list(kind.__annotations__.values())
    least = len(types) - len(kind._field_defaults)
    given = said.get(key) or []
    for entry in given if isinstance(given, list | tuple) else [given]:
        if not (
            isinstance(entry, list | tuple)
            and len(entry) >= least
            and all(type(value) is wanted for value, wanted in zip(entry, types, strict=False))
        ):
            raise InputError(
                'An entry of "%(key)s" is %(entry)s, but must have the form [%(form)s].',
                key=key,
                entry=storable(str(entry)[:60]),
                form=", ".join(kind._fields),
            )
    return tuple(kind(*entry[: len(types)]) for entry in given)


def checked_marked(marked: _Marked, siglum: str, notices: list[Message]) -> _Marked:
    """In order, and fit to be stored. Markup or a note outside the text raises an `InputError`."""
    _check_offsets(marked, siglum)
    markup = [one for one in marked.markup if one.kind in (*INLINE_KINDS, *STRUCTURAL_KINDS)]
    if unknown := sorted({one.kind for one in set(marked.markup) - set(markup)}):
        notices.append(
            Message(
                "Markup of a kind that Crossline does not know was left out, such as "
                "“%(example)s”.",
                example=storable(unknown[0][:40]),
            )
        )
    cleaned = {one._replace(name=storable(one.name), value=storable(one.value)) for one in markup}
    size = len(marked.text)
    headings = tuple((start, end) for start, end in marked.headings if 0 <= start <= end <= size)
    pages = tuple((at, storable(page)) for at, page in marked.pages if 0 <= at <= size)
    lacunae = tuple((at, storable(cut)) for at, cut in sorted(marked.lacunae) if 0 <= at <= size)
    given = marked.headings + marked.pages + marked.lacunae
    if outside := len(given) - len(headings + pages + lacunae):
        notices.append(
            Message(
                "Headings, pages and lacunae that lie outside the text of %(siglum)s were left "
                "out: %(count)s.",
                siglum=siglum,
                count=outside,
            )
        )
    return replace(
        marked,
        text=storable(marked.text),
        headings=headings,
        pages=pages,
        lacunae=lacunae,
        markup=tuple(sorted(cleaned, key=in_order)),
        notes=tuple(
            one._replace(
                label=storable(one.label), kind=one.kind if one.kind in NOTE_KINDS else "note"
            )
            for one in marked.notes
        ),
        asides=tuple(
            Aside(one.offset, storable(one.text), one.kind if one.kind in ASIDE_KINDS else "")
            for one in sorted(marked.asides, key=lambda one: one.offset)
        ),
    )


def _check_offsets(marked: MarkedText, siglum: str) -> None:
    size = len(marked.text)
    spans = [*(one[:2] for one in marked.markup), *((one.offset,) * 2 for one in marked.asides)]
    for start, end in spans:
        if not 0 <= start <= end <= size:
            raise InputError(
                "Markup or a note of %(siglum)s runs from %(start)s to %(end)s, but the text has "
                "%(size)s characters. Export it again.",
                siglum=siglum,
                start=start,
                end=end,
                size=size,
            )
    edges = [0, *(edge for note in marked.notes for edge in note[:2]), size]
    if any(one > other for one, other in pairwise(edges)) or not all(
        0 <= note.anchor <= marked.notes_start for note in marked.notes
    ):
        raise InputError(
            "The author’s notes of %(siglum)s must follow its running text one after another, "
            "and each must be anchored in that text. Export it again.",
            siglum=siglum,
        )
