"""JSONL files that hold one pair of segmented versions a line, with or without its links."""

from dataclasses import dataclass
from pathlib import Path

from alignment._files.storable import storable
from alignment._pair_lines import PairLine, sound_lines
from alignment.aligning import Side
from alignment.messages import InputError

__all__ = ["PairRecord", "read_pairs"]


@dataclass(frozen=True, kw_only=True)
class PairRecord:
    """`id` is the file's own, or the line number. `links` is empty if they were not read.

    At the `level` "word" the segments are words, and further links may be `possible`.
    """

    id: str | int
    a: Side
    b: Side
    links: frozenset[tuple[int, int]] = frozenset()
    level: str = "sentence"
    possible: frozenset[tuple[int, int]] = frozenset()


def read_pairs(path: str | Path, *, with_links: bool = True) -> list[PairRecord]:
    """Read `id`, the segments `a` and `b`, and `links` as `[i, j]` from zero.

    `a_par` and `b_par` may number each segment's paragraph. `a_sent` and `b_sent` number its
    sentence, and so say that the segments are EDUs, as `"level": "edu"` does. A gold of words
    has `sure` in place of `links`, and may have `possible`. Other keys are ignored.
    """
    try:
        records = [_record(line, with_links) for line in sound_lines(Path(path).read_bytes())]
    except OSError as error:
        cause = error.strerror or ""
        raise InputError(
            "The file cannot be read: %(cause)s.", file=str(path), cause=cause
        ) from None
    except InputError as error:
        error.file = str(path)
        raise
    if not records:
        raise InputError("The file holds no pair of versions.", file=str(path))
    return records


def _record(line: PairLine, with_links: bool) -> PairRecord:
    name, is_graded = line.id(), line.is_graded()
    of_words = is_graded or line.fields.get("level") == "word"
    has_possible = with_links and of_words and line.fields.get("possible") is not None
    return PairRecord(
        id=line.number if name is None else name,
        a=_side(line, "a"),
        b=_side(line, "b"),
        links=frozenset(line.links("sure" if is_graded else "links") if with_links else ()),
        level="word" if of_words else line.level(),
        possible=frozenset(line.links("possible") if has_possible else ()),
    )


def _side(line: PairLine, side: str) -> Side:
    return Side(
        tuple(map(storable, line.segments(side))),
        paragraphs=line.paragraphs(side),
        sentences=line.sentences(side),
    )
