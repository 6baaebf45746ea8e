"""Where the words of threads stand today. They are carried there when they are read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from uuid import UUID

from alignment.spans import Span, trimmed
from annotations.comments.anchors import quotation
from annotations.models import Level, Segmentation, Version
from annotations.models.comments import Thread
from annotations.texts.places import Carried, carry_words
from annotations.texts.segments import Segments, segments_of


@dataclass(frozen=True)
class Passage:
    """`quote` is how it read when the question was asked."""

    version: Version
    sentences: Segments
    span: Span
    quote: str

    @property
    def words(self) -> str:
        return quotation(self.sentences.text[slice(*self.span)])

    @property
    def has_changed(self) -> bool:
        return self.words != self.quote

    @property
    def is_gone(self) -> bool:
        """As opposed to a reading that never had words."""
        return bool(self.quote) and not self.words

    @property
    def shown_at(self) -> Span:
        """Never empty: a place without words falls to the next letter, or to the last."""
        start, end = self.span
        if start < end:
            return self.span
        first, last = self.sentences.span(self.sentences.overlapping(start, end)[0])
        at = min(max(start, first), last - 1)
        return at, at + 1

    def meets(self, other: "Passage") -> bool:
        (start, end), (first, last) = self.shown_at, other.shown_at
        return self.version == other.version and start < last and first < end


def passages_of(threads: Sequence[Thread]) -> list[list[Passage]]:
    """For each thread, which need not be saved."""
    places: dict[int, set[tuple[int, Span]]] = {}
    for version, number, start, end in (span for one in threads for span in one.spans):
        places.setdefault(version, set()).add((number, (start, end)))
    rows = Segmentation.objects.filter(version__in=places, level=Level.SENTENCE)
    texts = {
        row.version_id: (row.version, segments_of(row), _carried(row, places[row.version_id]))
        for row in rows.select_related("version").defer("starts", "automatic")
    }

    def passage(entry: list[int], quote: str) -> Passage:
        version, sentences, carried = texts[entry[0]]
        start, end = carried[entry[1], (entry[2], entry[3])].span
        span = trimmed(sentences.text, (start, end)) if sentences.text[start:end].strip() else None
        return Passage(version, sentences, span or (start, start), quote)

    return [list(map(passage, one.spans, one.quote.split("\n"))) for one in threads]


def threads_at(threads: Iterable[Thread], place: Thread) -> list[Thread]:
    """Those that share some words with the `place`."""
    listed = list(threads)
    asked, *others = passages_of([place, *listed])
    return [
        thread
        for thread, passages in zip(listed, others, strict=True)
        if any(one.meets(other) for one in passages for other in asked)
    ]


def _carried(row: Segmentation, places: set[tuple[int, Span]]) -> dict[tuple[int, Span], Carried]:
    known = _known(row.stamp)
    known |= carry_words(segments_of(row).revision, [one for one in places if one not in known])
    return known


@lru_cache(maxsize=256)
def _known(stamp: UUID) -> dict[tuple[int, Span], Carried]:
    """Carrying reads every revision in between, so it is done once for each state of a text."""
    return {}
