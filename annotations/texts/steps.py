"""The step from one revision of a text to the next, over which all that is anchored is carried."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from alignment._carrier import Carrier, Carry
from alignment.spans import Span
from annotations.history import record_on
from annotations.models import Layer, Segmentation, Text, User, Version
from annotations.models.revisions import WayBack
from annotations.refusals import Refused, Stale
from annotations.texts.anchors import Mover
from annotations.texts.segmenting import store_starts
from annotations.texts.segments import SIDES, Segments

_MOST_EXCERPTS = 8
_CONTEXT = 40
_LONGEST_EXCERPT = 300


class Boundaries(NamedTuple):
    """The fields of a `Segmentation` that have these names."""

    starts: list[int]
    automatic: list[int]


@dataclass(frozen=True)
class Step:
    """From the `old` revision to one that has these `columns`.

    A level that has no `boundaries` has its own carried over. Those that are given were worked out
    from the segmentations that had these `stamps`. The step may return `along` a way back.
    """

    version: Version
    old: Text
    columns: Mapping[str, Any]
    carrier: Carrier
    boundaries: Mapping[str, Boundaries] = field(default_factory=dict)
    stamps: frozenset[UUID] | None = None
    along: WayBack | None = None

    @property
    def is_whole(self) -> bool:
        """Whether the new text came whole, as against a typo fix."""
        return self.stamps is not None

    @cached_property
    def new(self) -> Text:
        carrier = self.carrier
        restores = self.along and self.along.number - 1
        carried = {"order": carrier.order, "added": carrier.added, "restores": restores}
        return Text(
            version_id=self.version.pk,
            number=self.old.number + 1,
            replacements=carrier.changes,
            carried={name: value for name, value in carried.items() if value} or None,
            **self.columns,
        )

    @cached_property
    def carry(self) -> Carry:
        return self.carrier.spans(self.old.content, self.new.content)

    def carried_starts(self, starts: Sequence[int]) -> set[int]:
        """Where the segments that begin there begin now, but for those that are gone."""
        spans = map(self.carry, Segments(self.old, starts).spans())
        return {start for start, end in spans if start < end}

    def keeps_words(self, before: Span, after: Span) -> bool:
        """In a text that comes whole, lines that are broken elsewhere are no change of words."""
        was, now = self.old.content[slice(*before)], self.new.content[slice(*after)]
        return was == now or (self.is_whole and was.split() == now.split())

    def mover(self, segmentation: Segmentation, side: str) -> Mover:
        return Mover(segmentation, side, self.carrier, self.carry, self.keeps_words, self.along)

    def excerpts(self, longest: int = _LONGEST_EXCERPT) -> list[dict[str, Any]]:
        """The changes with the words around them. `at` is an offset in the new text."""
        old, new = self.carrier.reordered(self.old.content), self.new.content
        joined: list[list[int]] = []
        for change in map(list, self.carrier.changes):
            is_near = joined and change[0] - joined[-1][1] < _CONTEXT
            if is_near and change[0] - joined[-1][0] < longest // 2:
                joined[-1][1], joined[-1][3] = change[1], change[3]
            else:
                joined.append(change)

        def reads_otherwise(start: int, end: int, new_start: int, new_end: int) -> bool:
            before, after = old[max(start - 1, 0) : start], old[end : end + 1]
            was, now = old[start:end], new[new_start:new_end]
            return f"{before}{was}{after}".split() != f"{before}{now}{after}".split()

        # The context ends where the next change begins.
        ends, starts = [0, *(one[1] for one in joined)], [*(one[0] for one in joined), len(old)]
        return [
            {
                "before": _before(old[ends[at] : start]),
                "old": Truncator(old[start:end]).chars(longest),
                "new": Truncator(new[new_start:new_end]).chars(longest),
                "after": _after(old[end : starts[at + 1]]),
                "at": new_start,
            }
            for at, (start, end, new_start, new_end) in enumerate(joined)
            if not self.is_whole or reads_otherwise(start, end, new_start, new_end)
        ]


class Taken(NamedTuple):
    """The new revision, and if that was asked for, the fields of the `WayBack` from it."""

    text: Text
    way_back: dict[str, dict[str, Any]]


def carrier_of(changes: Sequence[Sequence[int]], carried: Mapping[str, Any] | None) -> Carrier:
    """From the fields of the `Text` that it leads to."""
    rest = carried or {}
    return Carrier(changes, rest.get("order", ()), rest.get("added", ()))


def boundaries_around(way: WayBack, level: str) -> tuple[Boundaries, Boundaries]:
    """Those of a level right before its revision, and right after it."""
    before, after = way.segments[level]
    return Boundaries(*before), Boundaries(*after)


def require_no_study(segmentations: Sequence[Segmentation]) -> None:
    if any(segmentation.frozen for segmentation in segmentations):
        raise Refused(_("A text cannot be changed during a study."))


def take_step(step: Step, actor: User, *, with_way_back: bool = False, **details: Any) -> Taken:
    """For a caller that has checked the right. `details` go into the project's history."""
    version, old, new = step.version, step.old, step.new
    shortened, excerpts = old.shortened(), step.excerpts()[:_MOST_EXCERPTS]
    way_back: dict[str, dict[str, Any]] = {"segments": {}, "decisions": {}, "proposals": {}}
    with transaction.atomic():
        # Layers first, as in an edit: whoever is editing now is either done or will know of this.
        for side in SIDES:
            layers = Layer.objects.filter(**{f"pair__{side}__version": version})
            layers.update(revision=F("revision") + 1)
        segmentations = list(version.segmentations.select_for_update())
        if any(segmentation.text_id != old.pk for segmentation in segmentations):
            raise Stale
        if step.stamps not in (None, frozenset(one.stamp for one in segmentations)):
            raise Stale
        require_no_study(segmentations)
        # First, so that the new revision takes the room that the old one leaves.
        Text.objects.filter(pk=old.pk).update(**shortened)
        new.save()
        for segmentation in segmentations:
            is_noted = with_way_back and segmentation.revision
            before = Boundaries(segmentation.starts, segmentation.automatic)
            if is_noted:
                _note_anchors(step, segmentation, way_back)
            _move_over(step, segmentation)
            if is_noted:
                after = Boundaries(segmentation.starts, segmentation.automatic)
                way_back["segments"][segmentation.level] = before, after
        if not step.is_whole:
            # For `layers.since`, which tells whether an edit lies in another passage.
            details["cut"] = {str(one.pk): one.revision for one in segmentations}
        record_on(
            version.work,
            actor=actor,
            action="correct-text",
            version=version.pk,
            number=new.number,
            **{"excerpts": excerpts} | details,
        )
    return Taken(new, way_back)


