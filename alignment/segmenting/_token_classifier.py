"""EDU boundaries from any Hugging Face token-classification model."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from alignment.embedding._libraries import importing, require_libraries
from alignment.embedding._model_files import lacks_only_tokenizer, no_tokenizer, require_words
from alignment.embedding._source import LocalModel, locate
from alignment.embedding._unavailable import ModelUnavailable, cause_of
from alignment.messages import InputError

_BEGINS = re.compile(r"(?i)(?:^|[\W_])(?:b|s|u|begin|start|boundary|beginseg=yes)(?:$|[\W_])")
_ENDS = re.compile(r"(?i)(?:^|[\W_])(?:e|l|end)(?:$|[\W_])")
_OUTSIDE = re.compile(r"(?i)o|0|_|label_0|i(?:[\W_].*)?|not?(?:[\W_].*)?|.*=no?|.*=o|none|inside")
_LONGEST_WINDOW = 512
_BATCH = 16


@dataclass(frozen=True)
class _Classifier:
    tokenizer: Any
    model: Any
    window: int
    boundary_labels: frozenset[int]
    marks_ends: bool


def classified_starts(sentences: Sequence[str], name: str) -> list[list[int]]:
    """For each sentence, the offsets at which the model begins a unit."""
    try:
        require_libraries()
        classifier = _load(locate(name))
    except ModelUnavailable as error:
        raise _unusable(name, str(error)) from error
    starts: list[list[int]] = [[] for _ in sentences]
    by_length = sorted(range(len(sentences)), key=lambda number: len(sentences[number]))
    for first in range(0, len(by_length), _BATCH):
        numbers = by_length[first : first + _BATCH]
        for place, start, end in _marked_tokens(classifier, [sentences[n] for n in numbers]):
            sentence = sentences[numbers[place]]
            offset = _after(sentence, end) if classifier.marks_ends else _before(sentence, start)
            if offset is not None:
                starts[numbers[place]].append(offset)
    return starts


def _marked_tokens(classifier: _Classifier, sentences: list[str]) -> list[tuple[int, int, int]]:
    """The sentence number, start and end of each token that the model calls a boundary.

    Windows overlap, and a token takes its label from the one in which it is furthest from an edge.
    """
    best: dict[tuple[int, int, int], tuple[int, bool]] = {}
    for number, spans, labels in _labelled_windows(classifier, sentences):
        for place, ((start, end), label) in enumerate(zip(spans, labels, strict=True)):
            margin, token = min(place, len(spans) - 1 - place), (number, start, end)
            if start < end and margin > best.get(token, (-1, False))[0]:
                best[token] = (margin, label in classifier.boundary_labels)
    return [token for token, (_, marked) in best.items() if marked]


def _labelled_windows(
    classifier: _Classifier, sentences: list[str]
) -> Iterator[tuple[int, list[list[int]], list[int]]]:
    import torch

    windows = classifier.tokenizer(
        [sentence.encode(errors="replace").decode() for sentence in sentences],
        truncation=True,
        max_length=classifier.window,
        stride=classifier.window // 4,
        padding=True,
        return_overflowing_tokens=True,
        return_offsets_mapping=True,
        return_attention_mask=True,
        return_tensors="pt",
    )
    numbers = windows.pop("overflow_to_sample_mapping").tolist()
    spans = windows.pop("offset_mapping")
    for first in range(0, len(numbers), _BATCH):
        batch = {key: rows[first : first + _BATCH] for key, rows in windows.items()}
        with torch.inference_mode():
            labels = classifier.model(**batch).logits.argmax(-1)
        for row, used in enumerate(batch["attention_mask"].bool()):
            yield (
                numbers[first + row],
                spans[first + row][used].tolist(),
                labels[row][used].tolist(),
            )


def _before(sentence: str, start: int) -> int | None:
    """The cut before a token and its opening quotation marks, unless it continues a word."""
    if start and _joined(sentence[start - 1], sentence[start]):
        return None
    while start and sentence[start - 1] in "\"'„“‚‘»«([¿¡" and not sentence[start].isspace():
        start -= 1
    return start


def _after(sentence: str, end: int) -> int:
    """The cut after a token, the rest of its word and the punctuation that follows."""
    while end < len(sentence) and not (sentence[end].isspace() or _is_unspaced(sentence[end])):
        end += 1
    return end


def _joined(left: str, right: str) -> bool:
    return all(
        unicodedata.category(character)[0] in "LMN" and not _is_unspaced(character)
        for character in (left, right)
    )


def _is_unspaced(character: str) -> bool:
    return character.isalpha() and unicodedata.east_asian_width(character) == "W"


@lru_cache(maxsize=2)
def _load(local: LocalModel) -> _Classifier:
    with importing():
        from transformers import AutoModelForTokenClassification, AutoTokenizer

    name = local.name
    try:
        model, report = AutoModelForTokenClassification.from_pretrained(
            local.folder, trust_remote_code=False, output_loading_info=True
        )
        tokenizer = AutoTokenizer.from_pretrained(local.folder, trust_remote_code=False)
    # Each file format raises errors of its own, with no common base.
    except Exception as error:
        if lacks_only_tokenizer(local.folder):
            raise no_tokenizer(name) from error
        raise _unusable(name, cause_of(error)[:200]) from error
    require_words(name, tokens=len(tokenizer), special=len(tokenizer.all_special_ids))
    labels, marks_ends = _boundary_labels(model.config.id2label)
    # Given any other model, transformers adds a classifier with random weights and carries on.
    if report["missing_keys"] or not labels or not tokenizer.is_fast:
        raise InputError(
            "The model “%(model)s” is not an EDU segmenter. Choose a token-classification model "
            "with a label for the first or the last word of a unit.",
            model=name,
        )
    # RoBERTa's family counts two positions that no token can have.
    positions = getattr(model.config, "max_position_embeddings", _LONGEST_WINDOW) - 2
    window = min(tokenizer.model_max_length, positions, _LONGEST_WINDOW)
    if tokenizer.pad_token is None:
        tokenizer.pad_token = tokenizer.eos_token
    return _Classifier(tokenizer, model.eval(), window, labels, marks_ends)


def _unusable(name: str, cause: str) -> InputError:
    return InputError(
        "The EDU model “%(model)s” could not be loaded (%(cause)s). Check its name in "
        "CROSSLINE_EDU_MODEL, or remove that setting to use the built-in segmenter.",
        model=name,
        cause=cause.rstrip("."),
    )


def _boundary_labels(names: Mapping[int, str]) -> tuple[frozenset[int], bool]:
    """The labels that mark a boundary, and whether they mark a unit's end and not its start."""
    if any(re.search(r"-(?:PER|LOC|ORG)", name) for name in names.values()):
        return frozenset(), False
    inside = {label: name for label, name in names.items() if not _OUTSIDE.fullmatch(name)}
    for pattern in (_BEGINS, _ENDS):
        if labels := frozenset(label for label, name in inside.items() if pattern.search(name)):
            return labels, pattern is _ENDS
    return frozenset(inside if len(inside) == 1 else ()), False
