"""Emphasis, names, quotations and struck-out words."""

from io import BytesIO

import pytest
from pypdf import PdfWriter
from pypdf.annotations import Link

from alignment.reading._pdf_fonts import styles_of_font
from tests.engine.reading.samples import (
    alto,
    docx,
    epub,
    flat_odt,
    marked,
    offers,
    page_xml,
    pdf,
    reading,
    run,
    tei,
)

START = "*** START OF THE PROJECT GUTENBERG EBOOK EIS ***\n\n"
LOOKS = {
    # TEI's rend, CSS, DOCX, ODT, RTF
    "italic": ("italic", "font-style:italic", "<w:i/>", 'fo:font-style="italic"', r"\i"),
    "bold": ("#b", "font-weight:700", "<w:b/>", 'fo:font-weight="bold"', r"\b"),
    "underlined": (
        "underline",
        "text-decoration:underline",
        '<w:u w:val="double"/>',
        'style:text-underline-style="solid"',
        r"\uldb",
    ),
    "spaced": (
        "gesperrt",
        "letter-spacing:.2em",
        '<w:spacing w:val="40"/>',
        'fo:letter-spacing="0.07cm"',
        r"\expndtw40",
    ),
    "small-caps": (
        "smallcaps",
        "font-variant:small-caps",
        "<w:smallCaps/>",
        'fo:font-variant="small-caps"',
        r"\scaps",
    ),
    "capitals": (
        "uppercase",
        "text-transform:uppercase",
        "<w:caps/>",
        'fo:text-transform="uppercase"',
        r"\caps",
    ),
    "superscript": (
        "sup",
        "vertical-align:super",
        '<w:vertAlign w:val="superscript"/>',
        'style:text-position="33% 58%"',
        r"\super",
    ),
    "subscript": (
        "sub",
        "vertical-align:sub",
        '<w:vertAlign w:val="subscript"/>',
        'style:text-position="sub 58%"',
        r"\sub",
    ),
    "struck": (
        "strikethrough",
        "text-decoration:line-through",
        "<w:strike/>",
        'style:text-line-through-style="solid"',
        r"\strike",
    ),
}


def word_style(name, look="", based_on=""):
    based_on = based_on and f'<w:basedOn w:val="{based_on}"/>'
    return (
        f'<w:style w:styleId="{name}"><w:name w:val="{name}"/>{based_on}'
        f"<w:rPr>{look}</w:rPr></w:style>"
    )


def word_paragraph(content, style=""):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{content}</w:p>'


def writer(body, by_hand="", named=""):
    styles = (
        f"<office:styles>{named}</office:styles>"
        f"<office:automatic-styles>{by_hand}</office:automatic-styles>"
    )
    return flat_odt(body, styles=styles)


def writer_style(name, look="", family="text"):
    return (
        f'<style:style style:name="{name}" style:family="{family}">'
        f"<style:text-properties {look}/></style:style>"
    )


def span(style, words):
    return f'<text:span text:style-name="{style}">{words}</text:span>'


def drawn(instructions):
    return pdf([f"BT /F 10 Tf 40 500 Td {instructions} ET"])


def page_line(words, custom="", inner=""):
    equivalent = f"<TextEquiv><Unicode>{words}</Unicode></TextEquiv>"
    return f'<TextLine custom="{custom}">{inner}{equivalent}</TextLine>'


def page(*lines):
    return f"<PcGts><Page><TextRegion>{''.join(lines)}</TextRegion></Page></PcGts>"


def alto_page(*lines, header=""):
    """A line is a list of words, each with its attributes."""
    written = "".join(
        "<TextLine>"
        + "<SP/>".join(f'<String CONTENT="{word}" {said}/>' for word, said in line)
        + "</TextLine>"
        for line in lines
    )
    return f"<alto>{header}<Layout><Page><TextBlock>{written}</TextBlock></Page></Layout></alto>"


