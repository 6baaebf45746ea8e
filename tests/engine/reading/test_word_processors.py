"""Hidden text, symbol fonts and formulas are read alike in DOCX, ODT and RTF."""

import pytest

from tests.engine.reading.samples import docx, flat_odt, left_out, reading, run, text, zipped

SYMBOL = '<w:rFonts w:ascii="Symbol"/>'
WORD_STYLES = (
    '<w:style w:styleId="H"><w:rPr><w:vanish/></w:rPr></w:style>'
    '<w:style w:styleId="Heir"><w:basedOn w:val="H"/></w:style>'
    '<w:style w:styleId="Shown"><w:basedOn w:val="H"/>'
    '<w:rPr><w:vanish w:val="0"/></w:rPr></w:style>'
    '<w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>'
    f'<w:style w:styleId="S"><w:rPr>{SYMBOL}</w:rPr></w:style>'
)
WRITER_STYLES = '<style:font-face style:name="F" style:font-family="Symbol"/>' + "".join(
    f'<style:style style:name="{name}" style:family="{family}" style:parent-style-name="{parent}">'
    f"<style:text-properties {properties}/></style:style>"
    for name, family, parent, properties in [
        ("H", "text", "", 'text:display="none"'),
        ("Heir", "text", "H", ""),
        ("Shown", "text", "H", 'text:display="true"'),
        ("P", "paragraph", "", 'text:display="none"'),
        ("P", "text", "P", ""),
        ("S", "text", "", 'style:font-name="F"'),
    ]
)


def styled(words, style="", properties=""):
    return f'<w:r><w:rPr><w:rStyle w:val="{style}"/>{properties}</w:rPr><w:t>{words}</w:t></w:r>'


def word(runs, style=""):
    middle = f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{runs}</w:p>'
    return docx(f"<w:p>{run('Eis')}</w:p>{middle}", styles=WORD_STYLES)


def field(instruction, result=""):
    begin, middle, end = (
        f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>' for step in ("begin", "separate", "end")
    )
    pieces = run(instruction[:4], "instrText") + run(instruction[4:], "instrText")
    return begin + pieces + (middle + run(result) if result else "") + end


def span(words, style):
    return f'<text:span text:style-name="{style}">{words}</text:span>'


def writer(words, style=""):
    body = f'<text:p>Eis</text:p><text:p text:style-name="{style}">{words}</text:p>'
    return flat_odt(body, styles=WRITER_STYLES)


def rtf(words):
    return (
        r"{\rtf1\deff0{\fonttbl{\f0 Times;}{\f1\fcharset2{\*\panose 05}Symbol;}{\f2 Wingdings;}}"
        rf"{{\stylesheet{{\s1\v Memo;}}{{\*\cs2\v Merk;}}{{\*\cs3\f1 Sigle;}}}}Eis\par {words}}}"
    )


def cases(table):
    return pytest.mark.parametrize("content", table, ids=map(str, range(len(table))))


@cases(
    [
        word(styled("geheim", "H") + run("taut")),
        word(styled("geheim", "Heir") + styled("taut", "Shown")),
        word(run("geheim") + styled("taut", "", '<w:vanish w:val="false"/>'), "Heir"),
        word(run("geheim") + styled("taut", "Shown"), "H"),
        word(styled("geheim", "Loop") + styled("taut", "H"), "H"),
        writer(span("geheim", "Heir") + span("taut", "P")),
        writer("geheim" + span("taut", "Shown"), "P"),
        writer('<text:hidden-paragraph text:is-hidden="true"/>geheim</text:p><text:p>taut'),
        rtf(r"{\cs2 geheim}taut"),
        rtf(r"\pard\s1 geheim\par\pard\plain taut"),
        rtf(r"\s1\v geheim\v0 taut"),
        rtf(r"\pard\s1 geheim\par\pard taut"),
        rtf(r"\s1 geheim\par\s0 taut"),
        rtf(r"{\cs2 geheim}{\v0\cs2 taut}"),
    ]
)
def test_text_that_a_style_hides_is_left_out_and_reported(content):
    found = reading(content)
    assert found.text == "Eis\n\ntaut"
    assert "Hidden text: 1, such as “geheim”" in left_out(found)


@cases(
    [
        word('<w:r><w:sym w:font="Symbol" w:char="F057"/></w:r>' + run("a")),
        word('<w:r><w:sym w:font="Symbol" w:char="57"/><w:sym w:font="Arial" w:char="61"/></w:r>'),
        word(styled("W", "", SYMBOL) + run("a")),
        word(styled("\uf057", "S") + styled("a", "S", '<w:rFonts w:ascii="Segoe UI Symbol"/>')),
        word(styled("Ω") + styled("a", "", '<w:rFonts w:asciiTheme="minorHAnsi"/>'), "S"),
        word(field(r'SYMBOL 87 \f "Symbol" \s 12') + field("REF x", "a")),
        word(field(r"SYMBOL 0x57 \f Symbol", "W") + run("a")),
        word(r'<w:fldSimple w:instr="SYMBOL 87 \f Symbol"/>' + run("a")),
        writer(span("W", "S") + "a"),
        writer(span(span("\uf057", "P"), "S") + "a"),
        rtf(r"{\f1 W}a"),
        rtf(r"\f1\u-4009\'57\plain a"),
        rtf(r"{\cs3 \'57}a"),
        rtf(r'{\field{\*\fldinst SYMBOL 87 \\f "Symbol"}{\fldrslt\f1 W}}{\field{\fldrslt a}}'),
    ]
)
def test_a_siglum_in_the_symbol_font_is_its_greek_letter(content):
    assert text(content) == "Eis\n\nΩa"


