"""Links that a mistaken revision cost, and that uploading the right file would not give back."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import F, Q

from annotations.models import Decision, Segmentation
from annotations.texts.anchors import Anchor
from annotations.texts.segments import SIDES, Segments, segments_of
from annotations.texts.steps import Step, boundaries_around
from annotations.works.ways_back import stacks

# Nobody would take back more revisions than these for it.
_MOST_REVISIONS = 3


class Regained(NamedTuple):
    """So many `links` would be as they were once revision `number` is taken back."""

    number: int
    links: int


def regained_links(step: Step, among: Q) -> Regained | None:
    """Of the decisions `among` these, the lost and flagged links whose words the step has again."""
    found: dict[int, int] = {}
    for one in step.version.segmentations.filter(level__in=step.boundaries):
        new = _words(Segments(step.new, step.boundaries[one.level].starts).texts())
        if returning := new - _words(segments_of(one).texts()):
            found |= _spoilt(step, one, among, returning)
    return Regained(min(found.values()), len(found)) if found else None


def _spoilt(step: Step, segmentation: Segmentation, among: Q, words: set[str]) -> dict[int, int]:
    """Each link's key, and the latest revision that took those words from under it."""
    version, level, waiting = step.version, segmentation.level, {}
    for side in SIDES:
        is_unsound = Q(flagged=True) | Q(**{f"{side}_start": F(f"{side}_end")})
        rows = step.mover(segmentation, side).decisions.filter(among, is_unsound, active=True)
        waiting[side] = set(rows.filter(kind=Decision.Kind.LINK).values_list("pk", flat=True))
    numbers = stacks(version)[0][-_MOST_REVISIONS:] if any(waiting.values()) else []
    found = {}
    for way in version.ways_back.filter(number__in=numbers).order_by("number"):
        if level not in way.segments:
            continue
        before, after = (version.texts.get(number=way.number + n) for n in (-1, 0))
        taken = words - _words(Segments(after, boundaries_around(way, level)[1].starts).texts())
        for side in SIDES:
            for was in (Anchor(*row) for row in way.decisions[side] if row[0] in waiting[side]):
                if not was.flagged and _words([before.content[was.start : was.end]]) <= taken:
                    found[was.pk] = way.number
    return found


def _words(passages: Iterable[str]) -> set[str]:
    return {" ".join(passage.split()) for passage in passages}
