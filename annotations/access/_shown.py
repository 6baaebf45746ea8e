"""Which of a pair's layers a user is shown, and who may work in the shared one."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db.models import BigIntegerField, Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.expressions import Combinable

from annotations.access._blindness import blinding, is_blind
from annotations.access._roles import require, require_role, role_query
from annotations.models import Decision, Layer, Membership, Pair, Role, User, Work
from annotations.models.parts import KEYS_A_QUERY, in_parts
from annotations.models.prepared import Prepared, Slot
from annotations.models.studies import Assignment, Study

# The ORM takes much longer to write the query for a pair's layers than the database to answer it.
_USER, _PAIR = Slot("user", BigIntegerField()), Slot("pair", BigIntegerField())
_OF_A_PAIR = Prepared(lambda: _with_facts(_USER).filter(pair=_PAIR))


def may_share(user: User, pair: Pair) -> bool:
    """Whether the user works in the pair's shared layer, once there is one."""
    role = require(user, pair.work.project_id)
    in_study = Study.objects.filter(project=pair.work.project_id, is_running=True).exists()
    is_editor = role != Role.READER
    return is_editor and is_open_to(role, is_blind=is_blind(user, pair), in_study=in_study)


def sharing_facts(user: User | Combinable) -> dict[str, Any]:
    """Annotations of a layer, with which `is_open_to` needs no query."""
    project = OuterRef("pair__work__project")
    return {
        "users_role": Subquery(role_query(user, project)),
        "is_blind": blinding(user, "pair"),
        "in_study": Exists(Study.objects.filter(project=project, is_running=True)),
    }


def is_open_to(role: str, *, is_blind: bool, in_study: bool) -> bool:
    """Whether a shared layer is in sight, for a reader too.

    It would give links away to whoever has a pair of the work to submit, or may yet be given one.
    """
    return not (is_blind or (in_study and role == Role.ANNOTATOR))


def preferred_layer(user: User, pair: Pair) -> Layer | None:
    """Which of the pair's layers lies behind this user's plots and exports.

    Leads get the gold. Otherwise editors get their own layer while it is assigned or holds work
    that was not brought in, and else the shared one. Readers get the gold, the shared layer, or a
    lead's layer that is no part of a study. `None` is no leave to show proposals, so pages and the
    API go through `layers.shown.layer_to_show`.
    """
    if layers := _layers_of(user, pair):
        return _preferred(user, layers)
    require(user, pair.work.project_id)
    return None


def preferred_layers(user: User, pairs: Iterable[Pair]) -> dict[int, Layer]:
    """By the key of each pair that has one, in one query for some hundred pairs of any projects."""
    found = (_preferred(user, layers) for layers in _by_pair(user, pairs))
    return {layer.pair_id: layer for layer in found if layer}


def keeps_own_layer(user: User, pair: Pair) -> bool:
    """Whether the user has a layer that goes before the shared one."""
    layers = _layers_of(user, pair)
    shared = next((one for one in layers if one.is_shared), None)
    return any(one.annotator_id == user.pk and _is_kept(one, shared) for one in layers)


def layers_with_remarks(user: User, work: Work) -> list[Layer]:
    """Those whose notes the user sees beside the work's texts: the shown ones, and their own."""
    return remarked_layers(user, [work])


def remarked_layers(user: User, works: Iterable[Work]) -> list[Layer]:
    """The same for many works.

    Once a layer was brought in, its notes stand in the shared one.
    """
    is_written = Exists(Decision.objects.written().filter(layer=OuterRef("pk")))
    keys = dict(Layer.objects.filter(is_written, pair__work__in=works).values_list("pk", "pair"))
    found: list[Layer] = []
    for layers in _by_pair(user, Pair.objects.with_versions().in_bulk(set(keys.values())).values()):
        shown = _preferred(user, layers)
        found += (
            one for one in layers if one.pk in keys and (one == shown or _works_in(user, one))
        )
    return sorted(found, key=lambda layer: layer.pk)


def _by_pair(user: User, pairs: Iterable[Pair]) -> list[list[Any]]:
    """The layers of each that has any, with their facts."""
    by_key, found = {pair.pk: pair for pair in pairs}, defaultdict(list)
    if len(by_key) == 1:
        return [layers for pair in by_key.values() if (layers := _layers_of(user, pair))]
    for part in in_parts(by_key, KEYS_A_QUERY):
        for layer in _with_facts(user).filter(pair__in=part):
            layer.pair = by_key[layer.pair_id]
            found[layer.pair_id].append(layer)
    return list(found.values())


def _layers_of(user: User, pair: Pair) -> list[Any]:
    layers = _OF_A_PAIR(user=user.pk, pair=pair.pk)
    for layer in layers:
        layer.pair = pair
    return layers


def _with_facts(user: User | Combinable) -> QuerySet[Any]:
    leads = Membership.objects.filter(project=OuterRef("pair__work__project"), role=Role.LEAD)
    counted = Q(assignment__isnull=False) | Q(withdrawal__submitted_at__isnull=False)
    layers: QuerySet[Any] = Layer.objects.exclude(kind=Layer.Kind.IMPORTED).annotate(
        **sharing_facts(user),
        has_work=Layer.has_own_work(),
        is_a_leads=Exists(leads.filter(user=OuterRef("annotator"))),
        is_assigned=Exists(Assignment.objects.filter(layer=OuterRef("pk"))),
        was_counted=Exists(Layer.objects.filter(counted, pk=OuterRef("pk"))),
    )
    return layers.exclude(users_role=None).order_by("pk")


def _preferred(user: User, layers: list[Any]) -> Layer | None:
    """Of one pair's layers, which have their facts."""
    role, is_blind = require_role(layers[0].users_role), layers[0].is_blind
    is_open = is_open_to(role, is_blind=is_blind, in_study=layers[0].in_study)
    gold = next((one for one in layers if one.kind == Layer.Kind.GOLD), None)
    shared = next((one for one in layers if one.is_shared and is_open), None)
    if role == Role.READER:
        free = [one for one in layers if one.is_a_leads and not one.was_counted]
        edited = (one for one in (shared, *free) if one and one.has_work)
        return gold or next(edited, None) or shared or next(iter(free), None)
    if gold and role == Role.LEAD and not is_blind:
        return gold
    own = next((one for one in layers if one.annotator_id == user.pk), None)
    if own and (not is_open or _is_kept(own, shared)):
        return own
    # An empty layer that hides the proposals is left over from a study.
    return shared or (own if own and own.shows_proposals else None)


def _is_kept(own: Any, shared: Any) -> bool:
    """Once its study has ended, a submitted layer gives way to a shared one that is in use."""
    if own.was_counted and not own.in_study and shared and shared.has_work:
        return False
    return bool(own.has_work or own.is_assigned)


def _works_in(user: User, layer: Any) -> bool:
    if layer.users_role == Role.READER:
        return False
    is_open = is_open_to(layer.users_role, is_blind=layer.is_blind, in_study=layer.in_study)
    if layer.is_shared:
        return is_open
    return bool(layer.annotator_id == user.pk and (layer.has_work or not is_open))
