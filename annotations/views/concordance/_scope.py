"""What a page of the concordance searches, and the addresses that lead on from it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

from django.http import HttpResponse
from django.urls import reverse
from django.utils.http import urlencode

from alignment._files.storable import storable
from annotations import access
from annotations.concordance.looking_up import LONGEST_QUERY, ONLY, Concordance, Question
from annotations.concordance.translations import directions_of, directions_of_project
from annotations.views.request import Request
from annotations.views.studies._pages import study_page
from annotations.views.synopsis._comparison import ComparisonPage

_PARAMETERS = {"words": "q", "source": "from"}
_FIELDS = "words", "source", "without", "table", "rendering", "only"
_LONGEST_RENDERING, _MOST_FORMS = 2000, 200


class Scope:
    """A work or a pair with its `comparison`, or else the whole `project`."""

    def __init__(self, request: Request, of: str, pk: int) -> None:
        self.request, self.of, self.pk = request, of, pk
        self.comparison = None if of == "project" else ComparisonPage(request, of, pk)
        if self.comparison:
            self.project, self.title = self.comparison.work.project, self.comparison.work.title
            self.directions = directions_of(self.comparison)
        else:
            self.project = access.project_for(request.user, pk)
            self.title = self.project.name
            self.directions = directions_of_project(request.user, self.project)
        self.question = _question(request)

    @cached_property
    def found(self) -> Concordance:
        return Concordance(self.directions, self.question, by_language=not self.comparison)

    @property
    def whole(self) -> Question:
        """The same words with all their passages."""
        return replace(self.question, table="", rendering="", only="")

    def url(self, **changed: Any) -> str:
        return self.url_of(replace(self.whole, **changed))

    def url_of(self, question: Question, name: str = "concordance", **more: str) -> str:
        given = parameters_of(question) | more
        if self.comparison:
            return self.comparison.url(name, **given)
        return f"{reverse(f'project-{name}', args=[self.pk])}?{urlencode(given, doseq=True)}"

    def render(self, context: Callable[[], dict[str, Any]]) -> HttpResponse:
        if self.comparison:
            return self.comparison.render("concordance/concordance.html", context)
        frame = {"frame": "studies/base.html"}
        return study_page(self.request, self.project, "concordance", frame | context())


def parameters_of(question: Question) -> dict[str, Any]:
    values = {_PARAMETERS.get(name, name): getattr(question, name) for name in _FIELDS}
    return {name: value for name, value in values.items() if value}


def _question(request: Request) -> Question:
    def given(name: str, longest: int = LONGEST_QUERY) -> str:
        return storable(request.GET.get(name, "")[:longest]).strip()

    return Question(
        words=given("q"),
        source=given("from"),
        without=[storable(one) for one in request.GET.getlist("without")[:_MOST_FORMS]],
        table=given("table"),
        rendering=given("rendering", _LONGEST_RENDERING),
        only=given("only") if given("only") in ONLY else "",
    )
