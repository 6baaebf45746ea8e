"""Finding out from a stored text how its file was read."""

import pytest

from alignment.reading import ReadingOptions, read
from alignment.reading._refitting import refit

TEI = b"""<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><listWit>
<witness xml:id="P"/><witness xml:id="Q"/></listWit></teiHeader><text><body>
<div><head>One</head><p>The miller rose before the sun and went down to the
<app><rdg wit="#P">river</rdg><rdg wit="#Q">brook</rdg></app> to look at his wheel.</p></div>
<div><head>Two</head><p>His daughter <del>sang</del><add>slept</add> in the room above the
<choice><sic>stabel</sic><corr>stable</corr></choice> until the carts came in from the
<app><rdg wit="#P">town</rdg><rdg wit="#Q">fields</rdg></app> with their loads of rye.</p></div>
<div><head>Three</head><p>Nobody spoke of the flood that evening.</p></div>
</body></text></TEI>"""
FILES = [("mill.xml", TEI)]


@pytest.mark.parametrize(
    "options",
    [
        ReadingOptions(),
        ReadingOptions(witness="Q"),
        ReadingOptions(witness="Q", state="first", choice="original"),
        ReadingOptions(witness="Q", state="first", chapter=2),
    ],
)
def test_the_choices_and_the_part_are_found_again(options):
    stored = read(TEI, "mill.xml", options).text
    found = refit(FILES, stored)
    assert (found.reading.text, found.likeness) == (stored, 1)
    assert found.is_whole == (options.chapter is None)


def test_a_part_is_found_although_typos_were_fixed_at_its_edges():
    text = read(TEI, "mill.xml", ReadingOptions(witness="Q", chapter=2)).text
    found = refit(FILES, text.replace("Two", "II").replace("rye", "wheat"))
    assert (found.options.witness, found.reading.text) == ("Q", text)


def test_a_known_choice_is_kept():
    stored = read(TEI, "mill.xml", ReadingOptions(witness="Q")).text
    assert refit(FILES, stored, ReadingOptions(witness="P")).options.witness == "P"


def test_an_encoding_that_the_user_chose_is_found_again():
    content = "Der Müller grüßte die Mägde.".encode()
    stored = read(content, "a.txt", ReadingOptions(encoding="cp1252")).text
    assert refit([("a.txt", content)], stored).reading.text == stored


def test_lines_that_were_taken_as_sentences_are_found_again():
    content = b"The miller rose\nand went down\nto the river\n"
    stored = read(content, "a.txt", ReadingOptions(lines="sentences"))
    found = refit([("a.txt", content)], stored.text, has_sentences=True)
    assert found.reading.sentences == stored.sentences


def test_quite_another_text_has_no_likeness():
    found = refit(FILES, "Call me by any name that you like, for I have none of my own.")
    assert found.is_whole
    assert found.likeness < 0.1
