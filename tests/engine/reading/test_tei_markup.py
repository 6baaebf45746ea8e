"""What TEI's elements mark, and whose its notes are."""

import pytest

from alignment.reading import marked_text, read, with_notes
from alignment.reading._marked import reading_of
from tests.engine.reading.samples import tei

RENDITIONS = (
    '<rendition xml:id="r1">font-weight: bold</rendition>'
    '<rendition xml:id="u">text-transform: uppercase</rendition>'
    '<rendition xml:id="aq">font-family: sans-serif</rendition>'
    '<rendition xml:id="r2">display: block; text-align: center</rendition>'
    '<rendition xml:id="ink">color: red</rendition>'
)
PEOPLE = '<bibl><author ref="#mws">Shelley</author></bibl>'


def marked(body, header=""):
    return marked_text(read(tei(body, header).encode(), "a.xml"))


def marks(body, *kinds, header=""):
    found = marked(body, header)
    chosen = (one for one in found.markup if one.kind in kinds)
    return [(found.text[one.start : one.end], one.value) for one in chosen]


@pytest.mark.parametrize(
    ("start", "styles"),
    [
        ("hi", [""]),
        ('emph rend="center"', [""]),
        ('hi rend="Italic bold"', ["bold", "italic"]),
        ('hi rend="slant(italic) case(smallcaps)"', ["italic", "small-caps"]),
        ('hi style="font-style: italic; letter-spacing: normal"', ["italic"]),
        ('hi style="letter-spacing: 0.1em"', ["spaced"]),
        ('hi rendition="simple:italic"', ["italic"]),
        ('hi rendition="#i #r1"', ["bold", "italic"]),
        ('hi rendition="#u"', ["capitals"]),
        ('hi rendition="#aq"', ["typeface"]),
        ('hi rendition="#ink"', ["ink"]),
        ('hi rend="center wavy"', ["wavy"]),
        ('hi rend="indent(2) center"', []),
        ('hi rendition="#r2 #in"', []),
        ('hi style="font-size: larger"', []),
        ('foreign rend="i"', ["italic"]),
        ('foreign rend="slant(upright)"', []),
        ('foreign rend="wavy"', []),
    ],
)
def test_emphasis_has_the_style_that_the_file_gives_it(start, styles):
    body = f"<p>Die <{start}>Fähre</{start.split()[0]}> kam.</p>"
    assert marks(body, "emphasis", header=RENDITIONS) == [("Fähre", one) for one in styles]


def test_names_quotations_and_struck_words_are_marked():
    body = (
        '<p><persName><persName>Ann</persName> Reed</persName> rief <q>„Nach <rs type="place">Ulm'
        '</rs>!“</q> und <del>lief</del> er <hi rend="strikethrough">ging</hi>.</p>'
    )
    assert marks(body, "name") == [("Ann Reed", "person"), ("Ulm", "place")]
    assert marks(body, "quotation", "struck") == [("„Nach Ulm!“", ""), ("", "lief"), ("ging", "")]


def test_a_speech_has_its_speaker_and_a_shared_line_one_number():
    body = (
        '<sp who="#ann"><speaker>Sie</speaker><l>Es regnet.</l><l part="I">Komm!</l></sp>'
        '<sp><speaker>Reed</speaker><l part="F">Gleich.</l><l>Noch nicht.</l></sp>'
    )
    assert [who for _, who in marks(body, "speech")] == ["ann", "Reed"]
    assert [number for _, number in marks(body, "line")] == ["1", "2", "2", "3"]


def test_each_poem_counts_its_lines_from_one_or_back_from_its_first_number():
    body = (
        '<lg type="poem"><l>Eins</l><l>Zwei</l></lg>'
        '<div type="Poem"><head>Tau<note><l>Zitat</l></note></head><l>Eins</l><l>Zwei</l></div>'
        '<div subtype="poem"><l>Neun</l><l n="10">Zehn</l><l>Elf</l></div>'
    )
    assert [n for _, n in marks(body, "line")] == ["1", "2", "1", "2", "9", "10", "11", "1"]


@pytest.mark.parametrize(
    ("note", "is_authors"),
    [
        ("<note>", True),
        ('<note type="credit" place="foot">', True),
        ('<note resp="#mws">', True),
        ('<note resp="#author" type="commentary">', True),
        ('<note resp="#jb" type="authorial">', True),
        ('<note resp="#jb">', False),
        ('<note resp="#jb" type="source">', False),
        ('<note type="editorial" subtype="author">', False),
    ],
)
def test_a_note_is_the_authors_unless_the_file_says_otherwise(note, is_authors):
    cited = '<listBibl><bibl><author ref="#jb">Berg</author></bibl></listBibl>'
    found = marked(f"<p>Sie kam.{note}Spät.</note></p>{cited}", PEOPLE)
    assert (len(found.notes), len(found.asides)) == (is_authors, not is_authors)


@pytest.mark.parametrize("division", ["div", "div1"])
def test_the_notes_of_a_commentary_are_the_editors(division):
    body = (
        f'<p>Sie kam.<ptr target="#n"/></p><{division} type="commentary">'
        f'<note xml:id="n">Spät.</note></{division}>'
    )
    assert marked(body).asides == ((8, "Spät.", "editor"),)


def test_notes_that_read_as_an_apparatus_are_the_editors_but_for_those_marked_as_the_authors():
    entries = ["nos om. A", "vitamus CV", "iam add. B", "et del. Halm", "ut cett.", "hoc scripsi"]
    body = "".join(f"<p>Venit.<note>{entry}</note></p>" for entry in entries)
    found = marked(f'{body}<p>Abiit.<note type="authorial">Sero.</note></p>')
    assert [one.text for one in found.asides] == entries
    assert found.text[found.notes_start :] == "Sero."
    assert len(marked(body + "<p>Abiit.<note>Sero.</note></p>" * 20).notes) == 26


def test_the_authors_notes_follow_the_running_text_with_their_markup_and_their_page():
    body = (
        '<pb n="1"/><p>Sie kam.<note n="a)">Im <hi>März</hi>.</note><pb n="2"/> Er ging.'
        '<note resp="#ed">So im Druck.</note><note>Im Mai.</note></p>'
    )
    reading = read(tei(body).encode(), "a.xml")
    found = marked_text(reading)
    assert found.text == f"{reading.text}\n\nIm März.\n\nIm Mai."
    assert [(note.anchor, note.label) for note in found.notes] == [(8, "a)"), (17, "")]
    assert marks(body, "emphasis") == [("März", "")]
    assert [found.page_at(note.start) for note in found.notes] == ["1", "2"]
    assert [found.note_at(at) for at in (16, len(found.text) - 1)] == [None, found.notes[1]]
    assert marked_text(with_notes(reading)) == marked_text(reading_of(found)) == found
