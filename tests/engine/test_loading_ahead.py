"""A model that is loaded in a second process."""

import numpy as np
import pytest

from alignment.embedding import MemoryCache, ModelUnavailable, _ahead, embed
from alignment.embedding._ahead import loading_ahead
from alignment.embedding._embed import embed_with_words
from alignment.embedding._encoder import encoder_for
from alignment.embedding._source import locate
from tests.small_models import save_bert

TEXTS = ["die Fahre", "der und die", "und " * 100]


@pytest.fixture
def model(tmp_path, monkeypatch):
    monkeypatch.setattr(_ahead, "_can_gain", lambda: True)
    return save_bert(tmp_path)


def test_the_vectors_are_the_same_also_after_the_second_process_has_died(model):
    wanted, words = embed_with_words(TEXTS, model)
    with loading_ahead(model, MemoryCache(), "task"):
        process = encoder_for(locate(model))._process
        np.testing.assert_array_equal(embed(TEXTS, model), wanted)
        assert list(map(bytes, embed_with_words(TEXTS, model)[1])) == list(map(bytes, words))
        assert process.poll() is None
        process.kill()
        np.testing.assert_array_equal(embed(TEXTS, model), wanted)


def test_a_process_that_was_not_needed_is_ended(model):
    with pytest.raises(KeyboardInterrupt), loading_ahead(model, MemoryCache(), "task"):
        process = encoder_for(locate(model))._process
        raise KeyboardInterrupt
    assert process.returncode is not None


def test_a_damaged_model_is_reported_as_ever(model, tmp_path):
    (tmp_path / "tokenizer.json").write_text("{")
    with (
        loading_ahead(model, MemoryCache(), "task"),
        pytest.raises(ModelUnavailable, match="could not be loaded"),
    ):
        embed(TEXTS, model)


def test_a_model_that_is_not_on_this_computer_starts_nothing(model, monkeypatch):
    monkeypatch.setattr(_ahead, "RemoteEncoder", None)
    with loading_ahead("nobody/nothing", MemoryCache(), "task"):
        pass


def test_a_task_that_the_cache_has_seen_through_starts_nothing(model):
    cache, started = MemoryCache(), []
    for task in ("one", "one", "two"):
        with loading_ahead(model, cache, task):
            started.append(isinstance(encoder_for(locate(model)), _ahead.RemoteEncoder))
    assert started == [True, False, True]
