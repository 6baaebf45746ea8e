from typing import Self

from django.db import models

from annotations.models.jobs import Job, JobQuerySet
from annotations.models.layers import Layer
from annotations.models.pairs import Level, Pair, Segmentation
from annotations.models.people import Project, User


class Study(models.Model):
    """What a project needs to be a study. Empty `guidelines` stand for the default ones."""

    project = models.OneToOneField(Project, models.PROTECT, related_name="study")
    guidelines = models.TextField(blank=True)
    is_running = models.BooleanField(default=False)


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def open(self) -> Self:
        return self.filter(submitted_at=None)

    def submitted(self) -> Self:
        return self.exclude(submitted_at=None)

    def of(self, user: User) -> Self:
        return self.filter(layer__annotator=user)

    def with_names(self) -> Self:
        """With each one's annotator and pair, but without a book's worth of offsets."""
        related = "layer__annotator", "pair__work__project", "pair__a__version", "pair__b__version"
        offsets = (f"pair__{side}__{field}" for side in "ab" for field in ("starts", "automatic"))
        return self.select_related(*related).defer(*offsets)

    def within(self, project_id: int) -> Self:
        return self.filter(pair__in=Pair.objects.in_use().filter(work__project=project_id))


class Assignment(models.Model):
    """A layer that counts in a study. One that came with a release has a name but no annotator.

    Two flags record what may have raised agreement: the layer had decisions before it was
    assigned, or its annotator could have seen a colleague's layer or the gold before submitting.
    `recheck` is set from when a boundary is mended until the next submission. It lists offsets
    to look at, and holds what is needed to call the check off if the mending is taken back.
    """

    layer = models.OneToOneField(Layer, models.PROTECT, related_name="assignment")
    pair = models.ForeignKey(Pair, models.PROTECT, related_name="assignments")
    submitted_at = models.DateTimeField(null=True)
    began_earlier = models.BooleanField(default=False)
    could_see_others = models.BooleanField(default=False)
    recheck = models.JSONField(null=True)

    objects = AssignmentQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]


class Withdrawal(models.Model):
    """An assignment that no longer counts, as it was. One that was submitted can be put back."""

    layer = models.OneToOneField(Layer, models.PROTECT, related_name="withdrawal")
    submitted_at = models.DateTimeField(null=True)
    began_earlier = models.BooleanField(default=False)
    could_see_others = models.BooleanField(default=False)
    successor = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]


class BoundaryReport(models.Model):
    """An annotator's word to the lead that a frozen segment begins or ends in the wrong place."""

    pair = models.ForeignKey(Pair, models.PROTECT, related_name="+")
    reporter = models.ForeignKey(User, models.PROTECT, related_name="+")
    segment = models.CharField(max_length=40)
    wording = models.TextField()
    remark = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)
    closed_at = models.DateTimeField(null=True)


class _StudyJob(Job):
    class Meta:
        abstract = True

    @property
    def priority(self) -> int:
        """Ahead of the hundreds of runs that an import queues, and behind a draft."""
        return 10


class BulkImport(_StudyJob):
    """`report` has an entry for each file or line: name, outcome, sentences and the work."""

    work_path = "annotations.imports.bulk.importing.carry_out"

    project = models.ForeignKey(Project, models.PROTECT, related_name="+")
    actor = models.ForeignKey(User, models.PROTECT, related_name="+")
    layout = models.CharField(max_length=10, blank=True)
    level = models.CharField(max_length=10, choices=Level, default=Level.SENTENCE)
    language = models.CharField(max_length=20, blank=True)
    report = models.JSONField(default=list)


class BulkFile(models.Model):
    """An upload that waits for its import."""

    bulk_import = models.ForeignKey(BulkImport, models.CASCADE, related_name="files")
    path = models.TextField()
    content = models.BinaryField()


class Figures(_StudyJob):
    """A study's statistics and agreement, for the state of the project that `basis` digests.

    `item_tables` holds a CSV file for each level, so that a download is of the same state.
    """

    work_path = "annotations.studies.figures.carry_out"

    project = models.ForeignKey(Project, models.PROTECT, related_name="+")
    basis = models.CharField(max_length=64)
    result = models.JSONField(default=dict)
    item_tables = models.JSONField(default=dict)

    objects = JobQuerySet["Figures"].as_manager()


class TextCounts(models.Model):
    """Words and automatic EDUs in the sentences as they were at `stamp`. EDUs are slow to find."""

    sentences = models.OneToOneField(Segmentation, models.CASCADE, related_name="+")
    stamp = models.UUIDField()
    words = models.PositiveIntegerField()
    edus = models.PositiveIntegerField(null=True)


class Release(_StudyJob):
    """A gold standard as one ZIP file, which is written once, when the job finishes."""

    work_path = "annotations.studies.releasing.carry_out"

    project = models.ForeignKey(Project, models.PROTECT, related_name="+")
    actor = models.ForeignKey(User, models.PROTECT, related_name="+")
    name = models.CharField(max_length=100)
    licence = models.TextField()
    description = models.TextField(blank=True)
    with_texts = models.BooleanField(default=True)
    content = models.BinaryField(default=b"")
    checksum = models.CharField(max_length=64, blank=True)
    pair_count = models.PositiveIntegerField(default=0)
    left_out = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["project", "name"],
                condition=~models.Q(state__in=["failed", "cancelled"]),
                name="one_release_a_name",
            )
        ]
