"""The machine's links between the words of passages."""

from django.db import models

from annotations.models.works import Work


class WordProposal(models.Model):
    """The links for one passage, under a `digest` of the model and both sides' words.

    So they serve every layer and run that has this passage, wherever it stands in the text.
    Each of the `links` has the numbers of two words and a score. They are null until computed.
    """

    work = models.ForeignKey(Work, models.PROTECT, related_name="word_proposals")
    digest = models.CharField(max_length=64)
    links = models.JSONField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["work", "digest"], name="one_word_proposal_each")
        ]
