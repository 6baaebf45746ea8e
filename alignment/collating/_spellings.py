"""What can stand in a list of equivalences."""

import re
import unicodedata
from collections.abc import Sequence

from alignment._files.storable import UNSTORABLE, storable
from alignment._words import words
from alignment.messages import InputError

MOST_WORDS = 3
_LONGEST = 100
SEPARATOR = re.compile(r"[\t;,|/=→↔]|<?-?>")
"""What stands between two spellings in a typed list, and so in none of them."""
_NO_WORD = re.compile(rf"{SEPARATOR.pattern}|^-|-$|[*+@<>]|{UNSTORABLE.pattern}")


def identity(same: Sequence[str]) -> frozenset[str]:
    """Equal for two entries that differ only in order, case, signs and letter forms."""
    return frozenset(" ".join(words(one)) for one in same)


def as_listed(same: Sequence[str]) -> list[tuple[str, str]]:
    """The first of several spellings with each of the others that differs by more than case."""
    first, *others = (unicodedata.normalize("NFC", " ".join(one.split())) for one in same)
    for one in (first, *others):
        # Spaces are counted, since in Chinese each character would be a word.
        is_short = len(one.split()) <= MOST_WORDS and len(one) <= _LONGEST
        if not is_short or not words(one) or _NO_WORD.search(one):
            raise InputError(
                "“%(words)s” cannot be listed as a spelling. Give up to %(most)d whole words.",
                words=storable(one[:_LONGEST]),
                most=MOST_WORDS,
            )
    return [(first, other) for other in others if len(identity((first, other))) > 1]
