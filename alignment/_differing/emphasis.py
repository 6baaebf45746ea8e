"""The words that two linked passages share, and emphasise otherwise."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from alignment._differing.word_diff import paired_words
from alignment._pairing import is_too_long
from alignment._runs import Runs
from alignment.marked_text import Markup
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
_STRUCK = frozenset({"struck"})
_DESIGNED = ("head", "speaker", "stage")
"""TEI's elements whose own `rend` is design, which the readers of other formats pass over."""


class Restyling(NamedTuple):
    """The styles that some words `lost` and `gained`. "struck" is one, and "" an unnamed one."""

    lost: tuple[str, ...]
    gained: tuple[str, ...]


class Restyled(NamedTuple):
    """Neighbouring words, as a span in each passage."""

    a: Span
    b: Span
    how: Restyling


class _Type(NamedTuple):
    """The `styles` of some letters, and those of them that are only `design`."""

    styles: frozenset[str] = frozenset()
    design: frozenset[str] = frozenset()


_PLAIN = _Type()


class Styles:
    """The emphasis in a passage, which is some segments with a space between them."""

    def __init__(self, runs: Runs, segments: Sequence[Span]) -> None:
        self._styled: list[tuple[int, int, _Type]] = []
        at = 0
        for start, end in segments:
            for run in runs.runs_in((start, end)):
                if run.markup and (own := _type_of(run.markup)).styles:
                    self._styled.append((run.start + at - start, run.end + at - start, own))
            at += end - start + 1

    def __bool__(self) -> bool:
        return bool(self._styled)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Styles) and self._styled == other._styled

    def of(self, word: Span) -> _Type:
        """That of any of its letters, since spellings of one word differ in length."""
        found = _PLAIN
        at = bisect_right(self._styled, word[0], key=lambda run: run[1])
        while at < len(self._styled) and self._styled[at][0] < word[1]:
            own = self._styled[at][2]
            found = _Type(found.styles | own.styles, found.design | own.design)
            at += 1
        return found


def _type_of(markup: Sequence[Markup]) -> _Type:
    emphases = [one for one in markup if one.kind == "emphasis"]
    styles = [one.value for one in emphases] + [m.kind for m in markup if m.kind == "struck"]
    design = (one.value for one in emphases if one.name in _DESIGNED)
    return _Type(frozenset(styles), frozenset(design))


def restyled(old: str, new: str, was: Styles, now: Styles, language: str) -> Iterator[Restyled]:
    """Only words count, so it does not matter whether a comma or a space is emphasised too."""
    if (old == new and was == now) or is_too_long(old, new):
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


def _restyling(was: _Type, now: _Type) -> Restyling | None:
    """An unnamed emphasis may be of any kind. Design counts only where both sides state one."""
    if was == now:
        return None
    lost, gained = was.styles - now.styles, now.styles - was.styles
    if not (was.design and now.design):
        lost, gained = lost - was.design, gained - now.design
    if "" in lost and now.styles - _STRUCK:
        lost, gained = lost - {""}, gained & _STRUCK
    elif "" in gained and was.styles - _STRUCK:
        lost, gained = lost & _STRUCK, gained - {""}
    return Restyling(tuple(sorted(lost)), tuple(sorted(gained))) if lost or gained else None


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
