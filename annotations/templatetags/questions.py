"""What other pages show of the questions on a work or a project."""

from typing import Any, NamedTuple

from django import template
from django.db.models import Count, Exists, Q, Subquery
from django.middleware.csrf import get_token
from django.urls import reverse

from annotations import access
from annotations.comments.reading import threads_on
from annotations.models import Project, Role, Work

register = template.Library()


class Questions(NamedTuple):
    url: str
    open: int


@register.simple_tag(takes_context=True)
def questions_on(context: Any, subject: Work | Project) -> Questions | None:
    """`None` where the user sees no thread, so that a tab appears only with the first question."""
    # Building the query of rights takes longer than asking whether there is anything to hide.
    if isinstance(subject, Work) and not subject.threads.exists():
        return None
    threads = threads_on(context["request"].user, subject).order_by()
    counts = threads.aggregate(all=Count("pk"), open=Count("pk", filter=Q(pk__in=threads.open())))
    if not counts["all"]:
        return None
    if isinstance(subject, Project):
        return Questions(reverse("questions", args=[subject.pk]), counts["open"])
    url = f"{reverse('questions', args=[subject.project_id])}?work={subject.pk}"
    return Questions(url, counts["open"])


@register.inclusion_tag("comments/_dialog.html", takes_context=True)
def comments_dialog(context: Any, work: Work) -> dict[str, Any]:
    """Nothing for whoever is blind on the work. It costs the page one query."""
    request = context["request"]
    role = request.user.memberships.filter(project=work.project_id).values("role")
    works = access.works_with_comments(request.user).filter(pk=work.pk)
    found = works.values_list(Subquery(role), Exists(work.threads.filter(resolved_at=None))).first()
    if found is None:
        return {}
    get_token(request)  # The reading page has no form that would set the cookie.
    may_write = found[0] != Role.READER and not work.archived_at
    return {"user": request.user, "work": work, "may_write": may_write, "has_threads": found[1]}
