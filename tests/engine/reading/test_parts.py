import json
from dataclasses import asdict

from alignment.reading import ReadingOptions
from tests.engine.reading.samples import notes, pages, pieces, reading, tei, text

BOOK = tei(
    '<div><pb n="1"/><head>Winter</head><div><head>Eis</head><p>Es friert.<note>Sehr.</note></p>'
    '</div><div><head>Schnee</head><p>Es <pb n="2"/>schneit.<note>Viel.</note></p></div></div>'
    '<div><pb n="3"/><head>Frühling</head><p>Es taut.</p></div>'
)


def test_a_chapter_comes_with_its_own_headings_pages_and_notes():
    found = reading(BOOK, chapter=3)
    assert found.text == "Schnee\n\nEs schneit."
    assert pieces(found, found.headings) == ["Schnee"]
    assert pages(found) == [("1", "Schnee"), ("2", "schneit.")]
    assert notes(found) == [("schneit.", "Viel.")]
    assert [chapter.title for chapter in found.chapters] == ["Winter", "Eis", "Schnee", "Frühling"]


def test_a_chapter_includes_those_under_it():
    assert text(BOOK, chapter=1).endswith("Es schneit.")


def test_a_range_is_given_by_chapters_pages_or_offsets():
    assert text(BOOK, chapter=3, last_chapter=4) == "Schnee\n\nEs schneit.\n\nFrühling\n\nEs taut."
    assert text(BOOK, first_page="2", last_page="2") == "schneit."
    assert text(BOOK, start=6, end=11) == "Eis"


def test_choices_can_be_stored_as_json():
    options = ReadingOptions(witness="a", state="first", chapter=2, last_page="iv")
    assert ReadingOptions(**json.loads(json.dumps(asdict(options)))) == options
