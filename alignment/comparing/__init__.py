"""What changed between linked versions."""

from alignment._differing.deriving import (
    Contradiction,
    against_base,
    as_chain,
    contradictions,
    opposite_change,
    pair_between,
)
from alignment._differing.emphasis import Restyling
from alignment._differing.findings import FINDINGS
from alignment._differing.groups import (
    CHANGES,
    ComparedGroup,
    compare,
    shared_language,
)
from alignment._differing.lacunae import with_lacunae
from alignment._differing.link_groups import Group, link_groups
from alignment._differing.searching import Search
from alignment._differing.word_diff import Ignore, Piece, word_diff
from alignment.comparing._layout import passages_of
from alignment.comparing._overview import (
    Amount,
    Substitution,
    change_along,
    change_by_chapter,
    most_changed,
    substitutions,
)
from alignment.comparing._rows import REVIEWS, STATES, Cell, Row
from alignment.comparing._similarity import Grid, cosine_grid, sumo_grid
from alignment.comparing._stretches import Sign, Stretch
from alignment.comparing._synopsis import Chapter, Synopsis
from alignment.comparing._translated import FindingCount

__all__ = [
    "CHANGES",
    "FINDINGS",
    "REVIEWS",
    "STATES",
    "Amount",
    "Cell",
    "Chapter",
    "ComparedGroup",
    "Contradiction",
    "FindingCount",
    "Grid",
    "Group",
    "Ignore",
    "Piece",
    "Restyling",
    "Row",
    "Search",
    "Sign",
    "Stretch",
    "Substitution",
    "Synopsis",
    "against_base",
    "as_chain",
    "change_along",
    "change_by_chapter",
    "compare",
    "contradictions",
    "cosine_grid",
    "link_groups",
    "most_changed",
    "opposite_change",
    "pair_between",
    "passages_of",
    "shared_language",
    "substitutions",
    "sumo_grid",
    "with_lacunae",
    "word_diff",
]
