"""Files of texts and lines of JSONL as works. Sending them again adds only what is new."""

import logging
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from django.db import transaction

from alignment._corpus import Group, group_files, pairs_in_lines
from alignment.edition import Edition
from alignment.messages import InputError, Message, Progress
from alignment.reading import Reading, read
from alignment.release import Contents
from annotations.imports.bulk.corpus_works import (
    Brought,
    Segments,
    reading_of,
    store_pair,
    store_version_again,
    store_work,
)
from annotations.imports.bulk.import_report import Entry, explained, failed
from annotations.models import Level, Work
from annotations.models.studies import BulkImport
from annotations.works.recognising import Wanted, find_versions, find_works
from annotations.works.storing import Source

Files = Sequence[tuple[str, bytes]]

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Given:
    """A work that was read. `names` has each version's file, or the one line that holds both."""

    wanted: Wanted
    names: Sequence[str]
    level: str
    segments: Sequence[Segments]


def import_texts(
    job: BulkImport, files: Files, used: Collection[str], report: Progress
) -> Iterator[Entry]:
    """`used` are the paths of files that gave a release its texts."""
    contents: dict[str, bytes] = {}
    for path, content in files:
        if path in contents:
            yield failed(path, InputError("Another file has the same name, so this was left out."))
        contents.setdefault(path, content)
    unused = InputError("The release does not use this file. Import it without the release.")
    groups, given = group_files(list(contents), job.layout), []
    for number, group in enumerate(groups):
        report("reading", number, len(groups))
        paths = [path for _name, path in group.versions]
        if any(path in used for path in paths):
            yield from (failed(path, unused) for path in paths if path not in used)
            continue
        readings: dict[str, Reading] = {}
        for path in paths:
            try:
                readings[path] = _read(path, contents[path])
            except InputError as error:
                yield failed(path, error)
        if len(readings) > 1:
            given.append(_of_files(job, group, readings, contents))
        else:
            widowed = InputError("The other version could not be read, so there is no pair.")
            yield from (failed(path, widowed) for path in readings)
    for one, work in _with_works(job, given, report):
        yield from _store_files(job, one, work)
    alone = InputError("No other file belongs with this one. Check its name and its folder.")
    grouped = {path for group in groups for _name, path in group.versions}
    rest = (path for path in contents if not (path in grouped or path in used))
    yield from (failed(path, unused if used else alone) for path in rest)


def import_lines(
    job: BulkImport, files: Files, releases: Sequence[Contents], report: Progress
) -> Iterator[Entry]:
    """A line whose pair has come with one of the `releases` is passed over."""
    given = []
    for path, content in files:
        if not content.strip():
            yield failed(path, InputError("The file is empty. Choose another."))
        total = content.count(b"\n") + 1
        for number, edition in pairs_in_lines(content):
            report("reading", number, total)
            if isinstance(edition, InputError):
                yield failed(f"{path}:{number}", edition)
            else:
                given.append(_of_line(job, path, number, edition))
    for one, work in _with_works(job, _not_in(releases, given), report):
        try:
            with explained(one.names[0]), transaction.atomic():
                entry = _store_line(job, one, work)
        except InputError as error:
            entry = failed(one.names[0], error, work)
        yield entry


def _read(path: str, content: bytes) -> Reading:
    """Even a file that trips up its reader must not stop the hundreds after it."""
    try:
        return read(content, PurePosixPath(path).name)
    except InputError:
        raise
    except Exception as error:
        _log.exception("%r could not be read", path)
        raise InputError("The file could not be read. Save it in another format.") from error


def _of_files(
    job: BulkImport, group: Group, readings: dict[str, Reading], contents: dict[str, bytes]
) -> _Given:
    names = [name for name, path in group.versions if path in readings]
    as_sigla = len(set(names)) == len(names) and max(map(len, names)) <= 12
    sources = [
        Source(
            reading=readings[path],
            files=[(PurePosixPath(path).name, contents[path])],
            siglum=name if as_sigla else "",
            title="" if as_sigla else name,
            language=job.language,
        )
        for name, path in zip(names, readings, strict=True)
    ]
    wanted = Wanted(group.title, sources, named_by_user=True)
    return _Given(wanted, list(readings), job.level, [{} for _source in sources])


