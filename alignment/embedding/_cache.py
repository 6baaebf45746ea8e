"""Where embeddings are kept between runs."""

import hashlib
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Protocol

import numpy as np

_KEYS_A_QUERY = 500


class EmbeddingCache(Protocol):
    """Holds float32 vectors by model and text."""

    def get(self, model: str, texts: Sequence[str]) -> dict[str, np.ndarray]:
        """The vectors of those texts that are stored."""

    def put(self, model: str, vectors: Mapping[str, np.ndarray]) -> None: ...


class MemoryCache:
    """A cache that lasts as long as the object."""

    def __init__(self) -> None:
        self._vectors: dict[str, dict[str, np.ndarray]] = {}

    def get(self, model: str, texts: Sequence[str]) -> dict[str, np.ndarray]:
        stored = self._vectors.get(model, {})
        return {text: stored[text] for text in texts if text in stored}

    def put(self, model: str, vectors: Mapping[str, np.ndarray]) -> None:
        self._vectors.setdefault(model, {}).update(vectors)


class FileCache:
    """A cache in one SQLite file, which several processes may share.

    It only saves time, so a file that is damaged, locked or read-only acts as an empty cache.
    """

    def __init__(self, path: str | Path) -> None:
        self._path = Path(path)

    def get(self, model: str, texts: Sequence[str]) -> dict[str, np.ndarray]:
        text_of = {_key(model, text): text for text in texts}
        keys, found = list(text_of), {}
        with suppress(sqlite3.Error, OSError), self._connected() as database:
            for start in range(0, len(keys), _KEYS_A_QUERY):
                part = keys[start : start + _KEYS_A_QUERY]
                query = (
                    f"SELECT key, vector FROM vectors WHERE key IN ({','.join('?' * len(part))})"
                )
                for key, vector in database.execute(query, part):
                    found[text_of[key]] = np.frombuffer(vector, dtype="<f4")
        return found

    def put(self, model: str, vectors: Mapping[str, np.ndarray]) -> None:
        rows = [(_key(model, text), v.astype("<f4").tobytes()) for text, v in vectors.items()]
        with suppress(sqlite3.Error, OSError), self._connected() as database:
            database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path, timeout=10)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector)")
            yield database


def _key(model: str, text: str) -> bytes:
    named = f"{model}\0{text}".encode(errors="surrogatepass")
    return hashlib.blake2b(named, digest_size=16).digest()
