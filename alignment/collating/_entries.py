"""A variant as editors write it, `lemma] reading sigla`, for the screen and for print.

The apparatus is negative: a version that an entry does not name agrees with the lemma, unless an
entry around this one says otherwise.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from alignment._differing.findings import FINDINGS
from alignment._differing.word_diff import NOTHING, Ignore
from alignment.collating._phrasing import (
    ARRIVED,
    LOST,
    LOST_IN_BASE,
    SPACE,
    Phrasing,
    Piece,
    joined,
)
from alignment.collating._quoting import words_after
from alignment.collating._supplying import supplied
from alignment.collating._variants import FINDING_REVIEWS, Variant
from alignment.edition import Edition
from alignment.spans import Span


@dataclass(frozen=True, kw_only=True, slots=True)
class Entry:
    """`span` is what the `lemma` quotes of the base text.

    That is more than the variant's own span for an addition or punctuation, which are cited with a
    word. Only a base text without words gives an empty one.
    """

    span: Span
    lemma: tuple[Piece, ...]
    readings: tuple[Piece, ...]
    category: str = ""
    note: str = ""

    @property
    def pieces(self) -> tuple[Piece, ...]:
        """Lemma, bracket, readings and category. The note stands apart."""
        found = (*self.lemma, Piece("sign", "] "), *self.readings)
        return (*found, *self.category_pieces)

    @property
    def category_pieces(self) -> tuple[Piece, ...]:
        if not self.category:
            return ()
        return Piece("sign", " ["), Piece("category", self.category), Piece("sign", "]")

    def __str__(self) -> str:
        return "".join(piece.text for piece in self.pieces)


def entry(
    variant: Variant,
    edition: Edition,
    translate: Callable[[str], str] = str,
    *,
    with_lacunae: bool = True,
) -> Entry:
    """Without `with_lacunae`, the versions that have lost the place go unnamed.

    That suits a book, in which each lacuna has an entry of its own.
    """
    words = Phrasing(edition, variant.groups[0][0].version, translate)
    return _entry(variant, words, with_lacunae)


def _entry(variant: Variant, words: Phrasing, with_lacunae: bool) -> Entry:
    differing = variant.groups[1:]
    if variant.kind == "punctuation" and not any(map(str.isalnum, variant.lemma)):
        span, told = words.of_signs(variant)
    elif variant.lemma:
        span, told = variant.span, [words.of_reading(group[0]) for group in differing]
    else:
        span, told = words.of_addition(variant)
    parts = [
        [*said, SPACE, *words.sigla(one.version for one in group)]
        for said, group in zip(told, differing, strict=True)
    ]
    parts[-1] += _about_a_finding(variant, words)
    if variant.lacunae and with_lacunae:
        parts.append([words.say(LOST), SPACE, *words.sigla(variant.lacunae)])
    return Entry(
        span=span,
        lemma=words.lemma(span, whole=variant.kind == "transposition"),
        readings=tuple(joined(parts, Piece("sign", "; "))),
        category=variant.category,
        note=variant.note,
    )


def _about_a_finding(variant: Variant, words: Phrasing) -> list[Piece]:
    """Why it is a substitution, and that nobody has confirmed it."""
    said = [FINDINGS[variant.finding]] if variant.finding and variant.kind == "substitution" else []
    said += [FINDING_REVIEWS["proposal"]] if variant.review == "proposal" else []
    pieces = joined(([words.say(one)] for one in said), Piece("sign", ", "))
    return [Piece("sign", " ("), *pieces, Piece("sign", ")")] if said else []


def lacuna_entry(
    span: Span,
    lacunae: Sequence[tuple[int, Span]],
    edition: Edition,
    base: int,
    translate: Callable[[str], str] = str,
    ignore: Ignore = NOTHING,
) -> Entry:
    """`lacunae` has each version with its own span. `span` is empty if the base has the loss."""
    words = Phrasing(edition, base, translate)
    if span[0] < span[1]:
        said = [words.say(LOST), SPACE, *words.sigla(version for version, _ in lacunae)]
        return Entry(span=span, lemma=words.lemma(span), readings=tuple(said))
    span, found = words.beside(span[0])[0], supplied(edition, lacunae, ignore)
    said = [words.say(LOST_IN_BASE), SPACE, *words.quoted(found.version, found.span), SPACE]
    said += words.sigla([found.version, *found.others])
    standing_in = Phrasing(edition, found.version, translate, has_places=False)
    if inner := [_entry(one, standing_in, with_lacunae=True).pieces for one in found.variants]:
        said += [Piece("sign", " ("), *joined(inner, Piece("sign", " | ")), Piece("sign", ")")]
    return Entry(span=span, lemma=words.lemma(span), readings=tuple(said))


def arrival_entries(
    variant: Variant, edition: Edition, translate: Callable[[str], str] = str
) -> Iterator[Entry]:
    """For a move, an entry at each place of the running text to which its words went."""
    words = Phrasing(edition, variant.groups[0][0].version, translate)
    for group in variant.groups[1:]:
        if goal := words.goal(group[0]):
            span = (goal[0], words_after(words.text, goal[0])[0][1])
            said = [words.say(ARRIVED), SPACE, *words.lemma(variant.span)]
            sigla = words.sigla(one.version for one in group)
            readings = (*said, *words.place(variant.span[0]), SPACE, *sigla)
            yield Entry(span=span, lemma=words.lemma(span), readings=readings)


def note_entry(offset: int, note: str, edition: Edition, base: int) -> Entry:
    """Words that are not the author's, on the word beside an offset of the base text."""
    words = Phrasing(edition, base, str)
    span = words.beside(offset)[0]
    return Entry(span=span, lemma=words.lemma(span), readings=(), note=note)