def _of_line(job: BulkImport, path: str, number: int, edition: Edition) -> _Given:
    """The file's segments are kept, as EDUs if it says so or the user did."""
    level = Level.EDU if Level.EDU in (edition.level, job.level) else Level.SENTENCE
    sources = [
        Source(
            reading=reading_of(v, () if level == Level.EDU else v.segments),
            siglum=v.siglum,
            title=v.title,
            date=v.date,
            language=job.language or v.language,
        )
        for v in edition.versions
    ]
    wanted = Wanted(edition.title or f"{PurePosixPath(path).stem} {number}", sources)
    segments: list[Segments] = [{level: version.segments} for version in edition.versions]
    return _Given(wanted, [f"{path}:{number}"], level, segments)


def _not_in(releases: Sequence[Contents], lines: Sequence[_Given]) -> list[_Given]:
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


def _with_works(
    job: BulkImport, given: Sequence[_Given], report: Progress
) -> Iterator[tuple[_Given, Work | None]]:
    """One that the upload holds twice is looked for again, when the first has been stored."""
    found, seen = find_works(job.project, [one.wanted for one in given]), set()
    for number, (one, work) in enumerate(zip(given, found, strict=True)):
        report("storing", number, len(given))
        key = one.wanted.title, *(source.reading.text for source in one.wanted.sources)
        yield one, find_works(job.project, [one.wanted])[0] if key in seen else work
        seen.add(key)


def _store_line(job: BulkImport, given: _Given, work: Work | None) -> Entry:
    wanted = given.wanted
    if work is None:
        a, b = store_work(job.project, job.actor, wanted, given.segments)
    else:
        versions = zip(wanted.sources, find_versions(work, wanted), given.segments, strict=True)
        a, b = (store_version_again(work, job.actor, wanted.title, *one) for one in versions)
    pair, is_new = store_pair(a.version, b.version, job.actor, given.level)
    outcome = "updated" if "updated" in (a.outcome, b.outcome) else "known"
    notices = list(dict.fromkeys([*a.notices, *b.notices]))
    return Entry(given.names[0], "imported" if is_new else outcome, notices, pair.work)


def _store_files(job: BulkImport, given: _Given, work: Work | None) -> Iterator[Entry]:
    """The first version is paired with each of the others. One that cannot come stops no other."""
    wanted, brought = given.wanted, dict[str, Brought]()
    sources = dict(zip(given.names, wanted.sources, strict=True))
    if work is None:
        try:
            with explained(wanted.title):
                stored = store_work(job.project, job.actor, wanted, given.segments)
            brought = dict(zip(given.names, stored, strict=True))
        except InputError as error:
            yield from (failed(path, error) for path in given.names)
    else:
        for path, found in zip(given.names, find_versions(work, wanted), strict=True):
            try:
                with explained(path):
                    brought[path] = store_version_again(
                        work, job.actor, wanted.title, sources[path], found, {}
                    )
            except InputError as error:
                yield failed(path, error, work)
    first = next(iter(brought.values()), None)
    for one in brought.values():
        if first and one is not first:
            pair, is_new = store_pair(first.version, one.version, job.actor, given.level)
            if is_new and one.outcome != "imported":
                one.outcome = "updated"
                one.notices.append(Message("It has a new pair, %(pair)s.", pair=str(pair)))
    for path, one in brought.items():
        notices = [*one.notices, *sources[path].reading.notices]
        if job.language not in ("", one.version.language):
            notices.append(
                Message(
                    "Its language here is “%(language)s”. Its description can change that.",
                    language=one.version.language,
                )
            )
        yield Entry(path, one.outcome, notices, one.version.work)
