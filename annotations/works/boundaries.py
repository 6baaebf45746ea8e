"""Moving many boundaries of stored texts at once. No decision changes, and some are flagged."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db.models import Q

from annotations.layers.study_results import is_held_by_study
from annotations.models import Pair, Segmentation, User
from annotations.runs.requesting import align_as_before
from annotations.texts.segmenting import store_starts
from annotations.texts.segments import segments_of


@dataclass(frozen=True)
class Moves:
    """Starts of segments that the machine adds to a segmentation, and that it takes away."""

    segmentation: Segmentation
    added: Collection[int]
    removed: Collection[int] = ()

    @property
    def is_held_by_study(self) -> bool:
        return is_held_by_study(self.segmentation)

    def store(self) -> None:
        one = self.segmentation
        starts, automatic = (
            {*old, *self.added}.difference(self.removed) for old in (one.starts, one.automatic)
        )
        store_starts(one, segments_of(one).revision, starts, automatic=automatic)


def align_moved(moves: Sequence[Moves], actor: User) -> None:
    """Their pairs' proposals were for other segments."""
    moved = [one.segmentation for one in moves]
    for pair in Pair.objects.with_versions().in_use().filter(Q(a__in=moved) | Q(b__in=moved)):
        align_as_before(pair=pair, actor=actor)
