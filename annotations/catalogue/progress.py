"""How far works have come, in the layers that one user is shown."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.db.models import QuerySet

from annotations import access
from annotations.layers.progress import recount
from annotations.models import Layer, Pair, User, Work

STAGES = ("not-begun", "under-way", "done", "no-pair")


@dataclass(frozen=True)
class Progress:
    """In segments, over all pairs of a work. The workbench counts a pair in the same way."""

    pairs: int = 0
    segments: int = 0
    decided: int = 0
    accepted_by_score: int = 0
    is_segmented: bool = True

    @property
    def stage(self) -> str:
        if not self.pairs:
            return "no-pair"
        if not (self.decided or self.accepted_by_score):
            return "not-begun"
        return "done" if self.is_segmented and self.decided >= self.segments else "under-way"

    @property
    def percent(self) -> int:
        """Neither 0 once something is decided, nor 100 before all is."""
        if self.stage == "done":
            return 100
        return self.decided and min(max(100 * self.decided // self.segments, 1), 99)

    def with_pair(self, pair: Pair, decided: int, accepted_by_score: int) -> "Progress":
        return Progress(
            self.pairs + 1,
            self.segments + pair.segment_count,
            self.decided + decided,
            self.accepted_by_score + accepted_by_score,
            self.is_segmented and pair.is_segmented,
        )


def progress_of(user: User, works: QuerySet[Work]) -> defaultdict[int, Progress]:
    pairs = list(Pair.objects.with_versions().listed().filter(work__in=works))
    layers = access.preferred_layers(user, pairs)
    found: defaultdict[int, Progress] = defaultdict(Progress)
    for pair in pairs:
        counts = _counts(pair, layers.get(pair.pk))
        found[pair.work_id] = found[pair.work_id].with_pair(pair, *counts)
    return found


def _counts(pair: Pair, layer: Layer | None) -> tuple[int, int]:
    if layer is None or not pair.is_segmented or not (layer.revision or layer.decided):
        return 0, 0
    if layer.counted_at == pair.revisions:
        return layer.decided, layer.accepted_by_score
    return _counted_again(layer.pk, (layer.revision, pair.a.stamp, pair.b.stamp))


@lru_cache(maxsize=4096)
def _counted_again(pk: int, _state: Any) -> tuple[int, int]:
    """After a split or a typo fix, a layer's own counts are old until its next edit."""
    layer = Layer.objects.get(pk=pk)
    layer.pair = Pair.objects.with_versions().get(pk=layer.pair_id)
    recount(layer)
    return layer.decided, layer.accepted_by_score
