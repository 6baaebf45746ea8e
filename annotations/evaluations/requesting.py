"""Asking how well the methods find the links that people made."""

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from alignment import __version__
from annotations import access, jobs
from annotations.layers.decided import decided_in
from annotations.layers.shown import layer_to_show
from annotations.models import Layer, Level, Pair, Role, Segmentation, User
from annotations.models.evaluations import Evaluation
from annotations.refusals import Refused


def measured_layer(user: User, pair: Pair) -> Layer | None:
    """The gold, or else the layer that the lead works in."""
    access.require(user, pair.work.project_id, Role.LEAD)
    if access.is_blind(user, pair):
        # The list of errors would give away what the machine proposes.
        raise Refused(_("Submit your assignments on this work first. They are done blind."))
    layer = layer_to_show(pair=pair, actor=user)
    if layer:
        layer.pair = pair
    return layer


def start_evaluation(*, pair: Pair, actor: User) -> Evaluation:
    """In place of any that is under way. The last finished one shows until this one is done."""
    layer = measured_layer(actor, pair)
    if layer is None or not decided_in(pair, layer).judges_links:
        raise Refused(_("Confirm some links in the workbench first."))
    with transaction.atomic():
        jobs.cancel(layer.evaluations.all())
        evaluation = layer.evaluations.create(started_by=actor, model_names=offered_models())
        jobs.enqueue(evaluation)
    return evaluation


def cancel_evaluation(*, pair: Pair, actor: User) -> None:
    layer = measured_layer(actor, pair)
    if layer:
        jobs.cancel(layer.evaluations.all())


def last_finished(layer: Layer | None) -> Evaluation | None:
    return Evaluation.objects.done().filter(layer=layer).last() if layer else None


def is_stale(evaluation: Evaluation, layer: Layer) -> bool:
    now = layer.token, setup_of(layer.pair, offered_models())
    return evaluation.ignores_rejections or (evaluation.made_at, evaluation.setup) != now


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
