"""Processor time for evaluating all methods on Darwin at both levels, without a model.

    python -m benchmarks.evaluation_speed DATA

The baseline is one `align` of the same two books, whose links then serve as the gold. Each row is a
whole process on one thread, in an empty data folder. Needs a Unix system.
"""

import argparse
import json
import os
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.aligner_speed import MANAGE, aligned, measure

_JOB = "import sys, benchmarks.evaluation_speed as speed; speed.evaluate_in_the_app(*sys.argv[1:])"


def evaluate_in_the_app(gold: str, *books: str) -> None:
    """Prints the processor time of the job alone."""
    import django
    from django.core.management import call_command

    django.setup()
    call_command("migrate", verbosity=0)

    from alignment.reading import read_file
    from annotations import jobs
    from annotations.evaluations.requesting import start_evaluation
    from annotations.layers.commands.linking import Link
    from annotations.layers.edit_path import edit_layer
    from annotations.models import Pair
    from annotations.models.evaluations import Evaluation
    from annotations.people.accounts import create_project, owner
    from annotations.texts.segments import sides_of
    from annotations.works.pairs import create_pair, own_layer
    from annotations.works.storing import Source, create_work

    actor, sources = owner(), [Source(reading=read_file(book)) for book in books]
    project = create_project(actor=actor, name="Speed")
    a, b = create_work(project=project, actor=actor, title="Origin", sources=sources).versions.all()
    pair = Pair.objects.with_versions().get(pk=create_pair(a=a, b=b, actor=actor).pk)
    layer, sides = own_layer(pair=pair, actor=actor), sides_of(pair)
    links = json.loads(Path(gold).read_bytes())["links"]
    confirming = Link([(sides["a"].span(i), sides["b"].span(j)) for i, j in links])
    edit_layer(layer=layer, actor=actor, token=layer.token, command=confirming)
    evaluation, start = start_evaluation(pair=pair, actor=actor), time.process_time()
    jobs.execute(Evaluation, evaluation.pk, patient=False)
    if evaluation.measurements.count() != 8:
        sys.exit("The evaluation did not reach its end.")
    print(time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    books = [parser.parse_args().data / "books" / f"origin-{year}.txt" for year in (1859, 1872)]
    print("| | Processor time | Times the baseline | Memory |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(
            CROSSLINE_DATA_DIR=scratch,
            CROSSLINE_MODELS="none",
            DJANGO_SETTINGS_MODULE="aligner_site.settings",
            OMP_NUM_THREADS="1",
        )
        baseline, gold = aligned(books, Path(scratch), "--model", "none"), f"{scratch}/gold.jsonl"
        Path(gold).write_bytes(baseline.output)

        def show(name: str, seconds: float, gibibytes: float) -> None:
            times = seconds / baseline.cpu_seconds
            print(f"| {name} | {seconds:.1f} s | {times:.1f} | {gibibytes:.2f} GiB |", flush=True)

        show("The baseline", baseline.cpu_seconds, baseline.gibibytes)
        rows = ["--method", "all", "--model", "none", "--level", "sentence", "--level", "edu"]
        command = measure([MANAGE, "evaluate", gold, *rows])
        show("`crossline evaluate`", command.cpu_seconds, command.gibibytes)
        job = measure(["-c", _JOB, gold, *map(str, books)])
        show("The app's job, with a grid for each row", float(job.output), job.gibibytes)


if __name__ == "__main__":
    main()