@pytest.mark.parametrize(
    ("content", "reported"),
    [
        (word('<w:r><w:sym w:font="Wingdings" w:char="F04A"/></w:r>'), "Wingdings F04A"),
        (word('<w:r><w:sym w:font="Eigen" w:char="F04A"/></w:r>'), "Eigen F04A"),
        (word(styled("J", "", '<w:rFonts w:ascii="Wingdings"/>')), "Wingdings 004A"),
        (word(field(r"EQ \f(1,2)")), r"EQ \f(1,2)"),
        (word('<w:r><w:object><w:OLEObject ProgID="Equation.3"/></w:object></w:r>'), "Equation.3"),
        (rtf(r"{\f2 J}"), "Wingdings F04A"),
        (rtf(r"{\object{\*\objclass Equation.3}{\*\objdata 01}}"), "Equation.3"),
    ],
    ids=range(7),
)
def test_a_sign_that_cannot_be_read_is_reported(content, reported):
    found = reading(content)
    assert found.text == "Eis" and reported in left_out(found)


@pytest.mark.parametrize(
    ("label", "expected"), [(r"\u61623\'3f", "taut"), (r"\f1\'b7", "taut"), ("1.", "1. taut")]
)
def test_a_list_in_rtf_keeps_its_numbers_and_loses_its_bullets(label, expected):
    assert text(rtf(rf"{{\listtext\pard\plain {label}\tab}}taut")) == f"Eis\n\n{expected}"


def test_a_medievalists_private_letters_stay():
    assert text(word(styled("\uf061", "", '<w:rFonts w:ascii="Junicode"/>'))) == "Eis\n\n\uf061"


def parts(name, **inner):
    filled = {key: value if "<" in value else run(value) for key, value in inner.items()}
    written = "".join(f"<w:{key}>{value}</w:{key}>" for key, value in filled.items())
    return f"<w:{name}>{written}</w:{name}>"


@pytest.mark.parametrize(
    ("formula", "line"),
    [
        (run("x"), "x"),
        (run("1") + parts("f", num="1", den="2"), "1 1/2"),
        (parts("f", num="a+b", den="2c"), "(a+b)/(2c)"),
        (parts("sSup", e="P", sup="46"), "P^46"),
        (parts("sSubSup", e="x", sub="i", sup="n+1"), "x_i^(n+1)"),
        (parts("rad", deg="", e="2"), "√2"),
        (parts("rad", deg="3", e="x"), "√(3&x)"),
        (parts("d", dPr='<w:begChr w:val="["/><w:endChr w:val=""/>', e="x"), "[x"),
        (parts("nary", naryPr='<w:chr w:val="∑"/>', sub="i", sup="", e="x"), "∑_i x"),
        (parts("func", fName="sin", e="x"), "sin x"),
        (parts("m", mr=f"<w:e>{run('1')}</w:e><w:e>{run('2')}</w:e>"), "1, 2"),
        (f"<w:del>{run('x')}</w:del><w:ins>{run('y')}</w:ins>", "y"),
    ],
    ids=range(12),
)
def test_a_formula_is_written_in_one_line(formula, line):
    assert text(word(f"<w:oMath>{formula}</w:oMath>")) == f"Eis\n\n{line}"


HALF = (
    '<math xmlns="http://www.w3.org/1998/Math/MathML"><semantics><mfrac><mn>1</mn><mn>2</mn>'
    "</mfrac><annotation>1 over 2</annotation></semantics></math>"
)


@cases(
    [
        word(f"<w:oMathPara><w:oMath>{parts('f', num='1', den='2')}</w:oMath></w:oMathPara>"),
        writer(f"<draw:frame><draw:object>{HALF}</draw:object></draw:frame>"),
        zipped(
            {
                "content.xml": writer('<draw:object draw:href="./Object 1"/>'),
                "Object 1/content.xml": HALF,
            }
        ),
        rtf(
            r"{\mmath{\*\moMath{\mf{\mfPr{\mctrlPr}}{\mnum{\mr 1}}{\mden{\mr\i 2}}}}{\mmathPict x}}"
        ),
        f"<p>Eis</p><p>{HALF}</p>",
    ]
)
def test_every_format_gives_the_same_formula_and_says_so(content):
    found = reading(content)
    assert found.text == "Eis\n\n1/2"
    assert ["“1/2”" in str(notice) for notice in found.notices] == [True]
