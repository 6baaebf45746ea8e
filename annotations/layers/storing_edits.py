"""Writing what a command wants done, with its counts and its place in history."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from annotations.layers.edit import Command, Edit
from annotations.layers.overlay import Overlay, Place
from annotations.layers.passages import passage_around
from annotations.layers.progress import recount, tally
from annotations.layers.segment_names import segment_name
from annotations.layers.shapes import made_earlier
from annotations.layers.since import Seen
from annotations.layers.storing_rulings import rule_by_hand
from annotations.models import Change, Decision, Layer, User
from annotations.models.parts import KEYS_A_QUERY, in_parts
from annotations.refusals import Refused


def store_edit(
    edit: Edit, command: Command, actor: User, key: str, seen: Seen | None = None
) -> tuple[Change, set[Place] | None]:
    """Also gives the segments that look different now, or `None` if any may."""
    layer, pair = edit.layer, edit.layer.pair
    if layer.is_shared:
        new: Any
        for new in (*edit.added, *edit.words.added):
            new.author_id = new.author_id or actor.pk
    if seen and seen.own:
        edit.details["follows"] = seen.own
    locate = Overlay(pair, None, None)
    rows = [*edit.added, *Decision.objects.in_bulk(edit.removed | edit.restored).values()]
    touched = {place for row in rows for place in locate.places_under(row)}
    counted = layer.counted_at == pair.revisions
    before = tally(edit.decided(touched), touched) if counted else (0, 0)

    _set_active(edit.removed, active=False)
    _set_active(edit.restored, active=True)
    added = [decision.pk for decision in Decision.objects.bulk_create(edit.added)]
    made = [row for row in rows if row.pk not in edit.removed]
    removed = [row for row in rows if row.pk in edit.removed]
    edit.known.follow(made, edit.removed)
    if command.decides and pair.work.project.one_to_one:
        _check_one_to_one(edit, made, removed)
    if layer.kind == Layer.Kind.GOLD and "rulings" not in edit.details and command.rules:
        edit.details["rulings"] = rule_by_hand(layer, actor, made, removed, holds=command.decides)

    if counted:
        after = tally(edit.decided(touched), touched)
        layer.decided += after[0] - before[0]
        layer.accepted_by_score += after[1] - before[1]
    else:
        recount(layer)
    if edit.words:
        edit.details["words"] = edit.words.store(layer)
        touched |= passage_around(edit.overlay, edit.words.places)
    change = Change(
        project_id=pair.work.project_id,
        work_id=pair.work_id,
        layer=layer,
        actor=actor,
        action=command.action,
        details=edit.details,
        added=sorted([*added, *edit.restored]),
        removed=sorted(edit.removed),
        boundary=edit.boundary,
        key=key,
        token=seen.and_then(layer.token) if seen and edit.unseen else layer.token,
    )
    command.stack(layer, change)
    change.save()
    layer.keep_stacks_of(actor)
    layer.save()
    return change, None if edit.boundary else touched


def _check_one_to_one(edit: Edit, made: list[Decision], removed: list[Decision]) -> None:
    layer = edit.layer
    locate = Overlay(layer.pair, None, None)
    links = [row for row in made if row.kind == Decision.Kind.LINK and not row.flagged]
    ends = {place for row in links for place in locate.places_under(row)}
    overlay = edit.decided(ends)
    replaced = (row for row in removed if row.kind == Decision.Kind.LINK)
    new = {cell for row in links for cell in locate.cells_under(row)}
    new -= {cell for row in replaced for cell in locate.cells_under(row)}
    for place in sorted(ends):
        cells = {cell for cell, one in overlay.links_at(place).items() if one.state != "flagged"}
        if len(cells) > 1 and (cells & new or not made_earlier(layer, cells)):
            cause = _(
                "This project allows only one link for each segment, and %(segment)s would have "
                "several. Remove the other first."
            )
            raise Refused(cause % {"segment": segment_name(layer.pair, place)})


def _set_active(ids: Iterable[int], *, active: bool) -> None:
    for part in in_parts(ids, KEYS_A_QUERY):
        Decision.objects.filter(pk__in=part).update(active=active)
