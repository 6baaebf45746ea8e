from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from annotations.models.works import Text, Version, Work

VERSIONS = ("work__project", "a__version", "b__version")
OFFSETS = ("a__starts", "a__automatic", "b__starts", "b__automatic")


class Level(models.TextChoices):
    SENTENCE = "sentence", _("Sentences")
    EDU = "edu", _("Clauses (EDUs)")


class Segmentation(models.Model):
    """Where a version's segments begin, at one level. Each ends where the next begins.

    `automatic` holds the starts that the machine found, so the difference to `starts` is what
    people corrected. Revision 0 has no segments yet. `stamp` is new with every revision and keys
    the cache of `texts.segments`; a number could come again after a rollback. `reach` is
    the length of the longest segment there ever was, which bounds the search for overlaps.
    `found_for` is the language by whose rules clauses were found, and empty for imported ones.
    """

    version = models.ForeignKey(Version, models.PROTECT, related_name="segmentations")
    level = models.CharField(max_length=10, choices=Level)
    text = models.ForeignKey(Text, models.PROTECT, related_name="+")
    starts = models.JSONField(default=list)
    automatic = models.JSONField(default=list)
    count = models.PositiveIntegerField(default=0)
    reach = models.PositiveIntegerField(default=0)
    revision = models.PositiveIntegerField(default=0)
    stamp = models.UUIDField(default=uuid4)
    frozen = models.BooleanField(default=False)
    found_for = models.CharField(max_length=20, blank=True, default="", db_default="")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["version", "level"], name="one_segmentation_each")
        ]

    @property
    def is_due(self) -> bool:
        """Whether the next run must find the segments, for the first time or in a new language."""
        return not self.revision or self.found_for not in ("", self.version.language)


class PairQuerySet(models.QuerySet["Pair"]):
    def with_versions(self) -> "PairQuerySet":
        """All that a page says about a pair, without a book's worth of offsets."""
        return self.select_related(*VERSIONS).defer(*OFFSETS)

    def listed(self) -> "PairQuerySet":
        """Those that their work shows, even if it is in the archive as a whole."""
        return self.filter(a__version__archived_at=None, b__version__archived_at=None)

    def in_use(self) -> "PairQuerySet":
        """Those of which neither the work nor a version is in the archive."""
        return self.listed().filter(work__archived_at=None)

    def of_version(self, version: Version) -> "PairQuerySet":
        return self.filter(models.Q(a__version=version) | models.Q(b__version=version))


class Pair(models.Model):
    work = models.ForeignKey(Work, models.PROTECT, related_name="pairs")
    level = models.CharField(max_length=10, choices=Level)
    a = models.ForeignKey(Segmentation, models.PROTECT, related_name="+")
    b = models.ForeignKey(Segmentation, models.PROTECT, related_name="+")

    objects = PairQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["a", "b"], name="one_pair_each")]

    def __str__(self) -> str:
        return f"{self.a.version.siglum} ↔ {self.b.version.siglum}"

    def get_absolute_url(self) -> str:
        return reverse("pair", args=[self.pk])

    def segmentation(self, side: str) -> Segmentation:
        return self.a if side == "a" else self.b

    @property
    def is_in_use(self) -> bool:
        return not any(one.archived_at for one in (self.work, self.a.version, self.b.version))

    @property
    def is_segmented(self) -> bool:
        return bool(self.a.revision and self.b.revision)

    @property
    def segment_count(self) -> int:
        return self.a.count + self.b.count

    @property
    def revisions(self) -> str:
        return f"{self.a.revision}.{self.b.revision}"


class Arrangement(models.Model):
    """How a work's versions are compared: each with the one before it, or all with a `base`.

    `order` holds the keys of versions. Those that were added later come after them. A version in
    the archive keeps its place and its role here, for when it is restored.
    """

    work = models.OneToOneField(Work, models.PROTECT, related_name="+")
    base = models.ForeignKey(Version, models.PROTECT, null=True, related_name="+")
    level = models.CharField(max_length=10, choices=Level, default=Level.SENTENCE)
    order = models.JSONField(default=list)

    def versions(self) -> list[Version]:
        place = {pk: n for n, pk in enumerate(self.order)}
        return sorted(self.work.versions.listed(), key=lambda v: place.get(v.pk, len(place)))
