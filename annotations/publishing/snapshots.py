"""Having a worker write a web edition, which can then be previewed, downloaded and published."""

import gzip
from collections.abc import Iterator
from dataclasses import asdict
from datetime import timedelta
from functools import partial
from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile

from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from alignment.exchange import Imprint, write_site
from alignment.messages import InputError, Progress
from annotations import access, jobs
from annotations.exports.background import report_and_give_way
from annotations.exports.files import ExportedFile
from annotations.exports.imprints import imprint_of, language_of
from annotations.exports.word_links import as_incomplete
from annotations.models import Job, Project, User, Work
from annotations.models.publications import Snapshot, SnapshotFile, SnapshotWork
from annotations.publishing.describing import stored_publication, works_in
from annotations.publishing.gathering import Gathered, has_something_to_show
from annotations.refusals import Refused, reason_of

_KEPT = timedelta(days=7)
_NOTHING_ALIGNED = gettext_noop("There is nothing to show yet. Align two versions first.")


def start_snapshot(*, subject: Work | Project, actor: User) -> Snapshot:
    """It takes the place of the actor's last one, unless that was published."""
    access.require(actor, subject.project_id if isinstance(subject, Work) else subject.pk)
    with transaction.atomic():
        publication = stored_publication(subject)
        lock_editions(publication.project_id)
        if not (works := works_in(publication)):
            raise Refused(_("No work is chosen for this web edition."))
        earlier = publication.snapshots.filter(actor=actor, published_at=None)
        jobs.cancel(earlier)
        earlier.delete()
        snapshot = publication.snapshots.create(
            actor=actor,
            imprint=asdict(imprint_of(publication)),
            language=language_of(publication),
            revision=publication.revision,
        )
        SnapshotWork.objects.bulk_create(SnapshotWork(snapshot=snapshot, work=w) for w in works)
        jobs.enqueue(snapshot)
    return snapshot


def lock_editions(project_id: int) -> None:
    """No snapshot is replaced while it is being published. Assigning takes this lock too."""
    Project.objects.select_for_update(no_key=True).get(pk=project_id)


def cancel_snapshot(*, snapshot: Snapshot, actor: User) -> Snapshot:
    """One that has ended stays as it is."""
    jobs.cancel(access.visible_snapshots(actor, snapshot.project_id).filter(pk=snapshot.pk))
    return access.snapshot_for(actor, snapshot.pk)


def refusal_of(user: User, snapshot: Snapshot, file: str = "") -> str:
    """Why it, or that file of it, cannot be read now, or nothing."""
    if snapshot.state == Job.State.FAILED:
        return f"{_('The web edition could not be made.')} {_(snapshot.error)}"
    if snapshot.state == Job.State.CANCELLED:
        return _("This preview was cancelled.")
    if snapshot.is_unfinished:
        return _("The web edition is not ready yet.")
    if not access.may_read_snapshot(user, snapshot, file):
        return _("This preview holds links or notes that are no longer shown to you.")
    return ""


def require_readable(user: User, snapshot: Snapshot, file: str = "") -> None:
    if refusal := refusal_of(user, snapshot, file):
        raise Refused(refusal)


def snapshot_file(user: User, snapshot: Snapshot) -> ExportedFile:
    require_readable(user, snapshot)
    name = f"{snapshot.imprint['title'][:60]} {snapshot.imprint['date']}.zip"
    if snapshot.works.filter(lacks_word_links=True).exists():
        name = as_incomplete(name)
    return ExportedFile(bytes(snapshot.files.get(name="").content), name, "application/zip")


def discard_old_snapshots() -> None:
    Snapshot.objects.filter(published_at=None, created_at__lt=timezone.now() - _KEPT).delete()


def carry_out(snapshot: Snapshot, report: Progress) -> None:
    """All files are stored in one transaction, so nobody ever sees half a site."""
    user = snapshot.actor
    if not user.memberships.filter(project=snapshot.project_id).exists():
        return jobs.cancel(Snapshot.objects.filter(pk=snapshot.pk))
    rows = snapshot.works.select_related("work__project")
    shown = [row for row in rows if has_something_to_show(user, row.work)]
    if not shown:
        raise Refused(_NOTHING_ALIGNED)
    # A work's number outlasts a change of its title, and citations hold the folder's name.
    keys = None if snapshot.publication.work_id else [str(row.work_id) for row in shown]
    with translation.override(snapshot.language):
        works = Gathered(user, shown, partial(report_and_give_way, report))
        try:
            packed = write_site(works, Imprint(**snapshot.imprint), keys=keys)
        except InputError as error:
            raise Refused(reason_of(error)) from error
    files = list(_files(snapshot, packed))
    with jobs.holding(snapshot):
        SnapshotFile.objects.bulk_create(files, batch_size=50)
        for row in shown:
            row.save()
        jobs.finish(snapshot)


def _files(snapshot: Snapshot, packed: bytes) -> Iterator[SnapshotFile]:
    """Text is compressed here once, and sent as it is stored."""
    yield SnapshotFile(snapshot=snapshot, name="", content=packed)
    with ZipFile(BytesIO(packed)) as archive:
        for name in archive.namelist():
            content, is_text = archive.read(name), not name.endswith(".woff2")
            yield SnapshotFile(
                snapshot=snapshot,
                name=name,
                digest=sha256(content).hexdigest()[:32],
                is_gzipped=is_text,
                content=gzip.compress(content, 6, mtime=0) if is_text else content,
            )
