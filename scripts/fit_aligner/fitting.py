"""Fitting the rounds one after another, each on the probabilities of the one before."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from alignment.aligning import DEFAULT_MODEL, Guidance, Settings
from alignment.aligning._decoding import among, decode
from alignment.aligning._learned import Comparison
from alignment.aligning._network import ROUNDS, Network
from alignment.aligning._rounds import Rounds
from alignment.aligning._ticks import silent
from alignment.embedding import EmbeddingCache, embed
from alignment.pairs_file import PairRecord
from scripts.fit_aligner.training import fit_network

# People's links count for more than constructed ones.
_EMPHASIS = {"argrewrite": 2.0, "deplain-web": 4.0}


def fit(
    records: Sequence[PairRecord], held_out: Sequence[PairRecord], cache: EmbeddingCache
) -> dict[str, list[Network]]:
    everything = [*records, *held_out]
    pairs = [Comparison(r.a, r.b, Guidance(), silent) for r in everything]
    drafts = [pair.by_wording(None, silent) for pair in pairs]
    wording = _fit_rounds(records, drafts)
    report("wording", held_out, drafts[len(records) :])
    for pair, draft in zip(pairs, drafts, strict=True):
        pair.settle(draft)
    missing = [text for pair in pairs for text in pair.texts_to_embed()]
    embed(list(set(missing)), DEFAULT_MODEL, cache=cache)
    refined = [
        pair.by_meaning(embed(pair.texts_to_embed(), DEFAULT_MODEL, cache=cache), None, silent)
        for pair in pairs
    ]
    meaning = _fit_rounds(records, refined)
    report("meaning", held_out, refined[len(records) :])
    return {"wording": wording, "meaning": meaning}


def _fit_rounds(records: Sequence[PairRecord], pairs: Sequence[Rounds]) -> list[Network]:
    """Pairs beyond the `records` are scored, but not fitted on."""
    networks = []
    for _ in range(ROUNDS):
        scored = [(pair, pair.features()) for pair in pairs if len(pair.cells)]
        features = {id(pair): described for pair, described in scored}
        parts, truth, weights = [], [], []
        for record, pair in zip(records, pairs, strict=False):
            free = np.isnan(pair.fixed)
            if free.any():
                parts.append(features[id(pair)][free])
                truth.append(among(pair.cells[free], record.links))
                size = len(record.a.segments) + len(record.b.segments)
                weights.append(np.full(free.sum(), _EMPHASIS.get(str(record.id), 1) / size**0.4))
        networks.append(fit_network(parts, np.concatenate(truth), np.concatenate(weights)))
        for pair, described in scored:
            pair.advance(networks[-1].log_odds(described))
    return networks


def report(title: str, records: Sequence[PairRecord], pairs: Sequence[Rounds]) -> None:
    thresholds = (0.3, 0.4, 0.5)
    counts: defaultdict[str, np.ndarray] = defaultdict(lambda: np.zeros((len(thresholds), 4)))
    for record, pair in zip(records, pairs, strict=True):
        right = among(pair.cells, record.links)
        for k, threshold in enumerate(thresholds):
            linked = decode(pair.cells, Settings(threshold=threshold), Guidance())
            found = (linked & right).sum(), linked.sum(), len(record.links), right.sum()
            counts[str(record.id).split()[0]][k] += found
    print(f"Held-out link F1 by {title} at the thresholds {thresholds}")
    for name, table in counts.items():
        hits, given, wanted, reachable = table.T
        scores = " ".join(f"{f1:.3f}" for f1 in 2 * hits / np.maximum(given + wanted, 1))
        print(
            f"  {name:16}{scores}  {given[1]:5.0f} links for {wanted[0]:5.0f} in the gold, "
            f"of which {reachable[0]:5.0f} were candidates",
            flush=True,
        )
