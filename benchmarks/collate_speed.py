"""Time the command `collate` beside `align` on its pairs, without a model.

    python -m benchmarks.collate_speed DATA

The versions are the six editions of Darwin's first chapter, and then up to 15 witnesses of the
Sapientia sermon. Each is aligned with the first. The commands run in this process, so starting
Python is not timed. The times are CPU times, each the median of five runs.
"""

import argparse
import io
import os
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

import django
from django.core.management import call_command

from alignment.comparing._spelling import spelling_key

_RUNS = 5


def _seconds(command: str, files: Sequence[Path]) -> float:
    spelling_key.cache_clear()
    start = time.process_time()
    arguments = (*map(str, files), "--model", "none")
    call_command(command, *arguments, stdout=io.StringIO(), stderr=io.StringIO())
    return time.process_time() - start


def _report(name: str, files: Sequence[Path]) -> None:
    runs = [
        (sum(_seconds("align", (files[0], one)) for one in files[1:]), _seconds("collate", files))
        for _ in range(_RUNS)
    ]
    aligning, collating = (median(times) for times in zip(*runs, strict=True))
    print(
        f"{name}, {len(files)} versions: align {aligning:.2f} s, collate {collating:.2f} s, "
        f"{collating / aligning:.2f} times as long, {collating / (len(files) - 1):.3f} s a pair",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds witnesses/")
    folder = parser.parse_args().data / "witnesses"
    os.environ["DJANGO_SETTINGS_MODULE"] = "aligner_site.settings"
    django.setup()
    for name, counts in (("darwin-origin-1", (2, 4, 6)), ("sapientia", (2, 4, 8, 15))):
        files = sorted((folder / name).glob("*.txt"))
        _seconds("collate", files[:2])  # The first run imports what the others find loaded.
        for count in counts:
            _report(name, files[:count])


if __name__ == "__main__":
    main()
