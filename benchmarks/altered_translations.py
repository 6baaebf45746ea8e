"""Translations with one known change each, made from the verses for fitting and the word golds."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from alignment._words import token_spans
from alignment.pairs_file import read_pairs
from alignment.segmenting._vocabulary import vocabulary
from alignment.word_links._weighing import text_of

Words = tuple[str, ...]
Ends = Sequence[tuple[int, int]]

MOVED = "clause moved"
"""The one change that should give no finding."""
_SEED, _VERSES = 17, 450
_SIGNS = frozenset(",;:.!?()")
_PREPOSITIONS = vocabulary("""
    of in on upon with from for by at unto into before after among against under over through
    an auf aus bei mit nach von vor über unter gegen durch für im am vom zum zur
""")
_CONJUNCTIONS = vocabulary("and or but that which who und oder aber")
_NUMERALS = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "twelve"),
    *("twenty", "thirty", "forty", "fifty"),
)


@dataclass(frozen=True)
class Case:
    """`changed` has the words of each side that a finding about the `change` may cover."""

    source: str
    languages: tuple[str, str]
    sides: tuple[Words, Words]
    change: str = "none"
    changed: tuple[range, range] = range(0), range(0)

    def spliced(self, change: str, side: int, old: range, new: Words, facing: range) -> "Case":
        words = self.sides[side]
        sides, changed = list(self.sides), [facing, facing]
        sides[side] = (*words[: old.start], *new, *words[old.stop :])
        changed[side] = range(old.start, old.start + len(new))
        return replace(
            self, change=change, sides=(sides[0], sides[1]), changed=(changed[0], changed[1])
        )

    def content(self, side: int) -> set[int]:
        weights = text_of(self.sides[side], self.languages[side]).weights
        return {place for place, weight in enumerate(weights) if weight}


def cases(folder: Path, link: Callable[[Sequence[Case]], Sequence[Ends]]) -> list[Case]:
    """The verses have no gold, so `link` says what a deleted clause stood for."""
    verses = list(_verses(folder / "verses/fit.tsv"))
    whole = [*zip(verses, link(verses), strict=True), *_golds(folder / "words")]
    chance, made = random.Random(_SEED), list(_free_prose())
    for (case, links), (following, _) in pairwise(whole):
        made += [case, *_altered(case, links, following, chance)]
    return made


def _verses(file: Path) -> Iterator[Case]:
    """Elberfelder is literal and Menge free. Every third passage has two verses."""
    rows = [line.split("\t") for line in file.read_text("utf-8").splitlines()[1:]]
    for source, column in ("Literal verses", 1), ("Free verses", 2):
        starts = sorted(random.Random(column).sample(range(len(rows) - 1), _VERSES))
        for number, start in enumerate(starts):
            own = rows[start : start + 1 + (number % 3 == 0)]
            german, english = (" ".join(row[one] for row in own) for one in (column, 3))
            # Menge's brackets hold glosses, which are real additions.
            if "(" not in german and "[" not in german:
                yield Case(source, ("de", "en"), (_tokens(german), _tokens(english)))


def _free_prose() -> Iterator[Case]:
    """Each passage without what one side adds, and with it."""
    file = Path(__file__).with_name("free_translations.txt")
    for passage in file.read_text("utf-8").split("\n\n")[1:]:
        lines = passage.splitlines()
        german, english = (_tokens(re.sub(r"\[.*\]", "", line)) for line in lines)
        case = Case("Free prose", ("de", "en"), (german, english))
        side = "[" in lines[1]
        before, added, _ = map(_tokens, re.split(r"[][]", lines[side]))
        yield case
        yield case.spliced("words added", side, range(len(before), len(before)), added, range(0))


def _tokens(text: str) -> Words:
    return tuple(text[start:end] for start, end in token_spans(text))


def _golds(folder: Path) -> Iterator[tuple[Case, Ends]]:
    for name in "de-en", "en-fr", "ro-en", "xlwa":
        for gold in read_pairs(folder / f"{name}.jsonl"):
            first, second, *_ = (str(gold.id) if name == "xlwa" else name).split("-")
            sides = tuple(gold.a.segments), tuple(gold.b.segments)
            if len(sides[0]) >= 10:
                yield Case("Word golds", (first, second), sides), sorted(gold.links)


def _altered(case: Case, links: Ends, following: Case, chance: random.Random) -> Iterator[Case]:
    side = chance.randrange(2)
    ends = [(link[side], link[1 - side]) for link in links]
    words = case.sides[side]
    clauses, phrases = _clauses(words), _phrases(words)
    foreign_clauses, foreign_phrases = (
        [
            following.sides[side][one.start : one.stop]
            for one in cut(following.sides[side])
            if following.languages == case.languages and len(following.content(side) & {*one}) > 1
        ]
        for cut in (_clauses, _phrases)
    )
    rendered_clauses, rendered_phrases = (
        [(one, facing) for one in spans if (facing := _counterpart(case, side, one, ends))]
        for spans in (clauses, phrases)
    )

    def inserted(what: str, place: int, new: Words) -> Case:
        return case.spliced(f"{what} inserted", side, range(place, place), new, range(0))

    if rendered_clauses:
        clause, facing = chance.choice(rendered_clauses)
        with_sign = range(clause.start - 1, clause.stop) if clause.start else range(clause.stop + 1)
        yield case.spliced("clause deleted", side, with_sign, (), facing)
        if foreign_clauses and chance.random() < 0.4:
            new = chance.choice(foreign_clauses)
            yield case.spliced("clause replaced", side, clause, new, facing)
    if rendered_phrases:
        phrase, facing = chance.choice(rendered_phrases)
        yield case.spliced("phrase deleted", side, phrase, (), facing)
    if foreign_clauses and chance.random() < 0.4:
        end = chance.choice(clauses).stop
        yield inserted("clause", end, (",", *chance.choice(foreign_clauses)))
    yield from _details(case, side, chance)
    if foreign_phrases and phrases:
        yield inserted("phrase", phrases[len(phrases) // 2].start, foreign_phrases[0])
    if len(clauses) > 2:
        clause, end = clauses[len(words) % (len(clauses) - 2)], clauses[-1].stop
        new = (*words[clause.stop + 1 : end], ",", *words[clause.start : clause.stop])
        moved = case.spliced(MOVED, side, range(clause.start, end), new, range(0))
        yield replace(moved, changed=case.changed)
    if len(foreign_clauses) > 2 and len(words) % 2:
        new = (",", *foreign_clauses[-2], ",", *foreign_clauses[-1])
        yield inserted("two clauses", clauses[-1].stop, new)


def _details(case: Case, side: int, chance: random.Random) -> Iterator[Case]:
    for own in side, 1 - side:
        anywhere = range(len(case.sides[1 - own]))
        places = [at for at, word in enumerate(case.sides[own]) if word in ("not", "nicht")]
        if places and {"not", "nicht"} & {*case.sides[1 - own]}:
            at = chance.choice(places)
            yield case.spliced("negation deleted", own, range(at, at + 1), (), anywhere)
        if places := [at for at, word in enumerate(case.sides[own]) if word in _NUMERALS]:
            at = chance.choice(places)
            other = chance.choice([one for one in _NUMERALS if one != case.sides[own][at]])
            yield case.spliced("number changed", own, range(at, at + 1), (other,), anywhere)


def _clauses(words: Words) -> list[range]:
    """Whatever stands between two signs."""
    ends = [-1, *(at for at, word in enumerate(words) if word in _SIGNS), len(words)]
    return [range(left + 1, right) for left, right in pairwise(ends) if right - left > 1]


def _phrases(words: Words) -> list[range]:
    """From a preposition within a clause to the next, a conjunction or the clause's end."""
    stops = _SIGNS | _PREPOSITIONS | _CONJUNCTIONS
    ends = [*(at for at, word in enumerate(words) if word in stops), len(words)]
    return [
        range(start, end)
        for start, end in pairwise(ends)
        if start and words[start] in _PREPOSITIONS and words[start - 1] not in _SIGNS
    ]


def _counterpart(case: Case, side: int, span: range, links: Ends) -> range:
    """Empty unless it is in one piece, has two words of content, and leaves half of its side."""
    ours, theirs = case.content(side), case.content(1 - side)
    ends = [j for i, j in links if i in span and (i in ours or j in theirs)]
    if not ends:
        return range(0)
    facing = range(min(ends), max(ends) + 1)
    is_mixed = any(j in facing and j in theirs and i not in span for i, j in links)
    sizes = len(ours & {*span}), len(theirs & {*facing})
    fits = min(sizes) >= 2 and 2 * sizes[0] <= len(ours)
    if is_mixed or not fits:
        return range(0)
    signs = {at for at, word in enumerate(case.sides[1 - side]) if word in _SIGNS}
    stops = {-1, len(case.sides[1 - side]), *signs, *(j for i, j in links if i not in span)}
    start = max(at for at in stops if at < facing.start) + 1
    return range(start, min(at for at in stops if at >= facing.stop))
