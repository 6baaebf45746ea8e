"""The way round a work: one row of tabs, and the choice of the versions that are in view."""

from collections.abc import Iterator
from typing import Any

from django import template
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from annotations import access
from annotations.concordance.translations import has_translation
from annotations.models import Pair, Role, Version, Work
from annotations.models.pairs import Arrangement
from annotations.templatetags._rows_of_tabs import Row, Tab
from annotations.templatetags.questions import Questions, questions_on
from annotations.texts.level_names import level_choices

register = template.Library()

# A page's route for all versions, and that for one pair.
_ROUTES = {
    "versions": ("work", ""),
    "plot": ("", "pair"),
    "workbench": ("", "open-workbench"),
    "synopsis": ("work-synopsis", "pair-synopsis"),
    "variants": ("work-apparatus", "pair-apparatus"),
    "table": ("work-variants", "pair-variants"),
    "spellings": ("work-spellings", "pair-spellings"),
    "concordance": ("work-concordance", "pair-concordance"),
    "overview": ("work-overview", "pair-overview"),
    "export": ("choose-work-export", "choose-export"),
    "web": ("work-web-edition", ""),
    "contradictions": ("work-contradictions", ""),
    "evaluation": ("", "evaluation"),
    "import": ("", "import-links"),
}
_PAGES = {route: page for page, routes in _ROUTES.items() for route in routes if route} | {
    "workbench": "workbench",
    "align-again": "plot",
    "work-words": "variants",
    "pair-words": "variants",
    "export-progress": "export",
    "version": "text",
    "correct-text": "text",
    "revisions": "text",
    "questions": "questions",
    "thread": "questions",
}
_VARIANTS = ("variants", "table", "spellings")
_WITHOUT_CHOICES = ("versions", "plot", "workbench", "web", "evaluation", "import")
# Where the switch leads from a page that does not exist for the chosen versions.
_FOR_ALL = {"plot": "overview", "workbench": "synopsis"}
_FOR_A_PAIR = {"concordance": "synopsis", "contradictions": "synopsis", "web": "export"}


def is_about_variants(route: str) -> bool:
    return _PAGES.get(route) in _VARIANTS


@register.simple_tag(takes_context=True)
def work_tabs(context: Any) -> "WorkTabs":
    """For a page about `pair`, or else about `work`. Its `kept_query` goes along."""
    pair = context.get("pair")
    work = pair.work if pair else context["work"]
    asked = questions_on(context, work)
    return WorkTabs(context["request"], work, pair, context.get("kept_query", ""), asked)


