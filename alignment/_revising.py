"""Carrying places over from a text to its corrected revision."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from alignment._pairing import shared_ends
from alignment._words import token_spans
from alignment.marked_text import STRUCTURAL_KINDS, MarkedText, Markup, Note, in_order
from alignment.spans import Span, trimmed

Replacement = tuple[int, int, int, int]
"""A span of the old text, then the span of the new text that stands in its place."""

_MARGIN = 1000
# The search for deleted segments is quadratic, and so leaves a longer rewriting to the plain diff.
_LONGEST_REGION = 20_000
_SPACE = re.compile(r"\s*")


def replacements(old: str, new: str, segments: Iterable[Span] = ()) -> list[Replacement]:
    """The difference by words, so that no boundary is carried into the middle of one.

    Where it is no longer for that, it deletes whole `segments`. A plain diff keeps the first
    words of a deleted sentence if the next one begins alike, and with them its links.
    """
    # Splitting a whole book into words would take far longer than all the rest of a typo fix.
    head, tail = (max(shared - 2 * _MARGIN, 0) for shared in shared_ends(old, new))
    old, new = (text[head : len(text) - tail] for text in (old, new))
    found = _replacements(old, new, [(start - head, end - head) for start, end in segments])
    return [(a + head, b + head, c + head, d + head) for a, b, c, d in found]


def _replacements(old: str, new: str, segments: list[Span]) -> list[Replacement]:
    plain = _changes(old, new, [])
    deleted = _whole_deletions(old, new, segments, plain)
    return _changes(old, new, deleted) if deleted else plain


def whole_deletions(old: str, new: str, segments: list[Span]) -> list[Span]:
    """The segments that `replacements` deletes whole, each with the gap after it."""
    return _whole_deletions(old, new, segments, _changes(old, new, []))


def _whole_deletions(
    old: str, new: str, segments: list[Span], plain: list[Replacement]
) -> list[Span]:
    deleted: list[Span] = []
    for start, end, new_start, new_end in _regions(plain, len(old)):
        inside = [span for span in segments if start <= span[0] and span[1] <= end]
        if (end - start) * min(new_end - new_start, _LONGEST_REGION) <= _LONGEST_REGION**2:
            deleted += _deleted(old[start:end], new[new_start:new_end], start, inside)
    return _with_gaps(old, deleted)


def _changes(old: str, new: str, deleted: list[Span]) -> list[Replacement]:
    edges = [0, *(edge for span in deleted for edge in span), len(old)]
    kept = zip(edges[::2], edges[1::2], strict=True)
    found = [piece for start, end in kept for piece in _pieces(old, start, end)]
    wanted = _pieces(new, 0, len(new))
    before, after = [old[s:e] for s, e in found], [new[s:e] for s, e in wanted]
    old_at = [*(start for start, _ in found), len(old)]
    new_at = [*(start for start, _ in wanted), len(new)]
    steps = Levenshtein.opcodes(before, after, score_hint=32).as_list()
    changes = [
        (old_at[i], found[j - 1][1] if i < j else old_at[i], new_at[k], new_at[m])
        for tag, i, j, k, m in steps
        if tag != "equal"
    ]
    for start, end in deleted:
        at = bisect_left(old_at, start)
        tag, i, j, k, m = next((step for step in steps if step[2] >= at), ("equal", 0, 0, 0, 0))
        # Strictly inside another change, the deletion is a part of that one.
        if tag == "equal" or at in (i, j):
            place = new_at[m if i < at == j else k + at - i]
            changes.append((start, end, place, place))
    return sorted(changes)


def _pieces(text: str, start: int, end: int) -> list[Span]:
    """The words, the signs and the white space between them."""
    edges = [start, *(start + edge for span in token_spans(text[start:end]) for edge in span), end]
    return [(left, right) for left, right in pairwise(edges) if left < right]


def _regions(changes: list[Replacement], length: int) -> list[Replacement]:
    """The changes with some text around them, joined where that overlaps."""
    regions: list[Replacement] = []
    for start, end, new_start, new_end in changes:
        before, after = min(_MARGIN, start), min(_MARGIN, length - end)
        start, new_start = start - before, new_start - before
        if regions and start <= regions[-1][1]:
            start, _, new_start, _ = regions.pop()
        regions.append((start, end + after, new_start, new_end + after))
    return regions


def _deleted(old: str, new: str, offset: int, segments: list[Span]) -> Iterator[Span]:
    """Those of the segments that a shortest diff can delete whole. `old` begins at `offset`.

    Runs of them are tried at once, and halved where that fails, so a chapter takes few tries.
    """
    tokens = token_spans(old)
    starts, wanted = [offset + s for s, _ in tokens], [new[s:e] for s, e in token_spans(new)]
    standing = dict(enumerate(old[s:e] for s, e in tokens))
    distance = Levenshtein.distance(list(standing.values()), wanted)
    whole = set(starts)
    segments = [span for span in segments if span[0] in whole]
    # Those that still stand come last, since a long deletion has all the words of a short one.
    segments.sort(key=lambda span: old[span[0] - offset : span[1] - offset] in new)
    runs = [segments] if segments else []
    while runs:
        run = runs.pop()
        numbers = (range(*(bisect_left(starts, edge) for edge in span)) for span in run)
        taken = {number for part in numbers for number in part if number in standing}
        most = distance - len(taken)
        rest = {n: word for n, word in standing.items() if n not in taken}
        if most >= 0 and Levenshtein.distance([*rest.values()], wanted, score_cutoff=most) <= most:
            standing, distance = rest, most
            yield from run
        elif len(run) > 1:
            runs += run[len(run) // 2 :], run[: len(run) // 2]


def _with_gaps(text: str, spans: list[Span]) -> list[Span]:
    """Each with the gap after it. Those that overlap, as a sentence and its clauses do, are one."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start < joined[-1][1]:
            start, end = joined[-1][0], max(end, joined.pop()[1])
        joined.append((start, after_gap(text, end)))
    return joined


