"""Storing rulings. These are steps of an edit of the gold, which has checked the right."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from alignment._connected import connected
from alignment.release import Decisions
from annotations.layers.overlay import MARKS, Cell, Overlay, Place, places_of
from annotations.layers.rulings import Placed, decisions_from, marks_of, placed_rulings
from annotations.models import Decision, Layer, User
from annotations.models.gold import Ruling
from annotations.texts.segments import SIDES, sides_of, span_of

Turnover = dict[str, list[int]]
"""The keys of the rulings that an edit `made` and `ended`. History keeps it for undo."""


def turn_over(gold: Layer, made: Iterable[Placed], ended: Iterable[Placed]) -> Turnover:
    keys = [one.ruling.pk for one in ended]
    _set_active(keys, active=False)
    return {"made": [_store(gold, one) for one in made], "ended": keys}


def invert(turnover: Turnover) -> Turnover:
    _set_active(turnover["made"], active=False)
    _set_active(turnover["ended"], active=True)
    return {"made": turnover["ended"], "ended": turnover["made"]}


def lay_over(gold: Layer, new: Placed) -> Turnover:
    """Let a ruling stand. Of those that it contradicts, the part on other segments stands on."""
    standing = placed_rulings(gold.pair, gold)
    marked = frozenset().union(*(one.places - one.meant.linked for one in standing))
    new = replace(new, places=new.places | (new.meant.linked & marked))
    ended = [one for one in standing if one.places & new.places or _dropped(one, new)]
    rests = [rest for one in ended if (rest := _rest_of(one, new)).places]
    return turn_over(gold, [*rests, new], ended)


def rule_by_hand(
    gold: Layer, actor: User, added: Sequence[Decision], removed: Sequence[Decision], *, holds: bool
) -> Turnover:
    """Make rulings of what an edit in the workbench has just changed in the gold.

    Each is about a group of linked segments as it is now, and keeps the reasons of the rulings
    that it amends. If the edit `holds`, a segment that it left undecided stays so, and does not
    fall back to what the annotators agree on.
    """
    locate = Overlay(gold.pair, None, None)
    changed = _contents(added).keys() ^ _contents(removed).keys()
    rows = [row for content, row in _contents([*added, *removed]).items() if content in changed]
    ties = [frozenset(locate.places_under(row)) for row in rows]
    standing = placed_rulings(gold.pair, gold) if ties else []
    reached: frozenset[Place] = frozenset()
    ended: list[Placed] = []
    overlay = locate
    while (wider := reached.union(*ties)) != reached:
        reached, overlay = wider, Overlay(gold.pair, gold, None, wider)
        ended = [one for one in standing if one.reach & reached]
        ties += [one.reach for one in ended]
        ties += [frozenset(places_of(cell)) for at in reached for cell in overlay.links_at(at)]
    made = []
    for group in groups_of(ties):
        amended = [one for one in ended if one.reach & group]
        now = _as_it_stands(overlay, group, actor, amended)
        if holds or now.meant.decided:
            made.append(now if holds else replace(now, places=now.meant.decided))
    return turn_over(gold, made, ended)


def groups_of(ties: Iterable[Iterable[Place]]) -> list[frozenset[Place]]:
    """Ties that share a segment are joined. The groups come in the order of the text."""
    return sorted(map(frozenset, connected(ties)), key=min)


def choice_for(decisions: Decisions) -> str:
    return Ruling.Choice.NEW if decisions.links else Ruling.Choice.NEITHER


def _as_it_stands(
    overlay: Overlay, group: frozenset[Place], actor: User, amended: list[Placed]
) -> Placed:
    links = {cell: s.state for at in group for cell, s in overlay.links_at(at).items()}
    meant = decisions_from(links, {at: overlay.mark(at) for at in group})
    ruling = Ruling(
        actor=actor,
        origin=Ruling.Origin.WORKBENCH,
        choice=choice_for(meant),
        reason=" ".join(dict.fromkeys(one.ruling.reason for one in amended if one.ruling.reason)),
    )
    if len(amended) == 1 and amended[0].meant == meant:
        ruling.choice, ruling.chosen = amended[0].ruling.choice, amended[0].ruling.chosen
    unsure = frozenset(cell for cell, state in links.items() if state != "confirmed")
    return Placed(ruling, group, meant, unsure)


def _contents(rows: Iterable[Decision]) -> dict[tuple[Any, ...], Decision]:
    """Writing a link anew to give it a label decides nothing, so rows count by what they say."""
    return {
        (row.kind, row.flagged, *(span_of(row, side) for side in SIDES)): row
        for row in rows
        if row.kind in (Decision.Kind.LINK, *MARKS)
    }


def _dropped(old: Placed, new: Placed) -> frozenset[Cell]:
    touching = (cell for cell in old.meant.links if not new.places.isdisjoint(places_of(cell)))
    return frozenset(touching) - new.meant.links


def _rest_of(old: Placed, new: Placed) -> Placed:
    """A segment that loses its only link is no longer ruled on."""
    links = old.meant.links - _dropped(old, new)
    places = old.places - new.places - (old.meant.linked - Decisions(links).linked)
    links = frozenset(cell for cell in links if not places.isdisjoint(places_of(cell)))
    marks = {at: kind for at, kind in marks_of(old.meant).items() if at in places}
    return replace(old, places=places, meant=decisions_from(links, marks))


def _store(gold: Layer, placed: Placed) -> int:
    sides = sides_of(gold.pair)

    def part(kind: str, places: Iterable[Place], *, flagged: bool = False) -> Decision:
        row = Decision(layer=gold, kind=kind, active=False, flagged=flagged)
        for side, number in places:
            for end, offset in zip(("start", "end"), sides[side].span(number), strict=True):
                setattr(row, f"{side}_{end}", offset)
        return row

    meant, link = placed.meant, Decision.Kind.LINK
    parts = [
        *(part(Ruling.ANCHOR, [at]) for at in sorted(placed.places)),
        *(part(link, places_of(c), flagged=c in placed.unsure) for c in sorted(meant.links)),
        *(part(kind, [at], flagged=at in placed.misfits) for at, kind in marks_of(meant).items()),
    ]
    ruling = copy(placed.ruling)
    ruling.pk, ruling.gold, ruling.active = None, gold, True
    ruling.parts = [row.pk for row in Decision.objects.bulk_create(parts)]
    ruling.save(force_insert=True)
    return ruling.pk


def _set_active(keys: list[int], *, active: bool) -> None:
    Ruling.objects.bulk_update([Ruling(pk=pk, active=active) for pk in keys], ["active"], 500)
