import json
from itertools import combinations
from random import Random

import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage

from alignment.messages import InputError
from alignment.paraphrases import (
    Match,
    Passage,
    PassageIndex,
    Tokenised,
    _mining,
    cluster,
    hidden_recall,
    mine,
    sumo,
    write_results,
)

LONG = "The old keeper lit the lamp at dusk and then went down to mend his nets."
SHORT = "The keeper lit the lamp at dusk."
REWORDED = "At dusk the keeper lit his lamp, and later went out to repair nets."
OTHER = "Nobody had ordered any coal."


def random_sentences(count):
    chance = Random(1)
    vocabulary = [f"w{n}" for n in range(400)]
    weights = [1 / (rank + 1) for rank in range(400)]
    return [
        " ".join(chance.choices(vocabulary, weights, k=chance.randrange(16))) for _ in range(count)
    ]


def random_ties(seed, size=14):
    chance = Random(seed)
    pairs = [pair for pair in combinations(range(size), 2) if chance.random() < 0.1 + seed % 8 / 10]
    return {pair: chance.uniform(0.2, 1) for pair in pairs}


def as_matches(ties):
    return [Match(a, b, weight, 1, 1, 1) for (a, b), weight in ties.items()]


@pytest.mark.parametrize(
    ("threshold", "parameters"),
    [(0.2, {}), (0.8, {}), (0.01, {}), (0.2, {"alpha": 0.9, "k": 1}), (1e-300, {"alpha": 0})],
)
def test_mining_finds_exactly_the_pairs_of_a_double_loop(threshold, parameters, monkeypatch):
    monkeypatch.setattr(_mining, "_BLOCK_CELLS", 7000)
    sentences = random_sentences(200)
    split = [Tokenised(sentence) for sentence in sentences]
    scored = (
        (a, b, sumo(split[a], split[b], **parameters)) for a, b in combinations(range(200), 2)
    )
    expected = [triple for triple in scored if triple[2] >= threshold]
    found = mine(sentences, threshold=threshold, **parameters)
    assert sorted((match.a, match.b, match.sumo) for match in found) == expected != []


@pytest.mark.parametrize("sentences", [[], [LONG], ["", "…"], [LONG, OTHER]])
def test_texts_without_reuse_give_no_result(sentences):
    assert mine(sentences) == []
    assert PassageIndex(sentences).similar("unheard of") == []


def test_verbatim_reuse_is_found_on_request_and_comes_first():
    sentences = [LONG, REWORDED, LONG]
    assert [(m.a, m.b) for m in mine(sentences)] == [(0, 1), (1, 2)]
    assert [(m.a, m.b) for m in mine(sentences, copies=True)] == [(0, 2), (0, 1), (1, 2)]


def test_mining_can_keep_to_other_sources_and_to_longer_sentences():
    sentences = [LONG, REWORDED, SHORT]
    assert {(m.a, m.b) for m in mine(sentences, sources="xxy")} == {(0, 2), (1, 2)}
    assert [(m.a, m.b) for m in mine(sentences, min_words=8)] == [(0, 1)]


def test_a_pair_is_asymmetric_where_one_sentence_contains_the_other():
    assert mine([LONG, SHORT])[0].asymmetric
    assert not mine([LONG, REWORDED])[0].asymmetric


def test_progress_runs_to_its_end():
    steps = []
    matches = mine([LONG, SHORT, REWORDED, OTHER], progress=lambda *step: steps.append(step))
    cluster(matches, progress=lambda *step: steps.append(step))
    assert steps == [("comparing", 4, 4), ("clustering", 3, 3)]


def test_a_flood_of_pairs_is_refused_before_it_fills_the_memory(monkeypatch):
    monkeypatch.setattr(_mining, "_MOST_MATCHES", 10)
    with pytest.raises(InputError, match="Raise the threshold"):
        mine([LONG, SHORT] * 4)


@pytest.mark.parametrize("method", ["single", "complete"])
def test_hierarchical_clusters_are_those_of_scipy(method):
    for seed in range(40):
        ties = random_ties(seed)
        distances = [1 - ties.get(pair, 0) for pair in combinations(range(14), 2)]
        labels = fcluster(linkage(distances, method), 0.8, "distance")
        groups = (tuple(np.flatnonzero(labels == label)) for label in set(labels))
        assert cluster(as_matches(ties), method) == sorted(g for g in groups if len(g) > 1)


def textbook_qt(ties, left):
    def weakest(members):
        return min((ties.get(pair, 0) for pair in combinations(sorted(members), 2)), default=2)

    def candidate(seed):
        members = {seed}
        while options := [n for n in left - members if weakest(members | {n})]:
            members.add(max(options, key=lambda n: min(weakest({n, m}) for m in members)))
        return members

    while left:
        best = max(map(candidate, sorted(left)), key=lambda found: (len(found), weakest(found)))
        left = left - best
        if len(best) > 1:
            yield tuple(sorted(best))


def test_qt_clusters_are_those_of_growing_every_candidate_in_every_round():
    for seed in range(40):
        ties = random_ties(seed)
        assert cluster(as_matches(ties), "qt") == sorted(textbook_qt(ties, set(range(14))))


def test_clustering_by_overlap_keeps_copies_together():
    matches = [Match(0, 1, 0.0, 9, 9, 9), Match(1, 2, 0.9, 5, 9, 9)]
    assert cluster(matches, "complete") == [(1, 2)]
    assert cluster(matches, "complete", by_overlap=True) == [(0, 1)]


def test_recall_counts_the_hidden_pairs_that_come_out_together():
    known = [(LONG, REWORDED), ("It rained.", "Water fell from above.")]
    found = hidden_recall(known, [OTHER, SHORT])
    assert {name: (one.recall, one.exact) for name, one in found.items()} == {
        "pairs": (0.5, 1),
        "qt": (0.5, 0),
        "single": (0.5, 0),
        "complete": (0.5, 0),
    }


def test_similar_passages_begin_with_copies_and_leave_out_the_sentence_itself():
    index = PassageIndex([LONG, OTHER, SHORT, REWORDED, LONG])
    found = index.similar(LONG, skip={0})
    assert [one.number for one in found] == [4, 3, 2]
    assert (found[0].similarity, found[0].sumo) == (pytest.approx(1), 0)
    assert len(index.similar(LONG, limit=1)) == 1


def test_exported_text_cannot_run_in_a_spreadsheet_or_break_a_row():
    passages = [Passage("@A", 0, 0, 9, "=one\ttwo\nthree"), Passage("B", 4, 5, 9, "one two")]
    matches = mine([passage.text for passage in passages])
    header, row = (
        line.split("\t") for line in write_results(matches, passages, "tsv").splitlines()
    )
    cells = dict(zip(header, row, strict=True))
    assert (cells["source_a"], cells["text_a"]) == ("'@A", "'=one two three")
    assert cells["segment_b"] == "5"
    assert json.loads(write_results(matches, passages, "jsonl"))["a"]["text"] == passages[0].text
    assert write_results([(0, 1)], passages, "tsv").splitlines()[2] == "1\tB\t5\t5\t9\tone two"
