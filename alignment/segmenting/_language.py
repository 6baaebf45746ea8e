"""Which language a text is in."""

import re
from functools import cache
from typing import TYPE_CHECKING

from alignment._words import unpointed, words
from alignment.segmenting._vocabulary import vocabulary

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

LANGUAGES: tuple[str, ...] = tuple(
    sorted(
        vocabulary("""
            af ar be bg bn ca cs cy da de el en eo es et eu fa fi fr ga gl he hi hr hu hy id is it
            ja ka ko la lt lv mk nl no pl pt ro ru sk sl sq sr sv ta th tr uk ur vi zh
        """)
    )
)
"""The ISO 639-1 codes that `detect_language` can return, apart from "und"."""

_ALIASES = {
    **{"grc": "el", "nn": "no", "nb": "no", "nob": "no", "nno": "no", "hbo": "he", "ger": "de"},
    **{"deu": "de", "gmh": "de", "eng": "en", "enm": "en", "fra": "fr", "fre": "fr", "lat": "la"},
    **{"ita": "it", "spa": "es", "por": "pt", "nld": "nl", "dut": "nl", "rus": "ru", "ell": "el"},
    **{"gre": "el", "heb": "he", "ara": "ar", "zho": "zh", "chi": "zh", "jpn": "ja", "pol": "pl"},
    **{"german": "de", "deutsch": "de", "english": "en", "zxx": "und"},
}
# A few words are weak evidence, so the languages that editors bring most get a head start.
_HEAD_START = {"de": 5.0, "en": 5.0, "fr": 3.0, "it": 2.0, "es": 2.0, "ru": 2.0}
_TELLTALES = {
    "en": vocabulary("the and that which with this from have were they would been not his"),
    "de": vocabulary("und der das ich nicht sich ist mit dass auf ein eine zu auch von sie"),
}
_PROBES, _PROBE_LENGTH = 12, 400


def detect_language(text: str) -> str:
    """An ISO 639-1 code, or "und". A long text is judged by passages from all over it."""
    sample = unpointed(_sample(text))
    found = words(sample)
    if not any(map(str.isalpha, sample)):
        return "und"
    # Loading the classifier takes longer than splitting a book, so plain cases go without it.
    for language, telltales in _TELLTALES.items():
        hits = [word for word in found if word in telltales]
        if len(set(hits)) >= 8 and len(hits) >= 0.12 * len(found):
            return language
    ranked = _classifier().rank(sample.replace("ſ", "s").replace("\u0364", "\u0308"))
    if ranked[0][1] == ranked[-1][1]:
        return "und"
    best, _ = max(ranked, key=lambda entry: entry[1] + _HEAD_START.get(entry[0], 0.0))
    return primary_language(best)


def primary_language(tag: str) -> str:
    """The language of a tag such as "de-AT", "en_GB" or "deu"."""
    code = re.split("[-_]", tag.strip().lower())[0] or "und"
    return _ALIASES.get(code, code)


def _sample(text: str) -> str:
    text = text.strip()
    if len(text) <= _PROBES * _PROBE_LENGTH:
        return text
    starts = range(0, len(text), len(text) // _PROBES)
    return " ".join(text[start : start + _PROBE_LENGTH] for start in starts)


@cache
def _classifier() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    classifier = LanguageIdentifier.from_model_file(MODEL_FILE)
    wanted = {*LANGUAGES, *_ALIASES}
    classifier.set_languages([label for label in classifier.labels if label in wanted])
    return classifier
