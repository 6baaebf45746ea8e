"""Loading a model, once a process."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Protocol

import numpy as np

from alignment.embedding._bert import BertEncoder, is_plain_bert
from alignment.embedding._hardware import device_and_precision
from alignment.embedding._libraries import importing
from alignment.embedding._model_files import lacks_only_tokenizer, no_tokenizer, require_words
from alignment.embedding._source import LocalModel
from alignment.embedding._unavailable import ModelUnavailable, cannot_load


class Encoder(Protocol):
    limit: int
    """The number of tokens after which the model stops reading."""

    def count_tokens(self, texts: Sequence[str]) -> list[int]: ...

    def encode(self, texts: Sequence[str]) -> np.ndarray: ...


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


def encoder_for(model: LocalModel) -> Encoder:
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
