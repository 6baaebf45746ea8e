"""Cohen's kappa and link F1 between two annotators."""

from dataclasses import dataclass, fields
from math import isnan

import numpy as np

from alignment.agreement._annotation import Annotation, Annotations, Link, by_pair
from alignment.agreement._bootstrap import Interval, kappa_interval
from alignment.agreement._tallies import group_tallies, item_counts, kappa_terms, whole_tally
from alignment.messages import Message


@dataclass(frozen=True, kw_only=True)
class Agreement:
    """A figure is `None` where it is undefined, and `reason` then says why.

    `kappa`, `observed` and `chance` are the means of the two sides, and `items` is their sum.
    """

    kappa_a: float | None
    kappa_b: float | None
    kappa: float | None
    link_f1: float | None
    items: int
    items_a: int
    items_b: int
    observed: float | None
    observed_a: float | None
    observed_b: float | None
    chance: float | None
    chance_a: float | None
    chance_b: float | None
    links_first: int
    links_second: int
    links_shared: int
    interval: Interval | None
    reason: Message | None

    def record(self) -> dict[str, object]:
        """The figures as JSON values, with the reason in English."""
        return {field.name: getattr(self, field.name) for field in fields(self)} | {
            "interval": self.interval and dict(vars(self.interval)),
            "reason": self.reason and str(self.reason),
        }


def agreement(
    first: Annotations, second: Annotations, *, resamples: int = 0, seed: int = 0
) -> Agreement:
    """Compare two annotators on one pair, or pooled over two lists of the same pairs.

    An item is a segment that both decided. Its label is the set of segments that it is linked to,
    which is distinct between pairs, or "no counterpart", which is the same in all pairs.
    With `resamples`, say 1000, the result has a 95% bootstrap interval for `kappa`.
    """
    pairs = by_pair(first, second)
    tallies = [(group_tallies if resamples > 0 else whole_tally)(*pair) for pair in pairs]
    total = sum((groups.sum(axis=0) for groups in tallies), np.zeros((2, 5), dtype=np.int64))
    observed, chance, kappas = kappa_terms(total)
    items_a, items_b = item_counts(total).tolist()
    links = [(_judged(one, two), _judged(two, one)) for one, two in pairs]
    links_first, links_second = (sum(len(pair[who]) for pair in links) for who in (0, 1))
    shared = sum(len(ones & twos) for ones, twos in links)
    kappa = _defined(kappas.mean())
    wanted = resamples > 0 and kappa is not None
    return Agreement(
        kappa_a=_defined(kappas[0]),
        kappa_b=_defined(kappas[1]),
        kappa=kappa,
        link_f1=2 * shared / (links_first + links_second) if links_first + links_second else None,
        items=items_a + items_b,
        items_a=items_a,
        items_b=items_b,
        observed=_defined(observed.mean()),
        observed_a=_defined(observed[0]),
        observed_b=_defined(observed[1]),
        chance=_defined(chance.mean()),
        chance_a=_defined(chance[0]),
        chance_b=_defined(chance[1]),
        links_first=links_first,
        links_second=links_second,
        links_shared=shared,
        interval=kappa_interval(tallies, resamples, seed) if wanted else None,
        reason=why_undefined(items_a, items_b) if kappa is None else None,
    )


def _judged(own: Annotation, other: Annotation) -> set[Link]:
    """A link can be compared only if one of its ends is a segment that both decided."""
    items_a, items_b = own.decided_a & other.decided_a, own.decided_b & other.decided_b
    return {(i, j) for i, j in own.links if i in items_a or j in items_b}


def _defined(figure: float) -> float | None:
    return None if isnan(figure) else float(figure)


def why_undefined(items_a: int, items_b: int) -> Message:
    if not items_a and not items_b:
        return Message("No segment has been decided by two annotators.")
    if not items_a or not items_b:
        return Message("In one of the versions, no segment has been decided by two annotators.")
    return Message(
        "All segments of a version were given the same decision, "
        "so agreement cannot be told from chance."
    )
