"""Asking how well the methods find the links that people made."""

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from alignment import __version__
from alignment.agreement import Annotation
from annotations import access
from annotations.models import Layer, Level, Pair, Role, Segmentation, User
from annotations.models.evaluations import Evaluation
from annotations.overlay import DECIDED, Overlay, Place
from annotations.refusals import Refused
from annotations.services import jobs


def measured_layer(user: User, pair: Pair) -> Layer | None:
    """The gold, or else the lead's own layer."""
    access.require(user, pair.work.project_id, Role.LEAD)
    if access.is_blind(user, pair):
        # The list of errors would give away what the machine proposes.
        raise Refused(_("Submit your assignments on this work first. They are done blind."))
    layer = access.shown_layer(user, pair)
    if layer:
        layer.pair = pair
    return layer


def human_annotation(layer: Layer) -> Annotation:
    """What people decided. A segment is open while it has a link that only its score accepted."""
    people = Overlay(layer.pair, layer, None)

    def is_decided(place: Place) -> bool:
        states = {standing.state for standing in people.links_at(place).values()}
        return people.state(place) in DECIDED and states <= {"confirmed"}

    decided = list(filter(is_decided, people.places()))
    return Annotation(
        len(people.sides["a"]),
        len(people.sides["b"]),
        [cell for cell, standing in people.cells.items() if standing.state == "confirmed"],
        decided_a=[number for side, number in decided if side == "a"],
        decided_b=[number for side, number in decided if side == "b"],
    )


def start_evaluation(*, pair: Pair, actor: User) -> Evaluation:
    """In place of any that is under way. The last finished one shows until this one is done."""
    layer = measured_layer(actor, pair)
    if layer is None or not human_annotation(layer).links:
        raise Refused(_("Confirm some links in the workbench first."))
    with transaction.atomic():
        jobs.cancel(layer.evaluations.all())
        evaluation = layer.evaluations.create(started_by=actor, model_names=offered_models())
        jobs.enqueue(evaluation)
    return evaluation


def cancel_evaluation(*, pair: Pair, actor: User) -> None:
    if layer := measured_layer(actor, pair):
        jobs.cancel(layer.evaluations.all())


def is_stale(evaluation: Evaluation, layer: Layer) -> bool:
    now = layer.token, setup_of(layer.pair, offered_models())
    return (evaluation.made_at, evaluation.setup) != now


def offered_models() -> list[str]:
    """The site's models, and last the empty name for wording alone."""
    return [*(name for name in dict.fromkeys(settings.EMBEDDING_MODELS) if name != "none"), ""]


def stored_edus(pair: Pair) -> list[Segmentation]:
    """Both versions' EDUs with people's corrections, or none if one of the two has none yet."""
    versions = [pair.a.version_id, pair.b.version_id]
    found = Segmentation.objects.filter(version__in=versions, level=Level.EDU, revision__gt=0)
    by_version = {edus.version_id: edus for edus in found.defer("starts", "automatic")}
    return [by_version[pk] for pk in versions] if len(by_version) == 2 else []


def setup_of(pair: Pair, models: list[str]) -> str:
    edus = [segmentation.revision for segmentation in stored_edus(pair)]
    return repr((pair.revisions, edus, pair.work.project.many_to_many, models, __version__))
