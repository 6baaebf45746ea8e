"""What the workbench offers where the aligner proposes nothing, and where it begins."""

from dataclasses import replace

import numpy as np
import pytest

from alignment.aligning import Alignment, Candidate, Guidance, Settings
from alignment.embedding._source import cache_key
from annotations.layers.commands.linking import Link
from annotations.layers.progress import first_place
from annotations.runs.embeddings import StoredEmbeddings
from annotations.runs.further_candidates import filled_alternatives
from annotations.works.pairs import own_layer
from tests import texts
from tests.building import do, ends, make_pair, overlay_of, propose

SOURCE, SUMMARY = [f"source {n}" for n in range(14)], ["linked", "missed"]
ALIGNMENT = Alignment(
    links=tuple(Candidate(n, 0, 0.9) for n in range(13)),
    alternatives=(Candidate(11, 1, 0, -0.2), Candidate(12, 1, 0.0001)),
    settings=Settings(model="some/model"),
    signature="",
    model_revision="1",
)


@pytest.fixture
def vectors(db):
    """The lower a source's number, the closer it is to the summary. The last has no vector."""
    known = {text: np.array([1, n / 10]) for n, text in enumerate(SOURCE[:-1])}
    known |= dict.fromkeys(SUMMARY, np.array([1, 0]))
    StoredEmbeddings().put(cache_key("some/model", "1"), known)


def listed(alignment=ALIGNMENT, source=SOURCE, **guidance):
    found = filled_alternatives(alignment, source, SUMMARY, Guidance(**guidance))
    return sorted(found, key=lambda one: -one.score)


def test_a_segment_without_a_link_gets_the_closest_in_meaning_after_the_aligners_own(vectors):
    found = listed(rejected=frozenset({(2, 1)}))
    assert [(one.a, one.b) for one in found] == [(n, 1) for n in (12, 11, 0, 1, 3, 4, 5, 6, 7)]
    assert [round(one.score, 4) for one in found] == [0.0001, *[0] * 8]
    assert found[2].cosine == 1


def test_none_are_added_against_a_mark_without_vectors_or_in_a_book(vectors):
    for found in (
        listed(unlinked_b=frozenset({1})),
        listed(replace(ALIGNMENT, model_revision="2")),
        listed(source=SOURCE * 22),
    ):
        assert [one.a for one in found] == [12, 11]


def test_a_link_does_not_keep_the_score_that_only_ordered_its_candidate(project, lead):
    pair = make_pair(project, lead, texts.numbered(2), texts.numbered(2, "Zeile"))
    run = propose(pair, {(0, 0): 0.912345}, [(1, 1)])
    run.proposals.filter(linked=False).update(score=7e-6)
    layer = own_layer(pair=pair, actor=lead)
    do(layer, Link(ends(layer, (0, 0), (1, 1))))
    assert [one.row.score for one in overlay_of(layer).links().values()] == [0.912345, 0]


def test_work_begins_in_a_summary_only_if_its_proposals_show(project, lead):
    pair = make_pair(project, lead, texts.numbered(6), texts.numbered(3, "Zeile"))
    summary, merged = (propose(pair, [(n, n // 2) for n in range(count)]) for count in (3, 4))
    sides = [first_place(pair, run)[0] for run in (summary, merged, propose(pair, []), None)]
    assert sides == ["b", "a", "a", "a"]
