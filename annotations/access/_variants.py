"""Decisions on variants, which a work's editors share."""

from django.core.exceptions import PermissionDenied

from annotations.access._blindness import blind_works
from annotations.access._roles import require
from annotations.models import Role, User, Work


def sees_variant_decisions(user: User, work: Work) -> bool:
    """They would tell somebody who is blind on the work which passages colleagues have linked."""
    require(user, work.project_id)
    return work.pk not in blind_works(user)


def may_decide_variants(user: User, work: Work) -> bool:
    """Whether a page offers it."""
    is_editor = require(user, work.project_id) != Role.READER
    return is_editor and not work.archived_at and sees_variant_decisions(user, work)


def require_deciding_variants(user: User, work: Work) -> None:
    require(user, work.project_id, Role.ANNOTATOR)
    if not sees_variant_decisions(user, work):
        raise PermissionDenied
