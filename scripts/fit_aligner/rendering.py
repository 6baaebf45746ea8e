"""The translations and plain versions beside this file, linked to the texts that they render."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from alignment.pairs_file import PairRecord
from scripts.fit_aligner.retelling import parts
from scripts.fit_aligner.reworking import Draft, Segment

_FOLDER = Path(__file__).with_name("renderings")
_SOURCE = re.compile(r"(\S+) (\S+) ([ab]) (\d+)-(\d+)")
_KINDS = {
    "digests": r"\b[AB][12]\b",
    "easy": "Sprache|easy|children",
    "rewritten": "report|official|folk tale",
    "translated": "",
}


@dataclass(frozen=True)
class Rendering:
    """`origin` is the set and the id of the pair from which the text stems."""

    kind: str
    origin: tuple[str, str]
    source: Draft
    text: Draft


def renderings(record_of: Callable[[str, str], PairRecord]) -> Iterator[Rendering]:
    """A part renders the sentences that its heading names, or else the last part that did.

    Labels after a bar link it to the part before it as well.
    """
    for file in sorted(_FOLDER.glob("*.txt")):
        previous: Draft = []
        first, second = (parts(file, partial(_segment, label=label)) for label in (0, 1))
        for (heading, text), (_, relabelled) in zip(first, second, strict=True):
            source, _, manner = heading.partition(": ")
            kind = next(kind for kind, sign in _KINDS.items() if re.search(sign, manner))
            if named := _SOURCE.fullmatch(source):
                origin, above = (named[1], named[2]), text
                side = getattr(record_of(*origin), named[3])
                numbers = range(int(named[4]), int(named[5]) + 1)
                draft = [
                    Segment(side.segments[k], frozenset({k}), side.paragraphs[k]) for k in numbers
                ]
            else:
                draft = _numbered(above)
            yield Rendering(kind, origin, draft, text)
            if any(segment.facts for segment in relabelled):
                yield Rendering(kind, origin, _numbered(previous), relabelled)
            previous = text


def _numbered(draft: Draft) -> Draft:
    return [Segment(s.text, frozenset({k}), s.paragraph) for k, s in enumerate(draft)]


def _segment(line: str, paragraph: int, label: int) -> Segment:
    labels, _, text = line.partition(" ")
    tags = [*labels.split("|"), "-"][label]
    return Segment(text, frozenset(int(tag) for tag in tags.split(",") if tag != "-"), paragraph)
