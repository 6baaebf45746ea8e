"""`--learn-from`: the checked pairs of a file, and the words for what they taught."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from alignment import exchange
from alignment._pair_lines import sound_lines
from alignment.aligning import CheckedPair, Lesson, Side, side_of
from alignment.aligning._learning import check_can_learn
from alignment.edition import Edition, Pair, Version
from alignment.messages import InputError
from alignment.pairs_file import PairRecord, read_pairs
from alignment.segmenting import detect_language, split_sentences

_LONGEST_GAP = 30


def add_learning_option(parser: CommandParser) -> None:
    parser.add_argument(
        "--learn-from", metavar="GOLD.jsonl", help="checked pairs, in whose manner to align"
    )


def check_learning(options: dict[str, Any]) -> None:
    if options["learn_from"] is None:
        return
    check_can_learn(options["method"])
    if options["level"] == "word" and options["pairs"]:
        raise InputError("Word links are not learned. Leave out --learn-from.")


def checked_pairs(path: str) -> list[CheckedPair]:
    """An export says which links people checked. In any other file they checked all."""
    records = read_pairs(path)
    if any(record.level == "word" for record in records):
        raise InputError("The file links words. Learning needs sentences or EDUs.", file=path)
    content = Path(path).read_bytes()
    if not any(line.fields.get("link_details") for line in sound_lines(content)):
        return list(map(_of_gold, records))
    editions = exchange.read([(path, content)], confirmed=True).editions
    pairs = [_of_export(edition, pair) for edition in editions for pair in edition.pairs]
    if not any(pair.links for pair in pairs):
        raise InputError(
            "This export has only proposals. Learning needs links that somebody confirmed.",
            file=path,
        )
    return pairs


def _of_gold(record: PairRecord) -> CheckedPair:
    return CheckedPair(
        a=record.a,
        b=record.b,
        links=record.links,
        decided_a=frozenset(_near_links({i for i, _ in record.links}, len(record.a.segments))),
        decided_b=frozenset(_near_links({j for _, j in record.links}, len(record.b.segments))),
    )


def _near_links(linked: set[int], count: int) -> Iterator[int]:
    """A long stretch without links may be where the checking stopped, and so decides nothing."""
    yield from linked
    for before, after in pairwise([-1, *sorted(linked), count] if linked else []):
        if after - before <= _LONGEST_GAP + 1:
            yield from range(before + 1, after)


def _of_export(edition: Edition, pair: Pair) -> CheckedPair:
    def decided(side: str) -> frozenset[int]:
        linked = {getattr(link, side) for link in pair.links if link.confirmed}
        in_doubt = {getattr(link, side) for link in pair.links if not link.confirmed}
        alone = {m.segment for m in pair.marks if (m.side, m.state) == (side, "no-counterpart")}
        return frozenset((linked | alone) - in_doubt)

    return CheckedPair(
        a=_side(edition.versions[pair.a], edition.level),
        b=_side(edition.versions[pair.b], edition.level),
        links=frozenset((link.a, link.b) for link in pair.links if link.confirmed),
        decided_a=decided("a"),
        decided_b=decided("b"),
    )


def _side(version: Version, level: str) -> Side:
    """An export of EDUs does not hold their sentences."""
    if level != "edu":
        return side_of(version)
    language = version.language or detect_language(version.text)
    return side_of(version, split_sentences(version.text, language))


def report(lesson: Lesson) -> str:
    if lesson.is_empty:
        return (
            f"Nothing was learned from {lesson.links} checked links: their link F1 is "
            f"{lesson.f1_without:.3f}, and no correction raised it. Aligning as usual."
        )
    return (
        f"Learned from {lesson.links} checked links: their link F1 rises from "
        f"{lesson.f1_without:.3f} to {lesson.f1_with:.3f}, cross-validated."
        + (f" They gave a glossary of {len(lesson.glossary)} entries." if lesson.glossary else "")
        + (" They have many n:m groups, so those are allowed." if lesson.widens else "")
    )
