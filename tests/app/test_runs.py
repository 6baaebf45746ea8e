"""Rule 4: a run writes proposals and nothing else. And `precompute`."""

import json
import shutil
from io import StringIO

import numpy as np
import pytest
from django.core.exceptions import PermissionDenied
from django.core.management import CommandError, call_command
from django.urls import reverse

from alignment.aligning import Settings
from annotations import jobs
from annotations.installation.precomputing import precompute_pair
from annotations.layers.commands.linking import Link, Mark, Reject
from annotations.layers.overlay import shown_run
from annotations.models import Decision, Embedding, Proposal, Run
from annotations.refusals import Refused
from annotations.runs.embeddings import StoredEmbeddings, key_of
from annotations.runs.remaining_scores import score_some
from annotations.runs.requesting import cancel_runs, start_run
from annotations.texts.corrections import correct_text
from annotations.texts.segments import sides_of
from annotations.works.pairs import own_layer
from tests import texts
from tests.building import anchor, do, ends, make_pair, overlay_of, states, work_off_tasks
from tests.small_models import save_bert

pytestmark = pytest.mark.django_db(transaction=True)


def precompute(*arguments):
    output = StringIO()
    call_command("precompute", *arguments, stdout=output)
    return [json.loads(line)["status"] for line in output.getvalue().splitlines()]


@pytest.mark.parametrize("method", ["crossline", "context-window", "paraphrase-mining"])
def test_realigning_keeps_every_decision_and_a_rejected_proposal_rejected(layer, lead, method):
    do(layer, Reject(ends(layer, (3, 0))))
    do(layer, Link(ends(layer, (2, 5))))
    do(layer, Mark([anchor(layer, "a", 4)], "lacuna"))
    before = list(Decision.objects.values())
    run = start_run(pair=layer.pair, actor=lead, settings=Settings(method=method, model=None))
    work_off_tasks()
    assert shown_run(layer.pair, layer) == run and method in shown_run(layer.pair, layer).signature
    assert list(Decision.objects.values()) == before
    shown = states(layer)
    assert (shown[3, 0], shown[2, 5], shown[0, 2]) == ("rejected", "confirmed", "proposed")
    assert (4, 1) not in shown


def test_a_guided_run_belongs_to_its_layer(pair, layer, annotator):
    theirs, unguided = own_layer(pair=pair, actor=annotator), shown_run(pair, None)
    do(theirs, Reject(ends(theirs, (3, 0))))
    guided = start_run(pair=pair, actor=annotator, guided_by=theirs)
    work_off_tasks()
    assert (shown_run(pair, theirs), shown_run(pair, layer)) == (guided, unguided)
    assert (3, 0) not in overlay_of(theirs).proposals


def test_an_annotator_replaces_nobody_elses_proposals(pair, layer, annotator):
    for guided_by in (None, layer):
        with pytest.raises(PermissionDenied):
            start_run(pair=pair, actor=annotator, guided_by=guided_by)


def test_only_an_administrator_names_a_model_of_their_own(pair, lead):
    with pytest.raises(Refused, match="administrator"):
        start_run(pair=pair, actor=lead, settings=Settings(model="somebody/model"))


def test_a_draft_comes_first_and_the_model_fills_in_every_score(project, lead, real_model):
    pair = make_pair(project, lead, texts.FIRST, texts.SECOND)
    start_run(pair=pair, actor=lead)
    draft, final = Run.objects.order_by("pk")
    jobs.execute(Run, draft.pk)
    assert shown_run(pair, None).is_draft
    work_off_tasks()
    assert (shown_run(pair, None), shown_run(pair, None).model) == (final, real_model)
    assert Embedding.objects.count() >= 11
    assert all(0 < p.cosine <= 1.001 for p in final.proposals.filter(linked=True))
    assert max(final.proposals.values_list("sumo", flat=True)) > 0
    assert final.proposals.filter(linked=False, score__range=(1e-9, 1e-5)).exists()


