"""The numbers that one side of a passage states and the other does not."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from alignment.spans import Span
from alignment.word_links._gaps import Gaps
from alignment.word_links._lexicon import Lexicon
from alignment.word_links._weighing import Text

_FIGURES = re.compile(r"(\d{1,30}(?:[.,']\d{1,30}){0,9})([^\W\d_]*)")
_GROUPED = re.compile(r"(\d{1,3}(?:[.,']\d{3})+|\d+)(?:[.,](\d+))?")
_ROMAN = re.compile("(?=.)m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})")
_LETTERS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_TENS, _SCALES = tuple(range(20, 100, 10)), (100, 1000, 10**6, 10**9)
_MOST_PARTS = 20
_NO_LEXICON = Lexicon()


@dataclass(frozen=True, slots=True)
class _Number:
    """One that is not `firm`, such as "a" or "second", only keeps its equal from being reported."""

    span: Span
    value: Fraction | int
    firm: bool


def differing_numbers(a: Gaps, b: Gaps) -> Iterator[tuple[Span | None, Span | None]]:
    """Two numbers that stand for each other, or one whose place the other side leaves empty."""
    are_known = bool(a.text.lexicon and b.text.lexicon)
    ours, theirs = (list(_numbers(side.text, scaled=are_known)) for side in (a, b))

    def are_linked(one: _Number, other: _Number) -> bool:
        return any(j in range(*other.span) for i in range(*one.span) for j in a.text.partners[i])

    def taken(*, equal: bool, linked: bool, firm: int) -> list[tuple[Span, Span]]:
        pairs = []
        for one in list(ours):
            for other in theirs:
                fits = one.firm + other.firm >= firm and (one.value == other.value) == equal
                if fits and (not linked or are_linked(one, other)):
                    ours.remove(one)
                    theirs.remove(other)
                    pairs.append((one.span, other.span))
                    break
        return pairs

    stated = {one.value for one in ours}, {one.value for one in theirs}
    taken(equal=True, linked=True, firm=0)
    taken(equal=True, linked=False, firm=2)
    taken(equal=True, linked=False, firm=1)
    # Without a lexicon, "dix" and "di" pass for Roman numerals.
    yield from taken(equal=False, linked=True, firm=1 if are_known else 2)
    yield from taken(equal=False, linked=False, firm=2)
    yield from ((one.span, None) for one in ours if _is_lone(one, a, b, stated[1]))
    yield from ((None, one.span) for one in theirs if _is_lone(one, b, a, stated[0]))


def in_shared_numbers(own: Text, other: Text) -> set[int]:
    """The words of the numbers that both sides state, in however many words."""
    stated = {one.value for one in _numbers(other, scaled=True)}
    shared = (one for one in _numbers(own, scaled=True) if one.firm and one.value in stated)
    return {place for one in shared for place in range(*one.span)}


def _is_lone(number: _Number, own: Gaps, other: Gaps, stated: set[Fraction | int]) -> bool:
    """Not if it is merely repeated, or if the other side may have it as a word that is not known
    for a number, or in the next sentence."""
    if not (number.firm and other.text.lexicon) or number.value in stated:
        return False
    if any(place in own.anchors for place in range(*number.span)):
        return False
    return not any(other.outside(own.facing(gap, other)) for gap in own.around(number.span[0]))


def _numbers(text: Text, *, scaled: bool) -> Iterator[_Number]:
    """Unless figures are `scaled`, "45 billion" is 45, as "45 milliards" is without a lexicon."""
    lexicon, end = text.lexicon or _NO_LEXICON, 0
    opening = _opening(tuple(lexicon.numerals))
    for place, key in enumerate(text.keys):
        if place < end or not (opening.match(key) or key in lexicon.counting):
            continue
        parts, end = _figures(text.keys, place)
        is_figure = bool(parts)
        if scaled or not is_figure:
            parts, end = _with_numerals(text.keys, end, parts, lexicon)
        if parts:
            counts = end == place + 1 and key in lexicon.counting
            yield _Number((place, end), _sum(parts), is_figure or not (parts == [1] or counts))
        elif value := _implied(key, lexicon):
            yield _Number((place, place + 1), value, False)


@cache
def _opening(numerals: tuple[str, ...]) -> re.Pattern[str]:
    """How a number may begin. It spares most words the closer look."""
    return re.compile("|".join((r"\d", "[ivxlcdm]+$", *numerals)))


def _figures(keys: Sequence[str], start: int) -> tuple[list[Fraction | int], int]:
    """A number in digits and its end. A comma or a point before three digits groups them."""
    if not (found := _FIGURES.fullmatch(keys[start])):
        return [], start
    written, end = found[1], start + 1
    while not found[2] and end - start < _MOST_PARTS:
        following = "".join(keys[end : end + 2])
        if end < len(keys) and re.fullmatch(r"\d{3}", keys[end]) and len(found[1]) <= 3:
            written, end = f"{written}.{keys[end]}", end + 1
        elif re.fullmatch(r"[.,']\d{3}|[.,]\d\d?", following) and len(found[1]) <= 3:
            written, end = written + following, end + 2
        else:
            break
    if number := _GROUPED.fullmatch(written):
        whole, decimals = re.sub(r"\D", "", number[1]), number[2] or ""
        return [Fraction(int(whole + decimals), 10 ** len(decimals))], end
    return [int(re.sub(r"\D", "", found[1]))], start + 1


def _with_numerals(
    keys: Sequence[str], end: int, parts: list[Fraction | int], lexicon: Lexicon
) -> tuple[list[Fraction | int], int]:
    """The number continued by words, for as long as they make one number."""
    while end < len(keys) and len(parts) < _MOST_PARTS:
        joiner = keys[end] if parts and keys[end] in ("-", lexicon.plus) else ""
        place = end + bool(joiner)
        more, rest = _numerals(keys[place], lexicon) if place < len(keys) else ([], "")
        if not more or rest not in ("", *lexicon.times):
            break
        if parts and not _continues(parts[-1], more[0], joiner == lexicon.plus):
            break
        parts, end = [*parts, *more], place + 1
    return parts, end


def _continues(last: Fraction | int, first: int, after_plus: bool) -> bool:
    """So that "five and twenty" is one number, and "two and three" are two."""
    if (last in _TENS and first < 10) or (last in _SCALES and first < last):
        return True
    return last < 10 and first in _TENS if after_plus else first in _SCALES and first > last


def _numerals(key: str, lexicon: Lexicon) -> tuple[list[int], str]:
    """The numerals that a word begins with, as in "dreiundzwanzig", and the rest of it."""
    values: list[int] = []
    pattern, end = _numeral_pattern(tuple(lexicon.numerals), lexicon.plus), 0
    while len(values) < _MOST_PARTS and (found := pattern.match(key, end)):
        values.append(lexicon.numerals[found[1]])
        end = found.end()
    return values, key[end:]


@cache
def _numeral_pattern(numerals: tuple[str, ...], plus: str) -> re.Pattern[str]:
    longest_first = "|".join(sorted(numerals, key=len, reverse=True)) or "(?!)"
    return re.compile(f"(?:(?<=.){plus})?({longest_first})")


def _sum(parts: Sequence[Fraction | int]) -> Fraction | int:
    """A hundred, a thousand and so on multiply all that is smaller and stands before them."""
    terms: list[Fraction | int] = []
    for part in parts:
        factor: Fraction | int = 0
        while part in _SCALES and terms and terms[-1] < part:
            factor += terms.pop()
        terms.append(part * (factor or 1))
    return sum(terms)


def _implied(key: str, lexicon: Lexicon) -> Fraction | int | None:
    """Of a word such as "both", "vierten", "tenfold" or "XIV"."""
    if key in lexicon.counting:
        return lexicon.counting[key]
    if len(key) > 1 and _ROMAN.fullmatch(key):
        values = [_LETTERS[letter] for letter in key]
        return sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0], strict=True))
    values, _ = _numerals(key, lexicon)
    return _sum(values) if values else None
