"""The notice that a pair has work which the colleagues do not see."""

from typing import Any

from django import template
from django.db.models import Q

from annotations import access
from annotations.imports import bringing_in
from annotations.models import Pair

register = template.Library()


@register.inclusion_tag("pairs/_apart.html", takes_context=True)
def layers_apart(context: template.Context, pair: Pair) -> dict[str, Any]:
    """A lone editor's layer is apart from nobody, and a study's layers are meant to be."""
    user = context["request"].user
    if not access.has_colleagues(user, pair.work.project_id):
        return {}
    layers = bringing_in.layers_apart(user, pair.work.project).filter(pair=pair)
    disputed = Q(is_waiting=False, disagreed__gt=0)
    return {"user": user, "layers": layers.filter(bringing_in.WAITING | disputed)}
