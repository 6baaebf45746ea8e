"""The vectors of words that come with a segment's embedding."""

import json

import numpy as np
import pytest

from alignment.aligning import DEFAULT_MODEL
from alignment.embedding import FileCache, MemoryCache, embed
from alignment.embedding._embed import embed_with_words
from alignment.embedding._encoder import LibraryEncoder
from alignment.embedding._source import locate
from alignment.embedding._word_vectors import word_rows

TEXTS = ["The ferry's engine, the ENGINE!", "渡船出发了。", "", "* * *", "Über " * 300]


class CacheAsText(MemoryCache):
    """A program's own cache may keep its numbers in any way that float32 survives."""

    def put(self, model, vectors):
        kept = {text: json.dumps(own.tolist(), allow_nan=False) for text, own in vectors.items()}
        super().put(model, {text: np.array(json.loads(own)) for text, own in kept.items()})


def test_each_word_gets_one_row_even_beyond_the_models_limit():
    vectors, words = embed_with_words(TEXTS, DEFAULT_MODEL)
    assert words[0]["size"].tolist() == [3, 7, 6, 3, 6]
    assert len(set(words[0]["name"])) == 3
    assert words[1]["size"].sum() == len("渡船出发了".encode())
    assert list(map(len, words[2:])) == [0, 0, 300]
    np.testing.assert_allclose(vectors, embed(TEXTS, DEFAULT_MODEL), atol=0.02)


@pytest.mark.parametrize("in_a_file", [False, True])
def test_words_come_from_a_cache_as_they_went_in(tmp_path, in_a_file):
    cache = FileCache(tmp_path / "cache") if in_a_file else CacheAsText()
    embed(TEXTS[:2], DEFAULT_MODEL, cache=cache)  # As a run of 0.1.0 left it: without words.
    fresh, calls = embed_with_words(TEXTS, DEFAULT_MODEL, cache=cache)[1], []
    again = embed_with_words(TEXTS, DEFAULT_MODEL, cache=cache, progress=lambda *c: calls.append(c))
    assert [own.tobytes() for own in again[1]] == [own.tobytes() for own in fresh]
    assert len(fresh[0]) == 5 and not calls


def test_any_model_of_the_library_gives_words(monkeypatch):
    import torch

    monkeypatch.setenv("CROSSLINE_PRECISION", "float32")
    texts, library = TEXTS[:4], LibraryEncoder(locate(DEFAULT_MODEL), "cpu", torch.float32)
    wanted = np.concatenate(embed_with_words(texts, DEFAULT_MODEL)[1])
    found = np.concatenate(list(map(word_rows, texts, library.read(texts)[1])))
    assert abs(found["vector"].astype(int) - wanted["vector"]).max() <= 1
    library._knows_places = False  # As a model of static word vectors.
    alone = list(map(word_rows, texts, library.read(texts)[1]))
    assert list(map(len, alone)) == [5, 5, 0, 0]
