"""The words in which two linked passages differ."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from alignment._differing.spelling import likely_language, spelling_key
from alignment._pairing import is_too_long, paired, shared_ends
from alignment._words import HYPHENS, token_spans, word_spans, written_words
from alignment.spans import Span, trimmed


@dataclass(frozen=True, kw_only=True)
class Ignore:
    """Which differences do not count. White space never does."""

    spelling: bool = False
    case: bool = False
    punctuation: bool = False
    emphasis: bool = False


NOTHING = Ignore()


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    changed: bool


Difference = tuple[list[Span], list[Span]]
"""The words or signs of each side that stand in place of one another. One side may have none."""


def word_diff(
    a: str, b: str, ignore: Ignore = NOTHING, *, language: str = ""
) -> tuple[list[Piece], list[Piece]]:
    """Each text cut into changed and unchanged pieces, which join to exactly that text.

    `language` picks the spelling rules, and is guessed if it is not given. Beyond 30,000
    characters, all from the first difference to the last is one change, whatever is ignored.
    """
    changed_a, changed_b = _changed_spans(a, b, ignore, language)
    return _pieces(a, changed_a), _pieces(b, changed_b)


def _changed_spans(a: str, b: str, ignore: Ignore, language: str) -> Difference:
    """The changed stretches of each side. Neighbours are joined across white space."""
    if a == b:
        return [], []
    if is_too_long(a, b):
        return _between_shared_ends(a, b)
    found = list(differences(a, b, ignore, language))
    return (
        joined_spans(a, (span for spans, _ in found for span in spans)),
        joined_spans(b, (span for _, spans in found for span in spans)),
    )


def word_counts(a: str, b: str, language: str) -> tuple[int, int, int]:
    """The number of words in `a`, in `b` and in both, accidentals aside."""
    language = rules_for(a, b, language)
    keys_a, keys_b = ([spelling_key(w, language) for w in written_words(t)] for t in (a, b))
    if keys_a == keys_b or one_word(keys_a, language) == one_word(keys_b, language):
        return len(keys_a), len(keys_a), len(keys_a)
    return len(keys_a), len(keys_b), sum(1 for _ in paired(keys_a, keys_b))


def differences(a: str, b: str, ignore: Ignore, language: str) -> Iterator[Difference]:
    """Words are paired leniently and only then compared, so a switch never shifts the pairing."""
    language = rules_for(a, b, language)
    words_a, words_b, pairing = _pairing(a, b, language)
    next_a = next_b = end_a = end_b = 0
    for i, j in [*pairing, (len(words_a), len(words_b))]:
        word_a = words_a[i] if i < len(words_a) else (len(a), len(a))
        word_b = words_b[j] if j < len(words_b) else (len(b), len(b))
        if a[end_a : word_a[0]] != b[end_b : word_b[0]]:
            old, new = words_a[next_a:i], words_b[next_b:j]
            respelled = ignore.spelling and _respelled(a, old, b, new, ignore, language)
            if (old or new) and not respelled:
                yield old, new
            if not ignore.punctuation:
                skipped = HYPHENS if respelled else ""
                signs_a = _signs(a, (end_a, word_a[0]), old, skipped)
                signs_b = _signs(b, (end_b, word_b[0]), new, skipped)
                yield from _unequal_signs(a, signs_a, b, signs_b)
        if not same_form(a[slice(*word_a)], b[slice(*word_b)], ignore):
            yield [word_a], [word_b]
        next_a, next_b, end_a, end_b = i + 1, j + 1, word_a[1], word_b[1]


def paired_words(a: str, b: str, language: str) -> list[tuple[Span, Span]]:
    """The words that both have, accidentals aside, as `differences` pairs them.

    Those that are only divided otherwise, as "to-day" and "today" are, make one pair.
    """
    if a == b:
        return [(span, span) for span in word_spans(a)]
    language = rules_for(a, b, language)
    words_a, words_b, pairing = _pairing(a, b, language)
    found = []
    for (last_a, last_b), (i, j) in pairwise([(-1, -1), *pairing, (len(words_a), len(words_b))]):
        old, new = words_a[last_a + 1 : i], words_b[last_b + 1 : j]
        if old and new and _respelled(a, old, b, new, Ignore(spelling=True, case=True), language):
            found.append(((old[0][0], old[-1][1]), (new[0][0], new[-1][1])))
        if i < len(words_a):
            found.append((words_a[i], words_b[j]))
    return found


def _pairing(
    a: str, b: str, language: str
) -> tuple[list[Span], list[Span], Iterator[tuple[int, int]]]:
    words_a, words_b = word_spans(a), word_spans(b)
    keys_a = [spelling_key(a[start:end], language) for start, end in words_a]
    keys_b = [spelling_key(b[start:end], language) for start, end in words_b]
    return words_a, words_b, paired(keys_a, keys_b)


def rules_for(a: str, b: str, language: str) -> str:
    return language[:2].lower() or likely_language(f"{a} {b}")


def _between_shared_ends(a: str, b: str) -> Difference:
    head, tail = shared_ends(a, b)
    old, new = (trimmed(text, (head, len(text) - tail)) for text in (a, b))
    return [old] if old[0] < old[1] else [], [new] if new[0] < new[1] else []


def one_word(words: Sequence[str], language: str) -> str:
    # Past the cache, which whole sentences would only flush.
    joined = "".join(words)
    return spelling_key(joined, language) if len(joined) < 40 else joined


def _respelled(
    a: str, old: list[Span], b: str, new: list[Span], ignore: Ignore, language: str
) -> bool:
    """Whether the words are the same but divided otherwise, as "to-day" and "today" are."""
    one, other = [a[start:end] for start, end in old], [b[start:end] for start, end in new]
    if not one or not other or one_word(one, language) != one_word(other, language):
        return False
    return same_form(one[0], other[0], ignore)


def same_form(a: str, b: str, ignore: Ignore) -> bool:
    """Compare two words that are known to differ in spelling and case at most."""
    if a == b:
        return True
    if ignore.spelling:
        return ignore.case or _case(a) == _case(b)
    a, b = (unicodedata.normalize("NFC", word) for word in (a, b))
    if ignore.punctuation:
        a, b = (word.replace("'", "").replace("’", "") for word in (a, b))
    return a.lower() == b.lower() if ignore.case else a == b


def _case(word: str) -> tuple[bool, bool]:
    return word[0].isupper(), len(word) > 1 and word.isupper()


def _signs(text: str, gap: Span, words: list[Span], skipped: str) -> list[Span]:
    """The punctuation in a gap, around the words in it."""
    edges = [gap[0], *(edge for word in words for edge in word), gap[1]]
    return [
        (start + left, start + right)
        for start, end in zip(edges[::2], edges[1::2], strict=True)
        for left, right in token_spans(text[start:end])
        if text[start + left] not in skipped
    ]


def _unequal_signs(a: str, old: list[Span], b: str, new: list[Span]) -> Iterator[Difference]:
    kept = list(paired([a[start] for start, _ in old], [b[start] for start, _ in new]))
    kept_a, kept_b = {i for i, _ in kept}, {j for _, j in kept}
    if len(kept) < max(len(old), len(new)):
        yield (
            [span for i, span in enumerate(old) if i not in kept_a],
            [span for j, span in enumerate(new) if j not in kept_b],
        )


def joined_spans(text: str, spans: Iterable[Span]) -> list[Span]:
    """In order. Those that overlap, or have only white space between them, become one."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and not text[joined[-1][1] : start].strip():
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


def _pieces(text: str, changed: list[Span]) -> list[Piece]:
    edges = [0, *(edge for span in changed for edge in span), len(text)]
    return [
        Piece(text[edges[n] : edges[n + 1]], changed=n % 2 == 1)
        for n in range(len(edges) - 1)
        if edges[n] < edges[n + 1]
    ]
