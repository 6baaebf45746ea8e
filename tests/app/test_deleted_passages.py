"""A correction that deletes a passage gives its links to no other."""

import random

import pytest

from alignment._revising import carry_span, replacements
from annotations.layers.commands.linking import Link, Mark
from annotations.layers.commands.notes import Note
from annotations.layers.edit_path import edit_layer
from annotations.refusals import Refused
from annotations.texts.corrections import correct_passage
from annotations.texts.segments import sides_of
from annotations.works.pairs import own_layer
from tests.building import anchor, do, ends, fresh, make_pair, overlay_of, propose, states

SENTENCES = ["Der Hund bellt.", "Der Hund schläft.", "Der Hund schläft.", "Der Hund frisst."]
TEXT = " ".join(SENTENCES)


@pytest.fixture
def layer(project, lead):
    pair = make_pair(project, lead, TEXT, TEXT)
    propose(pair, {(n, n): 1.0 for n in range(4)})
    return own_layer(pair=pair, actor=lead)


def correct(layer, span, words):
    version = layer.pair.a.version
    number = version.current_text().number
    correct_passage(version=version, actor=layer.annotator, number=number, span=span, words=words)


@pytest.mark.parametrize("confirmed", [False, True])
@pytest.mark.parametrize("gone", range(4))
def test_only_the_deleted_sentence_loses_its_link(layer, gone, confirmed):
    if confirmed:
        do(layer, Link(ends(layer, *((n, n) for n in range(4)))))
    correct(layer, anchor(layer, "a", gone)[1], "")
    kept = [n for n in range(4) if n != gone]
    assert states(layer) == dict.fromkeys(enumerate(kept), "confirmed" if confirmed else "proposed")
    assert overlay_of(layer).state(("b", gone)) == "open"


def test_the_same_holds_when_a_paragraph_is_typed_anew_with_another_correction(layer):
    do(layer, Link(ends(layer, *((n, n) for n in range(4)))))
    correct(layer, (0, len(TEXT)), "Der Hund schlief. Der Hund schläft. Der Hund frisst.")
    assert sides_of(fresh(layer).pair)["a"].texts() == ("Der Hund schlief.", *SENTENCES[2:])
    assert sorted(states(layer).values()) == ["confirmed", "confirmed", "flagged"]


def test_its_mark_goes_and_its_note_moves_on(layer):
    do(layer, Mark([anchor(layer, "a", 0)], "lacuna"))
    do(layer, Note(anchor(layer, "a", 0), "A catchword?"))
    correct(layer, anchor(layer, "a", 0)[1], "")
    assert overlay_of(layer).note(("a", 0)) == "A catchword?"
    assert overlay_of(layer).state(("a", 0)) == "proposed"


def test_words_typed_at_its_place_do_not_inherit_its_link(layer):
    do(layer, Link(ends(layer, (3, 3))))
    correct(layer, anchor(layer, "a", 3)[1], "")
    correct(layer, anchor(layer, "a", 2)[1], "Der Hund schläft. Lange.")
    assert (2, 3) not in states(layer)


def test_an_edit_of_it_that_was_on_its_way_is_refused(layer):
    late = Link(ends(layer, (0, 0)))
    correct(layer, anchor(layer, "a", 0)[1], "")
    now = fresh(layer)
    with pytest.raises(Refused, match="deleted"):
        edit_layer(layer=now, actor=now.annotator, token=now.token, command=late, texts={"a": 1})


@pytest.mark.parametrize("gap", [" ", "\n\n", ""])
def test_any_choice_of_sentences_can_be_deleted_and_the_others_keep_their_words(gap):
    chance = random.Random(1)
    for _ in range(200):
        sentences = [f"Er sah {' '.join(chance.choices('abc', k=2))} {n}." for n in range(6)]
        old, kept = gap.join(sentences), [s for s in sentences if chance.random() < 0.6]
        spans = [(old.index(one), old.index(one) + len(one)) for one in sentences]
        new = gap.join(kept)
        changes = replacements(old, new, spans)
        carried = [new[slice(*carry_span(span, old, new, changes))] for span in spans]
        assert carried == [one if one in kept else "" for one in sentences]


@pytest.mark.parametrize("seed", range(5))
def test_a_long_chapter_can_be_deleted_together_with_typos_around_it(seed):
    chance = random.Random(seed)
    words = ["der", "Hund", "die", "Katze", "sah", "lief", "heim", "fort", "und", "dann"]
    sentences = [f"Er {' '.join(chance.choices(words, k=14))}, Nummer {n}." for n in range(400)]
    old = " ".join(sentences)
    spans = [(old.index(one), old.index(one) + len(one)) for one in sentences]
    clauses = [(start, old.index(",", start) + 1) for start, _end in spans]
    wanted = ["" if 20 <= n < 380 else one for n, one in enumerate(sentences)]
    for n in (17, 383):
        wanted[n] = wanted[n].replace("Nummer", "Nr")
    new = " ".join(filter(None, wanted))
    changes = replacements(old, new, spans + clauses)
    assert [new[slice(*carry_span(span, old, new, changes))] for span in spans] == wanted


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "Er kam. |Sie ging. |Sie sah es. |Er ging. |Ende gut.",
            "Er kamm. |Sie ging. |||Ende gut!",
        ),
        ("他说|你好，|再见。", "他说||再见。"),
        ("你好|世界|再见", "你好|世间|再见"),
    ],
)
def test_a_segment_that_stays_is_not_pieced_together_from_its_neighbours(before, after):
    old, new = before.replace("|", ""), after.replace("|", "")
    spans = [(old.index(one), old.index(one) + len(one.strip())) for one in before.split("|")]
    changes = replacements(old, new, spans)
    carried = [new[slice(*carry_span(span, old, new, changes))] for span in spans]
    assert carried == [one.strip() for one in after.split("|")]
