"""Who sees and changes which layers, and the runs under them."""

from dataclasses import dataclass
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.expressions import Combinable
from django.http import Http404
from django.shortcuts import get_object_or_404

from annotations.access._blindness import hides_proposals, is_blind
from annotations.access._roles import is_lead, require, require_role, role_query
from annotations.access._works import may_correct_as, pair_for
from annotations.models import Decision, Layer, Membership, Pair, Role, Run, User, Work

_CLOSED = Q(assignment__submitted_at__isnull=False) | Q(withdrawal__submitted_at__isnull=False)


@dataclass(frozen=True)
class LayerRights:
    """What a user may do with a layer. Usually these two facts answer it without a query."""

    user: User
    layer: Layer
    role: Role
    is_closed: bool

    @staticmethod
    def facts(user: Combinable) -> dict[str, Any]:
        """Annotations with which a query for a layer brings the facts along."""
        role = role_query(user, OuterRef("pair__work__project"))
        closed = Layer.objects.filter(_CLOSED, pk=OuterRef("pk"))
        return {"users_role": Subquery(role), "is_closed": Exists(closed)}

    @classmethod
    def from_facts(cls, user: User, layer: Layer) -> "LayerRights":
        """Takes them off the layer, which may outlive them."""
        role, is_closed = (vars(layer).pop(name) for name in ("users_role", "is_closed"))
        return cls(user, layer, require_role(role), is_closed)

    def require_sight(self) -> None:
        _require_sight(self.user, self.layer, self.role)

    @property
    def may_edit(self) -> bool:
        """A layer is its annotator's alone, until it is submitted. The others are the leads'."""
        if self.role == Role.READER or not self.layer.pair.is_in_use or self.is_closed:
            return False
        if self.layer.annotator_id:
            return self.layer.annotator_id == self.user.pk
        return self.role == Role.LEAD and not is_blind(self.user, self.layer.pair)

    def may_correct(self, side: str) -> bool:
        return may_correct_as(self.role, self.layer.pair.segmentation(side))


def sees_all(user: User, pair: Pair) -> bool:
    """Whether everybody's work on the pair is open to the user."""
    return is_lead(user, pair.work.project_id) and not is_blind(user, pair)


def require_sight_of_all(user: User, pair: Pair) -> None:
    if not sees_all(user, pair):
        raise PermissionDenied


def visible_layers(user: User, pair: Pair) -> QuerySet[Layer]:
    """Annotators see only their own layer, and so does a lead who is blind on the work."""
    layers = pair.layers.order_by("pk")
    if sees_all(user, pair):
        return layers
    one = preferred_layer(user, pair)
    return layers.filter(pk=one.pk) if one else layers.none()


def layer_for(user: User, pk: int, least: Role = Role.READER) -> Layer:
    layer = get_object_or_404(Layer, pk=pk)
    layer.pair = Pair.objects.with_versions().get(pk=layer.pair_id)
    role = require(user, layer.pair.work.project_id)
    _require_sight(user, layer, role)
    require_role(role, least)
    return layer


def _require_sight(user: User, layer: Layer, role: Role) -> None:
    # The workbench asks at every step, and a layer of one's own needs no further query.
    is_own = role != Role.READER and layer.annotator_id == user.pk
    if not (is_own or visible_layers(user, layer.pair).filter(pk=layer.pk).exists()):
        raise Http404


def preferred_layer(user: User, pair: Pair) -> Layer | None:
    """Which of the pair's layers lies behind this user's plots and exports.

    Annotators get their own, and so do leads until there is a gold. Readers get the gold, or
    else a lead's layer that is no part of a study. `None` is no leave to show proposals, so pages
    and the API go through `layers.shown.layer_to_show`.
    """
    role = require(user, pair.work.project_id)
    layers = pair.layers.order_by("pk")
    gold = layers.filter(kind=Layer.Kind.GOLD).first() if role != Role.ANNOTATOR else None
    if role == Role.READER:
        leads = Membership.objects.filter(project_id=pair.work.project_id, role=Role.LEAD)
        free = layers.filter(assignment=None, withdrawal__submitted_at=None)
        return gold or free.filter(annotator__in=leads.values("user")).first()
    if gold and not is_blind(user, pair):
        return gold
    return layers.filter(annotator=user).first()


def layers_with_remarks(user: User, work: Work) -> list[Layer]:
    """Those whose notes the user sees beside the work's texts: the shown ones, and their own."""
    remarked = Layer.objects.filter(
        Exists(Decision.objects.written().filter(layer=OuterRef("pk"))), pair__work=work
    )
    if not (layers := list(remarked.order_by("pk"))):
        return []
    pairs = Pair.objects.with_versions().in_bulk({layer.pair_id for layer in layers})
    shown = [preferred_layer(user, pair) for pair in pairs.values()]
    for layer in layers:
        layer.pair = pairs[layer.pair_id]
    has_own = require(user, work.project_id) != Role.READER
    return [one for one in layers if one in shown or (has_own and one.annotator_id == user.pk)]


def may_annotate(user: User, pair: Pair) -> bool:
    """Whether the user could begin a layer on the pair."""
    return require(user, pair.work.project_id) != Role.READER and pair.is_in_use


def may_align_again(user: User, pair: Pair, shown: Layer | None) -> bool:
    """Whether a page offers new proposals, which a layer that hides them would not show.

    Only a lead can start a run that no layer guides.
    """
    if not may_annotate(user, pair):
        return False
    if shown is None:
        return True
    return shown.shows_proposals and (
        is_lead(user, pair.work.project_id) or may_guide_runs(user, pair, shown)
    )


def may_guide_runs(user: User, pair: Pair, shown: Layer | None) -> bool:
    """Whether a page offers to learn from the layer: one's own, open and no part of a study."""
    if shown and not (shown.annotator_id and may_edit(user, shown)):
        return False
    return not pair.assignments.of(user).exists()


def may_edit(user: User, layer: Layer) -> bool:
    role = require(user, layer.pair.work.project_id)
    is_closed = Layer.objects.filter(_CLOSED, pk=layer.pk).exists()
    return LayerRights(user, layer, role, is_closed).may_edit


def is_unaided(layer: Layer) -> bool:
    """Whether a person makes this layer without the machine. A gold only hides its proposals."""
    return bool(layer.annotator_id) and not layer.shows_proposals


def visible_runs(user: User, pair: Pair) -> QuerySet[Run]:
    """Newest first. A lead also has those that the gold hides, or that are only to be scored."""
    if sees_all(user, pair):
        return pair.runs.filter(Q(guided_by=None) | Q(guided_by__annotator=user)).order_by("-pk")
    layer = preferred_layer(user, pair)
    if layer is None and hides_proposals(user, pair):
        return Run.objects.none()
    return Run.objects.seen_from(pair, layer)


def run_for(user: User, pk: int, least: Role = Role.READER) -> Run:
    run = get_object_or_404(Run, pk=pk)
    run.pair = pair_for(user, run.pair_id, least)
    if not visible_runs(user, run.pair).filter(pk=pk).exists():
        raise Http404
    return run
