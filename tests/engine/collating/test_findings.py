"""What word links show in a translation, as variants and in the synopsis."""

import csv
import io
import json
import re
from dataclasses import replace
from random import Random
from zipfile import ZipFile

import pytest

from alignment._differing.groups import shared_language
from alignment._words import word_spans
from alignment.collating import (
    Collation,
    Selection,
    decide,
    entry,
    join,
    select,
    spelling_candidates,
    totals,
)
from alignment.comparing import Ignore, Search, Synopsis, against_base, change_by_chapter
from alignment.edition import WordFinding
from alignment.exchange import write, write_variants
from alignment.messages import InputError
from tests.engine.collating.test_random_editions import drawn
from tests.engine.translated_editions import CHAIN, THREE, TWO


def findings_of(collation):
    return [one for one in collation.variants() if one.finding]


def entries(collation):
    return [str(entry(one, collation.edition)) for one in findings_of(collation)]


def with_findings(edition, findings):
    return replace(edition, pairs=(replace(edition.pairs[0], word_findings=findings),))


def test_findings_are_variants_that_say_why_and_whether_they_are_proposals():
    collation = Collation(TWO)
    assert entries(collation) == [
        "seit dem Morgen] om. E (proposal)",
        "Drei] Four E (number differs, proposal)",
        "Ufer] add. in thick fog E",
        "nicht] om. E (negation differs, proposal)",
        "Die] add. old grey E (proposal)",
    ]
    assert [(one.kind, one.place.segment, one.in_note) for one in findings_of(collation)] == [
        ("omission", 0, False),
        ("substitution", 1, False),
        ("addition", 1, False),
        ("substitution", 2, False),
        ("addition", 4, True),
    ]
    assert (collation.variants()[1].before, collation.variants()[1].after) == ("ist", "still")


def test_against_the_translation_what_it_dropped_is_an_addition():
    assert entries(Collation(TWO, 1))[:3] == [
        "is] add. seit dem Morgen A (proposal)",
        "Four] Drei A (number differs, proposal)",
        "in thick fog] om. A",
    ]
    rows = Synopsis(against_base(TWO, 1), 1).rows
    assert [one.kind for one in rows[1].cells[0].findings] == ["number", "dropped"]


def test_words_that_were_added_or_dropped_are_not_counted_as_replaced_too():
    collation = Collation(TWO)
    counted, (plain,) = totals(collation), totals(Collation(with_findings(TWO, ()))).versions
    (own,) = counted.versions
    assert counted.findings == {"added": 2, "dropped": 1, "number": 1, "negation": 1}
    assert (own.added, own.dropped) == (5, 3)
    assert (own.replacing, own.replaced) == (plain.replacing - 5, plain.replaced - 3)
    (alone,) = totals(collation, findings_of(collation)).versions
    assert (alone.added, alone.dropped, alone.replaced, alone.replacing) == (5, 3, 0, 0)
    assert spelling_candidates(collation, findings_of(collation)) == []


def test_findings_are_selected_by_their_kind_and_review():
    def lemmas(**wanted):
        return [one.lemma for one in select(Collation(THREE), Selection(**wanted)).variants]

    assert lemmas(findings=["number", "negation"]) == ["Drei", "nicht"]
    assert lemmas(kinds=["omission"], findings=["number"]) == ["seit dem Morgen", "Drei"]
    assert len(lemmas(kinds=["addition"])) == 3
    found = select(Collation(THREE), Selection(findings=["added"], reviews=["confirmed"]))
    assert [one.readings[2].text for one in found.variants] == ["in thick fog"]
    assert (found.reviews, found.findings) == ({"proposal": 1, "confirmed": 1}, {"added": 1})
    with pytest.raises(ValueError, match="finding is one of"):
        Selection(findings=["cut"])


def test_a_table_tells_proposals_from_what_was_confirmed():
    collation = Collation(THREE)
    content = write_variants(THREE, collation.variants(), "csv").decode("utf-8-sig")
    rows = [one for one in csv.DictReader(io.StringIO(content)) if one["In translation"]]
    assert [(one["B"], one["E"], one["In translation"], one["Review"]) for one in rows[:3]] == [
        ("seit dem Morgen", "[om.]", "words dropped", "proposal"),
        ("Drei", "Four", "number differs", "proposal"),
        ("", "in thick fog", "words added", "confirmed"),
    ]
    line = json.loads(write_variants(THREE, findings_of(collation)[:1], "jsonl"))
    assert (line["finding"], line["confirmed"], line["groups"]) == (
        "dropped",
        False,
        [["A", "B"], ["E"]],
    )


def test_only_findings_that_an_editor_stands_for_go_into_print():
    collation = Collation(TWO)
    noted = decide(collation, findings_of(collation)[1:2], note="A slip.").edition
    printed = [one for p in Collation(noted).passages() for one in p.for_print if one.finding]
    assert [one.finding for one in printed] == ["number", "added"]
    plain = with_findings(TWO, ())
    assert write(TWO, "tei-parallel").content == write(plain, "tei-parallel").content
    proposed = with_findings(TWO, TWO.pairs[0].word_findings[:2])
    assert write(TWO, "latex").content.count(b"in thick fog") == 2
    assert write(proposed, "latex").content == write(plain, "latex").content


