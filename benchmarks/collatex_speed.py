"""Time a comparison word by word of Darwin's two editions beside the `collatex` package.

collatex is under the GPL, so it gets an environment of its own:

    python -m venv ENV && ENV/bin/pip install collatex Levenshtein
    python -m benchmarks.collatex_speed DATA ENV/bin/python

Both sides start from two strings, and their imports are not timed. The times are CPU times.
"""

import argparse
import json
import re
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path

from alignment.aligning import Settings, Side, align
from alignment.comparing import Synopsis
from alignment.edition import Edition, Link, Pair, Version
from alignment.reading import read_file
from alignment.segmenting import split_sentences

_COLLATEX = """
import json, sys, time
from collatex import Collation, collate
texts = json.load(sys.stdin)
start = time.process_time()
collation = Collation()
for siglum, text in zip("AB", texts):
    collation.add_plain_witness(siglum, text)
collate(collation, output="json")
print(time.process_time() - start)
"""


def english(siglum: str, text: str) -> Version:
    segments = tuple(split_sentences(text, "en"))
    return Version(siglum=siglum, text=text, segments=segments, language="en")


def book(path: Path) -> Version:
    return english(path.stem.rpartition("-")[2], read_file(path).text)


def aligned(versions: Sequence[Version], a: int, b: int) -> Pair:
    old, new = (
        Side(tuple(versions[n].segment_texts()), tuple(versions[n].segment_paragraphs()))
        for n in (a, b)
    )
    found = align(old, new, Settings(model=None)).links
    return Pair(a=a, b=b, links=tuple(Link(a=one.a, b=one.b, score=one.score) for one in found))


def _crossline(texts: list[str]) -> float:
    start = time.process_time()
    versions = english("A", texts[0]), english("B", texts[1])
    synopsis = Synopsis(Edition(versions=versions, pairs=(aligned(versions, 0, 1),)))
    for row in synopsis.rows:
        synopsis.wording(row)
    return time.process_time() - start


def _first_words(path: Path, count: int) -> str:
    text = read_file(path).text
    return text[: list(re.finditer(r"\S+", text))[:count][-1].end()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    parser.add_argument("python", help="an interpreter that can import collatex")
    parser.add_argument("--words", type=int, default=2000)
    options = parser.parse_args()
    books = (options.folder / f"books/origin-{year}.txt" for year in (1859, 1872))
    texts = [_first_words(path, options.words) for path in books]
    # Loads the aligner's libraries and fitted model, on words that warm no cache.
    _crossline(["Ein Satz. Noch einer.", "Ein Satz. Ein anderer."])
    ours = _crossline(texts)
    command = [options.python, "-c", _COLLATEX]
    theirs = float(subprocess.check_output(command, input=json.dumps(texts), text=True))
    print(f"{options.words} words of each edition")
    print(f"Crossline {ours:.3f} s, collatex {theirs:.1f} s: {theirs / ours:.0f} times as fast")


if __name__ == "__main__":
    main()
