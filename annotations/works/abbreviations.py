"""A project's own abbreviations, after which no sentence ends, in new texts and in stored ones."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from alignment._files.storable import storable
from alignment.segmenting._sentences import moved_starts
from annotations import access
from annotations.history import record
from annotations.models import Level, Project, Role, Segmentation, User, Version
from annotations.refusals import Refused, Stale
from annotations.texts.segments import segments_of
from annotations.works.boundaries import Moves, align_moved

MOST_CHARACTERS = 20_000
_LONGEST = 30
_CONTEXT = 40


@dataclass(frozen=True)
class Effect:
    """What another list does to a stored version. One that `is_held` by a study stays as it is."""

    version: Version
    joined: int
    divided: int
    example: str
    is_held: bool


def listed_in(text: str) -> list[str]:
    """White space, commas and semicolons divide them, and a missing full stop is added."""
    composed = unicodedata.normalize("NFC", storable(text))
    words = composed.replace(",", " ").replace(";", " ").split()
    for word in words:
        last = (word.rstrip(".") or ".")[-1]
        if len(word) > _LONGEST or unicodedata.category(last)[0] not in "LM":
            cause = _("“%(word)s” is no abbreviation. Write each as in the text, such as “Hauptm.”")
            raise Refused(cause % {"word": word[: 2 * _LONGEST]})
    return list(dict.fromkeys(f"{word.rstrip('.')}." for word in words))


def effects_of(project: Project, abbreviations: Sequence[str]) -> list[Effect]:
    return [_effect(moves) for moves in _moves(project, abbreviations)]


def set_abbreviations(
    *, project: Project, actor: User, abbreviations: Sequence[str]
) -> list[Effect]:
    """Stored sentences are joined or divided to match, so the earlier list takes all of it back."""
    access.require(actor, project.pk, Role.LEAD)
    moves = list(_moves(project, abbreviations))
    effects = [_effect(one) for one in moves]
    free = [one for one, effect in zip(moves, effects, strict=True) if not effect.is_held]
    before = project.abbreviations
    with transaction.atomic():
        unchanged = Project.objects.filter(pk=project.pk, abbreviations=before)
        if not unchanged.update(abbreviations=list(abbreviations)):
            raise Stale
        for one in free:
            one.store()
        record(project_id=project.pk, actor=actor, action="set-abbreviations", before=before)
    project.abbreviations = list(abbreviations)
    align_moved(free, actor)
    return effects


def _moves(project: Project, abbreviations: Sequence[str]) -> Iterable[Moves]:
    """Boundaries that a person or the file has set stay, and so do those that a person removed."""
    versions = Version.objects.listed().filter(work__project=project, work__archived_at=None)
    stored = Segmentation.objects.filter(version__in=versions, level=Level.SENTENCE)
    for one in stored.select_related("version__work").order_by("pk").iterator():
        segments = segments_of(one)
        text = segments.revision
        language = one.version.language
        gone, new = moved_starts(text.content, language, project.abbreviations, abbreviations)
        removed = gone & set(one.automatic) & set(one.starts)
        added = new - set(one.automatic) - set(one.starts)
        given = [*text.headings, *(text.sentences or ())]
        if removed:
            # A unit of the file begins one segment, and its end begins the next.
            removed -= {start for start, _end in given}
            after = {segments.at(end - 1) + 1 for _start, end in given}
            removed = {at for at in removed if segments.at(at) not in after}
        units = [*given, *(text.edus or ())]
        added = {at for at in added if not any(start < at < end for start, end in units)}
        if added or removed:
            yield Moves(one, added, removed)


def _effect(moves: Moves) -> Effect:
    text, first = segments_of(moves.segmentation).text, min([*moves.added, *moves.removed])
    example = " ".join(text[max(first - _CONTEXT, 0) : first + _CONTEXT].split())
    counts = len(moves.removed), len(moves.added)
    return Effect(moves.segmentation.version, *counts, f"…{example}…", moves.is_held_by_study)
