"""Linking the words of many passages, a batch at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from rapidfuzz.distance import Postfix, Prefix

from alignment import __version__
from alignment._words import fold
from alignment.aligning import DEFAULT_MODEL, Candidate
from alignment.embedding import ModelUnavailable
from alignment.embedding._in_context import Pieces, pieces_of
from alignment.embedding._source import LocalModel, locate
from alignment.messages import Message, Progress
from alignment.word_links._choosing import chosen, left_over
from alignment.word_links._likeness import by_meaning, by_spelling, is_lightly_changed

MOST_WORDS = 1000
"""On either side of a passage, with its signs. The work grows with the cube of that number."""
_WORDS_A_BATCH = 4000

Passage = tuple[Sequence[str], Sequence[str]]
_Links = tuple[Candidate, ...]


@dataclass(frozen=True, kw_only=True)
class WordAlignment:
    """`links` has those of each passage. Their ends count its words from zero.

    `model` is the one that was used.
    """

    links: tuple[tuple[Candidate, ...], ...]
    model: str | None
    signature: str
    notices: tuple[Message, ...] = ()


def link_words(
    passages: Sequence[Passage],
    model: str | None = DEFAULT_MODEL,
    *,
    progress: Progress | None = None,
) -> WordAlignment:
    """A passage has the words and signs of two versions. Its links rest on no other passage.

    Words are compared by their spelling where few have changed, and everywhere if there is no
    model or it cannot be had.
    """
    try:
        return _linked(passages, locate(model) if model else None, progress)
    except ModelUnavailable as error:
        found = _linked(passages, None, progress)
        notices = error.message, Message("The words were linked by their spelling alone.")
        return replace(found, notices=(*notices, *found.notices))


def _linked(
    passages: Sequence[Passage], model: LocalModel | None, progress: Progress | None
) -> WordAlignment:
    links: list[_Links] = [()] * len(passages)
    light, reworded, too_long = [], [], 0
    for number, (a, b) in enumerate(passages):
        if len(a) == len(b) and all(map(_are_equal, a, b)):
            links[number] = tuple(Candidate(word, word, 1.0) for word in range(len(a)))
        elif max(len(a), len(b)) > MOST_WORDS:
            too_long += 1
        elif a and b and is_lightly_changed(a, b):
            light.append(number)
        elif a and b:
            reworded.append(number)
    done = 0
    # The model comes first, so that no work is lost if it cannot be loaded.
    for numbers, link in (reworded, partial(_of_reworded, model=model)), (light, _of_light):
        for batch in _batches(numbers, passages):
            for number, own in zip(batch, link([passages[n] for n in batch]), strict=True):
                links[number] = own
            done += len(batch)
            if progress:
                progress("linking", done, len(reworded) + len(light))
    notice = Message(
        "Passages of more than %(most)s words and signs get no word links. There are %(count)s.",
        most=MOST_WORDS,
        count=too_long,
    )
    named = f"{model.name}|revision:{model.revision}" if model else "none"
    return WordAlignment(
        links=tuple(links),
        model=model.name if model else None,
        signature=f"method:crossline|model:{named}|level:word|version:{__version__}",
        notices=(notice,) if too_long else (),
    )


def _are_equal(one: str, other: str) -> bool:
    return one == other or fold(one) == fold(other)


def _batches(numbers: Sequence[int], passages: Sequence[Passage]) -> Iterator[list[int]]:
    batch, words = [], 0
    for number in numbers:
        batch.append(number)
        words += sum(map(len, passages[number]))
        if words >= _WORDS_A_BATCH or number == numbers[-1]:
            yield batch
            batch, words = [], 0


def _of_light(passages: Sequence[Passage]) -> list[_Links]:
    return [_between_equal_ends(a, b) for a, b in passages]


def _between_equal_ends(a: Sequence[str], b: Sequence[str]) -> _Links:
    """Equal ends need no weighing, which would also split the chances of a repeated word."""
    start = Prefix.similarity(a, b)
    rest = Postfix.similarity(a[start:], b[start:])
    ours, theirs = a[start : len(a) - rest], b[start : len(b) - rest]
    between = (
        chosen(ours, theirs, by_spelling(ours, theirs, and_place=True)) if ours and theirs else ()
    )
    return (
        *(Candidate(word, word, 1.0) for word in range(start)),
        *(Candidate(start + link.a, start + link.b, link.score) for link in between),
        *(Candidate(len(a) + back, len(b) + back, 1.0) for back in range(-rest, 0)),
    )


def _of_reworded(passages: Sequence[Passage], model: LocalModel | None) -> list[_Links]:
    if model is None:
        return [chosen(a, b, by_spelling(a, b, and_place=False)) for a, b in passages]
    pieces = pieces_of([side for passage in passages for side in passage], model)
    return list(map(_through_units, passages, pieces[::2], pieces[1::2]))


def _through_units(passage: Passage, a: Pieces, b: Pieces) -> _Links:
    ours, theirs = (
        ["".join(words[unit.start : unit.stop]) for unit in side.units]
        for words, side in zip(passage, (a, b), strict=True)
    )
    likeness = by_meaning(a, b)
    likely = chosen(ours, theirs, likeness)
    links = (
        Candidate(i, j, link.score)
        for link in (*likely, *left_over(ours, theirs, likeness, likely))
        for i, j in product(a.units[link.a], b.units[link.b])
    )
    return tuple(sorted(links, key=lambda link: (link.a, link.b)))