def test_the_word_apparatus_has_a_confirmed_finding_and_no_proposal():
    def words(edition):
        with ZipFile(io.BytesIO(write(edition, "docx-apparatus").content)) as parts:
            xml = "".join(parts.read(n).decode() for n in parts.namelist() if n.endswith(".xml"))
        return re.sub("<[^>]*>", "", xml)

    assert "Ufer] add. in thick fog E" in words(TWO).replace("\xa0", " ")
    assert "proposal" not in words(TWO)


def test_a_dismissed_finding_leaves_the_synopsis_and_its_figures_whatever_the_base_text():
    collation = Collation(THREE)
    dismissed = decide(collation, findings_of(collation)[::2], dismissed=True)
    chain = replace(CHAIN, variant_decisions=dismissed.edition.variant_decisions)
    left = ["number", "negation"]
    for one in (dismissed, Collation(dismissed.edition, 2), Collation(chain, 1)):
        assert [variant.finding for variant in findings_of(one)] == left
    assert len(dismissed.variants()) == len(collation.variants()) - 3
    for edition in (dismissed.edition, chain):
        synopsis = Synopsis(edition)
        assert [one.kind for row in synopsis.rows for one in row.cells[2].findings] == left
        assert not any(one.added or one.cut for one in change_by_chapter(synopsis) if one.b == 2)
    gone = select(dismissed, Selection(dismissed="only")).variants
    assert decide(dismissed, gone, dismissed=False).variants() == collation.variants()


def test_a_dismissal_hides_neither_a_longer_finding_nor_those_inside_its_passage():
    collation = Collation(TWO)
    whole, dropped = collation.variants()[:2]
    assert findings_of(decide(collation, [whole], dismissed=True)) == findings_of(collation)
    edition = decide(collation, [dropped], dismissed=True).edition
    first = TWO.pairs[0].word_findings[0]
    for changed, is_shown in ({"b": (0, 0)}, False), ({"a": (first.a[0] - 4, first.a[1])}, True):
        later = with_findings(edition, (replace(first, **changed),))
        assert bool(findings_of(Collation(later))) == is_shown
        assert bool(Synopsis(later).rows[0].findings) == is_shown
    assert not any(one.loose for one in Collation(with_findings(edition, ())).passages())
    with pytest.raises(InputError, match="word links"):
        join(collation, dropped)


def test_the_synopsis_finds_and_counts_findings():
    synopsis = Synopsis(TWO)
    assert synopsis.find(findings=["added"]) == [1, 4]
    assert synopsis.find(changes=["cut"], findings=["dropped", "negation"]) == [0, 2]
    text, notes = change_by_chapter(synopsis)
    assert (text.added, text.cut, notes.added) == (3, 3, 2)
    assert [(one.kind, one.rows, one.words, one.confirmed) for one in text.findings] == [
        ("added", 1, 3, 1),
        ("dropped", 1, 3, 0),
        ("number", 1, 2, 0),
        ("negation", 1, 1, 0),
    ]
    for words, within, rows in (
        ("fog", "added", {1}),
        ("Morgen", "cut", {0}),
        ("Herz", "cut", set()),
    ):
        assert synopsis._finder.rows_with(Search(words, within=within), Ignore()) == rows
    plain = Synopsis(with_findings(TWO, ()), earlier=synopsis)
    assert not any(row.findings for row in plain.rows)
    assert Synopsis(TWO, earlier=plain).rows == synopsis.rows


@pytest.mark.parametrize("seed", range(12))
def test_findings_change_nothing_else_that_a_collation_says(seed):
    edition, base = drawn(seed)
    random, last = Random(seed), (base + 1) % len(edition.versions)
    versions = [
        replace(v, language="en" if n == last else "de") for n, v in enumerate(edition.versions)
    ]
    plain = against_base(replace(edition, versions=tuple(versions)), base)

    def found(pair):
        a, b = versions[pair.a], versions[pair.b]
        for link in pair.links if shared_language(a, b) is None else ():
            start, end = a.segments[link.a]
            at = random.choice([start, end])
            first, stop = b.segments[link.b]
            for word in [one for one in word_spans(b.text) if first <= one[0] < stop][:1]:
                yield WordFinding(kind="added", a=(at, at), b=word)

    pairs = tuple(replace(one, word_findings=tuple(found(one))) for one in plain.pairs)
    collation = Collation(replace(plain, pairs=pairs), base)
    for one, other in zip(collation.passages(), Collation(plain, base).passages(), strict=True):
        assert (replace(one, findings=()), one.table) == (other, other.table)
    assert len(entries(collation)) == sum(len(one.word_findings) for one in pairs)
    assert not findings_of(decide(collation, findings_of(collation), dismissed=True))
