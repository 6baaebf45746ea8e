"""Decisions on variants, which a work's editors share."""

from collections.abc import Collection

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet

from annotations.access._roles import require
from annotations.models import Layer, Role, User, Version, Work


def sees_variant_decisions(user: User, work: Work, among: Collection[Version] = ()) -> bool:
    """They would give links away to whoever has a pair to submit, or may yet be assigned one.

    A pair that rests in the archive counts only `among` its own versions.
    """
    require(user, work.project_id)
    pairs = work.pairs.listed() | work.pairs.filter(a__version__in=among, b__version__in=among)
    return not blinding_layers(user).filter(pair__in=pairs).exists()


def blinding_layers(user: User) -> QuerySet[Layer]:
    """The user's own that are yet to be submitted, or that a study may yet assign."""
    unassigned = Q(assignment=None, shows_proposals=False) & in_study_of(user, "pair__work")
    waiting = Q(assignment__isnull=False, assignment__submitted_at=None)
    return Layer.objects.filter(waiting | unassigned, annotator=user)


def in_study_of(user: User, work: str) -> Q:
    """Whether the user is an annotator in a running study of the work at that path."""
    annotates = {"memberships__user": user, "memberships__role": Role.ANNOTATOR}
    facts = {"study__is_running": True, **annotates}
    return Q(**{f"{work}__project__{name}": value for name, value in facts.items()})


def may_decide_variants(user: User, work: Work) -> bool:
    """Whether a page offers it."""
    is_editor = require(user, work.project_id) != Role.READER
    return is_editor and not work.archived_at and sees_variant_decisions(user, work)


def require_deciding_variants(user: User, work: Work) -> None:
    require(user, work.project_id, Role.ANNOTATOR)
    if not sees_variant_decisions(user, work):
        raise PermissionDenied
