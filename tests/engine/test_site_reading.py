"""The reading pages of the web edition: all of each text, level paragraphs, and what is marked."""

import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from lxml import html

from alignment.collating import Collation, decide
from alignment.comparing import Ignore
from alignment.edition import Edition, Link, Mark, Remark, Version, WordLink
from alignment.exchange import View
from alignment.exchange._site.reading import ReadingPages, _bands, _pages
from alignment.marked_text import Aside
from tests.engine import translated_editions as translated
from tests.engine.editions import editions, pair
from tests.engine.marked_editions import marked_editions, play


def prose(siglum, text, **details):
    """Sentences end with a full stop, and "¶" stands between paragraphs."""
    text = text.replace(" ¶ ", "\n\n")
    segments = tuple(found.span() for found in re.finditer(r"\S[^.]*\.", text))
    return Version(siglum=siglum, text=text, segments=segments, **details)


def linked_by_first_word(*texts):
    versions = [prose("ABCDEF"[n], text) for n, text in enumerate(texts)]
    firsts = [[one.split()[0] for one in version.segment_texts()] for version in versions]
    pairs = (
        pair(0, b, [(i, own.index(word)) for i, word in enumerate(firsts[0]) if word in own])
        for b, own in enumerate(firsts)
        if b
    )
    return Edition(versions=tuple(versions), pairs=tuple(pairs))


def rendered(edition, **view):
    reading = ReadingPages(edition, View(**view))
    return reading, {one.file: html.fromstring(str(reading.body(one))) for one in reading.pages}


def only_page(edition, **view):
    (page,) = rendered(edition, **view)[1].values()
    return page


def said(element):
    return " ".join(element.text_content().split())


def own_words(element):
    return "".join(element.xpath(".//text()[not(ancestor::*[@data-apart])]"))


def bands(page):
    """For each band and each version, its paragraphs."""
    return [
        [" ¶ ".join(map(said, cell)) for cell in band.find_class("cells")[0]]
        for band in page.find_class("band")
    ]


def marks(page, version):
    found = page.xpath(f"//*[@data-v={version}]//*[@data-d]")
    return [(one.text_content(), one.get("data-d")) for one in found]


def entries(page):
    return [said(one) for one in page.xpath("//*[@data-entry]")]


def editors_notes(page):
    return [(*map(said, one), one.get("data-v")) for one in page.find_class("aside")]


def squeezed(text):
    return "".join(text.split())


def assert_is_whole(edition, **view):
    reading, pages = rendered(edition, **view)
    ids = {name: page.xpath("//@id") for name, page in pages.items()}
    for name, page in pages.items():
        assert len(ids[name]) == len(set(ids[name]))
        for href in page.xpath("//@href"):
            file, goal = href.split("#")
            assert goal in ids[file or name]
    for at, version in enumerate(edition.versions):
        cells = f"//*[@class='cells']/*[@data-v={at}][@data-siglum]"
        running = "".join(own_words(cell) for page in pages.values() for cell in page.xpath(cells))
        assert squeezed(running) == squeezed(version.running_text)
        notes = f"//*[@data-v={at}]/*[@class='note']"
        found = [one for page in pages.values() for one in page.xpath(notes)]
        found.sort(key=lambda note: int(note.get("id").rpartition("-n")[2]))
        noted = squeezed("".join(map(own_words, found)))
        assert noted == squeezed(version.text[version.notes_start :])
        for n, words in enumerate(version.segment_texts()):
            page, name = reading.address(at, n)
            assert name in ids[page.file]
            if not version.notes:
                pieces = pages[page.file].xpath("//*[@id=$id or @data-of=$id]", id=name)
                assert squeezed("".join(map(own_words, pieces))) == squeezed(words)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(editions() | marked_editions())
def test_no_word_is_lost_or_doubled_whatever_the_links_and_the_markup(edition):
    assert_is_whole(edition, leading=len(edition.versions) - 1, base=0)


def reworked(draw, sentences):
    """Cut, added to, reordered and paragraphed anew."""
    own = [one for one in sentences if draw.random() < 0.85]
    for _ in range(3):
        start, goal = draw.randrange(len(own)), draw.randrange(len(own))
        moved, own[start : start + 4] = own[start : start + 4], []
        own[goal:goal] = moved
        at = draw.randrange(len(own))
        own[at:at] = [f"New{draw.randrange(10**6)} words." for _ in range(draw.randrange(9))]
    return "".join(one + draw.choice([" ", " ", " ", "\n", " ¶ "]) for one in own)


