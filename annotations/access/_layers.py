"""Who sees and changes which layers, and the runs under them."""

from dataclasses import dataclass
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.expressions import Combinable
from django.http import Http404
from django.shortcuts import get_object_or_404

from annotations.access._blindness import hides_proposals, is_blind
from annotations.access._roles import is_lead, require, require_role
from annotations.access._shown import is_open_to, may_share, preferred_layer, sharing_facts
from annotations.access._works import may_correct_as, pair_for
from annotations.models import Layer, Pair, Role, Run, User

_CLOSED = Q(assignment__submitted_at__isnull=False) | Q(withdrawal__submitted_at__isnull=False)


@dataclass(frozen=True)
class LayerRights:
    """What a user may do with a layer. Usually these facts answer it without a query.

    `is_open` says whether a shared layer of its pair is in the user's sight.
    """

    user: User
    layer: Layer
    role: Role
    is_closed: bool
    is_open: bool

    @staticmethod
    def facts(user: Combinable) -> dict[str, Any]:
        """Annotations with which a query for a layer brings the facts along."""
        closed = Layer.objects.filter(_CLOSED, pk=OuterRef("pk"))
        return sharing_facts(user) | {"is_closed": Exists(closed)}

    @classmethod
    def from_facts(cls, user: User, layer: Layer) -> "LayerRights":
        """Takes them off the layer, which may outlive them."""
        names = "users_role", "is_closed", "is_blind", "in_study"
        role, is_closed, is_blind, in_study = map(vars(layer).pop, names)
        is_open = is_open_to(role, is_blind=is_blind, in_study=in_study)
        return cls(user, layer, require_role(role), is_closed, is_open)

    def require_sight(self) -> None:
        if not (self.layer.is_shared and self.is_open and self.role != Role.READER):
            _require_sight(self.user, self.layer, self.role)

    @property
    def may_edit(self) -> bool:
        """A layer is its annotator's alone, until it is submitted. The shared one is all
        editors', and the others are the leads'.
        """
        if self.role == Role.READER or not self.layer.pair.is_in_use or self.is_closed:
            return False
        if self.layer.is_shared:
            return self.is_open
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
    """Annotators see their own layer and the shared one. Whoever is blind sees only their own."""
    layers = pair.layers.order_by("pk")
    if sees_all(user, pair):
        return layers
    if may_share(user, pair):
        return layers.filter(Q(annotator=user) | Q(kind=Layer.Kind.SHARED))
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
    """Whether a page offers to learn from the layer: one's own or the shared one, if it is open
    and no part of a study.
    """
    if shown and shown.is_shared:
        return may_edit(user, shown)
    if shown and not (shown.annotator_id and may_edit(user, shown)):
        return False
    return not pair.assignments.of(user).exists()


def may_edit(user: User, layer: Layer) -> bool:
    role = require(user, layer.pair.work.project_id)
    is_closed = Layer.objects.filter(_CLOSED, pk=layer.pk).exists()
    is_open = layer.is_shared and may_share(user, layer.pair)
    return LayerRights(user, layer, role, is_closed, is_open).may_edit


def is_unaided(layer: Layer) -> bool:
    """Whether a person makes this layer without the machine. A gold only hides its proposals."""
    return bool(layer.annotator_id) and not layer.shows_proposals


def visible_runs(user: User, pair: Pair) -> QuerySet[Run]:
    """Newest first. A lead also has those that a gold or a study hides, and those to be scored."""
    if sees_all(user, pair):
        own = Q(guided_by__annotator=user) | Q(guided_by__kind=Layer.Kind.SHARED)
        return pair.runs.filter(Q(guided_by=None) | own).order_by("-pk")
    layer = preferred_layer(user, pair)
    if layer is None and hides_proposals(user, pair):
        return Run.objects.none()
    if (layer is None or layer.shows_proposals) and may_share(user, pair):
        own = Q(guided_by=None) | Q(guided_by__in=visible_layers(user, pair))
        return pair.runs.filter(own, only_scored=False).allowed().order_by("-pk")
    return Run.objects.seen_from(pair, layer)


def run_for(user: User, pk: int, least: Role = Role.READER) -> Run:
    run = get_object_or_404(Run, pk=pk)
    run.pair = pair_for(user, run.pair_id, least)
    if not visible_runs(user, run.pair).filter(pk=pk).exists():
        raise Http404
    return run
