"""Which of a project's lessons a run uses."""

import re
from collections.abc import Iterable

from alignment.aligning import Lesson, Settings
from annotations.models import Pair, Run
from annotations.models.lessons import StoredLesson, languages_of, pairs_closed_to_lessons


def is_closed_to_lessons(pair: Pair) -> bool:
    return pairs_closed_to_lessons().filter(pk=pair.pk).exists()


def lessons_in_use(project_id: int) -> list[StoredLesson]:
    switched_on = {"learning__project": project_id, "learning__project__uses_lessons": True}
    return list(StoredLesson.objects.filter(**switched_on))


def lessons_for(pair: Pair) -> list[Lesson]:
    """Those that its runs may use: one for each model."""
    found = fitting(lessons_in_use(pair.work.project_id), pair)
    return [] if found and is_closed_to_lessons(pair) else found


def fitting(stored: Iterable[StoredLesson], pair: Pair) -> list[Lesson]:
    kind = pair.level, languages_of(pair)
    return [one.lesson for one in stored if (one.level, one.languages) == kind]


def chosen(lessons: Iterable[Lesson], run: Run) -> Lesson | None:
    """The one for the run's model, or else another, of which the run then says why it is unfit."""
    settings = Settings(**run.settings)
    if run.is_draft or run.skips_lesson or settings.method != "crossline":
        return None
    model = settings.model or None
    best = min(lessons, key=lambda one: (one.model != model, one.is_empty), default=None)
    return None if best is None or best.is_empty else best


def lesson_named_in(signature: str) -> str:
    found = re.search(r"\|lesson:(\w{1,40})", signature)
    return found[1] if found else ""
