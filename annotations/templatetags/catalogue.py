"""A work's tags, for its page."""

from typing import Any

from django import template

from annotations import access
from annotations.catalogue.tags import tags_among
from annotations.models import Role, Work

register = template.Library()

_FEW = 2
"""The sample and one work of one's own need no tags."""


@register.simple_tag(takes_context=True)
def tags_on(context: Any, work: Work) -> dict[str, Any]:
    works = Work.objects.filter(project=work.project_id)
    used = [name for name, _works in tags_among(works)]
    own = set(work.tags.values_list("name", flat=True)) if used else set()
    is_useful = bool(used) or works.count() > _FEW
    role = access.require(context["request"].user, work.project_id) if is_useful else Role.READER
    return {
        "own": [name for name in used if name in own],
        "suggestions": [name for name in used if name not in own],
        "may_change": role != Role.READER,
    }
