"""A short path for BERT models with mean pooling, such as the default.

It computes what sentence-transformers computes, but spares the seconds that importing that
library takes, pads nothing, and reads from disk only those word vectors that occur.
"""

import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

# oneDNN compiles a kernel for each shape that it meets, so the number of rows is rounded up.
_ROW_STEP = 256
_TOKENS_A_STEP = 1536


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
        import torch
        from safetensors.torch import load_file
        from tokenizers import Tokenizer

        config = _json(folder / "config.json")
        self.limit = _json(folder / "sentence_bert_config.json")["max_seq_length"] - 2
        self._normalizes = len(_json(folder / "modules.json")) == 3
        self._heads, self._epsilon = config["num_attention_heads"], config["layer_norm_eps"]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._precision = precision
        # On AMD processors oneDNN multiplies float32 much faster than torch's default does.
        self._through_onednn = precision == torch.float32 and torch.backends.mkldnn.is_available()
        self._weights = load_file(folder / "model.safetensors")
        self._word_vectors = self._weights.pop("embeddings.word_embeddings.weight")
        self._layers = [f"encoder.layer.{n}." for n in range(config["num_hidden_layers"])]
        for layer in self._layers:
            for kind in ("weight", "bias"):
                names = (f"{layer}attention.self.{p}.{kind}" for p in ("query", "key", "value"))
                self._weights[f"{layer}all.{kind}"] = torch.cat(list(map(self._weights.pop, names)))
        self._weights = {name: weight.to(precision) for name, weight in self._weights.items()}

    def count_tokens(self, texts: Sequence[str]) -> list[int]:
        return list(map(len, self._tokenizer.encode_batch(list(texts), add_special_tokens=False)))

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        import torch

        encodings = self._tokenizer.encode_batch([text.strip() for text in texts])
        tokens = [encoding.ids[: self.limit + 2] for encoding in encodings]
        lengths = np.array(list(map(len, tokens)))
        order = np.argsort(lengths, kind="stable")
        steps = np.flatnonzero(np.diff(np.cumsum(lengths[order]) // _TOKENS_A_STEP)) + 1
        with torch.inference_mode():
            pooled = torch.cat(
                [self._pooled([tokens[k] for k in s]) for s in np.split(order, steps)]
            )
            if self._normalizes:
                pooled = torch.nn.functional.normalize(pooled)
        return pooled.numpy()[np.argsort(order)]

    def _pooled(self, texts: list[list[int]]) -> Any:
        """All tokens stand in one matrix, in which texts of one length form a run."""
        import torch

        filler = [0] * (-sum(map(len, texts)) % _ROW_STEP)
        ids = torch.tensor([token for text in texts for token in text] + filler)
        places = torch.tensor([place for text in texts for place in range(len(text))] + filler)
        runs, start = [], 0
        for length, run in groupby(map(len, texts)):
            end = start + sum(run)
            runs.append((slice(start, end), length))
            start = end
        state = self._word_vectors[ids].to(self._precision)
        state += self._weights["embeddings.position_embeddings.weight"][places]
        state += self._weights["embeddings.token_type_embeddings.weight"][0]
        state = self._normed(state, "embeddings")
        for layer in self._layers:
            heard = self._attended(self._linear(state, f"{layer}all"), runs)
            state = self._added(state, heard, f"{layer}attention.output")
            inner = torch.nn.functional.gelu(self._linear(state, f"{layer}intermediate.dense"))
            state = self._added(state, inner, f"{layer}output")
        return torch.cat([state[rows].float().unflatten(0, (-1, n)).mean(1) for rows, n in runs])

    def _attended(self, projected: Any, runs: list[tuple[slice, int]]) -> Any:
        from torch.nn.functional import scaled_dot_product_attention

        projected = projected.unflatten(1, (3, self._heads, -1))
        heard = projected.new_zeros(projected[:, 0].shape)
        for rows, length in runs:
            query, key, value = projected[rows].unflatten(0, (-1, length)).permute(2, 0, 3, 1, 4)
            attended = scaled_dot_product_attention(query, key, value)
            heard[rows] = attended.transpose(1, 2).flatten(0, 1)
        return heard.flatten(1)

    def _added(self, state: Any, update: Any, name: str) -> Any:
        return self._normed(self._linear(update, f"{name}.dense").add_(state), name)

    def _linear(self, state: Any, name: str) -> Any:
        from torch.nn.functional import linear

        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        if self._through_onednn:
            return linear(state.to_mkldnn(), weight, bias).to_dense()
        return linear(state, weight, bias)

    def _normed(self, state: Any, name: str) -> Any:
        from torch.nn.functional import layer_norm

        weight, bias = (self._weights[f"{name}.LayerNorm.{kind}"] for kind in ("weight", "bias"))
        return layer_norm(state, weight.shape, weight, bias, self._epsilon)


def _json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))
