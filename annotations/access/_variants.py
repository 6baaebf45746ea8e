"""Decisions on variants, which a work's editors share."""

from collections.abc import Collection

from django.core.exceptions import PermissionDenied
from django.db.models import Q

from annotations.access._roles import require
from annotations.models import Layer, Role, User, Version, Work


def sees_variant_decisions(user: User, work: Work, among: Collection[Version] = ()) -> bool:
    """They would give links away to whoever has a pair to submit, or may yet be assigned one.

    A pair that rests in the archive counts only `among` its own versions.
    """
    hiding = Q(assignment__isnull=False, assignment__submitted_at=None)
    if require(user, work.project_id) == Role.ANNOTATOR:
        in_study = Q(pair__work__project__study__is_running=True)
        hiding |= in_study & Q(assignment=None, shows_proposals=False)
    pairs = work.pairs.listed() | work.pairs.filter(a__version__in=among, b__version__in=among)
    return not Layer.objects.filter(hiding, annotator=user, pair__in=pairs).exists()


def may_decide_variants(user: User, work: Work) -> bool:
    """Whether a page offers it."""
    is_editor = require(user, work.project_id) != Role.READER
    return is_editor and not work.archived_at and sees_variant_decisions(user, work)


def require_deciding_variants(user: User, work: Work) -> None:
    require(user, work.project_id, Role.ANNOTATOR)
    if not sees_variant_decisions(user, work):
        raise PermissionDenied
