"""Hundreds of pairs at once, with a report on each file. One that is bad blocks no other."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from alignment._corpus import holds_lines, unpack
from alignment.messages import InputError, Progress
from alignment.release import Contents, is_release, read_release
from annotations import access, jobs
from annotations.history import record
from annotations.imports.bulk.import_report import Entry, explained, failed
from annotations.imports.bulk.jsonl_files import import_lines
from annotations.imports.bulk.restoring_release import restore_release
from annotations.imports.bulk.text_files import import_texts
from annotations.imports.bulk.withheld_texts import with_their_texts
from annotations.layers.overlay import shown_run
from annotations.models import Level, Pair, Project, Role, User
from annotations.models.studies import BulkFile, BulkImport
from annotations.refusals import Refused
from annotations.runs.requesting import queue_first_run, replace_taught_runs, start_run
from annotations.studies.figures import refresh_figures
from annotations.texts.segmenting import segment_anew
from annotations.works.storing import Files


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
    """Releases come first. A file or line that gave one its texts is not imported beside it."""
    given = [(file.path, bytes(file.content)) for file in job.files.order_by("pk")]
    entries, releases, files = [], [], []
    for path, content in _unpacked(given):
        try:
            if isinstance(content, InputError):
                raise content
            if _is_release(path, content):
                releases.append((content, read_release(content)))
            else:
                files.append((path, content))
        except InputError as error:
            entries.append(failed(path, error))
    releases, used = with_their_texts(job.project, releases, files, report)
    for content, contents in sorted(releases, key=lambda one: _age(one[1])):
        entries += restore_release(
            project=job.project, actor=job.actor, content=content, contents=contents, report=report
        )
    lines = [file for file in files if holds_lines(file[0])]
    entries += import_lines(job, lines, [contents for _content, contents in releases], report)
    entries += import_texts(job, [file for file in files if not holds_lines(file[0])], used, report)
    _prepare(job, entries, report)
    with jobs.holding(job):
        job.files.all().delete()
        jobs.finish(job, report=[_stored(entry) for entry in entries])
    refresh_figures(job.project)


def _unpacked(given: Files) -> Iterator[tuple[str, bytes | InputError]]:
    for file in given:
        yield from [file] if _is_release(*file) else unpack([file])


def _is_release(path: str, content: bytes) -> bool:
    return path.lower().endswith(".zip") and is_release(content)


def _age(contents: Contents) -> tuple[str, list[int], str]:
    """The newest comes last, and so stays. Within a day, 1.10 follows 1.9."""
    numbers = [int(digits) for digits in re.findall(r"[0-9]{1,18}", contents.name)]
    return contents.date, numbers, contents.name


def _prepare(job: BulkImport, entries: Sequence[Entry], report: Progress) -> None:
    came = [entry for entry in entries if entry.work and entry.outcome != "failed"]
    updated = {entry.work for entry in came if entry.outcome == "updated"}
    works = list(dict.fromkeys(entry.work for entry in came))
    for number, work in enumerate(works):
        report("segmenting", number, len(works))
        for pk in Pair.objects.in_use().filter(work=work).values_list("pk", flat=True):
            # The pair is stored. Its page offers to align it again, and shows why that fails.
            with suppress(InputError), explained(str(work)):
                _propose(Pair.objects.with_versions().get(pk=pk), job.actor, work in updated)


def _propose(pair: Pair, actor: User, is_updated: bool) -> None:
    """EDUs are found now, so that the pair can be assigned before its proposals are there."""
    for side in (side for side in (pair.a, pair.b) if not side.revision):
        segment_anew(side)
    queue_first_run(pair=pair, actor=actor)
    # A release may have brought a gold to a pair that was here.
    replace_taught_runs(pairs=Pair.objects.filter(pk=pair.pk), actor=actor)
    last = shown_run(pair, None) if is_updated else None
    if last and last.made_at != pair.revisions:
        start_run(pair=pair, actor=actor)


def _stored(entry: Entry) -> dict[str, Any]:
    notices = [notice.to_json() for notice in entry.notices]
    work = {"work": entry.work.pk, "title": entry.work.title} if entry.work else {}
    return {"name": entry.name, "outcome": entry.outcome, "notices": notices, **work}
