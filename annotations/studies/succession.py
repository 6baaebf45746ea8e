"""When somebody leaves a study: taking their submissions out, and handing their pairs on."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from annotations import access
from annotations.history import record
from annotations.layers.segment_names import pair_name
from annotations.models import Layer, Pair, Project, Role, Segmentation, User
from annotations.models.studies import Assignment, Study, Withdrawal
from annotations.refusals import Refused
from annotations.runs.requesting import replace_taught_runs
from annotations.studies.assigning import assign_all, withdraw_all
from annotations.studies.consequences import Consequence
from annotations.studies.figures import refresh_figures
from annotations.studies.gold_layer import annotators_changed
from annotations.studies.submitting import last_submitted
from annotations.texts.in_use import require_in_use


def take_out(*, assignments: Sequence[Assignment], actor: User) -> None:
    """Let submissions count no longer. Their layers stay closed, and rulings stand."""
    for assignment in assignments:
        access.require(actor, assignment.pair.work.project_id, Role.LEAD)
        require_in_use(assignment.pair)
    with transaction.atomic():
        for one in assignments:
            if not withdraw_all(Assignment.objects.submitted().filter(pk=one.pk), actor):
                cause = _("%(name)s has not submitted %(pair)s. Withdraw it instead.")
                raise Refused(cause % {"name": one.layer.author, "pair": pair_name(one.pair)})
            project_id = one.pair.work.project_id
            record(project_id=project_id, actor=actor, action="take-out", layer=one.layer_id)
    for project in {assignment.pair.work.project for assignment in assignments}:
        refresh_figures(project)


def set_aside_since(layer: Layer) -> datetime | None:
    """When a layer that no longer counts was submitted, if it is still as it was then.

    That also holds for one that was reopened, and withdrawn before its annotator changed it.
    """
    withdrawal = Withdrawal.objects.filter(layer=layer).first()
    return (withdrawal.submitted_at or last_submitted(layer)) if withdrawal else None


def put_back(*, layers: Sequence[Layer], actor: User) -> list[Assignment]:
    """Let submissions count again as they were, also those of people who have left."""
    for layer in layers:
        access.require(actor, layer.pair.work.project_id, Role.LEAD)
        require_in_use(layer.pair)
    with transaction.atomic():
        made = [_put_back(layer, actor) for layer in layers]
    for project in {layer.pair.work.project for layer in layers}:
        refresh_figures(project)
    return made


def _put_back(layer: Layer, actor: User) -> Assignment:
    pair, project_id = layer.pair, layer.pair.work.project_id
    Layer.objects.select_for_update().get(pk=layer.pk)
    submitted_at = set_aside_since(layer)
    if submitted_at is None:
        cause = _("%(name)s has no submission of %(pair)s that could be put back.")
        raise Refused(cause % {"name": layer.author, "pair": pair_name(pair)})
    withdrawal = Withdrawal.objects.filter(layer=layer)
    recorded = withdrawal.values("began_earlier", "could_see_others").get()
    withdrawal.delete()
    made = Assignment.objects.create(pair=pair, layer=layer, submitted_at=submitted_at, **recorded)
    if Study.objects.filter(project=project_id, is_running=True).exists():
        Segmentation.objects.filter(pk__in=[pair.a_id, pair.b_id]).update(frozen=True)
    annotators_changed([pair.pk], actor)
    replace_taught_runs(pairs=Pair.objects.filter(pk=pair.pk), actor=actor)
    record(project_id=project_id, actor=actor, action="put-back", layer=layer.pk)
    return made


def layers_in_study(project_id: int) -> QuerySet[Layer]:
    """Those that count, or did."""
    known = Q(assignment__isnull=False) | Q(withdrawal__isnull=False)
    layers = Layer.objects.filter(known, pair__in=Pair.objects.in_use())
    return layers.filter(pair__work__project=project_id).order_by("pair", "pk")


@dataclass(frozen=True, kw_only=True)
class Handover:
    """The pairs that `person` has not submitted, or that were taken from them, go to `successor`.

    With `pairs`, only those with these keys do. The successor begins with their own layer, so
    that the two stay independent.
    """

    project: Project
    person: User
    successor: User
    pairs: Collection[int] | None = None

    def consequences(self) -> list[Consequence]:
        names = {"name": self.person.username, "successor": self.successor.username}
        found = []
        for layer, is_free in self.layers():
            if not is_free:
                effect = _("%(successor)s has this pair already, so it is not handed over.")
            elif hasattr(layer, "assignment"):
                effect = _("%(successor)s gets this pair. The work of %(name)s is kept, unseen.")
            else:
                effect = _(
                    "%(successor)s gets this pair. It has no kappa or gold until they submit."
                )
            found.append(Consequence(layer.pair, [effect % names]))
        return found

    def layers(self) -> list[tuple[Layer, bool]]:
        """The person's, each with whether the successor is free to take its pair."""
        if self.person == self.successor:
            raise Refused(_("Choose somebody else as the successor."))
        own = layers_in_study(self.project.pk).filter(annotator=self.person)
        left = own.filter(assignment__submitted_at=None, withdrawal__successor=None)
        taken = set(Assignment.objects.of(self.successor).values_list("pair", flat=True))
        return [
            (layer, layer.pair_id not in taken)
            for layer in left.select_related("assignment", "pair__work")
            if self.pairs is None or layer.pair_id in self.pairs
        ]


def hand_over(*, handover: Handover, actor: User) -> int:
    """Counts the pairs that the successor gets. Proposals show where they did for the person."""
    project, successor = handover.project, handover.successor
    access.require(actor, project.pk, Role.LEAD)
    with transaction.atomic():
        Project.objects.select_for_update().get(pk=project.pk)
        layers = [layer for layer, is_free in handover.layers() if is_free]
        if not layers:
            cause = _("%(name)s has no open pair that %(successor)s does not have already.")
            names = {"name": handover.person.username, "successor": successor.username}
            raise Refused(cause % names)
        # Assigning comes first, so that no gold follows a single annotator in between.
        for shown in {layer.shows_proposals for layer in layers}:
            drawn = [(layer.pair, successor) for layer in layers if layer.shows_proposals == shown]
            assign_all(project, actor, drawn, shown)
        withdraw_all(Assignment.objects.open().filter(layer__in=layers), actor)
        Withdrawal.objects.filter(layer__in=layers).update(successor=successor)
        said = {"user": handover.person.pk, "successor": successor.pk, "pairs": len(layers)}
        record(project_id=project.pk, actor=actor, action="hand-over", **said)
    refresh_figures(project)
    return len(layers)
