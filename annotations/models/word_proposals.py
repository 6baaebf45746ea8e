"""The machine's links between the words of passages, and the jobs that make them."""

from typing import Self

from django.db import models

from annotations.models.jobs import Job, JobQuerySet
from annotations.models.works import Version, Work


class WordProposalQuerySet(models.QuerySet["WordProposal"]):
    def linked(self) -> Self:
        return self.filter(linked_at__isnull=False)

    def waiting(self) -> Self:
        return self.filter(linked_at=None)


class WordProposal(models.Model):
    """One model's links for one passage, under a `digest` of both sides' wording.

    So they serve every layer, run and pair that has this passage, wherever it stands in the text.
    Each of the `links` has the numbers of two words and a score. Until it is linked, a row holds
    the two `texts` instead, and `wanted_at` says when somebody last had it on screen.
    """

    IMPORTED = ""
    """The `model` of proposals that came in through a file."""

    work = models.ForeignKey(Work, models.PROTECT, related_name="word_proposals", db_index=False)
    digest = models.CharField(max_length=64)
    model = models.CharField(max_length=500, blank=True)
    texts = models.JSONField(null=True)
    wanted_at = models.DateTimeField(null=True)
    links = models.JSONField(null=True)
    linked_at = models.DateTimeField(null=True)

    objects = WordProposalQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["work", "digest", "model"], name="one_word_proposal_each"
            )
        ]
        indexes = [models.Index(fields=["work", "linked_at"], name="word_proposals_linked")]


class KnownFindings(models.Model):
    """What was last worked out for a long translation, so that a process need not begin anew.

    `passages` has the findings of each under a digest of all that they rest on. So none is ever
    wrong, and a reader finds only those that follow from what they see.
    """

    a = models.ForeignKey(Version, models.PROTECT, related_name="+", db_index=False)
    b = models.ForeignKey(Version, models.PROTECT, related_name="+")
    level = models.CharField(max_length=10)
    passages = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["a", "b", "level"], name="one_known_findings_each")
        ]


class WordJob(Job):
    """Links the waiting passages of a work. One that has failed stays until somebody tries again.

    `notice` is then the engine's `Message` on why the model could not be used.
    """

    work = models.ForeignKey(Work, models.PROTECT, related_name="+", db_index=False)
    model = models.CharField(max_length=500)
    notice = models.JSONField(null=True)

    objects = JobQuerySet.as_manager()

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["work", "model"], name="one_%(class)s_each")]


class WordLinking(WordJob):
    """All of them, while there is nothing more urgent to do."""

    work_path = "annotations.word_links.linking.link_all"
    can_wait = True

    @property
    def priority(self) -> int:
        return -15


class WantedWords(WordJob):
    """Those that somebody has on screen. It is short, and long jobs step aside for it."""

    work_path = "annotations.word_links.linking.link_wanted"

    @property
    def priority(self) -> int:
        return 10
