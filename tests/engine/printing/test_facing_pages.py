"""Two versions on facing pages, for reledpar."""

import re
from dataclasses import replace

import pytest
from hypothesis import given

from alignment._files.storable import storable
from alignment.edition import Edition
from tests.engine.collating.test_random_editions import drawn
from tests.engine.collating.test_variants import MARE, MORNING, RAIN, edition
from tests.engine.editions import by_equal_text, pair, version
from tests.engine.marked_editions import marked_editions, play
from tests.engine.printing.printed import commands, latex, parsed, running_words, shown
from tests.engine.printing.test_latex import seeded


def batches(edition, **view):
    """For each, the chunks of the left and of the right side."""
    sides = re.findall(
        r"\\beginnumbering(.*?)\\endnumbering", latex(edition, "latex-parallel", **view)
    )
    chunks = [[parsed(one) for one in side.split(r"\pstart")[1:]] for side in sides]
    return list(zip(chunks[::2], chunks[1::2], strict=True))


def facing(edition, **view):
    return [
        tuple(" ".join(running_words(chunk)) for chunk in two)
        for batch in batches(edition, **view)
        for two in zip(*batch, strict=True)
    ]


def assert_has_both_texts(edition):
    rows, first = facing(edition), edition.pairs[0]
    for side, at in enumerate((first.a, first.b)):
        printed = "".join(row[side] for row in rows).replace(" ", "")
        assert printed == "".join(storable(edition.versions[at].running_text).split())


@pytest.mark.parametrize("seed", range(30))
def test_each_side_has_its_whole_text_in_its_own_order(seed):
    assert_has_both_texts(drawn(seed)[0])


@seeded
@given(marked_editions())
def test_links_markup_and_notes_at_any_place_lose_no_word(edition):
    assert_has_both_texts(edition)


def test_the_base_text_stands_on_the_left():
    assert facing(edition(MARE, RAIN), base=1) == [(RAIN, MARE)]


def test_a_paragraph_is_broken_only_where_a_translation_has_fallen_behind():
    long = "Die Stute schlief " + "ganz " * 40 + "ruhig."
    assert facing(edition(f"{RAIN}|{MARE}|{MORNING}", f"Es regnete.|{long}|Es tagte.")) == [
        (f"{RAIN} {MARE}", f"Es regnete. {long}"),
        (MORNING, "Es tagte."),
    ]


def test_both_ends_of_a_move_point_to_each_other():
    texts = by_equal_text(f"{RAIN}|{MARE}|{MORNING}", f"{MARE}|{MORNING}|{RAIN}")
    assert facing(texts) == [(RAIN, ""), (f"{MARE} {MORNING}",) * 2, ("", RAIN)]
    ((left, right),) = batches(texts)
    for words, pointer in ((left[0], left[2]), (right[2], right[0])):
        (label,), (cited,) = commands(words, "edlabel"), commands(pointer, "edpageref")
        assert label.arguments == cited.arguments


def test_notes_are_footnotes_of_their_own_side():
    notes = [
        next(shown(one.arguments[1]) for chunk in side for one in commands(chunk, "sourcenote"))
        for side in batches(play())[0]
    ]
    assert notes == [f"She came on foot. {who} saw her." for who in ("Nobody", "Everybody")]


def test_a_novel_is_set_in_batches_that_reledpar_can_hold():
    one = version("A", [f"Line {n}." for n in range(1100)])
    one = replace(one, text=one.text.replace(". ", ".\n"))
    texts = Edition(versions=(one, one), pairs=(pair(0, 1, [(n, n) for n in range(1100)]),))
    assert [(len(left), len(right)) for left, right in batches(texts)] == [(1000, 1000), (100, 100)]
