"""Evaluate, the scores of runs and a study's agreement count a layer by one rule."""

import csv

import pytest
from django.urls import reverse

from annotations import jobs
from annotations.evaluations.requesting import start_evaluation
from annotations.evaluations.run_scores import score_runs
from annotations.layers.commands.linking import AcceptAbove, Link, Mark, Reject, Unlink
from annotations.layers.commands.mark_rest import MarkRest
from annotations.models.evaluations import Evaluation
from annotations.studies.setting_up import end_study
from annotations.studies.submissions import decisions_of
from annotations.studies.submitting import submit
from annotations.texts.corrections import correct_passage
from tests import texts
from tests.building import anchor, do, ends, fresh, make_pair, propose
from tests.studying import annotate, assign, measured

FOUR = """Die Fähre legte jeden Morgen um sechs Uhr ab. Der alte Wirt zählte abends seine Gäste.
Im Frühjahr kamen zwei Landvermesser ins Tal. Niemand wollte eine Brücke aus Stahl bezahlen."""


@pytest.fixture
def four(project, lead):
    """The lead's layer on four sentences, which every method links each to itself."""
    pair = make_pair(project, lead, FOUR, FOUR)
    propose(pair, {(n, n) for n in range(4)})
    return fresh(pair.layers.create(annotator=lead))


def evaluated(layer):
    evaluation = start_evaluation(pair=fresh(layer).pair, actor=layer.annotator)
    jobs.execute(Evaluation, evaluation.pk)
    return Evaluation.objects.get(pk=evaluation.pk).measurements.first()


def scored(layer):
    [quality] = score_runs([layer.pair.runs.last()], fresh(layer))
    return quality


def figures(layer):
    """Precision, recall and kappa's items, on which both ways of measuring must agree."""
    row, quality = evaluated(layer), scored(layer)
    found = row.precision, row.recall, row.items
    assert found == (quality.links.precision, quality.links.recall, quality.items)
    assert row.kappa == quality.kappa
    return found


def test_two_accepted_and_two_rejected_proposals_are_half_right(client, lead, four):
    do(four, Link(ends(four, (0, 0), (1, 1))))
    do(four, Reject(ends(four, (2, 2), (3, 3))))
    assert figures(four) == (0.5, 1, 4)
    client.force_login(lead)
    page = client.get(reverse("evaluation", args=[four.pair_id])).text
    assert "Wrong links (2)" in page
    assert "2 rejected links count as wrong" in page
    do(four, Unlink([anchor(four, "a", 2), anchor(four, "a", 3)]))
    assert figures(four) == (1, 1, 4)


def test_a_rejection_says_nothing_of_the_other_links_of_its_segments(four):
    do(four, Link(ends(four, (0, 0))))
    do(four, Reject(ends(four, (2, 3))))
    assert figures(four) == (1, 1, 2)


def test_rejections_alone_give_a_precision_but_no_recall_or_kappa(client, lead, four):
    do(four, Reject(ends(four, (2, 2))))
    client.force_login(lead)
    url = reverse("evaluation", args=[four.pair_id])
    assert "Start the evaluation" in client.get(url).text
    assert figures(four) == (0, None, 0)
    assert "Where kappa is missing" in client.get(url).text


def test_a_link_to_a_passage_that_faces_a_lacuna_is_wrong_but_no_item_of_kappa(four):
    do(four, Link(ends(four, (0, 0))))
    do(four, Mark([anchor(four, "a", 1)], "lacuna"))
    assert figures(four) == (0.5, 1, 2)


def test_a_segment_stays_open_while_one_of_its_links_is_accepted_only_by_score(layer):
    do(layer, AcceptAbove(0.5))
    do(layer, Link(ends(layer, (0, 2), (1, 3))))
    assert figures(layer) == (1, 1, 3)


@pytest.mark.parametrize("lacunae", [[], [("a", 2)], [("a", 2), ("b", 5)]])
def test_a_study_has_the_same_items_and_kappa_as_evaluate_and_the_scores(
    project, lead, pair, lacunae
):
    layer = assign(pair, lead, lead, shown=True)
    do(layer, Link(ends(layer, *sorted(texts.LINKS - {(1, 4)}))))
    do(layer, Reject(ends(layer, (1, 4))))
    for place in lacunae:
        do(layer, Mark([anchor(layer, *place)], "lacuna"))
    partial = decisions_of(pair, layer).annotation(pair.a.count, pair.b.count)
    assert scored(layer).items == len(partial.decided_a) + len(partial.decided_b)
    do(layer, MarkRest())
    submit(layer=fresh(layer), actor=lead)
    [study] = measured(project)["levels"][0]["machine"]
    assert figures(layer)[2] == study["items"] == pair.segment_count - len(lacunae)
    assert scored(layer).kappa == study["kappa"]


def test_they_also_agree_once_a_correction_has_flagged_a_one_to_one_link(project, lead, pair):
    layer = annotate(pair, lead, lead, shown=True)
    end_study(project=project, actor=lead)
    start, _end = anchor(layer, "b", 2)[1]
    correct_passage(
        version=pair.b.version, actor=lead, number=1, span=(start + 1, start + 2), words="x"
    )
    [study] = measured(project)["levels"][0]["machine"]
    assert figures(layer)[2] == study["items"] < pair.segment_count


def test_figures_from_before_rejections_counted_are_out_of_date_wherever_they_show(
    client, lead, four
):
    def shown():
        url = reverse("evaluation", args=[four.pair_id])
        files = (client.get(url + name).content.decode("utf-8-sig") for name in ("table/", "grid/"))
        flags = {row["out_of_date"] for file in files for row in csv.DictReader(file.splitlines())}
        return "did not count rejected links" in client.get(url).text, flags

    client.force_login(lead)
    do(four, Link(ends(four, (0, 0))))
    evaluation = evaluated(four).evaluation
    assert shown() == (False, {"no"})
    del evaluation.gold["rejected"], evaluation.gold["lacunae"]
    evaluation.save()
    assert shown() == (True, {"yes"})
    evaluated(four)
    assert shown() == (False, {"no"})
