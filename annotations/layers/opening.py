"""A layer with its pair, its run and the user's rights, in the one query of a key press."""

from dataclasses import dataclass
from typing import Any

from django.db.models import BigIntegerField, CharField, Exists, OuterRef, QuerySet, Subquery
from django.db.models.functions import JSONObject
from django.http import Http404

from annotations import access
from annotations.layers.remarks import written_elsewhere
from annotations.layers.segment_names import find_place, id_of
from annotations.models import Change, Layer, Membership, Run, User
from annotations.models.layers import Bookmark
from annotations.models.pairs import OFFSETS, VERSIONS
from annotations.models.prepared import Prepared, Slot

_LAYER, _USER = Slot("layer", BigIntegerField()), Slot("user", BigIntegerField())
_KEY = Slot("key", CharField())
# In the model's order, as `from_db` wants them. Any other is fetched when somebody reads it.
_OF_A_RUN = ("id", "is_draft", "model")


@dataclass(frozen=True)
class Opened:
    """`run` is the one that the layer shows.

    `wrote_elsewhere` says whether the user has written in another layer of the work.
    """

    layer: Layer
    run: Run | None
    rights: access.LayerRights
    wrote_elsewhere: bool
    has_colleagues: bool


def open_layer(user: User, pk: int) -> Opened:
    """One that the user sees."""
    opened = _open(_WITH_RUN, user, pk)
    opened.rights.require_sight()
    return opened


def open_for_edit(user: User, pk: int, key: str) -> tuple[Opened, bool]:
    """Also says whether an edit with this key is stored. The caller asks for the right."""
    opened = _open(_FOR_EDIT, user, pk, key=key)
    return opened, vars(opened.layer).pop("has_key") and bool(key)


def remember_focus(*, layer_id: int, actor: User, name: str) -> None:
    """Where the workbench opens next time. That is no edit, so the revision stays."""
    opened = _open(_WITHOUT_RUN, actor, layer_id)
    opened.rights.require_sight()
    if not (opened.rights.may_edit and (place := find_place(opened.layer.pair, name))):
        return
    focus = id_of(opened.layer.pair, place)
    if not opened.layer.is_shared:
        Layer.objects.filter(pk=layer_id).update(focus=focus)
    elif not Bookmark.objects.filter(layer=layer_id, user=actor).update(focus=focus):
        Bookmark.objects.get_or_create(layer_id=layer_id, user=actor, defaults={"focus": focus})


def focus_of(user: User, layer: Layer) -> str:
    """The id of the segment at which the workbench opens, or nothing."""
    if not layer.is_shared:
        return layer.focus
    return layer.bookmarks.filter(user=user).values_list("focus", flat=True).first() or ""


def _open(query: Prepared[Layer], user: User, pk: int, **values: str) -> Opened:
    found = query(layer=pk, user=user.pk, **values) if pk <= BigIntegerField.MAX_BIGINT else []
    if not found:
        raise Http404
    layer, pair = found[0], found[0].pair
    pair.a.version.work = pair.b.version.work = pair.work
    layer.take_stacks_of(user)
    newest, run = vars(layer).pop("newest_run", None), None
    if newest and layer.shows_proposals:
        run = Run.from_db(layer._state.db, _OF_A_RUN, [newest[name] for name in _OF_A_RUN])
    wrote_elsewhere = vars(layer).pop("wrote_elsewhere", False)
    has_colleagues = vars(layer).pop("has_colleagues", False)
    rights = access.LayerRights.from_facts(user, layer)
    return Opened(layer, run, rights, wrote_elsewhere, has_colleagues)


def _layer(**facts: Any) -> QuerySet[Layer]:
    layers = Layer.objects.select_related(*(f"pair__{name}" for name in VERSIONS))
    layers = layers.defer(*(f"pair__{name}" for name in OFFSETS))
    return layers.filter(pk=_LAYER).annotate(**access.LayerRights.facts(_USER), **facts)


def _with_run(**facts: Any) -> QuerySet[Layer]:
    runs = Run.objects.meant_for(OuterRef("pair"), _LAYER).done()
    fields = JSONObject(**{name: name for name in _OF_A_RUN})
    members = Membership.objects.filter(project=OuterRef("pair__work__project"))
    return _layer(
        has_colleagues=Exists(members.exclude(user=_USER)),
        newest_run=Subquery(runs.values(fields=fields)[:1]),
        wrote_elsewhere=Exists(written_elsewhere(_USER, OuterRef("pair__work"), _LAYER)),
        **facts,
    )


_WITHOUT_RUN = Prepared(_layer)
_WITH_RUN = Prepared(_with_run)
_FOR_EDIT = Prepared(
    lambda: _with_run(has_key=Exists(Change.objects.filter(layer=_LAYER, key=_KEY)))
)
