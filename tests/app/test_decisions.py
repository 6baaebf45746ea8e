"""Rules 3 to 6: what people decide, and how it lies over proposals and segments."""

import pytest

from annotations.layers.as_edition import edition_of
from annotations.layers.commands.boundaries import Merge, Split
from annotations.layers.commands.linking import AcceptAbove, Link, Mark, Reject, Unlink
from annotations.layers.commands.notes import Note
from annotations.layers.progress import next_doubtful, next_undecided
from annotations.models import Decision
from annotations.refusals import Refused
from annotations.works.pairs import own_layer
from annotations.works.storing import describe_version
from tests import texts
from tests.building import anchor, do, ends, fresh, make_pair, overlay_of, propose, states


def split_before(layer, side, word):
    offset = overlay_of(layer).sides[side].text.index(word)
    return do(layer, Split((side, (offset, offset + len(word)))))


def test_not_reviewed_no_counterpart_and_lacuna_are_three_states(layer):
    do(layer, Mark([anchor(layer, "a", 0)], "no-counterpart"))
    do(layer, Mark([anchor(layer, "a", 1)], "lacuna"))
    found = [overlay_of(layer).state(("a", n)) for n in range(4)]
    assert found == ["no-counterpart", "lacuna", "open", "proposed"]
    assert set(states(layer)) == {(3, 0), (4, 1)}
    assert fresh(layer).decided == 2


def test_a_link_and_a_mark_replace_each_other(layer):
    do(layer, Mark([anchor(layer, "b", 2)], "lacuna"))
    do(layer, Link(ends(layer, (0, 2))))
    assert overlay_of(layer).state(("b", 2)) == "confirmed"
    do(layer, Mark([anchor(layer, "a", 0)], "no-counterpart"))
    assert overlay_of(layer).state(("b", 2)) == "open"


def test_a_proposal_between_two_segments_that_are_linked_elsewhere_is_gone(layer):
    do(layer, Link(ends(layer, (0, 5))))
    assert states(layer)[0, 2] == "proposed"
    do(layer, Link(ends(layer, (2, 2))))
    assert (0, 2) not in states(layer)


def test_unlinking_makes_a_segment_unreviewed_again(layer):
    do(layer, Link(ends(layer, (1, 3)), replacing=ends(layer, (1, 4))))
    do(layer, Unlink([anchor(layer, "a", 1)]))
    assert states(layer) == dict.fromkeys(texts.LINKS, "proposed")


def test_links_may_cross_and_join_segments_that_are_not_adjacent(layer):
    do(layer, Link(ends(layer, (0, 5), (0, 2), (4, 0), (2, 0))))
    confirmed = {cell for cell, state in states(layer).items() if state == "confirmed"}
    assert confirmed == {(0, 5), (0, 2), (4, 0), (2, 0)}


@pytest.mark.parametrize("cell", [(0, 3), (2, 4)])
def test_several_to_several_needs_the_projects_setting(layer, project, cell):
    do(layer, Link(ends(layer, (1, 3), (1, 4))))
    with pytest.raises(Refused, match="several segments to several"):
        do(layer, Link(ends(layer, cell)))
    assert fresh(layer).revision == 1
    project.many_to_many = True
    project.save()
    do(layer, Link(ends(layer, cell)))
    assert states(layer)[cell] == "confirmed"


def test_a_screen_leaves_out_only_the_links_that_would_be_several_to_several(layer):
    do(layer, Link(ends(layer, (2, 3))))
    outcome = do(layer, Link(ends(layer, (0, 2), (1, 3), (1, 4)), origin="screen"))
    assert [states(layer)[c] for c in ((0, 2), (1, 3), (1, 4))] == ["confirmed"] * 2 + ["proposed"]
    assert "1 proposal was left open" in outcome.notice


def test_a_threshold_accept_is_no_review(layer, pair):
    propose(pair, {(0, 2): 0.99, (3, 0): 0.95, (4, 1): 0.6})
    do(layer, Link(ends(layer, (0, 2))))
    do(layer, AcceptAbove(0.9))
    links = edition_of([(pair, layer)]).pairs[0].links
    assert [(link.origin, link.confirmed) for link in links] == [
        ("single", True),
        ("threshold", False),
        ("proposal", False),
    ]
    assert (fresh(layer).decided, fresh(layer).accepted_by_score) == (2, 2)


