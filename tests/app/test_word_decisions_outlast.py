"""Decisions on words, when the links or the text change under them."""

import pytest

from alignment._carrier import Carrier
from alignment._revising import replacements
from annotations.layers.commands.boundaries import Merge
from annotations.layers.commands.linking import Link, Reject
from annotations.layers.commands.undoing import Undo
from annotations.layers.commands.words import ClearWords, DecideWords
from annotations.layers.edit_path import edit_layer
from annotations.layers.word_decisions import word_decisions_of
from annotations.refusals import Refused
from annotations.texts.word_places import lost_in_step
from tests.app.revised_work import (
    CAPTAIN,
    FERRY,
    FOUR,
    ISLAND,
    NEW,
    RAIN,
    fix,
    linked,
    source_of,
    split_at,
    take_back,
    tei,
    upload,
)
from tests.building import anchor, do, ends, fresh, propose
from tests.deciding_words import confirm, decide, decided, lapsed, spans

CAPTAINS = "link: Kapitän | Kapitän"


@pytest.fixture
def layer(project, lead):
    layer = linked(project, lead, source_of(tei(*FOUR)))
    decide(layer, "link", "Kapitän", "Kapitän")
    return layer


def test_they_outlast_runs_and_boundaries_and_wait_for_a_rejected_link(layer):
    propose(fresh(layer).pair, [(0, 1)])
    do(layer, split_at(layer, "sprach"))
    do(layer, Merge(anchor(layer, "a", 1)))
    assert decided(layer) == [CAPTAINS]
    do(layer, Undo())
    do(layer, Undo())
    do(layer, Link(ends(layer, (2, 4)), replacing=ends(layer, (2, 2))))
    assert (decided(layer), lapsed(layer)) == ([], {("apart", "Kapitän", "Kapitän")})
    do(layer, Reject(ends(layer, (2, 4))))
    do(layer, Link(ends(layer, (2, 2))))
    assert (decided(layer), lapsed(layer)) == ([CAPTAINS], set())


def test_a_link_whose_words_are_apart_decides_none_of_them(layer):
    do(layer, Link(ends(layer, (3, 2)), replacing=ends(layer, (3, 3))))
    confirm(layer, 2, {"Kapitän": "Kapitän", "Insel": "Kapitän"})
    do(layer, Reject(ends(layer, (3, 2))))
    decide(layer, "link", "sprach", "Kapitän")
    assert not [one for one in decided(layer) if "Kapitän" in one.partition("|")[0]]


def test_they_follow_corrections_of_their_own_words(layer):
    decide(layer, "no-counterpart", "kein einziges")
    for old, new, link, lacking in [
        ("Die Fähre", "Die alte Fähre", "Kapitän", "kein einziges"),
        ("Kapitän", "Capitain", "Capitain", "kein einziges"),
        ("Capitain", "Kapi tän", "Kapi tän", "kein einziges"),
        ("kein einziges", "keineinziges", "Kapi tän", "keineinziges"),
        ("Der Kapi tän", "DerKapitän", "DerKapitän", "keineinziges"),
        ("DerKapitän sprach keineinziges", CAPTAIN[:-6], "Kapitän", "kein einziges"),
        ("Kapitän sprach", "sprach Kapitän", "Kapitän", "kein einziges"),
    ]:
        fix(layer, old, new)
        assert decided(layer) == [f"link: {link} | Kapitän", f"no-counterpart: {lacking} |"], new


def test_one_whose_word_is_replaced_or_deleted_returns_with_it(layer):
    for old, new in [
        ("Der Kapitän", "Der Lotse"),
        ("Der Kapitän sprach", "Der sprach"),
        (f"verließen. {CAPTAIN}", "verließen."),
    ]:
        fix(layer, old, new)
        assert decided(layer) == []
        fix(layer, "Fähre", "Fähre,")
        fix(layer, new, old)
        assert [*word_decisions_of(fresh(layer))[0].a] == spans(layer, "a", "Kapitän"), new


def test_a_replaced_word_is_named_and_can_be_cleared(layer):
    fix(layer, "Kapitän", "Lotse")
    assert lapsed(layer) == {("changed", "Kapitän", "Kapitän")}
    do(layer, ClearWords(decisions=[word_decisions_of(fresh(layer))[0].key]))
    assert lapsed(layer) == set()
    do(layer, Undo())
    decide(layer, "link", "Lotse", "Kapitän")
    assert (decided(layer), lapsed(layer)) == (["link: Lotse | Kapitän"], set())


def test_they_follow_a_new_file_which_says_what_it_sets_aside_and_can_be_taken_back(layer):
    decide(layer, "link", "regnete", "regnete")
    decide(layer, "link", "die Insel", "die Insel")
    before = decided(layer)
    preview = upload(layer, CAPTAIN, NEW, FERRY, RAIN.replace("regnete", "goss"))
    assert (preview.touched.words, decided(layer)) == (2, [CAPTAINS])
    decide(layer, "link", "Fähre", "Fähre")
    assert take_back(layer, 2).touched.words == 0
    assert decided(layer) == ["link: Fähre | Fähre", *before]


def test_an_edit_that_was_on_its_way_reaches_its_words_after_a_correction(layer, lead):
    def send(command):
        now = fresh(layer)
        edit_layer(layer=now, actor=lead, token=now.token, command=command, texts={"a": 1})

    island, noon = (DecideWords("unlinked", spans(layer, "a", w)) for w in ("Insel", "Mittag"))
    fix(layer, ISLAND, "Gegen Abend sahen wir endlich die Inseln.")
    send(island)
    assert "unlinked: Inseln |" in decided(layer)
    with pytest.raises(Refused, match="“Mittag” is no longer in the text of A"):
        send(noon)


@pytest.mark.parametrize(
    ("old", "new", "is_kept"),
    [
        ("zu", "zn", True),
        ("teh", "the", True),
        ("itzt", "jetzt", True),
        ("Vater", "Mutter", False),
        ("Bester", "eher", False),
        ("no", "of", False),
        ("a", "I", False),
    ],
)
def test_a_word_that_only_shares_some_letters_is_another_word(old, new, is_kept):
    was, now = (f"Und {word} kam." for word in (old, new))
    lost = lost_in_step([(4, 4 + len(old))], Carrier(replacements(was, now)), was, now)
    assert bool(lost) != is_kept


def test_a_respelled_word_is_found_among_other_changes(layer):
    fix(layer, CAPTAIN, "Der Kapitän nahm Theil an ihrem Schicksaal.")
    decide(layer, "link", "Theil", "sprach")
    decide(layer, "no-counterpart", "Schicksaal")
    fix(layer, "Theil an ihrem Schicksaal", "nun „Teil“, am Schicksal aller")
    assert decided(layer) == [CAPTAINS, "link: Teil | sprach", "no-counterpart: Schicksal |"]
