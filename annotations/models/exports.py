from django.db import models
from django.urls import reverse

from alignment.exchange import FORMATS
from alignment.messages import Message
from annotations.models.jobs import Job, JobQuerySet
from annotations.models.pairs import Pair
from annotations.models.people import User
from annotations.models.works import Work


class Export(Job):
    """A file that a worker writes for one person, of a work or of one `pair` of it.

    Its `actor` must still be allowed to see the layers, runs and decisions on variants that it
    shows. Their ids are no relations, which would forget a run that an assignment deletes. Two
    exports with the same `digest` have the same texts, links and variants.
    """

    work_path = "annotations.exports.background.carry_out"

    actor = models.ForeignKey(User, models.CASCADE, related_name="+")
    work = models.ForeignKey(Work, models.CASCADE, related_name="+")
    pair = models.ForeignKey(Pair, models.CASCADE, null=True, related_name="+")
    layer_ids = models.JSONField()
    run_ids = models.JSONField()
    format = models.CharField(max_length=30)
    name = models.TextField()
    leading = models.PositiveIntegerField()
    base = models.PositiveIntegerField(default=0)
    ignore = models.JSONField()
    colour = models.CharField(max_length=20, default="distance")
    has_variant_decisions = models.BooleanField(default=False)
    language = models.CharField(max_length=20)
    digest = models.CharField(max_length=64)

    objects = JobQuerySet["Export"].as_manager()

    def get_absolute_url(self) -> str:
        return reverse("export-progress", args=[self.pk])

    @property
    def priority(self) -> int:
        """Behind a draft, and ahead of all else, since somebody is waiting for the file."""
        return 15

    @property
    def label(self) -> Message:
        return FORMATS[self.format].label


class ExportContent(models.Model):
    """The `edition` as it was asked for, until the `file` takes its place.

    It is a row apart, since SQLite writes a whole row again for each step of progress.
    """

    export = models.OneToOneField(Export, models.CASCADE, related_name="content")
    edition = models.BinaryField(default=b"")
    file = models.BinaryField(default=b"")
