import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from alignment.agreement import (
    Annotation,
    Opinion,
    agreement,
    item_table,
    krippendorff_alpha,
    split_disputes,
)
from alignment.messages import InputError

quick = settings(max_examples=60, derandomize=True, deadline=None)


@st.composite
def annotations_of_a_pair(draw, annotators=2):
    size_a, size_b = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    in_a, in_b = st.integers(0, size_a - 1), st.integers(0, size_b - 1)
    common = draw(st.sets(st.tuples(in_a, in_b), max_size=4))
    return [
        Annotation(
            size_a,
            size_b,
            common ^ draw(st.sets(st.tuples(in_a, in_b), max_size=2)),
            decided_a=draw(st.none() | st.sets(in_a)),
            decided_b=draw(st.none() | st.sets(in_b)),
        )
        for _ in range(annotators)
    ]


def careless(pairs, size, seed):
    """An annotator who overlooks one link in five."""
    chance = random.Random(seed)
    return [
        Annotation(size, size, [(i, i) for i in range(size) if chance.random() > 0.2])
        for _ in range(pairs)
    ]


def test_kappa_matches_an_example_worked_on_paper():
    first = Annotation(4, 3, [(0, 0), (1, 1), (2, 1)])
    second = Annotation(4, 3, [(0, 0), (1, 1)])
    found = agreement(first, second)
    assert (found.items_a, found.items_b, found.items) == (4, 3, 7)
    assert (found.observed_a, found.chance_a) == (3 / 4, 5 / 16)
    assert (found.observed_b, found.chance_b) == (2 / 3, 2 / 9)
    assert found.kappa == pytest.approx((7 / 11 + 4 / 7) / 2)
    assert found.link_f1 == 0.8
    assert found.reason is None


def test_links_are_distinct_between_pairs_but_no_counterpart_is_not():
    work = [Annotation(2, 2, [(0, 0)])] * 2
    assert agreement(work, work).chance_a == (1 + 1 + 2 * 2) / 16


def test_segments_that_one_annotator_has_not_reached_do_not_count():
    done = Annotation(4, 4, [(0, 0), (1, 1), (2, 2), (3, 3)])
    halfway = Annotation(4, 4, [(0, 0), (1, 1)], decided_a=[0, 1], decided_b=[0, 1])
    found = agreement(done, halfway)
    assert (found.kappa, found.link_f1, found.items) == (1, 1, 4)


@pytest.mark.parametrize(
    ("work", "reason"),
    [
        ([], "No segment"),
        (Annotation(2, 2, decided_a=[], decided_b=[]), "No segment"),
        (Annotation(2, 2, [(0, 0)], decided_b=[]), "one of the versions"),
        (Annotation(2, 2), "same decision"),
        (Annotation(1, 1, [(0, 0)]), "same decision"),
    ],
)
def test_undefined_agreement_has_a_reason_and_no_nan(work, reason):
    pairs = [[work, work]] if work else []
    for found in (agreement(work, work, resamples=10), krippendorff_alpha(pairs)):
        assert reason in json.dumps(found.record(), allow_nan=False)


@pytest.mark.parametrize(
    "compare",
    [
        lambda: Annotation(2, 2, [(0, 2)]),
        lambda: Annotation(2, 2, decided_a=[-1]),
        lambda: agreement(Annotation(2, 2), Annotation(2, 3)),
        lambda: agreement([Annotation(2, 2)], []),
        lambda: krippendorff_alpha([[Annotation(2, 2), Annotation(3, 2)]]),
        lambda: split_disputes([Annotation(2, 2)]),
    ],
)
def test_annotations_that_do_not_fit_together_are_refused(compare):
    with pytest.raises(InputError):
        compare()


