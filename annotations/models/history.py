from django.db import models

from annotations.models.append_only import AppendOnly
from annotations.models.layers import Layer
from annotations.models.people import Project, User
from annotations.models.works import Work


class Change(AppendOnly):
    """One thing that somebody did.

    A layer's change lists the decisions it `added` and `removed`, and in `boundary` the start of
    a segment that it made or joined. `key` is the sender's name for the edit, and `token` the
    layer's state right after it. One that concerns the project as a whole has no `work`.
    """

    project = models.ForeignKey(Project, models.PROTECT, related_name="changes")
    work = models.ForeignKey(Work, models.SET_NULL, null=True, related_name="changes")
    layer = models.ForeignKey(Layer, models.PROTECT, null=True, related_name="changes")
    actor = models.ForeignKey(User, models.PROTECT, related_name="changes")
    action = models.CharField(max_length=30)
    created_at = models.DateTimeField(auto_now_add=True)
    details = models.JSONField(default=dict)
    added = models.JSONField(default=list)
    removed = models.JSONField(default=list)
    boundary = models.JSONField(null=True)
    below = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    key = models.CharField(max_length=64, blank=True)
    token = models.CharField(max_length=40, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["layer", "key"], name="each_edit_once")]
        indexes = [
            models.Index(fields=["project", "created_at"], name="changes_by_time"),
            models.Index(fields=["project", "action", "work"], name="changes_by_action"),
        ]
