"""The passages of a project that are most like one segment of the workbench."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from threading import Lock

from alignment._pairing import abridged, is_too_long
from alignment.paraphrases import PassageIndex
from annotations import access
from annotations.layers.overlay import Overlay, Place, partner, shown_run
from annotations.layers.segment_names import id_of
from annotations.models import Layer, Level, Pair, Segmentation, User, Version
from annotations.reuse.findings import Word, Workbenches, linked_words
from annotations.reuse.sentence_pool import Sentence, sentences_of
from annotations.texts.segments import segments_of, sides_of

MOST_SENTENCES = 60_000
_EACH = 3
_AT_LEAST = 0.3
_building = Lock()


@dataclass(frozen=True)
class Likeness:
    """`segment_id` is set if the passage is in the pair at hand, and else `pair_id` may be."""

    version: Version
    number: int
    sentence: Sentence
    words: list[Word]
    similarity: float
    segment_id: str
    pair_id: int | None


@dataclass(frozen=True)
class Elsewhere:
    """`is_partial` if the project has more sentences than a request can index."""

    other_works: list[Likeness]
    this_work: list[Likeness]
    is_partial: bool
    is_too_long: bool = False


@dataclass(frozen=True)
class _Unwanted:
    """The positions of the sentences that fail a test, without testing them all."""

    sentences: list[Sentence]
    wanted: Callable[[Sentence], bool]

    def __contains__(self, position: object) -> bool:
        return isinstance(position, int) and not self.wanted(self.sentences[position])


def similar_passages(user: User, layer: Layer, place: Place) -> Elsewhere | None:
    """Leaves out the segment and what it is linked to. `None` where the user works blind."""
    pair, blind = layer.pair, access.unaided_works(user)
    if pair.work_id in blind or (layer.annotator_id == user.pk and access.is_unaided(layer)):
        return None
    overlay = Overlay(pair, layer, shown_run(pair, layer), [place])
    known = [
        (pair.segmentation(side).version_id, *overlay.sides[side].span(number))
        for side, number in (place, *(partner(place, cell) for cell in overlay.links_at(place)))
    ]
    wording = overlay.sides[place[0]].text_of(place[1])
    if is_too_long(wording):
        return Elsewhere([], [], is_partial=False, is_too_long=True)
    sentences, index, is_partial = _index_around(layer)

    def in_other_work(found: Sentence) -> bool:
        return found.work_id != pair.work_id and found.work_id not in blind

    def in_this_work(found: Sentence) -> bool:
        return found.work_id == pair.work_id and not any(
            found.version_id == version and found.start < end and start < found.end
            for version, start, end in known
        )

    def best(wanted: Callable[[Sentence], bool]) -> list[Likeness]:
        hits = index.similar(
            wording, limit=_EACH, at_least=_AT_LEAST, skip=_Unwanted(sentences, wanted)
        )
        return _described(layer, wording, [(sentences[h.number], h.similarity) for h in hits])

    return Elsewhere(best(in_other_work), best(in_this_work), is_partial)


def _index_around(layer: Layer) -> tuple[list[Sentence], PassageIndex, bool]:
    """The layer's work, and of the others the newest that fit."""
    work = layer.pair.work
    listed = Segmentation.objects.filter(version__in=Version.objects.listed())
    rows = listed.filter(level=Level.SENTENCE).order_by("-version")
    columns = "version", "text", "version__work__created_at", "count"
    own = rows.filter(version__work=work)
    others = rows.filter(version__work__project=work.project_id, version__work__archived_at=None)
    texts, total = set(), 0
    for part in (own, others.exclude(version__work=work)):
        for version, text, created_at, count in part.values_list(*columns):
            total += count
            if part is own or total <= MOST_SENTENCES:
                texts.add((version, text, created_at))
    with _building:
        return *_index(frozenset(texts)), total > MOST_SENTENCES


@lru_cache(maxsize=3)
def _index(texts: frozenset[tuple[int, int, datetime]]) -> tuple[list[Sentence], PassageIndex]:
    """Kept until a text changes: building it anew after each split would hold annotators up.

    The work's time tells apart two texts that got one key because of a rollback.
    """
    sentences = list(sentences_of(Version.objects.filter(pk__in=[text[0] for text in texts])))
    return sentences, PassageIndex([abridged(sentence.wording) for sentence in sentences])


def _described(layer: Layer, wording: str, hits: list[tuple[Sentence, float]]) -> list[Likeness]:
    rows = Segmentation.objects.filter(
        level=Level.SENTENCE, version__in=[sentence.version_id for sentence, _ in hits]
    )
    light = rows.select_related("version__work").defer("starts", "automatic")
    current = {row.version_id: row for row in light}
    benches = Workbenches(sentence.work_id for sentence, _ in hits)
    beside = layer.pair.a.version_id, layer.pair.b.version_id
    return [
        Likeness(
            version=current[sentence.version_id].version,
            number=segments_of(current[sentence.version_id]).at(sentence.start) + 1,
            sentence=sentence,
            words=linked_words(wording, [sentence.wording])[1],
            similarity=similarity,
            segment_id=_id_within(layer.pair, sentence),
            pair_id=benches.pair_id(sentence.version_id, beside),
        )
        for sentence, similarity in hits
    ]


def _id_within(pair: Pair, sentence: Sentence) -> str:
    for side, segments in sides_of(pair).items():
        if pair.segmentation(side).version_id == sentence.version_id:
            return id_of(pair, (side, segments.at(sentence.start)))
    return ""
