from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alignment.comparing import (
    Ignore,
    Synopsis,
    against_base,
    as_chain,
    change_along,
    change_by_chapter,
    compare,
    contradictions,
    cosine_grid,
    pair_between,
    substitutions,
    sumo_grid,
)
from alignment.edition import Edition, Mark
from alignment.paraphrases import sumo
from tests.engine.editions import by_equal_text, editions, ends, pair, version


def two(old, new, links=((0, 0),), marks=(), languages=("", ""), **details):
    versions = version("A", old, language=languages[0]), version("B", new, language=languages[1])
    return Edition(versions=versions, pairs=(pair(0, 1, links, marks, **details),))


def groups(edition):
    return compare(edition, edition.pairs[0])


def picture(synopsis):
    """Each row as its cells' texts, or the state of those without one."""
    texts = [one.segment_texts() for one in synopsis.edition.versions]
    return [
        " ".join(
            "+".join(texts[n][at] for at in cell.segments) or f"({cell.state})"
            for n, cell in enumerate(row.cells)
        )
        for row in synopsis.rows
    ]


@pytest.mark.parametrize(
    ("new", "links", "change"),
    [
        ("The grey mill stood by the  river.", [(0, 0)], "identical"),
        ("The gray Mill stood, by the river!", [(0, 0)], "spelling"),
        ("The grey mill lay near the river.", [(0, 0)], "reworded"),
        ("The mill stood by the river.", [(0, 0)], "shortened"),
        ("A mill stood there.", [(0, 0)], "shortened"),
        ("The grey mill stood alone by the river.", [(0, 0)], "expanded"),
        ("There was a grey mill.|It stood by the river.", [(0, 0), (0, 1)], "split"),
    ],
)
def test_each_link_gets_its_kind_of_change(new, links, change):
    assert groups(two("The grey mill stood by the river.", new, links))[0].change == change


def test_two_segments_linked_to_one_are_merged():
    assert groups(two("One.|Two.", "One, two.", [(0, 0), (1, 0)]))[0].change == "merged"


def test_a_translation_is_not_called_reworded_and_has_no_word_differences():
    synopsis = Synopsis(two("Die Mühle steht.", "The mill stands.", languages=("de", "en-GB")))
    assert synopsis.rows[0].cells[1].state == "translated"
    assert not any(s.added for s in synopsis.wording(synopsis.rows[0])[1][0])


def test_an_editors_kind_of_change_wins():
    assert groups(two("Same.", "Same.", change="reworded"))[0].change == "reworded"


def test_only_the_passage_that_jumped_counts_as_moved():
    edition = by_equal_text("a very long one|b|c|d", "b|c|d|a very long one")
    assert [group.moved for group in groups(edition)] == [True, False, False, False]


def test_a_group_does_not_cross_itself():
    edition = two("a|b", "c|d", [(0, 0), (0, 1), (1, 0), (1, 1)])
    assert not groups(edition)[0].moved


def test_a_move_is_marked_at_both_ends_and_each_leads_to_the_other():
    synopsis = Synopsis(by_equal_text("a|b|c|d|e", "c|d|e|a|b"))
    assert picture(synopsis) == ["a a", "b b", "c c", "d d", "e e", "(absent) (moved)"]
    assert [row.cells[1].other_end for row in synopsis.rows] == [5, 5, None, None, None, 0]
    assert synopsis.find(changes=["moved"]) == [0, 1, 5]


def test_any_version_can_lead():
    synopsis = Synopsis(by_equal_text("a|b|c", "b|c|a"), leading=1)
    assert picture(synopsis) == ["(moved) (absent)", "b b", "c c", "a a"]


def test_versions_that_share_a_move_share_its_row_and_one_that_undoes_it_has_none():
    synopsis = Synopsis(by_equal_text("a|b|c", "b|c|a", "b|c|a", "a|b|c"))
    assert picture(synopsis)[3:] == ["(absent) (moved) (moved) (absent)"]


def test_additions_cuts_and_lacunae_are_told_apart():
    marks = [Mark(side="a", segment=2, state="lacuna"), Mark(side="b", segment=3, state="lacuna")]
    synopsis = Synopsis(two("a|cut|torn|z", "a|new|z|kept", [(0, 0), (3, 2)], marks))
    expected = ["a a", "cut (cut)", "torn (lacuna)", "(absent) new", "z z", "(lacuna) kept"]
    assert picture(synopsis) == expected
    assert synopsis.find(changes=["added"]) == [3]
    assert synopsis.find(changes=["lacuna"]) == [2, 5]


def test_parts_of_a_merged_passage_that_lie_apart_point_to_each_other():
    synopsis = Synopsis(two("a|b|c|d", "ad|b|c", [(0, 0), (1, 1), (2, 2), (3, 0)]))
    assert picture(synopsis) == ["a ad", "b b", "c c", "d (joined)"]
    assert [row.cells[1].other_end for row in synopsis.rows] == [3, None, None, 0]


@pytest.mark.parametrize(
    ("origin", "review"),
    [("single", "confirmed"), ("threshold", "proposal"), ("derived", "derived")],
)
def test_proposals_are_told_apart_from_confirmed_links(origin, review):
    synopsis = Synopsis(two("a|b", "a", origin=origin))
    assert [row.cells[1].review for row in synopsis.rows] == [review, "unreviewed"]


