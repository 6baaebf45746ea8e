"""The versions of an alignment, a JSONL line or a release, as what a work is stored from."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from alignment.edition import Edition, Version
from alignment.exchange._tei_sources_placing import located
from alignment.reading._marked import reading_of
from alignment.reading._outline import language_code
from alignment.release import Contents, ReleasedPair, ReleasedVersion
from alignment.segmenting import segment_reading
from alignment.spans import Span
from annotations.models import Level
from annotations.works.stored_files import choices_of
from annotations.works.storing import Segments, Source


def sources_of(edition: Edition) -> list[Source]:
    """Where the sigla cannot tell the versions apart, they get letters and keep theirs as title."""
    sigla = [version.siglum[:30] for version in edition.versions]
    are_distinct = all(sigla) and len(set(sigla)) == len(sigla)
    sources = []
    for version in edition.versions:
        described = replace(
            version,
            siglum=version.siglum if are_distinct else "",
            title=version.title or ("" if are_distinct else version.siglum),
            language=language_code(version.language) or "",
        )
        source = _source(described, {edition.level: version.segments})
        segments = _completed(source, edition.level)
        source = replace(source, segments={edition.level: segments})
        if original := version.original:
            found = located(original, source.running_text)
            source = replace(source, files=original.files, read_as=choices_of(found))
        sources.append(source)
    return sources


def released_sources(contents: Contents, pairs: Sequence[ReleasedPair]) -> dict[int, Source]:
    """The versions of these pairs, by their number in the release, with its very segments."""
    segments: dict[int, dict[str, Sequence[Span]]] = {}
    for pair in pairs:
        for number, spans in ((pair.a, pair.a_spans), (pair.b, pair.b_spans)):
            segments.setdefault(number, {Level.SENTENCE: contents.versions[number].sentences})
            segments[number][pair.level] = spans
    return {
        number: replace(_source(version, segments[number]), source_note=version.source_note)
        for number in sorted(segments)
        for version in [contents.versions[number]]
    }


def _source(version: Version | ReleasedVersion, given: Segments) -> Source:
    reading = replace(
        reading_of(version),
        sentences=tuple(given.get(Level.SENTENCE, ())) or None,
        edus=tuple(given.get(Level.EDU, ())) or None,
    )
    return Source(
        reading=reading,
        siglum=version.siglum,
        title=version.title,
        date=version.date,
        language=version.language,
        segments=given,
    )


def _completed(source: Source, level: str) -> Sequence[Span]:
    """Segments stay as they are. Text that a file leaves between them is split into sentences."""
    text, spans = source.reading.text, source.segments[level]
    edges = [0, *chain(*spans), len(text)]
    gaps = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    if any(gap.strip() for gap in gaps) or any(text[start].isspace() for start, _end in spans):
        return segment_reading(source.reading, level, source.language).segments
    return spans
