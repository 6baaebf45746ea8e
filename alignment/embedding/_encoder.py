"""Loading a model, once a process."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Protocol

import numpy as np

from alignment.embedding._bert import BertEncoder, is_plain_bert
from alignment.embedding._hardware import device_and_precision
from alignment.embedding._source import ModelUnavailable, downloaded_folder, hub_name


class Encoder(Protocol):
    limit: int
    """The number of tokens after which the model stops reading."""

    def count_tokens(self, texts: Sequence[str]) -> list[int]: ...

    def encode(self, texts: Sequence[str]) -> np.ndarray: ...


class LibraryEncoder:
    """Any model that sentence-transformers can load without running the model's own code."""

    def __init__(self, source: str, device: str, precision: object) -> None:
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.disable_progress_bar()
        self._model = SentenceTransformer(source, device=device, trust_remote_code=False)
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


def encoder_for(model: str) -> Encoder:
    return _loaded(model, *device_and_precision())


@lru_cache(maxsize=2)
def _loaded(model: str, device: str, precision: object) -> Encoder:
    source = model
    if not Path(model).is_dir():
        if folder := downloaded_folder(model):
            with suppress(Exception):  # An interrupted download is completed below.
                return _opened(str(folder), device, precision)
        source = hub_name(model)
    try:
        return _opened(source, device, precision)
    except Exception as error:  # Each kind of damaged file has an exception of its own.
        raise ModelUnavailable(
            "The model %(model)s could not be loaded: %(cause)s",
            model=model,
            cause=str(error).strip().partition("\n")[0],
        ) from error


def _opened(source: str, device: str, precision: object) -> Encoder:
    if device == "cpu" and is_plain_bert(Path(source)):
        with suppress(KeyError):  # The weights have other names, which the library may know.
            return BertEncoder(Path(source), precision)
    return LibraryEncoder(source, device, precision)
