from typing import Self

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from annotations.models.append_only import AppendOnly
from annotations.models.people import Project

MOST_VERSIONS = 6


class Work(models.Model):
    project = models.ForeignKey(Project, models.PROTECT, related_name="works")
    title = models.CharField(_("title"), max_length=300)
    is_sample = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    archived_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("work", args=[self.pk])


class VersionQuerySet(models.QuerySet["Version"]):
    def listed(self) -> Self:
        """Those that their work shows, even if it is in the archive as a whole."""
        return self.filter(archived_at=None)

    def in_use(self) -> Self:
        """Those that are not in the archive, alone or with their work."""
        return self.listed().filter(work__archived_at=None)


class Version(models.Model):
    """One that is in the archive leaves its siglum free for the version that replaces it."""

    work = models.ForeignKey(Work, models.PROTECT, related_name="versions")
    siglum = models.CharField(_("siglum"), max_length=30)
    title = models.CharField(_("title"), max_length=300, blank=True)
    date = models.CharField(_("date"), max_length=60, blank=True)
    language = models.CharField(_("language"), max_length=20)
    source_note = models.TextField(_("source note"), blank=True)
    archived_at = models.DateTimeField(null=True)

    objects = VersionQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["work", "siglum"],
                condition=models.Q(archived_at=None),
                name="one_siglum_each",
            )
        ]

    def __str__(self) -> str:
        return f"{self.siglum}: {self.title}" if self.title else self.siglum

    def get_absolute_url(self) -> str:
        return reverse("version", args=[self.pk])

    @property
    def is_in_use(self) -> bool:
        return not (self.archived_at or self.work.archived_at)

    def current_text(self) -> "Text":
        return self.texts.latest("number")


class Upload(models.Model):
    """A file as it was given. A version that came as page files has several."""

    version = models.ForeignKey(Version, models.PROTECT, related_name="uploads")
    name = models.CharField(max_length=255)
    content = models.BinaryField()


class Text(AppendOnly):
    """One revision of a version's reading text.

    `headings`, and `sentences` and `edus` where the file gave them, are lists of spans. `pages`,
    `notes` and `lacunae` are lists of an offset and a string. `replacements` lead here from the
    revision before, as `alignment._revising` writes them.
    """

    version = models.ForeignKey(Version, models.PROTECT, related_name="texts")
    number = models.PositiveIntegerField(default=1)
    content = models.TextField()
    headings = models.JSONField(default=list)
    pages = models.JSONField(default=list)
    notes = models.JSONField(default=list)
    lacunae = models.JSONField(default=list, db_default=[])
    sentences = models.JSONField(null=True)
    edus = models.JSONField(null=True)
    replacements = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["version", "number"], name="one_text_each")]
