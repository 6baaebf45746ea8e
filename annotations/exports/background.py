"""Exports that a worker writes, since a book's would hold up a web process for many seconds."""

from datetime import timedelta
from functools import partial
from hashlib import sha256

from django.conf import settings
from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from alignment.exchange import FORMATS
from alignment.messages import InputError, Progress
from annotations import access, jobs
from annotations.concordance.translations import has_translation
from annotations.exports.comparisons import edition_for, file_of, name_for, shown_in, view_for
from annotations.exports.files import ExportedFile
from annotations.exports.imprints import imprint_of, publication_of
from annotations.exports.originals import files_state
from annotations.exports.snapshots import packed, unpacked
from annotations.exports.word_links import (
    SITE,
    WITH_WORDS,
    Awaiting,
    as_incomplete,
    awaiting,
    completed,
    proposing,
    with_present_words,
)
from annotations.models import Job, Run, User
from annotations.models.exports import Export, ExportContent
from annotations.refusals import Refused, reason_of
from annotations.synopsis.comparison import Comparison

LONG = 100_000
"""With more characters than this in all its versions, a page's export runs in the background."""

_KEPT = timedelta(days=1)
_MOST_FOR_A_WORK = 10


def is_long(comparison: Comparison) -> bool:
    return sum(len(version.text) for version in comparison.edition.versions) > LONG


def start_export(
    *, comparison: Comparison, format: str, actor: User, words: str = "usual"
) -> Export:
    """Asking again for the same file gives the export that is there, or under way."""
    access.require(actor, comparison.work.project_id)
    asked = {
        "pair": comparison.pair,
        "format": format,
        "leading": comparison.leading,
        "base": comparison.apparatus_base,
        "ignore": comparison.switches,
        "colour": comparison.colour,
        "language": translation.get_language() or "en",
    }
    shown = comparison.state, [version.pk for version in comparison.columns], comparison.base
    variants = comparison.variant_state
    files = files_state(comparison) if FORMATS[format].needs_sources else ()
    has_words = format in WITH_WORDS or has_translation(comparison.columns)
    linked = (words, comparison.word_state) if has_words else ()
    site = publication_of(comparison.work) if format == SITE else None
    imprint = (imprint_of(site), site.language) if site else ()
    digest = sha256(repr((*shown, variants, *files, *linked, *imprint)).encode()).hexdigest()
    own = access.visible_exports(actor).filter(work=comparison.work)
    same = own.filter(digest=digest, **asked)
    if found := same.exclude(state__in=[Job.State.FAILED, Job.State.CANCELLED]).first():
        same.update(created_at=timezone.now())
        return found
    snapshot, name = _snapshot(comparison, format, words)
    with transaction.atomic():
        same.delete()
        export = Export.objects.create(
            actor=actor,
            work=comparison.work,
            name=name,
            digest=digest,
            **shown_in(comparison),
            **asked,
        )
        ExportContent.objects.create(export=export, edition=snapshot)
        ended = own.filter(state__in=[Job.State.DONE, Job.State.FAILED])
        own.filter(pk__in=list(ended.values_list("pk", flat=True)[_MOST_FOR_A_WORK:])).delete()
        jobs.enqueue(export)
    return export


def _snapshot(comparison: Comparison, format: str, words: str) -> tuple[bytes, str]:
    """With the file's name. Proposals for words that are yet to come are left to the worker."""
    edition, name = edition_for(comparison, format), name_for(comparison, format)
    proposed = proposing(comparison, edition, format, words)
    progress = comparison.words.progress(proposed)
    if progress.is_under_way:
        return packed(awaiting(comparison, edition, proposed)), name
    edition = with_present_words(comparison, edition, format, proposed)
    return packed(edition), as_incomplete(name) if progress.has_failed else name


def cancel_export(*, export: Export, actor: User) -> Export:
    """One that has ended stays as it is."""
    own = access.visible_exports(actor).filter(pk=export.pk)
    jobs.cancel(own)
    ExportContent.objects.filter(export__in=own.filter(state=Job.State.CANCELLED)).delete()
    return access.export_for(actor, export.pk)


def refusal_of(user: User, export: Export) -> str:
    """Why the file cannot be fetched now, or nothing."""
    if export.state == Job.State.FAILED:
        return f"{_('This export could not be made.')} {_(export.error)}"
    if export.state == Job.State.CANCELLED:
        return _("This export was cancelled.")
    if export.is_unfinished:
        return _("This export is not ready yet.")
    if not access.may_fetch(user, export):
        return _("This file holds links or notes that are no longer shown to you. Export again.")
    return ""


def export_file(user: User, export: Export) -> ExportedFile:
    if refusal := refusal_of(user, export):
        raise Refused(refusal)
    return ExportedFile(bytes(export.content.file), export.name, FORMATS[export.format].media_type)


def discard_old_exports() -> None:
    Export.objects.filter(created_at__lt=timezone.now() - _KEPT).delete()


def carry_out(export: Export, report: Progress) -> None:
    content = ExportContent.objects.filter(export=export)
    with jobs.holding(export):
        snapshot = bytes(content.values_list("edition", flat=True).get())
    with translation.override(export.language):
        progress = partial(report_and_give_way, report)
        view = view_for(export.leading, export.base, export.ignore, export.colour, progress)
        edition, name = unpacked(snapshot), export.name
        if isinstance(edition, Awaiting):
            edition, is_incomplete = completed(edition, progress)
            name = as_incomplete(name) if is_incomplete else name
        try:
            written = file_of(export.work, edition, export.format, view)
        except InputError as error:
            raise Refused(reason_of(error)) from error
    with jobs.holding(export):
        content.update(edition=b"", file=written)
        jobs.finish(export, name=name)


def report_and_give_way(report: Progress, stage: str, done: int, total: int) -> None:
    """Drafts are made in between. In the queue again, an export would have to begin anew."""
    report(stage, done, total)
    drafts = Run.objects.filter(is_draft=True, state=Job.State.QUEUED).order_by("pk")
    for pk in drafts.values_list("pk", flat=True):
        with translation.override(settings.LANGUAGE_CODE):
            jobs.execute(Run, pk)
