"""Finding a query in folded text, and showing the hit as it was written."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from alignment._words import searchable
from alignment.spans import Span

# Folding goes word by word, so a text may be folded in blocks that end before white space.
_BLOCK = re.compile(r".{1,1000}\S*", re.DOTALL)
_BEFORE, _AFTER = 70, 110


class Excerpt(NamedTuple):
    before: str
    found: str
    after: str


class Folded:
    """A text with its `searchable` form. That has other lengths, so places are mapped back."""

    def __init__(self, text: str) -> None:
        blocks = [
            (one.span(), form) for one in _BLOCK.finditer(text) if (form := searchable(one[0]))
        ]
        self.text, self.form = text, " ".join(form for _span, form in blocks)
        self._spans = [span for span, _form in blocks]
        self._starts = list(accumulate((len(form) + 1 for _span, form in blocks), initial=0))

    def as_written(self, span: Span) -> Span:
        """Where a span of the form lies in the text, with the marks on its last letter."""
        start, last, following = map(self._character, (span[0], span[1] - 1, span[1]))
        return start, last + max(len(self.text[last:following].rstrip()), 1)

    def excerpt(self, span: Span, within: Span | None = None) -> Excerpt:
        """Whole words on both sides of a span of the text, on one line."""
        (start, end), (first, last) = span, within or (0, len(self.text))
        before, after = (
            self.text[max(start - _BEFORE, first) : start],
            self.text[end : min(end + _AFTER, last)],
        )
        if start - _BEFORE > first:
            before = "… " + re.sub(r"^\S{0,20}\s+", "", before)
        if end + _AFTER < last:
            after = re.sub(r"\s+\S{0,20}$", "", after) + " …"
        parts = before.lstrip(), self.text[start:end], after.rstrip()
        return Excerpt(*(re.sub(r"\s+", " ", part) for part in parts))

    def _character(self, offset: int) -> int:
        """The first one with which the form grows beyond that offset."""
        block = min(bisect_right(self._starts, offset), len(self._spans)) - 1
        (start, end), within = self._spans[block], offset - self._starts[block]
        return start + bisect_right(
            range(start, end), within, key=lambda at: len(searchable(self.text[start : at + 1]))
        )


class Query:
    """Words in a row, found also inside longer ones unless they must be `whole`."""

    def __init__(self, words: str, *, whole: bool = False) -> None:
        self._form = form = searchable(words)
        pattern = re.escape(form)
        # The look back comes last, since `re` is quick only for a pattern that starts with letters.
        if whole and form[:1].isalnum():
            pattern += rf"(?<!\w.{{{len(form)}}})"
        if whole and form[-1:].isalnum():
            pattern += r"(?!\w)"
        self._pattern, self._whole = re.compile(pattern), whole

    def __bool__(self) -> bool:
        return bool(self._form)

    def is_in(self, text: str) -> bool:
        return bool(self._pattern.search(searchable(text)))

    def count(self, text: Folded) -> int:
        found = text.form.count(self._form)
        return sum(1 for _ in self.spans(text)) if found and self._whole else found

    def spans(self, text: Folded) -> Iterator[Span]:
        """In the form. See `Folded.as_written`."""
        return (found.span() for found in self._pattern.finditer(text.form))

    def excerpt(self, text: str) -> Excerpt:
        """Around the first hit in a short text that `is_in` has passed."""
        folded = Folded(text)
        return folded.excerpt(folded.as_written(next(self.spans(folded))))
