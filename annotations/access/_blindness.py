"""Who must not see colleagues' links yet, and who must not see the machine's."""

from django.db.models import Exists, OuterRef, Q
from django.db.models.expressions import Combinable

from annotations.access._roles import require
from annotations.models import Layer, Pair, Role, User
from annotations.models.studies import Assignment, Study


def is_blind(user: User, pair: Pair) -> bool:
    """An open assignment blinds on the whole work: its other pairs would give the links away."""
    return Assignment.objects.open().of(user).filter(_beside(pair)).exists()


def blind_works(user: User) -> set[int]:
    """`is_blind` for many pairs at once: the works on whose listed pairs it holds."""
    waiting = Assignment.objects.open().of(user).filter(pair__in=Pair.objects.listed())
    return set(waiting.values_list("pair__work", flat=True))


def blinding(user: User | Combinable, pair: str) -> Exists:
    """`is_blind` inside a query, whose rows reach their pair by this path."""
    listed = Q(pair__a__version__archived_at=None, pair__b__version__archived_at=None)
    beside = Q(pair=OuterRef(pair)) | Q(listed, pair__work=OuterRef(f"{pair}__work"))
    return Exists(Assignment.objects.open().filter(beside, layer__annotator=user))


def hides_proposals(user: User, pair: Pair) -> bool:
    """Whether a pair that is not assigned to the user must not show them proposals."""
    role = require(user, pair.work.project_id)
    if role == Role.READER:
        return False
    if role == Role.ANNOTATOR:
        return Study.objects.filter(project=pair.work.project_id, is_running=True).exists()
    unaided = Assignment.objects.open().of(user).filter(layer__shows_proposals=False)
    return unaided.filter(_beside(pair)).exists()


def unaided_works(user: User) -> set[int]:
    """The works in which this user annotates without proposals.

    Reuse would show them what the machine links, if only by way of a third text, so they get none
    that touches such a work. As in `hides_proposals`, a study also hides the pairs that an
    annotator has not been given, and a lead is blind only until submitting.
    """
    as_annotator = user.memberships.filter(role=Role.ANNOTATOR)
    pairs = Pair.objects.listed()
    unaided = Layer.objects.filter(annotator=user, shows_proposals=False, pair__in=pairs).filter(
        Q(pair__work__project__in=as_annotator.values("project"))
        | Q(assignment__in=Assignment.objects.open())
    )
    in_study = as_annotator.filter(project__study__is_running=True).values("project")
    unassigned = pairs.filter(work__project__in=in_study).exclude(layers__annotator=user)
    return {
        *unaided.values_list("pair__work", flat=True),
        *unassigned.values_list("work", flat=True),
    }


def results_would_unblind(user: User, project_id: int) -> bool:
    """Whether figures or a release of the project could cover a work on which the user is blind.

    Both cover only pairs that everybody has submitted, so usually they could not.
    """
    in_work = {"pair__work": OuterRef("pair__work")}
    done = Assignment.objects.submitted().filter(**in_work).exclude(pair=OuterRef("pair"))
    golds = Layer.objects.filter(kind=Layer.Kind.GOLD, **in_work)
    waiting = Assignment.objects.open().of(user).within(project_id)
    return waiting.filter(Exists(done) | Exists(golds)).exists()


def _beside(pair: Pair) -> Q:
    """An assignment that rests with its version cannot be submitted, so it blinds on no other."""
    return Q(pair=pair) | Q(pair__in=Pair.objects.filter(work=pair.work_id).listed())
