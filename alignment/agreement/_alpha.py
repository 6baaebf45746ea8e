"""Krippendorff's alpha, for any number of annotators and with missing decisions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from alignment.agreement._annotation import SIDES, Annotation, Side, check_same_segments
from alignment.agreement._kappa import why_undefined
from alignment.messages import Message

_Label = tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Alpha:
    """`alpha` is the mean of the two sides. Where it is `None`, `reason` says why."""

    alpha_a: float | None
    alpha_b: float | None
    alpha: float | None
    items: int
    items_a: int
    items_b: int
    reason: Message | None

    def record(self) -> dict[str, object]:
        """The figures as JSON values, with the reason in English."""
        return vars(self) | {"reason": self.reason and str(self.reason)}


def krippendorff_alpha(pairs: Iterable[Sequence[Annotation]]) -> Alpha:
    """Nominal alpha with the labels of `agreement`, over segments decided at least twice.

    For each pair, give the annotations that there are of it. Who made them does not matter.
    """
    pairs = list(pairs)
    for annotations in pairs:
        check_same_segments(annotations)
    in_a, in_b = (_items(pairs, side) for side in SIDES)
    alpha_a, alpha_b = _nominal_alpha(in_a), _nominal_alpha(in_b)
    alpha = None if alpha_a is None or alpha_b is None else (alpha_a + alpha_b) / 2
    return Alpha(
        alpha_a=alpha_a,
        alpha_b=alpha_b,
        alpha=alpha,
        items=len(in_a) + len(in_b),
        items_a=len(in_a),
        items_b=len(in_b),
        reason=why_undefined(len(in_a), len(in_b)) if alpha is None else None,
    )


def _items(pairs: Sequence[Sequence[Annotation]], side: Side) -> list[list[_Label]]:
    items: dict[tuple[int, int], list[_Label]] = {}
    for number, annotations in enumerate(pairs):
        for annotation in annotations:
            for segment, label in annotation.labels(side).items():
                items.setdefault((number, segment), []).append((number, *label) if label else ())
    return [labels for labels in items.values() if len(labels) > 1]


def _nominal_alpha(items: list[list[_Label]]) -> float | None:
    everything = [label for labels in items for label in labels]
    expected = _unlike_pairs(everything)
    if not expected:
        return None
    observed = sum(_unlike_pairs(labels) / (len(labels) - 1) for labels in items)
    return 1 - observed * (len(everything) - 1) / expected


def _unlike_pairs(labels: list[_Label]) -> int:
    return len(labels) ** 2 - sum(count**2 for count in Counter(labels).values())