@settings(derandomize=True, max_examples=120, deadline=None)
@given(editions(most=6), st.integers(0, 5))
def test_the_synopsis_shows_every_segment_once_and_knows_each_versions_own_order(edition, leading):
    leading %= len(edition.versions)
    synopsis = Synopsis(edition, leading)
    for n, one in enumerate(edition.versions):
        cells, numbers = [row.cells[n] for row in synopsis.rows], list(range(len(one.segments)))
        assert [at for cell in cells for at in cell.standing] == numbers
        shown = [at for cell in cells for at in cell.segments]
        assert (shown if n == leading else sorted(shown)) == numbers
        worded = [s for row in synopsis.rows for s in synopsis.wording(row)[n]]
        texts = one.segment_texts()
        assert ["".join(s.text for s in segment) for segment in worded] == [texts[i] for i in shown]
    assert [at for c in synopsis.chapters for at in c.rows] == list(range(len(synopsis.rows)))


def test_a_middle_version_shows_what_it_added_and_what_was_later_dropped():
    versions = version("A", "a red fox"), version("B", "a sly fox"), version("C", "one sly fox")
    pairs = pair(0, 1, [(0, 0)]), pair(1, 2, [(0, 0)])
    synopsis = Synopsis(Edition(versions=versions, pairs=pairs))
    (middle,) = synopsis.wording(synopsis.rows[0])[1]
    assert [s.text for s in middle if s.added] == ["sly"]
    assert [s.text for s in middle if s.dropped] == ["a"]


def test_a_page_number_stands_where_the_page_starts():
    edition = two("one two|three", "x")
    paged = replace(edition.versions[0], pages=((4, "12"),))
    synopsis = Synopsis(replace(edition, versions=(paged, edition.versions[1])))
    stretches = synopsis.wording(synopsis.rows[0])[0][0]
    assert [(s.page, s.text) for s in stretches] == [("", "one "), ("12", "two")]
    assert synopsis.rows[1].cells[0].page == "12"


def test_search_finds_old_letter_forms_and_notes():
    synopsis = Synopsis(two("Der Fluß|Ende", "Der Strom|Ende", note="see the letter"))
    assert synopsis.find("der  FLUSS") == synopsis.find("letter") == [0]


def test_links_to_a_base_text_are_derived_through_the_versions_between():
    edition = against_base(by_equal_text("a|b|c", "b|a|c", "c|x|a"), 0)
    assert ends(edition.pairs[1]) == [(0, 2), (2, 0)]
    assert {link.origin for link in edition.pairs[1].links} == {"derived"}
    assert ends(as_chain(edition).pairs[1]) == [(1, 2), (2, 0)]


def test_a_pair_read_backwards_turns_splits_into_merges():
    edition = two("ab", "a|b", [(0, 0), (0, 1)], change="split")
    assert compare(edition, pair_between(edition, 1, 0))[0].change == "merged"


def test_a_link_that_disagrees_with_the_way_through_a_third_version_is_listed_once():
    chain = by_equal_text("a|b", "a|b", "a|b|c")
    agreeing = replace(chain, pairs=(*chain.pairs, pair(0, 2, [(0, 0), (1, 1)])))
    assert contradictions(agreeing) == []
    (found,) = contradictions(replace(chain, pairs=(*chain.pairs, pair(0, 2, [(0, 0), (1, 2)]))))
    assert (found.version, found.segment) == (0, 1)


def test_the_overview_shows_which_chapter_was_rewritten():
    def book(siglum, last):
        one = version(siglum, f"Chapter 1\n|\nAll stays as it was.\n|\nChapter 2\n|\n{last}")
        return replace(one, text=one.text.replace("\n \n", "\n\n\n"))

    versions = book("A", "He left at dawn."), book("B", "She stayed till night.")
    pairs = (pair(0, 1, [(n, n) for n in range(4)]),)
    synopsis = Synopsis(Edition(versions=versions, pairs=pairs))
    amounts = change_by_chapter(synopsis)
    assert [(a.title, a.share) for a in amounts] == [("Chapter 1", 0), ("Chapter 2", 8 / 12)]
    assert [a.share for a in change_along(synopsis)] == [0, 0, 0, 1]


def test_substitutions_come_by_frequency_with_their_places():
    old, new = "I shew it|a big dog|they shew us", "I show it|a large dog|they show us"
    synopsis = Synopsis(two(old, new, [(n, n) for n in range(3)], languages=("en", "en")))
    found = [(s.old, s.new, s.rows) for s in substitutions(synopsis)]
    assert found == [("shew", "show", (0, 2)), ("big", "large", (1,))]
    assert [s.old for s in substitutions(synopsis, Ignore(spelling=True))] == ["big"]


def test_the_sumo_heat_map_has_the_scores_of_the_metric():
    a = ["the old mill stood still", "* * *", "it rained and it rained all day long"]
    b = ["it rained all day", "the old mill stood still", "a mill stood there"]
    assert sumo_grid(a, b).values == tuple(tuple(round(sumo(x, y), 3) for y in b) for x in a)


def test_a_coarse_heat_map_keeps_a_single_moved_segment_visible():
    vectors = 3 * np.eye(6)
    grid = cosine_grid(vectors, vectors[[5, 0, 1, 2, 3, 4]], size=3)
    assert grid.a == (range(2), range(2, 4), range(4, 6))
    assert grid.values == ((1, 1, 0), (0, 1, 1), (1, 0, 1))


def test_chapters_with_the_same_title_are_told_apart_by_their_volume():
    one = version("A", "Vol. I.|x|Chapter 1|x|Vol. II.|x|Chapter 1|x")
    one = replace(one, headings=one.segments[::2])
    chapters = Synopsis(Edition(versions=(one, one), pairs=(pair(0, 1, []),))).chapters
    assert [chapter.title for chapter in chapters][1::2] == [
        "Vol. I. Chapter 1",
        "Vol. II. Chapter 1",
    ]
