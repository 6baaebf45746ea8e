"""Time the command `collate` beside `align` on its pairs, without a model.

    OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 python -m benchmarks.collate_speed DATA

The versions are the six editions of Darwin's first chapter, and then up to 30 witnesses of the
Sapientia sermon: the 15 real ones, and 15 that change from one of those to another halfway. Each is
aligned with the first. Last comes what a page needs of a novel's collation, beside all of it.

The commands run in this process, so starting Python is not timed. The times are CPU times, each the
median of five runs. Idle threads of the linear algebra would add to them.
"""

import argparse
import gc
import io
import os
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command

from alignment._differing.spelling import spelling_key
from alignment.aligning import Settings, align, side_of
from alignment.collating import Collation
from alignment.edition import Edition, Link, Pair, Version
from alignment.reading import read_file
from alignment.segmenting import segment_reading

_RUNS = 5
_PAGE = range(1000, 1040)


def _seconds(work: Callable[[], object]) -> float:
    spelling_key.cache_clear()
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


def _command(name: str, files: Sequence[Path]) -> float:
    arguments = (name, *map(str, files), "--model", "none")
    return _seconds(partial(call_command, *arguments, stdout=io.StringIO(), stderr=io.StringIO()))


def _report(name: str, files: Sequence[Path]) -> None:
    runs = [
        (sum(_command("align", (files[0], one)) for one in files[1:]), _command("collate", files))
        for _ in range(_RUNS)
    ]
    aligning, collating = (median(times) for times in zip(*runs, strict=True))
    print(
        f"{name}, {len(files)} versions: align {aligning:.2f} s, collate {collating:.2f} s, "
        f"{collating / aligning:.2f} times as long, {collating / (len(files) - 1):.3f} s a pair",
        flush=True,
    )


def _mixed(files: Sequence[Path], folder: Path) -> Iterator[Path]:
    texts = [file.read_text(encoding="utf-8").split() for file in files]
    for n, (first, second) in enumerate(zip(texts, [*texts[1:], texts[0]], strict=True)):
        path = folder / f"mixed-{n}.txt"
        words = first[: len(first) // 2] + second[len(second) // 2 :]
        path.write_text(" ".join(words), encoding="utf-8")
        yield path


def _version(path: Path) -> Version:
    reading = read_file(path)
    cut = segment_reading(reading, "sentence")
    return Version(
        siglum=path.stem, text=reading.text, segments=cut.segments, language=cut.language
    )


def _report_novel(files: Sequence[Path]) -> None:
    versions = tuple(map(_version, files))
    base, *others = (side_of(version, None) for version in versions)
    pairs = tuple(
        Pair(a=0, b=n, links=tuple(Link(a=link.a, b=link.b) for link in found.links))
        for n, found in enumerate((align(base, one, Settings(model=None)) for one in others), 1)
    )
    edition = Edition(versions=versions, pairs=pairs)

    def timed(segments: range | None) -> float:
        return median(_seconds(lambda: Collation(edition).variants(segments)) for _ in range(_RUNS))

    whole, first = timed(None), timed(_PAGE)
    earlier = Collation(edition)
    again = timed(_PAGE)
    print(
        f"Frankenstein, {len(earlier.edition.versions)} editions: all variants {whole:.2f} s, "
        f"those of {len(_PAGE)} sentences {first:.2f} s, and {again:.2f} s while an earlier "
        "collation of the texts is kept"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds witnesses/ and books/")
    data = parser.parse_args().data
    os.environ["DJANGO_SETTINGS_MODULE"] = "aligner_site.settings"
    django.setup()
    darwin, sapientia = (
        sorted((data / "witnesses" / name).glob("*.txt"))
        for name in ("darwin-origin-1", "sapientia")
    )
    for files in (darwin, sapientia):
        _command("collate", files[:2])  # The first run imports what the others find loaded.
    for count in (2, 4, 6):
        _report("Darwin", darwin[:count])
    with TemporaryDirectory() as folder:
        sapientia += _mixed(list(sapientia), Path(folder))
        for count in (2, 4, 8, 15, 30):
            _report("Sapientia", sapientia[:count])
    _report_novel(sorted((data / "books").glob("frankenstein-*.txt")))


if __name__ == "__main__":
    main()
