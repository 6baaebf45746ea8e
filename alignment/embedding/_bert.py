"""A short path for BERT models with mean pooling, such as the default.

It computes what sentence-transformers computes, but spares the seconds that importing that
library takes, pads nothing, and reads from disk only those word vectors that occur.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice
from pathlib import Path
from typing import Any

import numpy as np

from alignment.embedding._libraries import importing
from alignment.embedding._model_files import require_words
from alignment.embedding._word_vectors import DEPTH, InnerPieces
from alignment.spans import Span

# oneDNN compiles a kernel for each shape that it meets, so the number of rows is rounded up.
_ROW_STEP = 256
_TOKENS_A_STEP = 1536
_LINEAR_PARTS = ("all", "attention.output.dense", "intermediate.dense", "output.dense")


def is_plain_bert(folder: Path) -> bool:
    """Whether the folder holds a model for which `BertEncoder` gives the library's vectors."""
    try:
        modules = [module["type"].rpartition(".")[2] for module in _json(folder / "modules.json")]
        config = _json(folder / "config.json")
        pooling = _json(folder / "1_Pooling" / "config.json")
        reading = _json(folder / "sentence_bert_config.json")
        prompt = _json(folder / "config_sentence_transformers.json").get("default_prompt_name")
    except (OSError, ValueError, KeyError, TypeError):
        return False
    modes = {key for key, on in pooling.items() if key.startswith("pooling_mode") and on}
    return (
        modules in (["Transformer", "Pooling"], ["Transformer", "Pooling", "Normalize"])
        and (config.get("model_type"), config.get("hidden_act")) == ("bert", "gelu")
        and config.get("position_embedding_type", "absolute") == "absolute"
        and modes == {"pooling_mode_mean_tokens"}
        and "max_seq_length" in reading
        and not (reading.get("do_lower_case") or prompt)
        and all((folder / name).is_file() for name in ("model.safetensors", "tokenizer.json"))
    )


