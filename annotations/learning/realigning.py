"""Bringing the proposals of a project's pairs into line with its lessons and its switch."""

from collections import defaultdict
from collections.abc import Sequence

from alignment.aligning import Lesson
from annotations import access
from annotations.history import record
from annotations.learning.requesting import is_outdated
from annotations.models import Job, Pair, Project, Role, Run, User
from annotations.models.lessons import pairs_closed_to_lessons
from annotations.models.runs import RunQuerySet
from annotations.runs.lessons import chosen, fitting, lessons_in_use
from annotations.runs.requesting import align_as_before


def pairs_behind(project: Project) -> list[Pair]:
    """Those that a new run would align with another lesson than they have, or with none."""
    pairs = Pair.objects.with_versions().in_use().filter(work__project=project)
    pairs = pairs.exclude(pk__in=pairs_closed_to_lessons().filter(work__project=project))
    runs = defaultdict(list)
    for run in _runs(project).filter(is_draft=False, only_scored=False).order_by("pk"):
        runs[run.pair_id].append(run)
    lessons = lessons_in_use(project.pk)
    return [pair for pair in pairs if _is_behind(runs[pair.pk], fitting(lessons, pair))]


def pairs_being_aligned(project: Project) -> int:
    return _runs(project).unfinished().filter(guided_by=None).values("pair").distinct().count()


def align_pairs_behind(*, project: Project, actor: User) -> int:
    """Counts them. Each keeps its method and model, and no decision changes."""
    access.require(actor, project.pk, Role.LEAD)
    pairs = pairs_behind(project)
    for pair in pairs:
        align_as_before(pair=pair, actor=actor)
    if pairs:
        record(project_id=project.pk, actor=actor, action="align-pairs", pairs=len(pairs))
    return len(pairs)


def _runs(project: Project) -> RunQuerySet:
    return Run.objects.filter(pair__work__project=project)


def _is_behind(runs: Sequence[Run], lessons: Sequence[Lesson]) -> bool:
    """Proposals that a file brought stay, and so do those of a lesson that awaits its renewal."""
    unguided = [run for run in runs if not run.guided_by_id]
    done = [run for run in unguided if run.state == Job.State.DONE]
    if not done or done[-1].imported_from or unguided[-1].is_unfinished:
        return False
    lesson = chosen(lessons, unguided[-1])
    if lesson and is_outdated(lesson):
        return False
    wanted = lesson.name if lesson and (lesson.model or "") == done[-1].model else ""
    later = (run for run in runs if run.pk > done[-1].pk and run.state == Job.State.DONE)
    guided = {run.guided_by_id: run.lesson for run in later}
    return done[-1].lesson != wanted or not {"", wanted}.issuperset(guided.values())