@pytest.mark.parametrize("style", LOOKS)
def test_each_kind_of_emphasis_is_the_same_span_in_every_format(style):
    rend, css, word, open_document, rtf = LOOKS[style]
    files = [
        tei(f'<p>Das <hi rend="{rend}">dünne Eis</hi> taut.</p>'),
        f'<html><p>Das <span style="{css}">dünne Eis</span> taut.',
        epub('<p>Das<span class="x"> dünne Eis </span>taut.</p>', css=f".x {{ {css} }}"),
        docx(
            word_paragraph(
                run("Das ") + run("dün", look=word) + run("ne Eis ", look=word) + run("taut.")
            )
        ),
        writer(
            f"<text:p>Das {span('T', 'dünne')} {span('T', 'Eis')} taut.</text:p>",
            writer_style("T", open_document),
        ),
        rf"{{\rtf1\ansi Das {{{rtf} d\'fcnne Eis}} taut.}}",
    ]
    for found in map(reading, files):
        assert (found.text, found.records_emphasis) == ("Das dünne Eis taut.", True)
        assert marked(found) == [("dünne Eis", style)], found.format


@pytest.mark.parametrize(
    "content",
    [
        tei('<p>Die <hi rend="i">lange Über-<lb/>fahrt</hi> endet.</p>'),
        "# \n\nDie *lange Überfahrt* endet.[^1]\n\n[^1]: Bald.",
        f"{START}Die _lange Über-\nfahrt_ endet.",
        "<html><pre>Die <i>lange Über-\nfahrt</i> endet.</pre>",
        drawn("(Die ) Tj /I 10 Tf (lange Über-) Tj 0 -12 Td (fahrt) Tj /F 10 Tf ( endet.) Tj"),
        page(
            page_line("Die lange Über¬", "textStyle {offset:4; length:11; italic:true;}"),
            page_line("fahrt endet.", "textStyle {offset:0; length:5; italic:true;}"),
        ),
        alto_page(
            [("Die", ""), ("lange", 'STYLE="italics"'), ("Über-", 'STYLEREFS="k"')],
            [("fahrt", 'STYLEREFS="k"'), ("endet.", "")],
            header='<Styles><TextStyle ID="k" FONTSTYLE="italics"/></Styles>',
        ),
    ],
    ids=["tei", "markdown", "gutenberg", "pre", "pdf", "page", "alto"],
)
def test_emphasis_runs_on_across_a_broken_word(content):
    found = reading(content)
    assert (found.text, found.records_emphasis) == ("Die lange Überfahrt endet.", True)
    assert marked(found) == [("lange Überfahrt", "italic")]


@pytest.mark.parametrize(
    "content",
    [
        "Das _Eis_ taut.",
        f"{START}Das EIS taut.",
        alto("Das Eis taut."),
        page_xml(("paragraph", "Das Eis taut.")),
        drawn("3 Tr /I 10 Tf (Das Eis taut.) Tj"),
        drawn("/U 10 Tf <004500690073> Tj"),
    ],
    ids=["text", "gutenberg", "alto", "page", "recognised pdf", "nameless font"],
)
def test_a_file_that_cannot_show_emphasis_does_not_claim_to_lack_it(content):
    found = reading(content)
    assert (found.records_emphasis, found.markup) == (False, ())


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<i>Das <b>Eis</b></i> taut", [("Das Eis", "italic"), ("Eis", "bold")]),
        ('<i>Das <span style="font-style:normal">Eis</span></i>', [("Das", "italic")]),
        ('Das <em class="gesperrt">Eis</em>', [("Eis", "spaced")]),
        ('<b style="font-weight:normal">Das Eis</b>', []),
        (
            "<style>b{font-variant:small-caps;font-weight:normal}</style><b>Eis</b>",
            [("Eis", "small-caps")],
        ),
        ('<a href="/eis"><u>Eis</u></a> taut', []),
        ('<span class="dropcap" style="font-weight:bold">D</span>as Eis', []),
        ("<h1><b>Das <i>Eis</i></b></h1>", [("Eis", "italic")]),
        ('<div class="kursiv"><p>Eis.<p>Tau.', [("Eis.", "italic"), ("Tau.", "italic")]),
        (
            '<q>Eis</q> in <span class="placeName">Mainz</span>',
            [("Eis", "quotation"), ("Mainz", "place")],
        ),
        ('<blockquote style="font-style:italic">Eis</blockquote>', [("Eis", "quotation")]),
        ('<div class="category-poetry">Eis</div>', []),
        ('Das <u><span style="text-decoration:none">Eis</span></u>', [("Eis", "underlined")]),
        ('<i>Das <span style="font-style:inherit">Eis</span></i>', [("Das Eis", "italic")]),
        ('<div role="doc-epigraph">Eis</div>', [("Eis", "quotation")]),
        ('Das <i class="quote">Eis</i>', [("Eis", "quotation"), ("Eis", "italic")]),
        ("Das <del>alte</del> <s>neue</s> Eis", [("neue", "struck"), ("", "alte")]),
    ],
)
def test_a_web_page_gives_what_stands_out_and_not_its_design(body, expected):
    assert marked(reading(f"<html><body>{body}")) == expected


