"""Who may see and change what. An outsider gets 404, and a member without the right gets 403."""

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, Q
from django.http import Http404
from django.shortcuts import get_object_or_404

from annotations.models import Decision, Layer, Membership, Pair, Project, Role, User, Version, Work
from annotations.models.studies import Assignment, Study

_RANK = {Role.READER: 0, Role.ANNOTATOR: 1, Role.LEAD: 2}


def require(user: User, project_id: int, least: Role = Role.READER) -> Role:
    """The user's role in the project, which must be `least` or more."""
    roles = Membership.objects.filter(user=user, project_id=project_id)
    found = roles.values_list("role", flat=True).first()
    if found is None:
        raise Http404
    if _RANK[Role(found)] < _RANK[least]:
        raise PermissionDenied
    return Role(found)


def require_administrator(user: User) -> None:
    if not user.is_superuser:
        raise PermissionDenied


def may_reset_password(actor: User, user: User) -> bool:
    """Whoever holds a password link can become that user, which must gain a lead no right."""
    if actor.is_superuser or not actor.is_active:
        return actor.is_active
    led = set(actor.memberships.filter(role=Role.LEAD).values_list("project", flat=True))
    joined = set(user.memberships.values_list("project", flat=True))
    return bool(joined) and joined <= led and not (user.is_superuser or user.is_staff)


def project_for(user: User, pk: int, least: Role = Role.READER) -> Project:
    require(user, pk, least)
    return Project.objects.get(pk=pk)


def work_for(user: User, pk: int, least: Role = Role.READER) -> Work:
    work = get_object_or_404(Work.objects.select_related("project"), pk=pk)
    require(user, work.project_id, least)
    return work


def version_for(user: User, pk: int, least: Role = Role.READER) -> Version:
    version = get_object_or_404(Version.objects.select_related("work__project"), pk=pk)
    require(user, version.work.project_id, least)
    return version


def pair_for(user: User, pk: int, least: Role = Role.READER) -> Pair:
    pair = get_object_or_404(Pair.objects.with_versions(), pk=pk)
    require(user, pair.work.project_id, least)
    return pair


def layer_for(user: User, pk: int) -> Layer:
    """Annotators see only their own layer, and so does a lead who is blind on the work."""
    layer = get_object_or_404(Layer, pk=pk)
    layer.pair = Pair.objects.with_versions().get(pk=layer.pair_id)
    role = require(user, layer.pair.work.project_id)
    if role == Role.READER:
        if layer != shown_layer(user, layer.pair):
            raise Http404
    elif layer.annotator_id != user.pk and (role != Role.LEAD or is_blind(user, layer.pair)):
        raise Http404
    return layer


def shown_layer(user: User, pair: Pair) -> Layer | None:
    """The layer behind this user's plots and exports.

    Annotators get their own, and so do leads until there is a gold. Readers get the gold, or
    else a lead's layer that is no part of a study.
    """
    role = require(user, pair.work.project_id)
    layers = pair.layers.order_by("pk")
    gold = layers.filter(kind=Layer.Kind.GOLD).first() if role != Role.ANNOTATOR else None
    if role == Role.READER:
        leads = Membership.objects.filter(project_id=pair.work.project_id, role=Role.LEAD)
        free = layers.filter(assignment=None, withdrawal__submitted_at=None)
        return gold or free.filter(annotator__in=leads.values("user")).first()
    if gold and not is_blind(user, pair):
        return gold
    own = layers.filter(annotator=user).first()
    if own is None and hides_proposals(user, pair, role):
        # Without a layer, a page would show the proposals.
        hidden = {"shows_proposals": False, "saw_proposals": False}
        own = Layer.objects.get_or_create(pair=pair, annotator=user, defaults=hidden)[0]
    return own


def layers_with_remarks(user: User, work: Work) -> list[Layer]:
    """Those whose notes the user sees beside the work's texts: the shown ones, and their own."""
    remarked = Layer.objects.filter(
        Exists(Decision.objects.written().filter(layer=OuterRef("pk"))), pair__work=work
    )
    if not (layers := list(remarked.order_by("pk"))):
        return []
    pairs = Pair.objects.with_versions().in_bulk({layer.pair_id for layer in layers})
    shown = [shown_layer(user, pair) for pair in pairs.values()]
    for layer in layers:
        layer.pair = pairs[layer.pair_id]
    has_own = require(user, work.project_id) != Role.READER
    return [one for one in layers if one in shown or (has_own and one.annotator_id == user.pk)]


def may_edit(user: User, layer: Layer) -> bool:
    """A layer is its annotator's alone, until it is submitted. The others are the leads'."""
    role = require(user, layer.pair.work.project_id)
    if role == Role.READER or not layer.pair.is_in_use:
        return False
    closed = Q(assignment__submitted_at__isnull=False) | Q(withdrawal__submitted_at__isnull=False)
    if Layer.objects.filter(closed, pk=layer.pk).exists():
        return False
    if layer.annotator_id:
        return layer.annotator_id == user.pk
    return role == Role.LEAD and not is_blind(user, layer.pair)


def is_blind(user: User, pair: Pair) -> bool:
    """An open assignment blinds on the whole work: its other pairs would give the links away."""
    return Assignment.objects.open().of(user).filter(_beside(pair)).exists()


def hides_proposals(user: User, pair: Pair, role: Role) -> bool:
    """Whether a pair that is not assigned to the user must not show them proposals."""
    if role == Role.ANNOTATOR:
        return Study.objects.filter(project=pair.work.project_id, is_running=True).exists()
    unaided = Assignment.objects.open().of(user).filter(layer__shows_proposals=False)
    return unaided.filter(_beside(pair)).exists()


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
