import random
import re
import textwrap
import unicodedata
import zipfile
from contextlib import suppress
from html import escape
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alignment.marked_text import INLINE_KINDS, STRUCTURAL_KINDS, in_order
from alignment.messages import InputError
from tests.engine.reading.samples import docx, odt, one_of_each, reading, run, tei, text, zipped

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)
paragraphs = st.lists(
    st.lists(st.text("abfäßſ😀&<\"'", min_size=1, max_size=9), min_size=1, max_size=20).map(
        lambda words: f"Es {' '.join(words)}."
    ),
    min_size=1,
    max_size=5,
)
FRAGMENTS = [
    *("Eis", "fahrt", "Über", "-", "¬", "\xad", " ", "\xa0", "\n", ",", "u\u0308", "<lb/>"),
    *('<lb break="no"/>', '<pb n="7"/>', "<note>N</note>", "<del>x</del>", "<gap/>", "<l/>"),
    *("<head>Kopf</head>", "<head/>", "<p/>", "<s>Satz</s>", "<s/>", "<stage>ab</stage>"),
]


def check(found):
    """What everything after reading relies on."""
    size = len(found.text)
    assert found.text == found.text.strip() != ""
    for words in (found.text, found.title, *(entry.text for entry in found.notes + found.pages)):
        assert not re.search("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]", words)
    assert "\n\n\n" not in found.text and "\xad" not in found.text
    for anchors in (found.pages, found.notes):
        offsets = [0, *(anchor.offset for anchor in anchors), size]
        assert offsets == sorted(offsets)
    for spans in (found.headings, found.sentences or (), found.edus or ()):
        edges = [0, *(edge for span in spans for edge in span), size]
        assert edges == sorted(edges)
        assert all(found.text[a:b] == found.text[a:b].strip() != "" for a, b in spans)
    for holder in (found, *found.notes):
        assert all(0 <= one.start <= one.end <= len(holder.text) for one in holder.markup)
        assert {one.kind for one in holder.markup} <= {*INLINE_KINDS, *STRUCTURAL_KINDS}
        assert list(holder.markup) == sorted(holder.markup, key=in_order)


def damaged(content, chance):
    """A few bytes changed, cut or repeated; within one of the files, if it is an archive."""
    if zipfile.is_zipfile(BytesIO(content)) and chance.random() < 0.7:
        archive = zipfile.ZipFile(BytesIO(content))
        files = {name: archive.read(name) for name in archive.namelist()}
        name = chance.choice(list(files))
        return zipped(files | {name: damaged(files[name], chance)})
    for _ in range(chance.randint(1, 3)):
        start, other = (chance.randrange(len(content) + 1) for _ in range(2))
        new = chance.choice([b"", chance.randbytes(1), content[other : other + 30]])
        content = content[:start] + new + content[start + chance.choice([0, 1, 9]) :]
    return content


@seeded
@given(paragraphs)
def test_every_format_gives_the_same_paragraphs_back(written):
    safe = [escape(paragraph) for paragraph in written]
    units = "".join(f"{paragraph}\n" for paragraph in written).encode("utf-16-le")
    codes = (int.from_bytes(units[n : n + 2], "little") for n in range(0, len(units), 2))
    for content in (
        "\n\n".join(written),
        "<html>" + "".join(f"<p>{paragraph}" for paragraph in safe),
        tei("".join(f"<p>{paragraph}</p>" for paragraph in safe)),
        docx("".join(f"<w:p>{run(paragraph)}</w:p>" for paragraph in safe)),
        odt("".join(f"<text:p>{paragraph}</text:p>" for paragraph in safe)),
        r"{\rtf1 " + "".join(r"\par " if code == 10 else rf"\u{code}?" for code in codes) + "}",
    ):
        assert text(content) == "\n\n".join(written)


@seeded
@given(paragraphs, st.integers(25, 90))
def test_wrapping_changes_no_word(written, width):
    wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in written)
    assert text(wrapped).split() == " ".join(written).split()


@settings(seeded, max_examples=300)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=14), st.integers(0, 3))
def test_offsets_fit_the_text_whatever_interrupts_it(fragments, start):
    with suppress(InputError):
        check(reading(tei(f"<p>{''.join(fragments)}</p>"), start=start))


@seeded
@given(st.text())
def test_any_characters_become_a_storable_text(written):
    with suppress(InputError):
        found = reading(written)
        check(found)
        assert unicodedata.is_normalized("NFC", found.text)


@pytest.mark.parametrize("format", one_of_each())
def test_a_damaged_file_is_read_or_refused_and_never_crashes(format):
    content, chance = one_of_each()[format], random.Random(1)
    assert reading(content).format == format
    for _ in range(60):
        with suppress(InputError):
            check(reading(damaged(content, chance), state=chance.choice(["first", "final"])))
