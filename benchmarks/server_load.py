"""Annotators who each make an edit a second on a real server, while a book is being aligned.

    python -m benchmarks.server_load DATA sqlite
    python -m benchmarks.server_load DATA postgresql    starts its own PostgreSQL and Redis

All work on one pair, two editions of Frankenstein, each in a layer of their own. An edit's time
runs from when it was due, so a slow server cannot thin out its own load. The baseline is one
annotator on the idle server. Needs a Unix system, and the model must be downloaded already.
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from http.client import HTTPException
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from scripts import daemons
from scripts.annotating import Annotator
from scripts.server import open_installation, serving

if TYPE_CHECKING:
    from annotations.models import Pair, User

_EDITED = "frankenstein-1818", "frankenstein-1823"
_ALIGNED = "origin-1859", "origin-1872"
_BASELINE_EDITS = 20
_SECONDS_OF_GRACE = 10


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)
    errors: int = 0

    def milliseconds(self, percentile: int) -> float:
        return 1000 * float(np.percentile(self.seconds, percentile))


def _pair(lead: "User", folder: Path, names: Sequence[str]) -> "Pair":
    from alignment.reading import read
    from annotations.models import Pair
    from annotations.people.accounts import home_project
    from annotations.works.pairs import create_pair
    from annotations.works.storing import Source, create_work

    readings = (read((folder / f"{name}.txt").read_bytes(), f"{name}.txt") for name in names)
    sources = [Source(reading=reading, language="en") for reading in readings]
    work = create_work(project=home_project(actor=lead), actor=lead, title="Book", sources=sources)
    a, b = work.versions.all()
    return Pair.objects.with_versions().get(pk=create_pair(a=a, b=b, actor=lead).pk)


def _edits(pair: "Pair", lead: "User") -> list[dict[str, Any]]:
    """Going through the pair's draft: most proposals are accepted, and some rejected or marked."""
    from alignment.aligning import Settings
    from annotations import jobs
    from annotations.models import Run
    from annotations.runs.requesting import start_run

    run = start_run(pair=pair, actor=lead, settings=Settings(model=None))
    jobs.execute(Run, run.pk)
    edits: list[dict[str, Any]] = []
    for number, link in enumerate(run.proposals.filter(linked=True).order_by("a_start")):
        ends = [f"a-{link.a_start}-{link.a_end}", f"b-{link.b_start}-{link.b_end}"]
        if number % 10 == 9:
            edits.append({"action": "mark", "segments": ends[:1], "state": "no-counterpart"})
        else:
            edits.append({"action": "reject" if number % 10 == 4 else "link", "links": [ends]})
    return edits


def _annotator(pair: "Pair", name: str, port: int) -> Annotator:
    from annotations.installation.server import sign_in_url
    from annotations.models import Membership, Role, User
    from annotations.works.pairs import own_layer

    user = User.objects.create_user(name)
    Membership.objects.create(project=pair.work.project, user=user, role=Role.ANNOTATOR)
    return Annotator(sign_in_url(user, port), own_layer(pair=pair, actor=user).pk)


def _annotate(
    annotator: Annotator, edits: Sequence[dict[str, Any]], start: float, pause: float, looks: bool
) -> Tally:
    tally, end = Tally(), start + pause * len(edits) + _SECONDS_OF_GRACE
    for number, edit in enumerate(edits):
        due = start + pause * number
        time.sleep(max(due - time.monotonic(), 0))
        try:
            if time.monotonic() > end:
                raise TimeoutError
            annotator.edit(**edit)
            tally.seconds.append(time.monotonic() - due)
            if looks:
                at = (edit.get("segments") or edit["links"][0])[0]
                annotator.get(f"{annotator.path}details/?at={at}")
        except (OSError, HTTPException):
            tally.errors += 1
    return tally


def _keep_aligning(book: "Pair", lead: "User", until: Callable[[], bool]) -> float:
    """Begin anew with a cold cache whenever all is done. Gives the share of time with work."""
    from annotations.models import Embedding, Run
    from annotations.models.jobs import Job, Scoring
    from annotations.runs.requesting import start_run

    busy = []
    while not until():
        states = {*Run.objects.values_list("state", flat=True)}
        states |= {*Scoring.objects.values_list("state", flat=True)}
        if Job.State.FAILED in states:
            sys.exit("The book could not be aligned.")
        if not states & {Job.State.QUEUED, Job.State.RUNNING}:
            Embedding.objects.all().delete()
            start_run(pair=book, actor=lead)
        busy.append(Job.State.RUNNING in states)
        time.sleep(0.5)
    return sum(busy) / len(busy) if busy else 0


def _lost(annotators: Sequence[Annotator]) -> int:
    from annotations.models import Change, Decision

    added = dict(Change.objects.exclude(layer=None).values_list("key", "added"))
    stored = set(Decision.objects.values_list("pk", flat=True))
    keys = [key for annotator in annotators for key in annotator.acknowledged]
    return sum(key not in added or not stored.issuperset(added[key]) for key in keys)


def _measure(asked: argparse.Namespace, folder: Path, variables: dict[str, Any]) -> bool:
    from annotations.models import Run
    from annotations.people.accounts import owner

    lead = owner()
    edited, book = (_pair(lead, asked.data / "books", names) for names in (_EDITED, _ALIGNED))
    edits = _edits(edited, lead)
    with serving(folder, **variables) as server, ThreadPoolExecutor(asked.annotators) as pool:
        port = int(server.url.rpartition(":")[2])
        alone, *team = (_annotator(edited, f"user-{n}", port) for n in range(asked.annotators + 1))
        idle = _annotate(alone, edits[:_BASELINE_EDITS], time.monotonic(), 0.1, asked.looks)
        _keep_aligning(book, lead, Run.objects.filter(state=Run.State.RUNNING).exists)
        start, mine = time.monotonic(), edits[: asked.seconds]
        at_work = [
            pool.submit(_annotate, annotator, mine, start + number / len(team), 1, asked.looks)
            for number, annotator in enumerate(team)
        ]
        busy = _keep_aligning(book, lead, lambda: all(one.done() for one in at_work))
    tallies = [one.result() for one in at_work]
    load = Tally([s for one in tallies for s in one.seconds], sum(one.errors for one in tallies))
    lost = _lost(team)
    print(f"{asked.database}: {len(load.seconds)} edits, {load.errors} errors, {lost} lost")
    print(f"The worker was aligning for {busy:.0%} of the time.")
    for name, share in (("median", 50), ("95th percentile", 95), ("slowest", 100)):
        took, baseline = load.milliseconds(share), idle.milliseconds(share)
        print(f"{name}: {took:.0f} ms, {took / baseline:.1f} times that of one annotator alone")
    return not (load.errors or lost)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("database", choices=["sqlite", "postgresql"])
    parser.add_argument("--annotators", type=int, default=30)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--looks", action="store_true", help="also fetch each segment's details")
    asked = parser.parse_args()
    with ExitStack() as running:
        folder, variables = Path(running.enter_context(tempfile.TemporaryDirectory())), {}
        if asked.database == "postgresql":
            variables["DATABASE_URL"] = running.enter_context(daemons.postgresql()).url
            variables["REDIS_URL"] = running.enter_context(daemons.redis()).url
        open_installation(folder, **variables)
        sys.exit(0 if _measure(asked, folder, variables) else 1)


if __name__ == "__main__":
    main()
