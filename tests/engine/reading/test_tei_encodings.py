"""TEI files in which a byte is not of the encoding that they claim."""

import pytest

from alignment.messages import InputError
from alignment.reading import read
from tests.engine.reading.samples import PROSE, tei

DECLARED = '<?xml version="1.0" encoding="UTF-8"?>\r\n'


def test_a_wrong_byte_after_the_mark_of_utf_8_is_refused_with_its_line():
    content = (DECLARED + tei("<p>Die Fähre kam.\r\nÜber?</p>")).encode("utf-8-sig")
    assert read(content, "a.xml").text == "Die Fähre kam. Über?"
    with pytest.raises(InputError, match=r"a\.xml: The file is marked as UTF-8, but line 3 has"):
        read(content.replace("Ü".encode(), b"\xdc"), "a.xml")


def test_a_file_that_is_not_the_utf_8_that_it_declares_is_read_with_a_notice():
    document = DECLARED + tei(f"<p>{PROSE}</p>")
    assert read(document.encode(), "a.xml").notices == ()
    (notice,) = read(document.encode("cp1252"), "a.xml").notices
    assert "says that it is UTF-8, but has bytes that are not. It was read as cp1252" in str(notice)
