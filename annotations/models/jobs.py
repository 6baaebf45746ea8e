from typing import ClassVar, Self, TypeVar

from django.db import models
from django.utils import timezone

_Job = TypeVar("_Job", bound="Job")


class JobQuerySet(models.QuerySet[_Job]):
    def done(self) -> Self:
        return self.filter(state=Job.State.DONE)

    def unfinished(self) -> Self:
        return self.filter(state__in=[Job.State.QUEUED, Job.State.RUNNING])


class Job(models.Model):
    """Background work that shows its progress, can be cancelled, and outlives its worker.

    `work_path` names a function of the job and a `Progress`, which ends with `jobs.finish`.
    `attempt` rises whenever a worker takes the job, so that one which was given up for dead can
    write no more. A job that `can_wait` steps aside as soon as one that cannot is queued.
    """

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    work_path: ClassVar[str]
    can_wait: ClassVar[bool] = False

    state = models.CharField(max_length=10, choices=State, default=State.QUEUED, db_index=True)
    stage = models.CharField(max_length=20, blank=True)
    steps_done = models.PositiveIntegerField(default=0)
    steps = models.PositiveIntegerField(default=0)
    attempt = models.PositiveIntegerField(default=0)
    failures = models.PositiveIntegerField(default=0)
    error = models.TextField(blank=True)
    heartbeat = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True

    @property
    def priority(self) -> int:
        return 0

    @property
    def is_unfinished(self) -> bool:
        return self.state in (Job.State.QUEUED, Job.State.RUNNING)


class Scoring(Job):
    """The embeddings and scores that a run did not need for its proposals."""

    work_path = "annotations.runs.remaining_scores.complete"
    can_wait = True

    run = models.ForeignKey("Run", models.CASCADE, related_name="+")

    @property
    def priority(self) -> int:
        return -20


class EmbeddingChunk(Job):
    """Texts that any idle worker may embed for the job that `owner` names."""

    work_path = "annotations.runs.shared_embedding.embed_chunk"
    can_wait = True

    owner = models.CharField(max_length=100, db_index=True)
    model = models.CharField(max_length=500)
    texts = models.JSONField()

    @property
    def priority(self) -> int:
        return -10
