"""Crossline's own TEI exports, whose versions come back exactly as they were written."""

from bisect import bisect_left
from dataclasses import replace

from alignment._files.xml import Element, has, parse_xml_file
from alignment._importing.tei_frame import is_own
from alignment.edition import Edition
from alignment.marked_text import MarkedText, Markup, Note
from alignment.reading._apparatus import unknown_witness
from alignment.reading._marked import reading_of
from alignment.reading._outline import chapters, language_code
from alignment.reading._result import Anchored, Offer, Reading
from alignment.reading._source import Source


def is_own_export(root: Element) -> bool:
    return is_own(root) and has(root, "witness") and has(root, "group", "variantEncoding")


def read_own_export(source: Source) -> Reading:
    edition = _edition(source)
    sigla = tuple(version.siglum for version in edition.versions)
    siglum = source.options.witness or sigla[0]
    if siglum not in sigla:
        raise unknown_witness(siglum, sigla)
    version = edition.versions[sigla.index(siglum)]
    reading = _with_notes_beside(version)
    segments = version.segments[: version.running_count]
    levels = {start: 1 for start, _ in reading.headings}
    return replace(
        reading,
        title=version.title or edition.title,
        language=language_code(version.language),
        witnesses=sigla,
        witness_names=tuple(other.title for other in edition.versions),
        sentences=None if edition.level == "edu" else segments,
        edus=segments if edition.level == "edu" else None,
        chapters=chapters(reading.text, list(reading.headings), levels),
        offers=(Offer("witness", sigla, siglum),),
    )


def _with_notes_beside(marked: MarkedText) -> Reading:
    """As any reader gives a text: `with_notes` appends the author's notes again."""
    reading = reading_of(marked, "tei")
    if not marked.notes:
        return reading
    end = len(marked.running_text)

    def placed(one: Anchored) -> Anchored:
        note = marked.note_at(one.offset)
        return replace(one, offset=min(note.anchor if note else one.offset, end))

    def beside(note: Note) -> Anchored:
        text, markup = marked.text[note.start : note.end], _within(marked, note.start, note.end)
        return Anchored(note.anchor, text, kind=note.kind, label=note.label, markup=markup)

    notes = map(placed, (*map(beside, marked.notes), *reading.notes))
    return replace(
        reading,
        text=marked.text[:end],
        headings=tuple((start, min(stop, end)) for start, stop in marked.headings if start < end),
        pages=tuple(page for page in reading.pages if page.offset <= end),
        lacunae=tuple(lacuna for lacuna in reading.lacunae if lacuna.offset <= end),
        markup=_within(marked, 0, end),
        notes=tuple(sorted(notes, key=lambda note: note.offset)),
        appended=(),
    )


def _within(marked: MarkedText, start: int, end: int) -> tuple[Markup, ...]:
    first, last = (bisect_left(marked.markup, (offset,)) for offset in (start, end + 1))
    return tuple(
        Markup(one.start - start, min(one.end, end) - start, *one[2:])
        for one in marked.markup[first:last]
    )


def _edition(source: Source) -> Edition:
    # These load all of `comparing`, which no other text needs.
    from alignment._importing.checking import checked, well_shaped
    from alignment._importing.tei_parallel import read_parallel
    from alignment._importing.tei_stand_off import read_stand_off

    root = parse_xml_file(source.content, source.name)  # `source.root` has tidied characters.
    if has(root, "variantEncoding"):
        with well_shaped("tei-parallel"):
            return read_parallel(root, "proposal", [])
    with well_shaped("tei"):
        return checked(read_stand_off(root, "proposal", []), [])
