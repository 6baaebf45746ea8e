"""Each line of a JSONL file as a work with one pair."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from django.db import transaction

from alignment._corpus import pairs_in_lines
from alignment.edition import Edition
from alignment.messages import InputError, Progress
from alignment.release import Contents
from annotations.imports.bulk.import_report import Entry, explained, failed
from annotations.imports.bulk.storing_versions import (
    known_works,
    store_pair,
    store_version_again,
    store_work,
)
from annotations.models import Level, Work
from annotations.models.studies import BulkImport
from annotations.works.from_editions import sources_of
from annotations.works.recognising import Wanted, find_versions
from annotations.works.storing import Files


@dataclass(frozen=True)
class _Line:
    name: str
    wanted: Wanted
    level: str


def import_lines(
    job: BulkImport, files: Files, releases: Sequence[Contents], report: Progress
) -> Iterator[Entry]:
    """A line whose pair has come with one of the `releases` is passed over."""
    lines = []
    for path, content in files:
        if not content.strip():
            yield failed(path, InputError("The file is empty. Choose another."))
        total = content.count(b"\n") + 1
        for number, edition in pairs_in_lines(content):
            report("reading", number, total)
            if isinstance(edition, InputError):
                yield failed(f"{path}:{number}", edition)
            else:
                lines.append(_line(job, path, number, edition))
    lines = _not_in(releases, lines)
    works = known_works(job.project, [line.wanted for line in lines], report)
    for line, work in zip(lines, works, strict=True):
        try:
            with explained(line.name), transaction.atomic():
                entry = _store(job, line, work)
        except InputError as error:
            entry = failed(line.name, error, work)
        yield entry


def _line(job: BulkImport, path: str, number: int, edition: Edition) -> _Line:
    """The segments are EDUs if the file says so or the user did, whose language also wins."""
    level = Level.EDU if job.level == Level.EDU else edition.level
    versions = (replace(one, language=job.language or one.language) for one in edition.versions)
    sources = sources_of(replace(edition, versions=tuple(versions), level=level))
    title = edition.title or f"{PurePosixPath(path).stem} {number}"
    return _Line(f"{path}:{number}", Wanted(title, sources), level)


def _not_in(releases: Sequence[Contents], lines: Sequence[_Line]) -> list[_Line]:
    """A released pair stands for the line with its texts and title, or else with its texts."""
    released = {
        (of.versions[pair.a].work_title, frozenset(of.versions[n].text for n in (pair.a, pair.b)))
        for of in releases
        for pair in of.pairs
    }
    keys = [
        (one.wanted.title[:300], frozenset(source.reading.text for source in one.wanted.sources))
        for one in lines
    ]
    renamed = Counter(texts for _title, texts in released - set(keys))
    others = []
    for one, key in zip(lines, keys, strict=True):
        if key not in released:
            renamed[key[1]] -= 1
            others += [one] if renamed[key[1]] < 0 else []
    return others


def _store(job: BulkImport, line: _Line, work: Work | None) -> Entry:
    wanted = line.wanted
    if work is None:
        a, b = store_work(job.project, job.actor, wanted)
    else:
        versions = zip(wanted.sources, find_versions(work, wanted), strict=True)
        a, b = (store_version_again(work, job.actor, wanted.title, *one) for one in versions)
    pair, is_new = store_pair(a.version, b.version, job.actor, line.level)
    outcome = "updated" if "updated" in (a.outcome, b.outcome) else "known"
    notices = list(dict.fromkeys([*a.notices, *b.notices]))
    return Entry(line.name, "imported" if is_new else outcome, notices, pair.work)
