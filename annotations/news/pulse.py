"""Stamps by which an open page learns that its work has changed."""

from django.db.models import Exists, Max, OuterRef, Q

from annotations import access
from annotations.models import Change, Run, User, Work
from annotations.models.comments import COMMENT_ACTIONS

_OF_ALL_WORKS = ("change-spellings", "rename-category", "add-category", "retire-category")
# The highest key alone would not do: on PostgreSQL a lower one can be committed after it.
_LATEST = 64


def pulse_of(user: User, work: Work) -> dict[str, str]:
    """By topic. What the user may not see leaves them as they are."""
    visible = access.visible_changes(user)
    edits = visible.filter(work=work).exclude(action__in=COMMENT_ACTIONS)
    latest = sum(edits.order_by("-pk").values_list("pk", flat=True)[:_LATEST])
    comments = visible.filter(work=work, action__in=COMMENT_ACTIONS)
    lists = Change.objects.filter(project=work.project_id, work=None, action__in=_OF_ALL_WORKS)
    is_seen = Q(guided_by=None) | Exists(visible.filter(layer=OuterRef("guided_by")))
    runs = Run.objects.filter(is_seen, pair__work=work).done().allowed()
    run = runs.aggregate(last=Max("pk"))["last"]
    return {
        "edits": f"{latest}.{lists.count()}.{run or 0}",
        "comments": str(comments.count() or ""),
    }