class BertEncoder:
    def __init__(self, folder: Path, precision: Any) -> None:
        with importing():
            import torch
            from safetensors.torch import load_file
            from tokenizers import Tokenizer

        config = _json(folder / "config.json")
        self.limit = _json(folder / "sentence_bert_config.json")["max_seq_length"] - 2
        self._normalizes = len(_json(folder / "modules.json")) == 3
        self._heads, self._epsilon = config["num_attention_heads"], config["layer_norm_eps"]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        special = len(self._tokenizer.get_added_tokens_decoder())
        require_words(str(folder), tokens=self._tokenizer.get_vocab_size(), special=special)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._precision = precision
        self._weights = load_file(folder / "model.safetensors")
        self._word_vectors = self._weights.pop("embeddings.word_embeddings.weight")
        self._layers = [f"encoder.layer.{n}." for n in range(config["num_hidden_layers"])]
        for layer in self._layers:
            for kind in ("weight", "bias"):
                names = (f"{layer}attention.self.{p}.{kind}" for p in ("query", "key", "value"))
                self._weights[f"{layer}all.{kind}"] = torch.cat(list(map(self._weights.pop, names)))
        self._weights = {name: weight.to(precision) for name, weight in self._weights.items()}
        self._linear = {
            name: _Linear(self._weights.pop(f"{name}.weight"), self._weights.pop(f"{name}.bias"))
            for name in (layer + part for layer in self._layers for part in _LINEAR_PARTS)
        }

    def count_tokens(self, texts: Sequence[str]) -> list[int]:
        return list(map(len, self._tokenizer.encode_batch(list(texts), add_special_tokens=False)))

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        return self.read([text.strip() for text in texts])[0]

    def read(self, texts: Sequence[str]) -> tuple[np.ndarray, list[InnerPieces]]:
        encodings = self._tokenizer.encode_batch(list(texts))
        tokens = [encoding.ids[: self.limit + 2] for encoding in encodings]
        found = {}
        for step in in_steps(tokens):
            found |= dict(zip(step, self._read([tokens[k] for k in step]), strict=True))
        pooled, inner = zip(*(found[k] for k in range(len(texts))), strict=True)
        places = (encoding.offsets[: self.limit + 2] for encoding in encodings)
        return np.stack(pooled), list(map(InnerPieces, inner, places))

    def tokens(self, texts: Sequence[str]) -> list[tuple[list[int], list[Span]]]:
        encodings = self._tokenizer.encode_batch(list(texts), add_special_tokens=False)
        return [(encoding.ids, encoding.offsets) for encoding in encodings]

    def inner_vectors(self, texts: list[list[int]], depths: Sequence[float]) -> list[np.ndarray]:
        import torch

        *opening, closing = self._tokenizer.encode("").ids
        layers = [round(depth * len(self._layers)) for depth in depths]
        framed = [[*opening, *text, closing] for text in texts]
        with torch.inference_mode():
            states = list(islice(self._states(framed), max(layers) + 1))
            vectors = torch.stack([states[layer] for layer in layers]).float().numpy()
        apart = np.split(vectors, np.cumsum(list(map(len, framed))), axis=1)
        return [own[:, len(opening) : -1] for own in apart[:-1]]

    def _read(self, texts: list[list[int]]) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Each text's vector, and the inner ones of its tokens."""
        import torch

        with torch.inference_mode():
            for layer, state in enumerate(self._states(texts)):
                if layer == round(DEPTH * len(self._layers)):
                    inner = state.float().numpy()
            means = (state[rows].float().unflatten(0, (-1, n)).mean(1) for rows, n in _runs(texts))
            pooled = torch.cat(list(means))
            if self._normalizes:
                pooled = torch.nn.functional.normalize(pooled)
        apart = np.split(inner, np.cumsum(list(map(len, texts))))
        return zip(pooled.numpy(), apart[:-1], strict=True)

    def _states(self, texts: list[list[int]]) -> Iterator[Any]:
        """Before the first layer and after each. All tokens stand in one matrix."""
        import torch

        filler = [0] * (-sum(map(len, texts)) % _ROW_STEP)
        ids = torch.tensor([token for text in texts for token in text] + filler)
        places = torch.tensor([place for text in texts for place in range(len(text))] + filler)
        runs = _runs(texts)
        state = self._word_vectors[ids].to(self._precision)
        state += self._weights["embeddings.position_embeddings.weight"][places]
        state += self._weights["embeddings.token_type_embeddings.weight"][0]
        state = self._normed(state, "embeddings")
        yield state
        for layer in self._layers:
            heard = self._attended(self._linear[f"{layer}all"](state), runs)
            state = self._added(state, heard, f"{layer}attention.output")
            inner = self._linear[f"{layer}intermediate.dense"](state, gelu=True)
            state = self._added(state, inner, f"{layer}output")
            yield state

    def _attended(self, projected: Any, runs: list[tuple[slice, int]]) -> Any:
        import torch

        projected = projected.unflatten(1, (3, self._heads, -1))
        heard = projected.new_zeros(projected[:, 0].shape)
        for rows, length in runs:
            heads = projected[rows].unflatten(0, (-1, length)).permute(2, 0, 3, 1, 4)
            if heads.dtype == torch.float32:
                attended = torch.nn.functional.scaled_dot_product_attention(*heads)
            else:  # In bfloat16 the fused kernel is the slower one on texts this short.
                query, key, value = heads.contiguous()
                attended = (query @ key.mT).mul_(key.shape[-1] ** -0.5).softmax(-1) @ value
            heard[rows] = attended.transpose(1, 2).flatten(0, 1)
        return heard.flatten(1)

    def _added(self, state: Any, update: Any, name: str) -> Any:
        return self._normed(self._linear[f"{name}.dense"](update).add_(state), name)

    def _normed(self, state: Any, name: str) -> Any:
        from torch.nn.functional import layer_norm

        weight, bias = (self._weights[f"{name}.LayerNorm.{kind}"] for kind in ("weight", "bias"))
        return layer_norm(state, weight.shape, weight, bias, self._epsilon)


class _Linear:
    """Runs on oneDNN where torch has it: with the weights laid out once, it is about a fifth
    faster than torch's default in bfloat16, and twice as fast in float32 on AMD processors.
    """

    def __init__(self, weight: Any, bias: Any) -> None:
        import torch

        self._weight, self._bias, self._fused = weight, bias, None
        with suppress(AttributeError, RuntimeError):
            laid_out = torch.ops.mkldnn._reorder_linear_weight(weight, _TOKENS_A_STEP)
            fused = torch.ops.mkldnn._linear_pointwise
            fused(weight[:1], laid_out, bias, "gelu", [], "none")
            self._weight, self._fused = laid_out, fused

    def __call__(self, state: Any, *, gelu: bool = False) -> Any:
        from torch.nn import functional

        if self._fused:
            after = ("gelu", (), "none") if gelu else ("none", (), "")
            return self._fused(state, self._weight, self._bias, *after)
        state = functional.linear(state, self._weight, self._bias)
        return functional.gelu(state) if gelu else state


def in_steps(texts: Sequence[Sequence[int]]) -> list[np.ndarray]:
    """The numbers of the texts that are read together, from the shortest to the longest."""
    lengths = np.array(list(map(len, texts)))
    order = np.argsort(lengths, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(np.cumsum(lengths[order]) // _TOKENS_A_STEP)) + 1)


def _runs(texts: list[list[int]]) -> list[tuple[slice, int]]:
    """The rows of the neighbouring texts that have one length, and that length."""
    runs, start = [], 0
    for length, run in groupby(map(len, texts)):
        end = start + sum(run)
        runs.append((slice(start, end), length))
        start = end
    return runs


def _json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))
