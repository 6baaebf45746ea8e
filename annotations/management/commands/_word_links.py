"""What `align` and `evaluate` do at the level of words."""

from collections.abc import Iterator, Sequence
from time import perf_counter

from alignment.aligning import Candidate
from alignment.edition import Edition
from alignment.evaluation import score_words
from alignment.pairs_file import PairRecord
from alignment.word_links import WordAlignment, link_words
from alignment.word_links._linking import Passage
from alignment.word_links._passages import linked_wordings
from annotations.management.commands._aligning import Record, errors, json_line, links_record
from annotations.management.commands._base import FileCommand


def lines_of_pairs(
    command: FileCommand, pairs: Sequence[PairRecord], model: str | None, format: str | None
) -> Iterator[str]:
    found = _linked(command, [(pair.a.segments, pair.b.segments) for pair in pairs], model)
    for pair, links in zip(pairs, found.links, strict=True):
        if format == "pharaoh":
            yield " ".join(f"{link.a}-{link.b}" for link in links) + "\n"
        else:
            yield _line({"id": pair.id}, links, found)


def lines_of_edition(command: FileCommand, edition: Edition, model: str | None) -> Iterator[str]:
    """A line for each passage that the first pair links."""
    wordings = linked_wordings(edition, edition.pairs[0])
    found = _linked(command, [(a.words, b.words) for a, b in wordings], model)
    for number, ((a, b), links) in enumerate(zip(wordings, found.links, strict=True)):
        record = {"id": number, "level": "word", "a": a.words, "b": b.words}
        places = {"a_segments": a.segments, "b_segments": b.segments}
        yield _line(record | places | {"a_spans": a.spans, "b_spans": b.spans}, links, found)


def measured(
    command: FileCommand, golds: Sequence[PairRecord], model: str | None, *, with_errors: bool
) -> Record:
    start = perf_counter()
    found = _linked(command, [(gold.a.segments, gold.b.segments) for gold in golds], model)
    quality = score_words(golds, found.links)
    row: Record = {
        "model": found.model,
        "level": "word",
        "link_precision": quality.precision,
        "link_recall": quality.recall,
        "error_rate": quality.error_rate,
        "seconds": round(perf_counter() - start, 3),
        "signature": found.signature,
    }
    return row | {"errors": list(errors(quality.mistakes, golds))} if with_errors else row


def _linked(command: FileCommand, passages: Sequence[Passage], model: str | None) -> WordAlignment:
    found = link_words(passages, model, progress=command.show_progress)
    for notice in found.notices:
        command.warn(notice)
    return found


def _line(record: Record, links: Sequence[Candidate], found: WordAlignment) -> str:
    return json_line(record | links_record(links, found.signature))
