"""What a lead does about learning, and how it stands."""

from django.conf import settings as site
from django.db import transaction
from django.utils.translation import gettext as _

from alignment.aligning import Lesson
from alignment.embedding._source import on_this_computer
from annotations import access, jobs
from annotations.history import record
from annotations.learning.checked import Stock, stocks_of
from annotations.models import Project, Role, User
from annotations.models.lessons import Learning, StoredLesson
from annotations.models.studies import Study
from annotations.refusals import Refused


def start_learning(*, project: Project, actor: User) -> Learning:
    """In place of any that is under way. The earlier lessons hold until it is done."""
    access.require(actor, project.pk, Role.LEAD)
    stocks_to_learn_from(project.pk)
    with transaction.atomic():
        Project.objects.select_for_update(no_key=True).get(pk=project.pk)
        jobs.cancel(project.learnings.all())
        learning = project.learnings.create(started_by=actor)
        record(project_id=project.pk, actor=actor, action="learn")
        jobs.enqueue(learning)
    return learning


def cancel_learning(*, project: Project, actor: User) -> None:
    access.require(actor, project.pk, Role.LEAD)
    jobs.cancel(project.learnings.all())


def switch_lessons(*, project: Project, actor: User, on: bool) -> None:
    """It holds for runs that finish from now on. No proposal and no decision changes."""
    access.require(actor, project.pk, Role.LEAD)
    if on and not any(is_useful(one.lesson) for one in lessons_of(project)):
        raise Refused(_("Nothing has been learned that would help. Learn first."))
    with transaction.atomic():
        if Project.objects.filter(pk=project.pk, uses_lessons=not on).update(uses_lessons=on):
            action = "use-lessons" if on else "stop-lessons"
            record(project_id=project.pk, actor=actor, action=action)
    project.uses_lessons = on


def stocks_to_learn_from(project_id: int) -> list[Stock]:
    if runs_a_study(project_id):
        raise Refused(_("Nothing is learned while a study is running."))
    if stocks := [stock for stock in stocks_of(project_id) if stock.is_enough]:
        return stocks
    raise Refused(_("Too few links are checked. Confirm or correct more in the workbench."))


def runs_a_study(project_id: int) -> bool:
    return Study.objects.filter(project=project_id, is_running=True).exists()


def lessons_of(project: Project) -> list[StoredLesson]:
    return list(StoredLesson.objects.filter(learning__project=project).select_related("learning"))


def is_outdated(lesson: Lesson) -> bool:
    """Whether the aligner or the lesson's model has been replaced since."""
    if lesson.is_outdated or not lesson.model:
        return lesson.is_outdated
    if lesson.model not in site.EMBEDDING_MODELS:
        return True
    local = on_this_computer(lesson.model)
    return bool(local and local.revision != lesson.model_revision)


def is_useful(lesson: Lesson) -> bool:
    return not (lesson.is_empty or is_outdated(lesson))
