"""Which legacy code page makes the most plausible words of a file's bytes."""

import re
from collections import Counter
from itertools import islice

CODE_PAGES = (
    "cp1252",
    "mac-roman",
    "cp850",
    "iso8859-15",
    "cp1250",
    "iso8859-2",
    "cp1251",
    "koi8-r",
    "cp1253",
    "cp1254",
)
"""A tie goes to the earlier one."""

# A text keeps to one language's letters. The weight says how often editors bring that language.
_ALPHABETS = (
    (1.0, "äöüßé"),
    (0.95, "àâçèéêëîïôùûœæ"),
    (0.9, "áéíóúñü"),
    (0.9, "àèéìòù"),
    (0.9, "áàâãçéêíóôõú"),
    (0.9, "åäöæøé"),
    (0.8, "áðéíóúýþæö"),
    (0.85, "áčďéěíňóřšťúůýž"),
    (0.85, "ąćęłńóśźż"),
    (0.85, "áéíóöőúüű"),
    (0.8, "čćđšž"),
    (0.8, "ăâîşţ"),
    (0.85, "çğıöşüâ"),
    (1.0, "оеаинтсрвлкмдпуяыь"),
    (1.0, "αοιετσνηυρπκμλςάέίόή"),
)
_BETWEEN_LETTERS = "’–—…\xa0\xad"
_BESIDE_WORDS = "„“”‚‘«»‹›§°£€¿¡·•©½"
_NEVER_AFTER_A_LETTER = "„‚§£¿¡©•·"
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")


def likeliest_code_page(content: bytes) -> str:
    padded = b" " + content + b" "
    found = islice(_HIGH_BYTE.finditer(padded), 5_000)
    contexts = Counter(padded[byte.start() - 1 : byte.end() + 1] for byte in found)
    return max(CODE_PAGES, key=lambda code_page: _plausibility(contexts, code_page))


def _plausibility(contexts: Counter[bytes], code_page: str) -> float:
    score = 0.0
    letters: Counter[str] = Counter()
    for context, count in contexts.items():
        before, sign, after = tuple(context.decode(code_page, "replace"))
        if not sign.isalpha():
            score += count * _sign_score(before, sign, after)
        elif _fits_word(before, sign, after):
            letters[sign.lower()] += count
        else:
            score -= 2 * count
    return score + max(
        weight * sum(letters[letter] for letter in alphabet) for weight, alphabet in _ALPHABETS
    )


def _sign_score(before: str, sign: str, after: str) -> float:
    if sign in _BESIDE_WORDS:
        misplaced = before.isalpha() and (after.isalpha() or sign in _NEVER_AFTER_A_LETTER)
        return -2 if misplaced else 1
    if sign in _BETWEEN_LETTERS:
        starts_word = before.isspace() and after.isalpha()
        within_word = before.isalpha() and after.isalpha() and sign not in "’—"
        return 0.5 if starts_word or within_word else 1
    return -5 if sign == "\ufffd" or not sign.isprintable() else -1


def _fits_word(before: str, letter: str, after: str) -> bool:
    neighbours = [sign for sign in (before, after) if sign.isalpha()]
    if letter.isupper() and before.islower():
        return False
    if letter.islower() and after.isupper() and letter != "ß":
        return False
    if letter >= "\u0370":
        return not any(sign.isascii() for sign in neighbours) and bool(neighbours or letter > "Я")
    if not neighbours:
        return letter.lower() in "àéèåóáí"
    return not (letter == "ß" and not before.isalpha()) and (
        len(neighbours) < 2 or any(sign.isascii() for sign in neighbours)
    )
