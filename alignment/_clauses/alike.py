"""From the EDUs of two versions and the links of their words to clauses that correspond."""

from collections.abc import Iterable, Sequence

import numpy as np

from alignment._clauses.matching import boundaries
from alignment._clauses.places import Clauses, places_of
from alignment._differing.groups import are_two_languages
from alignment.aligning import Candidate
from alignment.edition import Edition, Link, Pair
from alignment.segmenting._cutting import cut
from alignment.spans import Span, enclosing
from alignment.word_links._passages import Wording, linked_wordings


def can_be_cut_alike(a: Clauses, b: Clauses) -> bool:
    """The languages differ, one version has EDUs to give, and one is free to take them."""
    differ = are_two_languages(a.version.language, b.version.language)
    has_edus = any(len(one.edus) > len(one.version.segments) for one in (a, b))
    return differ and has_edus and not (a.fixed and b.fixed)


def linked_passages(
    a: Clauses, b: Clauses, links: Iterable[Candidate]
) -> list[tuple[Wording, Wording]]:
    """The words that these links between sentences connect."""
    pair = Pair(a=0, b=1, links=tuple(Link(a=link.a, b=link.b) for link in links))
    return linked_wordings(Edition(versions=(a.version, b.version), pairs=(pair,)), pair)


def cut_alike(
    a: Clauses,
    b: Clauses,
    passages: Sequence[tuple[Wording, Wording]],
    word_links: Sequence[Sequence[Candidate]],
) -> tuple[tuple[Span, ...], tuple[Span, ...]]:
    """New EDUs for both versions, given the links of the words of each of the `passages`.

    A boundary of either version is carried over where few links cross it, and is else dropped.
    An EDU without a counterpart stays, and so do those of sentences without word links.
    """
    starts: tuple[list[int], list[int]] = [], []
    recut: tuple[set[int], set[int]] = set(), set()
    for wordings, links in zip(passages, word_links, strict=True):
        if not links:
            continue
        ours, theirs = map(places_of, (a, b), wordings)
        scores = np.zeros([len(wording.words) for wording in wordings])
        for link in links:
            scores[link.a, link.b] = link.score
        scores = scores[np.ix_(ours.tokens, theirs.tokens)]
        if scores.any():
            for side, found in enumerate(boundaries(ours, theirs, scores)):
                starts[side].extend(found)
                recut[side].update(wordings[side].segments)
    return _spans(a, starts[0], recut[0]), _spans(b, starts[1], recut[1])


def _spans(clauses: Clauses, starts: list[int], recut: set[int]) -> tuple[Span, ...]:
    if clauses.fixed:
        return clauses.edus
    sentences = clauses.version.segments
    within = zip(clauses.edus, enclosing(sentences, clauses.edus), strict=True)
    own = [start for (start, _), sentence in within if sentence not in recut]
    return tuple(cut(clauses.version.text, sentences, [*starts, *own]))