def test_the_next_undecided_goes_round_both_versions(layer):
    do(layer, Link(ends(layer, *texts.LINKS)))
    assert next_undecided(layer, ("a", 2)) == ("b", 5)
    assert next_undecided(layer, ("b", 5)) == ("a", 2)
    do(layer, Mark([anchor(layer, "a", 2), anchor(layer, "b", 5)], "no-counterpart"))
    assert next_undecided(layer, ("a", 0)) is None


def test_the_most_doubtful_proposal_comes_first(layer, pair):
    propose(pair, {(0, 2): 0.99, (3, 0): 0.7, (4, 1): 0.6})
    assert [next_doubtful(layer, at) for at in (("b", 0), ("a", 4))] == [("a", 4), ("a", 3)]


def test_splitting_keeps_a_link_and_flags_it_until_each_part_is_reviewed(layer):
    do(layer, Link(ends(layer, (1, 3), (1, 4))))
    split_before(layer, "a", "und seine")
    assert {states(layer)[i, j] for i in (1, 2) for j in (3, 4)} == {"flagged"}
    assert fresh(layer).decided == 0
    do(layer, Link(ends(layer, (1, 3)), replacing=ends(layer, (1, 4))))
    assert (states(layer)[2, 3], states(layer)[2, 4]) == ("flagged", "flagged")
    do(layer, Link(ends(layer, (2, 4)), replacing=ends(layer, (2, 3))))
    assert [states(layer)[cell] for cell in ((1, 3), (2, 4))] == ["confirmed", "confirmed"]


def test_merging_keeps_links_rejections_and_notes(layer):
    do(layer, Link(ends(layer, (3, 0))))
    do(layer, Reject(ends(layer, (4, 1))))
    for number, text in ((3, "eins"), (4, "zwei")):
        do(layer, Note(anchor(layer, "a", number), text))
    do(layer, Merge(anchor(layer, "a", 3)))
    assert (states(layer)[3, 0], states(layer)[3, 1]) == ("flagged", "rejected")
    assert overlay_of(layer).note(("a", 3)) == "eins\nzwei"


def test_a_mark_holds_for_both_parts_of_a_split_but_not_for_a_merged_neighbour(layer):
    do(layer, Mark([anchor(layer, "a", 2)], "no-counterpart"))
    split_before(layer, "a", "ohne")
    assert [overlay_of(layer).mark(("a", n)) for n in (2, 3)] == ["no-counterpart"] * 2
    do(layer, Merge(anchor(layer, "a", 3)))
    assert [overlay_of(layer).mark(("a", n)) for n in (2, 3)] == ["no-counterpart", ""]


def test_a_split_outside_a_segment_or_during_a_study_is_refused(layer, pair):
    for span in ((0, 3), (3, 4), (9000, 9001)):
        with pytest.raises(Refused):
            do(layer, Split(("a", span)))
    type(pair.a).objects.update(frozen=True)
    with pytest.raises(Refused, match="during a study"):
        split_before(layer, "a", "Fähre")


def test_segmenting_anew_keeps_decisions_and_corrected_boundaries(project, lead):
    first = "Er kam usw. Sonntags ruhte er, und sie schlief. Dann kam der Regen. Es war kalt."
    layer = own_layer(pair=make_pair(project, lead, first, texts.SECOND), actor=lead)
    split_before(layer, "a", "und sie")
    last = len(overlay_of(layer).sides["a"]) - 1
    do(layer, Merge(anchor(layer, "a", last - 1)))
    do(layer, Link(ends(layer, (0, 0), (last - 1, 1))))
    before = list(Decision.objects.values())
    described = {"siglum": "A", "title": "", "date": "", "source_note": ""}
    describe_version(version=layer.pair.a.version, actor=lead, language="fi", **described)
    assert fresh(layer).pair.a.revision == 4
    assert overlay_of(layer).sides["a"].texts()[-2:] == (
        "und sie schlief.",
        "Dann kam der Regen. Es war kalt.",
    )
    assert list(Decision.objects.values()) == before
