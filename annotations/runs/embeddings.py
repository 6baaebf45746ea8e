"""Embeddings in the database, where every worker and the pages can reach them."""

from collections.abc import Mapping, Sequence
from hashlib import sha256

import numpy as np

from alignment.embedding._source import cache_key
from annotations.models import Embedding, Run
from annotations.models.parts import KEYS_A_QUERY, in_parts


class StoredEmbeddings:
    """The engine's `EmbeddingCache`. Its `model` is a name with a revision, as from `key_of`."""

    def get(self, model: str, texts: Sequence[str]) -> dict[str, np.ndarray]:
        text_of = {_digest(model, text): text for text in texts}
        found = self._stored(list(text_of), "vector")
        return {text_of[digest]: np.frombuffer(vector, "<f4") for digest, vector in found}

    def put(self, model: str, vectors: Mapping[str, np.ndarray]) -> None:
        rows = [
            Embedding(_digest(model, text), vector.astype("<f4").tobytes())
            for text, vector in vectors.items()
        ]
        # In one order, so that two workers with the same sentences cannot deadlock.
        Embedding.objects.bulk_create(sorted(rows, key=lambda row: row.pk), ignore_conflicts=True)

    def missing(self, model: str, texts: Sequence[str]) -> list[str]:
        text_of = {_digest(model, text): text for text in texts}
        stored = {digest for (digest,) in self._stored(list(text_of))}
        return [text for digest, text in text_of.items() if digest not in stored]

    def _stored(self, digests: list[str], *fields: str) -> list[tuple]:
        parts = in_parts(digests, KEYS_A_QUERY)
        rows = Embedding.objects.values_list("digest", *fields)
        return [row for part in parts for row in rows.filter(digest__in=part)]


def key_of(run: Run) -> str:
    """What the embeddings of the run's pair are stored under. It needs no file of the model."""
    return cache_key(run.model, run.model_revision)


def cosine(a: np.ndarray, b: np.ndarray) -> float:
    return float(a @ b / (np.linalg.norm(a) * np.linalg.norm(b) or 1))


def _digest(model: str, text: str) -> str:
    return sha256(f"{model}\0{text}".encode()).hexdigest()
