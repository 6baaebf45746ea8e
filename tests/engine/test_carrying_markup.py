"""A typo fix keeps the markup and the notes of the words that it leaves."""

import random

import pytest

from alignment._revising import carry_marked, replacements
from alignment.marked_text import in_order
from alignment.reading import marked_text, read

BODY = """<head>Die Fähre</head><pb n="1"/>
<p>Die <hi rend="italic">alte Fähre</hi> legte ab.<note place="foot" n="a)">So das
<hi rend="bold">Logbuch</hi>. Es ist verloren.</note> Herr <persName>Jansen</persName> schwieg.</p>
<pb n="2"/><lg><l>Der Regen fiel<note place="foot">Im März.</note></l><l>aufs Deck.</l></lg>"""
FILE = f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{BODY}</body></text></TEI>'
TEXT = marked_text(read(FILE.encode(), "a.xml"))


def fixed(marked, text):
    return carry_marked(marked, text, replacements(marked.text, text))


def words(marked, *kinds):
    return [marked.text[one.start : one.end] for one in marked.markup if one.kind in kinds]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("alte Fähre", "alte Faehre", ["alte Faehre", "Logbuch"]),
        ("Die alte", "Die sehr alte", ["alte Fähre", "Logbuch"]),
        ("Fähre legte", "Fähre dort legte", ["alte Fähre", "Logbuch"]),
        ("alte Fähre", "alte, graue Fähre", ["alte, graue Fähre", "Logbuch"]),
        ("alte Fähre ", "", ["Logbuch"]),
        ("Logbuch", "Tagebuch", ["alte Fähre", "Tagebuch"]),
    ],
)
def test_emphasis_stays_on_its_words(old, new, expected):
    assert words(fixed(TEXT, TEXT.text.replace(old, new, 1)), "emphasis") == expected


def test_words_that_are_added_at_an_end_join_their_line_or_their_note():
    marked = fixed(TEXT, TEXT.text.replace("Deck.", "Deck. Ja.").replace("verloren.", "weg. Ach."))
    assert words(marked, "line") == ["Der Regen fiel", "aufs Deck. Ja."]
    notes = [marked.text[note.start : note.end] for note in marked.notes]
    assert notes == ["So das Logbuch. Es ist weg. Ach.", "Im März."]


def test_a_note_keeps_its_place_when_the_word_before_it_is_fixed():
    marked = fixed(TEXT, TEXT.text.replace("Regen fiel", "Regen rann herab"))
    assert marked.text[: marked.notes[1].anchor].endswith(("rann", "herab"))
    marked = fixed(TEXT, TEXT.text.replace("legte ab.", "legte ab!"))
    assert marked.text[: marked.notes[0].anchor].endswith("ab!")


@pytest.mark.parametrize("seed", range(40))
def test_after_any_fixes_markup_and_notes_are_well_formed(seed):
    rng, marked = random.Random(seed), TEXT
    for _ in range(8):
        start = rng.randrange(len(marked.text))
        new = rng.choice(["", " ", "𝔛", "\n\n", "neu. Und "])
        text = (marked.text[:start] + new + marked.text[start + rng.choice([0, 1, 9]) :]).strip()
        marked = fixed(marked, text)
        assert list(marked.markup) == sorted(marked.markup, key=in_order)
        for start, end, *_rest in (*marked.markup, *marked.notes, *marked.headings):
            assert text[start:end] == text[start:end].strip() != ""
        notes = [text[note.start : note.end] for note in marked.notes]
        assert "".join("".join(notes).split()) == "".join(text[marked.notes_start :].split())
        points = [*(note.anchor for note in marked.notes), *(at for at, _page in marked.pages)]
        assert all(0 <= at <= marked.notes_start for at in points)
