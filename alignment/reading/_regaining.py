"""Giving a stored text the markup and the notes that its file has, without changing a word."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from alignment._revising import carry_marked, replacements
from alignment.marked_text import NOTE_KINDS, MarkedText, Markup, in_order
from alignment.reading._marked import marked_text
from alignment.reading._refitting import stretch_of
from alignment.reading._result import Reading
from alignment.spans import paragraph_spans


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
    return replace(
        carried,
        markup=tuple(sorted(_confined(carried.markup, reading.text, stored.text), key=in_order)),
        headings=stored.headings,
        pages=stored.pages,
        lacunae=stored.lacunae,
    )


def _confined(markup: Iterable[Markup], running: str, stored: str) -> Iterator[Markup]:
    """An earlier reader may have taken in whole paragraphs more, such as a translation.

    The first and the last line of verse must not stretch over those.
    """
    start, end = stretch_of(running, stored)
    held = [span for span in paragraph_spans(stored) if span[0] < end and start < span[1]]
    for one in markup:
        if one.start < one.end <= len(stored):
            start, end = max(one.start, held[0][0]), min(one.end, held[-1][1])
            yield from [one._replace(start=start, end=end)] if start < end else ()
        else:
            yield one
