"""The size of a corpus, as in Table 1 of Frenzel and Stede."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID, uuid5

from alignment._words import word_count
from alignment.messages import Progress
from alignment.reading._marked import reading_of
from alignment.segmenting import EDU_LANGUAGES, segment_reading
from annotations.models import Level, Pair, Segmentation
from annotations.models.studies import TextCounts
from annotations.texts.segments import segments_of


def corpus_statistics(pairs: Sequence[Pair], progress: Progress) -> dict[str, Any]:
    """EDUs are the stored ones, or else the automatic ones. Only some languages have any.

    The averages that involve EDUs are over the documents that have them.
    """
    versions = {side.version_id for pair in pairs for side in (pair.a, pair.b)}
    in_project = Segmentation.objects.filter(
        version__work__project__in={pair.work.project_id for pair in pairs}, revision__gt=0
    )
    stored = in_project.select_related("version").defer("starts", "automatic")
    wanted = [one for one in stored if one.version_id in versions]
    edus = {one.version_id: one.count for one in wanted if one.level == Level.EDU}
    known = {one.sentences_id: one for one in TextCounts.objects.filter(sentences__in=in_project)}
    documents: list[tuple[int, int, Any]] = []
    for sentences in (one for one in wanted if one.level == Level.SENTENCE):
        progress("counting", len(documents), len(versions))
        counts = known.get(sentences.pk)
        if counts is None or counts.stamp != _stamp(sentences):
            counts = _count(sentences)
        documents.append(
            (sentences.count, counts.words, edus.get(sentences.version_id, counts.edus))
        )
    all_sentences, words = _sums(row[:2] for row in documents)[:2]
    with_edus = _sums((row[0], row[1], row[2]) for row in documents if row[2])
    return {
        "pairs": len(pairs),
        "documents": len(documents),
        "sentences": all_sentences,
        "edus": with_edus[2] or None,
        "documents_with_edus": sum(bool(row[2]) for row in documents),
        "words": words,
        "edus_a_sentence": _ratio(with_edus[2], with_edus[0]),
        "words_a_sentence": _ratio(words, all_sentences),
        "words_an_edu": _ratio(with_edus[1], with_edus[2]),
    }


def _stamp(sentences: Segmentation) -> UUID:
    """Raise the number when what is counted changes, so that stored counts are made anew."""
    return uuid5(sentences.stamp, "2")


def _count(sentences: Segmentation) -> TextCounts:
    segments, language = segments_of(sentences), sentences.version.language
    edus = None
    if language.partition("-")[0] in EDU_LANGUAGES:
        reading = replace(reading_of(segments.revision.marked), sentences=segments.spans())
        edus = len(segment_reading(reading, Level.EDU, language).segments)
    counted = {"stamp": _stamp(sentences), "words": word_count(segments.text), "edus": edus}
    return TextCounts.objects.update_or_create(sentences=sentences, defaults=counted)[0]


def _sums(rows: Iterable[tuple[int, ...]]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)] or [0, 0, 0]


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None
