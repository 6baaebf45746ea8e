"""What the workbench offers where the aligner proposes nothing, and where it begins."""

from dataclasses import replace

import numpy as np
import pytest

from alignment.aligning import Alignment, Candidate, Guidance, Settings
from alignment.embedding._source import cache_key
from annotations.layers.progress import first_place
from annotations.runs.embeddings import StoredEmbeddings
from annotations.runs.further_candidates import further_candidates
from tests import texts
from tests.building import make_pair, propose

SOURCE, SUMMARY = [f"source {n}" for n in range(14)], ["linked", "missed"]
ALIGNMENT = Alignment(
    links=tuple(Candidate(n, 0, 0.9) for n in range(13)),
    alternatives=(Candidate(12, 1, 0.0001),),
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


def test_a_segment_without_a_link_gets_nine_candidates_with_the_closest_in_meaning(vectors):
    found = further_candidates(ALIGNMENT, SOURCE, SUMMARY, Guidance(rejected=frozenset({(2, 1)})))
    found.sort(key=lambda one: -one.score)
    assert [(one.a, one.b) for one in found] == [(n, 1) for n in (0, 1, 3, 4, 5, 6, 7, 8)]
    assert found[0].cosine == 1 and found[0].score < ALIGNMENT.alternatives[0].score


def test_none_are_added_against_a_mark_without_vectors_or_in_a_book(vectors):
    assert not further_candidates(ALIGNMENT, SOURCE, SUMMARY, Guidance(unlinked_b=frozenset({1})))
    assert not further_candidates(
        replace(ALIGNMENT, model_revision="2"), SOURCE, SUMMARY, Guidance()
    )
    assert not further_candidates(ALIGNMENT, SOURCE * 22, SUMMARY, Guidance())


def test_work_begins_in_a_summary_only_if_its_proposals_show(project, lead):
    pair = make_pair(project, lead, texts.numbered(6), texts.numbered(3, "Zeile"))
    summary, merged = (propose(pair, [(n, n // 2) for n in range(count)]) for count in (3, 4))
    sides = [first_place(pair, run)[0] for run in (summary, merged, propose(pair, []), None)]
    assert sides == ["b", "a", "a", "a"]
