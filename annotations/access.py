"""Who may see and change what. An outsider gets 404, and a member without the right gets 403."""

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.shortcuts import get_object_or_404

from annotations.models import Layer, Membership, Pair, Project, Role, User, Version, Work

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
    """Annotators see only their own layer, so that they work blind."""
    layer = get_object_or_404(Layer, pk=pk)
    layer.pair = Pair.objects.with_versions().get(pk=layer.pair_id)
    role = require(user, layer.pair.work.project_id)
    if role == Role.ANNOTATOR and layer.annotator_id != user.pk:
        raise Http404
    if role == Role.READER and layer != shown_layer(user, layer.pair):
        raise Http404
    return layer


def shown_layer(user: User, pair: Pair) -> Layer | None:
    """The layer behind this user's plots and exports. Readers get the gold, or else a lead's."""
    layers = pair.layers.order_by("pk")
    if require(user, pair.work.project_id) != Role.READER:
        return layers.filter(annotator=user).first()
    leads = Membership.objects.filter(project_id=pair.work.project_id, role=Role.LEAD)
    by_leads = layers.filter(annotator__in=leads.values("user"))
    return layers.filter(kind=Layer.Kind.GOLD).first() or by_leads.first()


def may_edit(user: User, layer: Layer) -> bool:
    """A layer is its annotator's alone. The gold and imported layers are the leads'."""
    role = require(user, layer.pair.work.project_id)
    if role == Role.READER or layer.pair.work.archived_at:
        return False
    return layer.annotator_id == user.pk if layer.annotator_id else role == Role.LEAD
