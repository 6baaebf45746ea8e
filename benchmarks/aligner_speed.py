"""Time and memory of `align` as a whole process, with an empty embedding cache.

    python -m benchmarks.aligner_speed DATA baseline   Darwin, beside the paper's pipeline
    python -m benchmarks.aligner_speed DATA scaling    Werther and Darwin, once and eight times

Needs a Unix system, for the memory of a child process. The model must be downloaded already.
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path

MANAGE = str(Path(__file__).resolve().parent.parent / "manage.py")
_A_GIBIBYTE = 2**30 if sys.platform == "darwin" else 2**20
_COMMAND = """
import os, resource, runpy, sys
_, peaks, *sys.argv = sys.argv
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
both = (resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
with open(peaks, "w") as file:
    print(sum(usage.ru_maxrss for usage in both), file=file)
"""
_PAPER = """
import json, sys
from sentence_transformers import SentenceTransformer
sides = json.load(open(sys.argv[1], encoding="utf-8"))
model = SentenceTransformer("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
a, b = (model.encode(sides[side], normalize_embeddings=True) for side in "ab")
links = []
for i, vector in enumerate(a):
    start = max(i - 50, 0)
    links += [(i, start + int(j)) for j in (b[start : i + 51] @ vector >= 0.55).nonzero()[0]]
print(json.dumps({"links": links}))
"""


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    gibibytes: float
    output: bytes

    def row(self, name: str, remark: str = "") -> str:
        figures = f"{self.seconds:.1f} | {self.cpu_seconds:.1f} | {self.gibibytes:.2f}"
        return f"| {name} | {figures} | {remark} |"


def measure(arguments: list[str], **environment: str) -> Run:
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        command = [sys.executable, *arguments]
        child = subprocess.Popen(command, stdout=output, env=os.environ | environment)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            sys.exit(f"Failed: {arguments}")
        output.seek(0)
        gibibytes = usage.ru_maxrss / _A_GIBIBYTE
        return Run(seconds, usage.ru_utime + usage.ru_stime, gibibytes, output.read())


def aligned(files: list[Path], store: Path, *options: str, precision: str = "auto") -> Run:
    """Its memory is the sum of two peaks, since the command loads the model in a second process."""
    with tempfile.NamedTemporaryFile() as peaks:
        arguments = ["-c", _COMMAND, peaks.name, MANAGE, "align", *map(str, files), *options]
        run = measure(arguments, CROSSLINE_DATA_DIR=str(store), CROSSLINE_PRECISION=precision)
        return replace(run, gibibytes=int(peaks.read()) / _A_GIBIBYTE)


def against_baseline(darwin: list[Path], scratch: Path) -> None:
    lexical = aligned(darwin, scratch / "lexical", "--model", "none")
    runs = {"`--model none`": lexical, "default": aligned(darwin, scratch / "default")}
    # The baseline is handed the sentences, so its time leaves out reading and splitting.
    (scratch / "sentences.json").write_bytes(lexical.output)
    baseline = measure(["-c", _PAPER, str(scratch / "sentences.json")])
    runs["float32 forced"] = aligned(darwin, scratch / "float32", precision="float32")
    edited = scratch / darwin[1].name
    text = darwin[1].read_text(encoding="utf-8")
    edited.write_text(text.replace("pigeons", "tame doves", 10), encoding="utf-8")
    runs["again after ten edits"] = aligned([darwin[0], edited], scratch / "default")
    print(baseline.row("the paper's pipeline"))
    for name, run in runs.items():
        wall, cpu = baseline.seconds / run.seconds, baseline.cpu_seconds / run.cpu_seconds
        print(run.row(name, f"{wall:.1f} times faster, {cpu:.1f} in CPU time"))


def eightfold(book: Path, scratch: Path) -> Path:
    """Each copy has its long words respelled in its own way, so that little is cached.

    Nine copies of Darwin would be more than can be aligned.
    """
    text, copies = book.read_text(encoding="utf-8"), []
    for copy in range(8):
        letters = "bdfgklmnprst"
        table = str.maketrans(letters, "".join(random.Random(copy).sample(letters, len(letters))))
        pieces = re.split(r"(\w{8,})", text)
        pieces[1::2] = [word.translate(table) for word in pieces[1::2]]
        copies.append("".join(pieces) if copy else text)
    (scratch / book.name).write_text("\n\n".join(copies), encoding="utf-8")
    return scratch / book.name


def scaling(name: str, books: list[Path], scratch: Path, *options: str) -> None:
    once = aligned(books, scratch / f"{name} once", *options)
    large = aligned([eightfold(book, scratch) for book in books], scratch / name, *options)
    for title, run in ((name, once), (f"{name}, eight times", large)):
        found = json.loads(run.output)
        share = len({i for i, _ in found["links"]}) / len(found["a"])
        print(run.row(title, f"{share:.1%} of {len(found['a'])} sentences linked"), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("part", choices=("baseline", "scaling"))
    options = parser.parse_args()
    darwin = [options.data / "books" / f"origin-{year}.txt" for year in (1859, 1872)]
    werther = [options.data / "books" / f"werther-{year}.txt" for year in (1774, 1787)]
    print("| Run | Seconds | CPU seconds | GiB | |\n|---|---|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        if options.part == "baseline":
            against_baseline(darwin, Path(scratch))
        else:
            scaling("Werther", werther, Path(scratch))
            scaling("Darwin without a model", darwin, Path(scratch), "--model", "none")


if __name__ == "__main__":
    main()
