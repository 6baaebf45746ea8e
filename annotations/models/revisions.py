from django.db import models

from annotations.models.append_only import AppendOnly
from annotations.models.works import Version


class WayBack(AppendOnly):
    """All that revision `number` of a text replaced, if it was more than a typo fix.

    The text itself is the revision before, and the files are those `replaced_in` this one.
    `segments` has for each level the `Boundaries` before and after. `decisions` and `proposals`
    have for each side a list of `Anchor`s. A revision that returned along another way back `undoes`
    that one's number.
    """

    class Cause(models.TextChoices):
        FILE = "file"
        MARKUP = "markup"
        TAKING_BACK = "taking-back"
        BRINGING_BACK = "bringing-back"

    version = models.ForeignKey(Version, models.PROTECT, related_name="ways_back")
    number = models.PositiveIntegerField()
    cause = models.CharField(max_length=15, choices=Cause)
    undoes = models.PositiveIntegerField(null=True)
    replaced_files = models.BooleanField()
    read_as = models.JSONField(null=True)
    segments = models.JSONField()
    decisions = models.JSONField()
    proposals = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["version", "number"], name="one_way_back_each")
        ]
