"""Finding out how stored files were read, from the text that was stored with them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import median_low

from rapidfuzz.distance import Levenshtein

from alignment._locating import LANDMARK_WORDS, landmarks
from alignment._words import token_spans
from alignment.messages import InputError
from alignment.reading._files import read_files
from alignment.reading._parts import part
from alignment.reading._result import Offer, Reading, ReadingOptions
from alignment.spans import Span

_NOTHING_KNOWN = ReadingOptions()
_WHOLE: dict[str, None] = dict.fromkeys(
    ("chapter", "last_chapter", "first_page", "last_page", "start", "end")
)
_OUTER_LANDMARKS = 41
_EDGE_WORDS = 400
_PIECE = re.compile(r"\w+|\s+|.")


@dataclass(frozen=True)
class Refit:
    """`options` give the `whole` reading, of which the stored text is the stretch `span`.

    `likeness` is 1 where that stretch is the stored text, and near 0 for quite another.
    """

    options: ReadingOptions
    whole: Reading
    span: Span
    likeness: float

    @property
    def is_whole(self) -> bool:
        return self.span == (0, len(self.whole.text))

    @property
    def reading(self) -> Reading:
        return self.whole if self.is_whole else part(self.whole, self.span)


def refit(
    files: Sequence[tuple[str, bytes]],
    stored: str,
    known: ReadingOptions = _NOTHING_KNOWN,
    *,
    has_sentences: bool | None = None,
) -> Refit:
    """The reading that is closest to a `stored` running text, which has no notes appended.

    What `known` sets is kept, but for the part, which is found anew. Each other choice that the
    file offers is tried in turn, and left to the reader unless a value fits better. Whether the
    file gave the sentences tells apart readings of equal text. Raises `InputError` as `read` does.
    """

    def fitted(options: ReadingOptions) -> Refit:
        whole = read_files(files, options)
        span = stretch_of(stored, whole.text)
        return Refit(options, whole, span, _likeness(stored, whole.text[slice(*span)]))

    def merit(one: Refit) -> tuple[float, bool]:
        return one.likeness, has_sentences in (None, one.whole.sentences is not None)

    best, tried = fitted(replace(known, **_WHOLE)), set[str]()
    while merit(best) < (1, True) and (
        offer := next((one for one in _open(best, stored) if one.option not in tried), None)
    ):
        tried.add(offer.option)
        for value in offer.values:
            if value == offer.taken or merit(best) == (1, True):
                continue
            try:
                other = fitted(replace(best.options, **{offer.option: value}))  # type: ignore[arg-type]
            except InputError:
                continue
            best = max(best, other, key=merit)
    return best


def stretch_of(stored: str, text: str) -> Span:
    """Where a slightly different text lies in a longer one. All of that if it is not found."""
    if (at := text.find(stored)) >= 0:
        return at, at + len(stored)
    spans = token_spans(text)
    words, wanted = [text[s:e] for s, e in spans], [stored[s:e] for s, e in token_spans(stored)]
    there = landmarks(words)
    shared = [(n, there[run]) for run, n in landmarks(wanted).items() if run in there]
    if not shared:
        return 0, len(text)
    first = _beginning(wanted, words, shared)
    mirrored = [
        (len(wanted) - n - LANDMARK_WORDS, len(words) - m - LANDMARK_WORDS)
        for n, m in reversed(shared)
    ]
    last = len(words) - 1 - _beginning(wanted[::-1], words[::-1], mirrored)
    return (spans[first][0], spans[last][1]) if first <= last else (0, len(text))


def _open(best: Refit, stored: str) -> Iterator[Offer]:
    """There are dozens of encodings, so they are tried only where letters are missing."""
    for offer in best.whole.offers:
        if getattr(best.options, offer.option, "") is not None:
            continue
        if offer.option != "encoding" or _lacks_letters(best.whole.text, stored):
            yield offer


def _lacks_letters(text: str, stored: str) -> bool:
    there = set(text)
    counts = {sign: count for sign, count in Counter(stored).items() if not sign.isascii()}
    return 10 * sum(n for sign, n in counts.items() if sign not in there) > sum(counts.values())


def _beginning(wanted: list[str], words: list[str], shared: list[tuple[int, int]]) -> int:
    """The place in `words` from which on they are most like what precedes the first landmark."""
    outer = shared[:_OUTER_LANDMARKS]
    usual = median_low(m - n for n, m in outer)
    # A run that a correction made may be found in some far place.
    n, m = next((n, m) for n, m in outer if abs(m - n - usual) <= _EDGE_WORDS)
    if n > _EDGE_WORDS:
        return max(m - n, 0)
    starts = range(max(m - 2 * n - 2, 0), m + 1)
    return min(starts, key=lambda s: (Levenshtein.distance(wanted[:n], words[s:m]), abs(m - n - s)))


def _likeness(one: str, other: str) -> float:
    """The share of runs of words, signs and gaps that both have. Gaps show how lines were read."""
    if one == other:
        return 1
    a, b = (
        Counter(zip(pieces, pieces[1:], pieces[2:], strict=False))
        for pieces in map(_PIECE.findall, (one, other))
    )
    return 2 * (a & b).total() / (a.total() + b.total() + 1)
