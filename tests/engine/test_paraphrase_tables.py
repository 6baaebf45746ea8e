import csv
import io

import openpyxl
import pytest

from alignment.messages import InputError
from alignment.paraphrases import LabelledPair, read_labelled_pairs, write_labelled_pairs

PAIRS = [
    LabelledPair(True, '"Wait for the ferry, he said.', "He told us to wait; we did."),
    LabelledPair(False, "Die Fähre kam spät über den Fluß.", 'Nobody, he wrote, "came back'),
    LabelledPair(True, 'It was "late"', "It was very late, I think."),
]
HEADER = ["label", "a", "b"]


def rows(yes="1", no="0"):
    return [[yes if pair.paraphrase else no, pair.a, pair.b] for pair in PAIRS]


def unquoted(table):
    return "".join("\t".join(row) + "\n" for row in table)


def quoted(table, separator):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(table)
    return out.getvalue()


def read(text, encoding="utf-8"):
    return read_labelled_pairs(text.encode(encoding), "pairs.tsv")


SAVED = {
    "unquoted": unquoted([HEADER, *rows()]),
    "no header": unquoted(rows()),
    "commas": quoted([HEADER, *rows()], ","),
    "semicolons with a hint": "sep=;\n" + quoted([HEADER, *rows("WAHR", "FALSCH")], ";"),
    "quoted tabs": quoted(rows("1.0", "0.0"), "\t"),
    "title and empty rows": quoted([["My pairs, 2nd try"], [], HEADER, ["", "", ""], *rows()], ","),
    "own header": unquoted([["Urteil", "Druck", "Sendung"], *rows("ja", "nein")]),
    "numbered header": unquoted([["0", "1", "2"], *rows()]),
    "label last": unquoted([[a, b, label] for label, a, b in rows("Yes", " no ")]),
    "margin": unquoted([["", *row, ""] for row in rows("+1", "-1")]),
    "two tables": unquoted([HEADER, *rows()[:1], HEADER, *rows()[1:]]),
    "with numbers": unquoted(
        [["Quality", "#1 ID", "#2 ID", "#1 String", "#2 String"]]
        + [[label, "1", "0", a, b] for label, a, b in rows()]
    ),
    "our own": write_labelled_pairs(PAIRS),
}


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_table_reads_the_same_however_it_was_saved(form, encoding):
    assert read(SAVED[form], encoding) == (PAIRS, [])


def test_an_excel_workbook_is_read_and_a_damaged_one_refused():
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in [["My pairs"], [], HEADER, *rows(True, 0)]:
        book.active.append(row)
    book.save(out)
    assert read_labelled_pairs(out.getvalue(), "pairs.xlsx") == (PAIRS, [])
    with pytest.raises(InputError, match=r"pairs\.xlsx: .*damaged or was cut off"):
        read_labelled_pairs(out.getvalue()[:500], "pairs.xlsx")


def test_a_stray_quotation_mark_does_not_swallow_the_rows_up_to_the_next():
    table = [["1", '"one', "two"], ["0", "three", "four"], ["1", 'five"', "six"]]
    assert len(read(unquoted([HEADER, *table]))[0]) == 3


def test_a_quoted_sentence_may_run_over_several_lines():
    pairs, _ = read(quoted([HEADER, ["1", "first\nline", "other"], *rows()], ","))
    assert pairs == [LabelledPair(True, "first\nline", "other"), *PAIRS]


def test_a_remark_below_the_table_is_passed_over_with_a_notice():
    pairs, (notice,) = read(unquoted([HEADER, *rows(), ["Source: my notebook"]]))
    assert (pairs, str(notice)) == (PAIRS, "Line 5 is no pair and was left out.")


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ([HEADER, *rows(), ["maybe", "x", "y"]], "Line 5 has the label “maybe”"),
        ([["l", "one two three", "two three four"], *rows()], "Line 1 has the label “l”"),
        ([HEADER, *rows(), ["#N/A", "x", "y"]], "Line 5 has the label “#N/A”"),
        ([HEADER, *rows(), ["", "x", "y"]], "Line 5 has the label “”"),
        ([HEADER, *rows(), ["1", "only one"]], "Line 5 lacks a sentence"),
        ([HEADER, *rows(), ["1 spaces instead of tabs"]], "Line 5 lacks a sentence"),
        ([HEADER, *rows(), ["1", "x", "y", "z"]], "Line 5 has 4 columns"),
        ([HEADER, *rows(), ["-1", "x", "y"]], "both 0 and -1"),
        ([["1", *row] for row in rows()], "Name them label, a and b"),
        ([["Just a text."]], "Name them label, a and b"),
        ([HEADER], "holds no pair"),
    ],
)
def test_a_doubtful_table_is_refused_with_the_file_and_the_cause(table, cause):
    with pytest.raises(InputError, match=f"^pairs.tsv: .*{cause}"):
        read(unquoted(table))
