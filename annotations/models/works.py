from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Any, Self

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from alignment.marked_text import MarkedText
from annotations.models.append_only import AppendOnly
from annotations.models.deltas import Delta, Fields, checksum_of
from annotations.models.people import Project

# Of this many revisions one stays whole, which bounds the work of reading any other.
_REVISIONS_A_WHOLE_ONE = 250
_NEVER_SHORTENED = ("id", "version", "number", "replacements", "carried", "delta")
_COLUMNS = {"text": "content", "notes": "author_notes", "asides": "notes"}
"""The fields of a `MarkedText` that have another name in a `Text`."""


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
    """One that is in the archive leaves its siglum free for the version that replaces it.

    `read_as` has the choices with which its uploads were read, under their names in the form.
    It is null where nobody noted them, as 0.1.0 did not.
    """

    work = models.ForeignKey(Work, models.PROTECT, related_name="versions")
    siglum = models.CharField(_("siglum"), max_length=30)
    title = models.CharField(_("title"), max_length=300, blank=True)
    date = models.CharField(_("date"), max_length=60, blank=True)
    language = models.CharField(_("language"), max_length=20)
    source_note = models.TextField(_("source note"), blank=True)
    archived_at = models.DateTimeField(null=True)
    read_as = models.JSONField(null=True)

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


class TextQuerySet(models.QuerySet["Text"]):
    """What SQL would get wrong, since a shortened row has no `content`."""

    def reading(self, content: str) -> Self:
        shortened = models.Q(delta__content__checksum=checksum_of(content))
        return self.filter(models.Q(content=content, delta__isnull=True) | shortened)

    def checksums(self, field: str) -> Iterator[tuple[Any, str]]:
        """Each revision's value of that field, and the SHA-256 of its content."""
        for key, content, delta in self.values_list(field, "content", "delta").iterator(8):
            yield key, delta["content"]["checksum"] if delta else checksum_of(content)


class Text(AppendOnly):
    """One revision of a version's reading text.

    Most fields are those of a `MarkedText`, which `marked` gives back. `sentences` and `edus` are
    lists of spans, where the file gave them. `replacements` lead here from the revision before, as
    `alignment._revising` writes them. Where passages were moved or added whole, `carried` has the
    rest of a `Carrier`, and where a revision `restores` an earlier one, it has that number.

    A revision that another has followed is mostly shortened: its row holds only a `delta` from the
    one before, in place of the content and of every field beside it. An instance is always whole,
    but `values` and `filter` see the row.
    """

    version = models.ForeignKey(Version, models.PROTECT, related_name="texts")
    number = models.PositiveIntegerField(default=1)
    content = models.TextField()
    headings = models.JSONField(default=list)
    pages = models.JSONField(default=list)
    notes = models.JSONField(default=list)
    lacunae = models.JSONField(default=list, db_default=[])
    markup = models.JSONField(default=list, db_default=[])
    author_notes = models.JSONField(default=list, db_default=[])
    records_emphasis = models.BooleanField(default=False, db_default=False)
    sentences = models.JSONField(null=True)
    edus = models.JSONField(null=True)
    replacements = models.JSONField(default=list)
    carried = models.JSONField(null=True)
    delta = models.JSONField(null=True)

    objects = TextQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["version", "number"], name="one_text_each")]

    @classmethod
    def from_db(
        cls, db: str | None, field_names: Collection[str], values: Collection[Any], **more: Any
    ) -> Self:
        text = super().from_db(db, field_names, values, **more)
        if vars(text).get("content"):
            return text
        if wanted := [name for name in cls._emptied() if name in field_names]:
            [(_row, fields)] = text.revisions_since(text.number, wanted)
            vars(text).update({name: fields.value(name) for name in wanted})
        return text

    @staticmethod
    def columns_of(marked: MarkedText) -> dict[str, Any]:
        return {_COLUMNS.get(name, name): value for name, value in marked.marked_fields().items()}

    @cached_property
    def marked(self) -> MarkedText:
        names = MarkedText(text="").marked_fields()
        return MarkedText.from_json({one: getattr(self, _COLUMNS.get(one, one)) for one in names})

    def revisions_since(
        self, number: int, names: Collection[str]
    ) -> Iterator[tuple[dict[str, Any], Fields]]:
        """From that revision up to this one, each row and the named fields as they were then.

        The fields move on with each step. One query reads all, so no correction comes in between.
        """
        rows = Text.objects.filter(version=self.version_id)
        whole = rows.filter(number__lte=number, delta__isnull=True).order_by("-number")
        rows = rows.filter(number__gte=whole.values("number")[:1], number__lte=self.number)
        for row in rows.order_by("number").values(*_NEVER_SHORTENED, *names).iterator(16):
            if row["delta"] is None:
                fields = Fields(row)
            else:
                fields.apply({name: one for name, one in row["delta"].items() if name in names})
            if row["number"] >= number:
                yield row, fields

    def shortened(self) -> dict[str, Any]:
        """The update that makes this row small once it is no longer the latest, or none."""
        emptied = self._emptied()
        delta: Delta | None = None
        if self.number % _REVISIONS_A_WHOLE_ONE != 1:
            before = Text(version_id=self.version_id, number=self.number - 1)
            for _row, fields in before.revisions_since(before.number, emptied):
                delta = fields.shorten({name: getattr(self, name) for name in emptied})
        return emptied | {"delta": delta} if delta else {}

    @classmethod
    def _emptied(cls) -> dict[str, Any]:
        fields = cls._meta.concrete_fields
        return {one.name: one.get_default() for one in fields if one.name not in _NEVER_SHORTENED}
