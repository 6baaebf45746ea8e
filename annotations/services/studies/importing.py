"""Hundreds of pairs at once, with a report on each file. One that is bad blocks no other."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from alignment._corpus import Group, group_files, pairs_in_lines, unpack
from alignment.edition import Edition
from alignment.messages import InputError, Message, Progress
from alignment.reading import Reading, read
from alignment.release import is_release, read_release
from annotations import access
from annotations.models import Level, Pair, Project, Role, User
from annotations.models.studies import BulkFile, BulkImport
from annotations.refusals import Refused
from annotations.services import jobs
from annotations.services.history import record
from annotations.services.runs import queue_first_run
from annotations.services.segmenting import segment_anew
from annotations.services.studies.figures import refresh_figures
from annotations.services.studies.restoring import restore_release
from annotations.services.studies.storing import reading_of, store_pair, store_work
from annotations.services.works import Source

_log = logging.getLogger(__name__)
_Entry = dict[str, Any]
_Files = Sequence[tuple[str, bytes]]


def start_import(
    *,
    project: Project,
    actor: User,
    files: Iterable[tuple[str, bytes]],
    layout: str = "",
    level: str = Level.SENTENCE,
    language: str = "",
) -> BulkImport:
    """`files` are texts, ZIPs of texts, JSONL files or releases, by path and content."""
    access.require(actor, project.pk, Role.LEAD)
    with transaction.atomic():
        job = BulkImport.objects.create(
            project=project, actor=actor, layout=layout, level=level, language=language
        )
        rows = [BulkFile(bulk_import=job, path=path, content=content) for path, content in files]
        if not BulkFile.objects.bulk_create(rows, batch_size=100):
            raise Refused(_("Choose some files, or a folder."))
        record(project_id=project.pk, actor=actor, action="bulk-import", files=len(rows))
        jobs.enqueue(job)
    return job


def carry_out(job: BulkImport, report: Progress) -> None:
    given = [(file.path, bytes(file.content)) for file in job.files.order_by("pk")]
    releases = [file for file in given if file[0].lower().endswith(".zip") and is_release(file[1])]
    entries, files = [], []
    for path, content in unpack(file for file in given if file not in releases):
        if isinstance(content, InputError):
            entries.append(_failed(path, content))
        else:
            files.append((path, content))
    if releases:
        entries += _releases(job, releases, files, report)
    else:
        lines = [file for file in files if file[0].lower().endswith((".jsonl", ".ndjson"))]
        entries += _lines(job, lines, report)
        entries += _texts(job, [file for file in files if file not in lines], report)
    with jobs.holding(job):
        job.files.all().delete()
        jobs.finish(job, report=entries)
    refresh_figures(job.project)


def _texts(job: BulkImport, files: _Files, report: Progress) -> Iterator[_Entry]:
    contents: dict[str, bytes] = {}
    for path, content in files:
        if path in contents:
            yield _failed(path, InputError("Another file has the same name, so this was left out."))
        contents.setdefault(path, content)
    groups = group_files(list(contents), job.layout)
    for number, group in enumerate(groups):
        report("reading", number, len(groups))
        yield from _work(job, group, contents)
    alone = InputError("No other file belongs with this one. Check its name and its folder.")
    grouped = {path for group in groups for _name, path in group.versions}
    yield from (_failed(path, alone) for path in contents if path not in grouped)


def _work(job: BulkImport, group: Group, contents: dict[str, bytes]) -> Iterator[_Entry]:
    """Its first version is paired with each of the others."""
    readings: dict[str, Reading] = {}
    for _name, path in group.versions:
        try:
            readings[path] = _read(path, contents[path])
        except InputError as error:
            yield _failed(path, error)
    if len(readings) < 2:
        widowed = InputError("The other version could not be read, so there is no pair.")
        yield from (_failed(path, widowed) for path in readings)
        return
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
    (first, *others), is_new = store_work(job.project, job.actor, group.title, sources)
    pairs = [_prepared(job, store_pair(first, other, job.actor, job.level)) for other in others]
    for path, reading in readings.items():
        yield _stored(path, pairs[0], is_new, reading.notices)


def _read(path: str, content: bytes) -> Reading:
    """Even a file that trips up its reader must not stop the hundreds after it."""
    try:
        return read(content, PurePosixPath(path).name)
    except InputError:
        raise
    except Exception as error:
        _log.exception("%r could not be read", path)
        raise InputError("The file could not be read. Save it in another format.") from error


def _lines(job: BulkImport, files: _Files, report: Progress) -> Iterator[_Entry]:
    for path, content in files:
        if not content.strip():
            yield _failed(path, InputError("The file is empty. Choose another."))
        total = content.count(b"\n") + 1
        for number, edition in pairs_in_lines(content):
            report("reading", number, total)
            name = f"{path}:{number}"
            if isinstance(edition, InputError):
                yield _failed(name, edition)
                continue
            title = edition.title or f"{PurePosixPath(path).stem} {number}"
            try:
                yield _stored(name, *_segmented_pair(job, replace(edition, title=title)))
            except Refused as refusal:
                yield _failed(name, InputError("%(cause)s", cause=str(refusal)))


def _segmented_pair(job: BulkImport, edition: Edition) -> tuple[Pair, bool]:
    """The file's segments are kept, as EDUs if it says so or the user did."""
    level = Level.EDU if Level.EDU in (edition.level, job.level) else Level.SENTENCE
    sources = [
        Source(
            reading=reading_of(
                v.text, () if level == Level.EDU else v.segments, v.headings, v.pages
            ),
            siglum=v.siglum,
            title=v.title,
            date=v.date,
            language=job.language or v.language,
        )
        for v in edition.versions
    ]
    (a, b), is_new = store_work(job.project, job.actor, edition.title, sources)
    pair = store_pair(a, b, job.actor, level, [version.segments for version in edition.versions])
    return _prepared(job, pair), is_new


def _releases(job: BulkImport, found: _Files, files: _Files, report: Progress) -> Iterator[_Entry]:
    """Other files that come with a release supply the texts that it withholds."""
    texts = []
    for path, content in files:
        with suppress(UnicodeDecodeError):
            texts.append(content.decode())
        try:
            texts.append(_read(path, content).text)
        except InputError as error:
            yield _failed(path, error)
    for path, content in found:
        try:
            contents = read_release(content, texts=texts)
        except InputError as error:
            yield _failed(path, error)
            continue
        restored = restore_release(job.project, job.actor, content, contents)
        for number, (name, outcome) in enumerate(restored):
            report("restoring", number, len(contents.pairs))
            if isinstance(outcome, InputError):
                yield _failed(name, outcome)
            else:
                yield _stored(name, _prepared(job, outcome[0]), outcome[1])


def _prepared(job: BulkImport, pair: Pair) -> Pair:
    """EDUs are found now, so that the pair can be assigned before its proposals are there."""
    for side in (pair.a, pair.b):
        if not side.revision:
            segment_anew(side)
    queue_first_run(pair=pair, actor=job.actor)
    return pair


def _stored(name: str, pair: Pair, is_new: bool, notices: Iterable[Message] = ()) -> _Entry:
    return {
        "name": name,
        "outcome": "imported" if is_new else "known",
        "work": pair.work_id,
        "title": pair.work.title,
        "notices": [[notice.template, dict(notice.values)] for notice in notices],
    }


def _failed(name: str, error: InputError) -> _Entry:
    cause = [error.message.template, dict(error.message.values)]
    return {"name": name, "outcome": "failed", "notices": [cause]}
