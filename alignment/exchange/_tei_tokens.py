"""A version as the words and signs that parallel segmentation deals out."""

from bisect import bisect_left

from alignment._files.storable import storable
from alignment._words import token_spans
from alignment.edition import Version
from alignment.spans import Span


class Tokens:
    """Of white space it is only known whether there is any: whether a token is `spaced`.

    `places` are the tokens' spans in their segments, once those have single spaces. `firsts` has
    each segment's first token, and `opening` the segment that starts with a token.
    """

    def __init__(self, version: Version) -> None:
        self.version = version
        self.texts: list[str] = []
        self.starts: list[int] = []
        self.spaced: list[bool] = []
        self.places: list[Span] = []
        self.firsts: list[int] = []
        whole, reached = storable(version.text), -1
        for start, end in version.segments:
            self.firsts.append(len(self.texts))
            text, at = whole[start:end], None
            for left, right in token_spans(text):
                is_spaced = start + left != reached
                at = 0 if at is None else at + is_spaced
                self.texts.append(text[left:right])
                self.starts.append(start + left)
                self.spaced.append(is_spaced)
                self.places.append((at, at + right - left))
                at, reached = at + right - left, start + right
        self.opening = {first: n for n, first in enumerate(self.firsts)}
        divide = self.index(version.notes_start)
        self.parts = range(divide), range(divide, len(self.texts))
        """The running text and the author's notes."""

    def index(self, offset: int) -> int:
        """The first token that starts at the offset or after it."""
        return bisect_left(self.starts, offset)

    def within(self, span: Span, part: range) -> range:
        first, end = (min(max(self.index(at), part.start), part.stop) for at in span)
        return range(first, end)

    def is_word(self, n: int) -> bool:
        return self.texts[n][0].isalnum() or self.texts[n] == "&"

    def is_spaced(self, n: int) -> bool:
        return n >= len(self.spaced) or self.spaced[n]

    def shown(self, tokens: range) -> str:
        return "".join(" " * self.spaced[n] + self.texts[n] for n in tokens).lstrip()
