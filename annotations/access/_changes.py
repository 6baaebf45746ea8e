"""Who may know what was done to a work."""

from django.db.models import Q, QuerySet

from annotations.access._blindness import blind_works
from annotations.models import Change, Layer, Role, User


def visible_changes(user: User) -> QuerySet[Change]:
    """Those of works, and in a layer only if the user sees that layer or its kind."""
    roles = user.memberships.values("project")
    led = Q(project__in=roles.filter(role=Role.LEAD))
    in_study = roles.filter(role=Role.ANNOTATOR, project__study__is_running=True)
    shared = Q(layer__kind=Layer.Kind.SHARED) & ~Q(project__in=in_study)
    others = (led | shared) & ~Q(work__in=blind_works(user))
    changes = Change.objects.filter(project__in=roles, work__isnull=False)
    return changes.filter(Q(layer=None) | Q(actor=user) | others)
