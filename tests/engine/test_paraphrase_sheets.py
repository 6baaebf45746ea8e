"""Sheets of paraphrases as people keep them: with comments, repeats and further sheets."""

import csv
import io

import openpyxl
import pytest

from alignment.messages import InputError
from alignment.paraphrases import (
    LabelledPair,
    hidden_recall,
    known_paraphrases,
    read_labelled_pairs,
    write_labelled_pairs,
)

PAIRS = [
    LabelledPair(True, "The ferry left at six, as ever.", "At six the ferry left."),
    LabelledPair(False, "Nobody came back that night.", "The bridge was built of steel."),
    LabelledPair(True, "It was very late by then.", "By then it was late."),
    LabelledPair(True, "He counted his guests.", "The guests were counted by him."),
]
ROWS = [[str(int(pair.paraphrase)), pair.a, pair.b] for pair in PAIRS]


def workbook(**sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([cell or None for cell in row])
    book.save(out)
    return out.getvalue()


def saved(rows, form):
    """A spreadsheet fills its rows up with separators, and a person who types does not."""
    if form == "xlsx":
        return workbook(pairs=rows)
    width, out = max(map(len, rows)) if form.endswith("filled") else 0, io.StringIO()
    csv.writer(out, delimiter=form[0]).writerows(row + [""] * (width - len(row)) for row in rows)
    return out.getvalue().encode()


def read(content, **options):
    pairs, notices = read_labelled_pairs(content, "known", **options)
    return pairs, list(map(str, notices))


@pytest.mark.parametrize(
    "form", ["xlsx", ", filled", "; filled", "\t filled", ", typed", "\t typed"]
)
@pytest.mark.parametrize(
    "header", [[], ["label", "a", "b"], ["label", "a", "b", "note"], ["Urteil", "Druck", "Funk"]]
)
def test_comments_on_some_rows_change_nothing(form, header):
    for comment in ("check", "yes", "Anna is not sure about this one."):
        for commented in ({0}, {3}, {1, 2}, {0, 1, 3}):
            rows = [row + [comment] * (n in commented) for n, row in enumerate(ROWS)]
            assert read(saved([header, *rows], form)) == (PAIRS, []), (comment, commented)


@pytest.mark.parametrize("form", ["xlsx", "; filled"])
def test_numbers_comments_between_the_columns_and_rows_kept_ready_are_passed_over(form):
    rows = [[str(n + 7), a, "sic" * (n == 1), b, label] for n, (label, a, b) in enumerate(ROWS)]
    pairs, notices = read(saved([*rows, ["11"], ["12", "", "more to come"]], form))
    assert pairs == PAIRS
    assert notices == [f"Line {n} is no pair and was left out." for n in (5, 6)]


@pytest.mark.parametrize("header", ["", "label,a,b\n", "label,a,b,note\n"])
def test_a_sentence_that_a_bare_comma_cut_is_not_taken_for_a_comment(header):
    end = "," * header.count("note")
    lines = ["1,It was very late by then.,By then it was late.", ",".join(ROWS[0])]
    with pytest.raises(InputError, match="Put quotation marks"):
        read((header + "".join(f"{line}{end}\n" for line in lines)).encode())


def test_of_several_sheets_the_one_with_the_pairs_is_read():
    content = workbook(about=[["Collected in May"], ["by", "Anna"]], list=ROWS)
    assert read(content) == (PAIRS, ["Only the sheet “list” holds pairs and was read."])
    with pytest.raises(InputError, match="several sheets"):
        read(workbook(old=ROWS, new=ROWS))


@pytest.mark.parametrize("form", ["xlsx", ", filled", "\t typed"])
@pytest.mark.parametrize("header", [[], ["Druck", "Funk"], ["Satz 1", "Satz 2", "Kommentar"]])
def test_recall_takes_a_plain_list_of_paraphrases_and_says_so(form, header):
    rows = [row[1:] + ["check"] * (n == 1) for n, row in enumerate(ROWS)]
    content = saved([header, *rows], form)
    pairs, [notice] = read(content, needs_labels=False)
    assert pairs == [pair._replace(paraphrase=True) for pair in PAIRS]
    assert "no column of labels" in notice
    with pytest.raises(InputError, match="needs a column of labels"):
        read(content)


@pytest.mark.parametrize("header", [[], ["verdict", "a", "b"], ["", "a", "b"]])
def test_labels_that_are_not_understood_never_make_all_rows_paraphrases(header):
    assert read(saved([header, *ROWS], "xlsx"), needs_labels=False) == (PAIRS, [])
    for yes, no in (("same", "other"), ("x", "")):
        rows = [[yes if pair.paraphrase else no, pair.a, pair.b] for pair in PAIRS]
        with pytest.raises(InputError):
            read(saved([header, *rows], "xlsx"), needs_labels=False)


def test_a_text_that_was_chosen_by_mistake_is_not_cut_into_pairs_at_its_commas():
    with pytest.raises(InputError, match="needs a column of labels"):
        read(b"When the ferry had left, we all went home.\n" * 3, needs_labels=False)


def test_a_sentence_that_begins_like_a_formula_comes_back_as_it_was_written():
    pairs = [LabelledPair(True, "- Wohin gehst du?", "= Wohin willst du?")]
    assert read(write_labelled_pairs(pairs).encode()) == (pairs, [])


def test_a_pair_is_known_once_however_it_is_repeated():
    _, a, b = PAIRS[0]
    repeats = [(True, a, b), (True, b, a), (True, a.lower(), b.replace(" ", "  "))]
    odd = [(True, a, a), (False, b, a)]
    known, notices = known_paraphrases([*PAIRS, *map(LabelledPair._make, repeats + odd)])
    assert known == [(pair.a, pair.b) for pair in PAIRS if pair.paraphrase]
    assert [dict(notice.values)["count"] for notice in notices] == [3, 1, 1]
    assert hidden_recall([(a, b), (b, a), (a, b)], [])["pairs"].hidden == 1
