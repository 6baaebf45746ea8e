"""What is in the archive can be read and restored, and its texts and links cannot change."""

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from annotations.models import Pair, Version, Work
from annotations.refusals import Refused


def require_in_use(*things: Work | Version | Pair) -> None:
    """Whatever changes texts, links or golds, or hands out work, asks this after the actor's right.

    Naming and describing do not, nor does stopping what is under way.

    A pair rests while one of its versions does. The database is asked, since a colleague may have
    archived the thing after it was loaded.
    """
    for thing in things:
        work_id = thing.pk if isinstance(thing, Work) else thing.work_id
        if not Work.objects.filter(pk=work_id, archived_at=None).exists():
            raise Refused(_("This work is in the archive. Restore it first."))
        if isinstance(thing, Work):
            continue
        keys = [thing.a.version_id, thing.b.version_id] if isinstance(thing, Pair) else [thing.pk]
        if resting := Version.objects.filter(pk__in=keys).exclude(archived_at=None).first():
            cause = _("The version “%(siglum)s” is in the archive. Restore it first.")
            raise Refused(cause % {"siglum": resting.siglum})


def with_listed_parts(works: QuerySet[Work]) -> QuerySet[Work]:
    """For a list of works, whose `versions` and `pairs` then leave out the archived ones."""
    return works.prefetch_related(
        Prefetch("versions", Version.objects.listed()),
        Prefetch("pairs", Pair.objects.with_versions().listed()),
    )
