"""A comparison on a page: the choices that its address names, and the frame around it."""

from collections.abc import Callable, Collection
from functools import cached_property
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path, reverse
from django.utils.http import urlencode

from annotations import access
from annotations.models import Role, Run, Version
from annotations.synopsis.comparison import Comparison, ViewChoices
from annotations.templatetags.charts import colouring_of
from annotations.texts.clause_notices import clause_notices
from annotations.views.pairs import pair_context
from annotations.views.request import Request

MOST_COLUMNS = 6
"""Of more versions, the synopsis shows only a few unless it is asked for all."""


class ComparisonPage(Comparison):
    """`query` keeps those choices that hold, and that are not the usual ones."""

    usual_columns: Collection[Version] = ()
    """What the page shows if its address names none. Empty for all."""

    def __init__(self, request: Request, of: str, pk: int) -> None:
        self.request, self.of, self.pk = request, of, pk
        subject = (access.pair_for if of == "pair" else access.work_for)(request.user, pk)
        choices, self.asks_for_all = _choices(request), "all" in request.GET.getlist("show")
        super().__init__(request.user, subject, choices)
        keys, usual = [version.pk for version in self.columns], self.usual_base or "chain"
        is_base_chosen = choices.base != usual and choices.base in (*keys, "chain")
        self._kept: dict[str, list[Any]] = {
            "base": [choices.base] if is_base_chosen else [],
            "lead": [choices.leading] if self.leading != (self.base or 0) else [],
            "ignore": self.switches,
        }
        self.query = self._query(self.columns, self.asks_for_all)

    def _query(self, versions: Collection[Version], names_all: bool) -> str:
        shown: list[Any] = [version.pk for version in self.aligned if version in versions]
        if len(shown) == len(self.aligned):
            is_needed = len(shown) > MOST_COLUMNS and (names_all or self.usual_columns)
            shown = ["all"] if is_needed else []
        elif set(versions) == set(self.usual_columns):
            shown = []
        return urlencode({"show": shown} | self._kept, doseq=True)

    def url(self, name: str, **more: Any) -> str:
        """The address of one of this comparison's `routes`, with the same choices."""
        return self.url_showing(self.columns, name, **more)

    def url_showing(self, versions: Collection[Version], name: str, /, **more: Any) -> str:
        # A row that this page names is one of the synopsis of all its versions.
        choices = self._query(versions, self.asks_for_all or name == "synopsis")
        query = "&".join(filter(None, (choices, urlencode(more, doseq=True))))
        return reverse(f"{self.of}-{name}", args=[self.pk]) + (f"?{query}" if query else "")

    @cached_property
    def translations(self) -> list[tuple[int, int]]:
        """Those `ends` that are in two languages."""
        return self.words.translations(self.ends)

    def status(self) -> dict[str, Any]:
        """What `synopsis/_status.html` needs."""
        unfinished = Run.objects.filter(pair__work=self.work).unfinished()
        busy = set(unfinished.values_list("pair", flat=True))
        aligning = [
            (seen.pair, run)
            for seen in self.pairs
            if seen.pair.pk in busy
            and (run := Run.objects.seen_from(seen.pair, seen.layer).unfinished().last())
        ]
        return {
            "comparison": self,
            "aligning": aligning,
            "aligned_count": len(self.pairs) - len(aligning),
            "clause_notices": clause_notices(seen.pair for seen in self.seen),
            "status_url": self.url("status", state=self.state if self.seen else ""),
        }

    def render(self, template: str, context: Callable[[], dict[str, Any]]) -> HttpResponse:
        """The page in its tab, or one that waits while there are no links."""
        frame = self.status() | {
            "work": self.work,
            "frame": "works/base.html",
            "kept_query": f"?{self.query}" if self.query else "",
            "is_lead": self.role == Role.LEAD,
            "unaligned": [version for version in self.versions if version not in self.aligned],
        }
        if self.pair:
            frame |= pair_context(self.request, self.pair, self.pairs[0].layer)
        if not self.seen:
            return render(self.request, "synopsis/waiting.html", frame)
        return render(self.request, template, frame | context())


def routes(route: str, view: Callable[..., HttpResponse], name: str) -> list[URLPattern]:
    """The same view for a work and for a pair, named "work-…" and "pair-…"."""
    return [
        path(f"{of}s/<int:pk>/{route}", view, {"of": of}, name=f"{of}-{name}")
        for of in ("work", "pair")
    ]


def number_in(request: Request, name: str, below: int) -> int | None:
    """A parameter that counts from zero, if it is one and lies in range."""
    given = request.GET.get(name, "")
    is_number = given.isascii() and given.isdigit() and len(given) < 10
    return int(given) if is_number and int(given) < below else None


def _choices(request: Request) -> ViewChoices:
    given, base = request.GET, request.GET.get("base")
    return ViewChoices(
        versions=[key_of(one) for one in given.getlist("show")],
        base=None if base is None else key_of(base) or "chain",
        leading=key_of(given.get("lead", "")),
        ignore=given.getlist("ignore"),
        colour=colouring_of(request),
    )


def key_of(given: str) -> int:
    """Zero, which no version has, for what is no key."""
    return int(given) if given.isascii() and given.isdigit() and len(given) < 19 else 0
