from dataclasses import replace
from random import Random

import pytest
from scipy.stats import binomtest, chi2_contingency

from alignment.messages import InputError
from alignment.paraphrases import (
    SEARCHES,
    LabelledPair,
    balanced,
    best_threshold,
    cross_validate,
    edit,
    judged_precision,
    proportion_test,
    quasi_equal,
    sample,
    sample_size,
)

POSITIVES = [
    LabelledPair(True, f"ship {n} left port {n} at dawn", f"at dawn ship {n} sailed from {n}")
    for n in range(20)
]


@pytest.mark.parametrize("search", SEARCHES)
def test_the_threshold_is_found_wherever_it_lies_and_whatever_the_scale(search):
    values = [n**4 / 1e9 for n in range(60)]
    for cut in range(61):
        labels = [n >= cut for n in range(60)]
        threshold = best_threshold(values, labels, search=search)
        assert [value >= threshold for value in values] == labels


def test_cross_validation_finds_the_known_optimum_of_two_bell_curves():
    chance = Random(0)
    labels = [n % 2 == 0 for n in range(4000)]
    values = [chance.gauss(2 * label, 1) for label in labels]
    found = cross_validate(values, labels)
    assert found.threshold == pytest.approx(1, abs=0.2)
    assert (found.accuracy, found.f1) == pytest.approx((0.841, 0.841), abs=0.015)
    assert 0 < found.threshold_deviation < 0.2
    mirrored = cross_validate([-value for value in values], labels, distance=True)
    assert mirrored == replace(found, threshold=-found.threshold)


def test_a_threshold_is_never_tested_on_the_pairs_that_it_was_fitted_to():
    assert cross_validate([1, 2, 3, 4], [False, True, False, True]).accuracy < 0.75


def test_a_small_corpus_gets_fewer_folds_and_a_one_sided_one_is_refused():
    assert cross_validate(range(20), [n > 16 for n in range(20)]).folds == 3
    with pytest.raises(InputError, match="there are 20 and 0"):
        cross_validate(range(20), [True] * 20)


def test_the_proportion_test_is_one_side_of_the_chi_squared_test():
    perfect = cross_validate([0, 0, 1, 1], [False, False, True, True])
    good, fair = (replace(perfect, accuracy=share, pairs=200) for share in (0.9, 0.8))
    expected = chi2_contingency([[180, 20], [160, 40]], correction=False).pvalue / 2
    assert proportion_test(good, fair) == pytest.approx(expected)
    assert proportion_test(fair, good) == pytest.approx(1 - expected)
    assert proportion_test(perfect, perfect) == 0.5


def test_balancing_adds_new_pairs_that_are_not_quasi_equal():
    corpus = balanced(POSITIVES, seed=3)
    assert corpus[:20] == POSITIVES
    assert len({frozenset(pair[1:]) for pair in corpus}) == 40
    assert not any(pair.paraphrase or quasi_equal(pair.a, pair.b) for pair in corpus[20:])
    assert corpus == balanced(POSITIVES, seed=3) == balanced(corpus) != balanced(POSITIVES)


def test_balancing_can_add_equal_and_quasi_equal_pairs():
    added = balanced(POSITIVES, equal=0.25, nearly_equal=0.1)[20:]
    distances = [edit(pair.a, pair.b) for pair in added]
    assert (len(added), distances.count(0), distances.count(1)) == (20, 5, 2)


def test_balancing_says_when_the_sentences_are_too_few():
    with pytest.raises(InputError, match="too few"):
        balanced(POSITIVES, ["One sentence.", "And another one."])


def test_the_sample_size_is_that_of_equation_6():
    assert sample_size() == 112
    assert sample_size(expected=0.5, error=0.05, z=1.96) == 385


def test_a_sample_can_be_drawn_again_and_is_at_most_everything():
    assert sample(range(999), seed=1) == sample(range(999), seed=1) != sample(range(999))
    assert len(set(sample(range(999)))) == 112
    assert sorted(sample(range(5))) == [0, 1, 2, 3, 4]


def test_precision_counts_what_both_judges_marked_and_found_right():
    found = judged_precision([{1: True, 2: True, 3: False, 4: True}, {1: True, 2: False, 3: False}])
    assert (found.judged, found.right, found.disputed) == (3, 1, 1)
    wilson = binomtest(1, 3).proportion_ci(0.9, "wilson")
    assert (found.low, found.high) == pytest.approx(wilson, abs=0.002)
    assert judged_precision([{1: True}, {}]) is None
