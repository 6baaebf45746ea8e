"""Embeddings as from a model that knows the language less well, or of a freer translation."""

import numpy as np

from alignment._vectors import unit
from alignment.aligning._meaning import PROBES, Embedded


def blurred(embedded: Embedded, chance: np.random.Generator) -> Embedded:
    """Each segment takes on some of a neighbour's meaning, and some of its words a stranger's.

    The probes move closer together, as they are to a model whose cosines lie on another scale.
    """
    vectors, strength = unit(embedded[0][PROBES:]), chance.random()
    if len(vectors) < 8:
        return embedded
    near = np.clip(np.arange(len(vectors)) + chance.integers(-30, 31, len(vectors)), 0, None)
    shares = strength * chance.random((len(vectors), 1), np.float32)
    vectors = vectors + shares * vectors[near % len(vectors)]
    sizes = list(map(len, embedded[1][PROBES:]))
    words = np.concatenate(embedded[1][PROBES:])
    lost = np.flatnonzero(chance.random(len(words)) < 0.4 * np.repeat(shares[:, 0], sizes))
    others = (lost + chance.integers(-300, 301, len(lost))) % len(words)
    words["vector"][lost] = words["vector"][others]
    probes = unit(embedded[0][:PROBES])
    return (
        np.concatenate([probes + chance.random() * probes.mean(axis=0), vectors], dtype=np.float32),
        [*embedded[1][:PROBES], *np.split(words, np.cumsum(sizes[:-1]))],
    )
