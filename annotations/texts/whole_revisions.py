"""Working out the step to a text that comes whole: a file's reading, or an earlier revision."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any

from alignment._carrier import Carrier, carrier_between
from alignment._revising import after_gap
from alignment.marked_text import MarkedText
from alignment.reading import Reading, marked_text, with_notes
from alignment.segmenting import segment_reading
from alignment.spans import Span, trimmed
from annotations.models import Level, Segmentation, Text, Version
from annotations.models.revisions import WayBack
from annotations.texts.places import carried_offsets
from annotations.texts.segmenting import stored_reading
from annotations.texts.segments import Segments
from annotations.texts.steps import Boundaries, Step, boundaries_around


def columns_of(reading: Reading) -> dict[str, Any]:
    """The fields of a `Text` that a reading gives."""
    units = {"sentences": reading.sentences, "edus": reading.edus}
    return Text.columns_of(marked_text(reading)) | units


def step_to_reading(version: Version, old: Text, reading: Reading) -> Step:
    """Boundaries change only where the machine sees the two texts differently.

    So those stay that people made, and those that a file or an earlier release gave.
    """
    reading, before = with_notes(reading), stored_reading(old)
    segmented = reading
    if version.read_as is None and not old.markup:
        # 0.1.0 knew no speakers. Joining each to a speech now would flag a whole play.
        segmented = replace(reading, markup=())
    sentences = _found(version, segmented, Level.SENTENCE)
    step, stored = _bare_step(version, old, columns_of(reading), sentences)
    was = _found(version, before, Level.SENTENCE)
    kept = _merged(step, stored[Level.SENTENCE], was, sentences)
    boundaries: dict[str, Boundaries] = {Level.SENTENCE: kept}
    if Level.EDU in stored:
        spans = Segments(old, stored[Level.SENTENCE].starts).spans()
        was = _found(version, replace(before, sentences=spans), Level.EDU)
        spans = Segments(step.new, kept.starts).spans()
        now = _found(version, replace(segmented, sentences=spans), Level.EDU)
        boundaries[Level.EDU] = _merged(step, stored[Level.EDU], was, now)
    return replace(step, boundaries=boundaries)


def step_to_markup(version: Version, old: Text, marked: MarkedText) -> Step:
    """`marked` has the old words, and after them notes. Only those get segments."""
    columns = Text.columns_of(marked) | {"sentences": old.sentences, "edus": old.edus}
    end, grown = len(old.content), len(marked.text)
    added = [(marked.notes_start, grown)] if grown > end else []
    carrier = Carrier([(end, end, end, grown)] if added else [], added=added)
    stored, stamps = _stored(version)
    step = Step(version, old, columns, carrier, stamps=stamps)
    boundaries = {}
    for level, one in stored.items():
        found = _found(version, stored_reading(step.new), level) if added else ()
        more = [start for start, _end in found if start >= marked.notes_start]
        boundaries[level] = Boundaries([*one.starts, *more], [*one.automatic, *more])
    return replace(step, boundaries=boundaries)


def step_back(version: Version, old: Text, way: WayBack) -> Step:
    """To the text before that revision. Splits and merges made since stay, where their words do."""
    earlier = version.texts.get(number=way.number - 1)
    columns = Text.columns_of(earlier.marked)
    columns |= {"sentences": earlier.sentences, "edus": earlier.edus}
    sentences = Segments(earlier, boundaries_around(way, Level.SENTENCE)[0].starts).spans()
    step, stored = _bare_step(version, old, columns, sentences)
    boundaries = {}
    for level, one in stored.items():
        if level in way.segments:
            lists = zip(*boundaries_around(way, level), (one.starts, one.automatic), strict=True)
            boundaries[level] = Boundaries(*(_restored(step, way, *three) for three in lists))
        else:  # Its clauses were found only since.
            spans = Segments(old, stored[Level.SENTENCE].starts).spans()
            was = _found(version, replace(stored_reading(old), sentences=spans), level)
            now = _found(version, replace(stored_reading(earlier), sentences=sentences), level)
            boundaries[level] = _merged(step, one, was, now)
    return replace(step, boundaries=boundaries, along=way)


def _stored(version: Version) -> tuple[dict[str, Segmentation], frozenset[Any]]:
    """The levels that have segments, and the stamps of all."""
    rows = list(version.segmentations.all())
    return {one.level: one for one in rows if one.revision}, frozenset(one.stamp for one in rows)


def _bare_step(
    version: Version, old: Text, columns: Mapping[str, Any], sentences: tuple[Span, ...]
) -> tuple[Step, dict[str, Segmentation]]:
    stored, stamps = _stored(version)
    segments = Segments(old, stored[Level.SENTENCE].starts).spans()
    carrier = carrier_between(old.content, columns["content"], segments, sentences)
    return Step(version, old, columns, carrier, stamps=stamps), stored


def _found(version: Version, reading: Reading, level: str) -> tuple[Span, ...]:
    """Clauses by the built-in rules, since only a worker loads a model."""
    own = version.work.project.abbreviations
    found = segment_reading(reading, level, version.language, edu_model="none", abbreviations=own)
    return found.segments


def _note_starts(text: Text) -> set[int]:
    """No segment runs on into an author's note."""
    return {note.start for note in text.marked.notes}


def _merged(
    step: Step, stored: Segmentation, was: Iterable[Span], now: Iterable[Span]
) -> Boundaries:
    """`was` and `now` are the machine's segments of the two texts."""
    fixed = _note_starts(step.new)
    starts, automatic = step.carried_starts(stored.starts), step.carried_starts(stored.automatic)
    before, after = step.carried_starts([start for start, _ in was]), {start for start, _ in now}
    machine = automatic - (before - after) | (after - before) | fixed
    # A merge ends where a sentence has come between its two parts.
    merges = automatic - starts - {end for _start, end in step.carrier.added}
    kept = machine - merges | (starts - automatic) | fixed
    return Boundaries(sorted(kept | {min(after)}), sorted(machine | {min(after)}))


def _restored(
    step: Step, way: WayBack, before: list[int], after: list[int], today: list[int]
) -> list[int]:
    """The starts from `before` the revision, with what was split and merged `after` it."""
    old, new, segments = step.old.content, step.new.content, Segments(step.old, today)
    offsets = carried_offsets(step.version.pk, [(way.number, start) for start in after])
    given, starts = {after_gap(old, offset) for offset in offsets}, set(before)

    def stays(span: Span) -> bool:
        return step.keeps_words(span, step.carry(span))

    for one, other in pairwise(segments.spans()):
        start, end = step.carry(other)
        if other[0] not in given and start < end and (stays(one) or stays(other)):
            starts.add(start)
    for merge in given.difference(today):
        start, end = segments.span(segments.at(merge))
        if start < merge < end:
            first, second = step.carry(trimmed(old, (start, merge))), step.carry((merge, end))
            if first[0] < first[1] and after_gap(new, first[1]) == second[0] < second[1]:
                starts.discard(second[0])
    return sorted(starts | _note_starts(step.new))
