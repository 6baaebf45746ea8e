"""Where single words of earlier revisions lie today.

A word is followed through a correction, also one that splits it or joins it to its neighbour. It
is lost when it is deleted or another takes its place, and found again when it is written back.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import OSA, Indel, Postfix, Prefix

from alignment._carrier import Carrier
from alignment._words import JOINERS, fold, token_spans, word_count
from alignment.spans import Span
from annotations.models import Text
from annotations.texts.places import moved, steps_since

_CONTEXT = 30
_AGREEING = 6
"""So many characters around a word must be as they were, for newly written letters to be it."""
_ALIKE = 0.65
"""The share of its letters that a corrected word keeps. “Mutter” has 0.55 with “Vater”."""
_DISPLACED = 0.75
"""The same for one that is not in the word's own place. “der” has 0.67 with “die”."""
_NEAR = 200
_BREAK = f"[\\s\xad{re.escape(JOINERS)}]*"


class WordPlace(NamedTuple):
    """The `span` of a word that is lost is empty. `written` is how it read in its own revision."""

    span: Span
    written: str


class _Word(NamedTuple):
    """With what stood around it, as `_squeezed`."""

    written: str
    before: str
    after: str


@dataclass(frozen=True)
class _State:
    """One row of `spans` for each word. Those that are `lost` have what stands in their place."""

    spans: np.ndarray = field(default_factory=lambda: np.empty((0, 2), int))
    lost: frozenset[int] = frozenset()


def word_places(
    text: Text, places: Iterable[tuple[int, Span]]
) -> dict[tuple[int, Span], WordPlace]:
    """Each span comes after the number of its revision."""
    wanted = set(places)
    found = {place: WordPlace(place[1], text.content[slice(*place[1])]) for place in wanted}
    earlier = sorted(place for place in wanted if place[0] < text.number)
    if not earlier:
        return found
    made = {number: [span for _, span in own] for number, own in groupby(earlier, itemgetter(0))}
    words: list[_Word] = []
    state, kept = _State(), dict[int, _State]()
    for step in steps_since(text, earlier[0][0]):
        state = _carried(state, words, step.carrier, step.old, step.new)
        if back := kept.get(step.restores):
            count = len(back.spans)
            lost = back.lost.union(n for n in state.lost if n >= count)
            state = _State(np.concatenate([back.spans, state.spans[count:]]), lost)
        if own := made.get(step.number):
            words += (_word_at(step.new, span) for span in own)
            state = replace(state, spans=np.concatenate([state.spans, own]))
        if step.is_restored:
            kept[step.number] = state
    for n, (start, end) in enumerate(state.spans.tolist()):
        found[earlier[n]] = WordPlace((start, start if n in state.lost else end), words[n].written)
    return found


def lost_in_step(spans: Sequence[Span], carrier: Carrier, old: str, new: str) -> set[Span]:
    """Those of the words of the `old` text that the `new` one would not have."""
    state = _State(np.array(spans, int).reshape(-1, 2))
    after = _carried(state, [_word_at(old, span) for span in spans], carrier, old, new)
    return {spans[n] for n in after.lost}


def _carried(state: _State, words: list[_Word], carrier: Carrier, old: str, new: str) -> _State:
    """Most only shift, which counts with thousands of words and hundreds of typo fixes."""
    if not words or not (carrier.changes or carrier.order):
        return state
    changes = np.array(carrier.changes, int).reshape(-1, 4)
    starts, ends = state.spans.T
    passed = np.searchsorted(changes[:, 1], starts)
    spans = state.spans + np.append(0, changes[:, 3] - changes[:, 1])[passed, None]
    # A lost word may be written back anywhere near its place.
    reach = np.zeros_like(starts)
    reach[list(state.lost)] = _NEAR
    before_it = np.searchsorted(changes[:, 1], starts - reach)
    touched = np.searchsorted(changes[:, 0], ends + reach, "right") > before_it
    inline, lost = carrier.inline_spans(old, new), set(state.lost)
    written = [(start, end) for *_old, start, end in carrier.changes if start < end]
    for n in range(len(words)) if carrier.order else np.flatnonzero(touched).tolist():
        before: Span = tuple(state.spans[n].tolist())
        spans[n] = after = inline(before)
        word, is_same = words[n], _reads(old, before) == _reads(new, after)
        if is_same and n not in lost:
            continue
        near = _near(written, after)
        anew = _written_anew(word.written, near, new)
        place = max(_in_context(word, anew, new), default=(0, None))[1]
        if not (place or n in lost):
            place = moved(before, after, old, new) or _displaced(before, after, near, old, new)
        if not (place or is_same) and _is_corrected(word.written, new, after):
            place = after
        lost.add(n)
        if place:
            spans[n] = place
            lost.discard(n)
    return _State(spans, frozenset(lost))


