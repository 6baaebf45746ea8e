"""Word links that people made, in the gold and in its releases."""

import json
from dataclasses import replace

import pytest
from django.db import transaction

from alignment.aligning import Candidate
from alignment.evaluation import score_words
from alignment.messages import InputError
from alignment.pairs_file import read_pairs
from alignment.release import DecidedWords, read_release, word_gold, write_release
from annotations.layers.commands.undoing import Undo
from annotations.layers.commands.words import ClearWords
from annotations.models import Pair
from annotations.studies.adjudicating import open_adjudication
from annotations.studies.assigning import withdraw
from annotations.studies.gold_layer import replace_layer
from annotations.studies.submissions import decisions_of
from annotations.studies.submitting import reopen
from annotations.studies.succession import put_back, set_aside_since, take_out
from tests import texts
from tests.building import anchor, do, fresh
from tests.deciding_words import confirm, decide, decided
from tests.releasing import assert_imports_as_made, said
from tests.studying import assign, finish, gold, imported, released, unzipped

STEEL = {"Brücke": "Brücke", "Stahl": "Beton"}
AGREED = ["Brücke | Brücke", "Stahl | Beton", "sechs | sieben"]


@pytest.fixture
def studied(pair, lead, annotator, colleague):
    """Both decide one passage whole and alike. In another they agree on one link of two."""
    for user, early in (annotator, "Morgen"), (colleague, "jeden Morgen"):
        layer = assign(pair, lead, user, shown=True)
        confirm(layer, 4, STEEL, lacking="alles verändern")
        decide(layer, "link", "sechs", "sieben")
        decide(layer, "link", "Morgen", early)
        finish(layer, texts.LINKS)
    open_adjudication(pair=pair, actor=lead)
    return pair


def links(layer):
    return [one.removeprefix("link: ") for one in decided(layer) if one.startswith("link")]


def test_the_gold_has_the_leads_words_over_what_its_present_annotators_agree_on(studied, lead):
    assert links(gold(studied)) == AGREED
    decide(gold(studied), "no-counterpart", "sechs", actor=lead)
    open_adjudication(pair=studied, actor=lead)
    assert links(gold(studied)) == AGREED[:2]
    first, second = studied.assignments.order_by("pk")
    take_out(assignments=[second], actor=lead)
    assert links(gold(studied)) == ["Brücke | Brücke", "Morgen | Morgen", "Stahl | Beton"]
    put_back(layers=[second.layer], actor=lead)
    do(gold(studied), Undo(), lead)
    assert links(gold(studied)) == AGREED
    clearing = ClearWords(segment=anchor(first.layer, "a", 0))
    assert "stays until you decide otherwise" in do(gold(studied), clearing, lead).notice
    reopen(assignment=first, actor=lead)
    assert decided(gold(studied)) == []

    withdraw(assignment=first, actor=lead)
    assert set_aside_since(first.layer)
    decide(first.layer, "unlinked", "Stahl")
    assert not set_aside_since(first.layer)


def test_a_release_has_whole_passages_as_a_gold_of_words(project, studied, lead, tmp_path):
    files = unzipped(released(project, lead))
    (path := tmp_path / "gold.jsonl").write_bytes(files["words/gold.jsonl"])
    (record,) = read_pairs(path)
    assert (record.id, record.level) == ("Die Fähre/A-B/sentence/4-1", "word")
    assert {record.a.segments[i]: record.b.segments[j] for i, j in record.links} == STEEL
    assert score_words([record], [[Candidate(4, 4, 1)]]).recall == 0.5
    assert files["words/layers/annotator-2.jsonl"] == files["words/gold.jsonl"]
    lines = map(json.loads, files["words/decisions.jsonl"].splitlines())
    counts = {line["annotator"]: len(line["links"]) for line in lines}
    assert counts == {None: 3, "annotator-1": 4, "annotator-2": 5}
    assert (
        b"- Gold word links: 3\n- Passages whose words the gold decides whole: 1"
        in files["README.md"]
    )

    withheld = released(project, lead, "Offsets", with_texts=False)
    assert not any(b"Beton" in content for content in unzipped(withheld).values())
    assert word_gold(read_release(withheld, texts=[texts.FIRST, texts.SECOND])) == [record]
    with pytest.raises(InputError, match="has no texts"):
        word_gold(read_release(withheld))


def test_a_release_without_decisions_on_words_says_nothing_of_them(project, settled, lead):
    files = unzipped(released(project, lead))
    assert not [name for name in files if "word" in name] and b"Word" not in files["README.md"]


def test_word_links_come_back_and_a_later_release_names_their_changes(project, studied, lead):
    first = released(project, lead)
    there = assert_imports_as_made(project, lead, with_texts=False)
    copy = Pair.objects.get(work__project=there)
    decide(gold(studied), "link", "Morgen", "jeden", lead)
    (entry,) = imported(there, lead, {"2.zip": released(project, lead, "Second")}).values()
    assert entry["outcome"] == "updated"
    assert "The gold’s word links change at: A 1, B 3." in said(entry)
    assert links(gold(copy)) == links(gold(studied))
    imported(there, lead, {"1.zip": first})
    assert links(gold(copy)) == AGREED
    with transaction.atomic():
        layer = fresh(copy.assignments.first().layer)
        same = decisions_of(layer.pair, layer)
        replace_layer(layer=layer, actor=lead, decisions=same, words=DecidedWords())
        assert links(gold(copy)) == []
        transaction.set_rollback(True)
    assert links(gold(copy)) == AGREED

    decide(gold(copy), "unlinked", "Stahl", actor=lead)
    (entry,) = imported(there, lead, {"1.zip": first}).values()
    assert entry["outcome"] == "failed" and "People have worked on this pair" in said(entry)


def test_words_beyond_the_text_are_refused(project, settled, lead):
    contents = read_release(released(project, lead))
    words = DecidedWords(unlinked=frozenset({("a", (9000, 9004))}))
    wrong = replace(contents, pairs=(replace(contents.pairs[0], gold_words=words),))
    with pytest.raises(InputError, match="does not fit its texts"):
        read_release(write_release(wrong))
