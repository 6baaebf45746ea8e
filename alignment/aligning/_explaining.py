"""What a cell explains of its two segments, beside what their other likely links explain."""

import numpy as np
from scipy.sparse import csr_array

from alignment.aligning._cells import Cells, sums_of_others
from alignment.aligning._matches import Matches
from alignment.aligning._meaning import Meaning, products
from alignment.aligning._network import Features
from alignment.aligning._novelty import NewWords, novelty_of
from alignment.aligning._profile import Profile
from alignment.aligning._senses import WordLinks, word_links

_KEENNESS, _UNEXPLAINED = 1.2, 1.0
_END = 3


class Explaining:
    """Holds the matches of the words, which stay the same from round to round."""

    def __init__(self, cells: Cells, sides: tuple[Profile, Profile], meaning: Meaning | None):
        self._sides, self._meaning = sides, meaning
        self._matches = [
            [own.words.matched_in(other.words, way), own.phrases.matched_in(other.phrases, way)]
            for way, (own, other) in zip(_ways(cells), (sides, sides[::-1]), strict=True)
        ]
        self._links = word_links(cells, meaning.senses) if meaning else None
        if meaning and self._links:
            novelty = novelty_of(meaning.senses.a), novelty_of(meaning.senses.b)
            ways = enumerate(_ways(cells))
            self._new_words = [NewWords(way, self._links, novelty, side) for side, way in ways]

    def features(self, cells: Cells) -> Features:
        """Of the same cells, whose scores are the last round's probabilities."""
        found = [
            [column for matches in way for column in _only_here(cells.scores, matches)]
            for way in self._matches
        ]
        if self._meaning and self._links:
            won = _won_words(cells.scores, self._links)
            for side, way in enumerate(_ways(cells)):
                matches = self._links.ways[side]
                found[side] += _only_here(cells.scores, matches)
                found[side] += _own_part(way, matches, *won[side])
                found[side] += self._new_words[side].features(*won[side])
                own, other = self._sides[side], self._sides[1 - side]
                found[side] += _new_meaning(way, own, other, self._meaning)
        return Features.of_sides(*found)


def _ways(cells: Cells) -> tuple[Cells, Cells]:
    return cells, cells.mirrored()


def _only_here(chances: np.ndarray, matches: Matches) -> list[np.ndarray]:
    """How much of the segment only this cell explains, and how much the others do."""
    found = []
    for matched in matches.kinds:
        elsewhere = np.minimum(sums_of_others(matches.slots, matched * chances[matches.cells]), 1)
        new = matches.share(np.maximum(matched - elsewhere, 0))
        rest = matches.share(elsewhere)
        found += [new, np.log1p(new * matches.totals), rest, new / (1.05 - rest)]
    return found


def _won_words(chances: np.ndarray, links: WordLinks) -> list[tuple[np.ndarray, np.ndarray]]:
    """Each word goes to one of its segment's links or to none, the likelier the better it matches.

    For each way: how likely the cell would win the word if it were a link, and how likely it would
    win both the word and its partner.
    """
    claims = []
    for matches, excess in zip(links.ways, links.excess, strict=True):
        pull = np.exp(_KEENNESS * np.minimum(excess, 10))
        others = sums_of_others(matches.slots, pull * chances[matches.cells])
        claims.append((pull / (pull + others + _UNEXPLAINED)).astype(np.float32))
    both = [np.zeros_like(claim) for claim in claims]
    for own, ends in zip(both, links.ends, strict=True):
        own[ends] = claims[0][links.ends[0]] * claims[1][links.ends[1]]
    return list(zip(claims, both, strict=True))


def _own_part(
    cells: Cells, matches: Matches, claims: np.ndarray, both: np.ndarray
) -> list[np.ndarray]:
    """How much of the row's segment the cell wins, where that lies, and whether it is in order."""
    claimed, won, places = matches.share(claims), matches.share(both), matches.places
    mass = won * matches.totals
    middle = matches.share(both * places) * matches.totals / (mass + 0.3)
    width = np.sqrt(matches.share(both * (places - middle[matches.cells]) ** 2) / (won + 0.01))
    from_start = (places + 1) * matches.sizes[matches.cells] / 2
    from_end = matches.sizes[matches.cells] - from_start
    ends = [np.exp(-distance / _END) for distance in (from_start, from_end)]
    paired = both * np.roll(both, 1) * (from_start > 1)
    others = sums_of_others(cells.rows, cells.scores) + 1e-3
    their_middle, their_column = (
        sums_of_others(cells.rows, cells.scores * (values + 1)) / others - 1
        for values in (middle, cells.columns.astype(float))
    )
    later = np.clip(cells.columns - their_column, -1, 1) * (others > 0.2)
    opening, closing = (matches.share(claims * end) / (matches.share(end) + 1e-3) for end in ends)
    return [
        claimed,
        np.log1p(claimed * matches.totals),
        won,
        np.log1p(mass),
        np.log1p(matches.sums(paired)),
        matches.share(both**3),
        middle,
        width,
        opening,
        closing,
        later * (middle - their_middle),
        later * (closing - opening),
    ]


def _new_meaning(cells: Cells, own: Profile, other: Profile, meaning: Meaning) -> list[np.ndarray]:
    """The cosine to all the row's links read as one text, with this cell and without it."""
    assert own.vectors is not None and other.vectors is not None
    size = np.sqrt(other.lengths[cells.columns] / own.lengths[cells.rows])
    weights = cells.scores * size
    links = csr_array((weights, (cells.rows, cells.columns)), shape=(len(own), len(other)))
    sums = links @ other.vectors
    cosines = products(own.vectors, other.vectors, cells)
    toward_own = np.einsum("ij,ij->i", sums, own.vectors)[cells.rows]
    toward_cell = products(sums, other.vectors, cells)
    squares = np.einsum("ij,ij->i", sums, sums)[cells.rows]

    def cosine_after_adding(weight: np.ndarray) -> np.ndarray:
        length = np.sqrt(np.maximum(squares + 2 * weight * toward_cell + weight**2, 0) + 0.01)
        return np.maximum(meaning.rescaled((toward_own + weight * cosines) / length), 0)

    joined, without = cosine_after_adding(size - weights), cosine_after_adding(-weights)
    return [joined, np.clip(joined - without, -0.2, 0.2), without]
