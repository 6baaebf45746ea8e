"""Agreement between a study's annotators, and between each of them and the machine."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from alignment.agreement import (
    Annotation,
    agreement,
    item_table,
    krippendorff_alpha,
    write_item_table,
)
from alignment.release import Decisions, RawLayer
from annotations.layers.overlay import Overlay, shown_run
from annotations.layers.segment_names import pair_name
from annotations.models import Level, Pair
from annotations.models.studies import Assignment
from annotations.studies.gold import disputes_between
from annotations.studies.gold_words import words_in
from annotations.studies.submissions import decisions_of

_RESAMPLES = 1000


@dataclass(frozen=True)
class Annotated:
    """A pair that everybody has submitted. `key` is what the figures call it."""

    pair: Pair
    key: int | str
    layers: Mapping[str, RawLayer]
    gold: Decisions | None

    def annotation(self, name: str) -> Annotation:
        return self.layers[name].decisions.annotation(self.pair.a.count, self.pair.b.count)


def raw_layer(pair: Pair, assignment: Assignment, name: str) -> RawLayer:
    decisions = decisions_of(pair, assignment.layer)
    return RawLayer(
        annotator=name,
        decisions=decisions,
        words=words_in(pair, assignment.layer, decisions),
        saw_proposals=assignment.layer.saw_proposals,
        began_earlier=assignment.began_earlier,
        could_see_others=assignment.could_see_others,
    )


def measure(annotated: Sequence[Annotated]) -> list[dict[str, Any]]:
    """The figures of each level as JSON values. Sentences and EDUs are never pooled."""
    return [
        {
            "level": level,
            **_coverage(pairs),
            "annotators": [_pooled(*two, shared) for two, shared in _shared(pairs).items()],
            "alpha": _alpha(pairs),
            "machine": _against_the_machine(pairs),
            "per_pair": [row for one in pairs for row in _per_pair(one)],
        }
        for level, pairs in _by_level(annotated).items()
    ]


def item_tables(annotated: Sequence[Annotated]) -> dict[str, str]:
    return {
        level: write_item_table(
            (*two, item_table(*_works(*two, shared), names=[pair_name(one.pair) for one in shared]))
            for two, shared in _shared(pairs).items()
        ).decode()
        for level, pairs in _by_level(annotated).items()
    }


def _by_level(annotated: Sequence[Annotated]) -> dict[str, list[Annotated]]:
    levels = {level: [a for a in annotated if a.pair.level == level] for level in Level.values}
    return {level: pairs for level, pairs in levels.items() if pairs}


def _shared(pairs: Sequence[Annotated]) -> dict[tuple[str, str], list[Annotated]]:
    shared = defaultdict(list)
    for one in pairs:
        for two in combinations(sorted(one.layers), 2):
            shared[two].append(one)
    return dict(sorted(shared.items()))


def _works(first: str, second: str, pairs: Sequence[Annotated]) -> list[list[Annotation]]:
    return [[one.annotation(name) for one in pairs] for name in (first, second)]


def _compared(first: Sequence[Annotation], second: Sequence[Annotation]) -> dict[str, Any]:
    return agreement(first, second, resamples=_RESAMPLES).record()


def _pooled(first: str, second: str, pairs: Sequence[Annotated]) -> dict[str, Any]:
    both = [(one.layers[first], one.layers[second]) for one in pairs]
    ones, twos = _works(first, second, pairs)
    return _compared(ones, twos) | {
        "first": first,
        "second": second,
        "pairs": len(pairs),
        "shared_proposals": sum(one.saw_proposals and two.saw_proposals for one, two in both),
        "not_blind": sum(one.could_see_others or two.could_see_others for one, two in both),
    }


def _per_pair(one: Annotated) -> list[dict[str, Any]]:
    readings = [layer.decisions for layer in one.layers.values()]
    said = {"pair": one.key, "title": pair_name(one.pair)}
    disputes = len(disputes_between(one.pair, readings))
    return [
        _compared([one.annotation(first)], [one.annotation(second)])
        | {**said, "first": first, "second": second, "disputes": disputes}
        for first, second in combinations(sorted(one.layers), 2)
    ]


def _alpha(pairs: Sequence[Annotated]) -> dict[str, Any] | None:
    several = [one for one in pairs if len(one.layers) > 1]
    if len({name for one in several for name in one.layers}) < 3:
        return None
    return krippendorff_alpha([list(map(one.annotation, one.layers)) for one in several]).record()


def _against_the_machine(pairs: Sequence[Annotated]) -> list[dict[str, Any]]:
    """The latest unguided run. To the machine, a segment without a link has no counterpart."""
    compared = defaultdict(list)
    for one in pairs:
        if run := shown_run(one.pair, None):
            links = Overlay(one.pair, None, run).links()
            machine = Annotation(one.pair.a.count, one.pair.b.count, links)
            for name, layer in one.layers.items():
                compared[name].append((one.annotation(name), machine, layer.saw_proposals))
    return [
        _compared([row[0] for row in rows], [row[1] for row in rows])
        | {"first": name, "pairs": len(rows), "shared_proposals": sum(r[2] for r in rows)}
        for name, rows in sorted(compared.items())
    ]


def _coverage(pairs: Sequence[Annotated]) -> dict[str, Any]:
    """By the gold where it is complete, and else by the pair's first annotator."""
    readings = [one.gold or next(iter(one.layers.values())).decisions for one in pairs]
    unaligned = [side for reading in readings for side, _number in reading.no_counterpart]
    a, b = (sum(one.pair.segmentation(side).count for one in pairs) for side in "ab")
    several = [one.pair for one in pairs if len(one.layers) > 1]
    return {
        "pairs": len(pairs),
        "segments": a + b,
        "pairs_twice": len(several),
        "segments_twice": sum(pair.segment_count for pair in several),
        "links": sum(len(reading.links) for reading in readings),
        "percent_not_aligned": 100 * len(unaligned) / (a + b),
        "percent_not_aligned_a": 100 * unaligned.count("a") / a,
        "percent_not_aligned_b": 100 * unaligned.count("b") / b,
    }
