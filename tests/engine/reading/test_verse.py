"""Lines, stanzas and speeches."""

import pytest

from tests.engine.reading.samples import (
    docx,
    epub,
    flat_odt,
    marked,
    offers,
    pieces,
    reading,
    run,
    tei,
)

POEM = "Das Eis bricht auf\nDer Fluss wird weit\n\nDie Fähre fährt\nZur rechten Zeit"
LINES = POEM.replace("\n\n", "\n").split("\n")
NUMBERED = list(zip(LINES, "1234", strict=True))
PROSE = "Er sang. Sie schwieg."
BROKEN = "".join(f"<p>{stanza.replace(chr(10), '<br/>')}</p>" for stanza in POEM.split("\n\n"))


def in_styles(*paragraphs):
    """The same (style, words) as DOCX, ODT, RTF and HTML."""
    names = list(dict.fromkeys(style for style, _ in paragraphs))
    word = (f'<w:p><w:pPr><w:pStyle w:val="{s}"/></w:pPr>{run(w)}</w:p>' for s, w in paragraphs)
    sheet = "".join(rf"{{\s{n} {name};}}" for n, name in enumerate(names, 1))
    rtf = "".join(rf"\pard\s{names.index(s) + 1} {w}\par " for s, w in paragraphs)
    return [
        docx("".join(word)),
        flat_odt("".join(f'<text:p text:style-name="{s}">{w}</text:p>' for s, w in paragraphs)),
        rf"{{\rtf1\ansi{{\stylesheet{sheet}}}{rtf}}}".encode("cp1252"),
        "<html>" + "".join(f'<p class="{s}">{w}</p>' for s, w in paragraphs),
    ]


def in_elements(stanza, line):
    return "".join(
        stanza.format("".join(map(line.format, part.split("\n")))) for part in POEM.split("\n\n")
    )


def stanzas(found):
    return [" ".join(words.split()) for words, _ in marked(found, "stanza")]


STANZAS = [" ".join(stanza.split()) for stanza in POEM.split("\n\n")]
SAID_TO_BE_VERSE = [
    tei(f"<p>{PROSE}</p>" + in_elements("<lg>{}</lg>", "<l>{}</l>")),
    *in_styles(("Standard", PROSE), *(("Vers", line) for line in POEM.split("\n"))),
    f'<html><p>{PROSE}</p><div class="poem">{BROKEN}</div>',
    f"<html><p>{PROSE}</p>"
    + in_elements('<div class="stanza">{}</div>', '<span class="i0">{}<br/></span>'),
    epub(f'<p>{PROSE}</p><blockquote epub:type="z3998:verse">{BROKEN}</blockquote>'),
    f"---\ntitle: Eis\n---\n{PROSE}\n\n" + in_elements("{}\n", "| {}\n"),
    f"---\ntitle: Eis\n---\n{PROSE}\n\n"
    + "\n".join(f"| {line}".strip() for line in POEM.split("\n")),
    rf"{{\rtf1\ansi{{\stylesheet{{\s1 Vers;}}}}\s1 {POEM}}}".replace("\n", r"\line ").encode(
        "cp1252"
    ),
]


@pytest.mark.parametrize("content", SAID_TO_BE_VERSE, ids=lambda content: reading(content).format)
def test_a_file_that_says_where_its_verse_is_has_lines_that_can_be_its_units(content):
    found, by_lines = reading(content), reading(content, lines="sentences")
    assert (marked(found, "line"), stanzas(found)) == (NUMBERED, STANZAS)
    assert found.sentences is None
    assert any(one.option == "lines" and "sentences" in one.values for one in found.offers)
    assert (by_lines.text, by_lines.markup) == (found.text, found.markup)
    assert pieces(by_lines, by_lines.sentences) == LINES


@pytest.mark.parametrize("lines", ["verse", "sentences"])
@pytest.mark.parametrize(
    "content",
    [
        POEM,
        f"Licence\nof this\nbook\n\n*** START OF THE PROJECT GUTENBERG EBOOK EIS ***\n\n{POEM}",
        in_styles(*(("Standard", line) for line in POEM.split("\n")))[0],
    ],
    ids=["text", "gutenberg", "docx"],
)
def test_lines_are_numbered_in_other_files_once_the_user_asks_for_them(content, lines):
    assert reading(content).markup == ()
    found = reading(content, lines=lines)
    assert (marked(found, "line"), stanzas(found)) == (NUMBERED, STANZAS)


