"""What colleagues ask and answer about a work. None of it is exported or published."""

from django.db import models

from annotations.models.people import User
from annotations.models.works import Work


class Thread(models.Model):
    """An open question, until somebody resolves it.

    An entry of `spans` has a version's key, the number of a revision of its text, and two offsets
    in that. `quote` has the words as they read when the question was asked.
    """

    class Subject(models.TextChoices):
        PASSAGE = "passage"
        LINK = "link"
        VARIANT = "variant"

    work = models.ForeignKey(Work, models.PROTECT, related_name="threads")
    subject = models.CharField(max_length=10, choices=Subject)
    spans = models.JSONField()
    quote = models.TextField()
    resolved_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    resolved_at = models.DateTimeField(null=True)


class Comment(models.Model):
    thread = models.ForeignKey(Thread, models.PROTECT, related_name="comments")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    text = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)
    deleted_at = models.DateTimeField(null=True)
