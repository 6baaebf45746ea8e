"""Fitting the rounds one after another, each on the probabilities of the one before."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from alignment.aligning import DEFAULT_MODEL, Guidance, Settings
from alignment.aligning._decoding import among, decode
from alignment.aligning._learned import Comparison
from alignment.aligning._network import Features, Network
from alignment.aligning._rounds import Rounds
from alignment.aligning._settings import completed
from alignment.aligning._ticks import silent
from alignment.embedding import EmbeddingCache, embed
from alignment.pairs_file import PairRecord
from scripts.fit_aligner.training import fit_network

# People's links count for more than constructed ones.
_EMPHASIS = {"argrewrite": 4.0, "deplain-web": 4.0, "reports": 3.0, "unrelated": 2.0}
# How many networks are averaged in each round.
_MEMBERS = (1, 1, 2, 3)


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
    for members in _MEMBERS:
        described = [pair.features() if len(pair.cells) else None for pair in pairs]
        networks.append(_fit_round(records, pairs, described, members))
        for pair, features in zip(pairs, described, strict=True):
            if features:
                pair.advance(networks[-1].log_odds(features))
    return networks


def _fit_round(
    records: Sequence[PairRecord],
    pairs: Sequence[Rounds],
    described: Sequence[Features | None],
    members: int,
) -> Network:
    parts, truth, weights = [], [], []
    for record, pair, features in zip(records, pairs, described, strict=False):
        free = np.isnan(pair.fixed)
        if features and free.any():
            parts.append(features[free])
            truth.append(among(pair.cells[free], record.links))
            size = len(record.a.segments) + len(record.b.segments)
            weights.append(np.full(free.sum(), _EMPHASIS.get(str(record.id), 1) / size**0.4))
    return fit_network(parts, np.concatenate(truth), np.concatenate(weights), members)


def report(title: str, records: Sequence[PairRecord], pairs: Sequence[Rounds]) -> None:
    counts: defaultdict[str, np.ndarray] = defaultdict(lambda: np.zeros(6))
    for record, pair in zip(records, pairs, strict=True):
        right = among(pair.cells, record.links)
        linked = decode(pair.cells, completed(Settings(), record.a, record.b), Guidance())
        sure = linked & (pair.cells.scores >= 0.9)
        found = (linked & right, linked, right, sure & right, sure)
        counts[str(record.id).split()[0]] += [*map(np.sum, found), len(record.links)]
    print(f"Held out, by {title}: links, precision, recall, F1, reachable, precision from 0.9")
    for name, (hits, given, reachable, sure_hits, sure, wanted) in counts.items():
        parts = np.array([hits, hits, 2 * hits, reachable, sure_hits])
        ratios = parts / np.maximum([given, wanted, given + wanted, wanted, sure], 1)
        print(f"  {name:16}{given:5.0f}", *(f"{ratio:.3f}" for ratio in ratios), flush=True)
