"""A whole study at the size of Frenzel and Stede's largest corpus, with simulated annotators.

    python -m benchmarks.study_scale PAIRS.jsonl [--keep FOLDER]

Each annotator starts from the file's links and drops some at random. The study is run on a
tenth of the pairs and on all of them, to show that the pages' query counts do not grow.
"""

import argparse
import json
import os
import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import django

_DROPPED = 0.03


@contextmanager
def _timed(step: str) -> Iterator[None]:
    start = time.process_time()
    yield
    print(f"  {step}: {time.process_time() - start:.2f} s of CPU time", flush=True)


def _carry_out(job: Any) -> None:
    from annotations import jobs

    jobs.execute(type(job), job.pk)
    job.refresh_from_db()
    if job.state != "done":
        raise SystemExit(job.error)


def _annotate(project: Any, links: dict[str, list[list[int]]]) -> None:
    from annotations import access
    from annotations.layers.commands.linking import Link
    from annotations.layers.commands.mark_rest import MarkRest
    from annotations.layers.edit_path import edit_layer
    from annotations.models.studies import Assignment
    from annotations.studies.submitting import submit
    from annotations.texts.segments import sides_of

    chance = random.Random(0)
    for assignment in Assignment.objects.within(project.pk).select_related("layer__annotator"):
        actor = assignment.layer.annotator
        assert actor
        layer = access.layer_for(actor, assignment.layer_id)
        a, b = sides_of(layer.pair).values()
        kept = [link for link in links[layer.pair.work.title] if chance.random() > _DROPPED]
        for command in (Link([(a.span(i), b.span(j)) for i, j in kept]), MarkRest()):
            edit_layer(layer=layer, actor=actor, token=layer.token, command=command)
        submit(layer=layer, actor=actor)


def _adjudicate(project: Any, lead: Any) -> None:
    from annotations.studies.adjudicating import open_adjudication, rule
    from annotations.studies.figures import pairs_of

    for pair in (pair for pair in pairs_of(project.pk) if pair.assignments.count() > 1):
        for number in range(len(open_adjudication(pair=pair, actor=lead)[0].disputes)):
            token = open_adjudication(pair=pair, actor=lead)[1].token
            rule(pair=pair, actor=lead, token=token, dispute=number, choice=0)


def _visit(user: Any, name: str, project: Any) -> None:
    from django.db import connection, reset_queries
    from django.test import Client
    from django.test.utils import CaptureQueriesContext
    from django.urls import reverse

    client, url = Client(SERVER_NAME="localhost"), reverse(name, args=[project.pk])
    client.force_login(user)
    client.get(url)
    reset_queries()
    with _timed(f"page “{name}”"), CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    print(f"    {len(queries)} queries")


def _study(lines: list[str]) -> None:
    from annotations.imports.bulk import importing
    from annotations.models import Membership, Role, User
    from annotations.people.accounts import create_project, owner
    from annotations.studies import assigning, figures, releasing

    print(f"{len(lines)} pairs")
    lead = owner()
    project = create_project(actor=lead, name=f"{len(lines)} pairs")
    people = [User.objects.get_or_create(username=name)[0] for name in ("first", "second")]
    for user in people:
        Membership.objects.create(project=project, user=user, role=Role.ANNOTATOR)
    with _timed("import"):
        files = [("pairs.jsonl", "\n".join(lines).encode())]
        _carry_out(importing.start_import(project=project, actor=lead, files=files))
    with _timed("assignment"):
        assigning.assign_pairs(project=project, actor=lead, plan=assigning.Plan(annotators=people))
    _annotate(project, {record["id"]: record["links"] for record in map(json.loads, lines)})
    with _timed("statistics and agreement"):
        _carry_out(figures.refresh_figures(project))
    for user, name in ((lead, "study"), (lead, "agreement"), (people[0], "queue")):
        _visit(user, name, project)
    _adjudicate(project, lead)
    with _timed("release"):
        release = releasing.start_release(project=project, actor=lead, name="1", licence="CC0")
        _carry_out(release)
    print(f"    {release.pair_count} pairs, {len(release.content) / 1e6:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("--keep", help="a new data folder in which to leave the studies")
    options = parser.parse_args()
    lines = options.pairs.read_text("utf-8").strip().split("\n")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["CROSSLINE_DATA_DIR"] = options.keep or folder
        os.environ["CROSSLINE_MODELS"] = "none"
        os.environ["DJANGO_SETTINGS_MODULE"] = "aligner_site.settings"
        django.setup()
        from django.core.management import call_command

        call_command("migrate", verbosity=0)
        for count in (len(lines) // 10, len(lines)):
            _study(lines[:count])


if __name__ == "__main__":
    main()
