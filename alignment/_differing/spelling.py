"""One key for the old and the modern spelling of a German, English or Latin word.

The rules of one language would confuse words of the other ("th" is "t" only in German), so they
are kept apart. A text in any other language has only its letter forms folded, and Greek loses its
accents and breathings.
"""

import re
import unicodedata
from functools import lru_cache

from alignment._words import fold


def _rules(*rules: tuple[str, str]) -> tuple[tuple[re.Pattern[str], str], ...]:
    return tuple((re.compile(old), new) for old, new in rules)


# Two shapes of one letter. Unlike the rules below, these hold for the distinct words too.
_SHAPES = {
    "de": _rules((r"^vn", "un"), (r"^j(?=[^aeiouäöüy])", "i")),
    "la": _rules((r"v", "u"), (r"[jy]", "i")),
}

_RULES = {
    "de": _rules(
        (r"'", ""),
        (r"(?<=[bdflmnprst])gen$", "chen"),
        (r"(?<=w)ü(?=rk)|(?<=h)ü(?=lf)|(?<=geb)ü(?=rg)", "i"),
        (r"(?<=bro)d|(?<=gedul)d", "t"),
        (r"th", "t"),
        (r"ph", "f"),
        (r"y", "i"),
        (r"ae|ä", "e"),
        (r"oe", "ö"),
        (r"(?<![aeq])ue", "ü"),
        (r"ai", "ei"),
        (r"c(?=[ei])", "z"),
        (r"c(?!h)", "k"),
        (r"tz", "z"),
        (r"dt", "t"),
        (r"ie", "i"),
        (r"(?<=[aeiouöü])h(?=[lmnr])", ""),
        (r"([^\W\d])\1+", r"\1"),
    ),
    "en": _rules(
        (r"^&$", "and"),
        (r"^&c$", "etc"),
        (r"(?<=\w{3})'d$", "ed"),
        (r"^shew", "show"),
        (r"^chus(?=e|ing)", "choos"),
        (r"^gray", "grey"),
        (r"^sceptic", "skeptic"),
        (r"^cloath", "cloth"),
        (r"^phren[sz]", "frenz"),
        (r"^phant(?=as[ty])", "fant"),
        (r"^despatch", "dispatch"),
        (r"^compleat", "complet"),
        (r"^complete$", "complet"),
        (r"^controul", "control"),
        (r"^i(?=n(?:quir|treat|clos|trust|crust|graft|dors)|m(?:bitter|bed|bod|brac))", "e"),
        (r"(?<=\w\w)our(?=$|s$|ed|ing|abl|it|ful|less|hood|er|less)", "or"),
        (r"(?<=\w{3})([iy])z(?=e|ing|at|abl)", r"\1s"),
        (r"(?<=\w\w[tbc])re(?=s?$)", "er"),
        (r"(?<=\w\w[ia])ck(?=s?$)", "c"),
        (r"(?<=def|off|ret|lic|exp)ence", "ense"),
        (r"xion", "ction"),
        (r"(?<=ecsta|posta)c", "s"),
        (r"dgement", "dgment"),
        (r"æ|œ|(?<=\w)ae(?=\w\w)", "e"),
        (r"(?<=\w{4})ll(?=$|ed|ing|er|ous|ful|ment)|(?<=\w\w)ll(?=ful|ness)", "l"),
        (r"(?<=[^aeiou])y(?=\w)", "i"),
    ),
    "la": _rules(
        (r"^&", "et"),
        (r"[ao]e|[æœęë]", "e"),
        (r"(?<=^[mn]i)c(?=hi)", ""),
        (r"^hi(?=is?$)", "h"),
        (r"(?:(?<=^se)|(?<=^apu)|(?<=^capu)|(?<=^uelu)|(?<=^hau)|(?<=^inqui))d$", "t"),
        (r"ph", "f"),
        (r"(?<=[crt])h", ""),
        (r"k", "c"),
        (r"t(?=i[aeiou])", "c"),
        (r"(?<=m)p(?=[nst])", ""),
        (r"m(?=[dfq])", "n"),
        (r"n(?=[bmp])", "m"),
        (r"(?:(?<=^i)|(?<=^co))n(?=[lr])|(?<=^a)d(?=[cfglnprst])", ""),
        (r"qu(?=u|ot+idi)", "c"),
        (r"xs", "x"),
        (r"([^\W\daeiou])\1", r"\1"),
    ),
}

# Frequent words that the rules would turn into another word.
_DISTINCT = {
    "de": frozenset(
        re.findall(
            r"\w+",
            """denn wenn dass ihn ihm ihnen mann wahr wahre wahren herr heer meer stadt staat
            wirr lahm sohne sonne wohne wonne fiel fielen stiel stille biete bieten miete rate
            kahn kamm lamm hölle offen beet bett lehre lehren leere leeren sehen säen wehre
            hatt irre irren gäbe gäben nähme nähmen sähe sähen geschähe spräche sprächen läse
            träte""",
        )
    ),
    "en": frozenset({"amour", "scour", "flour", "dyed", "dyes", "timbre", "stick", "refill"}),
    "la": frozenset(
        re.findall(
            r"\w+",
            """annus anni anno annum ferre ferri summus summa summi summo summam summis errat errant
            errare reddit reddi reddere terra terram terris uelle uellet mille collo agger callidus
            addit additus""",
        )
    ),
}
_NUMERAL = re.compile("[iuvxlc]+")
"""The rules would make one of II and III."""

_GREEK = re.compile(r"[\u0370-\u03ff\u1f00-\u1fff]")
_ACCENTS = dict.fromkeys(range(0x300, 0x370))

_COMMON = {
    "de": re.compile(r"\b(?:und|der|die|das|ich|nicht|ist|ein|eine|zu|sie|es|mit|den)\b|[äöüßͤ]"),
    "en": re.compile(r"\b(?:the|and|of|to|that|is|it|my|with|he|she|you|not|his|her|a|i)\b"),
}


def likely_language(text: str) -> str:
    """Either "de" or "en", by the commonest words, and "" where they do not tell."""
    german, english = (len(_COMMON[code].findall(text.lower())) for code in ("de", "en"))
    return "" if german == english else "de" if german > english else "en"


@lru_cache(maxsize=1 << 17)
def spelling_key(word: str, language: str) -> str:
    """Equal for spellings of one word, whatever their case.

    With no language, the English and the German rules apply.
    """
    key = fold(word)
    if _GREEK.match(key):
        return unicodedata.normalize("NFD", key).translate(_ACCENTS)
    for code in (language,) if language else ("en", "de"):
        for old, new in _SHAPES.get(code, ()):
            key = old.sub(new, key)
        if key in _DISTINCT.get(code, ()) or _NUMERAL.fullmatch(key):
            break
        for old, new in _RULES.get(code, ()):
            if old.search(key):  # Few rules apply to a word, and searching is far quicker.
                key = old.sub(new, key)
    return key
