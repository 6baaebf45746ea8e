"""Vectors of the pieces of words within their passage, from a model's middle layers."""

from collections.abc import Sequence
from itertools import islice, pairwise
from math import ceil
from typing import NamedTuple

import numpy as np

from alignment._words import UNSPACED_LETTER
from alignment.embedding._bert import in_steps
from alignment.embedding._embed import readable
from alignment.embedding._encoder import Encoder, encoder_for
from alignment.embedding._source import LocalModel
from alignment.spans import Span

# In its last layers a sentence model blurs each word into the meaning of the whole.
_DEPTHS = (6 / 12, 7 / 12)
_LETTERS_READ = 60
_PIECES_KEPT = 8
"""Of a unit. The memory for comparing two passages grows with the square of their pieces."""


class Pieces(NamedTuple):
    """`vectors` are by layer and piece, and `owners` has the number of each piece's unit.

    One of the `units` is a word, or several that share a piece, as Chinese characters do. It may
    have no piece at all.
    """

    vectors: np.ndarray
    owners: np.ndarray
    units: list[range]


def pieces_of(passages: Sequence[Sequence[str]], model: LocalModel) -> list[Pieces]:
    """Each passage has a word or more. One that is too long for the model is read in parts."""
    encoder = encoder_for(model)
    texts, spans = zip(*map(_joined, passages), strict=True)
    tokenized = encoder.tokens(texts)
    parts = [_parts(ids, encoder.limit) for ids, _places in tokenized]
    read = iter(_read([part for own in parts for part in own], encoder))
    return [
        _in_units(np.concatenate(list(islice(read, len(own))), axis=1), places, words)
        for own, (_ids, places), words in zip(parts, tokenized, spans, strict=True)
    ]


def _joined(words: Sequence[str]) -> tuple[str, list[Span]]:
    text, spans = "", []
    for word in (readable(word)[:_LETTERS_READ] for word in words):
        if text and not (UNSPACED_LETTER.match(text[-1]) and UNSPACED_LETTER.match(word)):
            text += " "
        spans.append((len(text), len(text) + len(word)))
        text += word
    return text, spans


def _parts(ids: list[int], limit: int) -> list[list[int]]:
    return [part.tolist() for part in np.array_split(ids, ceil(len(ids) / limit) or 1)]


def _read(texts: list[list[int]], encoder: Encoder) -> list[np.ndarray]:
    vectors: dict[int, np.ndarray] = {}
    for step in in_steps(texts):
        found = encoder.inner_vectors([texts[number] for number in step], _DEPTHS)
        vectors.update(zip(step, found, strict=True))
    return [vectors[number] for number in range(len(texts))]


def _in_units(vectors: np.ndarray, places: list[Span], words: list[Span]) -> Pieces:
    starts, ends = np.reshape(places, (-1, 2)).T
    first, last = np.transpose(words)[:, :, None]
    holds = np.maximum(starts, first) < np.minimum(ends, last)
    firsts = [0, *(np.flatnonzero(~(holds[1:] & holds[:-1]).any(1)) + 1).tolist()]
    holds = np.logical_or.reduceat(holds, firsts)
    owners, pieces = np.nonzero(holds & (holds.cumsum(1, np.int16) <= _PIECES_KEPT))
    return Pieces(
        vectors[:, pieces], owners, [range(*two) for two in pairwise([*firsts, len(words)])]
    )
