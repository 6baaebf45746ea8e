"""Giving a stored text the markup and the notes that its file has, without changing a word."""

from dataclasses import replace

from alignment._revising import carry_marked, replacements
from alignment.marked_text import NOTE_KINDS, MarkedText
from alignment.reading._marked import marked_text
from alignment.reading._result import Reading


def with_markup_of(reading: Reading, stored: MarkedText) -> MarkedText:
    """`stored` has no notes appended. Its words, headings, pages and lacunae stay as they are.

    A note that an earlier reader left in the running text is not added a second time.
    """
    running, words = (" ".join(text.split()) for text in (reading.text, stored.text))

    def is_in_text(note: str) -> bool:
        note = " ".join(note.split())
        return words.count(note) > running.count(note)

    notes = (one for one in reading.notes if one.kind not in NOTE_KINDS or not is_in_text(one.text))
    given = marked_text(replace(reading, notes=tuple(notes)))
    text = stored.text + given.text[len(reading.text) :]
    carried = carry_marked(given, text, replacements(reading.text, stored.text))
    return replace(carried, headings=stored.headings, pages=stored.pages, lacunae=stored.lacunae)
