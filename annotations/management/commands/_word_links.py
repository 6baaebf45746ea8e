"""What `align` and `evaluate` do at the level of words."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from time import perf_counter

from alignment.aligning import Candidate
from alignment.edition import Edition
from alignment.evaluation import score_words
from alignment.exchange._pharaoh import pharaoh_line
from alignment.pairs_file import PairRecord
from alignment.segmenting import detect_language
from alignment.segmenting._language import primary_language
from alignment.word_links import Finding, WordAlignment, findings, link_words
from alignment.word_links._findings import findings_in_versions
from alignment.word_links._lexicon import lexicon_of
from alignment.word_links._linking import Passage
from alignment.word_links._passages import linked_wordings
from annotations.management.commands._aligning import Record, errors, links_record
from annotations.management.commands._base import FileCommand, json_line


def lines_of_pairs(
    command: FileCommand, pairs: Sequence[PairRecord], model: str | None, format: str | None
) -> Iterator[str]:
    found = _linked(command, [(pair.a.segments, pair.b.segments) for pair in pairs], model)
    if format == "pharaoh":
        yield from (pharaoh_line((one.a, one.b) for one in own) for own in found.links)
        return
    languages = (
        detect_language(" ".join(word for pair in pairs for word in pair.a.segments)),
        detect_language(" ".join(word for pair in pairs for word in pair.b.segments)),
    )
    is_telling = _check_findings(command, languages, found)
    for pair, links in zip(pairs, found.links, strict=True):
        a, b = pair.a.segments, pair.b.segments
        own = findings(a, b, _ends(links), languages) if is_telling else None
        yield _line({"id": pair.id}, links, own, found)


def lines_of_edition(command: FileCommand, edition: Edition, model: str | None) -> Iterator[str]:
    """A line for each passage that the first pair links."""
    wordings = linked_wordings(edition, edition.pairs[0])
    found = _linked(command, [(a.words, b.words) for a, b in wordings], model)
    first, second = edition.versions[edition.pairs[0].a], edition.versions[edition.pairs[0].b]
    is_telling = _check_findings(command, (first.language, second.language), found)
    ends = list(map(_ends, found.links))
    marks = findings_in_versions((first, second), wordings, ends) if is_telling else None
    for number, ((a, b), links) in enumerate(zip(wordings, found.links, strict=True)):
        record = {"id": number, "level": "word", "a": a.words, "b": b.words}
        places = {"a_segments": a.segments, "b_segments": b.segments}
        spans = {"a_spans": a.spans, "b_spans": b.spans}
        yield _line(record | places | spans, links, marks[number] if marks else None, found)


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


def _check_findings(command: FileCommand, languages: tuple[str, str], found: WordAlignment) -> bool:
    """Whether the links can bear findings. Warns of what will be missing."""
    first, second = map(primary_language, languages)
    if found.model is None and first != second:
        command.warn("Without a model there are no findings across two languages.")
        return False
    for language in sorted({first, second}):
        if not lexicon_of(language):
            command.warn(f'The findings cover no negations or number words in "{language}".')
    return True


def _ends(links: Sequence[Candidate]) -> list[tuple[int, int, float]]:
    return [(link.a, link.b, link.score) for link in links]


def _line(
    record: Record,
    links: Sequence[Candidate],
    marks: Sequence[Finding] | None,
    found: WordAlignment,
) -> str:
    listed = {"findings": None if marks is None else list(map(asdict, marks))}
    return json_line(record | listed | links_record(links, found.signature))
