import pytest

from alignment.agreement import Annotation
from alignment.aligning import METHODS, Candidate, Settings, Side
from alignment.aligning._remembering import remembering
from alignment.aligning._wording import Wording
from alignment.evaluation import Figures, Gold, compare, evaluate, grid, score, with_edus
from alignment.messages import InputError
from tests.engine.ferry import ENGLISH, IN_ORDER, REVISED

LEXICAL = Settings(model=None)


def gold(links=IN_ORDER, b=REVISED, **decided):
    return Gold(a=Side(ENGLISH), b=Side(b), annotation=Annotation(10, 10, links, **decided))


def proposals(*links):
    return [[Candidate(i, j, 0.5) for i, j in links]]


def test_a_group_counts_only_if_it_is_whole():
    quality = score([gold({(0, 0), (1, 1), (1, 2)})], proposals((0, 0), (1, 1), (4, 4), (5, 4)))
    assert (quality.links, quality.groups) == (Figures(2, 4, 3), Figures(1, 3, 2))
    assert (quality.links.precision, quality.links.recall, quality.links.f1) == (0.5, 2 / 3, 4 / 7)
    mistakes = [(mistake.kind, mistake.a, mistake.b) for mistake in quality.mistakes]
    assert mistakes == [("missed", 1, 2), ("wrong", 4, 4), ("wrong", 5, 4)]


def test_proposals_for_undecided_segments_are_not_judged():
    begun = gold({(0, 0)}, decided_a=[0, 1], decided_b=[0])
    quality = score([begun], proposals((0, 0), (1, 1), (5, 5)))
    assert (quality.links, quality.items) == (Figures(1, 2, 1), 3)


def test_an_empty_gold_gives_a_reason_instead_of_figures():
    quality = score([gold((), decided_a=[], decided_b=[])], proposals((0, 0)))
    assert (quality.links.f1, quality.kappa) == (None, None)
    assert quality.reason


def test_methods_and_levels_are_compared_on_the_same_sentences():
    methods, calls = [LEXICAL, Settings(method="context-window", model=None)], []
    rows = compare(
        [gold()], methods, levels=["sentence", "edu"], progress=lambda *call: calls.append(call)
    )
    assert [(row.level, row.settings.window) for row in rows] == [
        ("sentence", None),
        ("sentence", 10),
        ("edu", None),
        ("edu", 20),
    ]
    assert (rows[0].quality.kappa, rows[2].quality.links) == (1, Figures(10, 10, 10))
    assert [done for _, done, _ in calls] == sorted(done for _, done, _ in calls)
    assert calls[-1][1:] == (4, 4)


def test_edus_know_their_sentence_even_after_an_empty_one():
    a, b = with_edus(gold(b=("", *REVISED[1:]))).edus
    assert len(a.segments) > 10
    assert all(edu in REVISED[k] for edu, k in zip(b.segments, b.sentences, strict=True))


def test_each_point_of_the_grid_equals_a_run_of_its_own():
    golds = [gold({(k, 9 - k) for k in range(10)}, b=REVISED[::-1])]
    windowed = {"method": "context-window", "model": None}
    points = grid(golds, Settings(**windowed), thresholds=[0.05, 0.5], windows=[2, 9])
    assert len({point.links for point in points}) > 2
    for point in points:
        alone = Settings(**windowed, threshold=point.threshold, window=point.window)
        assert point.links == evaluate(golds, alone).quality.links


@pytest.mark.parametrize("method", METHODS)
def test_a_row_and_its_grid_compare_the_wording_once_and_find_the_same(method, monkeypatch):
    golds = [gold(), gold({(k, 9 - k) for k in range(10)}, b=REVISED[::-1])]
    settings, compared, compare_wording = Settings(method=method, model=None), [], Wording.__init__

    def measured():
        quality = evaluate(golds, settings).quality
        return quality, grid(golds, settings, thresholds=[0.1, 0.6], windows=[2, 9])

    wanted = measured()
    monkeypatch.setattr(Wording, "__init__", lambda *own: compared.append(compare_wording(*own)))
    with remembering():
        assert measured() == wanted
    assert len(compared) == len(golds)
    evaluate(golds, settings)
    assert len(compared) == 2 * len(golds)


def test_no_gold_is_refused():
    with pytest.raises(InputError):
        evaluate([], LEXICAL)
