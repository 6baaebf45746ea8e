"""What other pages say of a work or a project that is on the web."""

from typing import Any

from django import template

from annotations.models import Project, Work
from annotations.publishing.public import public_editions

register = template.Library()


@register.inclusion_tag("publishing/_on_the_web.html")
def on_the_web(subject: Work | Project) -> dict[str, Any]:
    """For a work, before it is archived. For a project, before its pairs are assigned."""
    if isinstance(subject, Work):
        return {"editions": public_editions().filter(public__works__work=subject), "is_work": True}
    return {"editions": public_editions().filter(project=subject)}
