"""A synopsis that follows edits is the one that would be made afresh.

`SYNOPSIS_SEEDS=40` tries more of them.
"""

import os
import random
import weakref
from contextlib import suppress

import pytest

from alignment.comparing import Synopsis, _compared_pair, change_along, substitutions
from alignment.messages import InputError
from annotations.layers.as_edition import edition_of
from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.classifying import Classify
from annotations.layers.commands.linking import AcceptAbove, Link, Mark, Reject, Unlink
from annotations.layers.commands.notes import Note
from annotations.layers.commands.undoing import Redo, Undo
from annotations.refusals import Refused
from annotations.synopsis import memory
from annotations.synopsis.comparison import Comparison, ViewChoices
from annotations.texts.corrections import correct_passage
from annotations.texts.segments import sides_of
from annotations.variants import editing, names
from annotations.works.pairs import own_layer
from tests.app.marked_work import FIRST, SECOND, marked_pairs
from tests.app.three import add_third
from tests.building import anchor, do, ends, fresh, overlay_of


def edit_at_random(chance, layer, lead):
    sides, side = sides_of(fresh(layer).pair), chance.choice("ab")
    start, end = span = sides[side].span(chance.randrange(len(sides[side])))
    anywhere = tuple(chance.randrange(len(own)) for own in sides.values())
    link = ends(layer, chance.choice([*overlay_of(layer).links(), anywhere]))
    words = f"{layer.author} {chance.randrange(100)}"
    commands = [
        Note((side, span), words),
        Classify(link, chance.choice(["", "reworded"]), ["style"], words),
        *(Link(link), Link(ends(layer, anywhere)), Reject(link), Unlink([(side, span)])),
        Mark([(side, span)], chance.choice(["lacuna", "no-counterpart"])),
        Split((side, (chance.randrange(start, end), end))),
        *(Merge((side, span)), AcceptAbove(0.5), Undo(), Undo(), Redo()),
    ]
    with suppress(Refused):
        if chance.random() < 0.9:
            do(layer, chance.choice(commands))
        else:
            text, at = sides[side].revision, chance.randrange(start, end)
            version = layer.pair.segmentation(side).version
            correct_passage(
                version=version, actor=lead, number=text.number, span=(at, at + 1), words="xy"
            )


def decide_at_random(chance, comparison):
    said = chance.choice([{"dismissed": True}, {"as_spelling": True}, {"note": "Why?"}])
    with suppress(Refused, InputError):
        if comparison.variants:
            decide(comparison, chance.choice(comparison.variants), **said)


def decide(comparison, variant, **said):
    named = {names.name_of(comparison, variant): names.state_of(variant)}
    editing.decide(comparison=comparison, actor=comparison.user, variants=named, **said)


def shown(synopsis):
    groups = [synopsis.groups(pair) for pair in synopsis.pairs]
    wording = list(map(synopsis.wording, synopsis.rows))
    return synopsis.rows, groups, wording, change_along(synopsis), substitutions(synopsis)


@pytest.mark.parametrize("seed", range(int(os.environ.get("SYNOPSIS_SEEDS", 2))))
def test_after_any_edits_each_user_has_their_own_fresh_synopsis(pair, lead, annotator, seed):
    """Every other seed has emphasis, verse and the author's notes."""
    if seed % 2:
        pair, third = marked_pairs(pair.work.project, lead, FIRST, SECOND, FIRST)
    else:
        third = add_third(pair, lead)
    chance = random.Random(seed)
    pair.work.project.many_to_many = True
    pair.work.project.save()
    users = lead, annotator
    layers = [own_layer(pair=one, actor=user) for one in (pair, third) for user in users]
    keys = [version.pk for version in pair.work.versions.all()]
    choices = ViewChoices(base=chance.choice(["chain", *keys]), leading=chance.choice(keys))
    for _ in range(30):
        # Several edits may come between two looks, as they do from other web processes.
        for _ in range(chance.choice([1, 1, 3])):
            edit_at_random(chance, chance.choice(layers), lead)
        if chance.random() < 0.3:
            decide_at_random(chance, Comparison(lead, pair.work, choices))
        for user, other in (users, users[::-1]):
            comparison = Comparison(user, pair.work, choices)
            order = [comparison.segmentation(version) for version in comparison.aligned]
            stored = edition_of([(one.pair, one.layer) for one in comparison.seen], order)
            assert comparison.stored == stored
            afresh = Synopsis(comparison.with_decisions(comparison.edition), comparison.leading)
            assert shown(comparison.synopsis) == shown(afresh)
            assert f"{other.username} " not in repr(comparison.synopsis.rows)


def test_a_note_leaves_the_other_passages_as_they_are(pair, layer, lead, monkeypatch):
    before, compared = Comparison(lead, pair, ViewChoices()).synopsis, []
    compare = _compared_pair.compared
    monkeypatch.setattr(
        _compared_pair,
        "compared",
        lambda a, b, groups, *more: compared.extend(groups) or compare(a, b, groups, *more),
    )
    do(layer, Classify(ends(layer, (0, 2)), note="Compare the manuscript."))
    after = Comparison(lead, pair, ViewChoices()).synopsis
    assert [(group.a, group.b) for group in compared] == [((0,), (2,))]
    assert any(old is new for old, new in zip(before.rows, after.rows, strict=True))


@pytest.mark.parametrize("earlier_edits", [0, 1])
def test_an_edit_that_comes_while_a_synopsis_is_made_stays_its_authors_and_can_be_undone(
    pair, layer, lead, annotator, earlier_edits
):
    for _ in range(earlier_edits):
        do(layer, Note(anchor(layer, "b", 1), "Earlier"))
    begun = Comparison(lead, pair, ViewChoices())
    do(layer, Note(anchor(layer, "a", 0), "A secret"))
    assert begun.synopsis.rows
    assert not Comparison(annotator, pair, ViewChoices()).synopsis.find("secret")
    assert Comparison(lead, pair, ViewChoices()).synopsis.find("secret")
    do(layer, Undo())
    assert not Comparison(lead, pair, ViewChoices()).synopsis.find("secret")


def test_a_dismissed_variant_loses_its_mark_until_that_is_undone(pair, lead):
    def added():
        synopsis = Comparison(lead, pair, ViewChoices()).synopsis
        cells = (synopsis.wording(row)[1] for row in synopsis.rows)
        return "".join(one.text for cell in cells for own in cell for one in own if one.added)

    before, comparison = added(), Comparison(lead, pair, ViewChoices())
    variant = next(one for one in comparison.variants if one.kind == "substitution")
    decide(comparison, variant, dismissed=True)
    assert variant.readings[1].text in before and len(added()) < len(before)
    editing.undo(comparison=comparison, actor=lead)
    assert added() == before


def test_an_old_synopsis_is_let_go(pair, layer, lead):
    first = weakref.ref(Comparison(lead, pair, ViewChoices()).synopsis)
    for n in range(memory._MOST_VALUES // 4 + 1):
        do(layer, Note(anchor(layer, "a", 0), str(n)))
        assert Comparison(lead, pair, ViewChoices()).synopsis.find(str(n))
    assert first() is None
