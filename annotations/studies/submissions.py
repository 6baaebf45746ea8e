"""A layer as the plain decisions that count in a study, and back."""

from collections import defaultdict
from collections.abc import Iterable

from alignment.release import Decisions
from annotations.layers.decided import decided_in
from annotations.models import Layer, Pair
from annotations.models.studies import Assignment


def decisions_of(pair: Pair, layer: Layer) -> Decisions:
    """Only what a person confirmed: no proposal, nothing accepted by score, no flagged link."""
    return decided_in(pair, layer).decisions


def assignments_by_pair(project_id: int) -> dict[int, list[Assignment]]:
    grouped = defaultdict(list)
    for assignment in Assignment.objects.within(project_id).select_related("layer__annotator"):
        grouped[assignment.pair_id].append(assignment)
    return grouped


def all_submitted(assignments: Iterable[Assignment]) -> bool:
    """False for a pair that nobody has."""
    return {assignment.submitted_at is not None for assignment in assignments} == {True}
