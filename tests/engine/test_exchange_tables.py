"""A table that was exported, edited in a spreadsheet, and imported again."""

import csv
import io

import openpyxl
import pytest

from alignment.exchange import ChoiceNeeded, ImportChoices, carry_over, read, write
from alignment.messages import InputError
from tests.engine.editions import by_equal_text, ends, version

TEXT = "The mill stood still.|It rained all night.|Nobody came by.|The gate was open."
EDITION = by_equal_text(TEXT, TEXT)
STRAIGHT = [(n, n) for n in range(4)]


def table(edits=None, without=None, format="csv", edition=EDITION):
    """`edits` has new cells for rows, which count from the first segment."""
    rows = list(csv.DictReader(io.StringIO(write(edition, "csv").content.decode("utf-8-sig"))))
    rows = [row | (edits or {}).get(n, {}) for n, row in enumerate(rows) if n != without]
    names = list(dict.fromkeys(name for row in rows for name in row))
    cells = [names, *([row.get(name, "") for name in names] for row in rows)]
    if format == "xlsx":
        book, out = openpyxl.Workbook(), io.BytesIO()
        for row in cells:
            book.active.append(row)
        book.save(out)
        return out.getvalue()
    out = io.StringIO()
    csv.writer(out, delimiter={"csv": ";", "tsv": "\t"}[format]).writerows(cells)
    return out.getvalue().encode()


def onto(content, versions=EDITION.versions, **choices):
    imported = read([("table", content)], versions=versions, choices=ImportChoices(**choices))
    carried = carry_over(imported.editions[0], *versions)
    return carried.pair, " ".join(map(str, imported.notices + carried.notices))


def marks(pair):
    return [(mark.side, mark.segment, mark.state, mark.note) for mark in pair.marks]


@pytest.mark.parametrize("format", ["csv", "tsv", "xlsx"])
def test_status_and_kind_count_as_the_screen_spells_them_and_nothing_else_is_said(format):
    assert onto(table(format=format)) == (EDITION.pairs[0], "")
    edits = {
        0: {"editor_change": "Spelling only", "status": "bestätigt"},
        1: {"status": "unlinked", "note": "Not the same"},
        2: {"status": "Kein Gegenstück"},
        3: {"editor_change": "gekürzt"},
    }
    pair, said = onto(table(edits, format=format))
    assert [(k.a, k.change, k.confirmed) for k in pair.links] == [
        (0, "spelling", True),
        (3, "shortened", False),
    ]
    assert marks(pair) == [
        ("a", 1, "", "Not the same"),
        ("a", 2, "no-counterpart", ""),
        ("b", 2, "no-counterpart", ""),
    ]
    assert said.endswith("as their status or a mark says: 3, 4.")


def test_a_lacuna_needs_its_side():
    with pytest.raises(InputError, match=r"Row 3.*mark_a or mark_b"):
        onto(table({1: {"status": "lacuna"}}))
    pair, _ = onto(table({1: {"mark_b": "Lücke"}}))
    assert (len(pair.links), marks(pair)) == (3, [("b", 1, "lacuna", "")])


@pytest.mark.parametrize(
    ("cells", "state"),
    [
        ({"status": "lacuna"}, "lacuna"),
        ({"mark_a": "lacuna"}, "lacuna"),
        ({"status": "no counterpart", "mark_a": "lacuna", "confirmed": "yes"}, "no-counterpart"),
        ({"status": "unlinked", "mark_a": "lacuna", "confirmed": "yes"}, ""),
    ],
)
def test_a_lone_segment_takes_the_status_or_mark_that_was_changed(cells, state):
    edition = by_equal_text(TEXT, TEXT.partition("|")[2])
    pair, _ = onto(table({0: cells | {"note": "Look"}}, edition=edition), edition.versions)
    assert marks(pair) == [("a", 0, state, "Look")]


@pytest.mark.parametrize(
    ("cells", "notice"),
    [
        ({"status": "maybe"}, "column status has values"),
        ({"editor_change": "prettier"}, "“prettier”"),
        ({"origin": "Anna"}, "column origin has values"),
        ({"mark_a": "?"}, "column mark_a has values"),
        ({"level": "word"}, "column level has values"),
        ({"change": "shortened"}, "write it in editor_change"),
        ({"moved": "ja"}, "column moved does not fit"),
        ({"comment": "Check this"}, "Columns that were left out: comment."),
        ({"text_b": "The mill stood stil."}, "An import changes no text"),
        (
            {"segment_b": "", "text_b": "", "labels": "style"},
            "labels and kinds of change were left",
        ),
    ],
)
def test_an_edit_that_is_not_taken_is_named(cells, notice):
    assert notice in onto(table({0: cells}))[1]


@pytest.mark.parametrize("row", [0, 1, 3])
def test_a_deleted_row_is_named(row):
    assert f"Segments of A that have no row: {row + 1}." in onto(table(without=row))[1]


def test_where_numbers_and_texts_disagree_the_user_chooses():
    content = table({1: {"segment_b": "3"}, 2: {"segment_b": "2"}})
    with pytest.raises(ChoiceNeeded, match="different segments: 3, 4"):
        onto(content, ask=True)
    assert ends(onto(content, go_by="numbers")[0]) == [(0, 0), (1, 2), (2, 1), (3, 3)]
    pair, said = onto(content)
    assert ends(pair) == STRAIGHT and "The texts counted" in said
    assert "does not fit their numbers" in str(read([("table", content)]).notices[0])
    assert (1, 0) in ends(onto(table({1: {"segment_b": "1"}}), go_by="numbers")[0])


def test_a_table_from_before_a_split_raises_no_question():
    split = version("A", TEXT.replace("mill stood", "mill|stood")), EDITION.versions[1]
    assert ends(onto(table(), split, ask=True)[0]) == [(0, 0), (1, 0), (2, 1), (3, 2), (4, 3)]


def test_a_repeated_row_loses_no_note():
    content = b"segment_a;segment_b;note;note_a\n1;1;one;uno\n1;1;two;due\n"
    pair, _ = onto(content)
    assert (pair.links[0].note, pair.marks[0].note) == ("one\ntwo", "uno\ndue")
