"""Marked stretches to check by reading: python -m benchmarks.word_findings DATA

Aligns Arendt's essay and the opening of Werther with their translations, and prints how many
passages have no mark, a seeded sample of the stretches, and their numbers and negations that
differ. If they have too few stretches for the sample, three chapters of Manzoni fill it up.
"""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from alignment.aligning import align, side_of
from alignment.edition import Edition, Link, Pair, Version
from alignment.pairs_file import read_pairs
from alignment.reading import read_file
from alignment.segmenting import segment_reading
from alignment.spans import Span
from alignment.word_links import link_words
from alignment.word_links._findings import findings_in_versions
from alignment.word_links._passages import Wording, linked_wordings

_SEED, _SAMPLE = 17, 50


def _of_file(file: Path, language: str) -> Version:
    reading = read_file(file)
    segments = segment_reading(reading, "sentence", language).segments
    return Version(siglum=language, text=reading.text, segments=segments, language=language)


def _of_sentences(sentences: Sequence[str], language: str) -> Version:
    starts = accumulate((len(one) + 1 for one in sentences), initial=0)
    segments = tuple((at, at + len(one)) for at, one in zip(starts, sentences, strict=False))
    return Version(siglum=language, text=" ".join(sentences), segments=segments, language=language)


def _works(folder: Path) -> dict[str, tuple[Version, Version]]:
    (essay,) = read_pairs(folder / "alignment/test/arendt-en-de.jsonl", with_links=False)
    novel = read_pairs(folder / "alignment/test/manzoni-it-en.jsonl", with_links=False)
    return {
        "Arendt": (_of_sentences(essay.a.segments, "en"), _of_sentences(essay.b.segments, "de")),
        "Werther": (
            _of_file(folder / "books/werther-1787-opening.txt", "de"),
            _of_file(folder / "books/werther-english-opening.txt", "en"),
        ),
    } | {
        f"Manzoni, {one.id}": (
            _of_sentences(one.a.segments, "it"),
            _of_sentences(one.b.segments, "en"),
        )
        for one in (*novel[:2], *novel[4:])
    }


def _shown(version: Version, wording: Wording, marked: Span | None) -> str:
    """With the text around the passage, where a counterpart might stand."""
    text, start, end = version.text, wording.spans[0][0], wording.spans[-1][1]
    passage = text[start:end]
    if marked:
        first, last = wording.spans[marked[0]][0], wording.spans[marked[1] - 1][1]
        passage = f"{text[start:first]}⟦{text[first:last]}⟧{text[last:end]}"
    return " ".join(f"{text[:start][-60:]} ‖ {passage} ‖ {text[end:][:60]}".split())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA")
    stretches: list[str] = []
    filling: list[str] = []
    details: list[str] = []
    for name, versions in _works(parser.parse_args().folder).items():
        proposed = align(side_of(versions[0]), side_of(versions[1])).links
        pair = Pair(a=0, b=1, links=tuple(Link(a=one.a, b=one.b) for one in proposed))
        wordings = linked_wordings(Edition(versions=versions, pairs=(pair,)), pair)
        linked = link_words([(a.words, b.words) for a, b in wordings])
        links = [[(one.a, one.b, one.score) for one in own] for own in linked.links]
        found = findings_in_versions(versions, wordings, links)
        kinds = Counter(one.kind for own in found for one in own)
        print(f"{name}: {found.count(())} of {len(found)} passages have no mark. {dict(kinds)}")
        for (a, b), own in zip(wordings, found, strict=True):
            for one in own:
                sides = _shown(versions[0], a, one.a), _shown(versions[1], b, one.b)
                shown = "\n  ".join((f"{name}, {one.kind}", *sides))
                if one.kind in ("added", "dropped"):
                    (filling if name.startswith("Manzoni") else stretches).append(shown)
                elif not name.startswith("Manzoni"):
                    details.append(shown)
    sample: list[str] = []
    for listed in (stretches, filling):
        sample += random.Random(_SEED).sample(listed, min(_SAMPLE - len(sample), len(listed)))
    for number, shown in enumerate([*sample, *details], 1):
        print(f"\n{number}. {shown}")


if __name__ == "__main__":
    main()
