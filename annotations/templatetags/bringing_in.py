"""The notice that a pair has work which the colleagues do not see."""

from typing import Any

from django import template

from annotations import access
from annotations.models import Layer, Membership, Pair

register = template.Library()


@register.inclusion_tag("pairs/_apart.html", takes_context=True)
def layers_apart(context: template.Context, pair: Pair) -> dict[str, Any]:
    """A lone editor's layer is apart from nobody, and a study's layers are meant to be."""
    user = context["request"].user
    if not Membership.objects.filter(project=pair.work.project_id).exclude(user=user).exists():
        return {}
    waiting = access.bringable_layers(user).filter(Layer.has_own_work(), pair=pair)
    layers = waiting.filter(assignment=None, withdrawal=None).select_related("annotator")
    return {"user": user, "layers": layers.order_by("pk")}
