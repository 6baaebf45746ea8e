"""Real processes are killed, and nothing is lost."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict
from http.client import HTTPException

from alignment.aligning import Settings
from annotations import jobs
from annotations.models import Change, Role, Run
from annotations.texts.segments import sides_of
from annotations.works.pairs import own_layer
from scripts.server import serving, working
from tests.building import member, states
from tests.operations.scenes import (
    annotator_at,
    eventually,
    link_next,
    long_pair,
    long_run,
    reaches,
)

_POSIX = os.name == "posix"


def test_a_run_finishes_once_after_its_worker_was_killed(variables, project, lead, tmp_path):
    run = long_run(project, lead)
    with working(tmp_path / "one", **variables) as worker:
        reaches(run, "running")
        worker.kill()
    assert reaches(run, "running", "done").state == "running"

    with working(tmp_path / "two", **variables):
        assert reaches(run, "done", "failed").state == "done"
    cells = list(run.proposals.values_list("a_start", "b_start"))
    assert run.failures >= 1
    assert len(cells) == len(set(cells)) >= 600


def test_a_stopped_worker_hands_its_run_back_without_blame(variables, project, lead, tmp_path):
    run = long_run(project, lead)
    with working(tmp_path, **variables) as worker:
        reaches(run, "running")
        worker.terminate()
        worker.wait()
    run.refresh_from_db()
    # Windows has no signal but a fatal one, so there it is the case above.
    assert (run.state, run.failures) == ("queued" if _POSIX else "running", 0)


def test_a_worker_gives_up_a_failing_job_and_finds_one_without_a_task(
    variables, pair, lead, client, tmp_path
):
    forgotten = Run.objects.create(pair=pair, settings=asdict(Settings(model=None)))
    failing = Run.objects.create(pair=pair, settings={"of_another_release": 1})
    jobs.enqueue(failing)
    with working(tmp_path, **variables):
        assert reaches(failing, "failed").failures == failing.attempt == jobs.MOST_FAILURES
        assert reaches(forgotten, "done", "failed").state == "done"
    client.force_login(lead)
    assert "of_another_release" in client.get(pair.get_absolute_url()).text


def test_every_acknowledged_edit_survives_a_killed_server(variables, project, lead, tmp_path):
    pair = long_pair(project, lead, 400)
    sides_of(pair)
    users = [member(project, f"annotator-{n}", Role.ANNOTATOR) for n in range(4)]

    def edit_until_it_fails(annotator):
        with suppress(OSError, HTTPException):
            while True:
                link_next(annotator, pair)

    with serving(tmp_path, "--no-worker", **variables) as server, ThreadPoolExecutor(4) as pool:
        annotators = [annotator_at(server.url, pair, user) for user in users]
        pool.map(edit_until_it_fails, annotators)
        try:
            eventually(lambda: all(len(one.acknowledged) >= 5 for one in annotators))
        finally:
            server.process.kill()
    stored = set(Change.objects.values_list("key", flat=True))
    assert all(set(one.acknowledged) <= stored for one in annotators)

    with serving(tmp_path, "--no-worker", **variables) as server:
        for user, annotator in zip(users, annotators, strict=True):
            annotator.origin = server.url
            link_next(annotator, pair)  # The edit that got no answer, stored or not.
            layer, count = own_layer(pair=pair, actor=user), len(annotator.acknowledged)
            assert states(layer) == {(n, n): "confirmed" for n in range(count)}
            assert layer.changes.count() == count