def after_gap(text: str, offset: int) -> int:
    gap = _SPACE.match(text, offset)
    return gap.end() if gap else offset


def carry_offset(offset: int, changes: Sequence[Sequence[int]]) -> int:
    """What is inserted right at the offset comes to lie after it."""
    last = bisect_left(changes, offset, key=lambda change: change[0]) - 1
    if last < 0:
        return offset
    _, old_end, new_start, new_end = changes[last]
    return new_start if offset < old_end else offset - old_end + new_end


def carry_span(span: Span, old: str, new: str, changes: Sequence[Sequence[int]]) -> Span:
    """Spans that covered the old text still cover the new. One that lost all words is empty."""
    if span[0] == span[1]:
        return (at := carry_offset(span[0], changes)), at
    following = after_gap(old, span[1])
    start = carry_offset(span[0], changes) if span[0] > len(old) - len(old.lstrip()) else 0
    end = carry_offset(following, changes) if following < len(old) else len(new)
    return trimmed(new, (start, end))


def carry_marked(old: MarkedText, new: str, changes: Sequence[Sequence[int]]) -> MarkedText:
    """The new text with all that stood beside the old. What lost all its words goes."""

    def whole(start: int, end: int) -> Span:
        return carry_span((start, end), old.text, new, changes)

    def tight(one: Markup) -> Span:
        if one.kind in STRUCTURAL_KINDS:
            return whole(one.start, one.end)
        return carry_inline((one.start, one.end), old.text, new, changes)

    headings = (whole(*span) for span in old.headings)
    markup = ((one, Markup(*tight(one), *one[2:])) for one in old.markup)
    kept = (now for was, now in markup if now.start < now.end or was.start == was.end)
    notes = [(span, note) for note in old.notes if (span := whole(*note[:2]))[0] < span[1]]
    running = len(new[: notes[0][0][0]].rstrip()) if notes else len(new)

    def anchor(offset: int) -> int:
        return min(carry_offset(offset, changes), running)

    return MarkedText(
        text=new,
        headings=tuple((start, end) for start, end in headings if start < end),
        pages=tuple((anchor(offset), label) for offset, label in old.pages),
        lacunae=tuple((anchor(offset), omitted) for offset, omitted in old.lacunae),
        markup=tuple(sorted(kept, key=in_order)),
        notes=tuple(Note(*span, anchor(note.anchor), *note[3:]) for span, note in notes),
        asides=tuple(one._replace(offset=anchor(one.offset)) for one in old.asides),
        records_emphasis=old.records_emphasis,
    )


def carry_inline(span: Span, old: str, new: str, changes: Sequence[Sequence[int]]) -> Span:
    """Words that are added at its edges stay outside, and a corrected word keeps its markup."""
    if span[0] == span[1]:
        return (at := carry_offset(span[0], changes)), at
    edges = []
    for is_end, offset in enumerate(span):
        last = bisect_left(changes, offset + 1 - is_end, key=lambda change: change[0]) - 1
        start, end, new_start, new_end = changes[last] if last >= 0 else (0, 0, 0, 0)
        if offset >= end:
            edges.append(offset - end + new_end)
            continue
        head, tail = shared_ends(old[start:end], new[new_start:new_end])
        if offset - start <= head:
            edges.append(new_start + offset - start)
        elif end - offset <= tail:
            edges.append(new_end - (end - offset))
        else:
            edges.append(new_end - tail if is_end else new_start + head)
    return trimmed(new, (edges[0], max(edges)))
