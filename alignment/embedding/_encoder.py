"""Loading a model, once a process."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, Protocol

import numpy as np

from alignment._words import word_spans
from alignment.embedding._bert import BertEncoder, is_plain_bert
from alignment.embedding._hardware import device_and_precision
from alignment.embedding._libraries import importing
from alignment.embedding._model_files import lacks_only_tokenizer, no_tokenizer, require_words
from alignment.embedding._source import LocalModel
from alignment.embedding._unavailable import ModelUnavailable, cannot_load
from alignment.embedding._word_vectors import DEPTH, InnerPieces
from alignment.spans import Span


class Encoder(Protocol):
    limit: int
    """The number of tokens after which the model stops reading."""

    def count_tokens(self, texts: Sequence[str]) -> list[int]: ...

    def encode(self, texts: Sequence[str]) -> np.ndarray: ...

    def read(self, texts: Sequence[str]) -> tuple[np.ndarray, list[InnerPieces]]:
        """What `encode` gives for stripped texts, and from the same pass their inner vectors."""

    def tokens(self, texts: Sequence[str]) -> list[tuple[list[int], list[Span]]]:
        """Their numbers and places, without those that open and close a text."""

    def inner_vectors(self, texts: list[list[int]], depths: Sequence[float]) -> list[np.ndarray]:
        """For each text of `tokens`, by depth and token. The last layer has the depth 1."""


_stand_in = ContextVar[tuple[LocalModel, Encoder]]("stand_in")


class LibraryEncoder:
    """Any model that sentence-transformers can load without running the model's own code."""

    def __init__(self, model: LocalModel, device: str, precision: object) -> None:
        with importing():
            from sentence_transformers import SentenceTransformer
            from transformers.utils import logging

        logging.disable_progress_bar()
        self._model = SentenceTransformer(str(model.folder), device=device, trust_remote_code=False)
        if callable(tokenizer := self._model.tokenizer):
            require_words(model.name, tokens=len(tokenizer), special=len(tokenizer.all_special_ids))
        self._model.to(precision)
        self._name = model.name
        has_layers = hasattr(self._model[0], "auto_model")
        self._knows_places = has_layers and getattr(tokenizer, "is_fast", False)
        if self._knows_places:
            self._model[0].auto_model.config.output_hidden_states = True
            self._model[0].register_forward_hook(_keep_one_layer)
        self.limit = min(self._model.max_seq_length or 512, 512) - 2

    def count_tokens(self, texts: Sequence[str]) -> list[int]:
        tokenizer = self._model.tokenizer
        if not callable(tokenizer):  # Models of static word vectors read any length.
            return [1] * len(texts)
        tokens = tokenizer(list(texts), add_special_tokens=False, verbose=False)
        return [len(ids) for ids in tokens["input_ids"]]

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        vectors = self._model.encode(list(texts), convert_to_tensor=True, show_progress_bar=False)
        return vectors.float().cpu().numpy()

    def read(self, texts: Sequence[str]) -> tuple[np.ndarray, list[InnerPieces]]:
        if not self._knows_places:
            return self.encode(texts), list(map(self._word_by_word, texts))
        found = self._model.encode(list(texts), output_value=None, show_progress_bar=False)
        vectors, pieces = [], []
        for own, (_ids, places) in zip(found, self.tokens(texts), strict=True):
            # Counted from the closing token, since a model may put a prompt in front.
            inner = own["inner"][own["attention_mask"].bool()][-len(places) - 1 : -1]
            vectors.append(own["sentence_embedding"].float().cpu().numpy())
            pieces.append(InnerPieces(inner.float().cpu().numpy(), places[: len(inner)]))
        return np.stack(vectors), pieces

    def _word_by_word(self, text: str) -> InnerPieces:
        places = word_spans(text)
        return InnerPieces(self.encode([text[start:end] for start, end in places]), places)

    def tokens(self, texts: Sequence[str]) -> list[tuple[list[int], list[Span]]]:
        if not self._knows_places:
            raise ModelUnavailable(
                "The model %(model)s cannot tell what a word means in its sentence.",
                model=self._name,
            )
        found = self._model.tokenizer(
            list(texts), add_special_tokens=False, return_offsets_mapping=True, verbose=False
        )
        return list(zip(found["input_ids"], found["offset_mapping"], strict=True))

    def inner_vectors(self, texts: list[list[int]], depths: Sequence[float]) -> list[np.ndarray]:
        import torch

        tokenizer, model = self._model.tokenizer, self._model[0].auto_model.eval()
        frame = tokenizer("")["input_ids"]
        opening, closing = frame[:-1], frame[-1:]
        framed = {"input_ids": [[*opening, *text, *closing] for text in texts]}
        padded = tokenizer.pad(framed, padding_side="right", return_tensors="pt").to(model.device)
        with torch.inference_mode():
            states = model(**padded, output_hidden_states=True).hidden_states
            chosen = torch.stack([states[round(depth * (len(states) - 1))] for depth in depths], 1)
        vectors = chosen.float().cpu().numpy()[:, :, len(opening) :]
        return [own[:, : len(text)] for own, text in zip(vectors, texts, strict=True)]


def _keep_one_layer(_module: object, _given: object, features: dict[str, Any]) -> None:
    layers = features.pop("all_layer_embeddings", None) or [features["token_embeddings"]]
    features["inner"] = layers[round(DEPTH * (len(layers) - 1))]


def encoder_for(model: LocalModel) -> Encoder:
    named, stand_in = _stand_in.get((None, None))
    return stand_in if stand_in and named == model else loaded_here(model)


@contextmanager
def standing_in(model: LocalModel, encoder: Encoder) -> Iterator[None]:
    token = _stand_in.set((model, encoder))
    try:
        yield
    finally:
        _stand_in.reset(token)


def loaded_here(model: LocalModel) -> Encoder:
    return _loaded(model, *device_and_precision())


@lru_cache(maxsize=2)
def _loaded(model: LocalModel, device: str, precision: object) -> Encoder:
    try:
        if device == "cpu" and is_plain_bert(model.folder):
            with suppress(KeyError):  # The weights have other names, which the library may know.
                return BertEncoder(model.folder, precision)
        return LibraryEncoder(model, device, precision)
    except ModelUnavailable:
        raise
    except Exception as error:  # Each kind of damaged file has an exception of its own.
        if lacks_only_tokenizer(model.folder):
            raise no_tokenizer(model.name) from error
        raise cannot_load(model.name, error) from error