def test_without_the_model_the_page_says_so_and_shows_proposals(
    client, pair, lead, settings, tmp_path
):
    settings.EMBEDDING_MODELS = [str(tmp_path)]
    run = start_run(pair=pair, actor=lead)
    work_off_tasks()
    assert run.proposals.filter(linked=True).count() >= 4
    client.force_login(lead)
    page = client.get(pair.get_absolute_url()).text
    assert "by wording only" in page and "notice warning" in page


def test_a_run_that_is_cancelled_midway_shows_nothing(pair, lead):
    before, run = shown_run(pair, None), start_run(pair=pair, actor=lead)
    jobs.execute(Run, run.pk, progress=lambda *_: cancel_runs(pair=pair, actor=lead))
    assert shown_run(pair, None) == before and not run.proposals.exists()


def test_a_run_begins_again_if_the_text_is_corrected_under_it(layer, lead):
    run, version = start_run(pair=layer.pair, actor=lead), layer.pair.a.version

    def correct(*_):
        if version.texts.count() == 1:
            content = texts.FIRST.replace("Die Fähre", "Die " + "alte " * 3 + "Fähre")
            correct_text(version=version, actor=lead, number=1, content=content)

    jobs.execute(Run, run.pk, progress=correct)
    work_off_tasks()
    starts = set(run.proposals.values_list("a_start", flat=True))
    assert starts and starts <= set(overlay_of(layer).sides["a"].starts)


def test_precompute_resumes_and_then_skips_what_is_up_to_date(project, lead, real_model):
    pair = make_pair(project, lead, texts.FIRST, texts.SECOND)
    layer = own_layer(pair=pair, actor=lead)
    do(layer, Link(ends(layer, (2, 5))))

    def interrupt(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        precompute_pair(pair=pair, progress=interrupt)
    assert precompute("--project", project.name) == ["computed"]
    assert Run.objects.get().state == "done"
    assert not Proposal.objects.filter(cosine=None).exists()
    assert Decision.objects.get().cosine is not None
    assert precompute() == ["up to date"]


def test_a_run_of_the_first_release_gets_new_vectors_before_any_new_score(pair, layer, tmp_path):
    model, store = save_bert(tmp_path), StoredEmbeddings()
    pair.runs.update(model=model)
    segments = [text for side in sides_of(pair).values() for text in side.texts()]
    store.put(model, dict.fromkeys(segments, np.ones(8)))
    do(layer, Link(ends(layer, (2, 5))))
    while not score_some(pair.runs.get().pk):
        pass
    assert Decision.objects.get().cosine < 0.999
    assert store.missing(key_of(pair.runs.get()), segments) == []
    assert key_of(pair.runs.get()) != model


def test_precompute_aligns_again_when_the_models_files_have_changed(
    project, lead, settings, tmp_path
):
    settings.EMBEDDING_MODELS = [save_bert(tmp_path / "model")]
    make_pair(project, lead, texts.FIRST, texts.SECOND)
    assert precompute() + precompute() == ["computed", "up to date"]
    save_bert(tmp_path / "model", seed=1)
    assert precompute() == ["computed"]
    assert len({run.model_revision for run in Run.objects.all()}) == 2
    shutil.rmtree(tmp_path / "model")
    assert precompute() == ["up to date"]


def test_precompute_names_a_project_that_does_not_exist(project):
    with pytest.raises(CommandError, match=r"no project “Nil”.*“Edition”"):
        precompute("--project", "Nil")


def test_aligning_again_keeps_an_administrators_own_model(client, pair, lead):
    lead.is_superuser = lead.is_staff = True
    lead.save()
    start_run(pair=pair, actor=lead, settings=Settings(model="models/mine/"))
    client.force_login(lead)
    page = client.get(reverse("align-again", args=[pair.pk])).text
    assert '<option value="models/mine/" selected>mine</option>' in page
