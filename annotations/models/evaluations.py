from django.db import models

from annotations.models.jobs import Job, JobQuerySet
from annotations.models.layers import Layer
from annotations.models.people import User
from annotations.models.works import Text


class Evaluation(Job):
    """Methods, models and levels, measured against what people decided in one layer.

    `gold` holds those decisions as they were at the layer's token `made_at`, as fields of
    `alignment.agreement.Annotation` beside `rejected` and `lacunae`, so that people can go on
    working while it runs. `setup` names all else that the figures depend on.
    """

    work_path = "annotations.evaluations.scoring_methods.measure"
    can_wait = True

    layer = models.ForeignKey(Layer, models.PROTECT, related_name="evaluations")
    started_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    model_names = models.JSONField()
    made_at = models.CharField(max_length=40, blank=True)
    setup = models.TextField(blank=True)
    gold = models.JSONField(default=dict)
    a_text = models.ForeignKey(Text, models.PROTECT, null=True, related_name="+")
    b_text = models.ForeignKey(Text, models.PROTECT, null=True, related_name="+")
    notices = models.JSONField(default=list)

    objects = JobQuerySet["Evaluation"].as_manager()

    @property
    def priority(self) -> int:
        return -10

    @property
    def ignores_rejections(self) -> bool:
        """True of those that Crossline 0.1.0 measured."""
        return "rejected" not in self.gold


class Measurement(models.Model):
    """One row of an evaluation's table. An empty `model` means by wording alone.

    `grid` lists threshold, window, precision, recall, F1 and kappa. `mistakes` lists a kind, a
    score, and for each version a segment's number from one with its span.
    """

    evaluation = models.ForeignKey(Evaluation, models.CASCADE, related_name="measurements")
    method = models.CharField(max_length=30)
    model = models.CharField(max_length=500, blank=True)
    level = models.CharField(max_length=10)
    threshold = models.FloatField()
    window = models.PositiveIntegerField(null=True)
    signature = models.TextField()
    precision = models.FloatField(null=True)
    recall = models.FloatField(null=True)
    f1 = models.FloatField(null=True)
    kappa = models.FloatField(null=True)
    items = models.PositiveIntegerField()
    reason = models.JSONField(null=True)
    wrong = models.PositiveIntegerField()
    missed = models.PositiveIntegerField()
    seconds = models.FloatField()
    grid = models.JSONField()
    mistakes = models.JSONField()

    class Meta:
        ordering = ["pk"]
