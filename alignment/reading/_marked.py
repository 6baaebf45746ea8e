"""Between a reading, which has the author's notes beside its text, and a `MarkedText`."""

from dataclasses import replace

from alignment.marked_text import NOTE_KINDS, Aside, MarkedText, Markup, Note
from alignment.reading._result import Anchored, Reading


def with_notes(reading: Reading) -> Reading:
    """The reading as it is compared: the author's notes follow the running text.

    They move from `notes` to `appended`. No offset changes, and a second call changes nothing.
    """
    own = [note for note in reading.notes if note.kind in NOTE_KINDS]
    if not own:
        return reading
    markup, appended, end = list(reading.markup), [], len(reading.text)
    for note in own:
        start, end = end + 2, end + 2 + len(note.text)
        appended.append(Note(start, end, note.offset, note.label, note.kind))
        markup += (Markup(one.start + start, one.end + start, *one[2:]) for one in note.markup)
    return replace(
        reading,
        text="\n\n".join([reading.text, *(note.text for note in own)]),
        notes=tuple(note for note in reading.notes if note.kind not in NOTE_KINDS),
        markup=tuple(markup),
        appended=tuple(appended),
    )


def marked_text(reading: Reading) -> MarkedText:
    reading = with_notes(reading)
    return MarkedText(
        text=reading.text,
        headings=reading.headings,
        pages=tuple((page.offset, page.text) for page in reading.pages),
        lacunae=tuple((lacuna.offset, lacuna.text) for lacuna in reading.lacunae),
        markup=reading.markup,
        notes=reading.appended,
        asides=tuple(Aside(note.offset, note.text, note.kind) for note in reading.notes),
        records_emphasis=reading.records_emphasis,
    )


def reading_of(marked: MarkedText, format: str = "text") -> Reading:
    """The inverse of `marked_text`, in the form that `with_notes` gives."""
    return Reading(
        text=marked.text,
        format=format,
        headings=marked.headings,
        pages=tuple(Anchored(*page) for page in marked.pages),
        lacunae=tuple(Anchored(*lacuna) for lacuna in marked.lacunae),
        markup=marked.markup,
        appended=marked.notes,
        notes=tuple(Anchored(one.offset, one.text, kind=one.kind) for one in marked.asides),
        records_emphasis=marked.records_emphasis,
    )
