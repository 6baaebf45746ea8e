"""The passages on which somebody's own layer and the shared one disagree."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from alignment._connected import connected
from alignment.comparing import CHANGES
from alignment.release._decided_words import Word
from annotations import terms
from annotations.imports.meeting import Meeting
from annotations.layers.anchored_rows import DecisionRow
from annotations.layers.authors import Authors
from annotations.layers.overlay import MARKS, Overlay, Place, Standing, places_of
from annotations.layers.segment_names import segment_name
from annotations.layers.word_decisions import word_decisions_of
from annotations.layers.words import words_of
from annotations.models import Decision, Layer


@dataclass
class Disagreement:
    """Segments that hang together by either layer's links, and their disputed `words`."""

    places: list[Place]
    words: set[Word] = field(default_factory=set)


def disagreements_in(both: Meeting) -> list[Disagreement]:
    """In the order of the first version. Notes never disagree, since both are kept."""
    ties = [both.places([row]) for row in both.rows if is_disputed(both, row)]
    ties += ({both.place_of(word)} for word in both.disputed_words)
    disputed = set[Place]().union(*ties)
    if not disputed:
        return []
    ties += (set(places_of(cell)) for side in (both.own, both.theirs) for cell in side.links())
    found = [Disagreement(sorted(group)) for group in connected(ties) if group & disputed]
    at = {place: one for one in found for place in one.places}
    for word in both.disputed_words:
        at[both.place_of(word)].words.add(word)
    return sorted(found, key=lambda one: one.places)


def is_disputed(both: Meeting, row: DecisionRow) -> bool:
    """Whether a person has decided otherwise in the shared layer. A score disputes nothing."""
    own, theirs, cells = both.own, both.theirs, both.cells(row)
    if row.kind in Decision.WRITTEN:
        kinds = (_kind(own, cell) not in ("", _kind(theirs, cell)) for cell in cells)
        return bool(row.change) and any(kinds)
    if _is_by_score(row):
        return False
    if row.kind == Decision.Kind.REJECTED:
        return any(_is_a_persons_link(own.cells.get(cell)) for cell in cells)
    places = both.places([row])
    if any(own.mark(place) not in ("", row.kind) for place in places):
        return True
    links = {c: one for at in places for c, one in own.links_at(at).items()}
    if any(cell in own.cells and cell not in links for cell in cells):
        return True
    # Whoever linked a segment to one partner has said that it has no second one.
    firm = {cell for cell, one in links.items() if _is_a_persons_link(one)}
    also_theirs = {cell for at in places for cell in theirs.links_at(at)}
    return bool(firm) and not (firm <= also_theirs and links.keys() >= set(cells))


def improves(both: Meeting, row: DecisionRow) -> bool:
    """Whether both have this link, and only the source had a person look at it, or look again."""
    return row.kind == Decision.Kind.LINK and any(
        "rejected" not in (own.state, theirs.state) and _rank(theirs) > _rank(own)
        for cell in both.cells(row)
        if (own := both.own.cells.get(cell)) and (theirs := both.theirs.cells[cell])
    )


def contradicts(both: Meeting, row: DecisionRow) -> bool:
    """Whether a link, a rejection or a mark could not stand beside what the shared layer has."""
    own = both.own
    if row.kind in Decision.WRITTEN or not both.differs(row):
        return False
    is_linked = (cell in own.links_at(("a", cell[0])) for cell in both.cells(row))
    return row.kind != Decision.Kind.LINK or not any(is_linked)


def outranks(both: Meeting, row: DecisionRow) -> bool:
    """Whether a person's decision contradicts only links that were accepted for their score."""
    return contradicts(both, row) and not _is_by_score(row) and not is_disputed(both, row)


def said_in(both: Meeting, disagreement: Disagreement) -> tuple[list[str], list[str]]:
    """What the shared layer and the own one have decided there, a line each."""
    own, theirs = (
        [*_on_segments(overlay, layer, disagreement), *_on_words(overlay, layer, disagreement)]
        for overlay, layer in ((both.own, both.layer), (both.theirs, both.source))
    )
    return own, theirs


def _on_segments(overlay: Overlay, layer: Layer, disagreement: Disagreement) -> Iterator[str]:
    authors = Authors(layer)

    def line(places: Iterable[Place], said: str, row: DecisionRow) -> str:
        name = " ↔ ".join(segment_name(overlay.pair, place) for place in places)
        return f"{name}: {said}" + (f" ({authors[row.author_id]})" if row.author_id else "")

    cells = {cell: one for at in disagreement.places for cell, one in overlay.cells_at(at).items()}
    for cell, standing in sorted(cells.items()):
        change = _kind(overlay, cell)
        kind = f", {CHANGES[change].translated(_)}" if change else ""
        yield line(places_of(cell), f"{terms.STATES[standing.state]}{kind}", standing.row)
    for place in disagreement.places:
        if mark := overlay.mark(place):
            row = next(row for row in overlay.place_decisions[place] if row.kind in MARKS)
            yield line([place], str(terms.STATES[mark]), row)


def _on_words(overlay: Overlay, layer: Layer, disagreement: Disagreement) -> Iterator[str]:
    kinds = {
        "no-counterpart": terms.STATES["no-counterpart"],
        "unlinked": _("left unlinked"),
        "dismissed": _("dismissed finding"),
    }
    for one in word_decisions_of(layer, disagreement.places) if disagreement.words else ():
        if one.words and not disagreement.words.isdisjoint(words_of(overlay.sides, one)):
            words = " ↔ ".join(filter(None, one.words))
            yield words if one.kind == "link" else f"{words}: {kinds[one.kind]}"


def _kind(overlay: Overlay, cell: tuple[int, int]) -> str:
    return str(overlay.remark([cell])["change"])


def _is_by_score(row: DecisionRow) -> bool:
    return row.kind == Decision.Kind.LINK and row.origin == Decision.Origin.THRESHOLD


def _is_a_persons_link(standing: Standing | None) -> bool:
    return bool(standing and standing.state != "rejected" and not _is_by_score(standing.row))


def _rank(link: Standing) -> int:
    return _is_a_persons_link(link) + (link.state == "confirmed")
