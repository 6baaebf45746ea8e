"""A full disk is named wherever it stops somebody, and all goes on once there is room."""

import os
import sqlite3
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import connection
from django.urls import reverse

from annotations import disk, jobs
from annotations.models import Run, User
from annotations.runs import aligning
from annotations.runs.requesting import start_run
from tests.api.calling import Api
from tests.building import work_off_tasks
from tests.full_disk import full_disk, no_room

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def usage(monkeypatch):
    usage = SimpleNamespace(free=10**10)
    monkeypatch.setattr(disk, "shutil", SimpleNamespace(disk_usage=lambda folder: usage))
    return usage


def health(client):
    answer = client.get("/health/")
    return answer.status_code, answer.json()["disk"]


def test_health_is_red_for_as_long_as_the_disk_is_full(client):
    with full_disk():
        assert health(client) == (503, "full")
    assert health(client) == (200, "ok")


def test_the_administrator_is_warned_before_the_disk_is_full(client, lead, project, usage):
    client.force_login(lead)
    usage.free = 120 * 10**6
    assert health(client) == (200, "low")
    assert "MB left" not in client.get("/").text
    User.objects.update(is_superuser=True)
    assert "only 120 MB left" in client.get("/").text
    usage.free = 10**10
    assert "MB left" not in client.get("/").text


def test_pages_fragments_and_uploads_name_the_full_disk(client, lead, pair):
    client.force_login(lead)
    with full_disk():
        for headers in ({}, {"HX-Request": "true"}):
            file = SimpleUploadedFile("a.txt", b"Ein Satz.")
            answer = client.post(reverse("upload"), {"file": file}, headers=headers)
            assert (answer.status_code, disk.FULL in answer.text) == (507, True)
            assert ("<html" in answer.text) == (not headers)


def test_a_correction_keeps_its_words_and_is_saved_when_there_is_room(client, lead, pair):
    client.force_login(lead)
    version = pair.a.version
    url = f"{reverse('correct-text', args=[version.pk])}?revision=1&start=0&end=3"
    with full_disk():
        page = client.post(url, {"words": "Jene"}).text
    assert disk.FULL in page and "Jene" in page and version.texts.count() == 1
    client.post(url, {"words": "Jene"})
    assert version.current_text().content.startswith("Jene")


def test_reading_goes_on(client, lead, layer):
    client.force_login(lead)
    pair, api = layer.pair, Api(lead)
    with full_disk():
        for shown in (pair, pair.work, pair.a.version):
            assert client.get(shown.get_absolute_url(), follow=True).status_code == 200
        assert client.get(reverse("workbench", args=[layer.pk])).status_code == 200
        assert api.ask("GET", f"versions/{pair.a.version_id}/text/")["revision"] == 1


def test_the_api_names_the_full_disk(lead, project):
    api = Api(lead)
    with full_disk():
        answer = api.ask("POST", "projects/", expect=507, name="Another")
    assert answer == {"code": "disk-full", "detail": disk.FULL}


def test_a_job_waits_for_room_without_blame_and_then_finishes(pair, lead, monkeypatch):
    run, work = start_run(pair=pair, actor=lead), Run.work_path
    with ExitStack() as filled, monkeypatch.context() as patch:

        def fill_and_work(job, report):
            filled.enter_context(full_disk())
            getattr(aligning, work.rpartition(".")[2])(job, report)

        patch.setattr(jobs, "import_string", lambda path: fill_and_work)
        patch.setattr(jobs.time, "sleep", lambda seconds: filled.close())
        jobs.execute(Run, run.pk)
    work_off_tasks()
    run.refresh_from_db()
    assert (run.state, run.failures, run.attempt) == ("done", 0, 2)


def test_a_job_that_is_too_large_for_the_room_left_says_so(pair, lead, client, monkeypatch):
    start_run(pair=pair, actor=lead)
    monkeypatch.setattr(jobs, "import_string", lambda path: no_room)
    work_off_tasks()
    client.force_login(lead)
    assert disk.FULL in client.get(pair.get_absolute_url()).text


def test_commands_name_the_full_disk_and_leave_no_half_backup(lead, tmp_path, monkeypatch):
    with full_disk(), pytest.raises(CommandError, match="The disk is full"):
        call_command("signin", "lead")
    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(CommandError, match=r"backup cannot be written.*Make room"):
        call_command("backup", tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_vague_error_of_sqlite_counts_only_if_the_disk_is_full():
    vague = sqlite3.OperationalError("disk I/O error")
    vague.sqlite_errorcode = sqlite3.SQLITE_IOERR_WRITE
    assert not disk.is_cause_of(vague) and not disk.is_cause_of(PermissionError(13, "Denied"))
    with full_disk():
        assert disk.is_cause_of(vague) or connection.vendor != "sqlite"
