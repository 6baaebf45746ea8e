"""Recall of mining and clustering, on known paraphrases hidden among unrelated sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from alignment.messages import InputError, Progress
from alignment.paraphrases._clustering import CLUSTERINGS, cluster
from alignment.paraphrases._mining import mine
from alignment.paraphrases._sumo import THRESHOLD


@dataclass(frozen=True, kw_only=True)
class Recall:
    """Of the `hidden` pairs, `together` share a result, and `exact` are a result by themselves.

    `results` counts all pairs or clusters that were found.
    """

    hidden: int
    together: int
    exact: int
    results: int

    @property
    def recall(self) -> float:
        return self.together / self.hidden


def hidden_recall(
    known: Sequence[tuple[str, str]],
    unrelated: Sequence[str],
    *,
    threshold: float = THRESHOLD,
    min_words: int = 1,
    copies: bool = False,
    by_overlap: bool = False,
    seed: int = 0,
    progress: Progress | None = None,
) -> dict[str, Recall]:
    """The recall of plain Sumo pairs, under "pairs", and of each clustering, under its name.

    The sentences are shuffled, so that a pair gains nothing from standing side by side. One that
    is in several known pairs is hidden once.
    """
    if not known:
        raise InputError("There is no known paraphrase to hide.")
    sentences = list(dict.fromkeys([*(text for pair in known for text in pair), *unrelated]))
    Random(seed).shuffle(sentences)
    place = {text: number for number, text in enumerate(sentences)}
    hidden = [{place[a], place[b]} for a, b in known]
    matches = mine(
        sentences, threshold=threshold, min_words=min_words, copies=copies, progress=progress
    )
    return {"pairs": _recall(hidden, [(match.a, match.b) for match in matches])} | {
        method: _recall(hidden, cluster(matches, method, by_overlap=by_overlap))
        for method in CLUSTERINGS
    }


def _recall(hidden: list[set[int]], results: Sequence[tuple[int, ...]]) -> Recall:
    holding: dict[int, list[set[int]]] = {}
    for result in map(set, results):
        for member in result:
            holding.setdefault(member, []).append(result)
    near = [(pair, holding.get(min(pair), [])) for pair in hidden if len(pair) == 2]
    return Recall(
        hidden=len(hidden),
        together=sum(any(pair <= result for result in found) for pair, found in near),
        exact=sum(pair in found for pair, found in near),
        results=len(results),
    )
