"""Words, and the form in which they are compared."""

import re
import unicodedata

from alignment.spans import Span

# Combining marks belong to their word: old German prints write "uͤ", and `\w` leaves the mark out.
_WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f])*")
_FOLDS = str.maketrans(
    {"\u0364": "\u0308", "\u00ad": None}
    | dict.fromkeys("„“”«»‟", '"')
    | dict.fromkeys("‚‘’‹›ʼ", "'")
)


def fold(text: str) -> str:
    """Fold case, ſ, uͤ, ß and quotation marks. For comparing only: lengths change."""
    return unicodedata.normalize("NFKC", text.translate(_FOLDS)).casefold()


def words(text: str) -> list[str]:
    """The folded words and numbers of a text, without punctuation."""
    return _WORD.findall(fold(text))


def word_spans(text: str) -> list[Span]:
    return [word.span() for word in _WORD.finditer(text)]
