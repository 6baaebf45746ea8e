"""A chapter or a range of a reading."""

from dataclasses import replace

from alignment.marked_text import Markup
from alignment.messages import InputError
from alignment.reading._result import Anchored, Reading, ReadingOptions
from alignment.spans import Span, trimmed


def chosen_part(reading: Reading, options: ReadingOptions) -> Reading:
    whole = (0, len(reading.text))
    offsets = (options.start or 0, whole[1] if options.end is None else options.end)
    spans = (whole, offsets, _chapters(reading, options), _pages(reading, options))
    start, end = max(start for start, _ in spans), min(end for _, end in spans)
    if (start, end) == whole:
        return reading
    if start >= end or not reading.text[start:end].strip():
        raise InputError("The chosen part holds no text. Choose a start that lies before the end.")
    return part(reading, (start, end))


def part(reading: Reading, span: Span) -> Reading:
    """The reading of a stretch. Its chapters are left as they are."""
    start, end = trimmed(reading.text, span)
    text = reading.text[start:end]

    def within(spans: tuple[Span, ...] | None) -> tuple[Span, ...]:
        clipped = ((max(left, start), min(right, end)) for left, right in spans or ())
        return tuple((left - start, right - start) for left, right in clipped if left < right)

    begun = [page for page in reading.pages if page.offset <= start][-1:]
    pages = begun + [page for page in reading.pages if start < page.offset < end]
    notes = [
        note for note in reading.notes if start < note.offset <= end or note.offset == start == 0
    ]
    return replace(
        reading,
        text=text,
        headings=within(reading.headings),
        pages=tuple(Anchored(max(page.offset - start, 0), page.text) for page in pages),
        notes=tuple(replace(note, offset=note.offset - start) for note in notes),
        lacunae=tuple(
            Anchored(max(one.offset - start, 0), one.text)
            for one in reading.lacunae
            if len(reading.text[:start].rstrip()) <= one.offset <= end
        ),
        markup=tuple(
            Markup(max(one.start, start) - start, min(one.end, end) - start, *one[2:])
            for one in reading.markup
            if (one.start < end and one.end > start) or start <= one.start == one.end <= end
        ),
        sentences=within(reading.sentences) or None,
        edus=within(reading.edus) or None,
    )


def _chapters(reading: Reading, options: ReadingOptions) -> Span:
    first, last = options.chapter, options.last_chapter
    for number in (first, last):
        if number is not None and not 1 <= number <= len(reading.chapters):
            raise InputError(
                "There is no chapter %(number)s. The file has %(count)s.",
                number=number,
                count=len(reading.chapters),
            )
    last = last or first
    return (
        reading.chapters[first - 1].span[0] if first else 0,
        reading.chapters[last - 1].span[1] if last else len(reading.text),
    )


def _pages(reading: Reading, options: ReadingOptions) -> Span:
    """Numbers may repeat, so the last page is looked for from the first one on."""
    offsets = [*(page.offset for page in reading.pages), len(reading.text)]
    first = _page_index(reading, options.first_page, 0) if options.first_page else 0
    last = _page_index(reading, options.last_page, first) if options.last_page else -2
    return offsets[first] if options.first_page else 0, offsets[last + 1]


def _page_index(reading: Reading, number: str, since: int) -> int:
    numbers = [page.text.strip("[]") for page in reading.pages]
    try:
        return numbers.index(str(number).strip("[] "), since)
    except ValueError:
        raise InputError(
            "There is no page %(number)s in that place. Choose a number that the file has.",
            number=number,
        ) from None
