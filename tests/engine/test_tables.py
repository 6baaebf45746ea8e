"""Whoever reads a table gets the same cells from it, and the same refusals."""

import csv
import io

import openpyxl
import pytest

from alignment import exchange
from alignment._files import zip as archives
from alignment.edition import Edition
from alignment.messages import InputError
from alignment.paraphrases import LabelledPair, read_labelled_pairs, write_labelled_pairs
from tests.engine.editions import pair, version
from tests.engine.reading.samples import zipped

PAIRS = [
    ("- Wohin fährt die Fähre?", "=1+1, sagte er; dann ging er."),
    ('"Warte auf mich, rief sie.', "'- So steht es da.'"),
    ("Im Feld steht _x0041_ als Name.", "@alle: Es geht los."),
    ("Niemand kam zurück.", 'Keiner kam wieder."'),
]


def as_links(content):
    one, other = exchange.read([("table", content)]).editions[0].versions
    return list(zip(one.segment_texts(), other.segment_texts(), strict=True))


def as_paraphrases(content):
    return [(p.a, p.b) for p in read_labelled_pairs(content, "table", needs_labels=False)[0]]


def exported(format):
    versions = (version(siglum, "|".join(p[n] for p in PAIRS)) for n, siglum in enumerate("AB"))
    links = pair(0, 1, [(n, n) for n in range(len(PAIRS))])
    return exchange.write(Edition(versions=tuple(versions), pairs=(links,)), format).content


def own_list():
    return write_labelled_pairs(LabelledPair(True, a, b) for a, b in PAIRS).encode()


def rows_of(content):
    return list(csv.reader(io.StringIO(content.decode()), delimiter="\t"))


def delimited(rows, separator, before=""):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return (before + out.getvalue()).encode()


def workbook(rows):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([cell.replace("_x", "_x005F_x") for cell in row])
    book.save(out)
    return out.getvalue()


def only_texts():
    """The two columns of text in an exported workbook, as they stand there."""
    book, out = openpyxl.load_workbook(io.BytesIO(exported("xlsx"))), io.BytesIO()
    for cell in reversed(book.active[1]):
        if cell.value not in ("text_a", "text_b"):
            book.active.delete_cols(cell.column)
    book.save(out)
    return out.getvalue()


SAVED = {
    "as written": own_list,
    "commas": lambda: delimited(rows_of(own_list()), ","),
    "semicolons with a hint": lambda: delimited(rows_of(own_list()), ";", "sep=;\r\n"),
    "bars": lambda: delimited(rows_of(own_list()), "|"),
    "UTF-16": lambda: own_list().decode().encode("utf-16"),
    "saved again as a workbook": lambda: workbook(rows_of(own_list())),
    "unquoted": lambda: "\n".join(map("\t".join, rows_of(own_list()))).encode(),
    "cut from an exported workbook": only_texts,
}
readers = pytest.mark.parametrize("read", [as_links, as_paraphrases])


@readers
@pytest.mark.parametrize("form", SAVED)
def test_a_table_gives_the_same_texts_to_every_reader(read, form):
    assert read(SAVED[form]()) == PAIRS


def test_an_exported_workbook_shows_each_text_as_it_is_like_those_of_the_first_release():
    sheet = openpyxl.load_workbook(io.BytesIO(exported("xlsx")))["Links"]
    assert "'- So steht es da.'" in {cell for row in sheet.values for cell in row}
    assert as_links(exported("xlsx")) == PAIRS


@readers
def test_two_stray_quotation_marks_swallow_no_rows(read):
    pairs = [('"Eins ist es.', "Zwei."), ("Drei.", "Vier."), ('Fünf ist es."', "Sechs.")]
    assert read("\n".join(map("\t".join, [("a", "b"), *pairs])).encode()) == pairs


@readers
def test_a_cell_may_be_long_and_holds_nothing_that_cannot_be_stored(read):
    long = "Die Fähre, die spät kam. " * 6000 + "Ende."
    content = delimited([("text_a", "text_b"), (long, "Eis\0 und\fSchnee.")], ",")
    assert read(content) == [(long, "Eis\ufffd und Schnee.")]


@readers
def test_a_workbook_that_unpacks_to_too_much_is_refused(read, monkeypatch):
    content = workbook(rows_of(own_list()))
    monkeypatch.setattr(archives, "MAX_UNPACKED_BYTES", len(content))
    with pytest.raises(InputError, match=r"^table: The file unpacks to more than"):
        read(content)


@readers
@pytest.mark.parametrize(
    ("part", "cause"), [("<!DOCTYPE a><a/>", "damaged"), ("<a/>", "not a table that can be read")]
)
def test_a_workbook_with_a_wrong_part_is_refused(read, part, cause):
    with pytest.raises(InputError, match=f"^table: .*{cause}"):
        read(zipped({"xl/workbook.xml": part}))
