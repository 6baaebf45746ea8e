"""The words that two linked passages share, and emphasise otherwise."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from alignment._pairing import is_too_long
from alignment._runs import Runs
from alignment.comparing._word_diff import paired_words
from alignment.messages import Message
from alignment.spans import Span

STYLE_NAMES = {
    "italic": Message("italics"),
    "bold": Message("bold type"),
    "underlined": Message("underlining"),
    "spaced": Message("letter-spacing"),
    "small-caps": Message("small capitals"),
    "capitals": Message("capitals"),
    "superscript": Message("superscript"),
    "subscript": Message("subscript"),
    "typeface": Message("distinct typeface"),
    "struck": Message("striking out"),
    "": Message("emphasis"),
}
"""Any other style is shown by the source's own word for it."""


class Restyling(NamedTuple):
    """The styles that some words `lost` and `gained`. "struck" is one, and "" an unnamed one."""

    lost: tuple[str, ...]
    gained: tuple[str, ...]


class Restyled(NamedTuple):
    """Neighbouring words, as a span in each passage."""

    a: Span
    b: Span
    how: Restyling


class Styles:
    """The emphasis in a passage, which is some segments with a space between them."""

    def __init__(self, runs: Runs, segments: Sequence[Span]) -> None:
        self._styled: list[tuple[int, int, frozenset[str]]] = []
        at = 0
        for start, end in segments:
            for run in runs.runs_in((start, end)):
                styles = [m.value for m in run.markup if m.kind == "emphasis"]
                styles += [m.kind for m in run.markup if m.kind == "struck"]
                if styles:
                    shift = at - start
                    self._styled.append((run.start + shift, run.end + shift, frozenset(styles)))
            at += end - start + 1

    def __bool__(self) -> bool:
        return bool(self._styled)

    def is_like(self, other: "Styles") -> bool:
        return self._styled == other._styled

    def of(self, word: Span) -> frozenset[str]:
        """Those of any of its letters, since spellings of one word differ in length."""
        found: frozenset[str] = frozenset()
        at = bisect_right(self._styled, word[0], key=lambda run: run[1])
        while at < len(self._styled) and self._styled[at][0] < word[1]:
            found |= self._styled[at][2]
            at += 1
        return found


def restyled(old: str, new: str, was: Styles, now: Styles, language: str) -> Iterator[Restyled]:
    """Only words count, so it does not matter whether a comma or a space is emphasised too."""
    if (old == new and was.is_like(now)) or is_too_long(old, new):
        return
    last = None
    for a, b in paired_words(old, new, language):
        how = _restyling(was.of(a), now.of(b))
        if last and how == last.how and _adjoin(old, last.a, a) and _adjoin(new, last.b, b):
            last = Restyled((last.a[0], a[1]), (last.b[0], b[1]), last.how)
            continue
        if last:
            yield last
        last = Restyled(a, b, how) if how else None
    if last:
        yield last


def _restyling(was: frozenset[str], now: frozenset[str]) -> Restyling | None:
    """An emphasis that its source does not name may be any one kind."""
    lost, gained = was - now, now - was
    swapped = lost | gained
    is_unnamed = len(lost) == len(gained) == 1 and "" in swapped and "struck" not in swapped
    if is_unnamed or not swapped:
        return None
    return Restyling(tuple(sorted(lost)), tuple(sorted(gained)))


def _adjoin(text: str, first: Span, second: Span) -> bool:
    return not any(map(str.isalnum, text[first[1] : second[0]]))


def described(how: Restyling, translate: Callable[[str], str] = str) -> str:
    """Such as "italics lost" or "italics → bold type"."""
    lost, gained = (
        " + ".join(STYLE_NAMES[s].translated(translate) if s in STYLE_NAMES else s for s in styles)
        for styles in how
    )
    if lost and gained:
        return f"{lost} → {gained}"
    if lost:
        return Message("%(style)s lost", style=lost).translated(translate)
    return Message("%(style)s gained", style=gained).translated(translate)
