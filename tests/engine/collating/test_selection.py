"""Choosing variants, and writing them as a table."""

import json
from dataclasses import replace

import pytest

from alignment._files.tables import read_tables
from alignment.collating import Collation, Selection, select
from alignment.comparing import Ignore
from alignment.edition import VariantDecision
from alignment.exchange import write_variants
from alignment.messages import InputError
from tests.engine.collating.test_variants import edition

TEXTS = (
    ("Mein Herz, es ist selbst still.|Es mag so seyn.", "Die Natur ruht heute."),
    ("Mein Herzchen, es selbst ist still.|Es mag so sein.", "Die ganze Natur ruht."),
    ("Mein Scherz, es ist selbst still!|Es mag so seyn.", "Die ganze Natur ruht nun."),
)
_PLAIN = edition(*(f"Kapitel 1|{one}|Kapitel 2|{two}" for one, two in TEXTS))
THREE = replace(
    _PLAIN,
    versions=tuple(replace(one, headings=one.segments[::3]) for one in _PLAIN.versions),
)


def decided(word, **said):
    variant = next(one for one in Collation(THREE).variants() if one.lemma.startswith(word))
    spans = tuple((n, reading.span) for n, reading in variant.readings.items())
    return VariantDecision(spans=spans, **said)


def lemmas(collation=None, **wanted):
    found = select(collation or Collation(THREE), Selection(**wanted)).variants
    return [one.lemma or f"+{one.groups[1][0].text}" for one in found]


@pytest.mark.parametrize(
    ("wanted", "expected"),
    [
        ({}, ["Herz", "ist selbst", ".", "seyn", "+ganze", "heute"]),
        ({"versions": [2]}, ["Herz", ".", "+ganze", "heute"]),
        ({"kinds": ["omission", "spelling"]}, ["seyn", "heute"]),
        ({"kinds": ["omission"], "versions": [2]}, []),
        ({"chapters": ["Kapitel 2"]}, ["+ganze", "heute"]),
        ({"query": "*herz"}, ["Herz"]),
        ({"query": "erz"}, []),
        ({"query": "Natur"}, []),
        ({"query": "ganze Natur"}, ["+ganze"]),
        ({"query": "Scherz", "versions": [1]}, []),
        ({"query": "herz", "within": "cut"}, ["Herz"]),
        ({"query": "herz", "within": "added"}, []),
        ({"query": "selbst ist", "within": "added"}, []),
        ({"query": "!", "within": "added"}, ["."]),
        ({"lemma": "hertz", "reading": "Scherz"}, ["Herz"]),
        ({"lemma": "Herz", "reading": "Scherz", "versions": [1]}, []),
        ({"reading": "ganz"}, []),
        ({"reading": "–"}, ["heute"]),
    ],
)
def test_one_reading_must_meet_all_that_is_asked(wanted, expected):
    assert lemmas(**wanted) == expected


def test_the_words_follow_the_spelling_switch_and_the_equivalences():
    listed = replace(THREE, equivalences=(("heute", "heut"),))
    assert lemmas(Collation(listed), query="heut") == []
    assert lemmas(Collation(listed, ignore=Ignore(spelling=True)), query="heut") == ["heute"]


def test_each_count_is_what_choosing_its_value_gives():
    decisions = decided("Herz", category="Stil"), decided("seyn", dismissed=True)
    collation, chosen = Collation(THREE).decided(decisions), Selection(versions=[1])
    for selection in (chosen, replace(chosen, kinds=["substitution"], chapters=["Kapitel 1"])):
        found = select(collation, selection)
        for field in ("kinds", "versions", "categories", "chapters"):
            assert getattr(found, field)
            for value, count in getattr(found, field).items():
                other = replace(selection, **{field: [value]})
                assert len(select(collation, other).variants) == count
    assert select(collation, chosen).dismissed == 1
    assert lemmas(collation, dismissed="only") == ["seyn"]
    assert lemmas(collation, dismissed="with") == lemmas()
    assert lemmas(collation, categories=["Stil"]) == lemmas(collation, query="stil") == ["Herz"]


@pytest.mark.parametrize("format", ["xlsx", "csv", "csv-semicolon"])
def test_a_table_has_a_column_for_each_version_and_no_formula(format):
    collation = Collation(THREE).decided([decided("heute", category="@home", note="=1+1")])
    content = write_variants(THREE, collation.variants(), format)
    head, *rows = max((one.cells for one in read_tables(content, "x")), key=lambda r: len(r[0]))
    last = dict(zip(head, rows[-1], strict=False))
    shown = [last[name] for name in ("Chapter", "A", "B", "C", "Kind", "Category", "Note")]
    kinds = "substitution, omission"
    assert shown == ["Kapitel 2", "heute", "[om.]", "nun", kinds, "@home", "=1+1"]
    assert last["Words before"].endswith("Die Natur ruht")
    assert format == "xlsx" or b"'=1+1" in content


def test_a_reading_too_long_for_excel_shows_that_it_was_shortened():
    long = edition("Es war still.", f"Es war {'sehr ' * 7000}still.")
    content = write_variants(long, Collation(long).variants(), "xlsx")
    ((head, row),) = (sheet.cells for sheet in read_tables(content, "x"))
    assert " […] " in row[head.index("B")]


def test_json_lines_have_category_and_note_and_other_formats_are_refused():
    variants = Collation(THREE).decided([decided("Herz", category="Stil", note="?")]).variants()
    first = json.loads(write_variants(THREE, variants, "jsonl").splitlines()[0])
    assert (first["readings"]["C"], first["category"], first["note"]) == ("Scherz", "Stil", "?")
    with pytest.raises(InputError, match="not as pdf"):
        write_variants(THREE, variants, "pdf")
