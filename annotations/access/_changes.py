"""Who may know what was done in a project."""

from django.db.models import Q, QuerySet

from annotations.access._blindness import blind_works
from annotations.access._comments import works_with_comments
from annotations.models import Change, Layer, Role, User

_KNOWN_TO_ALL = ("join", "delete-work", "publish", "unpublish")
_AMONG_EDITORS = (
    Q(action__startswith="variant-") | Q(action__contains="comment") | Q(action__contains="thread")
)


def visible_changes(user: User) -> QuerySet[Change]:
    """Those of works whose results the user sees, and a few that concern the whole project."""
    roles = user.memberships.values("project")
    led = Q(project__in=roles.filter(role=Role.LEAD))
    in_study = roles.filter(role=Role.ANNOTATOR, project__study__is_running=True)
    shared = Q(layer__kind=Layer.Kind.SHARED) & ~Q(project__in=in_study)
    others = (led | shared) & ~Q(work__in=blind_works(user))
    changes = Change.objects.filter(~Q(work=None) | Q(action__in=_KNOWN_TO_ALL), project__in=roles)
    beside_layers = Q(layer=None) & (~_AMONG_EDITORS | Q(work__in=works_with_comments(user)))
    return changes.filter(Q(actor=user) | beside_layers | (others & ~Q(layer=None)))
