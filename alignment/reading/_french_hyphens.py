"""The hyphens that French grammar demands, so that they stay also at the end of a line."""

import re
from collections import Counter

_ONLY_FRENCH = ("une", "dans", "pas", "elle", "nous", "vous", "pour", "avec", "aux", "était")
_TELLTALES = (*_ONLY_FRENCH, "le", "les", "et", "qui", "que", "il", "sur", "sa", "du")
_NUMBER = "deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize"
_HYPHENATED = re.compile(
    rf"""
    # A pronoun after its verb. A line is never broken between a consonant and a vowel.
      \w*[tdc]-(?:ils?|elles?|on) | \w+-(?:t|je) | (?!ves-|tes-)\w+[sx]-tu
    | \w+[szex]-(?:nous|vous|moi|toi)
    | (?!i?ce-|re-)\w+-lui | \w+(?:ez|ons)-(?:les?|la|leur) | \w+[sz]-(?:y|en) | (?:le|la|les)-moi
    | (?:dis|fais|prends|laisse|donne|regarde)-(?:les?|la|leur)
    | (?:est|était|étaient|étoit|sont|f[uû]t|sera|serait|seroit)-ce
    # Pointing words.
    | (?:moi|toi|soi|lui|elles?|eux|nous|vous)-mêmes? | (?:celui|celles?|ceux|par|fois|jours?)-ci
    | (?!voi-|de-|ho-|ce-)\w+-là | (?:là|ci)-(?:bas|haut|après|contre|gît|joint|devant)
    | (?:au|par|là|ci|en)-(?:delà|dessus|dessous|dedans|dehors|devant|derrière)
    # Fixed compounds.
    | peut-être | quelques-une?s | \w+-à | à-\w+ | (?:après|arrière|demi|avant)-(?!ages?$)\w{{3,}}
    | (?:grands?|grandes?|beaux?|belles?|petite?s?)-(?:[pm]ère|parent|frère|s(?:œ|oe)ur|fil+e?|
        enfant|oncle|tante|chose|duc)s?
    | sous-(?!cri|tra[icy]|sign)\w+ | (?:dix|vingts?|trente|\w+ante)-(?:et|{_NUMBER})
    | et-(?:une?|onze) | quatre-vingts?
    """,
    re.VERBOSE,
)


def has_french(vocabulary: Counter[str]) -> bool:
    """Whether a good part of the words are French, for "via-je" is no rule of Spanish."""
    found = [count for word in _TELLTALES if (count := vocabulary[word])]
    own, total = sum(vocabulary[word] for word in _ONLY_FRENCH), vocabulary.total()
    return len(found) >= 3 and sum(found) >= 0.04 * total and own >= 0.005 * total


def is_hyphenated(compound: str) -> bool:
    """`compound` is folded."""
    return bool(_HYPHENATED.fullmatch(compound))
