"""Who may know what was done in a project."""

from django.db.models import Q, QuerySet

from annotations.access._blindness import blind_works
from annotations.access._comments import works_with_comments
from annotations.models import Change, Layer, Role, User
from annotations.models.comments import COMMENT_ACTIONS
from annotations.models.studies import Assignment

_OF_LEARNING = ("use-lessons", "stop-lessons", "align-pairs")
_KNOWN_TO_ALL = ("join", "delete-work", "publish", "unpublish", *_OF_LEARNING)
_AMONG_EDITORS = Q(action__startswith="variant-") | Q(action__in=COMMENT_ACTIONS)


def visible_changes(user: User) -> QuerySet[Change]:
    """Those of works whose results the user sees, and a few that concern the whole project."""
    # Keys are listed, since SQLite refuses subqueries that nest this deep.
    roles = list(user.memberships.values_list("project", "role", "project__study__is_running"))
    led = [project for project, role, _runs in roles if role == Role.LEAD]
    in_study = [project for project, role, runs in roles if runs and role == Role.ANNOTATOR]
    beside_layers = Q(layer=None)
    in_layers = Q(project__in=led, layer__isnull=False) | Q(layer__kind=Layer.Kind.SHARED)
    if in_study or Assignment.objects.open().of(user).exists():
        open_works = list(works_with_comments(user).values_list("pk", flat=True))
        beside_layers &= ~_AMONG_EDITORS | Q(work__in=open_works)
        in_layers &= ~Q(project__in=in_study) & ~Q(work__in=blind_works(user))
    return Change.objects.filter(
        ~Q(work=None) | Q(action__in=_KNOWN_TO_ALL),
        Q(actor=user) | beside_layers | in_layers,
        project__in=[project for project, _role, _runs in roles],
    )
