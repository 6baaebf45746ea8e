"""Cutting sentences into elementary discourse units."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from alignment.segmenting import _english, _german
from alignment.segmenting._cutting import cut
from alignment.segmenting._language import primary_language
from alignment.segmenting._token_classifier import classified_starts
from alignment.spans import Span

_BUILT_IN: dict[str, Callable[[str], list[int]]] = {
    "de": _german.edu_starts,
    "en": _english.edu_starts,
}
EDU_LANGUAGES: tuple[str, ...] = tuple(_BUILT_IN)
"""The languages whose EDUs are found without a model of the user's own."""

_MODEL_FOR_LANGUAGE = re.compile(r"(?:^|,)\s*([a-z]{2,3})=")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


def split_edus(
    text: str, sentences: Sequence[Span], language: str, *, model: str | None = None
) -> list[Span]:
    """Spans that divide the sentences, which stay whole in a language that has no segmenter.

    `model` is the name or folder of a Hugging Face token classifier, or one for each language,
    as in "de=one/model,fr=another/model". It defaults to the variable CROSSLINE_EDU_MODEL, and
    "none" asks for the built-in segmenters.
    """
    language = primary_language(language)
    pieces = [text[start:end] for start, end in sentences]
    if name := _model_name(model, language):
        found = classified_starts(pieces, name)
    elif language in _BUILT_IN:
        found = [_BUILT_IN[language](piece) for piece in pieces]
    else:
        return list(sentences)
    offsets = (
        start + offset
        for (start, _), piece, starts in zip(sentences, pieces, found, strict=True)
        for offset in _between_words(piece, starts)
    )
    return cut(text, sentences, offsets)


def has_segmenter(language: str, model: str | None) -> bool:
    return language in _BUILT_IN or bool(_model_name(model, language))


def _model_name(setting: str | None, language: str) -> str:
    if setting is None:
        setting = os.environ.get("CROSSLINE_EDU_MODEL", "")
    general, *listed = _MODEL_FOR_LANGUAGE.split(setting)
    name = dict(zip(listed[::2], listed[1::2], strict=True)).get(language, general).strip()
    return "" if name == "none" else name


def _between_words(sentence: str, starts: Iterable[int]) -> Iterator[int]:
    """The starts that leave no unit with punctuation alone."""
    kept = 0
    last_word = next((at for at in reversed(range(len(sentence))) if sentence[at].isalnum()), -1)
    for start in sorted(starts):
        if start <= last_word and _LETTER_OR_DIGIT.search(sentence, kept, start):
            yield start
        kept = start
