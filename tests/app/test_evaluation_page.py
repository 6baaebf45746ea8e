"""Measuring the methods against people's links."""

import csv
import re

import pytest

from alignment.aligning import METHODS
from annotations import jobs
from annotations.evaluations.requesting import start_evaluation
from annotations.layers.commands.linking import AcceptAbove, Link, Mark
from annotations.layers.decided import decided_in
from annotations.models import Layer, Pair, Run
from annotations.models.evaluations import Evaluation, Measurement
from annotations.runs.requesting import start_run
from annotations.texts.corrections import correct_text
from annotations.works.pairs import compare_versions, own_layer
from tests import texts
from tests.building import anchor, do, ends, fresh


@pytest.fixture(autouse=True)
def signed_in(client, lead, project):
    client.force_login(lead)


@pytest.fixture
def url(pair):
    return f"/pairs/{pair.pk}/evaluation/"


def evaluate(client, url):
    client.post(f"{url}start/")
    jobs.execute(Evaluation, Evaluation.objects.latest("pk").pk)
    return client.get(url).text


def table(client, url):
    return list(csv.DictReader(client.get(url).content.decode("utf-8-sig").splitlines()))


def test_each_method_is_measured_at_both_levels_and_no_proposal_changes(client, url, layer):
    do(layer, Link(ends(layer, *texts.LINKS)))
    page = evaluate(client, url)
    assert "your own decisions" in page
    assert "projected onto sentences" in page
    rows = table(client, f"{url}table/")
    assert [(row["level"], row["method"]) for row in rows] == [
        (level, method) for level in ("sentence", "edu") for method in METHODS
    ]
    assert (rows[0]["model"], rows[0]["f1"], rows[0]["kappa"]) == ("none", "1.0", "1.0")
    assert "guided" not in rows[0]["signature"]
    assert len({row["window"] for row in table(client, f"{url}grid/")}) == 7
    assert Run.objects.count() == 1


def test_errors_lead_into_the_workbench_also_after_a_correction(client, url, lead, layer):
    do(layer, Link(ends(layer, (3, 5))))
    assert "out of date" not in evaluate(client, url)
    version = layer.pair.a.version
    correct_text(version=version, actor=lead, number=1, content=f"Ja. {texts.FIRST}")
    page = client.get(url, {"row": 1, "kind": "missed"}).text
    assert "out of date" in page
    assert "Quittungen" in page
    assert "zwei Landvermesser" not in page
    start = version.current_text().content.index("Im Frühjahr")
    assert re.search(rf'href="/layers/{layer.pk}/\?at=a-{start}"[^>]*>A 4<', page)
    assert "zwei Landvermesser" in client.get(url, {"kind": "wrong"}).text


def test_links_accepted_by_score_count_for_nothing(client, url, layer):
    do(layer, AcceptAbove(0.5))
    assert "Nobody has decided" in client.get(url).text
    assert client.post(f"{url}start/").status_code == 422
    do(layer, Link(ends(layer, (0, 2), (1, 3))))
    do(layer, Mark([anchor(layer, "b", 5)], "no-counterpart"))
    people = decided_in(fresh(layer).pair, fresh(layer)).annotation
    assert people.links == {(0, 2), (1, 3)}
    assert (people.decided_a, people.decided_b) == ({0}, {2, 3, 5})


def test_the_gold_goes_before_the_leads_own_layer(client, url, lead, layer):
    do(layer, Link(ends(layer, *texts.LINKS)))
    gold = Layer.objects.create(pair=layer.pair, kind=Layer.Kind.GOLD)
    do(gold, Link(ends(gold, (0, 2), (3, 0))), lead)
    assert re.search(r"against the gold:\s+2 links, 4 decided", evaluate(client, url))


def test_a_further_decision_makes_it_stale_and_a_new_one_replaces_it(client, url, layer):
    do(layer, Link(ends(layer, (0, 2))))
    evaluate(client, url)
    do(layer, Link(ends(layer, (3, 0))))
    assert "out of date" in client.get(url).text
    assert "out of date" not in evaluate(client, url)
    assert Evaluation.objects.count() == 1


def test_it_steps_aside_for_a_run_and_keeps_the_decisions_it_began_with(lead, layer, monkeypatch):
    monkeypatch.setattr(jobs, "_SECONDS_A_REPORT", 0)
    do(layer, Link(ends(layer, (0, 2))))
    evaluation = start_evaluation(pair=layer.pair, actor=lead)
    run = start_run(pair=layer.pair, actor=lead)
    jobs.execute(Evaluation, evaluation.pk)
    assert Measurement.objects.count() == 1
    do(layer, Link(ends(layer, (3, 0))))
    jobs.execute(Run, run.pk)
    jobs.execute(Evaluation, evaluation.pk)
    assert list(Measurement.objects.values_list("items", flat=True)) == [2] * 8


def test_a_cancelled_evaluation_says_so(client, url, layer):
    do(layer, Link(ends(layer, (0, 2))))
    client.post(f"{url}start/")
    assert "Waiting for its turn" in client.get(f"{url}status/").text
    client.post(f"{url}cancel/")
    assert client.get(f"{url}status/")["HX-Refresh"] == "true"
    assert "was cancelled" in client.get(url).text
    assert client.get(f"{url}table/").status_code == 404


def test_models_are_compared_and_a_missing_one_is_named(
    client, url, layer, settings, real_model, tmp_path
):
    settings.EMBEDDING_MODELS = [real_model, str(tmp_path)]
    do(layer, Link(ends(layer, *texts.LINKS)))
    assert "A model is missing" in evaluate(client, url)
    models = [row["model"] for row in table(client, f"{url}table/")]
    assert models == ([real_model] * 4 + ["none"] * 4) * 2


def test_a_pair_of_clauses_is_measured_at_its_own_level(client, lead, pair):
    clauses = compare_versions(a=pair.a.version, b=pair.b.version, actor=lead, level="edu")
    url = f"/pairs/{clauses.pk}/evaluation/"
    assert "Nobody has decided" in client.get(url).text
    jobs.execute(Run, clauses.runs.get().pk)
    layer = own_layer(pair=Pair.objects.with_versions().get(pk=clauses.pk), actor=lead)
    do(layer, Link(ends(layer, (0, 3))))
    assert "projected" not in evaluate(client, url)
    assert {row["level"] for row in table(client, f"{url}table/")} == {"edu"}


def test_only_leads_evaluate(client, url, annotator, outsider):
    for user, status in ((annotator, 403), (outsider, 404)):
        client.force_login(user)
        answers = [client.get(url + rest) for rest in ("", "status/", "table/", "grid/")]
        answers += [client.post(url + rest) for rest in ("start/", "cancel/")]
        assert {answer.status_code for answer in answers} == {status}
