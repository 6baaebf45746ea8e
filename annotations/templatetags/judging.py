"""The notice of samples that wait for the user, for every page that shows what is to be done."""

from typing import Any

from django import template

from annotations.reuse.judging import waiting_for

register = template.Library()


@register.inclusion_tag("reuse/_samples_waiting.html", takes_context=True)
def samples_waiting(context: template.Context, project_id: int | None = None) -> dict[str, Any]:
    user = context["request"].user
    return {"user": user, "judges": waiting_for(user, project_id)}
