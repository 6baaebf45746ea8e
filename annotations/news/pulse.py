"""Stamps by which an open page learns that its work has changed."""

from django.db.models import Count, Max, Q

from annotations import access
from annotations.models import Change, Layer, Run, User, Work

_OF_COMMENTS = Q(action__contains="comment") | Q(action__contains="thread")
_OF_ALL_WORKS = ("change-spellings", "rename-category", "add-category", "retire-category")


def pulse_of(user: User, work: Work) -> dict[str, str]:
    """By topic. What the user may not see leaves them as they are.

    Changes are counted, since on PostgreSQL a lower key can be committed after a higher one.
    """
    changes = access.visible_changes(user).filter(work=work)
    counts = changes.aggregate(all=Count("pk"), comments=Count("pk", filter=_OF_COMMENTS))
    lists = Change.objects.filter(project=work.project_id, work=None, action__in=_OF_ALL_WORKS)
    for_all = Q(guided_by=None) | Q(guided_by__kind=Layer.Kind.SHARED)
    run = Run.objects.filter(for_all, pair__work=work).done().aggregate(last=Max("pk"))["last"]
    return {
        "edits": f"{counts['all'] - counts['comments']}.{lists.count()}.{run or 0}",
        "comments": str(counts["comments"] or ""),
    }
