"""Snapshots of web editions."""

from django.utils import timezone

from annotations.models.publications import Publication, Snapshot
from annotations.publishing.describing import stored_publication
from annotations.publishing.snapshots import start_snapshot
from tests.studying import carried_out


def snapshot_of(subject, user):
    return carried_out(start_snapshot(subject=subject, actor=user))


def tiny_snapshot(project, user, otherwise):
    """The user's own, of one page. For one who cannot have any, that of `otherwise`."""
    maker = user if user and user.memberships.filter(project=project).exists() else otherwise
    fields = {"imprint": {"title": "Tiny", "date": ""}, "language": "en", "revision": 0}
    snapshot, is_new = Snapshot.objects.get_or_create(
        publication=stored_publication(project), actor=maker, state="done", defaults=fields
    )
    for name in ("", "index.html") * is_new:
        snapshot.files.create(name=name, content=b"Tiny")
    return snapshot


def show_to_all(snapshot, address):
    """As if it had been published on a team's server."""
    published = {"published_at": timezone.now(), "published_by": snapshot.actor}
    Snapshot.objects.filter(pk=snapshot.pk).update(**published)
    Publication.objects.filter(pk=snapshot.publication_id).update(public=snapshot, address=address)
