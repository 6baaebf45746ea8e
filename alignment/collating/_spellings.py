"""What can stand in a list of equivalences."""

import unicodedata
from collections.abc import Sequence

from alignment._words import words, written_words
from alignment.messages import InputError

MOST_WORDS = 3
_LONGEST = 100


def identity(same: Sequence[str]) -> frozenset[str]:
    """Equal for two entries that differ only in order, case, signs and letter forms."""
    return frozenset(" ".join(words(one)) for one in same)


def as_listed(same: Sequence[str]) -> list[tuple[str, str]]:
    """The first of several spellings with each of the others that differs by more than case."""
    first, *others = (unicodedata.normalize("NFC", " ".join(one.split())) for one in same)
    for one in (first, *others):
        if not 0 < len(written_words(one)) <= MOST_WORDS or len(one) > _LONGEST:
            raise InputError(
                "“%(words)s” cannot be listed as a spelling. Give one to %(most)d words.",
                words=one[:_LONGEST],
                most=MOST_WORDS,
            )
    return [(first, other) for other in others if len(identity((first, other))) > 1]
