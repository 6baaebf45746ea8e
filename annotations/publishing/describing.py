"""A lead's choices for a web edition: its imprint, its language and its works."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from alignment.exchange import Imprint
from annotations import access
from annotations.exports.imprints import publication_of
from annotations.models import Project, Role, User, Work
from annotations.models.publications import Publication
from annotations.refusals import Refused, Stale

FIELDS = ("title", "editors", "publisher", "licence", "about", "credits", "elsewhere", "language")


def offered_works(project: Project) -> list[Work]:
    works = project.works.filter(archived_at=None)
    return sorted(works, key=lambda work: (work.title.casefold(), work.pk))


def works_in(publication: Publication) -> list[Work]:
    """Once a lead has chosen, a new work stays out until it is chosen too."""
    if publication.work:
        return [publication.work]
    offered = offered_works(publication.project)
    if not publication.revision:
        return [work for work in offered if not work.is_sample] or offered
    chosen = set(publication.works.values_list("pk", flat=True))
    return [work for work in offered if work.pk in chosen]


def stored_publication(subject: Work | Project) -> Publication:
    found = publication_of(subject)
    if found.pk:
        return found
    Publication.objects.get_or_create(project=found.project, work=found.work)
    return publication_of(subject)


def describe(
    *,
    subject: Work | Project,
    actor: User,
    revision: int | None = None,
    works: Collection[int] | None = None,
    **fields: str,
) -> Publication:
    """What is not given stays, and so does what is public. It is stale after another `revision`."""
    access.require(actor, publication_of(subject).project_id, Role.LEAD)
    Imprint(address=fields.get("elsewhere", ""))  # It refuses what no citation could use.
    with transaction.atomic():
        publication = stored_publication(subject)
        before = {work.pk for work in works_in(publication)}
        chosen = before if works is None else set(works)
        values = {name: fields.get(name, getattr(publication, name)) for name in FIELDS}
        is_same = all(getattr(publication, name) == value for name, value in values.items())
        # A project's first saving settles its works. A work goes on following its project.
        if is_same and chosen == before and (publication.revision or publication.work):
            return publication
        expected = publication.revision if revision is None else revision
        same = Publication.objects.filter(pk=publication.pk, revision=expected)
        if not same.update(revision=F("revision") + 1, **values):
            raise Stale
        if isinstance(subject, Project):
            if not chosen <= set(subject.works.values_list("pk", flat=True)):
                raise Refused(_("Choose among the works of this project."))
            # One that is in the archive could not be chosen, and comes back with its choice.
            resting = publication.works.exclude(archived_at=None).values_list("pk", flat=True)
            publication.works.set({*chosen, *resting})
    return publication_of(subject)