def _near(written: list[Span], place: Span) -> list[Span]:
    first = bisect_left(written, place[0] - _NEAR, key=itemgetter(1))
    return written[first : bisect_right(written, place[1] + _NEAR, key=itemgetter(0))]


def _written_anew(word: str, written: list[Span], text: str) -> list[Span]:
    """Where its letters stand among what was newly `written`."""
    letters, reach = _BREAK.join(map(re.escape, _squeezed(word) or word)), 2 * len(word)
    return [
        match.span()
        for start, end in written
        for match in re.compile(letters).finditer(text, max(start - reach, 0), end + reach)
        if match.start() < end and start < match.end()
    ]


def _displaced(before: Span, after: Span, written: list[Span], old: str, new: str) -> Span | None:
    """The new word nearby that is most like it, unless that is more like one of its neighbours.

    Where several words in a row change, a diff pairs them off by their order alone.
    """
    word, whole = old[slice(*before)], partial(_whole, new)
    fresh = (t for t in _around(new, after) if any(s < t[1] and t[0] < e for s, e in written))
    likeness = {token: _likeness(word, new[slice(*token)]) for token in map(whole, fresh)}
    most = max([_DISPLACED, *likeness.values()])
    if len(best := [token for token in likeness if likeness[token] == most]) != 1:
        return None
    rivals = (_likeness(old[slice(*t)], new[slice(*best[0])]) for t in _around(old, before))
    return best[0] if max(rivals) <= most else None


def _in_context(word: _Word, spans: Iterable[Span], text: str) -> Iterator[tuple[int, Span]]:
    """Those that stand among the word's neighbours, each after how far these agree."""
    for span in spans:
        there, (start, end) = _word_at(text, span), _whole(text, span)
        before = Postfix.similarity(word.before, there.before)
        after = Prefix.similarity(word.after, there.after)
        # Letters that it was joined to must be those that stood beside it.
        is_whole = span[0] - start <= before and end - span[1] <= after
        if is_whole and before + after >= min(_AGREEING, len(word.before + word.after)):
            yield before + after, span


def _is_corrected(written: str, text: str, span: Span) -> bool:
    now = _reads(text, span)
    if not word_count(written):
        return bool(now) and not word_count(now)
    is_slip = OSA.distance(written, now, processor=fold) == 1 < min(len(written), len(now))
    return is_slip or _likeness(written, now) >= _ALIKE


def _likeness(one: str, other: str) -> float:
    return Indel.normalized_similarity(one, other, processor=fold)


def _reads(text: str, span: Span) -> str:
    return text[slice(*_whole(text, span))]


def _whole(text: str, span: Span) -> Span:
    """With the rest of the words of which it has a part."""
    start, end = span
    if start == end:
        return span
    inside = [token for token in _around(text, span) if token[0] < end and start < token[1]]
    return (inside[0][0], inside[-1][1]) if inside else (start, start)


def _around(text: str, span: Span) -> list[Span]:
    """Its words and signs, and those of its context. The outermost may be cut short."""
    first = max(span[0] - _CONTEXT, 0)
    return [(first + s, first + e) for s, e in token_spans(text[first : span[1] + _CONTEXT])]


def _word_at(text: str, span: Span) -> _Word:
    start, end = span
    before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
    return _Word(text[start:end], _squeezed(before), _squeezed(after))


def _squeezed(text: str) -> str:
    """Without what a correction may put into a word, or take from between two."""
    return "".join(text.translate(dict.fromkeys(map(ord, f"\xad{JOINERS}"))).split())
