"""Rules 1 and 2: a text never changes, and its segments cover it."""

import random

import pytest
from django.core.exceptions import PermissionDenied

from annotations.layers.commands.boundaries import Merge
from annotations.layers.commands.linking import Link
from annotations.layers.commands.undoing import Undo
from annotations.layers.edit_path import edit_layer
from annotations.refusals import Refused, Stale
from annotations.texts.corrections import correct_text
from tests import texts
from tests.building import anchor, do, ends, fresh, overlay_of, states


def replace(layer, old, new, actor=None):
    version = layer.pair.a.version
    text = version.current_text()
    content = text.content.replace(old, new, 1)
    actor = actor or layer.annotator
    return correct_text(version=version, actor=actor, number=text.number, content=content)


def test_a_typo_makes_a_new_revision_and_flags_only_the_link_it_touches(layer):
    do(layer, Link(ends(layer, (0, 2), (3, 0))))
    replace(layer, "sechs", "😀 halb sechs")
    old, new = layer.pair.a.version.texts.order_by("number")
    assert old.content == texts.FIRST and "😀 halb sechs" in new.content
    proposed = dict.fromkeys(texts.LINKS, "proposed")
    assert states(layer) == proposed | {(0, 2): "flagged", (3, 0): "confirmed"}
    do(layer, Link(ends(layer, (0, 2))))
    assert states(layer)[0, 2] == "confirmed"
    with pytest.raises(TypeError):
        old.save()


def test_undo_reaches_back_across_a_correction(layer):
    do(layer, Link(ends(layer, (4, 1))))
    do(layer, Merge(anchor(layer, "a", 3)))
    replace(layer, "Die Fähre", "Die alte Fähre")
    do(layer, Undo())
    assert states(layer)[4, 1] == "confirmed"
    do(layer, Undo())
    assert states(layer)[4, 1] == "proposed"


def test_an_edit_from_before_a_correction_is_stale_and_can_be_applied_after_it(layer, lead):
    edit = {"layer": layer, "actor": lead, "command": Link(ends(layer, (3, 0)))}
    token = layer.token
    replace(layer, "Die Fähre", "Die " + "sehr " * 30 + "alte Fähre")
    with pytest.raises(Stale):
        edit_layer(token=token, **edit)
    edit_layer(token=fresh(layer).token, texts={"a": 1, "b": 1}, **edit)
    assert {cell for cell, state in states(layer).items() if state != "proposed"} == {(3, 0)}


def test_a_correction_needs_a_lead_the_current_revision_and_some_text(layer, lead, annotator):
    with pytest.raises(PermissionDenied):
        replace(layer, "sechs", "acht", annotator)
    for old, new in ((texts.FIRST, " "), ("sechs", "se\0chs")):
        with pytest.raises(Refused):
            replace(layer, old, new)
    replace(layer, "sechs", "acht")
    with pytest.raises(Stale):
        correct_text(version=layer.pair.a.version, actor=lead, number=1, content="Neu.")


@pytest.mark.parametrize("seed", range(8))
def test_after_any_corrections_segments_cover_the_text_and_every_link_is_there(layer, lead, seed):
    rng, version = random.Random(seed), layer.pair.a.version
    do(layer, Link(ends(layer, *texts.LINKS)))
    originals = overlay_of(layer).sides["a"].texts()
    for _ in range(6):
        text = version.current_text()
        start = rng.choice([0, len(text.content), *rng.sample(range(len(text.content)), 6)])
        new = rng.choice(["", " ", "𝔛", "\n\n", "neu. Und "])
        content = text.content[:start] + new + text.content[start + rng.choice([0, 1, 5, 30]) :]
        correct_text(version=version, actor=lead, number=text.number, content=content)
        segments = overlay_of(layer).sides["a"]
        assert all(part and part == part.strip() for part in segments.texts())
        assert "".join("".join(segments.texts()).split()) == "".join(content.split())
        links = {cell: state for cell, state in states(layer).items() if state != "proposed"}
        assert {j for _, j in links} == {j for _, j in texts.LINKS}
        for (i, j), state in links.items():
            assert state == "flagged" or (originals.index(segments.text_of(i)), j) in texts.LINKS
