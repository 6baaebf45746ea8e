"""Emphasis, the author's notes and verse in a comparison."""

import random
import re
from dataclasses import replace

import pytest

from alignment.comparing import (
    Ignore,
    Restyling,
    Synopsis,
    change_along,
    change_by_chapter,
    compare,
    with_lacunae,
)
from alignment.edition import Edition, Link, Pair, Version
from alignment.marked_text import Aside, Markup, Note, in_order
from alignment.plots import change_figure, crossing_figure
from alignment.reading import read
from alignment.reading._marked import marked_text
from tests.source_files import tei


def version(*sentences, notes=(), gap=" ", **more):
    """`{italic:words}` is emphasis. A note is the number of its sentence, and its own sentences."""
    text, spans, markup, placed = "", [], [], []

    def add(sentence, before):
        nonlocal text
        text += before if text else ""
        start = len(text)
        for plain, style, words in re.findall(r"([^{]+)|\{([\w-]*):([^}]*)\}", sentence):
            if words:
                kind, value = ("struck", "") if style == "struck" else ("emphasis", style)
                markup.append(Markup(len(text), len(text) + len(words), kind, "hi", value))
            text += plain or words
        spans.append((start, len(text)))

    for sentence in sentences:
        add(sentence, gap)
    for anchor, *own in notes:
        for n, sentence in enumerate(own):
            add(sentence, " " if n else "\n\n")
        placed.append(Note(spans[-len(own)][0], len(text), spans[anchor][1]))
    fields = {"markup": tuple(markup), "notes": tuple(placed), "records_emphasis": True} | more
    return Version(siglum="A", text=text, segments=tuple(spans), **fields)


def linked(a, b, *ends):
    ends = ends or [(n, n) for n in range(len(a.segments))]
    pair = Pair(a=0, b=1, links=tuple(Link(a=i, b=j) for i, j in ends))
    return Edition(versions=(a, b), pairs=(pair,))


def stretches(synopsis, row, column, ignore=Ignore()):  # noqa: B008
    return [one for own in synopsis.wording(synopsis.rows[row], ignore)[column] for one in own]


def signs(synopsis, row, column, ignore=Ignore()):  # noqa: B008
    own = stretches(synopsis, row, column, ignore)
    return [sign for one in own for sign in (*one.before, *one.after)]


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        ("The {italic:sea} rose.", "The sea rose.", {"emphasis"}),
        ("The {italic:sea} rose.", "The {bold:sea} rose.", {"emphasis"}),
        ("The {italic:sea} rose.", "The sea {italic:rose}.", {"emphasis"}),
        ("The {italic:sea} rose.", "The {:sea} rose.", {"identical"}),
        ("The {:sea} rose.", "The sea rose.", {"emphasis"}),
        ("The {italic:sea,} it rose.", "The{italic: sea}, it rose.", {"identical"}),
        ("T{small-caps:he} sea rose.", "{small-caps:The} sea rose.", {"identical"}),
        ("The sea rose{bold:!}", "The sea rose!", {"identical"}),
        ("The {struck:sea} rose.", "The {:sea} rose.", {"emphasis"}),
        ("The {italic:grey} sea rose.", "The gray sea rose.", {"spelling", "emphasis"}),
        ("It rose {italic:for ever}.", "It rose forever.", {"spelling", "emphasis"}),
        ("{italic:To-day} it rose.", "Today it rose.", {"spelling", "emphasis"}),
        ("{italic:To-day} it rose.", "{italic:Today} it rose.", {"spelling"}),
        ("The {italic:sea} rose up.", "The sea fell down.", {"reworded", "emphasis"}),
        ("The {italic:sea} rose up.", "The tide rose up.", {"reworded"}),
    ],
)
def test_a_word_that_both_have_differs_by_its_style(old, new, changes):
    synopsis = Synopsis(linked(version(old), version(new)))
    assert synopsis.rows[0].changes == changes
    assert synopsis.find(changes=["emphasis"]) == [0] * ("emphasis" in changes)


def test_an_unnamed_emphasis_may_be_several_styles_or_hold_a_named_one():
    plain = version("The sea rose.")

    def styled(*styles):
        return replace(plain, markup=tuple(Markup(4, 7, "emphasis", "hi", s) for s in styles))

    for one, other in ((("",), ("bold", "italic")), (("", "italic"), ("italic",))):
        for two in ((one, other), (other, one)):
            assert Synopsis(linked(*(styled(*own) for own in two))).rows[0].changes == {"identical"}


ITALIC_HEADING = tei('<div><head rend="italic">The Sea</head><p>It rose.</p></div>')


