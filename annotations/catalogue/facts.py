"""What the list of works says about each, as far as one user may know it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.db.models import Max, Prefetch, Q, QuerySet

from alignment._words import searchable
from annotations import access
from annotations.catalogue.progress import Progress, progress_of
from annotations.models import User, Version, Work
from annotations.models.tags import Tag
from annotations.works.finding import with_keys

_SETTING_UP = ("create-work", "add-version", "create-pair", "arrange", "assign")
"""Whoever uploads fifty works has not edited them yet."""


class LastChange(NamedTuple):
    when: datetime
    by: str


@dataclass(frozen=True)
class Entry:
    """`editors` are names, the latest to have worked on it first."""

    work: Work
    tags: list[str]
    progress: Progress
    open_questions: int
    editors: list[str]
    last_change: LastChange


class Facts:
    """Each kind is read when it is first asked for, for all the works at once."""

    def __init__(self, user: User, works: QuerySet[Work]) -> None:
        self._user, self._works = user, works

    def entries(self, works: Sequence[Work]) -> list[Entry]:
        """For one page of the works. Each comes with its project and its listed versions."""
        # What has been read for all is kept, and the rest is read for these alone.
        facts = copy(self)
        facts._works = rows = with_keys(Work.objects.all(), (work.pk for work in works))
        versions = Prefetch("versions", Version.objects.listed())
        loaded = rows.select_related("project").prefetch_related(versions).in_bulk()
        return [
            Entry(
                work=loaded[work.pk],
                tags=facts.tags[work.pk],
                progress=facts.progress[work.pk],
                open_questions=facts.open_questions[work.pk],
                editors=facts.editors(work),
                last_change=facts.last_change(work),
            )
            for work in works
            if work.pk in loaded
        ]

    @cached_property
    def tags(self) -> defaultdict[int, list[str]]:
        found = defaultdict(list)
        rows = Tag.objects.filter(work__in=self._works).values_list("work", "name")
        for work, name in sorted(rows, key=lambda row: searchable(row[1])):
            found[work].append(name)
        return found

    @cached_property
    def progress(self) -> defaultdict[int, Progress]:
        return progress_of(self._user, self._works)

    @cached_property
    def open_questions(self) -> Counter[int]:
        threads = access.visible_threads(self._user).open().filter(work__in=self._works)
        return Counter(threads.values_list("work", flat=True))

    def editors(self, work: Work) -> list[str]:
        own = [(edited, name) for name, _last, edited in self._people[work.pk] if edited]
        return [name for _edited, name in sorted(own, reverse=True)]

    def last_change(self, work: Work) -> LastChange:
        changes = (LastChange(last, name) for name, last, _edited in self._people[work.pk])
        return max(changes, default=LastChange(work.created_at, ""))

    @cached_property
    def _people(self) -> defaultdict[int, list[tuple[str, datetime, datetime | None]]]:
        """Who did something to each work, when last, and when last beyond setting it up.

        Tags do not count, or tagging all works would hide when each was last worked on. Whoever
        is blind on a work learns nothing of what colleagues do to it.
        """
        is_open = Q(work__in=access.works_with_comments(self._user)) | Q(actor=self._user)
        changes = access.visible_changes(self._user).filter(is_open, work__in=self._works)
        edited = Max("created_at", filter=~Q(action__in=_SETTING_UP))
        rows = changes.exclude(action="tag-work").order_by().values_list("work", "actor__username")
        found = defaultdict(list)
        for work, *person in rows.annotate(last=Max("created_at"), edited=edited):
            found[work].append(tuple(person))
        return found
