"""Commands that correct where segments begin. They touch no decision."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from annotations.layers.edit import Anchor, Command, Edit
from annotations.refusals import Refused
from annotations.texts.segments import Segments, segments_of


@dataclass(frozen=True)
class Split(Command):
    """Begin a new segment with this part of one."""

    action = "split"
    part: Anchor

    def apply(self, edit: Edit) -> None:
        side = self.part[0]
        segments = segments_of(edit.layer.pair.segmentation(side))
        offset = inner_offset(segments, edit.span(self.part)[0])
        edit.set_boundary(side, offset, present=True)


@dataclass(frozen=True)
class Merge(Command):
    """Join a segment and the one after it."""

    action = "merge"
    segment: Anchor

    def apply(self, edit: Edit) -> None:
        side, number = edit.places(self.segment)[-1]
        segments = segments_of(edit.layer.pair.segmentation(side))
        edit.set_boundary(side, following_start(segments, number), present=False)


def inner_offset(segments: Segments, offset: int) -> int:
    """The offset, if a segment can be split there."""
    start, end = segments.span(segments.at(offset))
    if not start < offset < end or segments.text[offset].isspace():
        raise Refused(_("A segment can be split only in front of one of its later words."))
    return offset


def following_start(segments: Segments, number: int) -> int:
    """Where the next segment starts, if this one can be merged with it."""
    if number + 1 == len(segments):
        raise Refused(_("This is the last segment, so there is none to merge it with."))
    if segments.opens_note(number + 1):
        raise Refused(_("The next segment begins an author’s note, so the two cannot be merged."))
    return segments.starts[number + 1]
