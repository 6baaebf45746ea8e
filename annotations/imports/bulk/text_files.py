"""Files of texts, grouped by their names, as works."""

import logging
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from alignment._corpus import Group, group_files
from alignment.messages import InputError, Message, Progress
from alignment.reading import Reading, read
from annotations.imports.bulk.import_report import Entry, explained, failed
from annotations.imports.bulk.storing_versions import (
    Brought,
    known_works,
    store_pair,
    store_version_again,
    store_work,
)
from annotations.models import Work
from annotations.models.studies import BulkImport
from annotations.works.recognising import Wanted, find_versions
from annotations.works.storing import Files, Source

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Given:
    """A work that was read, and the path of each version's file."""

    wanted: Wanted
    paths: Sequence[str]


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
    works = known_works(job.project, [one.wanted for one in given], report)
    for one, work in zip(given, works, strict=True):
        yield from _store_files(job, one, work)
    alone = InputError("No other file belongs with this one. Check its name and its folder.")
    grouped = {path for group in groups for _name, path in group.versions}
    rest = (path for path in contents if not (path in grouped or path in used))
    yield from (failed(path, unused if used else alone) for path in rest)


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
    return _Given(wanted, list(readings))


def _store_files(job: BulkImport, given: _Given, work: Work | None) -> Iterator[Entry]:
    """The first version is paired with each of the others. One that cannot come stops no other."""
    wanted, brought = given.wanted, dict[str, Brought]()
    sources = dict(zip(given.paths, wanted.sources, strict=True))
    if work is None:
        try:
            with explained(wanted.title):
                stored = store_work(job.project, job.actor, wanted)
            brought = dict(zip(given.paths, stored, strict=True))
        except InputError as error:
            yield from (failed(path, error) for path in given.paths)
    else:
        for path, found in zip(given.paths, find_versions(work, wanted), strict=True):
            try:
                with explained(path):
                    brought[path] = store_version_again(
                        work, job.actor, wanted.title, sources[path], found
                    )
            except InputError as error:
                yield failed(path, error, work)
    first = next(iter(brought.values()), None)
    for one in brought.values():
        if first and one is not first:
            pair, is_new = store_pair(first.version, one.version, job.actor, job.level)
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
