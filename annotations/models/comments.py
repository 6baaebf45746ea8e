"""What colleagues ask and answer about a work. None of it is exported or published."""

from typing import Self

from django.db import models
from django.urls import reverse

from annotations.models.pairs import Pair
from annotations.models.people import User
from annotations.models.works import Work

COMMENT_ACTIONS = (
    *("comment", "change-comment", "delete-comment", "restore-comment"),
    *("resolve-thread", "reopen-thread"),
)
"""The changes of a work that concern its threads."""


class ThreadQuerySet(models.QuerySet["Thread"]):
    def standing(self) -> Self:
        """Those that have a comment which is not deleted."""
        comments = Comment.objects.standing().filter(thread=models.OuterRef("pk"))
        return self.filter(models.Exists(comments))

    def open(self) -> Self:
        return self.standing().filter(resolved_at=None)


class Thread(models.Model):
    """An open question, until somebody resolves it.

    An entry of `spans` has a version's key, the number of a revision of its text, and two offsets
    in that. `quote` has their words as they read when the question was asked, a line for each.
    `pair` is the one in whose workbench or apparatus it was asked, and `variant` the name that its
    variant had.
    """

    class Subject(models.TextChoices):
        PASSAGE = "passage"
        LINK = "link"
        VARIANT = "variant"

    work = models.ForeignKey(Work, models.PROTECT, related_name="threads")
    pair = models.ForeignKey(Pair, models.PROTECT, null=True, related_name="+")
    subject = models.CharField(max_length=10, choices=Subject)
    spans = models.JSONField()
    quote = models.TextField()
    variant = models.TextField(blank=True)
    resolved_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    resolved_at = models.DateTimeField(null=True)

    objects = ThreadQuerySet.as_manager()

    def get_absolute_url(self) -> str:
        return reverse("thread", args=[self.pk])


class CommentQuerySet(models.QuerySet["Comment"]):
    def standing(self) -> Self:
        return self.filter(deleted_at=None)


class Comment(models.Model):
    """`key` is the sender's name for it. `earlier` has the wordings that `text` has replaced."""

    thread = models.ForeignKey(Thread, models.PROTECT, related_name="comments")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    key = models.CharField(max_length=64, blank=True)
    text = models.TextField()
    earlier = models.JSONField(default=list)
    created_at = models.DateTimeField(auto_now_add=True)
    changed_at = models.DateTimeField(null=True)
    deleted_at = models.DateTimeField(null=True)

    objects = CommentQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["author", "key"], condition=~models.Q(key=""), name="each_comment_once"
            )
        ]