@quick
@given(st.lists(annotations_of_a_pair(), min_size=1, max_size=4))
def test_scikit_learn_finds_the_same_kappa_in_the_item_table(pairs):
    first, second = zip(*pairs, strict=True)
    found = agreement(first, second)
    table = item_table(first, second, names=["same name"] * len(pairs))
    assert len(table) == found.items
    for side, kappa in (("a", found.kappa_a), ("b", found.kappa_b)):
        ones = [item.first for item in table if item.side == side]
        twos = [item.second for item in table if item.side == side]
        if len({*ones, *twos}) < 2:
            assert kappa is None
        else:
            assert kappa == pytest.approx(cohen_kappa_score(ones, twos))


@pytest.mark.parametrize(("pairs", "unit"), [(1, "groups"), (30, "pairs")])
def test_the_interval_surrounds_kappa_and_can_be_repeated(pairs, unit):
    first, second = careless(pairs, 40, seed=1), careless(pairs, 40, seed=2)
    found = agreement(first, second, resamples=500, seed=7)
    assert found.interval.low < found.kappa < found.interval.high
    assert found.interval.unit == unit
    assert found == agreement(first, second, resamples=500, seed=7)
    assert found != agreement(first, second, resamples=500, seed=8)
    assert agreement(first, second).interval is None


def test_the_interval_is_that_of_resampling_the_pairs_one_by_one():
    pairs = list(zip(careless(25, 6, seed=1), careless(25, 6, seed=2), strict=True))
    chance = random.Random(0)
    draws = (zip(*chance.choices(pairs, k=25), strict=True) for _ in range(200))
    kappas = sorted(agreement(*draw).kappa for draw in draws)
    interval = agreement(*zip(*pairs, strict=True), resamples=2000).interval
    assert (interval.low, interval.high) == pytest.approx((kappas[5], kappas[-6]), abs=0.025)


def test_alpha_matches_krippendorffs_example_of_four_observers_with_gaps():
    observers = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."]
    annotations = [
        Annotation(
            12,
            6,
            [(i, int(value)) for i, value in enumerate(values) if value != "."],
            decided_a=[i for i, value in enumerate(values) if value != "."],
        )
        for values in observers
    ]
    found = krippendorff_alpha([annotations])
    assert (found.alpha_a, found.items_a) == (pytest.approx(0.743, abs=0.0005), 11)


def test_alpha_is_close_to_kappa_for_two_annotators_and_ignores_pairs_annotated_once():
    first, second = careless(10, 40, seed=1), careless(10, 40, seed=2)
    found = krippendorff_alpha([*zip(first, second, strict=True), [first[0]], []])
    assert found.alpha == pytest.approx(agreement(first, second).kappa, abs=0.005)


def test_a_dispute_holds_all_segments_that_the_differing_links_connect():
    first = Annotation(4, 4, [(0, 0), (1, 1), (2, 2)])
    second = Annotation(4, 4, [(0, 0), (1, 1), (2, 1)], decided_b=[0, 1, 2])
    agreed, (merge, unfinished) = split_disputes([first, second])
    assert agreed == Annotation(4, 4, [(0, 0)], decided_a=[0, 3], decided_b=[0])
    assert (merge.a, merge.b) == ((1, 2), (1, 2))
    assert [opinion.links for opinion in merge.opinions] == [((1, 1), (2, 2)), ((1, 1), (2, 1))]
    assert unfinished.opinions == (Opinion((), (), ()), Opinion((), (), (3,)))


@quick
@given(annotations_of_a_pair(annotators=3))
def test_siding_with_one_annotator_in_every_dispute_gives_that_annotators_work(annotations):
    agreed, disputes = split_disputes(annotations)
    for who, annotation in enumerate(annotations):
        links, in_a, in_b = [*agreed.links], [*agreed.decided_a], [*agreed.decided_b]
        for dispute in disputes:
            opinion = dispute.opinions[who]
            links += opinion.links
            in_a += set(dispute.a) - set(opinion.undecided_a)
            in_b += set(dispute.b) - set(opinion.undecided_b)
        assert sorted(links) == sorted(annotation.links)
        assert sorted(in_a) == sorted(annotation.decided_a)
        assert sorted(in_b) == sorted(annotation.decided_b)
