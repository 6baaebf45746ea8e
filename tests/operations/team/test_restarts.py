"""The database and Redis go away and come back, and nobody restarts Crossline."""

import json
from contextlib import contextmanager, suppress
from urllib.error import HTTPError

import pytest
from django.db import connection

from annotations.runs.requesting import start_run
from annotations.works.pairs import own_layer
from scripts.server import serving, working
from tests.building import states
from tests.operations.scenes import annotator_at, eventually, link_next, long_run, reaches


@contextmanager
def outage(daemon):
    daemon.stop()
    try:
        yield
    finally:
        daemon.start()
        connection.close()


def health(visitor):
    try:
        return 200, json.loads(visitor.get("/health/"))
    except HTTPError as answer:
        return answer.status, json.load(answer)


def test_work_goes_on_when_redis_returns_empty(variables, redis, project, pair, lead, tmp_path):
    with (
        serving(tmp_path / "web", "--no-worker", **variables) as server,
        working(tmp_path / "worker", **variables),
    ):
        annotator = annotator_at(server.url, pair, lead)
        under_way, waiting = long_run(project, lead), long_run(project, lead)
        reaches(under_way, "running")
        with outage(redis):
            status, found = health(annotator)
            assert (status, found["database"], found["queue"]) == (503, "ok", "unreachable")
            link_next(annotator, pair)
            unsent = start_run(pair=pair, actor=lead)
        for run in (under_way, waiting, unsent):
            assert reaches(run, "done", "failed").state == "done"
        assert health(annotator)[0] == 200


@pytest.mark.parametrize("queue", ["redis", "database"])
def test_work_goes_on_when_the_database_returns_from_a_crash(
    variables, settings, project, pair, lead, tmp_path, queue
):
    if queue == "database":
        variables["REDIS_URL"] = settings.REDIS_URL = ""
        settings.TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}
    with (
        serving(tmp_path / "web", "--no-worker", **variables) as server,
        working(tmp_path / "worker", **variables),
    ):
        annotator = annotator_at(server.url, pair, lead)
        link_next(annotator, pair)
        run = reaches(long_run(project, lead), "running")
        with outage(settings.POSTGRESQL):
            assert health(annotator)[1]["database"] == "unreachable"
            with suppress(HTTPError):
                link_next(annotator, pair)
            assert len(annotator.acknowledged) == 1
        link_next(annotator, pair)
        assert reaches(run, "done", "failed").state == "done"
        eventually(lambda: health(annotator)[0] == 200)
    decided = states(own_layer(pair=pair, actor=lead))
    assert decided[0, 0] == decided[1, 1] == "confirmed"
