"""Embedding many texts, batch by batch."""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from alignment._words import unpointed
from alignment.embedding._cache import EmbeddingCache
from alignment.embedding._encoder import Encoder, encoder_for
from alignment.embedding._source import locate
from alignment.embedding._word_vectors import packed, unpacked, word_rows
from alignment.messages import Progress

WORDS = "#words"
"""After the model's key in a cache, for the vectors of words."""
_BATCH_CHARACTERS = 24_000
_BATCH_TEXTS = 1024
_OLD_LETTERS = str.maketrans({"\u0364": "\u0308", "ſ": "s", "\u00ad": None})


def embed(
    texts: Sequence[str],
    model: str,
    *,
    cache: EmbeddingCache | None = None,
    progress: Progress | None = None,
) -> np.ndarray:
    """One float32 row a text, in the model's own scale. Raises `ModelUnavailable`.

    Each batch is stored before it is reported, so a cancelled call resumes where it stopped.
    The model is loaded only if the cache lacks something. The cache is asked for
    "model@revision", so it never answers with the vectors of other files.
    """
    if not texts:
        return np.zeros((0, 0), np.float32)
    vectors, _words = _kept(texts, model, cache, progress, with_words=False)
    return np.stack([vectors[text] for text in texts])


def embed_with_words(
    texts: Sequence[str],
    model: str,
    *,
    cache: EmbeddingCache | None = None,
    progress: Progress | None = None,
) -> tuple[np.ndarray, list[np.ndarray]]:
    """As `embed`, for one text or more, and from the same pass each text's `word_rows`."""
    vectors, words = _kept(texts, model, cache, progress, with_words=True)
    return np.stack([vectors[text] for text in texts]), [words[text] for text in texts]


def _kept(
    texts: Sequence[str],
    model: str,
    cache: EmbeddingCache | None,
    progress: Progress | None,
    *,
    with_words: bool,
) -> tuple[dict[str, np.ndarray], dict[str, np.ndarray]]:
    """By text its vector and, if wanted, its words."""
    distinct, local = list(dict.fromkeys(texts)), locate(model)
    vectors, words = {}, {}
    if cache is not None:
        if with_words:
            words = {t: unpacked(n) for t, n in cache.get(local.key + WORDS, distinct).items()}
        vectors = dict(cache.get(local.key, list(words) if with_words else distinct))
    missing = [text for text in distinct if text not in vectors]
    if progress and missing:
        progress("embedding", len(vectors), len(distinct))
    for batch in _batches(missing):
        whole, rows = _read_whole(batch, encoder_for(local), with_words=with_words)
        fresh, inner = dict(zip(batch, whole, strict=True)), dict(zip(batch, rows, strict=False))
        if cache is not None:
            cache.put(local.key, fresh)
            if with_words:
                cache.put(local.key + WORDS, {text: packed(own) for text, own in inner.items()})
        vectors |= fresh
        words |= inner
        if progress:
            progress("embedding", len(vectors), len(distinct))
    return vectors, words


def _batches(texts: Sequence[str]) -> list[list[str]]:
    """Texts of about one length go together, since a batch is padded to its longest."""
    batches: list[list[str]] = []
    for text in sorted(texts, key=lambda text: (len(text), text)):
        size = len(batches[-1]) if batches else _BATCH_TEXTS
        if size >= _BATCH_TEXTS or size * len(text) > _BATCH_CHARACTERS:
            batches.append([])
        batches[-1].append(text)
    return batches


def _read_whole(
    texts: Sequence[str], encoder: Encoder, *, with_words: bool
) -> tuple[np.ndarray, list[np.ndarray]]:
    """A text that is too long for the model gets the mean of its chunks, weighted by length."""
    plain = [readable(text) for text in texts]
    counts = encoder.count_tokens(plain)
    chunked = [_chunks(text, count, encoder) for text, count in zip(plain, counts, strict=True)]
    flat = [chunk for chunks in chunked for chunk in chunks]
    weights = np.array([[len(chunk) + 1] for chunk in flat], np.float32)
    starts = np.cumsum([0, *map(len, chunked[:-1])])
    words = []
    if with_words:
        stripped = [chunk.strip() for chunk in flat]
        vectors, pieces = encoder.read(stripped)
        rows = list(map(word_rows, stripped, pieces))
        words = [np.concatenate(rows[start:end]) for start, end in pairwise([*starts, len(flat)])]
    else:
        vectors = encoder.encode(flat)
    return np.add.reduceat(vectors * weights, starts) / np.add.reduceat(weights, starts), words


def readable(text: str) -> str:
    """Models know "ü" and "s", but not the "uͤ" and "ſ" of old prints, nor pointed Hebrew."""
    plain = unpointed(unicodedata.normalize("NFC", text.translate(_OLD_LETTERS)))
    return plain.encode(errors="replace").decode()


def _chunks(text: str, tokens: int, encoder: Encoder) -> list[str]:
    if tokens <= encoder.limit or len(text) < 2:
        return [text]
    parts = min(tokens // encoder.limit + 1, len(text))
    cuts = [
        _space_before(text, len(text) * k // parts, len(text) // parts // 4) for k in range(parts)
    ]
    pieces = [text[start:end] for start, end in pairwise([*cuts, len(text)])]
    counted = zip(pieces, encoder.count_tokens(pieces), strict=True)
    return [chunk for piece, count in counted for chunk in _chunks(piece, count, encoder)]


def _space_before(text: str, offset: int, reach: int) -> int:
    space = text.rfind(" ", max(offset - reach, 0), offset)
    return offset if space < 0 else space + 1
