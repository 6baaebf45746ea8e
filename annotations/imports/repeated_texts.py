"""Noticing that a text comes for the second time, which mostly means that a wrong file was chosen.

Texts are compared and not files. So a copy in another format is found, and two chapters or two
witnesses of one file are not mistaken for a repetition.
"""

import unicodedata
from collections.abc import Iterator, Sequence

from alignment.messages import Message
from annotations.models import Project, Text, Work
from annotations.works.storing import Source

_MOST_NAMED = 5


def repetitions(sources: Sequence[Source], work: Work | None) -> Iterator[tuple[int, Message]]:
    """The position of each source that repeats an earlier one or a version of the work, and why."""
    stored, running = (_stored(work, lacking) if work else {} for lacking in (False, True))
    first: dict[str, int] = {}
    for at, source in enumerate(sources):
        wording, name = _wording(source.reading.text), _name(source)
        if version := stored.get(wording) or running.get(_wording(source.running_text)):
            siglum, is_archived = version
            yield at, _known(name, siglum, is_archived)
        elif (earlier := first.setdefault(wording, at)) != at:
            yield at, _twice(_name(sources[earlier]), name)


def known_texts(sources: Sequence[Source], project: Project) -> Iterator[tuple[int, Message]]:
    """As `repetitions`, against a whole project, and with one notice for all."""
    in_use = {"version__archived_at": None, "version__work__archived_at": None}
    stored = Text.objects.filter(version__work__project=project, **in_use)
    known = [at for at, one in enumerate(sources) if stored.reading(one.reading.text).exists()]
    if known:
        names = ", ".join(
            f"“{sources[at].title or _name(sources[at])}”" for at in known[:_MOST_NAMED]
        )
        names += f" … ({len(known)})" * (len(known) > _MOST_NAMED)
        yield known[0], Message("The project has the text of %(names)s already.", names=names)


def work_like(work: Work) -> Work | None:
    """Another work of the project that has all of this one's texts."""
    others = Work.objects.filter(project=work.project_id, archived_at=None).exclude(pk=work.pk)
    for text in Text.objects.filter(version__work=work):
        running = text.marked.running_text
        earlier = Text.objects.reading(running).filter(version__read_as__isnull=True)
        same = (Text.objects.reading(text.content) | earlier).filter(version__archived_at=None)
        others = others.filter(pk__in=same.values("version__work"))
    return others.order_by("pk").first()


def _stored(work: Work, lacking_notes: bool) -> dict[str, tuple[str, bool]]:
    """Each version as it came and as it reads now. Those in use come last, and so are named.

    Those that are `lacking_notes` were stored by 0.1.0, whose texts never included any.
    """
    found, versions = {}, work.versions.filter(read_as__isnull=lacking_notes)
    for version in sorted(versions, key=lambda one: one.archived_at is None):
        for text in {version.texts.get(number=1), version.current_text()}:
            found[_wording(text.content)] = version.siglum, version.archived_at is not None
    return found


def _wording(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _name(source: Source) -> str:
    return source.witness or source.title or source.files[0][0].removesuffix(".txt")


def _known(name: str, siglum: str, is_archived: bool) -> Message:
    if is_archived:
        return Message(
            "“%(name)s” has the same text as the archived version %(siglum)s, which you can "
            "restore with its links.",
            name=name,
            siglum=siglum,
        )
    return Message(
        "“%(name)s” has the same text as the version %(siglum)s.", name=name, siglum=siglum
    )


def _twice(first: str, second: str) -> Message:
    if first == second:
        return Message("“%(name)s” was given twice, so the versions are the same.", name=first)
    return Message("“%(first)s” and “%(second)s” have the same text.", first=first, second=second)
