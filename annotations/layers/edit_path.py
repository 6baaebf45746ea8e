"""The one way in which a layer changes."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from uuid import uuid4

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F

from annotations.layers.anchored_rows import KnownRows
from annotations.layers.edit import Anchor, Command, Edit, Overtaken, has_effect
from annotations.layers.opening import Opened, open_for_edit
from annotations.layers.overlay import Place, shown_run
from annotations.layers.progress import recount
from annotations.layers.since import Seen, Since, since
from annotations.layers.storing_edits import store_edit
from annotations.models import Change, Layer, Pair, User
from annotations.refusals import Refused, Stale

__all__ = ["Anchor", "Command", "Edit", "Outcome", "edit_layer", "has_effect", "rewrite_layer"]

_MOST_ATTEMPTS = 5


@dataclass(frozen=True)
class Outcome:
    """`touched` is `None` where any segment may look different now.

    `opened` and `known` spare the answer reading again what the edit has read. `missed` is
    what has changed elsewhere in a shared layer, and is still to be shown to the sender.
    """

    change: Change
    touched: set[Place] | None = None
    notice: str = ""
    focus: Place | None = None
    opened: Opened | None = None
    known: KnownRows | None = None
    missed: Since = field(default_factory=Since)


def edit_layer(
    *,
    layer: Layer,
    actor: User,
    token: str,
    command: Command,
    key: str = "",
    texts: Mapping[str, int] | None = None,
    knowingly: bool = False,
) -> Outcome:
    """Apply the command if `token` is still the layer's, and raise `Stale` if not.

    In a shared layer an older token will do, unless what has changed since lies in the same
    passage. The next edit of the same sender names the `token` of the change that this one made.

    An edit that comes again under the same `key` gets its first answer and changes nothing.
    `texts` names the revision of each side's text that the command's spans refer to.
    """
    given = layer, actor, token, command, key, texts or {}, knowingly
    for _attempt in range(_MOST_ATTEMPTS - 1):
        with suppress(Overtaken):
            return _edit_once(*given)
    return _edit_once(*given)


def _edit_once(
    layer: Layer,
    actor: User,
    token: str,
    command: Command,
    key: str,
    texts: Mapping[str, int],
    knowingly: bool,
) -> Outcome:
    with transaction.atomic():
        # First of all, since this takes the lock that puts all edits of the layer in order.
        Layer.objects.filter(pk=layer.pk).update(revision=F("revision"))
        opened, is_repeated = open_for_edit(actor, layer.pk, key)
        locked = opened.layer
        if not opened.rights.may_edit:
            raise PermissionDenied
        if is_repeated:
            repeated = Change.objects.get(layer=layer.pk, key=key)
            transaction.set_rollback(True)
            return Outcome(repeated)
        if token != locked.token and not locked.is_shared:
            raise Stale
        unseen = since(locked, token)
        if unseen.anywhere:
            raise Stale
        if command.inverts:
            unseen.require_same_stack(locked, actor)
        locked.revision += 1
        edit = Edit(locked, opened.run, texts, knowingly, unseen=unseen)
        try:
            command.apply(edit)
            if edit.spared:
                edit.notice = f"{edit.notice} {unseen.left_alone(locked.pair, edit.spared)}".strip()
            change, touched = store_edit(edit, command, actor, key or uuid4().hex, Seen.of(token))
        except Refused:
            unseen.require_apart(locked.pair, edit.named, actor)
            raise
        if not command.inverts:
            reached = edit.named if touched is None else touched
            unseen.require_apart(locked.pair, reached, actor)
    # The caller's object follows only now, so that a refusal leaves it as it was.
    layer.__dict__.update(locked.__dict__)
    return Outcome(change, touched, edit.notice, edit.focus, opened, edit.known, unseen)


def rewrite_layer(*, layer: Layer, actor: User, command: Command) -> None:
    """Apply a command that follows from other work, to whatever state the layer has.

    The caller checks the right. If there is nothing to change, open pages stay current.
    """
    with transaction.atomic():
        locked = Layer.objects.select_for_update().get(pk=layer.pk)
        locked.pair = Pair.objects.with_versions().get(pk=layer.pair_id)
        locked.take_stacks_of(actor)
        edit = Edit(locked, shown_run(locked.pair, locked))
        command.apply(edit)
        if edit.added or edit.removed or edit.words or edit.details:
            locked.revision += 1
            store_edit(edit, command, actor, uuid4().hex)
        else:
            recount(locked)
            locked.save()
    layer.__dict__.update(locked.__dict__)
