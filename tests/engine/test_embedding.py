import json
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import constants

from alignment.aligning import DEFAULT_MODEL
from alignment.embedding import FileCache, MemoryCache, ModelUnavailable, embed
from alignment.embedding._bert import BertEncoder, is_plain_bert
from alignment.embedding._embed import embed_with_words
from alignment.embedding._encoder import encoder_for
from alignment.embedding._hardware import device_and_precision
from alignment.embedding._source import locate
from alignment.messages import InputError
from tests.engine.ferry import ENGLISH, GERMAN, UNRELATED
from tests.small_models import save_bert


def cosines(one, other):
    return (one * other).sum(-1) / np.linalg.norm(one, axis=-1) / np.linalg.norm(other, axis=-1)


def test_vectors_are_those_of_sentence_transformers(monkeypatch):
    from sentence_transformers import SentenceTransformer

    texts = [*ENGLISH[:3], *GERMAN[:3], "Ja", " 😀 渡船 ", ""]
    library = SentenceTransformer(DEFAULT_MODEL, device="cpu")
    wanted = library.encode(texts)
    on_processor = device_and_precision()[0] == "cpu"
    assert isinstance(encoder_for(locate(DEFAULT_MODEL)), BertEncoder) == on_processor
    assert cosines(embed(texts, DEFAULT_MODEL), wanted).min() > 0.998
    monkeypatch.setenv("CROSSLINE_PRECISION", "float32")
    np.testing.assert_allclose(embed(texts, DEFAULT_MODEL), wanted, atol=1e-4)


@pytest.mark.parametrize("normalizes", [False, True])
@pytest.mark.parametrize("has_onednn", [False, True])
def test_the_short_path_follows_the_library_for_other_berts(
    tmp_path, monkeypatch, normalizes, has_onednn
):
    import torch
    from sentence_transformers import SentenceTransformer
    from transformers import BertConfig, BertModel, BertTokenizerFast

    torch.manual_seed(0)
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", "ferry", "waits"]
    BertTokenizerFast({word: k for k, word in enumerate(vocabulary)}).save_pretrained(tmp_path)
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_attention_heads": 2}
    config = BertConfig(vocab_size=8, num_hidden_layers=2, initializer_range=0.3, **sizes)
    BertModel(config).save_pretrained(tmp_path)
    parts = {"Transformer": "", "Pooling": "1_Pooling", "Normalize": "2_Normalize"}
    modules = [
        {"idx": n, "name": str(n), "path": path, "type": f"sentence_transformers.models.{kind}"}
        for n, (kind, path) in enumerate(parts.items())
    ]
    (tmp_path / "1_Pooling").mkdir()
    for name, content in {
        "modules.json": modules[: 2 + normalizes],
        "1_Pooling/config.json": {"word_embedding_dimension": 16, "pooling_mode_mean_tokens": True},
        "sentence_bert_config.json": {"max_seq_length": 64},
        "config_sentence_transformers.json": {},
    }.items():
        (tmp_path / name).write_text(json.dumps(content))
    # Enough tokens for several steps, in texts of many lengths and in no order of length.
    texts = [" ".join(vocabulary[5 + k * n % 3] for k in range(n * 7 % 63)) for n in range(150)]
    wanted = SentenceTransformer(str(tmp_path), device="cpu").encode(texts)
    monkeypatch.setattr(torch.backends.cpu, "get_cpu_capability", lambda: "AVX512")
    if not has_onednn:
        monkeypatch.setattr(torch.ops, "mkldnn", None)
    assert is_plain_bert(tmp_path)
    exact, halved = (
        BertEncoder(tmp_path, precision).encode(texts)
        for precision in (torch.float32, torch.bfloat16)
    )
    np.testing.assert_allclose(exact, wanted, atol=1e-4)
    assert cosines(halved, wanted).min() > 0.998


