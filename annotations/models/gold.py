from django.db import models
from django.utils import timezone

from annotations.models.layers import Layer
from annotations.models.people import User


class Ruling(models.Model):
    """What a lead decided about some segments of a gold, and why.

    `parts` are the keys of decisions that are never active: a copy of each link and mark, and one
    of the kind `ANCHOR` for each segment that the ruling is about. As decisions they follow every
    correction of the text. A ruling is never deleted, and nothing changes in it but `active`.
    """

    ANCHOR = "ruled"

    class Choice(models.TextChoices):
        LAYER = "layer"
        NEITHER = "neither"
        NEW = "new"

    class Origin(models.TextChoices):
        DISPUTE = "dispute"
        WORKBENCH = "workbench"
        RELEASE = "release"
        # A part of an imported gold that neither its layers nor its rulings account for.
        UNEXPLAINED = "unexplained"

    gold = models.ForeignKey(Layer, models.PROTECT, related_name="rulings")
    actor = models.ForeignKey(User, models.PROTECT, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)
    origin = models.CharField(max_length=12, choices=Origin)
    choice = models.CharField(max_length=10, choices=Choice)
    chosen = models.ForeignKey(Layer, models.PROTECT, null=True, related_name="+")
    reason = models.TextField(blank=True)
    parts = models.JSONField(default=list)
    active = models.BooleanField(default=True)

    class Meta:
        ordering = ["pk"]


class GoldCheck(models.Model):
    """The kinds of doubt about a gold when its layer had `token`, for lists of many pairs."""

    gold = models.OneToOneField(Layer, models.CASCADE, related_name="last_check")
    token = models.CharField(max_length=40)
    doubts = models.JSONField(default=list)
