"""What imports brought of a version, as against what people changed since."""

from alignment.messages import Message
from annotations.history import record
from annotations.models import (
    User,
    Version,
)
from annotations.models.imports import Arrival
from annotations.works.storing import Source

_DESCRIPTION = ("siglum", "title", "date", "language", "source_note")


def note_arrival(version: Version, title: str, source: Source, number: int) -> None:
    last = version.arrivals.last()
    known = last.description if last else vars(version)
    # What the upload leaves open, such as the language, was filled in when the version first came.
    description = {
        name: getattr(source, name) or (getattr(version, name) and known[name])
        for name in _DESCRIPTION
    }
    said = {"work_title": title[:300], "description": description, "number": number}
    if last is None or any(getattr(last, name) != value for name, value in said.items()):
        Arrival.objects.create(version=version, **said)


def redescribe(version: Version, actor: User, source: Source) -> Message | None:
    """Take the source's description where nobody here has changed it, and say if anything did."""
    last = version.arrivals.last()
    sigla = version.work.versions.listed().values_list("siglum", flat=True)
    before = {name: getattr(version, name) for name in _DESCRIPTION}
    taken = {
        name: getattr(source, name)
        for name, value in before.items()
        if last and value == last.description[name] and value != getattr(source, name)
    }
    if source.siglum in sigla:
        taken.pop("siglum", None)
    if not taken:
        return None
    Version.objects.filter(pk=version.pk).update(**taken)
    version.refresh_from_db()
    project_id = version.work.project_id
    record(project_id=project_id, actor=actor, action="describe-version", before=before)
    return Message("The description of %(siglum)s has changed.", siglum=version.siglum)
