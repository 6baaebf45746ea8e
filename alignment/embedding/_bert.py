"""A short path for BERT models with mean pooling, such as the default.

It computes what sentence-transformers computes, but spares the seconds that importing that
library takes, pads nothing, and reads from disk only those word vectors that occur.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby, islice
from pathlib import Path
from typing import Any

import numpy as np

from alignment.embedding._libraries import importing
from alignment.embedding._tokenizer import tokenizer_in
from alignment.embedding._word_vectors import DEPTH, InnerPieces
from alignment.spans import Span

# oneDNN compiles a kernel for each shape that it meets, so the number of rows is rounded up.
_ROW_STEP = 256
_TOKENS_A_STEP = 1536
_WORD_VECTORS = "embeddings.word_embeddings.weight"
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
            from safetensors import safe_open

        config = _json(folder / "config.json")
        self.limit = _json(folder / "sentence_bert_config.json")["max_seq_length"] - 2
        self._normalizes = len(_json(folder / "modules.json")) == 3
        self._heads, self._epsilon = config["num_attention_heads"], config["layer_norm_eps"]
        self._tokenizer, self._precision = tokenizer_in(folder), precision
        self._opened = partial(safe_open, folder / "model.safetensors", "pt")
        with self._opened() as file:
            mapped = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        del mapped[_WORD_VECTORS]
        # Copies, or the pages of the file would stay in memory beside the weights made from them.
        self._weights = {name: mapped.pop(name).to(precision, copy=True) for name in list(mapped)}
        self._layers = [f"encoder.layer.{n}." for n in range(config["num_hidden_layers"])]
        for layer in self._layers:
            for kind in ("weight", "bias"):
                names = (f"{layer}attention.self.{p}.{kind}" for p in ("query", "key", "value"))
                self._weights[f"{layer}all.{kind}"] = torch.cat(list(map(self._weights.pop, names)))
        self._linear = {
            name: _Linear(self._weights.pop(f"{name}.weight"), self._weights.pop(f"{name}.bias"))
            for name in (layer + part for layer in self._layers for part in _LINEAR_PARTS)
        }

    def count_tokens(self, texts: Sequence[str]) -> list[int]:
        return [len(ids) for ids, _places in self.tokens(texts)]

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        return self.read([text.strip() for text in texts])[0]

    def read(self, texts: Sequence[str]) -> tuple[np.ndarray, list[InnerPieces]]:
        cut, kept = self.tokens(texts), self.limit + 2
        opening, closing = self._tokenizer.opening, self._tokenizer.closing
        tokens = [[*opening, *ids, *closing][:kept] for ids, _places in cut]
        found: dict[int, tuple[np.ndarray, np.ndarray]] = {}
        for step in in_steps(tokens):
            found |= dict(zip(step, self._read([tokens[k] for k in step]), strict=True))
        pooled, inner = zip(*(found[k] for k in range(len(texts))), strict=True)
        before, after = ([(0, 0)] * len(frame) for frame in (opening, closing))
        places = ([*before, *own, *after][:kept] for _ids, own in cut)
        return np.stack(pooled), list(map(InnerPieces, inner, places))

    def tokens(self, texts: Sequence[str]) -> list[tuple[list[int], list[Span]]]:
        return self._tokenizer.tokens(texts)

    def inner_vectors(self, texts: list[list[int]], depths: Sequence[float]) -> list[np.ndarray]:
        import torch

        opening, closing = self._tokenizer.opening, self._tokenizer.closing
        layers = [round(depth * len(self._layers)) for depth in depths]
        framed = [[*opening, *text, *closing] for text in texts]
        with torch.inference_mode():
            states = list(islice(self._states(framed), max(layers) + 1))
            vectors = torch.stack([states[layer] for layer in layers]).float().numpy()
        apart = np.split(vectors, np.cumsum(list(map(len, framed))), axis=1)
        return [own[:, len(opening) : own.shape[1] - len(closing)] for own in apart[:-1]]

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
        with self._opened() as file:  # Each time anew, so that its pages leave the memory again.
            state = file.get_tensor(_WORD_VECTORS)[ids].to(self._precision)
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
            # In bfloat16, oneDNN would compile and keep two kernels for each shape of a run.
            heads = projected[rows].float().unflatten(0, (-1, length)).permute(2, 0, 3, 1, 4)
            attended = torch.nn.functional.scaled_dot_product_attention(*heads)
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
    faster than torch's default in bfloat16, and twice as fast in float32 on AMD processors with
    AVX-512. Where there is only AVX2, the default is an eighth faster.
    """

    def __init__(self, weight: Any, bias: Any) -> None:
        import torch

        self._weight, self._bias, self._fused = weight, bias, None
        if torch.backends.cpu.get_cpu_capability() == "AVX2" and weight.dtype == torch.float32:
            return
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


def in_steps(texts: Sequence[Sequence[int]]) -> list[list[int]]:
    """The numbers of the texts that are read together, from the shortest to the longest."""
    steps: list[list[int]] = []
    room = -1
    for number in sorted(range(len(texts)), key=lambda number: len(texts[number])):
        if len(texts[number]) > room:  # One token too many would cost a whole `_ROW_STEP`.
            steps.append([])
            room = _TOKENS_A_STEP
        steps[-1].append(number)
        room -= len(texts[number])
    return steps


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
