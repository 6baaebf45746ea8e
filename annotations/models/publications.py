"""Web editions: what they say about themselves, their snapshots, and which of those is public."""

import re

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from annotations.models.jobs import Job, JobQuerySet
from annotations.models.people import Project, User
from annotations.models.works import Work


class Publication(models.Model):
    """The web edition of a `work`, or else of the project's chosen `works`.

    At `revision` 0 no lead has filled it in. Anybody may read the `public` snapshot at `address`.
    """

    project = models.ForeignKey(Project, models.PROTECT, related_name="publications")
    work = models.OneToOneField(Work, models.CASCADE, null=True, related_name="publication")
    works = models.ManyToManyField(Work, related_name="+")
    title = models.CharField(_("title"), max_length=300, blank=True)
    editors = models.CharField(_("editors"), max_length=500, blank=True)
    publisher = models.CharField(_("publisher"), max_length=300, blank=True)
    licence = models.CharField(_("licence"), max_length=1000, blank=True)
    about = models.TextField(_("about this edition"), max_length=50_000, blank=True)
    credits = models.TextField(_("credits"), max_length=20_000, blank=True)
    elsewhere = models.URLField(_("address on another server"), max_length=300, blank=True)
    language = models.CharField(_("language of the site"), max_length=20, blank=True)
    revision = models.PositiveIntegerField(default=0)
    address = models.SlugField(max_length=60, blank=True)
    public = models.OneToOneField("Snapshot", models.SET_NULL, null=True, related_name="public_as")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["project"], condition=models.Q(work=None), name="one_publication_each"
            )
        ]

    def __str__(self) -> str:
        return self.title or str(self.work or self.project)

    def get_absolute_url(self) -> str:
        if self.work_id:
            return reverse("work-web-edition", args=[self.work_id])
        return reverse("web-edition", args=[self.project_id])

    @property
    def public_url(self) -> str:
        """Empty unless it is public."""
        if not self.public_id:
            return ""
        return settings.PUBLIC_URL + reverse("public-edition", args=[self.address])


class PublicAddress(models.Model):
    """One that was ever in use. Readers have cited it, so it stays its project's for good."""

    name = models.SlugField(max_length=60, unique=True)
    project = models.ForeignKey(Project, models.PROTECT, related_name="+")
    publication = models.ForeignKey(Publication, models.SET_NULL, null=True, related_name="+")


class Snapshot(Job):
    """A site as a worker wrote it from what its `actor` was shown. It never changes afterwards.

    `imprint` has the fields of the engine's `Imprint`, as they were at the publication's
    `revision`. One that was never published is its actor's alone.
    """

    work_path = "annotations.publishing.snapshots.carry_out"

    publication = models.ForeignKey(Publication, models.CASCADE, related_name="snapshots")
    actor = models.ForeignKey(User, models.PROTECT, related_name="+")
    imprint = models.JSONField()
    language = models.CharField(max_length=20)
    revision = models.PositiveIntegerField()
    published_at = models.DateTimeField(null=True)
    published_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")

    objects = JobQuerySet["Snapshot"].as_manager()

    @property
    def priority(self) -> int:
        """Behind an export, which is mostly shorter."""
        return 12

    @property
    def project_id(self) -> int:
        return self.publication.project_id

    def works_behind(self, file: str) -> models.QuerySet["SnapshotWork"]:
        """Those of which that file may show something. A project's site has a folder for each."""
        folder, slash, _rest = file.partition("/")
        if slash and folder == "assets":
            return self.works.none()
        if slash and re.fullmatch("[0-9]{1,18}", folder) and not self.publication.work_id:
            return self.works.filter(work=int(folder))
        return self.works.all()


class SnapshotWork(models.Model):
    """What a snapshot holds of a work. Without `sigla` it holds nothing, since none is aligned.

    The layers, runs and decisions on variants are noted as in an `Export`. People had `checked`
    that many of the `links`.
    """

    snapshot = models.ForeignKey(Snapshot, models.CASCADE, related_name="works")
    work = models.ForeignKey(Work, models.CASCADE, related_name="+")
    sigla = models.JSONField(default=list)
    left_out = models.JSONField(default=list)
    layer_ids = models.JSONField(default=list)
    run_ids = models.JSONField(default=list)
    has_variant_decisions = models.BooleanField(default=False)
    lacks_word_links = models.BooleanField(default=False)
    checked = models.PositiveIntegerField(default=0)
    links = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["pk"]

    @property
    def lacks_anything(self) -> bool:
        return not self.sigla or bool(self.left_out) or self.lacks_word_links


class SnapshotFile(models.Model):
    """A row for each file, so that a request reads no more. The one without a name is the ZIP."""

    snapshot = models.ForeignKey(Snapshot, models.CASCADE, related_name="files")
    name = models.CharField(max_length=300, blank=True)
    digest = models.CharField(max_length=32)
    is_gzipped = models.BooleanField(default=False)
    content = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["snapshot", "name"], name="one_file_a_name")]
