"""A project's changes, gathered by day, work and person."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from django.db.models import BooleanField, Count, ExpressionWrapper, Max, Min, Q, QuerySet
from django.db.models.functions import TruncDate

from annotations import access
from annotations.models import Change, Decision, Pair, Project, User, Work
from annotations.models.comments import Comment, Thread
from annotations.news.deeds import DEEDS, OF_THREADS, wording_of
from annotations.news.visits import told_to

_AN_ENTRY = ("is_new", "day", "work", "actor")
_EARLIER = timedelta(days=30)
_Key = tuple[Any, ...]


@dataclass
class Deed:
    """`count` changes of one `kind`. Of the `last`, `at` names a segment of the `pair`."""

    kind: str
    count: int
    last: Change
    pair: Pair | None = None
    at: str = ""
    thread: Thread | None = None
    comment: Comment | None = None

    @property
    def wording(self) -> str:
        return wording_of(self.kind, self.count)


@dataclass
class Entry:
    actor: User
    work: Work | None
    time: datetime
    is_new: bool
    deeds: list[Deed] = field(default_factory=list)


class News:
    """`heads` has a row for each entry, newest first, and `entries` fills in a page of them.

    It reaches only a month behind `since`, as gathering years of edits would take seconds.
    """

    def __init__(self, user: User, project: Project, since: datetime) -> None:
        self._user = user
        is_new = ExpressionWrapper(Q(created_at__gt=since), BooleanField())
        first = max(since, project.created_at) - _EARLIER
        changes = told_to(user).filter(project=project, created_at__gt=first)
        self._changes = changes.annotate(is_new=is_new, day=TruncDate("created_at"))

    @property
    def heads(self) -> QuerySet[Change, dict[str, Any]]:
        ends = {"begun": Min("created_at"), "time": Max("created_at")}
        return self._changes.values(*_AN_ENTRY).annotate(**ends).order_by("-time", "work", "actor")

    def entries(self, heads: Sequence[dict[str, Any]]) -> list[Entry]:
        if not heads:
            return []
        actors = User.objects.in_bulk({head["actor"] for head in heads})
        works = Work.objects.in_bulk({head["work"] for head in heads} - {None})
        entries = {
            _key(head): Entry(
                actors[head["actor"]], works.get(head["work"]), head["time"], head["is_new"]
            )
            for head in heads
        }
        during = min(head["begun"] for head in heads), heads[0]["time"]
        changes = self._changes.filter(created_at__range=during)
        for key, deed in [*_counted(changes), *self._on_threads(changes)]:
            if key in entries:
                entries[key].deeds.append(deed)
        return list(entries.values())

    def _on_threads(self, changes: QuerySet[Change]) -> Iterator[tuple[_Key, Deed]]:
        """Each stands alone, since its words are the news. A deleted comment has none."""
        rows = list(changes.filter(action__in=OF_THREADS).order_by("pk"))
        threads = access.visible_threads(self._user).in_bulk({r.details["thread"] for r in rows})
        comments = Comment.objects.standing().in_bulk({r.details.get("comment", 0) for r in rows})
        for row in rows:
            key = _key(vars(row) | {"work": row.work_id, "actor": row.actor_id})
            thread = threads.get(row.details["thread"])
            comment = comments.get(row.details.get("comment")) if thread else None
            yield key, Deed(DEEDS[row.action], 1, row, thread=thread, comment=comment)


def _counted(changes: QuerySet[Change]) -> list[tuple[_Key, Deed]]:
    groups = changes.exclude(action__in=OF_THREADS).values(*_AN_ENTRY, "layer__pair", "action")
    rows = list(groups.annotate(count=Count("pk"), last=Max("pk")).order_by("last"))
    lasts = Change.objects.in_bulk([row["last"] for row in rows])
    pairs = Pair.objects.with_versions().in_bulk({row["layer__pair"] for row in rows} - {None})
    decisions = Decision.objects.in_bulk([one.added[-1] for one in lasts.values() if one.added])
    deeds: dict[tuple[Any, ...], Deed] = {}
    for row in rows:
        kind, last, pair = DEEDS[row["action"]], lasts[row["last"]], pairs.get(row["layer__pair"])
        deed = deeds.setdefault((_key(row), kind, pair), Deed(kind, 0, last, pair))
        deed.count += row["count"]
        deed.last = last
        if last.added and (made := decisions.get(last.added[-1])):
            deed.at = f"b-{made.b_start}" if made.a_start is None else f"a-{made.a_start}"
    order = list(dict.fromkeys(DEEDS.values()))
    found = [(key, deed) for (key, _kind, _pair), deed in deeds.items()]
    return sorted(found, key=lambda one: order.index(one[1].kind))


def _key(row: dict[str, Any]) -> _Key:
    return tuple(row[name] for name in _AN_ENTRY)
