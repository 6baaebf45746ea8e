"""What a pair's gold must hold: its rulings, and elsewhere what its annotators agree on."""

from collections.abc import Sequence
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from alignment.agreement import Dispute, split_disputes
from alignment.release import Decisions
from annotations.layers.overlay import Place, places_of
from annotations.layers.rulings import Placed, decisions_from, marks_of, placed_rulings
from annotations.layers.segment_names import segment_names
from annotations.layers.study_results import known_doubts
from annotations.models import Layer, Pair
from annotations.models.gold import Ruling
from annotations.studies.submissions import all_submitted, decisions_of

DOUBTS = {
    "annotating": gettext_lazy("not everybody has submitted"),
    "no-annotators": gettext_lazy("the gold has no annotator left"),
    "misfit": gettext_lazy("a ruling no longer fits its segments"),
    "dispute": gettext_lazy("a dispute is open"),
    "undecided": gettext_lazy("a segment has no decision"),
}


def disputes_between(pair: Pair, readings: Sequence[Decisions]) -> list[Dispute]:
    annotations = [reading.annotation(pair.a.count, pair.b.count) for reading in readings]
    return split_disputes(annotations)[1] if len(annotations) > 1 else []


def places_in(dispute: Dispute) -> frozenset[Place]:
    return frozenset([*(("a", i) for i in dispute.a), *(("b", j) for j in dispute.b)])


def combined(rulings: Sequence[Placed], agreed: Decisions) -> Decisions:
    """The rulings, and what was agreed on all segments that they are not about."""
    ruled = frozenset().union(*(one.places for one in rulings))
    links = {cell for cell in agreed.links if ruled.isdisjoint(places_of(cell))}
    marks = {at: kind for at, kind in marks_of(agreed).items() if at not in ruled}
    for one in rulings:
        links |= one.decisions.links
        marks |= marks_of(one.decisions)
    linked = Decisions(frozenset(links)).linked.union(*(one.meant.linked for one in rulings))
    return decisions_from(links, {at: kind for at, kind in marks.items() if at not in linked})


class Gold:
    """Worked out from the annotators' layers and the rulings, whatever the gold's layer holds.

    Until everybody has submitted there are no readings, so nothing is agreed or disputed.
    """

    def __init__(self, pair: Pair) -> None:
        self.pair = pair
        self.layer = pair.layers.filter(kind=Layer.Kind.GOLD).first()
        if self.layer:
            self.layer.pair = pair
        self.assignments = list(pair.assignments.select_related("layer__annotator"))
        self.is_submitted = all_submitted(self.assignments)
        self.layers = [one.layer for one in self.assignments] if self.is_submitted else []

    @cached_property
    def readings(self) -> list[Decisions]:
        return [decisions_of(self.pair, layer) for layer in self.layers]

    @cached_property
    def disputes(self) -> list[Dispute]:
        return disputes_between(self.pair, self.readings)

    @cached_property
    def agreed(self) -> Decisions:
        if not self.readings:
            return Decisions()
        by_all = frozenset.intersection(*(reading.decided for reading in self.readings))
        return self.readings[0].within(by_all.difference(*map(places_in, self.disputes)))

    @cached_property
    def rulings(self) -> list[Placed]:
        return placed_rulings(self.pair, self.layer) if self.layer else []

    @cached_property
    def decisions(self) -> Decisions:
        return combined(self.rulings, self.agreed)

    @cached_property
    def open_disputes(self) -> list[int]:
        """The positions of those with a segment that no ruling decides."""
        ruled = frozenset().union(*(one.places & one.decisions.decided for one in self.rulings))
        return [n for n, one in enumerate(self.disputes) if not places_in(one) <= ruled]

    @cached_property
    def undecided(self) -> frozenset[Place]:
        every = ((side, n) for side in "ab" for n in range(self.pair.segmentation(side).count))
        return frozenset(every) - self.decisions.decided

    def rulings_at(self, places: frozenset[Place]) -> list[Placed]:
        return [one for one in self.rulings if one.places & places]

    def reasons_at(self, places: frozenset[Place]) -> list[str]:
        reasons = (one.ruling.reason for one in self.rulings_at(places))
        return list(dict.fromkeys(filter(None, reasons)))

    @cached_property
    def doubts_by_kind(self) -> dict[str, str]:
        """Why the gold is not complete: a sentence for each key of `DOUBTS` that applies."""
        found = {}
        misfits = [one for one in self.rulings if not one.fits]
        unfit = frozenset().union(*(one.reach for one in misfits))
        if waiting := [one.layer.author for one in self.assignments if not one.submitted_at]:
            found["annotating"] = _("Not yet submitted by: %(names)s.") % {
                "names": ", ".join(waiting)
            }
        elif not self.assignments and not self._came_without_annotators():
            found["no-annotators"] = _(
                "This pair has no annotator. Assign it, or put a submission back."
            )
        has_readings = not found
        if misfits:
            found["misfit"] = _(
                "The ruling on %(segments)s no longer fits, since something there has changed. "
                "Confirm it, change it or take it back."
            ) % {"segments": segment_names(self.pair, unfit)}
        if count := len(self.open_disputes):
            sentence = ngettext("%(count)d dispute is open.", "%(count)d disputes are open.", count)
            found["dispute"] = sentence % {"count": count}
        disputed = (places_in(self.disputes[n]) for n in self.open_disputes)
        if has_readings and (rest := self.undecided.difference(unfit, *disputed)):
            found["undecided"] = _(
                "Without a decision: %(segments)s. Decide that in the gold’s workbench."
            ) % {"segments": segment_names(self.pair, rest)}
        return found

    @property
    def doubts(self) -> list[str]:
        return list(self.doubts_by_kind.values())

    @property
    def complete(self) -> Decisions | None:
        """The gold, unless it is in doubt."""
        return None if self.doubts_by_kind else self.decisions

    def _came_without_annotators(self) -> bool:
        if self.layer is None or self.pair.layers.exclude(withdrawal=None).exists():
            return False
        imported = Ruling.Origin.RELEASE, Ruling.Origin.UNEXPLAINED
        return self.layer.rulings.filter(origin__in=imported).exists()


def is_gold_in_doubt(layer: Layer | None) -> bool:
    """For showing a layer to anybody, so it writes nothing. It trusts a check that is current."""
    if layer is None or layer.kind != Layer.Kind.GOLD:
        return False
    if layer.awaits_merge:
        return True
    if (doubts := known_doubts(layer.pair, layer)) is not None:
        return bool(doubts)
    complete = Gold(layer.pair).complete
    return complete is None or complete != decisions_of(layer.pair, layer)
