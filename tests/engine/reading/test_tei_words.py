import pytest

from tests.engine.reading.samples import left_out, offers, pages, reading, tei, text


def declared(declaration, markup='<g ref="#x"/>'):
    header = (
        f'<charDecl><glyph xml:id="x">{declaration}</glyph>'
        '<char xml:id="o"><mapping>o</mapping></char></charDecl>'
    )
    return tei(f"<p>a{markup}b</p>", header)


def mapping(kind, value):
    return f'<mapping type="{kind}">{value}</mapping>'


@pytest.mark.parametrize(
    ("declaration", "expected"),
    [
        (mapping("standard", "\n ð "), "ð"),
        (mapping("PUA", "U+E000") + mapping("normal_unicode", "U+25646"), "\U00025646"),
        (mapping("uppercase", "Ð") + mapping("standard", "ð"), "ð"),
        (mapping("codepoint", "017F"), "ſ"),
        (mapping("Unicode", "U+006F U+0364"), "oͤ"),
        (mapping("composed", '<g ref="#o"/>\u0364'), "oͤ"),
        (mapping("composed", '<g ref="#x"/>'), "�"),
        (mapping("unicode", "U+D800"), "�"),
        (mapping("PUA", "\ue000"), "\ue000"),
        ("<charName>LATIN SMALL LETTER ETH</charName>", "ð"),
        ('<unicodeProp name="Name" value="LATIN SMALL LETTER ETH"/>', "ð"),
        ("<charProp><localName>normalized form</localName><value>川</value></charProp>", "川"),
        ("<desc>A flourish</desc>", "�"),
    ],
)
def test_an_empty_g_is_its_declared_character(declaration, expected):
    assert text(declared(declaration)) == f"a{expected}b"


def test_a_g_follows_the_choice_and_keeps_a_letter_of_its_own():
    both = mapping("normalized", "s") + mapping("diplomatic", "ſ")
    assert [text(declared(both), choice=choice) for choice in (None, "edited")] == ["aſb", "asb"]
    assert text(declared(both, '<g ref="#x">z</g>')) == "azb"
    assert text(declared(both, '<g ref="#x">\ue000</g>')) == "aſb"


def test_a_sign_without_a_character_is_reported():
    found = reading(tei('<p>Dis<g type="interpunct"/>Manibus <g ref="#chirho"/>.</p>'))
    assert found.text == "Dis Manibus."
    assert "gives no character: 2" in left_out(found)


def levels(token, *forms, wrapper="choice"):
    named = zip(("facs", "dipl", "norm"), forms, strict=False)
    inner = "".join(f"\n <me:{level}>{form}</me:{level}>" for level, form in named)
    inner = f"\n<{wrapper}>{inner}\n</{wrapper}>\n" if wrapper else inner
    return f'<{token} xmlns:me="http://www.menota.org/ns/1.0">{inner}</{token}>'


@pytest.mark.parametrize("between", ["", "\n"])
@pytest.mark.parametrize("wrapper", ["choice", None])
@pytest.mark.parametrize(
    ("choice", "expected"),
    [(None, "hann com heim"), ("original", "h̅ com heım"), ("edited", "Hann kom, heim")],
)
def test_one_of_menotas_levels_is_read(choice, expected, wrapper, between):
    tokens = [
        ("w", "h̅", "h<ex>ann</ex>", "Hann"),
        ("w", "c<lb/>om", "c<lb/>om", "kom"),
        ("pc", "", "", ","),
        ("w", "heım", "heim"),
    ]
    body = between.join(levels(*token, wrapper=wrapper) for token in tokens)
    found = reading(tei(f"<p>{body}</p>"), choice=choice)
    assert found.text == expected
    assert "choice" in offers(found)


def test_a_level_that_was_never_filled_in_is_not_read():
    assert text(tei(f"<p>{levels('w', 'com', '')}{levels('pc', '.', '')}</p>")) == "com."