@pytest.mark.parametrize(
    "content",
    in_styles(
        ("Standard", "Er sang."),
        ("Standard", "Sie schwieg."),
        *(("Vers", line) for line in POEM.split("\n")),
        ("Standard", "Es taute."),
    )[:3],
    ids=["docx", "odt", "rtf"],
)
def test_sentences_run_across_lines_of_verse_and_not_across_paragraphs_of_prose(content):
    found = reading(content, lines="verse")
    assert found.text == f"Er sang.\n\nSie schwieg.\n\n{POEM}\n\nEs taute."
    assert (marked(found, "line"), stanzas(found)) == (NUMBERED, STANZAS)


def test_a_sentence_a_line_is_no_verse():
    assert reading("Er sang.\nSie schwieg.\nEs taute.", lines="sentences").markup == ()


def test_a_page_of_broken_lines_is_offered_as_verse():
    content = f"<html><p>{'<br>'.join(LINES)}"
    assert (offers(reading(content))["lines"], reading(content).markup) == ("paragraphs", ())
    found = reading(content, lines="sentences")
    assert (marked(found, "line"), pieces(found, found.sentences)) == (NUMBERED, LINES)
    assert "lines" not in offers(reading(f"<html><p>{PROSE}"))


def test_each_heading_begins_a_poem_and_a_row_of_stars_is_no_line():
    found = reading('<html><div class="poem"><h2>I</h2><p>Eis<br>* * *<br>Tau<h2>II</h2><p>Fluss')
    assert marked(found, "line") == [("Eis", "1"), ("Tau", "2"), ("Fluss", "1")]


@pytest.mark.parametrize("line", ["{}Tau", "Tau{}"])
def test_lines_count_from_a_number_that_is_printed_beside_one(line):
    line = line.format('<span class="linenum">40</span>')
    found = reading(f'<html><p class="poem">Eis<br>{line}<br>Fluss')
    assert marked(found, "line") == [("Eis", "39"), ("Tau", "40"), ("Fluss", "41")]


@pytest.mark.parametrize(
    "content",
    [
        tei(
            "<sp><speaker>Wirt.</speaker><stage>leise</stage><l>Es taut</l></sp>"
            "<sp><speaker>Gast.</speaker><l>Schon jetzt</l></sp>"
        ),
        *in_styles(
            ("Sprecher", "Wirt."),
            ("Regieanweisung", "leise"),
            ("Vers", "Es taut"),
            ("Sprecher", "Gast."),
            ("Vers", "Schon jetzt"),
        ),
        epub(
            '<table><tr><td epub:type="z3998:persona">Wirt.</td><td epub:type="z3998:verse">'
            '<p><i epub:type="z3998:stage-direction">leise</i></p><p>Es taut</p></td></tr>'
            '<tr><td epub:type="z3998:persona"><b>Gast.</b></td>'
            '<td epub:type="z3998:verse">Schon jetzt</td></tr></table>'
        ),
    ],
    ids=lambda content: reading(content).format,
)
def test_a_play_has_the_same_speeches_in_every_format(content):
    found = reading(content)
    assert marked(found, "speaker", "stage", "line", "emphasis") == [
        ("Wirt.", "speaker"),
        ("leise", "stage"),
        ("Es taut", "1"),
        ("Gast.", "speaker"),
        ("Schon jetzt", "2"),
    ]
    speeches = [(words.split(), who.strip(".")) for words, who in marked(found, "speech")]
    assert speeches == [
        (["Wirt.", "leise", "Es", "taut"], "Wirt"),
        (["Gast.", "Schon", "jetzt"], "Gast"),
    ]


def test_a_speech_ends_at_a_heading():
    found = reading('<html><p class="speaker">Wirt</p><p>Es taut.</p><h2>Zwei</h2><p>Am Ufer.')
    assert marked(found, "speech") == [("Wirt\n\nEs taut.", "Wirt")]
