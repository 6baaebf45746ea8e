"""No study, score or release sees proposals that were learned from people's links."""

import pytest
from django.urls import reverse

from annotations import access, jobs
from annotations.layers.opening import open_layer
from annotations.layers.overlay import Overlay, shown_run
from annotations.learning.realigning import pairs_behind
from annotations.models import Run, Work
from annotations.people.accounts import create_project
from annotations.runs.requesting import start_run
from annotations.studies.setting_up import end_study, start_study
from annotations.studies.succession import put_back, take_out
from annotations.works.archiving import set_archived
from annotations.works.pairs import layer_to_edit
from tests.api.calling import Api
from tests.building import propose
from tests.studying import annotate, assign, finish, imported, measured, released, unzipped
from tests.teaching import aligned, check, lesson, strict_pair, teach, work_off_runs

UNTAUGHT = {(n, n) for n in range(9)}
TAUGHT = {(n, n) for n in range(9) if n % 3}


@pytest.fixture
def pair(project, lead):
    """Its only run has used the project's lesson."""
    teach(project, lead)
    pair, _links = strict_pair(project, lead, 9)
    assert aligned(pair, lead).lesson and proposed(pair) == TAUGHT
    return pair


def proposed(pair, layer=None):
    return set(Overlay(pair, None, shown_run(pair, layer)).links())


def test_an_assignment_never_shows_what_was_learned_before(pair, project, lead, annotator):
    taught, api = pair.runs.get(), Api(annotator)
    export = api.post(f"pairs/{pair.pk}/exports/", format="jsonl")["id"]
    layer = assign(pair, lead, annotator, shown=True)
    assert (proposed(pair, layer), open_layer(annotator, layer.pk).run) == (set(), None)
    api.get(f"runs/{taught.pk}/proposals/", expect=404)
    assert not access.may_fetch(annotator, access.export_for(annotator, export))
    work_off_runs()
    assert proposed(pair, layer) == UNTAUGHT
    assert [run["lesson"] for run in api.all(f"pairs/{pair.pk}/runs/")] == [""]
    assert lesson().name.encode() not in api.get(f"pairs/{pair.pk}/export/", format="jsonl")

    finish(layer, TAUGHT)
    end_study(project=project, actor=lead)
    assert not pairs_behind(project) and aligned(pair, lead).lesson == ""
    (machine,) = measured(project)["levels"][0]["machine"]
    assert machine["link_f1"] == pytest.approx(0.8)
    assert not any(b"lesson" in file for file in unzipped(released(project, lead)).values())


def test_a_run_that_a_study_overtakes_or_that_begins_in_one_uses_no_lesson(pair, project, lead):
    run = start_run(pair=pair, actor=lead)
    jobs.execute(Run, run.pk, progress=lambda *_: start_study(project=project, actor=lead))
    work_off_runs()
    assert (shown_run(pair, None), proposed(pair)) == (run, UNTAUGHT)
    later, _links = strict_pair(project, lead, 10)
    assert aligned(later, lead).lesson == ""
    assert aligned(later, lead, guided_by=layer_to_edit(pair=later, actor=lead)).lesson == ""
    end_study(project=project, actor=lead)
    assert pairs_behind(project) == [pair, later]


def test_what_lay_under_a_taught_run_is_still_there_for_a_study(project, lead):
    pair, _links = strict_pair(project, lead, 9)
    layer = layer_to_edit(pair=pair, actor=lead)
    plain, guided = aligned(pair, lead), aligned(pair, lead, guided_by=layer)
    teach(project, lead)
    aligned(pair, lead)
    assert aligned(pair, lead, guided_by=layer).lesson
    other, _links = strict_pair(project, lead, 10)
    Run.objects.filter(pk=propose(other, {(0, 0)}).pk).update(is_draft=True)
    aligned(other, lead)
    start_study(project=project, actor=lead)
    assert (shown_run(pair, None), shown_run(pair, layer)) == (plain, guided)
    assert (proposed(pair, layer), proposed(other)) == (UNTAUGHT, {(0, 0)})
    assert [run.pair for run in Run.objects.unfinished()] == [other]


def test_a_pair_that_comes_out_of_the_archive_into_a_study_is_aligned_anew(pair, project, lead):
    set_archived(work=pair.work, actor=lead, archived=True)
    start_study(project=project, actor=lead)
    assert not Run.objects.unfinished()
    set_archived(work=Work.objects.get(), actor=lead, archived=False)
    assert proposed(pair) == set()
    work_off_runs()
    assert proposed(pair) == UNTAUGHT


def test_a_submission_that_is_put_back_after_its_study_gets_plain_proposals(pair, project, lead):
    annotate(pair, lead, lead, TAUGHT)
    assignment = pair.assignments.get()
    take_out(assignments=[assignment], actor=lead)
    end_study(project=project, actor=lead)
    assert aligned(pair, lead).lesson
    put_back(layers=[assignment.layer], actor=lead)
    work_off_runs()
    assert proposed(pair) == UNTAUGHT


def test_a_taught_run_is_not_scored_and_does_not_come_back_through_a_file(
    client, pair, project, lead
):
    api, path = Api(lead), f"pairs/{pair.pk}/"
    file = {"a.jsonl": api.get(path + "export/", format="jsonl")}
    check(layer_to_edit(pair=pair, actor=lead), TAUGHT, lead)
    api.get(f"runs/{pair.runs.get().pk}/score/", expect=422)
    api.post(path + "imports/", file=file, kind="scored", expect=422)
    api.post(path + "imports/", file=file, kind="run")
    client.force_login(lead)
    assert "scored" not in client.get(reverse("import-links", args=[pair.pk])).context
    start_study(project=project, actor=lead)
    api.post(path + "imports/", file=file, kind="run", expect=422)
    api.post(f"projects/{project.pk}/work-imports/", file=file)
    work_off_runs()
    assert [proposed(work.pairs.get()) for work in project.works.all()] == [UNTAUGHT] * 2


def test_a_gold_that_a_release_brings_closes_its_pair(pair, project, lead, annotator):
    elsewhere = create_project(actor=lead, name="Elsewhere")
    annotate(strict_pair(elsewhere, lead, 9)[0], lead, lead, TAUGHT)
    imported(project, lead, {"gold.zip": released(elsewhere, lead)})
    work_off_runs()
    assert pair.layers.filter(kind="gold").exists()
    assert proposed(pair) == UNTAUGHT
