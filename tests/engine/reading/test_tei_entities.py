import pytest

from alignment.messages import InputError
from tests.engine.reading.samples import reading, tei, text

OUTSIDE = '<!DOCTYPE TEI [<!ENTITY % signs SYSTEM "signs.ent"> %signs;]>'


@pytest.mark.parametrize(
    ("doctype", "markup", "expected"),
    [
        (OUTSIDE, "Eis &amp; Tau", "Eis & Tau"),
        (OUTSIDE, "&THgr;&eeacgr;&bgr;&agr;&igr; &OHgr;&sfgr;", "Θήβαι Ως"),
        (OUTSIDE, "&ebreve; &oogon; &aeligacute; &oogonacute; &slong;", "ĕ ǫ ǽ ǫ́ ſ"),
        (OUTSIDE, "<![CDATA[&auml; %signs;]]> &auml;", "&auml; %signs; ä"),
        ("<!DOCTYPE TEI [<!ENTITY % a SYSTEM 'a]>'>%a;<!ENTITY b.c 'Eis'>]>", "&b.c;", "Eis"),
        ("<!-- a --><!DOCTYPE TEI [<!-- it's <!ENTITY auml 'x'> ] -->%a;]>", "&auml;", "ä"),
        ('<!DOCTYPE TEI [<!ENTITY auml "ae">]>', "&auml;", "ae"),
    ],
)
def test_entities_are_read_without_their_dtd(doctype, markup, expected):
    assert text(doctype + tei(f"<p>{markup}</p>")) == expected


def test_a_p4_file_is_read_without_the_boilerplate_of_its_header():
    found = reading(
        '<!DOCTYPE TEI.2 PUBLIC "-//TEI P4//DTD Main//EN" "tei2.dtd" [\n'
        '<!ENTITY % TEI.XML "INCLUDE">\n<!ENTITY % Verse PUBLIC "-//Verse//EN" "verse.dtd">\n'
        "%Verse;\n]><TEI.2><teiHeader>&staff; &fund.Trust;</teiHeader>"
        '<text lang="la"><body><div1><l>Nix &mdash; cadit.</l></div1></body></text></TEI.2>'
    )
    assert (found.text, found.language, found.notices) == ("Nix — cadit.", "la", ())


@pytest.mark.parametrize(
    "doctype",
    [
        '<!DOCTYPE TEI SYSTEM "{0}/signs.ent">',
        '<!DOCTYPE TEI [<!ENTITY % signs SYSTEM "{0}/signs.ent">%signs;]>',
        '<!DOCTYPE TEI [<!ENTITY sign SYSTEM "{0}/sign.txt">]>',
    ],
)
def test_an_entity_from_another_file_is_named_and_not_loaded(doctype, tmp_path):
    (tmp_path / "signs.ent").write_text('<!ENTITY sign "private">')
    (tmp_path / "sign.txt").write_text("private")
    found = reading(doctype.format(tmp_path.as_uri()) + tei("<p>E&sign;s</p>", "&staff;"))
    assert found.text == "E�s"
    assert "as �: &sign;. " in str(found.notices[0])


def test_an_entity_that_no_file_can_define_is_an_error():
    with pytest.raises(InputError, match=r"malformed.*'sign'"):
        reading(tei("<p>E&sign;s</p>"))
