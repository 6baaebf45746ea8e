"""What other pages say of the questions on a work or a project."""

from typing import Any, NamedTuple

from django import template
from django.db.models import Count, Q
from django.urls import reverse

from annotations import access
from annotations.models import Project, Work

register = template.Library()


class Questions(NamedTuple):
    url: str
    open: int


@register.simple_tag(takes_context=True)
def questions_on(context: Any, subject: Work | Project) -> Questions | None:
    """`None` where the user sees no thread, so that a tab appears only with the first question."""
    threads = access.threads_to_show(context["request"].user)
    if isinstance(subject, Work):
        threads = threads.filter(work=subject)
        url = f"{reverse('questions', args=[subject.project_id])}?work={subject.pk}"
    else:
        threads = threads.filter(work__project=subject, work__archived_at=None)
        url = reverse("questions", args=[subject.pk])
    counts = threads.aggregate(all=Count("pk"), open=Count("pk", filter=Q(pk__in=threads.open())))
    return Questions(url, counts["open"]) if counts["all"] else None