@pytest.mark.parametrize(
    ("name", "content", "restylings"),
    [
        ("b.md", b"# *The Sea*\n\nIt rose.", ()),
        ("b.html", b"<h1>The <i>Sea</i></h1><p>It rose.</p>", ()),
        (
            "b.xml",
            ITALIC_HEADING.replace(b"italic", b"bold"),
            (Restyling(("italic",), ("bold",)),),
        ),
    ],
)
def test_the_type_of_a_heading_differs_only_where_both_files_state_it(name, content, restylings):
    a, b = (
        Version(siglum="A", segments=((0, 7), (9, 17)), **marked_text(read(*own)).marked_fields())
        for own in ((ITALIC_HEADING, "a.xml"), (content, name))
    )
    assert Synopsis(linked(a, b)).rows[0].cells[1].restylings == restylings
    assert Synopsis(linked(b, a)).rows[0].changes == {"emphasis" if restylings else "identical"}


def test_plain_text_and_translations_lose_no_emphasis():
    old = version("The {italic:sea} rose.", language="en")
    for new in ({"records_emphasis": False}, {"language": "de"}):
        assert Synopsis(linked(old, version("The sea rose.", **new))).rows[0].changes == {
            "identical"
        }


def test_both_sides_mark_the_words_and_say_how_until_it_is_ignored():
    edition = linked(
        version("{italic:Sea, sky} and {bold:land}."), version("Sea, sky and {spaced:land}.")
    )
    synopsis = Synopsis(edition)
    expected = [
        ("Sea, sky", Restyling(("italic",), ())),
        ("land", Restyling(("bold",), ("spaced",))),
    ]
    old, new = (stretches(synopsis, 0, column) for column in (0, 1))
    assert [(s.text, s.restyled_later) for s in old if s.emphasis_differs] == expected
    assert [(s.text, s.restyled) for s in new if s.emphasis_differs] == expected
    assert not any(s.emphasis_differs for s in stretches(synopsis, 0, 1, Ignore(emphasis=True)))
    ignoring = Synopsis(edition, earlier=synopsis, ignore=Ignore(emphasis=True))
    assert ignoring.rows[0].changes == {"identical"}
    assert stretches(ignoring, 0, 0)[0].markup[0].value == "italic"


def test_emphasis_is_found_across_a_split():
    old, new = version("It rose, and {italic:then} fell."), version("It rose.", "Then fell.")
    synopsis = Synopsis(linked(old, new, (0, 0), (0, 1)))
    assert synopsis.rows[0].changes == {"split", "emphasis"}
    assert [s.text for s in stretches(synopsis, 0, 1) if s.restyled] == ["Then"]


def test_an_editor_who_calls_it_identical_has_the_last_word():
    edition = linked(version("The {italic:sea}."), version("The sea."))
    pair = Pair(a=0, b=1, links=(Link(a=0, b=0, change="identical"),))
    assert Synopsis(replace(edition, pairs=(pair,))).rows[0].changes == {"identical"}


TEXT = ("One came first.", "Two came a good deal later.", "Three was the last of them all.")


def test_the_notes_are_a_last_chapter_even_if_the_leading_version_has_none():
    old, new = version(*TEXT), version(*TEXT[:2], notes=[(0, "A new note.")])
    synopsis = Synopsis(linked(old, new, (0, 0), (1, 1)))
    assert [(c.rows, c.is_notes) for c in synopsis.chapters] == [
        (range(3), False),
        (range(3, 4), True),
    ]
    assert [(a.cut, a.added) for a in change_by_chapter(synopsis)] == [(7, 0), (0, 3)]
    assert [(a.rows, a.is_notes) for a in change_along(synopsis, 1)][-1] == (range(3, 4), True)
    assert synopsis.rows[3].cells[1].note == new.notes[0]


@pytest.mark.parametrize(
    ("note", "ignore", "differs"),
    [
        (["The grey sea."], Ignore(), False),
        (["The blue sea."], Ignore(), True),
        (["The grey sea.", "And more."], Ignore(), True),
        (["The gray sea."], Ignore(), True),
        (["The gray sea."], Ignore(spelling=True), False),
        (["The {bold:grey} sea."], Ignore(), True),
        (["The {bold:grey} sea."], Ignore(emphasis=True), False),
    ],
)
def test_a_sign_leads_to_its_note_and_tells_whether_that_differs(note, ignore, differs):
    old, new = version(*TEXT, notes=[(1, "The grey sea.")]), version(*TEXT, notes=[(1, *note)])
    synopsis = Synopsis(linked(old, new))
    for column in (0, 1):
        (sign,), (label,) = signs(synopsis, 1, column, ignore), signs(synopsis, 3, column)
        assert (sign.kind, sign.text, sign.row, sign.differs) == ("note", "1", 3, differs)
        assert (label.kind, label.text, label.row) == ("label", "1", 1)


