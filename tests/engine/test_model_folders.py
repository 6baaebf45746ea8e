"""Folders that lack something, have changed, or are of a less usual shape."""

import shutil

import numpy as np
import pytest
from huggingface_hub import constants

from alignment.aligning import Settings, Side, align
from alignment.embedding import FileCache, MemoryCache, ModelUnavailable, embed
from alignment.embedding._model_files import needed
from alignment.embedding._source import locate, on_this_computer
from tests.engine.ferry import ENGLISH, GERMAN
from tests.small_models import COMMIT, NAME, WORDS, save_bert, write_json

TEXTS = ["die Fähre", "der und"]


def save_sentencepiece_model(folder):
    """An XLM-RoBERTa as older releases of the libraries saved it, with no tokenizer.json."""
    import torch
    from sentencepiece import SentencePieceProcessor, SentencePieceTrainer
    from transformers import XLMRobertaConfig, XLMRobertaModel

    with (folder / "sentencepiece.bpe.model").open("wb") as file:
        sentences = iter([*ENGLISH, *GERMAN])
        SentencePieceTrainer.train(
            sentence_iterator=sentences, model_writer=file, vocab_size=90, minloglevel=2
        )
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
    config = XLMRobertaConfig(vocab_size=92, num_hidden_layers=1, **sizes)
    config.save_pretrained(folder)
    model = XLMRobertaModel(config).eval()
    torch.save(model.state_dict(), folder / "pytorch_model.bin")
    special = {"bos_token": "<s>", "eos_token": "</s>", "unk_token": "<unk>", "pad_token": "<pad>"}
    settings = {"model_max_length": 512, "full_tokenizer_file": None}
    write_json(folder, {"special_tokens_map.json": special, "tokenizer_config.json": settings})
    return model, SentencePieceProcessor(str(folder / "sentencepiece.bpe.model"))


def test_a_model_with_only_a_sentencepiece_tokenizer_reads_its_pieces(tmp_path, monkeypatch):
    import torch

    monkeypatch.setenv("CROSSLINE_PRECISION", "float32")
    model, pieces = save_sentencepiece_model(tmp_path)
    # XLM-RoBERTa numbers the pieces from one higher, between its own start and end.
    ids = [0, *(number + 1 for number in pieces.encode(ENGLISH[0])), 2]
    wanted = model(torch.tensor([ids])).last_hidden_state.mean(1).detach()
    np.testing.assert_allclose(embed(ENGLISH[:1], str(tmp_path)), wanted, atol=1e-4)

    (tmp_path / "sentencepiece.bpe.model").unlink()
    with pytest.raises(ModelUnavailable, match="lacks its tokenizer"):
        embed(ENGLISH[:1], str(tmp_path))


def test_a_folder_without_its_tokenizer_is_refused_and_caches_nothing(tmp_path):
    model, cache = save_bert(tmp_path / "model"), FileCache(tmp_path / "cache")
    (tmp_path / "model" / "tokenizer.json").unlink()
    found = align(Side(tuple(ENGLISH)), Side(tuple(GERMAN)), Settings(model=model), cache=cache)
    assert f"{model} lacks its tokenizer" in str(found.notices[0])
    assert "model:none|level" in found.signature
    assert cache.get(locate(model).key, [*ENGLISH, *GERMAN]) == {}


def test_a_tokenizer_that_knows_no_word_is_refused(tmp_path):
    with pytest.raises(ModelUnavailable, match="lacks its tokenizer"):
        embed(TEXTS, save_bert(tmp_path, words=WORDS[:5]))


def test_vectors_that_the_first_release_cached_are_not_used(tmp_path):
    model, cache = save_bert(tmp_path), MemoryCache()
    cache.put(model, dict.fromkeys(TEXTS, np.ones(8, np.float32)))
    np.testing.assert_array_equal(embed(TEXTS, model, cache=cache), embed(TEXTS, model))


def test_the_revision_of_a_folder_follows_its_files(tmp_path):
    model, cache = save_bert(tmp_path / "model"), MemoryCache()
    before, revision = embed(TEXTS, model, cache=cache), locate(model).revision
    (tmp_path / "model" / "README.md").write_text("This changes no vector.")
    assert locate(str(shutil.copytree(model, tmp_path / "copy"))).revision == revision
    save_bert(tmp_path / "model", seed=1)
    assert not np.allclose(embed(TEXTS, model, cache=cache), before)
    found = align(Side(tuple(ENGLISH)), Side(tuple(GERMAN)), Settings(model=model))
    assert f"|revision:{found.model_revision}|" in found.signature
    assert found.model_revision == locate(model).revision != revision


@pytest.mark.parametrize("lost", ["model.safetensors", "tokenizer.json", "1_Pooling/config.json"])
def test_a_download_that_the_first_release_broke_off_does_not_count(tmp_path, monkeypatch, lost):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    storage = tmp_path / "models--publisher--small"
    save_bert(folder := storage / "snapshots" / COMMIT)
    (storage / "refs").mkdir()
    (storage / "refs" / "main").write_text(COMMIT)
    assert on_this_computer(NAME).revision == COMMIT[:12]
    (folder / lost).unlink()
    assert on_this_computer(NAME) is None


def test_weights_are_downloaded_in_one_format():
    wanted = ["config.json", "spiece.model", "model.safetensors", "2_Dense/pytorch_model.bin"]
    others = ["README.md", "pytorch_model.bin", "tf_model.h5", "onnx/model.onnx", "eval/a.json"]
    assert needed([*others, *wanted]) == wanted