@pytest.mark.parametrize("seed", range(12))
def test_no_word_is_lost_or_doubled_between_pages(seed, monkeypatch):
    monkeypatch.setattr(_pages, "_A_PAGE", 300)
    monkeypatch.setattr(_bands, "_LONG", 60)
    monkeypatch.setattr(_bands, "_MOST_DRIFT", 20)
    draw = random.Random(seed)
    sentences = [f"Line{n} stands here." if n % 15 else f"Chapter {n}." for n in range(45)]
    texts = (reworked(draw, sentences) for _ in range(1 + seed % 4))
    edition = linked_by_first_word(*texts)
    edition = replace(edition, pairs=edition.pairs[: 1 if seed == 3 else None])
    assert len(rendered(edition)[1]) > 1
    assert_is_whole(edition, leading=draw.randrange(len(edition.versions)))


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("One. Two. ¶ Three.", "One. Two. ¶ Three.", [["One. Two."] * 2, ["Three."] * 2]),
        (
            "One. Two. ¶ Three.",
            "One. ¶ Two. Three.",
            [["One. Two. ¶ Three.", "One. ¶ Two. Three."]],
        ),
        ("One. ¶ Cut. ¶ Two.", "One. ¶ Two.", [["One."] * 2, ["Cut.", "Not in B"], ["Two."] * 2]),
        (
            "One. ¶ Old. ¶ Older. ¶ Two.",
            "One. ¶ New. ¶ Two.",
            [["One."] * 2, ["Old. ¶ Older.", "New."], ["Two."] * 2],
        ),
        ("One. ¶ Cut. Two.", "One. New. ¶ Two.", [["One.", "One. New."], ["Cut. Two.", "Two."]]),
    ],
)
def test_paragraphs_run_on_and_stand_level(a, b, expected):
    assert bands(only_page(linked_by_first_word(a, b))) == expected


def test_a_paragraph_is_divided_only_where_another_version_has_run_far_ahead():
    added = "Added " + "words " * 80 + "end."
    page = only_page(linked_by_first_word("One. Two.", f"One. {added} ¶ Two."))
    assert bands(page) == [["One.", f"One. {added}"], ["Two.", "Two."]]
    assert [p.get("class") for p in page.xpath("//*[@data-v=0]/p")] == ["opens", "goes-on"]


def test_a_moved_passage_points_to_its_other_place_from_both_ends():
    stays = "Long" + " and longer" * 9 + ". ¶ Lasting" + " and more" * 9 + "."
    page = only_page(
        linked_by_first_word(f"First one. Next. ¶ {stays}", f"{stays} ¶ First one. Next.")
    )
    pointers = [(said(one), one.get("href")) for one in page.find_class("moved")]
    assert pointers == [("In B further down", "#B-3"), ("In A further up", "#A-1")]
    assert page.get_element_by_id("A-2").get("data-p") == page.get_element_by_id("B-4").get(
        "data-p"
    )
    assert marks(page, 0) == []


def test_a_lacuna_is_not_called_a_cut_and_nothing_is_claimed_without_links():
    edition = linked_by_first_word("One. ¶ Lost. ¶ Two.", "One. ¶ Two.")
    lost = replace(edition.pairs[0], marks=(Mark(side="a", segment=1, state="lacuna"),))
    assert bands(only_page(replace(edition, pairs=(lost,))))[1] == ["Lost.", "Lacuna in B"]
    apart = only_page(replace(edition, pairs=()))
    assert bands(apart) == [["One. ¶ Lost. ¶ Two.", "One. ¶ Two."]]
    assert marks(apart, 0) == entries(apart) == []


def test_a_long_work_has_a_page_for_each_chapter_and_a_title_page_joins_the_first(monkeypatch):
    monkeypatch.setattr(_pages, "_A_PAGE", 60)
    long = " ¶ ".join(f"Sentence number {n} is here." for n in range(4))
    text = f"Title. ¶ Chapter 1. ¶ Short. ¶ Chapter 2. ¶ {long}"
    reading, pages = rendered(Edition(versions=(prose("H¹ a", text),), pairs=()))
    assert [(one.file, one.title) for one in reading.pages] == [
        ("1.html", "Chapter 1."),
        ("2.html", "Chapter 2. (1/2)"),
        ("2-2.html", "Chapter 2. (2/2)"),
    ]
    assert reading.address(0, 7) == (reading.pages[2], "H1a-8")
    assert [said(one) for one in pages["2.html"].iter("h2")] == ["Chapter 2."]


def test_reading_begins_behind_title_pages_that_only_another_version_makes_long(monkeypatch):
    monkeypatch.setattr(_pages, "_A_PAGE", 2000)
    long, story = "Words " * 300 + "end.", " ¶ Chapter 1. ¶ " + "Story " * 100 + "end."
    edition = linked_by_first_word(f"Title.{story}", f"Title. ¶ {long}{story}")
    for leading, expected in enumerate([[True, False], [False, False]]):
        pages = ReadingPages(edition, View(leading=leading)).pages
        assert [one.is_title_page for one in pages] == expected