@pytest.mark.parametrize(
    ("choice", "expected"),
    [(None, "Eis u. Thau"), ("original", "Eiz u. Thau"), ("edited", "Eis und Tau")],
)
def test_the_attributes_of_p4_are_a_choice(choice, expected):
    body = '<sic corr="Eis">Eiz</sic> <abbr expan="und">u.</abbr> <reg orig="Thau">Tau</reg>'
    assert text(tei(f"<p>{body}</p>"), choice=choice) == expected


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<q>Kalt.</q><q>sehr</q>", "Kalt. sehr"),
        ("<said>„Kalt?“</said><pb/><said>„Ja.“</said>", "„Kalt?“ „Ja.“"),
        ("<cit><quote>Es taut</quote><bibl>Volkslied</bibl></cit>", "Es taut Volkslied"),
        ("Es taut.<bibl>Lied</bibl>Dann (<bibl>Lied</bibl>).", "Es taut. Lied Dann (Lied)."),
        ("<label>1.</label>Eis", "1. Eis"),
        ("<forename>Ida</forename><note>Wer?</note><surname>Holm</surname>", "Ida Holm"),
        ("<seg>Es taut.</seg><seg>Es friert.</seg>", "Es taut. Es friert."),
        ("<w>an</w><name><w>Ida</w></name><pb/><w>vorbei</w>", "an Ida vorbei"),
        ('<w>rief</w> <pc>"</pc><w>Eis</w><pc>!</pc><w>Ja</w>', 'rief "Eis! Ja'),
        ("</p><listBibl><bibl>Eins</bibl> <bibl>Zwei</bibl></listBibl><p>", "Eins\n\nZwei"),
        ("<hi>E</hi><hi>IS</hi><unclear>Z</unclear><supplied>EIT</supplied>", "EISZEIT"),
        ("<q>Hamlet</q>s <name>d’</name><name>Arc</name>", "Hamlets d’Arc"),
        ("<placeName>Nord</placeName><placeName>amerika</placeName>", "Nordamerika"),
        ("<name>Ka</name><pb/><name>rl</name> <term>Eis</term><gloss>ice</gloss>", "Karl Eis ice"),
        ("<nameLink>Mc</nameLink><surname>Coy</surname>", "McCoy"),
        ("<bibl>Faust</bibl>s Ur<bibl>faust</bibl>", "Fausts Urfaust"),
        ("<quote>Eis</quote><bibl>ebd.</bibl> so<label>a</label>b", "Eis ebd. so a b"),
        ("<w>so</w> <w>ge</w><pc>(</pc><w>h</w><pc>)</pc><w>n</w>", "so ge(h)n"),
        ("<w>so</w><pc>)</pc><w>nie</w>", "so) nie"),
        ("<w>New <lb/>York</w> <w>tau\n <lb/>te</w>", "New York taute"),
        ("<hi>Ph.</hi><hi>D.</hi>", "Ph.D."),
        ("<abbr>z.</abbr><abbr>B.</abbr>", "z.B."),
        ('<w part="I">Ei</w><w part="F">s</w> <w><w>zu</w><w>m</w></w>', "Eis zum"),
        ('<w>Eis</w><w join="left">es</w>', "Eises"),
        ("<w>Eis</w> <w><pb/><lb/>tau<lb/>te<pb/><lb/></w> <w>nie</w>", "Eis taute nie"),
        ("<expan><abbr>Aug<hi><am>g</am></hi></abbr><ex>usti</ex></expan>", "Augusti"),
    ],
)
def test_neighbouring_elements_are_one_word_or_two(markup, expected):
    assert text(tei(f"<p>{markup}</p>")) == expected


@pytest.mark.parametrize(
    ("markup", "language", "expected"),
    [
        ('Über-\n<lb break="no"/>-fahrt', "", "Überfahrt"),
        ("Über⸗<lb/><fw>7</fw><pb/>⸗fahrt", "", "Überfahrt"),
        ("Über<pc>-</pc><lb/><pc>-</pc>fahrt", "de", "Überfahrt"),
        ("Ost-<lb/>-Ufer", "de", "Ost-Ufer"),
        ("guarda-<lb/>-chuva", "pt", "guarda-chuva"),
        ("guarda-<lb/>-chuva", "", "guarda-chuva"),
        ("von 3-<lb/>-2 Grad", "de", "von 3- -2 Grad"),
    ],
)
def test_a_hyphen_that_the_next_line_repeats_counts_once(markup, language, expected):
    assert text(tei(f"<p>{markup}</p>", f'<language ident="{language}"/>')) == expected


@pytest.mark.parametrize(
    ("original", "regular", "expected"),
    [
        ("ice-<lb/>bound", "ice-bound", "ice-bound"),
        ("ſea-\n<lb/><fw>7</fw>worne", "sea-worn", "ſea-worne"),
        ("half-<lb/>frozen", "halffrozen", "halffrozen"),
        ("ice-bo-<lb/>und", "ice-bound", "ice-bound"),
        ("Ost-<lb/>Ufer", "Ostufer", "Ost-Ufer"),
        ("Hin-<lb/>und", "Hin- und", "Hin- und"),
    ],
)
def test_the_regular_form_decides_on_a_hyphen_at_a_line_end(original, regular, expected):
    body = f"<p>so <choice><orig>{original}</orig><reg>{regular}</reg></choice> da</p>"
    assert text(tei(body)) == f"so {expected} da"


def test_a_page_begins_within_a_word_that_keeps_its_hyphen():
    found = reading(tei('<p><orig reg="ice-bound">ice-<pb n="2"/>bound</orig></p>'))
    assert (found.text, pages(found)) == ("ice-bound", [("2", "-bound")])


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ('春天\n  <lb ed="T"/>來了', "春天來了"),
        ('春天 <pb ed="T"/>\n<lb ed="T"/>來了', "春天來了"),
        ("春天\n  來<note>注</note>\n了", "春天來了"),
        ("他說：“好。”\n<lb/>“走<lb/>\U00020000”", "他說：“好。”“走\U00020000”"),
        ("<s><w>春天</w><w>來</w><pc>。</pc></s><s>好</s>", "春天來。好"),
        ("<ruby><rb>春</rb><rt>はる</rt></ruby>が\n<lb/>来た", "春が来た"),
        ("春天 來了\n<lb/>Anna\n<lb/>說", "春天 來了 Anna 說"),
        ("ฝน\n<lb/>ตก <lb/>หนัก", "ฝนตก หนัก"),
        ("བོད་<lb/>ཡིག།<lb/>བོད", "བོད་ཡིག། བོད"),
        ("봄이\n<lb/>왔다", "봄이 왔다"),
    ],
)
def test_a_line_end_is_no_space_in_a_script_that_has_none(markup, expected):
    assert text(tei(f"<p>{markup}</p>")) == expected
