"""What a project keeps for the variants of all its works."""

from django.db import models

from annotations.models.people import Project, User


class Equivalence(models.Model):
    """Two spellings of one word. Removing it only clears `active`, so that it can come back.

    A `declined` one is a suggestion that somebody found wrong. It is not active either.
    """

    project = models.ForeignKey(Project, models.CASCADE, related_name="equivalences")
    one = models.CharField(max_length=100)
    other = models.CharField(max_length=100)
    active = models.BooleanField(default=True)
    declined = models.BooleanField(default=False)
    actor = models.ForeignKey(User, models.PROTECT, related_name="+")
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["project", "one", "other"], name="each_spelling_once")
        ]


class Category(models.Model):
    """One that is not `active` is no longer offered, and stays on the variants that have it."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="categories")
    name = models.CharField(max_length=60)
    active = models.BooleanField(default=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["project", "name"], name="each_category_once")
        ]

    def __str__(self) -> str:
        return self.name
