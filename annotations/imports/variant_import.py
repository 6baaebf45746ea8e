"""What an imported file says about the variants of a new work, and its list of spellings."""

from collections.abc import Iterator
from dataclasses import replace

from django.db import transaction

from alignment._differing.findings import FINDING
from alignment.collating import KINDS
from alignment.collating._spellings import as_listed, identity
from alignment.edition import Edition
from alignment.messages import InputError, Message
from annotations.history import record_on
from annotations.models import User, Work
from annotations.variants.categories import fitted
from annotations.variants.spellings import add_equivalences, equivalences_of
from annotations.variants.storing import store_decisions
from annotations.works.archiving import lock_work


def import_variant_decisions(work: Work, actor: User, found: Edition) -> None:
    """For a caller that has checked the right, and has just stored the edition's versions."""
    if not found.variant_decisions:
        return
    texts = [version.current_text() for version in work.versions.all()]
    kinds = (*KINDS, FINDING)
    decisions = [
        replace(one, category=fitted(one.category), kind=one.kind if one.kind in kinds else "")
        for one in found.variant_decisions
    ]
    with transaction.atomic():
        lock_work(work)
        store_decisions(work, actor, texts, (), decisions)
        record_on(work, actor=actor, action="variant-import", work=work.pk)


def import_equivalences(work: Work, actor: User, found: Edition) -> Iterator[Message]:
    """They hold for the whole project, and so do not overrule what was declined there."""
    rows = equivalences_of(work.project, declined=True).values_list("one", "other")
    declined, wanted = set(map(identity, rows)), []
    for same in found.equivalences:
        try:
            wanted += [two for two in as_listed(same) if identity(two) not in declined]
        except InputError as error:
            yield error.message
    if wanted and (new := add_equivalences(project=work.project, actor=actor, equivalences=wanted)):
        yield Message(
            "Spellings that the file added to the project’s list: %(count)s.", count=len(new)
        )
