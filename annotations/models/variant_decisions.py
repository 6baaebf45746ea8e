"""What a work's editors have decided about its variants, and their steps for undo."""

from django.db import models

from annotations.models.people import User
from annotations.models.variant_lists import Category
from annotations.models.works import Work


class StoredDecision(models.Model):
    """An engine's `VariantDecision`. Only `active` ever changes.

    An entry of `spans` or `agreeing` has a version's key, the number of a revision of its text,
    and two offsets in that. A row that replaces another takes its `position`.
    """

    work = models.ForeignKey(Work, models.PROTECT, related_name="variant_decisions")
    position = models.PositiveIntegerField()
    active = models.BooleanField(default=True)
    spans = models.JSONField()
    agreeing = models.JSONField(default=list)
    kind = models.CharField(max_length=20, blank=True)
    is_bounded = models.BooleanField(default=False)
    dismissed = models.BooleanField(default=False)
    as_spelling = models.BooleanField(default=False)
    category = models.ForeignKey(Category, models.PROTECT, null=True, related_name="+")
    note = models.TextField(blank=True)
    author = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", db_index=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["work", "position"],
                condition=models.Q(active=True),
                name="one_variant_decision_each",
            )
        ]


class VariantStep(models.Model):
    """One edit. `key` is the sender's name for it, and `outcome` the answer that it got.

    Each of the `swaps` has a position, and the keys of the rows there before and after, or null.
    `spellings` has the key and earlier state of each equivalence that it listed. `name` is that of
    the variant before the edit. A step that lies on no `stack` cannot be taken back or repeated.
    """

    class Stack(models.TextChoices):
        UNDO = "undo"
        REDO = "redo"

    work = models.ForeignKey(Work, models.PROTECT, related_name="variant_steps")
    actor = models.ForeignKey(User, models.PROTECT, related_name="+")
    key = models.CharField(max_length=64)
    stack = models.CharField(max_length=4, choices=Stack, blank=True)
    swaps = models.JSONField(default=list)
    spellings = models.JSONField(default=list)
    name = models.TextField(blank=True)
    outcome = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["work", "actor", "key"], name="each_variant_step_once")
        ]
