"""Finding and storing where a version's segments begin."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from uuid import uuid4

from django.db import transaction

from alignment.messages import Message
from alignment.reading import Reading
from alignment.reading._marked import reading_of
from alignment.segmenting import Segmented, segment_reading
from annotations.models import Level, Project, Segmentation, Text
from annotations.refusals import Stale
from annotations.texts.segments import segments_of


def sentence_starts(reading: Reading, language: str, project: Project) -> list[int]:
    found = segment_reading(reading, Level.SENTENCE, language, abbreviations=project.abbreviations)
    return [start for start, _ in found.segments]


def segment_anew(segmentation: Segmentation) -> tuple[Message, ...]:
    """Let the machine segment the text, and keep the splits and merges that people made.

    EDUs may need a model, so only a worker calls this for them.
    """
    found = found_in(segmentation)
    automatic = {start for start, _ in found.segments}
    current, earlier = set(segmentation.starts), set(segmentation.automatic)
    starts = automatic - (earlier - current) | (current - earlier)
    with transaction.atomic():
        store_starts(segmentation, segmentation.text, starts, automatic=automatic)
        if segmentation.level == Level.EDU:
            segmentation.found_for = segmentation.version.language
            segmentation.save(update_fields=["found_for"])
    return found.notices


def found_in(segmentation: Segmentation) -> Segmented:
    """By the rules of its version's language alone."""
    version, reading = segmentation.version, stored_reading(segmentation.text)
    if segmentation.level == Level.EDU:
        sentences = segments_of(version.segmentations.get(level=Level.SENTENCE))
        reading = replace(reading, sentences=sentences.spans())
    own = version.work.project.abbreviations
    return segment_reading(reading, segmentation.level, version.language, abbreviations=own)


def store_starts(
    segmentation: Segmentation,
    text: Text,
    starts: Iterable[int],
    *,
    automatic: Iterable[int] | None = None,
) -> None:
    """Write the next revision, or raise `Stale` if somebody else has."""
    content = text.content
    ordered = sorted({len(content) - len(content.lstrip()), *starts})
    longest = max(end - start for start, end in pairwise([*ordered, len(content)]))
    fields = {
        "text": text,
        "starts": ordered,
        "count": len(ordered),
        "reach": max(segmentation.reach, longest),
        "revision": segmentation.revision + 1,
        "stamp": uuid4(),
    }
    if automatic is not None:
        fields["automatic"] = sorted(set(automatic))
    # One that has no segments yet moves to a new text without counting that as a revision.
    seen = {"revision": segmentation.revision, "text": segmentation.text_id}
    unchanged = Segmentation.objects.filter(pk=segmentation.pk, **seen)
    if not unchanged.update(**fields):
        raise Stale
    for name, value in fields.items():
        setattr(segmentation, name, value)


def stored_reading(text: Text) -> Reading:
    def spans(stored: list[list[int]]) -> tuple[tuple[int, int], ...]:
        return tuple((start, end) for start, end in stored)

    return replace(
        reading_of(text.marked),
        sentences=text.sentences and spans(text.sentences),
        edus=text.edus and spans(text.edus),
    )
