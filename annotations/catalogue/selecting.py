"""Which works a list or a search covers, and in what order."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from alignment._words import searchable
from annotations import access
from annotations.catalogue.facts import Facts
from annotations.models import User, Work
from annotations.works.finding import with_title

_ORDERS = ("newest", "title", "project", "tag", "progress", "questions", "editor", "changed")
SORTS = (*_ORDERS, *(f"-{order}" for order in _ORDERS))
"""Names go from A to Z, and numbers and dates from the highest. A "-" in front reverses one."""
QUESTIONS = ("open", "none")
_DAYS = {"day": 1, "week": 7, "month": 30, "older": 30}
PERIODS = tuple(_DAYS)
_PART = re.compile(r"(\d{1,18})|([^\W\d]+)")


@dataclass(frozen=True, kw_only=True)
class Selection:
    """What is empty selects nothing out. `q` is part of the title, and `editor` a user's name."""

    q: str = ""
    archived: bool = False
    project: int | None = None
    tag: str = ""
    progress: str = ""
    questions: str = ""
    editor: str = ""
    changed: str = ""
    sort: str = "newest"


class Selected(NamedTuple):
    works: list[Work]
    facts: Facts


def shelf_of(user: User, *, archived: bool = False) -> QuerySet[Work]:
    return access.visible_works(user).filter(archived_at__isnull=not archived)


def select(user: User, selection: Selection) -> Selected:
    """Only the facts by which it selects or sorts are read."""
    rows = shelf_of(user, archived=selection.archived)
    if selection.project:
        rows = rows.filter(project=selection.project)
    rows = with_title(rows, selection.q)
    facts, works = Facts(user, rows), list(rows.select_related("project").order_by("-pk"))
    for fits in _conditions(selection, facts):
        works = list(filter(fits, works))
    return Selected(_sorted(works, selection.sort, facts), facts)


def _conditions(asked: Selection, facts: Facts) -> Iterator[Callable[[Work], bool]]:
    if tag := searchable(asked.tag):
        yield lambda work: tag in map(searchable, facts.tags[work.pk])
    if asked.questions:
        yield lambda work: (work.pk in facts.open_questions) == (asked.questions == "open")
    if editor := searchable(asked.editor):
        yield lambda work: editor in map(searchable, facts.editors(work))
    if asked.changed:
        since = timezone.now() - timedelta(days=_DAYS[asked.changed])
        yield lambda work: (facts.last_change(work).when < since) == (asked.changed == "older")
    if asked.progress:
        yield lambda work: facts.progress[work.pk].stage == asked.progress


def _sorted(works: list[Work], order: str, facts: Facts) -> list[Work]:
    """Equal ones go by title, and those that have nothing to sort by come last either way."""
    name, reverse = order.removeprefix("-"), order.startswith("-")
    if name == "newest":
        return works[::-1] if reverse else works

    def progress(work: Work) -> float | None:
        made = facts.progress[work.pk]
        return -made.decided / max(made.segments, 1) if made.pairs else None

    keys: dict[str, Callable[[Work], Any]] = {
        "title": lambda work: _alphabetical(work.title),
        "project": lambda work: (_alphabetical(work.project.name), work.project_id),
        "tag": lambda work: list(map(_alphabetical, facts.tags[work.pk])) or None,
        "progress": progress,
        "questions": lambda work: -facts.open_questions[work.pk],
        "editor": lambda work: list(map(_alphabetical, facts.editors(work))) or None,
        "changed": lambda work: -facts.last_change(work).when.timestamp(),
    }
    keyed = [(keys[name](work), work) for work in sorted(works, key=keys["title"])]
    known = sorted(
        (one for one in keyed if one[0] is not None), key=lambda one: one[0], reverse=reverse
    )
    return [work for _key, work in known] + [work for key, work in keyed if key is None]


def _alphabetical(name: str) -> list[tuple[str, int]]:
    """Ü goes with U, "Letter 9" comes before "Letter 10", and signs do not count."""
    letters = unicodedata.normalize("NFD", searchable(name))
    plain = "".join(one for one in letters if not unicodedata.combining(one))
    return [(word, int(digits or 0)) for digits, word in _PART.findall(plain)]
