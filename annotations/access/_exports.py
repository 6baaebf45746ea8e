"""Files that were written for one person in the background."""

from django.shortcuts import get_object_or_404

from annotations.access._layers import visible_layers, visible_runs
from annotations.access._roles import require
from annotations.access._shown import preferred_layer
from annotations.access._variants import sees_variant_decisions
from annotations.models import Layer, Role, Run, User
from annotations.models.exports import Export
from annotations.models.jobs import JobQuerySet


def visible_exports(user: User) -> JobQuerySet[Export]:
    """Newest first. An export shows what its maker sees, so it is nobody else's, not a lead's."""
    return Export.objects.filter(actor=user).order_by("-created_at", "-pk")


def export_for(user: User, pk: int, least: Role = Role.READER) -> Export:
    export = get_object_or_404(visible_exports(user).select_related("work"), pk=pk)
    require(user, export.work.project_id, least)
    return export


def may_fetch(user: User, export: Export) -> bool:
    """Whether the user still sees all that the file holds. An assignment can end that."""
    among = [export.pair.a.version, export.pair.b.version] if export.pair else []
    if export.has_variant_decisions and not sees_variant_decisions(user, export.work, among):
        return False
    layers = Layer.objects.filter(pk__in=export.layer_ids).select_related("pair__work")
    runs = Run.objects.filter(pk__in=export.run_ids).select_related("pair__work")
    seen_layers = {layer.pk for layer in layers if _sees_layer(user, layer)}
    seen_runs = {run.pk for run in runs if _sees_run(user, run)}
    return seen_layers.issuperset(export.layer_ids) and seen_runs.issuperset(export.run_ids)


def _sees_layer(user: User, layer: Layer) -> bool:
    return visible_layers(user, layer.pair).filter(pk=layer.pk).exists()


def _sees_run(user: User, run: Run) -> bool:
    if visible_runs(user, run.pair).filter(pk=run.pk).exists():
        return True
    # A lead's list of runs lacks those that the gold guided.
    layer = preferred_layer(user, run.pair)
    return bool(layer and layer.shows_proposals and layer.pk == run.guided_by_id)
