import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alignment._words import words
from alignment.messages import InputError
from alignment.paraphrases import (
    METRICS,
    Tokenised,
    bleu,
    edit,
    exclusive_ngram,
    ngram,
    score_pairs,
    scores,
    sumo,
    sumo_from_counts,
    word_links,
)

quick = settings(max_examples=150, derandomize=True, deadline=None)
pieces = ["the", "The", "oil", "Fluß", "fluss", "muͤde", "müde", "Wan\u00addel", "½", "𝔄", "é"]
texts = st.lists(st.sampled_from([*pieces, " ", " ", " ", ", "]), max_size=25).map("".join)


def sentences_with(x, y, links):
    shared = [f"s{n}" for n in range(links)]
    return (
        " ".join(shared + [f"a{n}" for n in range(x - links)]),
        " ".join([f"b{n}" for n in range(y - links)] + shared[::-1]),
    )


@pytest.mark.parametrize(
    ("counts", "expected", "digits"),
    [
        ((15, 14, 11), 0.3977, 4),
        ((15, 6, 5), 0.924, 3),
        ((30, 6, 5), 0.014, 3),
        ((7, 7, 7), 0, 9),
        ((7, 5, 0), 0, 9),
    ],
)
def test_sumo_gives_the_papers_worked_values(counts, expected, digits):
    assert round(sumo_from_counts(*counts), digits) == expected
    assert round(sumo(*sentences_with(*counts)), digits) == expected


def test_sumo_is_penalised_wherever_equation_4_is_exactly_one():
    for x in range(1, 200):
        for links in range(1, x):
            y, rest = divmod(4 * links**2, x)
            if not rest and links <= y <= x:
                assert sumo_from_counts(x, y, links) == pytest.approx(0.049787, abs=1e-6)


def test_alpha_weighs_the_longer_sentence_and_k_the_penalty():
    assert sumo(*sentences_with(4, 6, 4), alpha=1) == pytest.approx(0.58496, abs=1e-5)
    assert sumo(*sentences_with(4, 6, 4), alpha=0) == 0
    assert sumo(*sentences_with(8, 8, 2), k=1) == pytest.approx(0.13534, abs=1e-5)


@pytest.mark.parametrize("setting", [{"alpha": 2}, {"alpha": float("nan")}, {"k": 0}])
def test_impossible_parameters_are_refused(setting):
    with pytest.raises(InputError):
        sumo("a", "b", **setting)


@pytest.mark.parametrize(
    ("metric", "a", "b", "expected"),
    [
        (edit, "The ship sailed north.", "the old ship sailed south", 2),
        (edit, "", "two words", 2),
        (ngram, "a b c d e", "a b c d x e", (5 / 5 + 3 / 4 + 2 / 3 + 1 / 2) / 4),
        (ngram, "a a a a", "a b c d e", 1 / 4 / 4),
        (ngram, "Good night.", "good night", 1),
        (bleu, "a b c d e", "a b c d x e", (5 / 5 * 3 / 4 * 2 / 3 * 1 / 2) ** (1 / 4)),
        (bleu, "a b c d", "a b c x d", 0),
        # Counted: "a b c d" and its suffixes, but not "a b c", "a b" or "a".
        (exclusive_ngram, "a b c d e f", "x a b c d y z", 1 / 3),
        (exclusive_ngram, "a b c d e", "a b x d y z", 2 / 4),
        (exclusive_ngram, "a b c d e", "a b c d e", 1),
    ],
)
def test_each_metric_matches_an_example_worked_on_paper(metric, a, b, expected):
    assert metric(a, b) == pytest.approx(expected)


@quick
@given(texts, texts)
def test_metrics_are_symmetric_and_stay_in_range(a, b):
    found = scores(a, b)
    assert found == scores(Tokenised(b), a)
    assert all(0 <= found[name] <= 1 for name in METRICS if name != "edit")


def test_many_pairs_score_as_they_do_one_by_one():
    a, b = ["one two three", "four"], ["two three four", "one"]
    assert score_pairs(a, b, [(0, 0), (1, 0)]) == [sumo(a[0], b[0]), sumo(a[1], b[0])]
    assert score_pairs(a, b, [(0, 1)], edit) == [2]


@quick
@given(texts, texts)
def test_the_drawn_word_links_are_those_that_sumo_counts(a, b):
    links = word_links(a, b)
    assert sumo_from_counts(len(words(a)), len(words(b)), len(links)) == sumo(a, b)
    if "½" not in a + b:
        assert all(words(a[i:j]) == words(b[k:m]) != [] for (i, j), (k, m) in links)
        assert len({left for left, _ in links}) == len({right for _, right in links}) == len(links)


def test_a_repeated_word_is_linked_where_it_keeps_the_order():
    assert word_links("boat in fog", "in a boat in fog")[1] == ((5, 7), (10, 12))
