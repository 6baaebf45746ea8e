"""What each word means in its segment, in a form small enough to keep for a whole book."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from alignment._words import word_spans
from alignment.spans import Span

# In its last layers a sentence model blurs each word into the meaning of the whole.
DEPTH = 8 / 12
WIDTH = 192
_ROW = np.dtype([("vector", "i1", WIDTH), ("name", "<u4"), ("size", "<u2")])


class InnerPieces(NamedTuple):
    """A vector for each piece that the model cut a text into, and where the piece stands."""

    vectors: np.ndarray
    places: Sequence[Span]


def word_rows(text: str, pieces: InnerPieces) -> np.ndarray:
    """A row for each word: its `vector`, a `name` that equal words share, and its `size` in bytes.

    Words that share a piece, as Chinese characters do, count as one.
    """
    starts, ends = np.array(pieces.places, np.int64).reshape(-1, 2).T
    opens, closes = np.array(word_spans(text), np.int64).reshape(-1, 2).T
    owners = np.searchsorted(opens, ends) - 1
    kept = np.flatnonzero(np.append(closes, 0)[owners] > starts)
    firsts = np.flatnonzero(np.diff(owners[kept], prepend=-1))
    rows = np.zeros(len(firsts), _ROW)
    if len(rows):
        sums = narrowed(np.add.reduceat(pieces.vectors[kept], firsts))
        rows["vector"] = np.rint(127 * sums / (abs(sums).max(axis=1, keepdims=True) + 1e-9))
        spans = zip(starts[kept[firsts]], closes[owners[kept[firsts]]], strict=True)
        words = [text[start:end].strip().casefold().encode() for start, end in spans]
        rows["name"], rows["size"] = list(map(zlib.crc32, words)), list(map(len, words))
    return rows


def narrowed(vectors: np.ndarray) -> np.ndarray:
    """Adding up slices of a vector keeps its cosines well enough."""
    padded = np.pad(vectors, ((0, 0), (0, -vectors.shape[1] % WIDTH)))
    return padded.reshape(len(vectors), padded.shape[1] // WIDTH, WIDTH).sum(axis=1)


def packed(rows: np.ndarray) -> np.ndarray:
    """A cache holds float32, in which three bytes make an exact whole number."""
    triples = np.frombuffer(rows.tobytes(), np.uint8).reshape(-1, 3)
    return np.pad(triples, ((0, 0), (0, 1))).view("<u4").ravel().astype(np.float32)


def unpacked(numbers: np.ndarray) -> np.ndarray:
    quadruples = np.asarray(numbers).astype("<u4").view(np.uint8).reshape(-1, 4)
    return np.frombuffer(quadruples[:, :3].tobytes(), _ROW)
