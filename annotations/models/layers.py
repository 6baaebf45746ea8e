from uuid import UUID, uuid4

from django.apps import apps
from django.db import models
from django.db.models.functions import Coalesce
from django.urls import reverse

from annotations.models.pairs import Pair
from annotations.models.people import User


class LayerQuerySet(models.QuerySet["Layer"]):
    def by_editors(self) -> "LayerQuerySet":
        """People's own layers and the shared ones."""
        return self.filter(kind__in=(Layer.Kind.ANNOTATOR, Layer.Kind.SHARED))

    def with_own_work(self) -> "LayerQuerySet":
        """Those that were edited, and not brought into the shared layer since."""
        return self.filter(Layer.has_own_work())


class Layer(models.Model):
    """One annotator's decisions on a pair, those that its editors share, or the gold.

    `undoable` and `redoable` are the tops of two stacks that run through `Change.below`.
    The two counts of segments hold for the pair's revisions in `counted_at`.
    `saw_proposals` stays set once they were shown. A gold `awaits_merge` from when it is made, or
    an assignment of its pair changes, until it has taken over what the annotators agree on.
    `word_stamp` is new whenever its decisions on words may have changed, and null until there is
    one. For a gold, those of its annotators count too. `brought_in` is the key of the last
    change that was brought into the shared layer.

    A shared layer has both tops for each editor in `stacks`, under the editor's key.
    """

    class Kind(models.TextChoices):
        ANNOTATOR = "annotator"
        GOLD = "gold"
        IMPORTED = "imported"
        SHARED = "shared"

    pair = models.ForeignKey(Pair, models.PROTECT, related_name="layers")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.ANNOTATOR)
    annotator = models.ForeignKey(User, models.PROTECT, null=True, related_name="layers")
    name = models.CharField(max_length=200, blank=True)
    # Browsers file unsent edits under this, since another installation may have the same `pk`.
    uuid = models.UUIDField(default=uuid4)
    revision = models.PositiveIntegerField(default=0)
    undoable = models.ForeignKey("Change", models.PROTECT, null=True, related_name="+")
    redoable = models.ForeignKey("Change", models.PROTECT, null=True, related_name="+")
    shows_proposals = models.BooleanField(default=True)
    saw_proposals = models.BooleanField(default=True)
    awaits_merge = models.BooleanField(default=False)
    decided = models.PositiveIntegerField(default=0)
    accepted_by_score = models.PositiveIntegerField(default=0)
    counted_at = models.CharField(max_length=30, blank=True)
    focus = models.CharField(max_length=40, blank=True)
    word_stamp = models.UUIDField(null=True)
    brought_in = models.PositiveBigIntegerField(null=True)
    stacks = models.JSONField(default=dict)

    objects = LayerQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["pair", "annotator"], name="one_layer_each"),
            models.UniqueConstraint(
                fields=["pair"], condition=models.Q(kind="gold"), name="one_gold_each"
            ),
            models.UniqueConstraint(
                fields=["pair"], condition=models.Q(kind="shared"), name="one_shared_layer_each"
            ),
        ]

    def get_absolute_url(self) -> str:
        return reverse("workbench", args=[self.pk])

    @classmethod
    def has_own_work(cls) -> models.Exists:
        """`revision` cannot tell, since a typo fix raises it too."""
        changes = apps.get_model("annotations", "Change").objects
        since = Coalesce(models.OuterRef("brought_in"), 0, output_field=models.BigIntegerField())
        return models.Exists(changes.filter(layer=models.OuterRef("pk"), pk__gt=since))

    @property
    def is_shared(self) -> bool:
        return self.kind == Layer.Kind.SHARED

    def outbox_of(self, user: User) -> UUID:
        """Two editors may use one browser, and neither must send the other's unsent edits."""
        return UUID(int=self.uuid.int ^ user.pk) if self.is_shared else self.uuid

    def take_stacks_of(self, user: User) -> None:
        """Let `undoable` and `redoable` be this editor's."""
        if self.is_shared:
            self.undoable_id, self.redoable_id = self.stacks.get(str(user.pk), (None, None))

    def keep_stacks_of(self, user: User) -> None:
        if self.is_shared:
            tops = self.undoable, self.redoable
            self.stacks[str(user.pk)] = [top and top.pk for top in tops]

    @property
    def author(self) -> str:
        return self.annotator.username if self.annotator else self.name

    @property
    def token(self) -> str:
        """What an edit must name to show that it was made on the current state."""
        return f"{self.revision}.{self.pair.revisions}"


class Bookmark(models.Model):
    """Where a shared layer opens for one editor. Any other layer has its `focus`."""

    layer = models.ForeignKey(Layer, models.PROTECT, related_name="bookmarks", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    focus = models.CharField(max_length=40)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["layer", "user"], name="one_bookmark_each")]


class DecisionQuerySet(models.QuerySet["Decision"]):
    def written(self) -> "DecisionQuerySet":
        """The notes and remarks that are in force, oldest first."""
        return self.filter(active=True, kind__in=Decision.WRITTEN).order_by("pk")


class Decision(models.Model):
    """What a person said about two spans (a link, a rejection, a remark) or one (a mark, a note).

    A remark is a kind of `change`, `labels` and a `note`. It is a row apart from the link that it
    was written on, so that it outlasts that link.

    Taking a decision back only clears `active`, so that history can name it and undo can restore
    it. `flagged` asks for another look where the spans alone do not show the need. Only a shared
    layer names each decision's `author`.
    """

    class Kind(models.TextChoices):
        LINK = "link"
        REJECTED = "rejected"
        NO_COUNTERPART = "no-counterpart"
        LACUNA = "lacuna"
        NOTE = "note"
        REMARK = "remark"

    class Origin(models.TextChoices):
        SINGLE = "single"
        SCREEN = "screen"
        THRESHOLD = "threshold"
        IMPORTED = "imported"

    WRITTEN = (Kind.NOTE, Kind.REMARK)

    layer = models.ForeignKey(Layer, models.PROTECT, related_name="decisions", db_index=False)
    kind = models.CharField(max_length=15, choices=Kind)
    origin = models.CharField(max_length=10, choices=Origin, default=Origin.SINGLE)
    a_start = models.PositiveIntegerField(null=True)
    a_end = models.PositiveIntegerField(null=True)
    b_start = models.PositiveIntegerField(null=True)
    b_end = models.PositiveIntegerField(null=True)
    active = models.BooleanField(default=True)
    flagged = models.BooleanField(default=False)
    note = models.TextField(blank=True)
    change = models.CharField(max_length=20, blank=True)
    labels = models.JSONField(null=True)
    score = models.FloatField(null=True)
    cosine = models.FloatField(null=True)
    sumo = models.FloatField(null=True)
    author = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", db_index=False)

    objects = DecisionQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["layer", "a_start"]),
            models.Index(fields=["layer", "b_start"]),
        ]
