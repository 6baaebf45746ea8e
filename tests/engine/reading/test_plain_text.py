import codecs
import textwrap
import unicodedata

import pytest

from tests.engine.reading.samples import (
    PROSE,
    left_out,
    notes,
    pages,
    pieces,
    reading,
    text,
)


def wrapped(prose, width=60, between="\n\n", **layout):
    return between.join(textwrap.fill(part, width, **layout) for part in prose.split("\n\n"))


@pytest.mark.parametrize(
    "content",
    [
        *(PROSE.encode(name) for name in ("cp1252", "mac-roman", "utf-8-sig", "utf-16", "utf-32")),
        PROSE.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + PROSE.encode("utf-16-be"),
        PROSE.replace("\n", "\r"),
        PROSE.replace("\n", "\r\r\n"),
        PROSE.replace("\n\n", "\n"),
        PROSE.replace("\n\n", " \n \t\n\n"),
        PROSE.replace("Schollen", "Schol\xadlen") + "\x1a\0\0",
        unicodedata.normalize("NFD", PROSE),
        wrapped(PROSE),
        wrapped(PROSE, 38),
        wrapped(PROSE, 70, "\n", initial_indent="   "),
        wrapped(PROSE).replace("\n", "\n\n"),
    ],
    ids=range(17),
)
def test_a_text_reads_the_same_however_it_was_saved(content):
    assert text(content) == PROSE


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("Über-\nfahrt", "Überfahrt"),
        ("Über¬\nfahrt", "Überfahrt"),
        ("Über⸗\nfahrt", "Überfahrt"),
        ("Über\xad\nfahrt", "Überfahrt"),
        ("„Über-\n„fahrt“", "„Überfahrt“"),
        ("Ost-\nUfer", "Ost-Ufer"),
        ("Ost¬\nUfer", "Ost-Ufer"),
        ("ÜBER-\nFAHRT", "ÜBERFAHRT"),
        ("EU-\nweit", "EU-weit"),
        ("12-\nfach", "12-fach"),
        ("Hin-\nund Rückweg", "Hin- und Rückweg"),
        ("weder Hin-\nnoch Rückweg", "weder Hin- noch Rückweg"),
        ("den-\nnoch Eis", "dennoch Eis"),
        ("verschw-\nand.", "verschwand."),
        ("err-\nor of", "error of"),
        ("to-day and to-\nday", "to-day and to-day"),
        ("Brücke an Brük-\nke", "Brücke an Brücke"),
        ("Eis -\nkalt", "Eis - kalt"),
    ],
)
def test_a_hyphen_at_the_line_end_is_read_as_the_author_meant_it(broken, whole):
    assert text(f"Dort war {broken} zu sehen.", lines="wrapped") == f"Dort war {whole} zu sehen."


@pytest.mark.parametrize(
    "word",
    [
        *("peut-|être", "répond-|il", "a-|t-elle", "a-t-|on", "allez-|vous", "veux-|tu", "est-|ce"),
        *("celle-|ci", "soir-|là", "lui-|même", "grand-|mère", "c'est-|à-dire", "vingt-|trois"),
        *("sa|vait", "voi|là", "mer|ci", "ce|lui", "ver|tu", "pla|ce", "vil|le", "sous|crire"),
    ],
)
def test_french_keeps_the_hyphens_that_its_grammar_demands(word):
    broken = word.replace("-|", "|").replace("|", "-\n")
    frame = "Le passeur et sa fille disent {} dans une barque."
    assert text(frame.format(broken), lines="wrapped") == frame.format(word.replace("|", ""))


@pytest.mark.parametrize(
    "broken",
    [
        "He lost a butt-\non of his coat.",
        "Dijo que el via-\nje al sur le gustaba y que les escribiría.",
        "Il padre sa che co-\nlui è qui con le figlie.",
    ],
)
def test_the_french_rules_leave_other_languages_alone(broken):
    assert text(broken, lines="wrapped") == broken.replace("-\n", "")


def test_a_clean_text_loses_no_character():
    clean = "<Title> Zwei  Leerzeichen,\tein Tab, ſ und uͤ.\n\n* * *\n\n_So_ steht <es> da [1]."
    assert text(clean) == clean


def test_verse_keeps_its_lines():
    poem = "Am Ufer liegt das Boot\nUnd wartet auf den Wind,\nDer nicht mehr kommt.\n\nEs ruht."
    assert text(poem) == poem


def test_each_line_can_be_a_segment():
    found = reading("Eins. Zwei\nund drei-\n\nvier\n", lines="segments")
    assert pieces(found, found.sentences) == ["Eins. Zwei", "und drei-", "vier"]
    assert found.edus == found.sentences


def test_chapter_lines_are_headings():
    found = reading("Erstes Buch\n\nKapitel 1\n\nEs schneit.\n\nKapitel 2: Tau\n\nEs taut.")
    assert [(chapter.level, chapter.title) for chapter in found.chapters] == [
        (1, "Erstes Buch"),
        (2, "Kapitel 1"),
        (2, "Kapitel 2: Tau"),
    ]


def test_form_feeds_give_pages_without_their_running_heads():
    sheets = ["Das Eis trieb lange den Fluss hin-", "unter, und erst im April kam", "die Fähre."]
    found = reading("\f".join(f"Die Fähre\n\n{s}\n\n- {n} -\n" for n, s in enumerate(sheets, 7)))
    assert found.text == "Das Eis trieb lange den Fluss hinunter, und erst im April kam die Fähre."
    assert pages(found) == [("7", "Das"), ("8", "unter,"), ("9", "die")]


def test_a_gutenberg_book_is_only_the_work():
    found = reading(
        "The Project Gutenberg eBook of Ferry\n\nTitle: Ferry\n\nLanguage: English\n\n"
        "*** START OF THE PROJECT GUTENBERG EBOOK\nFERRY ***\n\nE-text prepared by volunteers\n\n"
        "Transcriber's Note\n\nThe spelling is unchanged.\n\n"
        "CHAPTER I\n\nThe ferry[1] came _very\nlate_ that year.\n\n[Illustration: A boat]\n\n"
        "[Footnote 1: A flat boat.]\n\nEnd of Project Gutenberg's Ferry\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK FERRY ***\n\nThe licence."
    )
    assert found.text == "CHAPTER I\n\nThe ferry came very late that year."
    assert (found.title, found.language) == ("Ferry", "en")
    assert notes(found) == [("ferry", "A flat boat.")]
    assert pieces(found, [found.chapters[0].span]) == [found.text]
    assert "Licence" in left_out(found)
