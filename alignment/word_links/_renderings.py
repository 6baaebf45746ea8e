"""When two runs of words are one rendering, and how it is written."""

import re
from collections.abc import Sequence
from itertools import pairwise

from alignment._differing.spelling import spelling_key
from alignment._words import fold, written_words
from alignment.segmenting._language import primary_language
from alignment.segmenting._vocabulary import vocabulary
from alignment.word_links._passages import Wording

_ARTICLES = {
    "de": vocabulary("der die das des dem den ein eine einer eines einem einen"),
    "en": vocabulary("the a an"),
    "es": vocabulary("el la los las un una"),
    "fr": vocabulary("le la les un une des du"),
    "it": vocabulary("il lo la i gli le un uno una del della dei delle"),
    "nl": vocabulary("de het een"),
    "pt": vocabulary("o a os as um uma do da"),
}
# What one language says by a case or an ending, as in "des Herzens" and "of the heart".
_CONNECTIVES = {
    **{"de": vocabulary("von vom zu"), "en": vocabulary("of to"), "nl": vocabulary("van te")},
    **dict.fromkeys(("es", "fr", "pt"), vocabulary("de")),
    "it": vocabulary("di"),
}
_ELIDED = dict.fromkeys(("fr", "it"), re.compile(r"^(?:l|d|un|dell)['’](?=.)", re.IGNORECASE))
_ENDINGS = {
    "de": re.compile(r"(?<=...)(?:e[mnrs]?|(?<=e[lr])n|s)+$"),
    "en": re.compile(r"'s$|(?<=..)(?:(?<=ss|ch|sh|.x)es|(?<=..i)es?|(?<![su])s)$"),
    **dict.fromkeys(("es", "fr", "pt"), re.compile(r"(?<=...)(?:e?s|e)$")),
}
_PARTICLES = {"de": "ein"}
"""After its verb, as in "trat … ein", it is no article."""
_GAP = " … "


def rendering_of(text: str, wording: Wording, linked: Sequence[int], language: str) -> str:
    """The words at these places of the wording, without signs and articles around them.

    Other words between them are left out, as in "gab … auf". It is empty if there are only signs.
    """
    language = primary_language(language)
    articles, slight = _ARTICLES.get(language, frozenset()), _slight(language)
    kept = [n for n in sorted(linked) if written_words(wording.words[n])]
    if not kept:
        return ""
    folded = {n: fold(wording.words[n]) for n in range(kept[0], kept[-1] + 1)}
    if weighty := [n for n in kept if folded[n] not in slight]:
        stray = articles - {_PARTICLES.get(language)}
        kept = weighty + [n for n in kept if n > weighty[-1] and folded[n] not in stray]
    pieces = [wording.words[kept[0]]]
    for before, n in pairwise(kept):
        between = text[wording.spans[before][1] : wording.spans[n][0]]
        is_whole = written_words(between) == [
            wording.words[k] for k in range(before + 1, n) if folded[k] in slight
        ]
        # A word that is only said twice, as in "Volk … Volkes", is no rendering of its own.
        if not is_whole and _stem(folded[n], language) == _stem(folded[before], language):
            continue
        pieces += re.sub(r"\s+", " ", between) if is_whole else _GAP, wording.words[n]
    written = "".join(pieces)
    return _ELIDED[language].sub("", written) if language in _ELIDED else written


def key_of(rendering: str, language: str) -> str:
    """Equal whatever the case, the spelling, the gaps, the articles and a regular ending."""
    language = primary_language(language)
    words = [fold(word) for word in written_words(rendering)]
    slight = _slight(language)
    if all(word in slight for word in words):
        return " ".join(words)
    words = [word for word in words[:-1] if word not in slight] + words[-1:]
    return " ".join(_stem(spelling_key(word, language), language) for word in words)


def _stem(word: str, language: str) -> str:
    stem = _ENDINGS[language].sub("", word) if language in _ENDINGS else word
    # "body" and "bodies"
    return f"{stem[:-1]}i" if stem.endswith("y") else stem


def _slight(language: str) -> frozenset[str]:
    return _ARTICLES.get(language, frozenset()) | _CONNECTIVES.get(language, frozenset())