@pytest.mark.parametrize("leading", [0, 1])
def test_the_last_sentence_as_a_note_is_a_move_although_the_order_stays(leading):
    whole, noted = version(*TEXT), version(*TEXT[:2], notes=[(1, TEXT[2])])
    for edition, change in (
        (linked(whole, noted), "into-note"),
        (linked(noted, whole), "out-of-note"),
    ):
        synopsis = Synopsis(edition, leading)
        (row,) = synopsis.find(changes=[change])
        assert "moved" in synopsis.rows[row].changes
        assert [group.moved for group in compare(edition, edition.pairs[0])] == [False, False, True]


@pytest.mark.parametrize(
    ("new", "change"),
    [("Quite other words stand here.", "reworded"), ("See Pliny, he saw the ice.", "merged")],
)
def test_a_note_written_anew_is_reworded_however_many_sentences_it_had(new, change):
    old = version(TEXT[0], notes=[(0, "See Pliny.", "He saw the ice.")])
    edition = linked(old, version(TEXT[0], notes=[(0, new)]), (0, 0), (1, 1), (2, 1))
    assert Synopsis(edition).rows[1].changes == {change}


def test_long_notes_taken_into_the_text_do_not_move_the_text():
    notes = [f"Note {n} is much longer than the text that it stands in." for n in range(3)]
    edition = linked(
        version("Short.", notes=[(0, note) for note in notes]),
        version(*notes, "Short."),
        *[(0, 3), (1, 0), (2, 1), (3, 2)],
    )
    assert [group.moved for group in compare(edition, edition.pairs[0])] == [False, *[True] * 3]
    assert Synopsis(edition).rows[Synopsis(edition).row_of(0, 0)].changes == {"identical"}


def test_a_note_that_follows_its_passage_has_not_moved():
    old = version(*TEXT, notes=[(0, "On the first of them."), (2, "On three.")])
    new = version(*TEXT[1:], TEXT[0], notes=[(1, "On three."), (2, "On the first of them.")])
    edition = linked(old, new, (0, 2), (1, 0), (2, 1), (3, 4), (4, 3))
    synopsis = Synopsis(edition)
    assert [group.a for group in compare(edition, edition.pairs[0]) if group.moved] == [(0,)]
    assert all(row < synopsis.notes_start for row in synopsis.find(changes=["moved"]))


def test_of_two_notes_that_changed_places_the_one_that_left_its_passage_moved():
    old = version(*TEXT, notes=[(0, "A long note that wanders about."), (1, "It stays.")])
    new = version(*TEXT, notes=[(1, "It stays."), (2, "A long note that wanders about.")])
    edition = linked(old, new, (0, 0), (1, 1), (2, 2), (3, 4), (4, 3))
    synopsis = Synopsis(edition)
    assert [group.a for group in compare(edition, edition.pairs[0]) if group.moved] == [(3,)]
    assert synopsis.rows[synopsis.row_of(0, 3)].cells[1].moved
    assert not synopsis.rows[synopsis.row_of(0, 4)].cells[1].moved


@pytest.mark.parametrize(
    ("ends", "moved"),
    [
        ([(0, 0), (1, 1), (2, 2)], True),
        ([(0, 0), (1, 1)], False),
        ([(0, 0), (0, 1), (0, 2)], False),
    ],
)
def test_a_note_that_hangs_on_another_passage_has_moved_though_it_passed_none(ends, moved):
    old, new = (version(*TEXT, notes=[(anchor, "As Pliny says.")]) for anchor in (0, 2))
    synopsis = Synopsis(linked(old, new, *ends, (3, 3)))
    assert synopsis.find(changes=["moved"]) == [synopsis.notes_start] * moved
    assert [sign.differs for sign in signs(synopsis, 0, 0)] == [moved]


def test_a_note_faces_a_lacuna_only_if_its_sign_does():
    whole = version(*TEXT, notes=[(0, "It was cut."), (2, "It is lost.")])
    torn = version(*TEXT[:2])
    torn = replace(torn, lacunae=((len(torn.text), ""),))
    marks = with_lacunae(linked(whole, torn, (0, 0), (1, 1))).pairs[0].marks
    assert [(mark.segment, mark.state) for mark in marks] == [(2, "lacuna"), (4, "lacuna")]


def test_verse_has_its_lines_and_their_numbers():
    poem = version("The tide\ncomes in.", "It goes.", gap="\n\n")
    spans = [(0, 8), (9, 18), (20, 28)]
    lines = tuple(Markup(*span, "line", "l", str(n)) for n, span in enumerate(spans, 12))
    synopsis = Synopsis(linked(replace(poem, markup=lines), poem))
    assert [row.cells[0].lines for row in synopsis.rows] == [("12", "13"), ("14",)]
    assert [(s.text, s.line, s.in_verse) for s in stretches(synopsis, 0, 0)] == [
        ("The tide", "12", True),
        ("\n", "", False),
        ("comes in.", "13", True),
    ]
    assert stretches(synopsis, 1, 0)[0].breaks == 2


