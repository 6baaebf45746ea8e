"""What people have decided about the words of linked passages."""

from django.db import models

from annotations.models.layers import Layer
from annotations.models.people import User


class StoredWordDecision(models.Model):
    """An engine's `WordDecision`. Only `active` ever changes.

    `a` and `b` hold for each word the number of a revision, and its start and end in that text.
    """

    layer = models.ForeignKey(Layer, models.PROTECT, related_name="word_decisions")
    kind = models.CharField(max_length=15)
    origin = models.CharField(max_length=10, default="single")
    active = models.BooleanField(default=True)
    a = models.JSONField(default=list)
    b = models.JSONField(default=list)
    author = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", db_index=False)
