"""How far each pair and each annotator of a study is, in a fixed number of queries."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from annotations.layers.study_results import known_doubts
from annotations.models import Layer, Pair, Project
from annotations.models.studies import Assignment, Figures
from annotations.studies.figures import golds_of, pairs_of
from annotations.studies.gold import DOUBTS
from annotations.studies.submissions import all_submitted, assignments_by_pair

STAGES = {
    "unassigned": _("Not assigned"),
    "annotating": _("Being annotated"),
    "disputed": _("To adjudicate"),
    "ready": _("Ready for release"),
}


@dataclass(frozen=True)
class PairStanding:
    """`figures` are the stored ones of every two of its annotators.

    `doubts` are the keys of `DOUBTS` that keep its gold from being complete.
    """

    pair: Pair
    assignments: list[Assignment]
    stage: str
    figures: list[dict[str, Any]]
    doubts: list[str]

    @property
    def label(self) -> str:
        return str(STAGES[self.stage])

    @property
    def why(self) -> str:
        return "; ".join(str(DOUBTS[kind]) for kind in self.doubts)


@dataclass
class Workload:
    name: str
    person: int | None
    pairs: int = 0
    submitted: int = 0
    segments: int = 0
    decided: int = 0


def standings(project: Project, stored: Figures | None) -> list[PairStanding]:
    assignments, golds = assignments_by_pair(project.pk), golds_of(project.pk)
    measured: dict[int, list[dict[str, Any]]] = {}
    for level in stored.result["levels"] if stored else ():
        for row in level["per_pair"]:
            measured.setdefault(row["pair"], []).append(row)
    found = []
    for pair in pairs_of(project.pk):
        given = assignments[pair.pk]
        figures = measured.get(pair.pk, []) if all_submitted(given) else []
        gold = golds.get(pair.pk)
        stage = _stage(pair, given, gold, figures)
        doubts = known_doubts(pair, gold) if stage != "annotating" else None
        found.append(PairStanding(pair, given, stage, figures, doubts or []))
    return found


def to_adjudicate(pairs: Sequence[PairStanding], blind_on: set[int]) -> list[Pair]:
    """The disputed pairs that a lead may open, given the works on which they are blind."""
    disputed = (one.pair for one in pairs if one.stage == "disputed")
    return [pair for pair in disputed if pair.work_id not in blind_on]


def workloads(pairs: Sequence[PairStanding]) -> list[Workload]:
    loads: dict[str, Workload] = {}
    for standing in pairs:
        for assignment in standing.assignments:
            layer = assignment.layer
            load = loads.setdefault(layer.author, Workload(layer.author, layer.annotator_id))
            load.pairs += 1
            load.submitted += assignment.submitted_at is not None
            load.segments += standing.pair.segment_count
            load.decided += assignment.layer.decided
    return [loads[name] for name in sorted(loads)]


def is_complete(pair: Pair, gold: Layer | None) -> bool:
    """By the gold's last check, or else by its counts, which are enough for a queue."""
    if gold is None or gold.awaits_merge:
        return False
    if (doubts := known_doubts(pair, gold)) is not None:
        return not doubts
    return (gold.decided, gold.counted_at) == (pair.segment_count, pair.revisions)


def _stage(
    pair: Pair, assignments: list[Assignment], gold: Layer | None, figures: list[dict[str, Any]]
) -> str:
    if assignments and not all_submitted(assignments):
        return "annotating"
    if known_doubts(pair, gold) == []:
        return "ready"
    if not assignments:
        return "unassigned"
    undisputed = len(assignments) == 1 or (figures and not figures[0]["disputes"])
    counts = {(one.layer.decided, one.layer.counted_at) for one in assignments}
    is_whole = counts == {(pair.segment_count, pair.revisions)}
    return "ready" if gold is None and undisputed and is_whole else "disputed"