class WorkTabs:
    """`pair` is the one in view. Pages that need one fall back on the work's `usual` pair."""

    def __init__(
        self, request: Any, work: Work, pair: Pair | None, query: str, asked: Questions | None
    ) -> None:
        self.request, self.work, self.pair, self.asked = request, work, pair, asked
        self.choices = QueryDict(query.removeprefix("?"))
        self.route = request.resolver_match.url_name
        self.page = _PAGES.get(self.route, "")
        # The workbench has one line for all this, and so keeps more in the menus.
        self.is_compact = self.page == "workbench"
        self.is_lead = access.require(request.user, work.project_id) == Role.LEAD
        stored = Arrangement.objects.filter(work=work).first()
        arrangement = stored or Arrangement()
        arrangement.work = work
        self.versions = arrangement.versions()
        self.pairs = list(work.pairs.with_versions().listed())
        at_level = (one for one in self.pairs if stored and one.level == stored.level)
        self.usual = next(at_level, self.pairs[0] if self.pairs else None)
        self.has_switch = len(self.versions) > 2 and bool(self.pairs)
        # Two versions have no switch, so the order that a lead gave them holds on every tab.
        is_arranged = stored and len(self.versions) == 2 and pair == self.usual
        self.subject = None if is_arranged else pair

    @property
    def in_view(self) -> list[Version]:
        return _ends(self.pair) if self.pair else self.versions

    def row(self) -> Row:
        versions = self._tab("versions", _("Versions"))
        export = self._tab("export", _("Export"))
        if len(self.versions) == 1 and not self.pair:
            text = Tab(_("Text"), self.versions[0].get_absolute_url(), self.page == "text")
            return Row([text, versions, *self._questions(), export, self._web_edition()])
        if not (self.pair or self.usual):
            return Row([versions, *self._questions()])
        tabs = [
            versions,
            self._tab("plot", _("Plot")),
            self._tab("workbench", _("Workbench")),
            self._tab("synopsis", _("Synopsis")),
            self._tab("variants", _("Variants"), *_VARIANTS),
            self._tab("overview", _("Overview")),
        ]
        occasional = self._questions()
        if has_translation(self.in_view):
            occasional.insert(0, self._tab("concordance", _("Concordance")))
        if self.is_compact:
            return Row([*tabs, export], _("More"), [*occasional, *self._rarely_used()])
        return Row([*tabs, *occasional, export], _("More"), list(self._rarely_used()))

    def _questions(self) -> list[Tab]:
        if not self.asked:
            return []
        return [Tab(_("Questions"), self.asked.url, self.page == "questions", self.asked.open)]

    def _web_edition(self) -> Tab:
        return self._tab("web", _("Web edition"))

    def _rarely_used(self) -> Iterator[Tab]:
        yield self._web_edition()
        if len(self.versions) > 2:
            yield self._tab("contradictions", _("Contradictions"))
        if self.is_lead:
            yield self._tab("evaluation", _("Evaluate"))
            yield self._tab("import", _("Import"))

    def switch(self) -> list[Tab]:
        """All versions, and each two that are aligned, at the level in view if they have it."""
        page = _FOR_ALL.get(self.page, self.page)
        page = page if _ROUTES.get(page, ("",))[0] else "versions"
        found = [Tab(_("All versions"), self._url(page, None, switches=True), not self.pair)]
        level = (self.pair or self.pairs[0]).level
        by_ends: dict[frozenset[Version], Pair] = {}
        for pair in self.pairs:
            if frozenset(_ends(pair)) not in by_ends or pair.level == level:
                by_ends[frozenset(_ends(pair))] = pair
        return found + [self._to(pair, str(pair)) for pair in by_ends.values()]

    @property
    def with_levels(self) -> Pair | None:
        """The pair whose levels can be chosen. All of a work's versions have the arranged one."""
        return self.pair or (self.usual if len(self.versions) == 2 else None)

    def levels(self) -> list[tuple[str, Tab]]:
        """One that is not aligned yet has no address."""
        shown = self.with_levels
        assert shown
        ends = set(_ends(shown))
        pairs = {one.level: one for one in (*self.pairs, shown) if set(_ends(one)) == ends}
        return [
            (level, self._to(pairs[level], name, shown) if level in pairs else Tab(name, ""))
            for level, name in level_choices(ends)
        ]

    def _tab(self, page: str, label: str, *others: str) -> Tab:
        if page == "versions" and len(self.versions) > 1:
            others = ("text",)
        for_all, for_pair = _ROUTES[page]
        pair = self.subject if for_all else self.pair or self.usual
        return Tab(label, self._url(page, pair if for_pair else None), self.page in (page, *others))

    def _to(self, pair: Pair, label: str, shown: Pair | None = None) -> Tab:
        page = self.page
        lacks_page = not _ROUTES.get(page, ("", ""))[1]
        if lacks_page or (page == "concordance" and not has_translation(_ends(pair))):
            page = _FOR_A_PAIR.get(page, "plot")
        return Tab(label, self._url(page, pair, switches=True), pair == (shown or self.pair))

    def _url(self, page: str, pair: Pair | None, *, switches: bool = False) -> str:
        address = reverse(_ROUTES[page][bool(pair)], args=[(pair or self.work).pk])
        if page in _WITHOUT_CHOICES:
            return address
        choices = self.choices.copy()
        if switches:
            choices.pop("show", None)
            if page == self.page and (words := self.request.GET.get("q")):
                choices["q"] = words
        return f"{address}?{choices.urlencode()}" if choices else address


def _ends(pair: Pair) -> list[Version]:
    return [pair.a.version, pair.b.version]
