"""A search for reuse as a worker carries it out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from alignment._words import words
from alignment.messages import InputError, Progress
from alignment.paraphrases import CLUSTERINGS, Match, cluster, mine
from annotations import jobs
from annotations.models.reuse import Finding, FoundPassage, Grouping, ReuseSearch
from annotations.reuse.sentence_pool import Sentence, sentences_of

MOST_PAIRS = 100_000
_ROWS_A_WRITE = 1000


def find(search: ReuseSearch, report: Progress) -> None:
    report("reading", 0, 1)
    sentences = list(sentences_of(search.versions.all()))
    matches = _mined(search, sentences, report)
    found = sorted({number for match in matches for number in (match.a, match.b)})
    position = {number: at for at, number in enumerate(found)}
    matches = [replace(match, a=position[match.a], b=position[match.b]) for match in matches]
    passages = [_passage(search, at, sentences[number]) for at, number in enumerate(found)]
    findings = [*_pairs(search, matches, passages), *_clusters(search, matches, report)]
    with jobs.holding(search):
        search.findings.all().delete()
        search.passages.all().delete()
        search.texts.set({sentence.text_id for sentence in sentences})
    _store(search, passages, report)
    _store(search, findings, report)
    counts = Counter(str(finding.grouping) for finding in findings)
    jobs.finish(search, sentences=len(sentences), counts=counts)


def _mined(search: ReuseSearch, sentences: list[Sentence], report: Progress) -> list[Match]:
    sources: dict[str, list[int]] = {
        ReuseSearch.Between.WORKS: [sentence.work_id for sentence in sentences],
        ReuseSearch.Between.VERSIONS: [sentence.version_id for sentence in sentences],
    }
    matches = mine(
        [sentence.wording for sentence in sentences],
        threshold=search.threshold,
        min_words=search.min_words,
        copies=search.copies,
        sources=sources.get(search.between),
        progress=report,
    )
    if len(matches) > MOST_PAIRS:
        raise InputError(
            "More than 100,000 pairs were found. "
            "Leave out short sentences, or search fewer versions at once."
        )
    return matches


def _passage(search: ReuseSearch, position: int, sentence: Sentence) -> FoundPassage:
    place = sentence._asdict()
    del place["work_id"]
    return FoundPassage(search_id=search.pk, position=position, **place)


def _pairs(
    search: ReuseSearch, matches: list[Match], passages: list[FoundPassage]
) -> Iterator[Finding]:
    split = [words(passage.wording) for passage in passages]
    for rank, match in enumerate(matches, 1):
        yield Finding(
            search_id=search.pk,
            grouping=Grouping.PAIRS,
            rank=rank,
            members=[match.a, match.b],
            sumo=match.sumo,
            overlap=match.overlap,
            links=match.links,
            words_a=match.words_a,
            words_b=match.words_b,
            asymmetric=match.asymmetric,
            words_differ=split[match.a] != split[match.b],
        )


def _clusters(search: ReuseSearch, matches: list[Match], report: Progress) -> Iterator[Finding]:
    for method in CLUSTERINGS:
        clusters = cluster(matches, method, by_overlap=search.copies, progress=report)
        for rank, members in enumerate(sorted(clusters, key=len, reverse=True), 1):
            yield Finding(search_id=search.pk, grouping=method, rank=rank, members=list(members))


def _store(search: ReuseSearch, rows: Sequence[Any], report: Progress) -> None:
    for at in range(0, len(rows), _ROWS_A_WRITE):
        report("storing", at, len(rows))
        with jobs.holding(search):
            type(rows[0]).objects.bulk_create(rows[at : at + _ROWS_A_WRITE])