def _before(text: str) -> str:
    """Its last few words, which are whole unless it has no spaces."""
    start = max(len(text) - _CONTEXT, 0)
    return text[max(start and text.find(" ", start - 1) + 1, start) :]


def _after(text: str) -> str:
    space = text.rfind(" ", 1, _CONTEXT + 1) if len(text) > _CONTEXT else -1
    return text[: space if space > 0 else _CONTEXT]


def _note_anchors(step: Step, segmentation: Segmentation, noted: dict[str, Any]) -> None:
    for side in SIDES:
        mover = step.mover(segmentation, side)
        noted["decisions"].setdefault(side, []).extend(mover.decision_anchors())
        noted["proposals"].setdefault(side, []).extend(mover.proposal_anchors())


def _move_over(step: Step, segmentation: Segmentation) -> None:
    if not segmentation.revision:
        Segmentation.objects.filter(pk=segmentation.pk).update(text=step.new)
        return
    shift = len(step.new.content) - len(step.old.content)
    # An anchor that is longer than any of today's segments may have grown too.
    longest = [step.mover(segmentation, side).store(shift) for side in SIDES]
    segmentation.reach = max(segmentation.reach, *longest)
    starts, automatic = step.boundaries.get(segmentation.level) or (
        step.carried_starts(segmentation.starts),
        step.carried_starts(segmentation.automatic),
    )
    store_starts(segmentation, step.new, starts, automatic=automatic)
