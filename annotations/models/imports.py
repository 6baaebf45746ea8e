from typing import Self
from uuid import uuid4

from django.db import models

from annotations.models.pairs import Pair
from annotations.models.people import Project, User
from annotations.models.works import Version


class PendingUpload(models.Model):
    """Files that wait on the server while their owner looks at the preview and makes choices."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    owner = models.ForeignKey(User, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)


class PendingFile(models.Model):
    upload = models.ForeignKey(PendingUpload, models.CASCADE, related_name="files")
    name = models.CharField(max_length=255)
    size = models.PositiveIntegerField()
    content = models.BinaryField()


class Arrival(models.Model):
    """A version as a bulk import brought it, by which the next one knows it under any new name.

    `description` holds the version's fields as they came, and `number` the last revision of its
    text that an import wrote. What differs from these was changed by a person. `key` is what all
    releases of one study call the version, if a release brought it and said so.
    """

    version = models.ForeignKey(Version, models.CASCADE, related_name="arrivals")
    work_title = models.CharField(max_length=300)
    description = models.JSONField()
    number = models.PositiveIntegerField()
    key = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ["pk"]


class ReplacedUploadQuerySet(models.QuerySet["ReplacedUpload"]):
    def listed(self) -> Self:
        return self.defer("content").order_by("-pk")


class ReplacedUpload(models.Model):
    """A version's file as it was given, before a revision brought another."""

    version = models.ForeignKey(Version, models.PROTECT, related_name="replaced_uploads")
    name = models.CharField(max_length=255)
    content = models.BinaryField()
    replaced_in = models.PositiveIntegerField()

    objects = ReplacedUploadQuerySet.as_manager()


class ImportedStudy(models.Model):
    """A study whose releases a project has imported. `number` tells its annotators from others'."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="+")
    key = models.CharField(max_length=64)
    number = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "key"], name="one_number_each")]


class RestoredPair(models.Model):
    """A pair as a release left it. While `digest` still fits, the next release may replace it."""

    pair = models.OneToOneField(Pair, models.CASCADE, related_name="+")
    release_name = models.TextField()
    digest = models.CharField(max_length=64)


class Pseudonym(models.Model):
    """An annotator's number in all of a project's releases, so that one imports over another.

    Somebody whose layers came with a release has no `user`, but the `name` that they had there.
    """

    project = models.ForeignKey(Project, models.CASCADE, related_name="+")
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    name = models.CharField(max_length=200, blank=True)
    number = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["project", "number"], name="one_pseudonym_each")
        ]

    @property
    def label(self) -> str:
        return f"annotator-{self.number}"