def test_a_folder_with_another_kind_of_model_works(tmp_path):
    from transformers import BertTokenizerFast, DistilBertConfig, DistilBertModel

    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", "ferry"]
    BertTokenizerFast({word: k for k, word in enumerate(vocabulary)}).save_pretrained(tmp_path)
    sizes = {"dim": 8, "n_layers": 1, "n_heads": 2, "hidden_dim": 8, "max_position_embeddings": 16}
    DistilBertModel(DistilBertConfig(vocab_size=7, **sizes)).save_pretrained(tmp_path)
    vectors = embed(["the ferry", "the " * 50], str(tmp_path))
    assert (vectors.shape, vectors.dtype) == ((2, 8), np.float32)


def test_the_end_of_a_long_sentence_counts():
    start = " ".join(ENGLISH)
    story, mixed, recipe = embed(
        [f"{start} {start}", f"{start} {' '.join(UNRELATED)}", " ".join(UNRELATED)], DEFAULT_MODEL
    )
    assert cosines(mixed, recipe) > cosines(story, recipe) + 0.2


def test_a_cancelled_call_resumes_where_it_stopped(tmp_path):
    texts, cache, reported = [str(n) for n in range(1100)], FileCache(tmp_path / "cache"), []

    def cancel(stage, done, total):
        if done:
            reported.append(done)
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        embed(texts, DEFAULT_MODEL, cache=cache, progress=cancel)
    embed(texts, DEFAULT_MODEL, cache=cache, progress=lambda _, done, __: reported.append(done))
    assert 0 < reported[0] == reported[1] < reported[-1] == 1100


def test_cached_vectors_load_no_model_and_belong_to_theirs(tmp_path):
    model, other = str(tmp_path / "empty"), str(tmp_path / "also empty")
    for folder in (model, other):
        Path(folder).mkdir()
    for cache in (MemoryCache(), FileCache(tmp_path / "new" / "cache")):
        cache.put(locate(model).key, {"a": np.float32([1, 2]), "b": np.float32([3, 4])})
        assert embed(["b", "a", "b"], model, cache=cache).tolist() == [[3, 4], [1, 2], [3, 4]]
        with pytest.raises(ModelUnavailable):
            embed(["a"], other, cache=cache)


def test_a_damaged_cache_file_only_costs_time(tmp_path):
    (tmp_path / "cache").write_bytes(b"not a database" * 100)
    assert embed(["Ja"], DEFAULT_MODEL, cache=FileCache(tmp_path / "cache")).shape == (1, 384)


def test_offline_a_model_that_was_never_downloaded_is_reported(monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(ModelUnavailable, match="could not be downloaded"):
        embed(["Ja"], "nobody/nothing")


def test_a_models_own_code_is_never_run(tmp_path):
    mark = tmp_path / "ran"
    (tmp_path / "own.py").write_text(f"open({str(mark)!r}, 'w')")
    config = '{"model_type": "own", "auto_map": {"AutoConfig": "own.C", "AutoModel": "own.M"}}'
    (tmp_path / "config.json").write_text(config)
    with pytest.raises(ModelUnavailable, match="could not be loaded"):
        embed(["Ja"], str(tmp_path))
    assert not mark.exists()


def test_a_mistyped_precision_is_refused(monkeypatch):
    monkeypatch.setenv("CROSSLINE_PRECISION", "float23")
    with pytest.raises(InputError, match="float23"):
        embed(["Ja"], DEFAULT_MODEL)


def test_a_model_that_hides_its_layers_gives_words_one_by_one(tmp_path):
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import Router

    inner = list(SentenceTransformer(save_bert(tmp_path / "plain"), device="cpu"))
    routed = SentenceTransformer(modules=[Router({"text": inner}, default_route="text")])
    routed.save(str(tmp_path / "routed"), create_model_card=False)
    vectors, words = embed_with_words(["die Fahre", "* * *"], str(tmp_path / "routed"))
    assert (vectors.shape, list(map(len, words))) == ((2, 8), [2, 0])
