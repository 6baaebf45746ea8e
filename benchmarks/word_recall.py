"""Findings in translations with known changes: python -m benchmarks.word_recall DATA [--cache FILE]

Prints how many of the changes are found, and how many marks stand where nothing was changed.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from alignment.word_links import Finding, findings, link_words
from alignment.word_links._candidates import Evidence, candidates
from alignment.word_links._choosing import _LEFT_OVER
from alignment.word_links._findings import _sides
from alignment.word_links._weighing import Text
from benchmarks.altered_translations import MOVED, Case, cases

Scored = list[tuple[int, int, float]]

_REAL_ADDITIONS = 0.03
"""The allowance, in fitting, for what the translators themselves added."""
_NOT_FITTED = "number", "negation", "clause replaced"
"""To the links a replaced clause looks like a free rendering, which must not be marked."""


def linked(listed: Sequence[Case], cache: Path | None) -> list[Scored]:
    """Delete the cache after changing the linker."""
    known = json.loads(cache.read_text("utf-8")) if cache and cache.exists() else {}
    keys = [json.dumps(case.sides) for case in listed]
    missing = {key: case.sides for key, case in zip(keys, listed, strict=True) if key not in known}
    found = link_words(list(missing.values()))
    if found.notices:
        raise SystemExit(str(found.notices[0]))
    for key, links in zip(missing, found.links, strict=True):
        known[key] = [(link.a, link.b, link.score) for link in links]
    if cache and missing:
        cache.write_text(json.dumps(known), "utf-8")
    return [known[key] for key in keys]


def is_right(finding: Finding, case: Case) -> bool:
    """A stretch is right if most of it lies in the change."""
    if finding.kind in ("number", "negation") or case.change.startswith(("number", "negation")):
        return case.change.startswith(finding.kind)
    marked = range(*(finding.a or finding.b or (0, 0)))
    return 2 * len({*marked} & {*case.changed[finding.a is None]}) > len(marked)


def report(listed: Sequence[Case], found: Sequence[Sequence[Finding]]) -> None:
    hits: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    untouched: Counter[tuple[str, str]] = Counter()
    for case, own in zip(listed, found, strict=True):
        counted = (one for one in own if case.change == MOVED or is_right(one, case))
        hits[case.change][case.source].append(any(counted))
        if case.change == "none":
            kinds = {one.kind if one.kind in ("number", "negation") else "stretch" for one in own}
            untouched.update((kind, case.source) for kind in kinds)
    sizes = {source: len(own) for source, own in hits.pop("none").items()}
    print("| |", *(f"{source} |" for source in sizes), "\n" + "|---" * (len(sizes) + 1) + "|")
    for change, by_source in sorted(hits.items()):
        cells = (_share(sum(by_source[source]), len(by_source[source])) for source in sizes)
        print(f"| {'Marked' if change == MOVED else 'Found'}: {change} |", *cells)
    for kind in "stretch", "number", "negation":
        cells = (_share(untouched[kind, source], size) for source, size in sizes.items())
        print(f"| Unchanged, with a {kind} marked |", *cells)


def _share(count: int, total: int) -> str:
    return f"{count / total:.0%} of {total} |" if total else "|"


def fit(listed: Sequence[Case], links: Sequence[Scored]) -> None:
    """A multinomial logit over the rivals between two firm anchors, and none of them."""
    rows, fitting, counts, sizes = [], [], [], []
    for case, own in zip(listed, links, strict=True):
        if not case.source.endswith("verses") or case.change.startswith(_NOT_FITTED):
            continue
        sides = _sides(*case.sides, own, case.languages)
        for side, changed in enumerate(case.changed):
            for rivals in candidates(sides[side], sides[1 - side]):
                fits = [_overlap(range(*span), changed, sides[side].text) for span in rivals]
                if 0 < max(fits) < 0.3:
                    continue
                rows += [(*evidence, 1) for evidence in rivals.values()]
                fitting += [one > 0.9 * max(fits) for one in fits]
                # The untouched words of a passage recur in each of its changes.
                counts.append(1 if any(fits) or case.change in ("none", MOVED) else 0.3)
                sizes.append(len(rivals))
    table, firsts = np.array(rows), np.cumsum([0, *sizes[:-1]])
    is_changed = np.logical_or.reduceat(fitting, firsts)
    credit = np.where(np.repeat(is_changed, sizes), fitting, _REAL_ADDITIONS)

    def loss(weights: np.ndarray) -> float:
        odds = np.exp(np.clip(table @ weights, -30, 30))
        right = np.add.reduceat(credit * odds, firsts) + ~is_changed
        return counts @ np.log((1 + np.add.reduceat(odds, firsts)) / right) + weights @ weights / 3

    weights = minimize(loss, np.zeros(table.shape[1]), method="L-BFGS-B").x
    for name, weight in zip((*Evidence._fields, "_BIAS"), weights, strict=True):
        print(f"    {name}={weight:.2f},")


def _overlap(marked: range, changed: range, text: Text) -> float:
    """Marking too much costs more than marking too little."""
    ours, theirs = ({one for one in words if text.is_word(one)} for words in (marked, changed))
    shared = len(ours & theirs)
    return shared**3 / len(ours) ** 2 / len(theirs) if shared else 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    parser.add_argument("--cache", type=Path, metavar="FILE", help="keeps the links between runs")
    parser.add_argument("--fit", action="store_true", help="prints weights, fitted on the verses")
    options = parser.parse_args()

    def likely(whole: Sequence[Case]) -> list[list[tuple[int, int]]]:
        found = linked(whole, options.cache)
        return [[(i, j) for i, j, score in own if score > _LEFT_OVER] for own in found]

    listed = cases(options.folder, likely)
    links = linked(listed, options.cache)
    if options.fit:
        return fit(listed, links)
    pairs = zip(listed, links, strict=True)
    report(listed, [findings(*case.sides, own, case.languages) for case, own in pairs])


if __name__ == "__main__":
    main()
