"""The filters of the list of works, as an address has them."""

from collections.abc import Iterator
from dataclasses import fields
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.http import QueryDict
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from alignment._files.storable import storable
from alignment._words import searchable
from annotations.catalogue.progress import STAGES
from annotations.catalogue.selecting import PERIODS, QUESTIONS, SORTS, Selection, shelf_of
from annotations.catalogue.tags import tags_among
from annotations.models import Project, Role, User, Work
from annotations.models.comments import Thread

_STAGE_NAMES = {
    "not-begun": gettext_lazy("Not begun"),
    "under-way": gettext_lazy("In progress"),
    "done": gettext_lazy("All decided"),
    "no-pair": gettext_lazy("No pair"),
}
COLUMN_NAMES = {
    "newest": gettext_lazy("Newest first"),
    "title": gettext_lazy("Title"),
    "project": gettext_lazy("Project"),
    "tag": gettext_lazy("Tags"),
    "progress": gettext_lazy("Progress"),
    "questions": gettext_lazy("Open questions"),
    "editor": gettext_lazy("Editors"),
    "changed": gettext_lazy("Last change"),
}
_ALLOWED = {
    "progress": STAGES,
    "questions": QUESTIONS,
    "changed": PERIODS,
    "sort": SORTS,
}


class Menu(NamedTuple):
    name: str
    label: str
    chosen: str
    options: list[tuple[str, str]]


class Filters:
    """What it does not understand is left out, so that an old bookmark still shows a list."""

    def __init__(self, user: User, given: QueryDict) -> None:
        names = [one.name for one in fields(Selection) if one.name != "archived"]
        said = {name: storable(given.get(name, "")).strip()[:300] for name in names}
        asked: dict[str, Any] = {n: v for n, v in said.items() if v and v in _ALLOWED.get(n, [v])}
        if (project := asked.pop("project", "")[:18]).isdecimal():
            asked["project"] = int(project)
        if asked.get("sort") == "newest":
            del asked["sort"]
        archived = "archive" in given
        self.selection = Selection(archived=archived, **asked)
        self.narrows = bool(asked.keys() - {"sort"})
        self.is_of_a_project = asked.keys() - {"sort"} == {"project"}
        self.query = QueryDict(urlencode({"archive": ""} | asked if archived else asked))
        """The parameters that give these filters again."""
        self.shelf, self._user = shelf_of(user, archived=archived), user

    def address(self, route: str, **more: str) -> str:
        given = self.query.dict() | {name: value for name, value in more.items() if value}
        return f"{reverse(route)}?{urlencode(given)}".rstrip("?")

    @cached_property
    def projects(self) -> QuerySet[Project]:
        """Those that have works here, and the one that is asked for, even while it has none."""
        own = Project.objects.filter(memberships__user=self._user)
        listed = Q(pk__in=self.shelf.values("project")) | Q(pk=self.selection.project)
        return own.filter(listed).order_by("name", "pk")

    def menus(self) -> list[Menu]:
        """Without those that would offer no choice."""
        return [menu for menu in self._menus() if len(menu.options) > 1]

    def _menus(self) -> Iterator[Menu]:
        projects, works = list(self.projects), self.shelf
        named = [(str(one.pk), one.name) for one in projects]
        if len(named) > 1 or self.selection.project:
            yield self._menu("project", _("Project"), named)
        tags = [(name, name) for name, _count in tags_among(works)]
        yield self._menu("tag", _("Tag"), tags)
        yield self._menu("progress", _("Progress"), [(k, str(v)) for k, v in _STAGE_NAMES.items()])
        editors, threads = self._editors(works), Thread.objects.filter(work__in=works)
        if self.selection.questions or len(editors) > 1 or threads.exists():
            options = [("open", _("Some open")), ("none", _("None open"))]
            yield self._menu("questions", _("Questions"), options)
        yield self._menu("editor", _("Editor"), editors if len(editors) > 1 else [])
        periods = _("In the last day"), _("In the last week"), _("In the last month"), _("Earlier")
        yield self._menu("changed", _("Last change"), list(zip(PERIODS, periods, strict=True)))
        orders = [(name, str(label)) for name, label in COLUMN_NAMES.items()]
        if (sort := self.selection.sort).startswith("-"):
            orders.append((sort, _("%(order)s, reversed") % {"order": COLUMN_NAMES[sort[1:]]}))
        yield Menu("sort", _("Order"), sort, orders)

    def _editors(self, works: QuerySet[Work]) -> list[tuple[str, str]]:
        editors = User.objects.filter(
            memberships__project__in=works.values("project"),
            memberships__role__in=[Role.LEAD, Role.ANNOTATOR],
        )
        names = sorted(set(editors.values_list("username", flat=True)), key=searchable)
        return [(name, name) for name in names]

    def _menu(self, name: str, label: str, options: list[tuple[str, str]]) -> Menu:
        """What is asked for stays on offer, even if no work has it any more."""
        asked = str(self.query.get(name, ""))
        chosen = next(
            (key for key, _label in options if searchable(key) == searchable(asked)), asked
        )
        gone = [(asked, asked)] if asked and chosen not in dict(options) else []
        return Menu(name, label, chosen, [("", _("All")), *options, *gone])
