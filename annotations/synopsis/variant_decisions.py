"""What editors have decided about a work's variants, as the engine takes it."""

from collections.abc import Sequence

from alignment.edition import VariantDecision
from annotations.models import User, Version, Work


def decisions_on(user: User, work: Work, columns: Sequence[Version]) -> tuple[VariantDecision, ...]:
    return ()
