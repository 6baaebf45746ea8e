"""Pairs of versions, and the layers on them."""

from django.db import transaction
from django.utils.translation import gettext as _

from annotations import access
from annotations.history import record_on
from annotations.layers.shown import layer_to_show
from annotations.models import Layer, Level, Pair, Role, Segmentation, User, Version
from annotations.refusals import Refused
from annotations.runs.requesting import start_run
from annotations.texts.in_use import require_in_use


def compare_versions(*, a: Version, b: Version, actor: User, level: str = Level.SENTENCE) -> Pair:
    """The pair of these versions, in either order. A new one gets its first run."""
    pair = create_pair(a=a, b=b, actor=actor, level=level)
    if not pair.runs.exists():
        start_run(pair=pair, actor=actor)
    return pair


def create_pair(*, a: Version, b: Version, actor: User, level: str = Level.SENTENCE) -> Pair:
    """The pair of these versions, in either order, without a run. EDUs wait for the first run."""
    project_id = a.work.project_id
    access.require(actor, project_id, Role.LEAD)
    if a == b or a.work_id != b.work_id:
        raise Refused(_("Choose two different versions of one work."))
    with transaction.atomic():
        first, second = (_segmentation(version, level) for version in (a, b))
        if reverse := Pair.objects.filter(a=second, b=first).first():
            return reverse
        pair, is_new = Pair.objects.get_or_create(work=a.work, level=level, a=first, b=second)
        if is_new:
            require_in_use(a, b)
            record_on(a.work, actor=actor, action="create-pair", pair=pair.pk)
    return pair


def layer_to_open(*, pair: Pair, actor: User) -> Layer | None:
    """The shown layer, or the one that an editor begins. A reader may have none."""
    shown = layer_to_show(pair=pair, actor=actor)
    if shown and shown.kind == Layer.Kind.GOLD:
        return shown
    if access.require(actor, pair.work.project_id) == Role.READER or (shown and not pair.is_in_use):
        return shown
    return layer_to_edit(pair=pair, actor=actor)


def layer_to_edit(*, pair: Pair, actor: User) -> Layer:
    """Where the user's links go: the shared layer, unless they keep their own. Never the gold."""
    _require_ready(pair, actor)
    if access.may_share(actor, pair) and not access.keeps_own_layer(actor, pair):
        return shared_layer(pair=pair, actor=actor)
    return own_layer(pair=pair, actor=actor)


def layer_of_ones_work(*, pair: Pair, actor: User) -> Layer:
    """The user's own layer, unless their work on the pair is in the shared one.

    Programs that know of no shared layer thus find, and add to, what was done in the browser.
    """
    shared = pair.layers.filter(kind=Layer.Kind.SHARED)
    # What a lead has brought in keeps its author.
    has_worked = any(
        one.changes.filter(actor=actor).exists() or one.decisions.filter(author=actor).exists()
        for one in shared
    )
    return (layer_to_edit if has_worked else own_layer)(pair=pair, actor=actor)


def shared_layer(*, pair: Pair, actor: User) -> Layer:
    _require_ready(pair, actor)
    if not access.may_share(actor, pair):
        raise Refused(
            _("The shared layer is hidden from you during the study, so that you work blind.")
        )
    layer = pair.layers.filter(kind=Layer.Kind.SHARED).first()
    if layer is None:
        require_in_use(pair)
        layer = Layer.objects.get_or_create(pair=pair, kind=Layer.Kind.SHARED)[0]
    if pair.is_in_use:
        # From this a later study knows that the user has seen the proposals.
        layer.bookmarks.get_or_create(user=actor)
    layer.pair = pair
    layer.take_stacks_of(actor)
    return layer


def own_layer(*, pair: Pair, actor: User) -> Layer:
    _require_ready(pair, actor)
    layer = pair.layers.filter(annotator=actor).first()
    if layer is None:
        require_in_use(pair)
        shown = not access.hides_proposals(actor, pair)
        defaults = {"shows_proposals": shown, "saw_proposals": shown}
        layer = Layer.objects.get_or_create(pair=pair, annotator=actor, defaults=defaults)[0]
    layer.pair = pair
    return layer


def _require_ready(pair: Pair, actor: User) -> None:
    access.require(actor, pair.work.project_id, Role.ANNOTATOR)
    if not pair.is_segmented:
        raise Refused(_("These versions are still being split into segments."))


def _segmentation(version: Version, level: str) -> Segmentation:
    found = version.segmentations.defer("starts", "automatic").filter(level=level).first()
    return found or version.segmentations.create(level=level, text=version.current_text())
