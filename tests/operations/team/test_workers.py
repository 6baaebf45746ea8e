"""Several workers on Redis, each with a data folder of its own."""

from annotations import jobs
from annotations.jobs.queues import queue
from annotations.models import Embedding, Run
from annotations.models.jobs import EmbeddingChunk, Scoring
from annotations.runs.requesting import start_run
from scripts.server import working
from tests import texts
from tests.building import make_pair
from tests.operations.scenes import eventually, reaches


def test_drafts_go_first_and_scores_last(variables, project, pair, lead, tmp_path, settings):
    jobs.enqueue(scoring := Scoring.objects.create(run=pair.runs.get()))
    plain = start_run(pair=pair, actor=lead)
    settings.EMBEDDING_MODELS = ["a model"]
    full = start_run(pair=make_pair(project, lead, texts.FIRST, texts.SECOND), actor=lead)
    draft = full.pair.runs.get(is_draft=True)
    jobs.cancel(Run.objects.filter(pk=full.pk))
    assert len(queue().waiting("annotations.tasks.carry_out")) == 4

    with working(tmp_path, **variables):
        eventually(Scoring.objects.filter(state="done").exists)
    scoring.refresh_from_db()
    assert reaches(draft, "done").heartbeat < reaches(plain, "done").heartbeat < scoring.heartbeat


def test_a_worker_embeds_the_chunks_of_another_one(variables, real_model, tmp_path):
    chunk = EmbeddingChunk.objects.create(model=real_model, texts=["Die Fähre.", "Die Brücke."])
    jobs.enqueue(chunk)
    with working(tmp_path, **variables | {"CROSSLINE_WORKER_TIMEOUT": "60"}):
        eventually(EmbeddingChunk.objects.filter(state__in=["done", "failed"]).exists)
    assert Embedding.objects.count() == 2
    assert list(tmp_path.iterdir()) == [tmp_path / "secret-key"]