@pytest.mark.parametrize(
    ("css", "expected"),
    [
        ("div .a { font-style: italic }", ["Eis"]),
        ("p > span.a.b { font-style: italic }", ["Eis"]),
        ("div > .a, h1 .a, .a.c, .a:hover { font-style: italic }", []),
        (".b { font-style: normal } .a { font-style: italic }", ["Eis"]),
        (".a { font-style: italic } .b { font-style: normal }", []),
        ("span.a { font-style: italic } .b { font-style: normal }", ["Eis"]),
    ],
)
def test_the_rule_counts_that_a_browser_would_apply(css, expected):
    found = reading(f'<html><style>{css}</style><div><p>Das <span class="a b">Eis</span> taut')
    assert marked(found) == [(words, "italic") for words in expected]


def test_italics_within_italics_are_upright_where_the_style_sheet_says_so():
    body = "<p><em>Er las <i>Emma</i> gern</em></p>"
    assert marked(reading(epub(body))) == [("Er las Emma gern", "italic")]
    found = reading(epub(body, css="em > i, i > i { font-style: normal }"))
    assert marked(found) == [("Er las", "italic"), ("gern", "italic")]


def test_the_italics_of_a_quotation_within_a_sentence_are_emphasis():
    files = [
        docx(
            word_paragraph(run("Das ") + run("Eis", look='<w:rStyle w:val="Zitat"/>')),
            styles=word_style("Zitat", "<w:i/>"),
        ),
        writer(
            f"<text:p>Das {span('Citation', 'Eis')}</text:p>",
            named=writer_style("Citation", 'fo:font-style="italic"'),
        ),
        r"{\rtf1{\stylesheet{\*\cs4\i Zitat;}}Das {\cs4\i Eis}}",
    ]
    for found in map(reading, files):
        assert marked(found) == [("Eis", "quotation"), ("Eis", "italic")], found.format


def test_markdown_has_emphasis_quotations_and_struck_words():
    found = reading("> Das **Eis** ~~hält~~ *taut*.", "a.md")
    assert marked(found) == [
        ("Das Eis hält taut.", "quotation"),
        ("Eis", "bold"),
        ("hält", "struck"),
        ("taut", "italic"),
    ]


