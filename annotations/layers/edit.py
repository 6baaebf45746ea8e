"""A command, and the edit in which it says what it wants done."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeVar

from django.utils.translation import gettext as _

from alignment.spans import Span
from annotations.layers.anchored_rows import KnownRows
from annotations.layers.overlay import Overlay, Place
from annotations.layers.segment_names import pair_name
from annotations.layers.since import Since
from annotations.layers.study_results import results_on
from annotations.layers.word_decisions import WordTurnover
from annotations.models import Change, Decision, Layer, Run
from annotations.refusals import Refused, Stale
from annotations.texts.places import carry_since
from annotations.texts.segmenting import store_starts
from annotations.texts.segments import segments_of

Anchor = tuple[str, Span]
"""A side, and a span of its text."""

_Item = TypeVar("_Item")


@dataclass
class Edit:
    """What a command wants done. `notice` is for the user, and `focus` the place to show.

    With `knowingly`, the user has been told what a new boundary does to a finished study.
    `run` is the one that the layer shows. In a shared layer, `unseen` is what has changed without
    the sender's knowing. `named` gathers the segments that the command was given.
    """

    layer: Layer
    run: Run | None
    texts: Mapping[str, int] = field(default_factory=dict)
    knowingly: bool = False
    added: list[Decision] = field(default_factory=list)
    restored: set[int] = field(default_factory=set)
    removed: set[int] = field(default_factory=set)
    words: WordTurnover = field(default_factory=WordTurnover)
    boundary: dict[str, Any] | None = None
    details: dict[str, Any] = field(default_factory=dict)
    notice: str = ""
    focus: Place | None = None
    known: KnownRows = field(default_factory=KnownRows)
    unseen: Since = field(default_factory=Since)
    named: set[Place] = field(default_factory=set)
    spared: set[Place] = field(default_factory=set)

    def span(self, anchor: Anchor) -> Span:
        """An anchor's span in today's text, if the sender saw an earlier revision."""
        span = self._carried(anchor)
        if span[0] == span[1] and anchor[1][0] < anchor[1][1]:
            raise Refused(_("That passage has been deleted from the text."))
        return span

    def _carried(self, anchor: Anchor) -> Span:
        side, span = anchor
        segments = segments_of(self.layer.pair.segmentation(side))
        text = segments.revision
        span = carry_since(text, self.texts.get(side, text.number), span)
        if not 0 <= span[0] <= span[1] <= len(text.content):
            raise Refused(_("That place is not in the text."))
        self.named.update((side, number) for number in segments.overlapping(*span))
        return span

    def keep_if_deleted(self, kind: str, anchors: Sequence[Anchor], **written: Any) -> bool:
        """Words on a passage that was deleted while they were on their way stay where it was."""
        is_deleted = False
        for anchor in anchors:
            start, end = self._carried(anchor)
            written |= {f"{anchor[0]}_start": start, f"{anchor[0]}_end": end}
            is_deleted |= start == end and anchor[1][0] < anchor[1][1]
        if is_deleted:
            self.added.append(Decision(layer=self.layer, kind=kind, **written))
            self.notice = _("That passage has been deleted. Your note is kept where it was.")
        return is_deleted

    def places(self, anchor: Anchor) -> list[Place]:
        """Usually one. More if the segment was split while this edit was on its way."""
        segments = segments_of(self.layer.pair.segmentation(anchor[0]))
        return [(anchor[0], number) for number in segments.overlapping(*self.span(anchor))]

    def spare(
        self, wanted: Iterable[_Item], places: Callable[[_Item], Iterable[Place]]
    ) -> list[_Item]:
        """For a command that decides in bulk: those at which the sender has missed nothing."""
        kept = []
        for one in wanted:
            if met := self.unseen.places.intersection(places(one)):
                self.spared |= met
            else:
                kept.append(one)
        return kept

    def overlay(self, around: Iterable[Place] | None) -> Overlay:
        return Overlay(self.layer.pair, self.layer, self.run, around, self.known)

    def decided(self, around: Iterable[Place]) -> Overlay:
        """Without proposals."""
        return Overlay(self.layer.pair, self.layer, None, around, self.known)

    def decide(self, kind: str, places: Iterable[Place], **fields: Any) -> None:
        for side, number in places:
            start, end = segments_of(self.layer.pair.segmentation(side)).span(number)
            fields |= {f"{side}_start": start, f"{side}_end": end}
        self.added.append(Decision(layer=self.layer, kind=kind, **fields))

    def set_boundary(self, side: str, offset: int, *, present: bool) -> None:
        """Make or remove the start of a segment, for every pair that has this segmentation."""
        segmentation = self.layer.pair.segmentation(side)
        if segmentation.frozen:
            raise Refused(_("Segments cannot be split or merged during a study."))
        if results := results_on(segmentation):
            names = {"pairs": ", ".join(map(pair_name, results))}
            if not self.knowingly:
                cause = _(
                    "That would change the agreement or the gold of %(pairs)s. A lead can do it "
                    "with “Mend a boundary” on the pair’s page in the study."
                )
                raise Refused(cause % names)
            self.notice = _("This changes the agreement or the gold of %(pairs)s.") % names
        segments = segments_of(segmentation)
        starts = {*segments.starts, offset} if present else {*segments.starts} - {offset}
        self.named.update((side, segments.at(at)) for at in (offset - 1, offset))
        try:
            store_starts(segmentation, segments.revision, starts)
        except Stale:
            raise Overtaken from None
        number = segments.revision.number
        self.boundary = {"side": side, "offset": offset, "text": number, "present": present}
        self.focus = side, segments_of(segmentation).at(offset - 1)
        self.details["cut"] = {str(segmentation.pk): segmentation.revision}


class Overtaken(Stale):
    """An edit in another pair has changed the segments while this one was being applied."""


class Command:
    """One thing that a user can do to a layer. However much it touches, it is one undo step.

    One that `decides` makes a person's new decisions. These must keep to the project's shapes.
    The others write what was decided earlier or elsewhere. What one that `rules` changes in a gold
    becomes a ruling, unless it has stored its own. One that `inverts` looks after colleagues' work
    by itself.
    """

    action: ClassVar[str]
    decides: ClassVar[bool] = True
    rules: ClassVar[bool] = True
    inverts: ClassVar[bool] = False

    def apply(self, edit: Edit) -> None:
        raise NotImplementedError

    def stack(self, layer: Layer, change: Change) -> None:
        """Put the change on the layer's undo stack. One that did nothing is not worth a step."""
        if has_effect(change):
            change.below_id = layer.undoable_id
            layer.undoable, layer.redoable = change, None


def has_effect(change: Change) -> bool:
    has_ruled = any(change.details.get("rulings", {}).values())
    has_more = "words" in change.details or "brought_in" in change.details
    return bool(change.added or change.removed or change.boundary or has_ruled or has_more)
