"""Two editors crowd a short pair, seldom look at each other's work, and undo a lot."""

import os
import random
from collections import Counter

import pytest

from alignment._connected import connected
from annotations.layers.commands.classifying import Classify
from annotations.layers.commands.linking import AcceptAbove
from annotations.layers.commands.mark_rest import MarkRest
from annotations.layers.overlay import MARKS, places_of
from annotations.layers.progress import tally
from annotations.layers.since import Conflict
from annotations.refusals import Refused
from tests.building import fresh, overlay_of, propose
from tests.operations.scenes import long_pair
from tests.sharing import Tab

SEEDS = range(int(os.environ.get("SHARING_SEEDS", "2")))
SEGMENTS = 6


def step(tab, chance):
    i = chance.randrange(SEGMENTS)
    cell, side = (
        (i, min(max(i + chance.choice([-1, 0, 0, 1]), 0), SEGMENTS - 1)),
        chance.choice("ab"),
    )
    return chance.choice(
        [
            *[lambda: tab.link(cell)] * 4,
            *[tab.undo] * 5,
            *[tab.redo] * 3,
            lambda: tab.reject(cell),
            lambda: tab.mark(side, i),
            lambda: tab.unlink(side, i),
            lambda: tab.note(side, i, str(chance.random())),
            lambda: tab.send(Classify(tab.ends(cell), note=str(chance.random()))),
            lambda: tab.send(chance.choice([AcceptAbove(0.5), MarkRest()])),
        ]
    )()


def rows_at(layer):
    """The keys of the decisions in force at each segment, notes apart."""
    overlay, found = overlay_of(layer), {}
    for row in layer.decisions.filter(active=True):
        for place in overlay.places_under(row):
            found.setdefault((place, row.kind == "note"), set()).add(row.pk)
    return found


def assert_sound(layer):
    layer, overlay = fresh(layer), overlay_of(layer)
    assert all(len(rows) <= 1 for rows in overlay.cell_decisions.values())
    assert all(len(rows) <= 1 for rows in overlay.cell_remarks.values())
    links = [cell for cell, one in overlay.links().items() if one.state != "proposed"]
    linked = {place for cell in links for place in places_of(cell)}
    for place, rows in overlay.place_decisions.items():
        marks = sum(row.kind in MARKS for row in rows)
        assert marks + (place in linked) <= 1
        assert len(rows) - marks <= 1
    for passage in connected(map(places_of, links)):
        assert 1 in Counter(side for side, _number in passage).values()
    assert (layer.decided, layer.accepted_by_score) == tally(overlay, overlay.places())


@pytest.mark.parametrize("seed", SEEDS)
def test_nobody_overwrites_or_undoes_a_colleagues_work_unseen(project, lead, annotator, seed):
    pair, chance = long_pair(project, lead, SEGMENTS), random.Random(seed)
    propose(pair, {(n, n) for n in range(SEGMENTS)})
    tabs = [Tab(pair, lead), Tab(pair, annotator)]
    layer, unseen = tabs[0].layer, {tab: set() for tab in tabs}
    now, left_by = {}, {}
    for _ in range(60):
        tab, other = chance.sample(tabs, 2)
        if chance.random() < 0.4:
            unseen[tab.look()] = set()
        try:
            change = step(tab, chance).change
        except Conflict as conflict:
            assert conflict.users == [other.user]
            assert conflict.places <= unseen[tab]
            continue
        except Refused:
            continue
        before, now = now, rows_at(layer)
        changed = {at for at in {*before, *now} if before.get(at) != now.get(at)}
        if inverted := change.details.get("inverts"):
            assert layer.changes.get(pk=inverted).actor == tab.user
            assert all(before.get(at) == left_by[inverted].get(at) for at in changed)
        else:
            assert unseen[tab].isdisjoint(place for place, _is_note in changed)
        left_by[change.pk] = now
        unseen[other] |= {place for place, _is_note in changed}
        assert_sound(layer)
