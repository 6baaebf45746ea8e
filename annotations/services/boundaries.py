"""Commands that correct where segments begin. They touch no decision."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from annotations.refusals import Refused
from annotations.segments import segments_of
from annotations.services.editing import Anchor, Command, Edit


@dataclass(frozen=True)
class Split(Command):
    """Begin a new segment with this part of one."""

    action = "split"
    part: Anchor

    def apply(self, edit: Edit) -> None:
        side, offset = self.part[0], edit.span(self.part)[0]
        segments = segments_of(edit.layer.pair.segmentation(side))
        start, end = segments.span(segments.at(offset))
        if not start < offset < end or segments.text[offset].isspace():
            raise Refused(_("A segment can be split only in front of one of its later words."))
        edit.set_boundary(side, offset, present=True)


@dataclass(frozen=True)
class Merge(Command):
    """Join a segment and the one after it."""

    action = "merge"
    segment: Anchor

    def apply(self, edit: Edit) -> None:
        side, number = edit.places(self.segment)[-1]
        segments = segments_of(edit.layer.pair.segmentation(side))
        if number + 1 == len(segments):
            raise Refused(_("This is the last segment, so there is none to merge it with."))
        edit.set_boundary(side, segments.starts[number + 1], present=False)
