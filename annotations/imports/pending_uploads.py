"""Files that wait for their preview, so that no choice needs another upload."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any
from unicodedata import normalize
from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import Count, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from alignment._files.limits import MAX_FILE_BYTES, MAX_PAGES, MAX_UNPACKED_BYTES, check_size
from annotations import access
from annotations.models import User
from annotations.models.imports import PendingFile, PendingUpload
from annotations.refusals import Refused
from annotations.works.storing import Files

_KEPT_FOR = timedelta(days=2)
_MOST_WAITING = 12
_MOST_FILES = 2 * MAX_PAGES  # Exports often hold each page in two formats.


def limits() -> dict[str, Any]:
    """What a browser needs to refuse files before it sends them."""
    too_large = _(
        "{name}: The file is larger than %(limit)d MB. Remove its pictures, or split it into parts."
    )
    return {
        "file": MAX_FILE_BYTES,
        "together": MAX_UNPACKED_BYTES,
        "too_large": too_large % {"limit": MAX_FILE_BYTES // 1_000_000},
        "too_many": _too_many(),
    }


def contents_of(received: Sequence[UploadedFile], *, size: int = 0, count: int = 0) -> Files:
    """Names and bytes, of which none is read unless all fit beside the `count` files so far."""
    for file in received:
        check_size(file.size or 0, file.name or "")
    size += sum(file.size or 0 for file in received)
    if size > MAX_UNPACKED_BYTES or count + len(received) > _MOST_FILES:
        raise Refused(_too_many())
    # A Mac gives "ä" in two characters, which would part a word of a title or a siglum.
    return [(normalize("NFC", file.name or ""), file.read()) for file in received]


def keep_files(*, actor: User, received: Sequence[UploadedFile], key: UUID | None = None) -> UUID:
    """Begin an upload, or add to the one of this key. Many pages come in several requests."""
    upload = upload_for(actor, key) if key else PendingUpload(owner=actor)
    held = PendingFile.objects.filter(upload=upload.pk)
    files = contents_of(received, **held.aggregate(size=Sum("size", default=0), count=Count("pk")))
    if not files:
        raise Refused(_("Choose a file, or paste a text."))
    with transaction.atomic():
        if not key:
            _drop_abandoned(actor)
            upload.save()
        for name, content in files:
            upload.files.create(name=name[-255:], size=len(content), content=content)
    return upload.pk


def upload_for(user: User, key: UUID) -> PendingUpload:
    upload = access.visible_uploads(user).filter(pk=key).first()
    if upload is None:
        raise Refused(_("The file is no longer on the server. Please choose it again."))
    return upload


def waiting_files(user: User, key: UUID) -> Files:
    rows = upload_for(user, key).files.order_by("pk").values_list("name", "content")
    return [(name, bytes(content)) for name, content in rows]


def drop_uploads(*, actor: User, keys: Sequence[UUID]) -> None:
    access.visible_uploads(actor).filter(pk__in=keys).delete()


def _drop_abandoned(actor: User) -> None:
    PendingUpload.objects.filter(created_at__lt=timezone.now() - _KEPT_FOR).delete()
    own = PendingUpload.objects.filter(owner=actor).order_by("-created_at")
    drop_uploads(actor=actor, keys=list(own.values_list("pk", flat=True)[_MOST_WAITING:]))


def _too_many() -> str:
    return _(
        "One version can have up to %(pages)d pages and %(limit)d MB in all. "
        "Leave out the pictures, or split the pages into parts."
    ) % {"pages": MAX_PAGES, "limit": MAX_UNPACKED_BYTES // 1_000_000}
