"""Putting a snapshot on the web, and taking it off."""

import re

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from annotations import access
from annotations.history import record
from annotations.models import Role, User
from annotations.models.publications import PublicAddress, Publication, Snapshot
from annotations.publishing.snapshots import lock_editions, require_readable
from annotations.refusals import Refused, Stale

LONGEST_ADDRESS = 60
_ADDRESS = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_KEPT = 3
"""So many published snapshots of an edition stay, as the way back from a mistake."""


def public_editions() -> QuerySet[Publication]:
    public = Publication.objects.exclude(public=None)
    return public.select_related("project", "work").order_by("address")


def suggested_address(publication: Publication) -> str:
    from_title = slugify(str(publication).casefold().replace("_", "-"))
    return publication.address or from_title[:LONGEST_ADDRESS].strip("-")


def obstacle_to_publishing(snapshot: Snapshot) -> str:
    if not settings.PUBLIC_URL:
        return _(
            "Crossline runs on this computer only, where no reader can reach it. Download the ZIP "
            "file and put its content on any web server."
        )
    if titles := [work.title for work in access.works_being_annotated(snapshot)]:
        cause = _(
            "Annotators could look up links that they must not see. Wait until they have submitted "
            "these works, or leave them out: %(titles)s."
        )
        return cause % {"titles": "; ".join(titles)}
    return ""


def publish(
    *, snapshot: Snapshot, actor: User, address: str, replacing: int | None = None
) -> Publication:
    """Readers get the whole snapshot from one request to the next.

    `replacing` is the public one that the actor knows of, or 0 for none. If a colleague has
    published or withdrawn since, the request is stale. Former addresses lead to the new one.
    """
    access.require(actor, snapshot.project_id, Role.LEAD)
    with transaction.atomic():
        lock_editions(snapshot.project_id)
        snapshot = access.snapshot_for(actor, snapshot.pk)
        publication = snapshot.publication
        require_readable(actor, snapshot)
        if obstacle := obstacle_to_publishing(snapshot):
            raise Refused(obstacle)
        if (publication.public_id, publication.address) == (snapshot.pk, address):
            return publication
        if replacing not in (None, publication.public_id or 0):
            raise Stale
        _claim(address, publication)
        stamp = {"published_at": timezone.now(), "published_by": actor}
        if not Snapshot.objects.filter(pk=snapshot.pk).update(**stamp):
            raise Stale
        publication.public, publication.address = snapshot, address
        publication.save(update_fields=["public", "address"])
        published = publication.snapshots.exclude(published_at=None).order_by("-published_at")
        Snapshot.objects.filter(pk__in=[one.pk for one in published[_KEPT:]]).delete()
        _record(publication, actor, "publish")
    return publication


def withdraw(*, publication: Publication, actor: User) -> Publication:
    """The snapshot and the address are kept, so that it can be published again."""
    access.require(actor, publication.project_id, Role.LEAD)
    with transaction.atomic():
        if take_down(publication):
            _record(publication, actor, "unpublish")
    return publication


def take_down(publication: Publication) -> bool:
    """Whether it was public. The caller has the right, as a lead or as the server's operator."""
    publication.public = None
    return bool(
        Publication.objects.filter(pk=publication.pk).exclude(public=None).update(public=None)
    )


def _claim(address: str, publication: Publication) -> None:
    if len(address) > LONGEST_ADDRESS or not _ADDRESS.fullmatch(address):
        raise Refused(
            _("An address has up to 60 small letters from a to z and digits, with hyphens between.")
        )
    own = {"project_id": publication.project_id, "publication": publication}
    claimed, _is_new = PublicAddress.objects.get_or_create(name=address, defaults=own)
    # A public edition keeps its former addresses too, since citations lead there.
    holder = public_editions().exclude(pk=publication.pk).filter(pk=claimed.publication_id or 0)
    if claimed.project_id != publication.project_id or holder.exists():
        raise Refused(_("This address is taken. Choose another one."))
    claimed.publication = publication
    claimed.save()


def _record(publication: Publication, actor: User, action: str) -> None:
    record(
        project_id=publication.project_id,
        work_id=publication.work_id,
        actor=actor,
        action=action,
        publication=publication.pk,
        address=publication.address,
    )
