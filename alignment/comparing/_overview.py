"""How much changed where, and which words were replaced most often."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from statistics import median

from alignment._differing.chapters import is_front_matter
from alignment._differing.groups import passage, shared_language
from alignment._differing.remembering import by_wording
from alignment._differing.word_diff import NOTHING, Ignore, differences
from alignment._words import word_count
from alignment.comparing._similarity import even_ranges
from alignment.comparing._synopsis import Chapter, Synopsis
from alignment.comparing._translated import FindingCount, counted, words_of
from alignment.edition import Pair
from alignment.spans import Span

_LONGEST_SUBSTITUTION = 3
_SHORT_CHAPTER = 200


@dataclass(frozen=True, kw_only=True)
class Amount:
    """The change from version `a` to version `b` in some rows, in words of both versions.

    Text that faces a lacuna is not counted, and words that only crossed a sentence boundary are no
    change. `moved` words may also be `reworded`.
    `is_notes` is whether the rows are those of the author's notes. Of a translated passage, the
    words that `findings` show to be added or dropped count as `added` and `cut`.
    """

    a: int
    b: int
    title: str
    rows: range
    words: int
    reworded: int
    added: int
    cut: int
    moved: int
    is_notes: bool = False
    findings: tuple[FindingCount, ...] = ()

    @property
    def share(self) -> float:
        """From 0 where only spelling, case and punctuation differ, to 1 where nothing stayed."""
        return (self.reworded + self.added + self.cut) / self.words if self.words else 0.0


@dataclass(frozen=True, kw_only=True)
class Substitution:
    """`rows` has an entry for every time that version `b` reads `new` where `a` read `old`."""

    a: int
    b: int
    old: str
    new: str
    rows: tuple[int, ...]


def change_by_chapter(synopsis: Synopsis) -> list[Amount]:
    """For each pair, an amount for each chapter."""
    return _amounts(synopsis, synopsis.chapters)


def change_along(synopsis: Synopsis, parts: int = 100) -> list[Amount]:
    """For each pair, amounts for equally many rows, titled by the chapter they start in.

    None holds both running text and notes.
    """
    count, notes = len(synopsis.rows), synopsis.notes_start
    edges = sorted({*(rows.start for rows in even_ranges(count, parts)), notes, count})
    stretches = [
        replace(next(c for c in synopsis.chapters if start in c.rows), rows=range(start, end))
        for start, end in pairwise(edges)
    ]
    return _amounts(synopsis, stretches)


def most_changed(amounts: Sequence[Amount]) -> list[Amount]:
    """All of one pair's amounts in which a word changed, by their share.

    Among longer chapters, a motto or a dedication would win with a few new words, so the share of
    a short one is taken as if it had the usual length. A title page comes last.
    """
    usual = min(_SHORT_CHAPTER, median([one.words for one in amounts] or [0]))
    has_titles = any(one.title and not one.is_notes for one in amounts)

    def rank(one: Amount) -> tuple[bool, float]:
        is_title_page = has_titles and is_front_matter(one.title) and one.words < usual
        return is_title_page, -one.share * one.words / max(one.words, usual)

    return sorted((one for one in amounts if one.share), key=rank)


def substitutions(
    synopsis: Synopsis, ignore: Ignore = NOTHING, *, limit: int = 50
) -> list[Substitution]:
    """The most frequent replacements of up to three words by up to three, over all pairs."""
    places: dict[tuple[int, int, str, str], list[int]] = {}
    words_only = Ignore(spelling=ignore.spelling, case=ignore.case, punctuation=True)
    for pair in synopsis.pairs:
        a, b = synopsis.edition.versions[pair.a], synopsis.edition.versions[pair.b]
        language = shared_language(a, b)
        for group in synopsis.groups(pair):
            old, new = passage(a, group.a), passage(b, group.b)
            if language is None or old == new:
                continue
            for phrases in _replaced(old, new, words_only, language):
                row = synopsis.row_of(pair.b, group.b[0])
                places.setdefault((pair.a, pair.b, *phrases), []).append(row)
    frequent = sorted(places.items(), key=lambda item: (-len(item[1]), item[0]))[:limit]
    return [
        Substitution(a=a, b=b, old=old, new=new, rows=tuple(sorted(rows)))
        for (a, b, old, new), rows in frequent
    ]


@by_wording
def _replaced(old: str, new: str, ignore: Ignore, language: str) -> tuple[tuple[str, str], ...]:
    return tuple(
        (_phrase(old, gone, ignore), _phrase(new, come, ignore))
        for gone, come in differences(old, new, ignore, language)
        if gone and come and max(len(gone), len(come)) <= _LONGEST_SUBSTITUTION
    )


def _phrase(text: str, words: list[Span], ignore: Ignore) -> str:
    phrase = " ".join(text[words[0][0] : words[-1][1]].split())
    return phrase.lower() if ignore.case else phrase


def _amounts(synopsis: Synopsis, parts: Sequence[Chapter]) -> list[Amount]:
    amounts = []
    for pair in synopsis.pairs:
        counts = _words_by_row(synopsis, pair)
        sums = {kind: [0, *accumulate(by_row)] for kind, by_row in counts.items()}
        findings = synopsis.findings(pair)
        for part in parts:
            rows = part.rows
            words = {kind: upto[rows.stop] - upto[rows.start] for kind, upto in sums.items()}
            found = counted(synopsis.edition, pair, findings, rows)
            amounts.append(
                Amount(
                    a=pair.a,
                    b=pair.b,
                    title=part.title,
                    rows=rows,
                    is_notes=part.is_notes,
                    findings=found,
                    **words,
                )
            )
    return amounts


def _words_by_row(synopsis: Synopsis, pair: Pair) -> dict[str, list[int]]:
    kinds = ("words", "reworded", "added", "cut", "moved")
    counts = {kind: [0] * len(synopsis.rows) for kind in kinds}
    for group in synopsis.groups(pair):
        row = synopsis.row_of(pair.a, group.a[0])
        counts["words"][row] += group.words
        counts["reworded"][row] += group.changed_words
        counts["moved"][row] += group.words * len(group.moved_links) // len(group.links)
    for row, found in synopsis.findings(pair).items():
        for one in (one for one in found if one.kind in ("added", "dropped")):
            counts["added" if one.kind == "added" else "cut"][row] += words_of(
                synopsis.edition, pair, one
            )
    for side, at, kind in (("a", pair.a, "cut"), ("b", pair.b, "added")):
        version = synopsis.edition.versions[at]
        known = {getattr(link, side) for link in pair.links}
        known |= {m.segment for m in pair.marks if (m.side, m.state) == (side, "lacuna")}
        for n in set(range(len(version.segments))) - known:
            words, row = word_count(passage(version, [n])), synopsis.row_of(at, n)
            counts["words"][row] += words
            counts[kind][row] += words - synopsis._compared_as(pair).shifted_words(side, n)
    return counts
