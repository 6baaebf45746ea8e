from functools import cache

from django.db import models
from django.db.models.expressions import Combinable, RawSQL

from annotations.models.jobs import Job, JobQuerySet
from annotations.models.layers import Layer
from annotations.models.lessons import pairs_closed_to_lessons
from annotations.models.pairs import Pair
from annotations.models.people import User


@cache
def _closed_pairs() -> RawSQL:
    """Written once: every page asks for its run, and the ORM would take longer than the answer.

    The database looks at it only for a run that has a lesson.
    """
    return RawSQL(*pairs_closed_to_lessons().order_by().values("pk").query.sql_with_params())


class RunQuerySet(JobQuerySet["Run"]):
    def done(self) -> "RunQuerySet":
        """Without those that were imported only to be scored, which never count as proposals."""
        return super().done().filter(only_scored=False)

    def untaught(self) -> "RunQuerySet":
        """Only these may be measured against people's links."""
        return self.filter(lesson="")

    def allowed(self) -> "RunQuerySet":
        """Without those that used a lesson on a pair which a study has closed to lessons since."""
        return self.filter(models.Q(lesson="") | ~models.Q(pair__in=_closed_pairs()))

    def seen_from(self, pair: Pair, layer: Layer | None) -> "RunQuerySet":
        """Newest first: the pair's unguided runs, and those that this layer guided."""
        if layer and not layer.shows_proposals:
            return self.none()
        return self.meant_for(pair, layer)

    def meant_for(self, pair: Pair | Combinable, layer: Layer | Combinable | None) -> "RunQuerySet":
        """The same, even if the layer hides its proposals."""
        own = models.Q(guided_by=None) | models.Q(guided_by=layer)
        return self.filter(own, pair=pair, only_scored=False).allowed().order_by("-pk")


class Run(Job):
    """One pass of the machine over a pair. Its proposals show once it is done.

    `settings` are the fields of `alignment.aligning.Settings` that were asked for, and `model`
    is the one that took effect. `made_at` names the revisions of the pair's segmentations.
    The pair's embeddings are stored for `model_revision`, which runs of 0.1.0 lack.

    Another aligner's run names the file that it was `imported_from`. If it is `only_scored`,
    nobody sees its proposals.

    `cuts` says how the clauses of two languages are to be cut first, and is emptied once they are.

    `lesson` names what the project had taught it, and is set when it finishes. One that
    `skips_lesson` was asked for without any.
    """

    class Cuts(models.TextChoices):
        ALIKE = "alike"
        OWN = "own"
        UNTOUCHED = "alike-if-untouched"

    work_path = "annotations.runs.aligning.propose"

    pair = models.ForeignKey(Pair, models.PROTECT, related_name="runs")
    guided_by = models.ForeignKey(Layer, models.PROTECT, null=True, related_name="runs")
    started_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    is_draft = models.BooleanField(default=False)
    settings = models.JSONField()
    model = models.CharField(max_length=500, blank=True)
    model_revision = models.CharField(max_length=40, blank=True, default="")
    signature = models.TextField(blank=True)
    made_at = models.CharField(max_length=30, blank=True)
    notices = models.JSONField(default=list)
    imported_from = models.CharField(max_length=200, blank=True)
    only_scored = models.BooleanField(default=False)
    cuts = models.CharField(max_length=20, choices=Cuts, blank=True, default="", db_default="")
    lesson = models.CharField(max_length=40, blank=True, default="", db_default="")
    skips_lesson = models.BooleanField(default=False, db_default=False)

    objects = RunQuerySet.as_manager()

    @property
    def priority(self) -> int:
        return 20 if self.is_draft else 0


class Proposal(models.Model):
    """Two spans that may correspond: a proposed link if `linked`, else another candidate."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="proposals", db_index=False)
    a_start = models.PositiveIntegerField()
    a_end = models.PositiveIntegerField()
    b_start = models.PositiveIntegerField()
    b_end = models.PositiveIntegerField()
    linked = models.BooleanField()
    score = models.FloatField()
    cosine = models.FloatField(null=True)
    sumo = models.FloatField()

    class Meta:
        indexes = [models.Index(fields=["run", "a_start"]), models.Index(fields=["run", "b_start"])]


class Embedding(models.Model):
    """A text's vector as little-endian float32, under a digest of model, revision and text."""

    digest = models.CharField(max_length=64, primary_key=True)
    vector = models.BinaryField()