def test_named_styles_give_the_same_markup_in_every_word_processor():
    italic = 'fo:font-style="italic"'
    files = [
        docx(
            word_paragraph(run("Eins"), "heading 1")
            + word_paragraph(
                run("Anna", look='<w:rStyle w:val="Person"/>')
                + run(" ruft ")
                + run("laut", look='<w:rStyle w:val="Betont"/>')
            )
            + word_paragraph(run("Es "), "Zitat").replace(
                "</w:p>", run("taut", look="<w:b/><w:i/>") + "</w:p>"
            ),
            styles=word_style("heading 1", "<w:b/>")
            + word_style("Person")
            + word_style("Emphasis", "<w:i/>")
            + word_style("Betont", based_on="Emphasis")
            + word_style("Zitat", "<w:i/>"),
        ),
        writer(
            '<text:h text:style-name="H">Eins</text:h>'
            f"<text:p>{span('Person', 'Anna')} ruft {span('Betont', 'laut')}</text:p>"
            f'<text:p text:style-name="Zitat">Es {span("T", "taut")}</text:p>',
            writer_style("T", f'{italic} fo:font-weight="bold"'),
            writer_style("H", 'fo:font-weight="bold"', "paragraph")
            + writer_style("Betont", italic)
            + writer_style("Zitat", italic, "paragraph"),
        ),
        r"{\rtf1{\stylesheet{\s1\b heading 1;}{\s2\i Zitat;}{\*\cs3 Person;}{\*\cs4\i Betont;}}"
        r"\pard\s1\b Eins\par\pard\plain{\cs3 Anna} ruft {\cs4 laut}\par"
        r"\pard\s2\i Es {\b taut}\par}",
    ]
    for found in map(reading, files):
        assert marked(found) == [
            ("Anna", "person"),
            ("laut", "italic"),
            ("Es taut", "quotation"),
            ("taut", "bold"),
        ], found.format


def test_an_italic_style_within_an_italic_style_is_upright_in_word():
    content = run("Das ") + run("Eis", look='<w:rStyle w:val="Emphasis"/>') + run(" taut")
    styles = word_style("Schräg", "<w:i/>") + word_style("Emphasis", "<w:i/>")
    found = reading(docx(word_paragraph(content, "Schräg"), styles=styles))
    assert marked(found) == [("Das", "italic"), ("taut", "italic")]


@pytest.mark.parametrize(
    "look",
    [
        '<w:i w:val="0"/>',
        '<w:u w:val="none"/>',
        '<w:spacing w:val="4"/>',
        '<w:bCs/><w:rtl w:val="0"/>',
    ],
)
def test_what_word_writes_without_showing_it_is_no_emphasis(look):
    assert reading(docx(word_paragraph(run("Eis", look=look)))).markup == ()


def test_the_underline_of_a_link_is_no_emphasis():
    link = run("Eis", look='<w:u w:val="single"/>')
    for content in (
        docx(word_paragraph(f"<w:hyperlink>{link}</w:hyperlink>")),
        r'{\rtf1{\field{\*\fldinst HYPERLINK "x"}{\fldrslt\ul Eis}}}',
    ):
        assert marked(reading(content)) == []


def test_a_text_that_is_set_in_italics_throughout_has_only_its_other_emphasis():
    found = reading(f"<html><i>{'Das Eis taut. ' * 50}<b>Endlich.</b></i>")
    assert marked(found) == [("Endlich.", "bold")]


def test_a_tracked_deletion_is_struck_at_its_place_and_plain_text_in_the_first_state():
    content = docx(
        word_paragraph(f"{run('Das ')}<w:del>{run('alte ', 'delText')}</w:del>{run('Eis')}")
    )
    assert [one[:3] + one[4:] for one in reading(content).markup] == [(4, 4, "struck", "alte")]
    assert reading(content, state="first").markup == ()


def test_a_tracked_change_of_emphasis_gives_two_states():
    def changed(now, before):
        look = f"{now}<w:rPrChange><w:rPr>{before}</w:rPr></w:rPrChange>"
        return docx(word_paragraph(run("Das ") + run("Eis", look=look)))

    content = changed("<w:i/>", "<w:b/>")
    assert offers(reading(content))["state"] == "final"
    assert marked(reading(content)) == [("Eis", "italic")]
    assert marked(reading(content, state="first")) == [("Eis", "bold")]
    assert "state" not in offers(reading(changed('<w:sz w:val="20"/>', "")))


def test_a_part_keeps_its_share_of_the_markup():
    found = reading("<html><p><b>Das</b> <i>dünne Eis</i> taut", start=10)
    assert (found.text, marked(found)) == ("Eis taut", [("Eis", "italic")])


