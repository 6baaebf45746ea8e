"""Recall of mining and clustering, on known paraphrases hidden among unrelated sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from alignment._words import fold
from alignment.messages import InputError, Message, Progress
from alignment.paraphrases._clustering import CLUSTERINGS, cluster
from alignment.paraphrases._corpus import LabelledPair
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


def known_paraphrases(
    pairs: Sequence[LabelledPair],
) -> tuple[list[tuple[str, str]], list[Message]]:
    """Each paraphrase of a table once, and notices of what was left out or is in doubt.

    A row repeats another whatever the order of its two sentences, their case and their spacing.
    """
    rows = [(_key(pair), (pair.a, pair.b)) for pair in pairs if pair.paraphrase]
    unlike = [(key, texts) for key, texts in rows if len(key) == 2]
    known: dict[frozenset[str], tuple[str, str]] = {}
    for key, texts in unlike:
        known.setdefault(key, texts)
    denied = {_key(pair) for pair in pairs if not pair.paraphrase}
    notices = [
        Message(
            "Rows that repeat an earlier pair, in either order: %(count)s. Each pair counts once.",
            count=len(unlike) - len(known),
        ),
        Message(
            "Rows that have the same sentence twice: %(count)s. They were left out.",
            count=len(rows) - len(unlike),
        ),
        Message(
            "Pairs that one row calls a paraphrase and another does not: %(count)s. "
            "They count as paraphrases.",
            count=len(denied & known.keys()),
        ),
    ]
    return list(known.values()), [notice for notice in notices if dict(notice.values)["count"]]


def _key(pair: LabelledPair) -> frozenset[str]:
    return frozenset(" ".join(fold(text).split()) for text in (pair.a, pair.b))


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
    is in several known pairs is hidden once, and pairs are counted as `known_paraphrases` does.
    """
    known, _ = known_paraphrases([LabelledPair(True, a, b) for a, b in known])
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
    near = [(pair, holding.get(min(pair), [])) for pair in hidden]
    return Recall(
        hidden=len(hidden),
        together=sum(any(pair <= result for result in found) for pair, found in near),
        exact=sum(pair in found for pair, found in near),
        results=len(results),
    )
