"""What keeps background work going, seen from within one process."""

from dataclasses import asdict
from datetime import timedelta

import pytest
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from alignment.aligning import Settings
from alignment.embedding._source import locate
from annotations import jobs
from annotations.models import Embedding, Run
from annotations.models.jobs import EmbeddingChunk, Scoring
from annotations.runs import shared_embedding
from annotations.runs.embeddings import StoredEmbeddings
from annotations.runs.requesting import start_run
from tests.building import work_off_tasks

pytestmark = pytest.mark.django_db(transaction=True)
_SENTENCES = [f"Der Fährmann zählte {n} Fahrgäste." for n in range(10, 22)]


def fall_silent():
    Run.objects.update(heartbeat=timezone.now() - timedelta(hours=1))


def test_only_a_job_without_a_task_gets_a_new_one(pair, lead):
    start_run(pair=pair, actor=lead)
    Run.objects.create(pair=pair, settings=asdict(Settings(model=None)))
    for _ in range(2):
        fall_silent()
        jobs.enqueue_lost()
        assert DBTaskResult.objects.ready().count() == 2
    work_off_tasks()
    assert not Run.objects.unfinished().exists()


def test_health_tells_when_nobody_takes_the_waiting_jobs(client, pair, lead):
    start_run(pair=pair, actor=lead)
    found = client.get("/health/").json()
    assert found["database"] == found["queue"] == found["workers"] == "ok"
    fall_silent()
    answer = client.get("/health/")
    assert (answer.status_code, answer.json()["workers"]) == (503, "stalled")
    work_off_tasks()
    assert client.get("/health/").status_code == 200


def test_scores_are_completed_after_a_run_with_a_model(pair, lead, real_model):
    run = start_run(pair=pair, actor=lead)
    work_off_tasks()
    assert Scoring.objects.get().state == "done"
    assert run.proposals.exists()
    assert not run.proposals.filter(cosine=None).exists()


@pytest.mark.parametrize("other_worker", ["absent", "helps", "fails", "dies"])
def test_a_long_text_is_embedded_whatever_other_workers_do(
    pair, real_model, monkeypatch, other_worker
):
    monkeypatch.setattr(shared_embedding, "CHARACTERS_A_CHUNK", 90)
    seen = []

    def meanwhile(stage, done, total):
        seen.append(done)
        first = EmbeddingChunk.objects.filter(pk=EmbeddingChunk.objects.earliest("pk").pk)
        if len(seen) > 4:
            jobs.revive_abandoned()
        elif len(seen) == 1 and other_worker == "helps":
            jobs.execute(EmbeddingChunk, first.get().pk)
            assert Embedding.objects.count() == 6  # Three sentences, and their words.
        elif len(seen) == 1 and other_worker != "absent":
            state = "failed" if other_worker == "fails" else "running"
            first.update(state=state, heartbeat=timezone.now() - timedelta(hours=1))

    cache = shared_embedding.SpreadEmbeddings(pair.runs.get(), meanwhile)
    assert len(shared_embedding.embed_with_words(_SENTENCES, real_model, cache=cache)[1]) == 12
    assert seen == sorted(seen) and len(seen) >= 3
    assert StoredEmbeddings().missing(locate(real_model).key, _SENTENCES) == []
    assert not EmbeddingChunk.objects.exists()
