"""Fitting the rounds one after another, each on the probabilities of the one before."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.random import default_rng

from alignment.aligning import DEFAULT_MODEL, Guidance, Settings
from alignment.aligning._decoding import among, decode
from alignment.aligning._learned import Comparison
from alignment.aligning._network import ROUNDS, Features, Network
from alignment.aligning._rounds import Rounds, tempered
from alignment.aligning._settings import completed
from alignment.aligning._ticks import silent
from alignment.aligning._wording import Wording
from alignment.embedding import EmbeddingCache
from alignment.embedding._embed import embed_with_words
from scripts.fit_aligner.blurring import blurred
from scripts.fit_aligner.constructing import Case
from scripts.fit_aligner.reworking import lot
from scripts.fit_aligner.training import averaged, fit_networks

# People's links count for more than constructed ones.
_EMPHASIS = {
    "argrewrite": 16.0,
    "deplain-web": 10.0,
    "reworked": 2.0,
    "reworked-de-en": 3.0,
    "ablit": 4.0,
    "porsimples": 2.0,
    "translated": 3.0,
    "in_part translated": 2.0,
    "digests": 1.5,
    "easy": 1.5,
    "reports": 3.0,
    "unrelated": 2.0,
    "much_cut bilingual": 1.5,
}
# How many networks are averaged in the last round.
_MEMBERS = {"wording": 2, "meaning": 4}
_FOLDS = 3
_BLURRED = (" translated", " bilingual")
_SHORT, _LITTLE_IN_COMMON = 30, 0.3


class Fit:
    """The `held_out` pairs are measured, and not fitted on."""

    def __init__(self, records: Sequence[Case], held_out: Sequence[Case]) -> None:
        self._records, self._held_out = records, held_out
        self._all = [*records, *held_out]
        self._pairs = [Comparison(r.a, r.b, Guidance(), silent) for r in self._all]

    def wording(self) -> list[Network]:
        drafts = [pair.by_wording(None, silent) for pair in self._pairs]
        return self._fitted("wording", drafts, [_weight_by_wording(r) for r in self._records])

    def meaning(self, wording: Sequence[Network], cache: EmbeddingCache) -> list[Network]:
        for number, pair in enumerate(self._pairs):
            draft = pair.by_wording(None, silent)
            draft.run(wording, silent)
            pair.settle(draft, book=None if number % 5 or number >= len(self._records) else 100)
        wanted = [pair.texts_to_embed() for pair in self._pairs]
        texts = sorted(set(chain(*wanted)))
        vectors, words = embed_with_words(texts, DEFAULT_MODEL, cache=cache)
        place, chance, refined = {text: k for k, text in enumerate(texts)}, default_rng(0), []
        for record, pair, own in zip(self._all, self._pairs, wanted, strict=True):
            embedded = vectors[[place[text] for text in own]], [words[place[t]] for t in own]
            if str(record.id).endswith(_BLURRED) and chance.random() < 0.5:
                embedded = blurred(embedded, chance)
            refined.append(pair.by_meaning(embedded, None, silent))
        return self._fitted("meaning", refined, [_weight(record) for record in self._records])

    def _fitted(self, title: str, pairs: Sequence[Rounds], weights: list[float]) -> list[Network]:
        networks = _fit_rounds(self._records, weights, pairs, _MEMBERS[title])
        if self._held_out:
            _report(title, self._held_out, pairs[len(self._records) :])
        return networks


def _weight(record: Case) -> float:
    """The weight of each cell of a pair. A long pair counts for more, but not in proportion."""
    size = len(record.a.segments) + len(record.b.segments)
    return _EMPHASIS.get(str(record.id), 1) / size**0.4


def _weight_by_wording(record: Case) -> float:
    """Short versions with next to no words in common would only teach the network to guess."""
    if record.id == "unrelated":
        return 2 * _weight(record)
    wording = Wording(record.a.segments, record.b.segments)
    blind = min(wording.shape) < _SHORT and wording.common_ground() < _LITTLE_IN_COMMON
    return _weight(record) * (0.1 if blind and "terse" not in str(record.id) else 1)


def _fit_rounds(
    records: Sequence[Case], weights: Sequence[float], pairs: Sequence[Rounds], last: int
) -> list[Network]:
    """Pairs beyond the `records` are scored, but not fitted on.

    A network is too sure of the pairs that it was fitted on, and the next round would learn to
    trust that. So in the middle rounds each pair is scored by one that was fitted on no pair with
    its `story`. The verses have one for each translation.
    """
    networks, folds = [], [int(_FOLDS * lot(record.story, "fold")) for record in records]
    everything = [np.array(weights)]
    apart = [everything[0] * (np.array(folds) != fold) for fold in range(_FOLDS)]
    for plan in (everything, *[apart] * (ROUNDS - 2), everything * last):
        described = [pair.features() if len(pair.cells) else None for pair in pairs]
        members = _fit_round(records, plan, pairs, described)
        networks.append(averaged(members))
        for number, (pair, features) in enumerate(zip(pairs, described, strict=True)):
            is_apart = plan is apart and number < len(records)
            if features:
                scorer = members[folds[number]] if is_apart else networks[-1]
                pair.advance(scorer.log_odds(features))
    return networks


def _fit_round(
    records: Sequence[Case],
    plan: Sequence[np.ndarray],
    pairs: Sequence[Rounds],
    described: Sequence[Features | None],
) -> list[Network]:
    """The `plan` has for each network the weight of each record."""
    parts, truth, owners, doubt = [], [], [], []
    for number, record in enumerate(records):
        pair, features = pairs[number], described[number]
        free = np.isnan(pair.fixed)
        if features and free.any():
            parts.append(features[free])
            truth.append(among(pair.cells[free], record.links))
            owners.append(np.full(free.sum(), number))
            doubt.append(_doubt(pair, truth[-1], free))
    wanted, of_cells, drawn = map(np.concatenate, (truth, owners, doubt))
    return fit_networks(parts, wanted, [weights[of_cells] for weights in plan], drawn)


def _doubt(pair: Rounds, truth: np.ndarray, free: np.ndarray) -> np.ndarray:
    """How far the last round was off. Before the first, links and what looks like one are."""
    if pair.is_scored:
        return np.sqrt(abs(truth - pair.cells.scores[free])) + 0.05
    return np.where(truth, 0.5, np.clip(pair.likeness.shared[0][free], 0.1, 0.5))


def _report(title: str, records: Sequence[Case], pairs: Sequence[Rounds]) -> None:
    counts: defaultdict[str, np.ndarray] = defaultdict(lambda: np.zeros(6))
    for record, pair in zip(records, pairs, strict=True):
        right = among(pair.cells, record.links)
        linked = decode(pair.cells, completed(Settings(), record.a, record.b), Guidance())
        sure = linked & (tempered(pair.cells).scores >= 0.9)
        found = (linked & right, linked, right, sure & right, sure)
        counts[str(record.id).split()[0]] += [*map(np.sum, found), len(record.links)]
    print(f"Held out, by {title}: links, precision, recall, F1, reachable, precision from 0.9")
    for name, (hits, given, reachable, sure_hits, sure, wanted) in counts.items():
        parts = np.array([hits, hits, 2 * hits, reachable, sure_hits])
        ratios = parts / np.maximum([given, wanted, given + wanted, wanted, sure], 1)
        print(f"  {name:16}{given:5.0f}", *(f"{ratio:.3f}" for ratio in ratios), flush=True)
