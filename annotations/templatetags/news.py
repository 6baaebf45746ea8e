"""The notice that colleagues have done something since the user's last visit."""

from typing import Any

from django import template

from annotations.news.visits import projects_with_news

register = template.Library()


@register.inclusion_tag("works/_news.html", takes_context=True)
def news_waiting(context: template.Context) -> dict[str, Any]:
    return {"projects": projects_with_news(context["request"].user)}
