"""What a web edition says about itself."""

from django.utils import timezone
from django.utils.translation import get_language

from alignment.exchange import Imprint
from annotations.models import Project, Work
from annotations.models.publications import Publication

_SHARED_WITH_WORKS = ("editors", "publisher", "licence", "credits", "language")


def publication_of(subject: Work | Project) -> Publication:
    """It may be unsaved. Until a lead fills in that of a work, it follows the project's."""
    project, work = (subject.project, subject) if isinstance(subject, Work) else (subject, None)
    stored = Publication.objects.filter(project=project, work=work).first()
    publication = stored or Publication()
    publication.project, publication.work = project, work
    if work and not publication.revision:
        whole = publication_of(project)
        for name in _SHARED_WITH_WORKS:
            setattr(publication, name, getattr(whole, name))
    return publication


def imprint_of(publication: Publication) -> Imprint:
    return Imprint(
        title=str(publication),
        editors=publication.editors,
        publisher=publication.publisher,
        date=timezone.localdate().isoformat(),
        licence=publication.licence,
        about=publication.about,
        credits=publication.credits,
        address=publication.elsewhere or publication.public_url,
    )


def language_of(publication: Publication) -> str:
    return publication.language or get_language() or "en"