@pytest.mark.parametrize(
    ("instructions", "expected"),
    [
        ("/B 10 Tf (Eis) Tj", "bold"),
        ("2 Tr (Eis) Tj 0 Tr", "bold"),
        ("1 0 0.3 1 62 500 Tm (Eis) Tj 1 0 0 1 76 500 Tm", "italic"),
        ("2 Tc (Eis) Tj 0 Tc", "spaced"),
        ("[(E)-150(i)-150(s)] TJ", "spaced"),
        ("/F 6 Tf -2 Ts (Eis) Tj 0 Ts", "subscript"),
        ("0.2 Tc (Eis) Tj 0 Tc", None),
        ("[(E)-90(is)] TJ", None),
    ],
)
def test_a_pdf_shows_emphasis_by_its_fonts_and_by_how_they_are_drawn(instructions, expected):
    found = reading(drawn(f"(Das ) Tj {instructions} /F 10 Tf ( taut nun.) Tj"))
    assert found.text == "Das Eis taut nun."
    assert marked(found) == ([("Eis", expected)] if expected else [])


@pytest.mark.parametrize(
    ("stroke", "expected"),
    [
        ("60.6 499 m 74.5 499 l S", "underlined"),
        ("60.6 498.5 13.9 0.6 re f", "underlined"),
        ("q 1 0 0 1 60.6 500 cm 0 3 m 13.9 3 l S Q", "struck"),
        ("30 498 m 300 498 l S", None),
        ("60.6 498 13.9 11 re f", None),
        ("60.6 498.5 13.9 0.6 re W n", None),
    ],
    ids=["line", "bar", "through", "rule of a table", "highlight", "not painted"],
)
def test_a_pdf_underlines_and_strikes_out_by_strokes_as_long_as_the_words(stroke, expected):
    found = reading(pdf([(40, 500, 10, "Das Eis taut nun."), stroke]))
    assert marked(found) == ([("Eis", expected)] if expected else [])


def test_the_underline_of_a_link_in_a_pdf_is_no_emphasis():
    underlined = pdf([(40, 500, 10, "Das Eis taut nun."), "60.6 499 m 74.5 499 l S"])
    writer, linked = PdfWriter(clone_from=BytesIO(underlined)), BytesIO()
    writer.add_annotation(0, Link(rect=(60, 497, 75, 510), url="https://example.org/"))
    writer.write(linked)
    assert reading(linked.getvalue()).markup == ()


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("ABCDEF+TimesNewRomanPS-BoldItalicMT", {"bold", "italic"}),
        ("MinionPro-It", {"italic"}),
        ("CMTI10", {"italic"}),
        ("CMCSC10", {"small-caps"}),
        ("CMMI10", set()),
        ("NotoSerifSC", set()),
        ("Roboto-Medium", set()),
        ("F12", None),
    ],
)
def test_a_font_is_known_by_its_name(name, expected):
    assert styles_of_font(name, flags=0, angle=0, weight=400) == expected


def test_names_of_transkribus_stay_apart_unless_one_goes_on_in_the_next_line():
    found = reading(
        page(
            page_line(
                "Anna Otto von",
                "person {offset:0; length:4;} person {offset:5; length:8; continued:true;}",
            ),
            page_line(
                "Berg in Mainz",
                "person {offset:0; length:4; continued:true;} place {offset:8; length:5;}",
            ),
        )
    )
    assert marked(found) == [("Anna", "person"), ("Otto von Berg", "person"), ("Mainz", "place")]
    assert not found.records_emphasis


def test_alto_has_names_and_page_xml_the_style_of_each_word():
    tags = '<Tags><NamedEntityTag ID="n" TYPE="LOC" LABEL="Bad Ems"/></Tags>'
    words = [("In", ""), ("Bad", 'TAGREFS="n"'), ("Ems", 'TAGREFS="n"')]
    assert marked(reading(alto_page(words, header=tags))) == [("Bad Ems", "place")]
    word = (
        '<Word><TextEquiv><Unicode>Eis</Unicode></TextEquiv><TextStyle letterSpaced="true"/></Word>'
    )
    assert marked(reading(page(page_line("Das Eis taut", inner=word)))) == [("Eis", "spaced")]
