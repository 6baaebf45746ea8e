"""The small fitted networks that turn a cell's description into a probability."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

WEIGHTS = Path(__file__).with_name("weights.npz")
ROUNDS = 4
_CELLS_A_STEP = 8192


@dataclass(frozen=True)
class Features:
    """A row a feature and a column a cell. Swapping the versions swaps `of_a` and `of_b`."""

    shared: np.ndarray
    of_a: np.ndarray
    of_b: np.ndarray

    @classmethod
    def of(cls, *parts: Sequence[np.ndarray]) -> "Features":
        return cls(*(np.array(part, np.float32) for part in parts))

    @classmethod
    def of_sides(cls, of_a: Sequence[np.ndarray], of_b: Sequence[np.ndarray]) -> "Features":
        sides = np.array([of_a, of_b], np.float32)
        return cls(sides[0, :0], *sides)

    def __getitem__(self, cells: np.ndarray | slice) -> "Features":
        return Features(self.shared[:, cells], self.of_a[:, cells], self.of_b[:, cells])

    def __add__(self, more: "Features") -> "Features":
        both = zip(vars(self).values(), vars(more).values(), strict=True)
        return Features(*map(np.concatenate, both))


@dataclass(frozen=True)
class Network:
    """Reads a cell from each version's side with the same weights, and averages the two."""

    shared: np.ndarray
    own: np.ndarray
    other: np.ndarray
    first_bias: np.ndarray
    second: np.ndarray
    second_bias: np.ndarray
    last: np.ndarray
    last_bias: np.ndarray

    def log_odds(self, features: Features) -> np.ndarray:
        starts = range(0, features.shared.shape[1] + 1, _CELLS_A_STEP)
        return np.concatenate([self._step(features[k : k + _CELLS_A_STEP]) for k in starts])

    def _step(self, features: Features) -> np.ndarray:
        common = features.shared.T @ self.shared + self.first_bias

        def seen_from(own: np.ndarray, other: np.ndarray) -> np.ndarray:
            hidden = _bent(common + own.T @ self.own + other.T @ self.other)
            return _bent(hidden @ self.second + self.second_bias) @ self.last

        both = seen_from(features.of_a, features.of_b) + seen_from(features.of_b, features.of_a)
        return both / 2 + self.last_bias


def _bent(values: np.ndarray) -> np.ndarray:
    """The function known as SiLU."""
    return values * (0.5 + 0.5 * np.tanh(0.5 * values))


@cache
def shipped_networks() -> dict[str, list[Network]]:
    return load_networks(WEIGHTS)


def load_networks(path: Path) -> dict[str, list[Network]]:
    """One network a round, for "wording" alone and for "meaning" too."""
    with np.load(path, allow_pickle=False) as arrays:
        return {
            kind: [
                Network(*(arrays[f"{kind}.{n}.{part}"] for part in Network.__dataclass_fields__))
                for n in range(ROUNDS)
            ]
            for kind in ("wording", "meaning")
        }


def save_networks(networks: dict[str, list[Network]], path: Path) -> None:
    arrays = {
        f"{kind}.{n}.{part}": weights
        for kind, rounds in networks.items()
        for n, network in enumerate(rounds)
        for part, weights in vars(network).items()
    }
    np.savez_compressed(path, allow_pickle=False, **arrays)
