"""Cutting a stored work's overlong segments, which come from 0.1.0, imports and merges."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from alignment.segmenting._overlong import LONGEST_SENTENCE, cut_overlong
from annotations import access
from annotations.history import record_on
from annotations.models import Role, Segmentation, User, Version, Work
from annotations.refusals import Refused
from annotations.texts.in_use import require_in_use
from annotations.texts.segments import segments_of
from annotations.works.boundaries import Moves, align_moved


def with_overlong_segments(work: Work) -> list[Version]:
    """Cheap for an ordinary work, since `reach` rules its texts out without reading them."""
    suspects = _segmentations(work).filter(reach__gt=LONGEST_SENTENCE).defer("starts", "automatic")
    found = (
        one.version
        for one in suspects
        if any(end - start > LONGEST_SENTENCE for start, end in segments_of(one).spans())
    )
    return list(dict.fromkeys(found))


def cut_overlong_segments(*, work: Work, actor: User) -> int:
    """Add boundaries as a new upload would get them, and return how many. No decision changes.

    The pairs concerned are aligned again, since their proposals were for the whole segments.
    """
    access.require(actor, work.project_id, Role.LEAD)
    require_in_use(work)
    moves = [Moves(one, cuts) for one in _segmentations(work) if (cuts := _new_starts(one))]
    if any(one.is_held_by_study for one in moves):
        raise Refused(_("These segments cannot be cut, since a study rests on them."))
    if not moves:
        return 0
    with transaction.atomic():
        for one in moves:
            one.store()
        record_on(work, actor=actor, action="cut-segments", work=work.pk)
    align_moved(moves, actor)
    return sum(len(one.added) for one in moves)


def _segmentations(work: Work) -> QuerySet[Segmentation]:
    segmented = Segmentation.objects.filter(version__in=work.versions.listed(), revision__gt=0)
    return segmented.select_related("version").order_by("pk")


def _new_starts(segmentation: Segmentation) -> set[int]:
    segments = segments_of(segmentation)
    pieces = cut_overlong(segments.text, segments.spans())
    return {start for start, _end in pieces} - set(segments.starts)
