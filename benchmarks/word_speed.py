"""Time of a pair's word links, beside aligning it: python -m benchmarks.word_speed DATA

Both run in this process with the default model loaded, and aligning has an empty cache. The times
are CPU times.
"""

import argparse
import time
from pathlib import Path

from alignment.aligning import align, side_of
from alignment.edition import Edition, Link, Pair, Version
from alignment.reading import read_file
from alignment.segmenting import segment_reading
from alignment.word_links import link_words
from alignment.word_links._passages import linked_wordings

_PAIRS = (
    ("werther-1787-opening", "werther-english-opening"),
    ("werther-1774", "werther-1787"),
    ("frankenstein-1818", "frankenstein-1831"),
    ("origin-1859", "origin-1872"),
)


def _version(file: Path) -> Version:
    reading = read_file(file)
    cut = segment_reading(reading, "sentence")
    return Version(siglum=file.stem, text=reading.text, segments=cut.segments)


def _row(versions: tuple[Version, ...]) -> str:
    a, b = map(side_of, versions)
    start = time.process_time()
    links = align(a, b).links
    aligning = time.process_time() - start
    pair = Pair(a=0, b=1, links=tuple(Link(a=link.a, b=link.b) for link in links))
    edition = Edition(versions=versions, pairs=(pair,))
    start = time.process_time()
    link_words([(a.words, b.words) for a, b in linked_wordings(edition, pair)])
    linking = time.process_time() - start
    names = ", ".join(version.siglum for version in versions)
    return f"| {names} | {linking:.1f} s | {aligning:.1f} s | {linking / aligning:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    books = parser.parse_args().folder / "books"
    _row(tuple(_version(books / f"{name}.txt") for name in _PAIRS[0]))  # This loads the model.
    print("| Pair | Word links | Aligning | Ratio |\n|---|---|---|---|")
    for names in _PAIRS:
        print(_row(tuple(_version(books / f"{name}.txt") for name in names)), flush=True)


if __name__ == "__main__":
    main()
