"""What a project has taught the aligner, and where a study keeps that out."""

from django.db import models
from django.db.models import Exists, OuterRef, QuerySet

from alignment.aligning import Lesson
from annotations.models.jobs import Job, JobQuerySet
from annotations.models.layers import Layer
from annotations.models.pairs import Level, Pair
from annotations.models.people import Project, User
from annotations.models.studies import Assignment, Study


def pairs_being_studied() -> QuerySet[Pair]:
    """Those on which somebody works blind, or may yet be asked to. Nothing is learned from them.

    An open assignment outlasts its study if its pair is in the archive.
    """
    running = Study.objects.filter(project=OuterRef("work__project"), is_running=True)
    waiting = Assignment.objects.open().filter(pair__work=OuterRef("work"))
    return Pair.objects.filter(Exists(running) | Exists(waiting))


def pairs_closed_to_lessons() -> QuerySet[Pair]:
    """The one rule that keeps studies free of lessons: no run on these uses one, and those that
    did are out of sight (`RunQuerySet.allowed`). Kappas and golds outlast their study.
    """
    assigned = Assignment.objects.filter(pair=OuterRef("pk"))
    gold = Layer.objects.filter(pair=OuterRef("pk"), kind=Layer.Kind.GOLD)
    return pairs_being_studied() | Pair.objects.filter(Exists(assigned) | Exists(gold))


def languages_of(pair: Pair) -> str:
    """One code for versions in one language, and else both, whichever version comes first."""
    codes = {side.version.language.partition("-")[0] for side in (pair.a, pair.b)}
    return " ".join(sorted(codes))


class Learning(Job):
    """One look at a project's checked links. Only the last that finished keeps its lessons."""

    work_path = "annotations.learning.teaching.carry_out"

    project = models.ForeignKey(Project, models.PROTECT, related_name="learnings")
    started_by = models.ForeignKey(User, models.PROTECT, related_name="+")

    objects = JobQuerySet["Learning"].as_manager()

    @property
    def priority(self) -> int:
        """Somebody waits for it, so it goes ahead of the runs that an import queues."""
        return 10


class StoredLesson(models.Model):
    """The engine's `Lesson` for the pairs of one level and of the same `languages`.

    `checked` is the number of links that those pairs had to offer.
    """

    learning = models.ForeignKey(Learning, models.CASCADE, related_name="lessons")
    level = models.CharField(max_length=10, choices=Level)
    languages = models.CharField(max_length=50)
    checked = models.PositiveIntegerField()
    content = models.JSONField()

    class Meta:
        ordering = ["pk"]

    @property
    def lesson(self) -> Lesson:
        return Lesson.from_json(self.content)
