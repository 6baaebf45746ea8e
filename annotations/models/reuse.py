"""Searches for reused sentences, what they found, and how good that is."""

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from annotations.models.jobs import Job, JobQuerySet
from annotations.models.people import Project, User
from annotations.models.works import Text, Version


class Grouping(models.TextChoices):
    PAIRS = "pairs", _("Pairs")
    QT = "qt", _("Clusters: QT")
    COMPLETE = "complete", _("Clusters: complete link")
    SINGLE = "single", _("Clusters: single link")


class ReuseSearch(Job):
    """`texts` are the revisions that it read, and `counts` its findings by grouping."""

    class Between(models.TextChoices):
        WORKS = "works", _("Between different works")
        VERSIONS = "versions", _("Between different versions, also of one work")
        ANYWHERE = "anywhere", _("Anywhere, also within one version")

    work_path = "annotations.reuse.mining.find"

    project = models.ForeignKey(Project, models.PROTECT, related_name="reuse_searches")
    started_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    versions = models.ManyToManyField(Version, related_name="+")
    texts = models.ManyToManyField(Text, related_name="+")
    between = models.CharField(max_length=10, choices=Between)
    min_words = models.PositiveIntegerField()
    threshold = models.FloatField()
    copies = models.BooleanField()
    sentences = models.PositiveIntegerField(default=0)
    counts = models.JSONField(default=dict)
    archived_at = models.DateTimeField(null=True)

    objects = JobQuerySet.as_manager()

    def get_absolute_url(self) -> str:
        return reverse("reuse-search", args=[self.pk])

    @property
    def priority(self) -> int:
        return -10


class FoundPassage(models.Model):
    """A sentence as it stood in one revision of a text, whatever happens to the version later.

    `position` numbers a search's passages from zero, and `segment` the version's sentences.
    `wording` repeats the span, so that a list of findings loads no book.
    """

    search = models.ForeignKey(ReuseSearch, models.CASCADE, related_name="passages", db_index=False)
    position = models.PositiveIntegerField()
    version = models.ForeignKey(Version, models.PROTECT, related_name="+")
    text = models.ForeignKey(Text, models.PROTECT, related_name="+")
    segment = models.PositiveIntegerField()
    start = models.PositiveIntegerField()
    end = models.PositiveIntegerField()
    page = models.TextField(blank=True)
    wording = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["search", "position"], name="one_passage_each")
        ]


class Finding(models.Model):
    """A pair or a cluster. `members` are positions of passages, and `rank` counts from one.

    Only a pair has the figures, which are those of `alignment.paraphrases.Match`. Its
    `words_differ` unless both sentences have the same words in the same order.
    """

    search = models.ForeignKey(ReuseSearch, models.CASCADE, related_name="findings", db_index=False)
    grouping = models.CharField(max_length=10, choices=Grouping)
    rank = models.PositiveIntegerField()
    members = models.JSONField()
    sumo = models.FloatField(default=0)
    overlap = models.FloatField(default=0)
    links = models.PositiveIntegerField(default=0)
    words_a = models.PositiveIntegerField(default=0)
    words_b = models.PositiveIntegerField(default=0)
    asymmetric = models.BooleanField(default=False)
    words_differ = models.BooleanField(default=True)

    class Meta:
        ordering = ["rank"]
        constraints = [
            models.UniqueConstraint(fields=["search", "grouping", "rank"], name="one_rank_each")
        ]

    def get_absolute_url(self) -> str:
        return reverse("reuse-finding", args=[self.pk])


class ReuseSample(models.Model):
    """Findings drawn at random, to be judged.

    `items` are their keys in the order of judging, and `drawn` names them by grouping. What
    several groupings found alike is one item.
    """

    search = models.ForeignKey(ReuseSearch, models.PROTECT, related_name="samples")
    seed = models.PositiveIntegerField()
    items = models.JSONField()
    drawn = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)

    def get_absolute_url(self) -> str:
        return f"{reverse('reuse-precision', args=[self.search_id])}#sample-{self.pk}"


class ReuseJudge(models.Model):
    """One who was `replaced` keeps their marks, which count again if they are put back."""

    sample = models.ForeignKey(ReuseSample, models.PROTECT, related_name="judges")
    user = models.ForeignKey(User, models.PROTECT, related_name="+")
    handed_in = models.BooleanField(default=False)
    replaced = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["sample", "user"], name="each_judge_once")]

    def get_absolute_url(self) -> str:
        return reverse("reuse-judge", args=[self.sample_id])


class ReuseMark(models.Model):
    judge = models.ForeignKey(ReuseJudge, models.PROTECT, related_name="marks")
    finding = models.ForeignKey(Finding, models.PROTECT, related_name="+")
    right = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["judge", "finding"], name="one_mark_each")]


class RecallTrial(Job):
    """`known` pairs from the file `name`, hidden `among` so many sentences of a search's versions.

    `results` holds the fields of `alignment.paraphrases.Recall` by grouping, and `notices` a
    template and its values for all that was left out of the file. Crossline 0.1.0 kept repeated
    rows, and `counted_twice` says how many.
    """

    work_path = "annotations.reuse.recall.measure"

    search = models.ForeignKey(ReuseSearch, models.PROTECT, related_name="trials")
    name = models.CharField(max_length=255)
    known = models.JSONField()
    notices = models.JSONField(default=list)
    counted_twice = models.PositiveIntegerField(default=0)
    among = models.PositiveIntegerField(default=0)
    results = models.JSONField(default=dict)
