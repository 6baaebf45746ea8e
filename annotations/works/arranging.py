"""Comparing a work's versions as a chain, or against a base text."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

from django.db import transaction
from django.utils.translation import gettext as _

from annotations import access
from annotations.history import record_on
from annotations.models import Level, Pair, Role, User, Version, Work
from annotations.models.pairs import Arrangement
from annotations.refusals import Refused
from annotations.texts.in_use import require_in_use
from annotations.works.pairs import compare_versions

_Version = TypeVar("_Version")
# More versions than these are seldom an author's editions, of which each revises the last.
_LONGEST_USUAL_CHAIN = 6


def arrangement_of(work: Work, *, adding: int = 0) -> Arrangement:
    """The one that a lead chose, or else the one that the work's pairs suggest.

    Where the pairs leave it open, a few versions form a chain, and many have the first as their
    base text. That counts those that the caller is `adding`. While the base text is in the
    archive, the other versions form a chain.
    """
    if stored := Arrangement.objects.select_related("base").filter(work=work).first():
        stored.work = work
        if stored.base and stored.base.archived_at:
            stored.base = None
        return stored
    pairs = list(work.pairs.listed().values_list("level", "a__version", "b__version"))
    level = pairs[0][0] if pairs else Level.SENTENCE
    ends = [{a, b} for at_level, a, b in pairs if at_level == level]
    versions = list(work.versions.listed())

    def is_aligned(base: Version | None) -> bool:
        return all({a.pk, b.pk} in ends for a, b in compared(versions, base))

    are_many = len(versions) + adding > _LONGEST_USUAL_CHAIN
    bases = [*versions, None] if are_many else [None, *versions]
    base = next(filter(is_aligned, bases), bases[0])
    return Arrangement(work=work, level=level, base=base)


def compared(
    versions: Sequence[_Version], base: _Version | None
) -> list[tuple[_Version, _Version]]:
    """Which version is compared with which."""
    if base is None:
        return list(pairwise(versions))
    return [(base, version) for version in versions if version != base]


def arrange_work(
    *, work: Work, actor: User, order: Sequence[Version], base: Version | None, level: str
) -> list[Pair]:
    """The pairs that this needs. Missing ones are made and aligned, and all others stay."""
    access.require(actor, work.project_id, Role.LEAD)
    require_in_use(work)
    keys = [version.pk for version in order]
    if sorted(keys) != list(work.versions.listed().values_list("pk", flat=True)):
        raise Refused(_("Each version must have exactly one place in the order."))
    if base not in (None, *order):
        raise Refused(_("The base text must be one of this work’s versions."))
    with transaction.atomic():
        chosen = {"order": keys, "base_id": base and base.pk, "level": level}
        Arrangement.objects.update_or_create(work=work, defaults=chosen)
        record_on(work, actor=actor, action="arrange", work=work.pk, **chosen)
        return align_arranged(work=work, actor=actor)


def align_arranged(*, work: Work, actor: User) -> list[Pair]:
    """The pairs that the work's arrangement needs, of which the missing ones are made."""
    arrangement = arrangement_of(work)
    return [
        compare_versions(a=a, b=b, actor=actor, level=arrangement.level)
        for a, b in compared(arrangement.versions(), arrangement.base)
    ]
