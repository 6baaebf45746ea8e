"""Every study has an `annotator-1`. In one project, those of different studies stay apart."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.db.models import QuerySet

from alignment.messages import Message
from alignment.release import Contents, ReleasedPair
from annotations.imports.bulk.restored_pairs import restored_layers
from annotations.models import Layer, Project, Work
from annotations.models.imports import ImportedStudy, Pseudonym
from annotations.works.recognising import study_key


class Namesakes:
    """The names that a release's annotators have in a project, which holds `works` of it already.

    Those of the first study keep theirs, and those of a later one get its number after the name.
    """

    def __init__(self, project: Project, contents: Contents, works: Sequence[Work]) -> None:
        self._project, self._key = project, contents.study_key
        self._layers = restored_layers().filter(pair__work__project=project)
        is_own = self._key == study_key(project)
        self._number = self._study_number(() if is_own else works)
        suffix = f" ({self._number})" if self._number > 1 else ""
        given = sorted({layer.annotator for pair in contents.pairs for layer in pair.layers})
        self._numbered = {name: name[: 200 - len(suffix)] + suffix for name in given}
        came = Pseudonym.objects.filter(project=project, user=None) if is_own else ()
        self._names = self._numbered | {one.label: one.name for one in came}

    def renamed(self, pair: ReleasedPair) -> ReleasedPair:
        names = self._names
        return replace(
            pair,
            layers=tuple(replace(one, annotator=names[one.annotator]) for one in pair.layers),
            rulings=tuple(replace(r, choice=names.get(r.choice, r.choice)) for r in pair.rulings),
        )

    def remember(self) -> Iterator[Message]:
        """Once the release has come, so that the study's next one brings the same people."""
        here = self._layers.filter(name__in=self._numbered.values()).order_by("name").first()
        if here and self._key:
            ImportedStudy.objects.get_or_create(
                project=self._project, key=self._key, defaults={"number": self._number}
            )
        if here and self._number > 1:
            yield Message(
                "The project has annotators of another study, so this one’s are numbered, "
                "as “%(name)s”.",
                name=here.name,
            )

    def _study_number(self, works: Sequence[Work]) -> int:
        """A release of Crossline 0.1.0 names no study. It is that of a work that it shares."""
        studies = ImportedStudy.objects.filter(project=self._project)
        known = dict(studies.values_list("key", "number"))
        if self._key in known:
            return known[self._key]
        if shared := _numbers(self._layers.filter(pair__work__in=works)):
            return min(shared)
        return max([0, *known.values(), *_numbers(self._layers)]) + 1


def _numbers(layers: QuerySet[Layer]) -> set[int]:
    names = layers.values_list("name", flat=True)
    found = (re.search(r" \(([0-9]{1,6})\)$", name) for name in names)
    return {int(match[1]) if match else 1 for match in found}