def test_asides_and_struck_out_words_are_shown_and_not_compared():
    plain = version("The sea rose.")
    struck = (Markup(4, 4, "struck", "del", "grey"),)
    marked = replace(plain, markup=struck, asides=(Aside(13, "Sic.", "editor"),))
    synopsis = Synopsis(linked(marked, plain))
    assert synopsis.rows[0].changes == {"identical"}
    assert [(s.kind, s.text) for s in signs(synopsis, 0, 0)] == [
        ("struck", "grey"),
        ("aside", "[1]"),
    ]


def test_plots_say_where_the_notes_begin():
    noted = version(*TEXT, notes=[(0, "A note.")])
    for own, is_marked in ((noted, True), (version(*TEXT), False)):
        edition = linked(own, own)
        amounts = change_figure(change_along(Synopsis(edition)), edition.versions)
        for figure in (amounts, crossing_figure(edition)):
            assert ("Author’s notes" in str(figure["layout"])) == is_marked


@pytest.mark.parametrize("by_number", [False, True])
def test_notes_do_not_darken_the_lines_of_what_kept_its_place(by_number):
    def shades(a, b, *ends):
        shapes = crossing_figure(linked(a, b, *ends), by_number=by_number)["layout"]["shapes"]
        return {shape["line"]["color"] for shape in shapes if shape["type"] == "path"}

    plain, notes = version(*TEXT), [(0, "A note."), (1, "Another.")]
    noted, in_place = version(*TEXT, notes=notes), shades(plain, plain)
    assert shades(plain, noted) == in_place
    assert shades(noted, version(*TEXT, *TEXT, notes=notes), (3, 6), (4, 7)) == in_place
    assert shades(noted, noted, (3, 4)).isdisjoint(in_place)
    assert shades(noted, plain, (4, 0)).isdisjoint(in_place)


def _random_version(chance):
    words = ["The {italic:sea} rose.", "The sea rose.", "The {bold:sea} fell.", "She left."]
    anchors = sorted(chance.choices(range(6), k=chance.randrange(4)))
    notes = [(n, chance.choice(words)) for n in anchors]
    return version(*chance.choices(words, k=9 - len(notes)), notes=notes)


@pytest.mark.parametrize("seed", range(6))
def test_after_any_change_of_markup_notes_or_links_it_has_the_rows_of_a_new_one(seed):
    chance, synopsis = random.Random(seed), None
    versions = [_random_version(chance) for _ in range(3)]
    ends = [{(n, n) for n in range(9)} for _ in range(2)]
    for _ in range(80):
        at = chance.randrange(3)
        own = versions[at]
        match chance.randrange(7):
            case 0:
                versions[at] = _random_version(chance)
            case 1:
                versions[at] = replace(own, markup=own.markup[1:])
            case 2:
                line = Markup(*chance.choice(own.segments), "line", "l", str(chance.randrange(9)))
                versions[at] = replace(own, markup=tuple(sorted((*own.markup, line), key=in_order)))
            case 3:
                versions[at] = replace(own, records_emphasis=not own.records_emphasis)
            case 4:
                anchor = chance.randrange(40)
                versions[at] = replace(
                    own, notes=tuple(n._replace(anchor=anchor) for n in own.notes)
                )
            case _:
                i, j = chance.randrange(9), chance.randrange(9)
                kept = {one for one in ends[at % 2] if seed > 3 or (one[0] != i and one[1] != j)}
                ends[at % 2] = kept | {(i, j)}
        pairs = (
            Pair(a=n, b=n + 1, links=tuple(Link(a=i, b=j) for i, j in sorted(ends[n])))
            for n in range(2)
        )
        edition = Edition(versions=tuple(versions), pairs=tuple(pairs))
        synopsis = Synopsis(edition, seed % 3, earlier=synopsis)
        assert synopsis.rows == Synopsis(edition, seed % 3).rows
        assert [n for chapter in synopsis.chapters for n in chapter.rows] == synopsis.find()
        for n, own in enumerate(versions):
            standing = [(m, row.in_notes) for row in synopsis.rows for m in row.cells[n].standing]
            assert standing == [(m, m >= own.running_count) for m in range(9)]
            row = chance.choice(synopsis.rows)
            texts = ["".join(s.text for s in segment) for segment in synopsis.wording(row)[n]]
            assert texts == [own.segment_texts()[m] for m in row.cells[n].segments]
