"""Does aligning grow linearly, also for repetitive texts, and is too much refused cheaply?

    python -m benchmarks.aligner_limits [--sentences N] [--methods METHOD...] [--model NAME]

All texts are generated. Each measurement has a process of its own. It needs Linux.
"""

import argparse
import multiprocessing
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from alignment.aligning import METHODS, Settings, Side, align

CAT = "The cat sat on the old mat."
FEW = ("cat", "dog", "sat", "lay", "old", "new", "mat", "rug", "on", "by", "the", "a")


def varied(number: int, chance: random.Random) -> str:
    """The same sentence in both versions, of words as unevenly frequent as those of prose."""
    own = random.Random(number)
    ranks = [int(20_000 ** own.random()) for _ in range(14)]
    words = ("".join(random.Random(rank).choices("aeioubdgklmnprst", k=6)) for rank in ranks)
    return " ".join(word for word in words if chance.random() > 0.1) + "."


SHAPES: dict[str, Callable[[int, random.Random], str]] = {
    "varied": varied,
    "one sentence": lambda number, chance: CAT,
    "one sentence, numbered": lambda number, chance: f"{number}: {CAT}",
    "twelve words, shuffled": lambda number, chance: " ".join(chance.choices(FEW, k=7)) + ".",
}


def cost(shape: str, count: int, settings: Settings) -> tuple[float, float]:
    """Seconds of processor time, and the megabytes beyond what the libraries take."""
    chance = random.Random(1)
    a, b = (Side(tuple(SHAPES[shape](n, chance) for n in range(count))) for _ in "ab")
    align(Side(("One.",)), Side(("One.",)), settings)
    start, before = time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    align(a, b, settings)
    after = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return time.process_time() - start, (after - before) / 1024


def refusal(path: Path, method: str, level: str) -> str:
    """What the command says with an address space of 1 GiB."""
    command = [sys.executable, "-m", "aligner_site", "align", str(path), str(path)]
    done = subprocess.run(
        [*command, "--method", method, "--level", level],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30)),
        capture_output=True,
        text=True,
    )
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    verdict = "refused" if "too long to align" in done.stderr else "NOT REFUSED"
    return f"{verdict} in {used.ru_utime + used.ru_stime:.1f} s and {used.ru_maxrss // 1024} MB"


def apart(function: Callable[..., object], *arguments: object) -> Any:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(function, arguments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", type=int, default=5000)
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=METHODS)
    parser.add_argument("--model", help="by default, the wording alone is compared")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cat.txt")
        path.write_text(f"{CAT} " * 200_000)
        for method in options.methods:
            for level in ("sentence", "edu"):
                print(f"{method:19}{level:24}{apart(refusal, path, method, level)}", flush=True)
    print(f"\n{'':43}{'s':>7}{'MB':>7}{'× varied':>10}  time and memory for 4 × the size")
    for method in options.methods:
        settings, baseline = Settings(method=method, model=options.model), 0.0
        for shape in SHAPES:
            small, (seconds, megabytes) = (
                apart(cost, shape, times * options.sentences, settings) for times in (1, 4)
            )
            baseline = baseline or seconds
            print(
                f"{method:19}{shape:24}{seconds:7.1f}{megabytes:7.0f}{seconds / baseline:10.1f}"
                f"  {seconds / small[0]:.1f} ×, {megabytes / max(small[1], 1):.1f} ×",
                flush=True,
            )


if __name__ == "__main__":
    main()
