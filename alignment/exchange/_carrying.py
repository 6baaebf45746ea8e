"""Links that another tool made, carried over to our own segments of the same texts."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, permutations

from rapidfuzz import fuzz

from alignment._importing.assembling import both_notes, merged
from alignment._words import fold
from alignment.comparing import pair_between
from alignment.edition import Edition, Link, Mark, Pair, Version
from alignment.exchange._word_fitting import carry_words
from alignment.messages import InputError, Message
from alignment.spans import Span

_SAMPLE = 200
_LEAST_SIMILARITY = 85
_NEARBY = 3_000
"""How many characters around its expected place a slightly different segment is looked for."""


@dataclass(frozen=True, kw_only=True)
class Carried:
    """`pair` joins versions 0 and 1. `unplaced` has the two texts of each link that was lost."""

    pair: Pair
    unplaced: tuple[tuple[str, str], ...]
    notices: tuple[Message, ...]


def carry_over(imported: Edition, a: Version, b: Version) -> Carried:
    """The links between the imported versions that read most like `a` and `b`, on our segments.

    White space, case and quotation marks may differ, and so may a few letters. An imported
    segment stands for each of ours that it covers by half, or that covers half of it. Word links
    and decisions on words go along with their words, and findings are left behind.
    """
    if len(imported.versions) < 2:
        raise InputError("The file holds only one version, and so no links.")
    ours = _Target(a), _Target(b)
    likeness = [[target.likeness(version) for version in imported.versions] for target in ours]
    old, new = max(
        permutations(range(len(imported.versions)), 2),
        key=lambda ends: likeness[0][ends[0]] + likeness[1][ends[1]],
    )
    pair = pair_between(imported, old, new)
    texts = imported.versions[old].segment_texts(), imported.versions[new].segment_texts()
    theirs = imported.versions[old], imported.versions[new]
    onto_a, onto_b = ours[0].counterparts(theirs[0]), ours[1].counterparts(theirs[1])
    links: dict[tuple[int, int], Link] = {}
    unplaced, reshaped = [], 0
    for link in pair.links:
        ends = [(i, j) for i in onto_a[link.a] for j in onto_b[link.b]]
        reshaped += len(ends) > 1 or any(end in links for end in ends)
        if not ends:
            unplaced.append((texts[0][link.a], texts[1][link.b]))
        for i, j in ends:
            links[i, j] = merged(links.get((i, j)), replace(link, a=i, b=j))
    if pair.links and not links:
        raise InputError(
            "None of the links fits these two versions. Check that the file was made for them."
        )
    marks, lost_marks = _marks(pair.marks, {"a": onto_a, "b": onto_b}, links)
    kept = tuple(links[key] for key in sorted(links))
    taken_away = {(i, j) for a, b in pair.rejected for i in onto_a[a] for j in onto_b[b]}
    rejected = tuple(sorted(taken_away - set(links)))
    bare = Pair(a=0, b=1, links=kept, marks=marks, signature=pair.signature, rejected=rejected)
    carried, about_words = carry_words(pair, theirs, (onto_a, onto_b), (a, b), bare)
    return Carried(
        pair=carried,
        unplaced=tuple(unplaced),
        notices=(
            *_notices(len(unplaced), reshaped, lost_marks, ours[0].reworded + ours[1].reworded),
            *ours[0].about_notes(theirs[0], onto_a),
            *ours[1].about_notes(theirs[1], onto_b),
            *about_words,
        ),
    )


def _notices(unplaced: int, reshaped: int, marks: int, reworded: int) -> Iterator[Message]:
    if unplaced:
        yield Message("Links left out because their text was not found: %(count)s.", count=unplaced)
    if reshaped:
        yield Message(
            "Links that were spread or joined because the other tool divided the text "
            "differently: %(count)s.",
            count=reshaped,
        )
    if reworded:
        yield Message(
            "Segments that read a little differently in the file, and were taken for the same: "
            "%(count)s. An import changes no text.",
            count=reworded,
        )
    if marks:
        yield Message("Marks that fit no segment, and were left out: %(count)s.", count=marks)


def _marks(
    marks: tuple[Mark, ...], onto: dict[str, list[list[int]]], links: dict[tuple[int, int], Link]
) -> tuple[tuple[Mark, ...], int]:
    """A segment of ours cannot both be linked and have no counterpart; the link wins."""
    linked = {("a", i) for i, _ in links} | {("b", j) for _, j in links}
    carried: dict[tuple[str, int], Mark] = {}
    lost = 0
    for mark in marks:
        places = [(mark.side, n) for n in onto[mark.side][mark.segment]]
        places = [place for place in places if mark.note or place not in linked]
        lost += not places
        for side, n in places:
            known = carried.get((side, n), mark)
            state = "" if (side, n) in linked else known.state or mark.state
            note = both_notes(known.note, mark.note)
            carried[side, n] = replace(known, segment=n, state=state, note=note)
    return tuple(carried[key] for key in sorted(carried)), lost


def _squeezed(text: str) -> str:
    return "".join(fold(text).split())


class _Target:
    """One of our versions without its white space, in which other segments are looked for."""

    def __init__(self, version: Version) -> None:
        self.siglum = version.siglum
        self.reworded = 0
        self.pieces = [_squeezed(text) for text in version.segment_texts()]
        self.text = "".join(self.pieces)
        self.edges = [0, *accumulate(map(len, self.pieces))]
        self.running_count = version.running_count
        self.running_end = self.edges[version.running_count]
        self.starts: dict[str, list[int]] = {}
        for piece, start in zip(self.pieces, self.edges, strict=False):
            self.starts.setdefault(piece, []).append(start)

    def likeness(self, version: Version) -> float:
        """Shared text counts most. Length and siglum tell apart versions that differ little."""
        pieces = [_squeezed(text) for text in version.segment_texts()]
        if "".join(pieces) == self.text:
            return 3 + (version.siglum == self.siglum) / 1000
        if "".join(pieces[: version.running_count]) == self.text[: self.running_end]:
            return 2 + (version.siglum == self.siglum) / 1000
        sample = pieces[:: len(pieces) // _SAMPLE + 1]
        found = sum(piece in self.text for piece in sample) / max(len(sample), 1)
        lengths = sorted((sum(map(len, pieces)), len(self.text)))
        return found + lengths[0] / lengths[1] / 100 + (version.siglum == self.siglum) / 1000

    def counterparts(self, version: Version) -> list[list[int]]:
        found: list[list[int]] = []
        at, running = 0, version.running_count
        has_notes = self.running_end < len(self.text)
        for n, piece in enumerate(map(_squeezed, version.segment_texts())):
            at = self.running_end if n == running and has_notes else at
            span = self._find(piece, at) if piece else None
            # A short note may read like words of the running text, but it comes after all of that.
            if span and n >= running and span[0] < (self.running_end if has_notes else at):
                span = None
            found.append(self._covered(span) if span else [])
            at = span[1] if span else at
        return found

    def about_notes(self, version: Version, onto: list[list[int]]) -> Iterator[Message]:
        """Where only one of the two has the author's notes, as after an upgrade from 0.1.0."""
        has_notes = self.running_end < len(self.text)
        if version.notes and not has_notes and not any(onto[version.running_count :]):
            yield Message(
                "The file has the author’s notes of %(siglum)s, but this version was stored "
                "without them, so their links were left out.",
                siglum=self.siglum,
            )
        elif has_notes and all(n < self.running_count for own in onto for n in own):
            yield Message(
                "The file lacks the author’s notes of %(siglum)s, so they get no links from it.",
                siglum=self.siglum,
            )

    def _find(self, piece: str, at: int) -> Span | None:
        """Best where the last one ended, then as a whole segment, nearby, and anywhere."""
        if self.text.startswith(piece, at):
            return at, at + len(piece)
        if piece in self.starts:
            start = min(self.starts[piece], key=lambda start: (start < at, abs(start - at)))
            return start, start + len(piece)
        # A few letters are found in any text, so they count only close by.
        reach = len(self.text) if len(piece) >= 20 else 10 * len(piece)
        start = self.text.find(piece, at, at + reach + len(piece))
        if start < 0:
            start = self.text.rfind(piece, max(at - reach, 0), at + len(piece))
        if start >= 0:
            return start, start + len(piece)
        left = max(at - min(reach, _NEARBY), 0)
        window = self.text[left : at + len(piece) + min(reach, _NEARBY)]
        near = fuzz.partial_ratio_alignment(piece, window, score_cutoff=_LEAST_SIMILARITY)
        if near is None or len(window) < 0.8 * len(piece):
            return None
        self.reworded += 1
        return left + near.dest_start, left + near.dest_end

    def _covered(self, span: Span) -> list[int]:
        start, end = span
        touched = range(bisect_right(self.edges, start) - 1, bisect_left(self.edges, end))
        return [
            n
            for n in touched
            if 2 * (min(end, self.edges[n + 1]) - max(start, self.edges[n]))
            >= min(end - start, len(self.pieces[n]))
        ]
