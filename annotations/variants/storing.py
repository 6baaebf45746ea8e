"""Writing an engine's decisions on variants to the rows of a work."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache
from itertools import count
from typing import NamedTuple

from django.db.models import Max

from alignment.edition import VariantDecision
from alignment.spans import Span
from annotations.models import Text, User, Work
from annotations.models.parts import KEYS_A_QUERY, in_parts
from annotations.models.variant_decisions import StoredDecision
from annotations.models.variant_lists import Category
from annotations.variants.categories import category_named

_SAID = ("is_bounded", "dismissed", "as_spelling", "category", "note")


class Swap(NamedTuple):
    """The keys of the rows at one position."""

    position: int
    before: int | None
    after: int | None


def store_decisions(
    work: Work,
    actor: User,
    texts: Sequence[Text],
    before: Iterable[VariantDecision],
    after: Iterable[VariantDecision],
) -> list[Swap]:
    """For a caller that has checked the right and locked the work. `texts` are the columns'.

    A decision that is changed keeps all that the columns do not show of it.
    """
    was, after = {one.key: one for one in before}, list(after)
    changed = [one for one in after if one.key not in was or was[one.key] != one]
    gone = was.keys() - {one.key for one in after}
    old = StoredDecision.objects.in_bulk([*gone, *(one.key for one in changed if one.key in was)])
    positions = count((work.variant_decisions.aggregate(last=Max("position"))["last"] or 0) + 1)

    @cache
    def category(name: str) -> Category | None:
        if not name:
            return None
        return category_named(project=work.project, actor=actor, name=name, revive=False)

    def entries(spans: Iterable[tuple[int, Span]]) -> list[list[int]]:
        return [[texts[at].version_id, texts[at].number, *span] for at, span in spans]

    rows = []
    for one in changed:
        if earlier := was.get(one.key):
            row = copy(old[one.key])
            row.pk = None
        else:
            row = StoredDecision(work=work, position=next(positions), kind=one.kind)
            row.spans, row.agreeing = entries(one.spans), entries(one.agreeing)
        row.author = actor
        for name in _SAID:
            value = getattr(one, name)
            if not earlier or getattr(earlier, name) != value:
                setattr(row, name, category(value) if name == "category" else value)
        rows.append(row)
    _set_active(old, active=False)
    StoredDecision.objects.bulk_create(rows, batch_size=500)
    removed, added = ({row.position: row.pk for row in side} for side in (old.values(), rows))
    return [Swap(at, removed.get(at), added.get(at)) for at in sorted(removed | added)]


def swap_rows(work: Work, swaps: Iterable[Swap]) -> list[Swap]:
    """Returns those that were made. Where somebody has changed the row since, theirs stays."""
    active = dict(work.variant_decisions.filter(active=True).values_list("position", "pk"))
    made = [one for one in swaps if active.get(one.position) == one.before]
    _set_active((one.before for one in made), active=False)
    _set_active((one.after for one in made), active=True)
    return made


def _set_active(keys: Iterable[int | None], *, active: bool) -> None:
    for part in in_parts(filter(None, keys), KEYS_A_QUERY):
        StoredDecision.objects.filter(pk__in=part).update(active=active)
