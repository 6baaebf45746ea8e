"""Splitting or merging one segment on which a study rests, without withdrawing anybody."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import F

from annotations import access
from annotations.history import record_on
from annotations.layers.commands.boundaries import following_start, inner_offset
from annotations.layers.overlay import Place
from annotations.layers.progress import recount
from annotations.layers.segment_names import id_of
from annotations.layers.study_results import pairs_on
from annotations.models import Layer, Pair, Role, Segmentation, User
from annotations.models.studies import Assignment
from annotations.refusals import Stale
from annotations.studies.consequences import Consequence, of_mending
from annotations.studies.figures import refresh_figures
from annotations.studies.gold_layer import annotators_changed
from annotations.studies.submitting import hand_back, last_submitted, still_annotates
from annotations.texts.in_use import require_in_use
from annotations.texts.segmenting import store_starts
from annotations.texts.segments import segments_of


@dataclass(frozen=True, kw_only=True)
class Mending:
    """A segment is to begin at `offset` if none does, and else to join the one before it.

    With `asking`, those who have submitted get their pairs back. Otherwise the lead decides the
    place in the gold.
    """

    pair: Pair
    side: str
    offset: int
    asking: bool = True

    @property
    def segmentation(self) -> Segmentation:
        return self.pair.segmentation(self.side)

    def numbers(self) -> list[int]:
        """The segment to split, or the two to merge."""
        segments = segments_of(self.segmentation)
        number = segments.at(self.offset)
        if number and segments.starts[number] == self.offset:
            following_start(segments, number - 1)
            return [number - 1, number]
        return [segments.at(inner_offset(segments, self.offset))]

    def asked(self) -> list[Assignment]:
        """Those who will check the place: all who are at work, and with `asking` all who can."""
        every = Assignment.objects.filter(pair__in=pairs_on(self.segmentation)).with_names()
        return [
            one
            for one in every
            if not one.submitted_at or (self.asking and one.pair.is_in_use and still_annotates(one))
        ]

    def consequences(self, lead: User) -> list[Consequence]:
        return of_mending(self.segmentation, self.numbers(), self.asked(), lead)


def mend_boundary(*, mending: Mending, actor: User, revisions: str | None = None) -> None:
    """`revisions` are the pair's when the lead was told the consequences.

    Mending the same offset again takes it back. Whoever has changed nothing meanwhile then has
    their submission stand as it was.
    """
    pair, segmentation, offset = mending.pair, mending.segmentation, mending.offset
    project = pair.work.project
    access.require(actor, project.pk, Role.LEAD)
    require_in_use(pair)
    if revisions not in (None, pair.revisions):
        raise Stale
    is_split = len(mending.numbers()) == 1
    with transaction.atomic():
        # The layers' locks: whoever is editing or submitting is done, or will see new segments.
        Layer.objects.filter(pair__in=pairs_on(segmentation)).update(revision=F("revision"))
        segments = segments_of(segmentation)
        store_starts(segmentation, segments.revision, {*segments.starts} ^ {offset})
        for assignment in mending.asked():
            _ask(assignment, actor, "a" if assignment.pair.a_id == segmentation.pk else "b", offset)
        pairs = pairs_on(segmentation)
        for assignment in Assignment.objects.filter(pair__in=pairs).with_names():
            layer = assignment.layer
            layer.pair = assignment.pair
            recount(layer)
            layer.save(update_fields=["decided", "accepted_by_score", "counted_at"])
        annotators_changed([one.pk for one in pairs], actor)
        said: dict[str, Any] = {"side": mending.side, "offset": offset, "present": is_split}
        said["text"] = segments.revision.number
        said["cut"] = {str(segmentation.pk): segmentation.revision}
        record_on(pair.work, actor=actor, action="mend-boundary", pair=pair.pk, **said)
    refresh_figures(project)


def places_to_recheck(assignment: Assignment) -> list[Place]:
    """The segments on both sides of each boundary that was mended since the last submission."""
    places = set()
    for side, offset in assignment.recheck["at"] if assignment.recheck else ():
        segments = segments_of(assignment.pair.segmentation(side))
        places |= {(side, segments.at(offset - 1)), (side, segments.at(offset))}
    return sorted(places)


def _ask(assignment: Assignment, actor: User, side: str, offset: int) -> None:
    layer = assignment.layer
    layer.pair = assignment.pair
    stored = Assignment.objects.filter(pk=assignment.pk)
    recheck = assignment.recheck or {
        "at": [],
        "was_submitted": bool(assignment.submitted_at),
        "could_see_others": assignment.could_see_others,
    }
    recheck["at"] = sorted({*map(tuple, recheck["at"])} ^ {(side, offset)})
    if recheck["at"]:
        if assignment.submitted_at:
            hand_back(assignment, actor)
        stored.update(recheck=recheck)
        focus = side, segments_of(layer.pair.segmentation(side)).at(offset - 1)
        Layer.objects.filter(pk=layer.pk).update(focus=id_of(layer.pair, focus))
    elif recheck["was_submitted"] and (when := last_submitted(layer)):
        stored.update(recheck=None, submitted_at=when, could_see_others=recheck["could_see_others"])
    else:
        stored.update(recheck=None)
