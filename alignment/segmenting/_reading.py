"""Segmenting a version as it was read, with the boundaries that its file gives."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from alignment._speeches import next_word, openings
from alignment.messages import InputError, Message
from alignment.reading import Reading
from alignment.segmenting._cutting import cut, edges
from alignment.segmenting._edus import has_segmenter, split_edus
from alignment.segmenting._language import detect_language, primary_language
from alignment.segmenting._sentences import split_sentences
from alignment.spans import Span


@dataclass(frozen=True, kw_only=True)
class Segmented:
    """`segments` are of the level that was asked for, and each lies within one of `sentences`."""

    language: str
    sentences: tuple[Span, ...]
    segments: tuple[Span, ...]
    notices: tuple[Message, ...] = ()


def segment_reading(
    reading: Reading,
    level: str,
    language: str | None = None,
    *,
    edu_model: str | None = None,
    abbreviations: Iterable[str] = (),
) -> Segmented:
    """Segment at the level "sentence" or "edu". A heading is one segment at both, and a
    speaker's name, with the stage directions after it, belongs to the first segment of the speech.

    The language is the one given here, else the reading's, else the one detected. `edu_model` is
    the `model` of `split_edus`, and `abbreviations` are those of `split_sentences`.
    """
    if level not in ("sentence", "edu"):
        raise InputError("There is no level “%(level)s”. Choose sentence or edu.", level=level)
    text = reading.text
    language = _language_of(reading, language)
    sentences = _sentences_of(reading, language, abbreviations)
    segments, notices = sentences, []
    if level == "edu" and reading.edus:
        names = _speakers(reading, reading.edus)
        segments = cut(text, sentences, _outside(sorted(edges(reading.edus)), names))
    elif level == "edu" and has_segmenter(language, edu_model):
        starts = [start for start, _ in split_edus(text, sentences, language, model=edu_model)]
        segments = cut(text, sentences, _outside(starts, [*reading.headings, *_speakers(reading)]))
    elif level == "edu":
        notices.append(sentences_for_edus(language))
    return Segmented(
        language=language,
        sentences=tuple(sentences),
        segments=tuple(segments),
        notices=tuple(notices),
    )


def sentences_for_edus(language: str) -> Message:
    """The notice for a text whose language has no segmenter."""
    return Message(
        "EDUs are found in German and English only, so this text (language: %(language)s) "
        "was split into sentences.",
        language=language,
    )


def _language_of(reading: Reading, chosen: str | None) -> str:
    for tag in (chosen, reading.language):
        if tag and primary_language(tag) != "und":
            return primary_language(tag)
    return detect_language(reading.text)


def _sentences_of(reading: Reading, language: str, abbreviations: Iterable[str]) -> list[Span]:
    text = reading.text
    given = edges(reading.sentences or ())
    # Only what the file leaves unmarked is split, and never in the middle of one of its units.
    units = [*reading.headings, *(reading.sentences or ()), *(reading.edus or ())]
    split = split_sentences(text, language, abbreviations=abbreviations)
    found = _outside([start for start, _ in split], units)
    units = [*reading.headings, *(note[:2] for note in reading.appended)]
    sentences = cut(text, [(0, len(text))], [*given, *found, *edges(units)])
    return _with_speakers(sentences, reading)


def _speakers(reading: Reading, units: Iterable[Span] | None = None) -> list[Span]:
    """Each speaker's name with the stage directions after it, up to the first word that is spoken.

    Where one of the file's own `units` begins with the name, the file has the say.
    """
    given = {start for start, _ in units or ()}
    speech_ends = {one.end for one in reading.markup if one.kind == "speech"}
    return [
        (start, ends[-1] if ends[-1] in speech_ends else next_word(reading.text, ends[-1]) + 1)
        for start, ends in openings(reading.text, reading.markup).items()
        if start not in given
    ]


def _with_speakers(sentences: list[Span], reading: Reading) -> list[Span]:
    """A speaker's name joins what follows, unless that is another speech, a heading or a note."""
    if not (names := _speakers(reading, reading.sentences)):
        return sentences
    apart = {start for start, _ in reading.headings} | {note.start for note in reading.appended}
    apart |= {one.start for one in reading.markup if one.kind in ("speech", "speaker")}
    starts = [start for start, _ in sentences]
    kept = set(_outside(starts, names)) | apart.intersection(starts)
    return cut(reading.text, [(0, len(reading.text))], kept)


def _outside(offsets: Sequence[int], spans: Sequence[Span]) -> list[int]:
    """Those of the ordered offsets that fall in the middle of no span."""
    waiting = sorted(spans, reverse=True)
    kept, covered_until = [], 0
    for offset in offsets:
        while waiting and waiting[-1][0] < offset:
            covered_until = max(covered_until, waiting.pop()[1])
        if offset >= covered_until:
            kept.append(offset)
    return kept
