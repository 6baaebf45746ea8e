import gzip

import pytest

from alignment.messages import InputError
from alignment.reading import read_file
from tests.engine.reading.samples import docx, page_xml, pdf, reading, run, tei, text, zipped

LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
REFUSALS = {
    "empty": (lambda: b"", "is empty"),
    "only white space": (lambda: "\ufeff \r\n\xa0", "is empty"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n" + bytes(50), "picture"),
    "binary": (lambda: gzip.compress(bytes(range(256)) * 9), "not a text"),
    "old Word": (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "save it as DOCX"),
    "locked Word": (
        lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
        "password",
    ),
    "cut-off Word": (lambda: docx(f"<w:p>{run('Eis')}</w:p>")[:-60], "cut off"),
    "cut-off RTF": (lambda: r"{\rtf1 {\i Eis", "cut off"),
    "cut-off PDF": (lambda: pdf([(9, 9, 9, "Eis")])[:200], "cut off"),
    "cut-off TEI": (lambda: tei("<p>Eis</p>")[:-9], "malformed"),
    "locked PDF": (lambda: pdf([(9, 9, 9, "Eis")], password="x"), "password"),
    "scan": (lambda: pdf([], []), "OCR"),
    "stamped scan": (lambda: pdf(*[[(9, 9, 9, "Digitalisat")]] * 4), "OCR"),
    "layout only": (lambda: page_xml(("paragraph",)), "OCR"),
    "spreadsheet": (lambda: zipped({"[Content_Types].xml": "", "xl/x.xml": ""}), "spreadsheet"),
    "other XML": (lambda: "<?xml version='1.0'?><tmx><tu/></tmx>", "root element “tmx”"),
    "no text": (lambda: tei("<p><note>Eis</note></p>"), "No running text"),
    "no pages": (lambda: zipped({"a.txt": "A", "b.txt": "B"}), "one at a time"),
    "too large": (lambda: bytes(50_000_001), "50 MB"),
    "too many tags": (lambda: tei("<lb/>" * 4_000_001), "more text or markup"),
    "deep XML": (lambda: tei("<hi>" * 199 + "Eis" + "</hi>" * 199), "200 levels"),
    "very deep XML": (lambda: tei("<hi>" * 9999 + "Eis" + "</hi>" * 9999), "200 levels"),
    "deep HTML": (lambda: "<html>" + "<div>" * 9999 + "Eis", "200 levels"),
    "deep RTF": (lambda: r"{\rtf1" + "{" * 300, "200 levels"),
    "growing entities": (
        lambda: f'<!DOCTYPE TEI [<!ENTITY e0 "ha">{LAUGHS}]>' + tei("<p>&e9;</p>"),
        "malformed",
    ),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_a_refusal_names_the_file_and_the_cause(case):
    content, cause = REFUSALS[case]
    with pytest.raises(InputError, match=f"^werk.txt: .*{cause}"):
        reading(content(), "werk.txt")


def test_an_archive_that_unpacks_too_far_is_refused_unopened():
    archive = bytearray(docx(""))
    size = archive.index(b"PK\x01\x02") + 24
    archive[size : size + 4] = (300_000_000).to_bytes(4, "little")
    with pytest.raises(InputError, match="250 MB"):
        reading(bytes(archive))


def test_markup_just_within_the_depth_limit_is_read():
    assert text(tei("<p>Eis" + "<note>" * 195 + "x" + "</note>" * 195 + "</p>")) == "Eis"


def test_no_other_file_is_ever_loaded(tmp_path):
    (tmp_path / "other.txt").write_text("private")
    (tmp_path / "other.dtd").write_text('<!ENTITY other "private">')
    for doctype in (
        f'<!DOCTYPE TEI [<!ENTITY other SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>',
        f'<!DOCTYPE TEI SYSTEM "{(tmp_path / "other.dtd").as_uri()}">',
    ):
        with pytest.raises(InputError, match="other"):
            reading(doctype + tei("<p>&other;</p>"))
        assert text(doctype + tei("<p>Eis</p>")) == "Eis"


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"lost\.txt: The file cannot be opened"):
        read_file(tmp_path / "lost.txt")


@pytest.mark.parametrize(
    "options",
    [
        {"encoding": "rot13"},
        {"encoding": "ascii"},
        {"state": "last"},
        {"format": "docx"},
        {"chapter": 1},
        {"first_page": "9"},
        {"start": 5, "end": 2},
    ],
)
def test_a_choice_that_does_not_fit_is_refused(options):
    with pytest.raises(InputError, match=r"^sample: "):
        reading("Die Fähre kam.", **options)
