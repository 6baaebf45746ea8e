"""The links against which a method is measured."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

from alignment.agreement import Annotation
from alignment.aligning import Side
from alignment.messages import InputError
from alignment.pairs_file import PairRecord, read_pairs
from alignment.spans import enclosing


@dataclass(frozen=True, kw_only=True)
class Gold:
    """A pair with what people decided, which need not be all of its segments.

    `edus` are the same versions cut finer, for measuring EDU links against a gold of sentences.
    Their `sentences` are positions in `a` and `b`.

    A link is also known to be wrong if it is `rejected`, or if one of its segments is among the
    `lacunae`, such as `("a", 3)`. Neither decides a segment, so neither changes kappa.

    `a` and `b` hold EDUs if they number their sentences, or if `of_edus` says so.
    """

    a: Side
    b: Side
    annotation: Annotation
    id: str | int = ""
    edus: tuple[Side, Side] | None = None
    rejected: frozenset[tuple[int, int]] = frozenset()
    lacunae: frozenset[tuple[str, int]] = frozenset()
    of_edus: bool = False

    @property
    def level(self) -> str:
        return "edu" if self.of_edus or self.a.sentences or self.b.sentences else "sentence"


def read_gold(path: str | Path) -> list[Gold]:
    """The pairs of a JSONL file, in which a segment without a link has no counterpart."""
    return list(map(gold_of, read_pairs(path)))


def gold_of(pair: PairRecord) -> Gold:
    if pair.level == "word":
        raise InputError(
            "The pair “%(id)s” links words, so it is no gold for sentences or EDUs.", id=pair.id
        )
    return Gold(
        id=pair.id,
        a=pair.a,
        b=pair.b,
        annotation=Annotation(len(pair.a.segments), len(pair.b.segments), pair.links),
        of_edus=pair.level == "edu",
    )


def with_edus(gold: Gold, languages: tuple[str | None, str | None] = (None, None)) -> Gold:
    """Cut a gold's sentences into EDUs. A language without a segmenter keeps its sentences."""
    if gold.level == "edu":
        raise InputError("The two levels can be compared only on a gold of sentences.")
    return replace(gold, edus=(_in_edus(gold.a, languages[0]), _in_edus(gold.b, languages[1])))


def _in_edus(side: Side, language: str | None) -> Side:
    from alignment.segmenting import EDU_LANGUAGES, detect_language, split_edus

    text = "\n\n".join(side.segments)
    starts = accumulate((len(sentence) + 2 for sentence in side.segments), initial=0)
    sentences = [(k, k + len(sentence)) for k, sentence in zip(starts, side.segments, strict=False)]
    edus = written = [(start, end) for start, end in sentences if text[start:end].strip()]
    if (language := language or detect_language(text)) in EDU_LANGUAGES:
        edus = split_edus(text, written, language)
    numbers = enclosing(sentences, edus)
    return Side(
        tuple(text[start:end] for start, end in edus),
        side.paragraphs and tuple(side.paragraphs[number] for number in numbers),
        tuple(numbers),
        side.speakers and tuple(side.speakers[number] for number in numbers),
        side.notes and tuple(_in_edu(side.notes[number], numbers) for number in numbers),
    )


def _in_edu(place: tuple[int, int] | None, sentences: list[int]) -> tuple[int, int] | None:
    """A note hangs on the last EDU of its sentence."""
    return place and (place[0], max(bisect_right(sentences, place[1]) - 1, 0))
