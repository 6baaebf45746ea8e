"""How learning stands in a project, for its page and for the API."""

from dataclasses import dataclass
from functools import cached_property

from alignment.aligning import Lesson
from annotations import access
from annotations.learning import realigning, requesting
from annotations.learning.checked import Stock, stocks_of
from annotations.models import Pair, Project, Role, User
from annotations.models.lessons import Learning

_BY_CHANCE = 5


@dataclass(frozen=True)
class Result:
    """A lesson, with the number of links that were `checked` for it then and are so `now`."""

    level: str
    languages: str
    lesson: Lesson
    checked: int
    now: int | None

    @cached_property
    def is_outdated(self) -> bool:
        return requesting.is_outdated(self.lesson)

    @property
    def is_useful(self) -> bool:
        return requesting.is_useful(self.lesson)

    @property
    def mistakes_saved(self) -> float:
        """As a share. What F1 lacks of one is the share of links that are wrong or missing."""
        before, after = self.lesson.f1_without, self.lesson.f1_with
        return (after - before) / (1 - before) if after > before else 0

    @property
    def is_slight(self) -> bool:
        """It saves only a few mistakes. Each costs F1 about half the share of a link."""
        return 2 * self.lesson.links * (self.lesson.f1_with - self.lesson.f1_without) < _BY_CHANCE


class Standing:
    def __init__(self, user: User, project: Project) -> None:
        access.require(user, project.pk, Role.LEAD)
        self.project = project
        self.is_on = project.uses_lessons
        self.in_study = requesting.runs_a_study(project.pk)
        self.job: Learning | None = project.learnings.order_by("pk").last()
        self.finished: Learning | None = project.learnings.done().order_by("pk").last()

    @cached_property
    def stocks(self) -> list[Stock]:
        return stocks_of(self.project.pk)

    @property
    def may_learn(self) -> bool:
        return any(stock.is_enough for stock in self.stocks)

    @cached_property
    def results(self) -> list[Result]:
        now = {(stock.level, stock.languages): stock.links for stock in self.stocks}
        return [
            Result(*kind, one.lesson, one.checked, None if self.in_study else now.get(kind, 0))
            for one in requesting.lessons_of(self.project)
            for kind in [(one.level, one.languages)]
        ]

    @property
    def is_useful(self) -> bool:
        return any(one.is_useful for one in self.results)

    @cached_property
    def pairs_behind(self) -> list[Pair]:
        return realigning.pairs_behind(self.project)

    @cached_property
    def pairs_being_aligned(self) -> int:
        return realigning.pairs_being_aligned(self.project)
