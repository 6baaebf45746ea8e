"""Validate the XML exports against their schemas, and import other tools' sample files.

python -m benchmarks.exchange_validity DATA
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from lxml import etree

from alignment.collating import Collation, decide
from alignment.edition import (
    Edition,
    Link,
    Mark,
    Pair,
    Version,
    WordDecision,
    WordFinding,
    WordLink,
)
from alignment.exchange import read, write
from alignment.exchange._parallel import in_sentences
from alignment.marked_text import Aside, Markup, Note
from alignment.reading import read_file
from alignment.word_links._passages import linked_wordings
from benchmarks.collatex_speed import aligned
from benchmarks.synopsis_speed import frankenstein

_SAMPLES = (
    "intertext/*",
    "tmx/*.tmx",
    "vecalign/*",
    "collatex/base*",
    "collatex/darwin*",
    "tei/*.xml",
)
_MARKED = (
    ("files/real/dta-werner-gebirgsarten-1787", "tei-pairs/werner-altered"),
    ("tei-pairs/urfaust-kerker", "tei-pairs/faust1-kerker"),
    ("tei-pairs/urfaust-nacht", "tei-pairs/faust1-nacht"),
    ("tei-pairs/whitman-ferry-1856", "tei-pairs/whitman-ferry-1881"),
    ("tei-pairs/frankenstein-1818", "tei-pairs/frankenstein-1831"),
)


def _awkward() -> Edition:
    """Everything that an edition can hold, in the forms most likely to break a schema."""
    first = Version(
        siglum="H¹ <a>",
        text="\xa0Head\n\nOne\x0c & two.\xa0\n\nThree.\n\nTail",
        segments=((1, 5), (7, 18), (21, 27), (29, 33)),
        title="A title",
        date="about 1800",
        language="de_AT",
        headings=((1, 5), (29, 33)),
        pages=((0, "1r"), (6, "1v"), (9, "2 r"), (33, "3")),
        lacunae=((0, ""), (10, "a cut"), (33, "")),
        markup=(
            Markup(3, 9, "emphasis", "w:i", "not a word"),
            Markup(7, 27, "speech", "sp", "who else"),
            Markup(7, 10, "speaker"),
            Markup(12, 24, "line", "l", "1 a"),
            Markup(19, 19, "struck", "del", "gone"),
            Markup(21, 31, "stage"),
        ),
        notes=(Note(29, 33, 0, "*) **)"),),
        asides=(Aside(20, "An aside", "editor"), Aside(33, "Another")),
    )
    versions = first, replace(first, siglum="1818", language="?"), replace(first, siglum="")
    links = (
        Link(a=0, b=2, score=-0.5, labels=("a label",), note="A note", change="reworded"),
        Link(a=1, b=1, score=1e-07, origin="single"),
        Link(a=2, b=1),
    )
    marks = Mark(side="a", segment=3, state="lacuna"), Mark(side="b", segment=0, note="Look")
    pairs = Pair(a=0, b=1, links=links, marks=marks, signature="x"), Pair(a=1, b=2, links=())
    edition = Edition(versions=versions, pairs=pairs, level="edu")
    return _decided(replace(edition, equivalences=(("one", "o ne"),)))


def _decided(edition: Edition) -> Edition:
    """With a category and a note on some variants, and others dismissed."""
    collation = Collation(edition)
    variants = collation.variants()[:60]
    collation = decide(collation, variants[::2], category="A <category>", note="A note")
    return decide(collation, variants[::3], dismissed=True).edition


def _with_words(edition: Edition) -> Edition:
    """Every word of the first passages is linked or decided, so that some lie in each markup."""
    pairs = []
    for pair in edition.pairs:
        links, decisions, findings = list[WordLink](), [], []
        for a, b in linked_wordings(edition, pair)[:300]:
            links += (WordLink(a=x, b=y, score=0.5) for x, y in zip(a.spans, b.spans, strict=False))
            decisions.append(WordDecision(kind="dismissed", a=a.spans, b=b.spans))
            findings.append(WordFinding(kind="number", a=a.spans[0], b=b.spans[-1], confirmed=True))
        linked = replace(pair, word_links=tuple(links), word_decisions=tuple(decisions))
        pairs.append(replace(linked, word_findings=tuple(findings)))
    return replace(edition, pairs=tuple(pairs))


def _editions(folder: Path) -> Iterator[tuple[str, Edition]]:
    yield "awkward cases", _awkward()
    for pattern in _SAMPLES:
        files = sorted((folder / "formats").glob(pattern))
        yield pattern, read([(file.name, file.read_bytes()) for file in files]).editions[0]
    for names in _MARKED:
        versions = tuple(
            in_sentences(siglum, read_file(folder / f"{name}.xml"))
            for siglum, name in zip("AB", names, strict=True)
        )
        yield names[1], _decided(Edition(versions=versions, pairs=(aligned(versions, 0, 1),)))
    yield "Frankenstein", frankenstein(folder)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    folder = parser.parse_args().folder
    tei = etree.RelaxNG(file=str(folder / "formats/tei/tei_all.rng"))
    schemas = {
        "tei": tei,
        "tei-parallel": tei,
        "tmx": etree.DTD(str(folder / "formats/tmx/tmx14.dtd")),
    }
    failures = 0
    for name, edition in _editions(folder):
        links = sum(len(pair.links) for pair in edition.pairs)
        print(f"{name}: {len(edition.versions)} versions, {links} links")
        worded = _with_words(edition)
        for format, schema in schemas.items():
            valid = schema.validate(etree.fromstring(write(worded, format).content))
            print(f"  {format}: {'valid' if valid else schema.error_log[0]}", flush=True)
            failures += not valid
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
