"""One worker against two, on PostgreSQL and Redis, for a project of 449 pairs.

    python -m benchmarks.server_workers DATA [--pairs N] [--file PAIRS.jsonl]

Each worker has one thread and a data folder of its own, and each round a copy of one database
without embeddings. The time runs from starting the workers until every proposal has its scores.
The pairs are cut and reordered stretches of two German Bibles, which overlap, or those of a file
as `align --pairs` reads it. Needs Linux, and the model must be downloaded already.
"""

import argparse
import json
import os
import random
import resource
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from scripts import daemons
from scripts.fit_aligner import reworking
from scripts.server import open_installation, working

_VERSES_A_PAIR = 65
_SECONDS_AT_MOST = 1200
_ONE_THREAD = dict.fromkeys(
    ["OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"], "1"
)


@dataclass(frozen=True)
class Round:
    seconds: float
    workers_cpu: float
    machine_cpu: float
    embeddings: int


def _constructed(data: Path) -> Iterator[list[list[str]]]:
    lines = (data / "verses" / "fit.tsv").read_text(encoding="utf-8").splitlines()[1:]
    verses, chance = [line.split("\t") for line in lines], random.Random(0)
    while True:
        start = chance.randrange(len(verses) - _VERSES_A_PAIR)
        sides = []
        for column in (1, 2):
            stretch = range(start, start + _VERSES_A_PAIR)
            draft = [reworking.Segment(verses[n][column], frozenset([n]), n // 5) for n in stretch]
            draft = reworking.cut(draft, chance, singles=0.1, passages=0.1)
            draft = reworking.merge(reworking.move_passages(draft, chance, 0.15), 0.08)
            sides.append([segment.text for segment in draft])
        yield sides


def _from_file(path: Path) -> Iterator[list[list[str]]]:
    for record in map(json.loads, path.read_bytes().splitlines()):
        yield [record["a"], record["b"]]


def _store(pairs: Iterator[list[list[str]]]) -> None:
    """As a bulk import leaves them: each pair with a run that waits."""
    from alignment.reading import Reading
    from annotations.models import Segmentation
    from annotations.people.accounts import home_project, owner
    from annotations.runs.requesting import queue_first_run
    from annotations.works.pairs import create_pair
    from annotations.works.storing import Source, create_work

    def source(segments: list[str]) -> Source:
        spans, start = [], 0
        for segment in segments:
            spans.append((start, start + len(segment)))
            start += len(segment) + 1
        reading = Reading(text=" ".join(segments), format="text", sentences=tuple(spans))
        return Source(reading=reading, language="de")

    lead = owner()
    project = home_project(actor=lead)
    for sides in pairs:
        work = create_work(project=project, actor=lead, title="Work", sources=[*map(source, sides)])
        a, b = work.versions.all()
        queue_first_run(pair=create_pair(a=a, b=b, actor=lead), actor=lead)
    counts = Segmentation.objects.values_list("count", flat=True)
    print(f"{len(counts) // 2} pairs, {sum(counts) / len(counts):.0f} segments a side", flush=True)


def _cpu_seconds() -> tuple[float, float]:
    """Of the processes that this one has seen end, and of the whole machine."""
    user, nice, system = map(int, Path("/proc/stat").read_text().split()[1:4])
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    return ended.ru_utime + ended.ru_stime, (user + nice + system) / os.sysconf("SC_CLK_TCK")


def _round(workers: int, folder: Path, variables: dict[str, str]) -> Round:
    from django.db import connection
    from redis import Redis

    from annotations import jobs
    from annotations.models import Embedding, Run
    from annotations.models.jobs import Scoring

    connection.close()
    stored = variables["DATABASE_URL"]
    copy = daemons.new_database(stored.rpartition("/")[0] + "/postgres", like=stored)
    connection.settings_dict["NAME"] = copy.rpartition("/")[2]
    Redis.from_url(variables["REDIS_URL"]).flushdb()
    for run in Run.objects.order_by("pk"):
        jobs.enqueue(run)
    scored, pairs = Scoring.objects.filter(state=Run.State.DONE), Run.objects.count()
    spoilt = Run.objects.filter(state__in=[Run.State.DONE, Run.State.FAILED], model="")
    began, before = time.monotonic(), _cpu_seconds()
    with ExitStack() as running:
        for number in range(workers):
            own = variables | _ONE_THREAD | {"DATABASE_URL": copy}
            running.enter_context(working(folder / f"worker-{number}", as_service=True, **own))
        while scored.count() < pairs:
            if spoilt.exists() or time.monotonic() - began > _SECONDS_AT_MOST:
                sys.exit("The pairs were not all aligned with the model.")
            time.sleep(0.5)
        seconds = time.monotonic() - began
    after = _cpu_seconds()
    return Round(seconds, after[0] - before[0], after[1] - before[1], Embedding.objects.count())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--pairs", type=int, default=449)
    parser.add_argument("--file", type=Path)
    asked = parser.parse_args()
    pairs = _from_file(asked.file) if asked.file else _constructed(asked.data)
    with (
        tempfile.TemporaryDirectory() as folder,
        daemons.postgresql() as postgresql,
        daemons.redis() as redis,
    ):
        variables = {"DATABASE_URL": daemons.new_database(postgresql.url), "REDIS_URL": redis.url}
        open_installation(Path(folder), **variables)
        _store(islice(pairs, asked.pairs))
        print("| Workers | Seconds | Workers' CPU | Machine's CPU | Embeddings |")
        seconds = []
        for workers in (1, 2):
            done = _round(workers, Path(folder), variables)
            shares = (
                f"{cpu:.0f} s, {cpu / done.seconds:.0%}"
                for cpu in (done.workers_cpu, done.machine_cpu)
            )
            cells = workers, f"{done.seconds:.1f}", *shares, done.embeddings
            print("|", " | ".join(map(str, cells)), "|", flush=True)
            seconds.append(done.seconds)
    print(f"Two workers are {seconds[0] / seconds[1]:.2f} times as fast. 100% is one core.")


if __name__ == "__main__":
    main()