def test_marks_name_the_versions_that_differ_and_how():
    edition = linked_by_first_word(
        "The old boat lay Here.", "The old ship lay here.", "The boat lay Here."
    )
    page = only_page(edition)
    assert marks(page, 0) == [("old", "2x"), ("boat", "1w"), ("Here", "1c")]
    assert marks(page, 1) == [("old", "2x"), ("ship", "0w 2w"), ("here", "0c 2c")]
    assert entries(page) == ["old] om. C", "boat] ship B", "Here] here B"]
    assert page.xpath("//input/@name") == ["marks", "c", "apparatus", "unfolded"]
    assert entries(only_page(edition, base=1, ignore=Ignore(case=True)))[1:] == ["ship] boat A C"]


def test_the_apparatus_has_the_editors_decisions():
    edition = linked_by_first_word("The old boat lay by a mill.", "The new boat lay by the mill.")
    collation = Collation(edition)
    first, second = collation.variants()
    collation = decide(collation, [first], category="sense", note="<b>Late</b>")
    reading, pages = rendered(decide(collation, [second], dismissed=True).edition)
    assert entries(pages["1.html"]) == ["old] new B [sense] <b>Late</b>"]
    assert marks(pages["1.html"], 1) == [("new", "0w")]
    assert list(reading.notes()) == [(0, 0, "<b>Late</b>")]


def test_notes_on_links_and_segments_are_shown_once_and_called_from_each_version(monkeypatch):
    monkeypatch.setattr(_pages, "_A_PAGE", 40)
    stays = "Long" + " and longer" * 9 + "."
    a = prose("A", f"First one. ¶ Cut. ¶ {stays} ¶ Two\nlines. Both.")
    b = prose("B", f"{stays} ¶ Two lines, both. ¶ First one.")
    loose = Remark(segment=2, about="A 3 ↔ B 1", note="Rejected", labels=("secret",))
    links = (
        Link(a=0, b=2, note="<i>Moved</i>", labels=("secret",)),
        Link(a=2, b=0, note=" "),
        *(Link(a=n, b=1, note="Joined") for n in (3, 4)),
    )
    marks = (Mark(side="a", segment=1, note="Struck"), Mark(side="a", segment=3, note="Verse"))
    edition = Edition(
        versions=(replace(a, remarks=(loose,)), replace(b, remarks=(replace(loose, segment=0),))),
        pairs=(replace(pair(0, 1, []), links=links, marks=marks),),
    )
    assert_is_whole(edition)
    reading, pages = rendered(edition)
    words = ["<i>Moved</i>", "Struck", "Rejected", "Verse", "Joined"]
    heads = ["[1]AB", "[2]A", "[3]AB", "[4]A", "[5]AB"]
    assert [one for page in pages.values() for one in editors_notes(page)] == [
        (head, f"Editor’s note: {one}", None) for head, one in zip(heads, words, strict=True)
    ]
    signs = [said(one.getparent()) for page in pages.values() for one in page.find_class("call")]
    assert {"First one.[1]", "Cut.[2]", "Both.[5]", "Two lines, both.[5]"} < set(signs)
    assert len(signs) == 8 and len(pages) > 1
    assert [one for _, _, one in reading.notes()] == words
    assert not any(b"secret" in html.tostring(page) for page in pages.values())


@pytest.mark.parametrize("base", [0, 2])
def test_a_translation_shows_only_the_findings_that_print(base):
    page = only_page(translated.THREE, base=base)
    assert marks(page, 1) == [("armes", "0x")]
    assert [words for words, _ in marks(page, 2)] == ["in thick fog"]
    assert len(entries(page)) == (1 if base else 2)
    assert "proposal" not in said(page)


def test_word_links_count_as_a_browser_does():
    a, b = prose("A", "𝔄 alter Baum.", language="de"), prose("B", "An old tree.", language="en")
    links = (WordLink(a=(2, 7), b=(3, 6)), WordLink(a=(8, 12), b=(7, 11)))
    edition = Edition(versions=(a, b), pairs=(replace(pair(0, 1, [(0, 0)]), word_links=links),))
    assert only_page(edition).xpath("//@data-w") == ["3 5 0 1 4 1", "3 3 0 1 4 1"]


def test_a_play_keeps_its_form_and_its_notes_but_no_comment():
    edition = play()
    first = edition.versions[0]
    first = replace(first, asides=(*first.asides, Aside(3, "Ask about this", "comment")))
    page = only_page(replace(edition, versions=(first, edition.versions[1])))
    blocks = page.xpath("//*[@class='cells']/*[@data-v=0]/*")
    assert [one.get("class", one.tag) for one in blocks] == [
        "h2",
        "opens",
        *["speaker opens", "verse", "verse"] * 2,
    ]
    assert [said(one) for one in page.xpath("//*[@data-v=0]/*[contains(@class, 'note')]")] == [
        "b)She came on foot. Nobody saw her."
    ]
    assert editors_notes(page)[0] == ("[1]A", "Editor’s note: Smudged in the print.", "0")
    assert [said(one) for one in page.find_class("m-italic")] == ["very", "very"]
    assert page.xpath("//*[@data-v=0]/*/@data-line") == ["10"]
    assert "Ask about" not in said(page)
