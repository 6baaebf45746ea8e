"""Annotators who each make an edit a second on a real server, while a book is being aligned and
somebody exports a novel.

    python -m benchmarks.server_load DATA sqlite        30 annotators
    python -m benchmarks.server_load DATA postgresql    60; starts its own PostgreSQL and Redis

All work on one pair, two editions of Frankenstein, each in a layer of their own, and send what a
browser sends. A request's time runs from when it was due, and no edit is dropped for being late.
The baseline is one annotator on the idle server. There are two workers, so that aligning and
exporting happen at once. Needs a Unix system, and the model must be downloaded already.
"""

import argparse
import asyncio
import random
import re
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from benchmarks.simulated_browser import SimulatedBrowser, Tally
from scripts import daemons
from scripts.annotating import Annotator
from scripts.server import open_installation, serving, working

if TYPE_CHECKING:
    from annotations.models import Pair, User

_EDITED = "frankenstein-1818", "frankenstein-1823"
_ALIGNED = "origin-1859", "origin-1872"
_ANNOTATORS = {"sqlite": 30, "postgresql": 60}
_BASELINE_EDITS = 20
_MOST_MILLISECONDS = 200
_MOST_SECONDS_AN_EXPORT = 300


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


def _work(browsers: Sequence[SimulatedBrowser]) -> None:
    """Each begins at a moment of their own, by chance, so that some always press together."""

    async def together() -> None:
        start, chance = time.monotonic(), random.Random(0)
        await asyncio.gather(*(b.work(start + chance.random(), n) for n, b in enumerate(browsers)))

    asyncio.run(together())


def _keep_exporting(
    editor: Annotator, pair: "Pair", edits: Sequence[dict[str, Any]], until: Callable[[], bool]
) -> list[float]:
    """One Word file after another, each after an edit so that it is new. Gives their seconds."""
    seconds = []
    for edit in edits:
        if until():
            break
        editor.edit(**edit)
        began = time.monotonic()
        editor.get(f"/pairs/{pair.pk}/export/")
        page = editor.post(f"/pairs/{pair.pk}/export/docx/", b"")
        progress = re.findall(r"/exports/\d+/", page)[0]
        while f"{progress}file/" not in page:
            if time.monotonic() > began + _MOST_SECONDS_AN_EXPORT:
                sys.exit("The novel was not exported.")
            time.sleep(1)
            page = editor.get(progress)
        if not editor.download(f"{progress}file/").startswith(b"PK"):
            sys.exit("The export is no Word file.")
        seconds.append(time.monotonic() - began)
    return seconds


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


def _lost(keys: Sequence[str]) -> int:
    from annotations.models import Change, Decision

    added = dict(Change.objects.exclude(layer=None).values_list("key", "added"))
    stored = set(Decision.objects.values_list("pk", flat=True))
    return sum(key not in added or not stored.issuperset(added[key]) for key in keys)


def _measure(asked: argparse.Namespace, folder: Path, variables: dict[str, Any]) -> bool:
    from annotations.models import Run
    from annotations.people.accounts import owner

    lead, idle, load = owner(), Tally(), Tally()
    edited, book = (_pair(lead, asked.data / "books", names) for names in (_EDITED, _ALIGNED))
    edits, count = _edits(edited, lead), asked.annotators or _ANNOTATORS[asked.database]
    with (
        serving(folder, "--processes", str(asked.processes), **variables) as server,
        working(folder, as_service=True, **variables),
        ThreadPoolExecutor() as pool,
    ):
        port = int(server.url.rpartition(":")[2])
        alone, editor, *team = (_annotator(edited, f"user-{n}", port) for n in range(count + 2))
        places = np.linspace(0, len(edits) - asked.seconds - 1, count, dtype=int)
        browsers = [
            SimulatedBrowser(
                annotator, edits[first : first + asked.seconds + 1], load, asked.ask_twice
            )
            for annotator, first in zip(team, places, strict=True)
        ]
        _work([SimulatedBrowser(alone, edits[: _BASELINE_EDITS + 1], idle, asked.ask_twice)])
        _keep_aligning(book, lead, Run.objects.filter(state=Run.State.RUNNING).exists)
        began, at_work = time.process_time(), pool.submit(_work, browsers)
        exports = pool.submit(_keep_exporting, editor, edited, edits, at_work.done)
        busy = _keep_aligning(book, lead, at_work.done)
        at_work.result()
        own = (time.process_time() - began) / asked.seconds
        exported = ", ".join(f"{seconds:.0f} s" for seconds in exports.result())
    lost = _lost(load.acknowledged)
    print(f"{asked.database}, {count} annotators, {asked.processes} web processes")
    print(f"{len(load.acknowledged)} edits, {len(load.errors)} errors, {lost} lost")
    for error, times in Counter(load.errors).most_common(5):
        print(f"  {times} times {error}")
    print(f"Aligning for {busy:.0%} of the time. Exports took {exported}.")
    print(f"The simulated people took {own:.0%} of a core.")
    return _report_times(load, idle) and not (load.errors or lost)


def _report_times(load: Tally, idle: Tally) -> bool:
    """Whether edits and details each came in time."""
    late = {}
    for kind, seconds in sorted(load.seconds.items()):
        median, late[kind], slowest = 1000 * np.percentile(seconds, [50, 95, 100])
        baseline = 1000 * np.percentile(idle.seconds[kind] or [np.nan], 95)
        print(
            f"{kind} ({len(seconds)}): median {median:.0f} ms, slowest {slowest:.0f} ms, 95th "
            f"percentile {late[kind]:.0f} ms, {late[kind] / baseline:.1f} times one annotator's"
        )
    kinds = ("edit", "details") if "edit" in late else ("edit and details",)
    return all(late.get(kind, np.inf) < _MOST_MILLISECONDS for kind in kinds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("database", choices=["sqlite", "postgresql"])
    parser.add_argument("--annotators", type=int)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--processes", type=int, default=2, help="of the web server")
    parser.add_argument("--ask-twice", action="store_true", help="for the edit, then for details")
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
