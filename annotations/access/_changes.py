"""Who may know what was done in a project."""

from django.db.models import Q, QuerySet

from annotations.access._blindness import blind_works
from annotations.models import Change, Layer, Role, User

_KNOWN_TO_ALL = ("join", "delete-work", "publish", "unpublish")


def visible_changes(user: User) -> QuerySet[Change]:
    """Those of works, but not in layers that the user does not see, and a few that have no work."""
    roles = user.memberships.values("project")
    led = Q(project__in=roles.filter(role=Role.LEAD))
    in_study = roles.filter(role=Role.ANNOTATOR, project__study__is_running=True)
    shared = Q(layer__kind=Layer.Kind.SHARED) & ~Q(project__in=in_study)
    others = (led | shared) & ~Q(work__in=blind_works(user))
    changes = Change.objects.filter(~Q(work=None) | Q(action__in=_KNOWN_TO_ALL), project__in=roles)
    return changes.filter(Q(layer=None) | Q(actor=user) | others)
