"""Somebody's own layer, brought into the shared one. The layer itself stays as it is."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import BigIntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.utils.translation import gettext as _

from alignment.edition import WordDecision
from annotations import access
from annotations.imports.disagreements import (
    contradicts,
    disagreements_in,
    improves,
    outranks,
)
from annotations.imports.meeting import Meeting, copy_of
from annotations.layers.anchored_rows import DecisionRow
from annotations.layers.commands.classifying import write_remark
from annotations.layers.edit_path import Anchor, Command, Edit, edit_layer
from annotations.layers.overlay import Place
from annotations.layers.words import places_under, words_of
from annotations.models import Change, Decision, Layer, Project, Role, User
from annotations.models.pairs import OFFSETS, VERSIONS
from annotations.refusals import Refused
from annotations.texts.segments import sides_of
from annotations.works.pairs import shared_layer

WAITING = Q(Layer.has_own_work(), assignment=None, withdrawal=None)
"""The layers that are urged on their colleagues. Those of a past study are chosen one by one."""


@dataclass(frozen=True)
class BringIn(Command):
    """Copy what contradicts no person's decision in the shared layer.

    Colleagues may have removed what was brought in before, so that comes only if asked for `again`.
    """

    action = "bring-in"
    decides = False
    source: Layer
    again: bool = False

    def apply(self, edit: Edit) -> None:
        # The lock keeps out an edit that would count as brought in without being so.
        before = Layer.objects.select_for_update().get(pk=self.source.pk).brought_in
        changes = list(self.source.changes.filter(pk__gt=before or 0).order_by("pk"))
        if not changes and not self.again:
            raise Refused(_("That layer has been brought in already."))
        both = Meeting(edit.layer, self.source)
        rows, words = _lacking(both)
        dormant = both.unsettled_dormant()
        if before and not self.again:
            new = {pk for one in changes for pk in one.added}
            rows, dormant = ([row for row in some if row.pk in new] for some in (rows, dormant))
            new = {pk for one in changes for pk in one.details.get("words", {}).get("added", ())}
            words = [one for one in words if one.key in new]
        winning = (row for row in rows if outranks(both, row))
        count = both.take(edit, [*rows, *dormant], words, both.claimed(winning))
        if changes:
            brought = {"layer": self.source.pk, "before": before, "after": changes[-1].pk}
            Layer.objects.filter(pk=self.source.pk).update(brought_in=brought["after"])
            edit.details["brought_in"] = brought
        edit.details["disagreements"] = len(disagreements_in(both))
        edit.notice = _(
            "Decisions and notes brought into the shared layer: %(count)d. Undo in its workbench "
            "takes them out again."
        ) % {"count": count}


@dataclass(frozen=True)
class TakeSide(Command):
    """Settle the disagreement at a segment as the `source` has it. No note is removed."""

    action = "take-side"
    decides = False
    source: Layer
    segment: Anchor

    def apply(self, edit: Edit) -> None:
        both, place = Meeting(edit.layer, self.source), edit.places(self.segment)[0]
        found = next((one for one in disagreements_in(both) if place in one.places), None)
        if found is None:
            raise Refused(_("The two layers no longer disagree there."))
        places = set(found.places)
        edit.named |= places
        here = [row for row in both.rows if both.places([row]) <= places]
        decided = [row for row in here if row.kind not in Decision.WRITTEN]
        rows = [row for row in decided if contradicts(both, row) or improves(both, row)]
        words = [w for w in both.words if found.words.intersection(words_of(both.own.sides, w))]
        both.take(edit, [*rows, *both.unsettled(decided)], words, both.claimed(decided))
        self._take_kinds(edit, both, here)
        edit.notice = _("The shared layer follows the other one there. Undo takes that back.")

    def _take_kinds(self, edit: Edit, both: Meeting, rows: Iterable[DecisionRow]) -> None:
        """A colleague's remark keeps its note, its labels and its name."""
        own, author = both.own, self.source.annotator_id
        kinds = {
            cell: kind
            for row in rows
            for cell in both.cells(row)
            if (kind := both.theirs.remark([cell])["change"])
            and own.remark([cell])["change"] not in ("", kind)
        }
        for row in {r.pk: r for cell in kinds for r in own.cell_remarks[cell] if r.change}.values():
            edit.removed.add(row.pk)
            if row.note or row.labels:
                edit.added.append(copy_of(row, edit.layer, change=""))
            for cell in sorted(set(own.cells_under(row)) - kinds.keys()):
                write_remark(
                    edit, cell, change=row.change, labels=(), note="", author_id=row.author_id
                )
        for cell, kind in kinds.items():
            write_remark(edit, cell, change=kind, labels=(), note="", author_id=author)


def _lacking(both: Meeting) -> tuple[list[DecisionRow], list[WordDecision]]:
    """What the shared layer could take without overruling a person."""
    rows = [row for row in both.rows if improves(both, row) or outranks(both, row)]
    return [*rows, *both.unsettled(both.rows)], list(both.open_words())


def places_lacking(both: Meeting) -> set[Place]:
    """Of a layer that was brought in: where the shared one has lost some of it since."""
    rows, words = _lacking(both)
    return both.places(rows).union(*(places_under(both.own.sides, one) for one in words))


def layers_apart(user: User, project: Project) -> QuerySet[Layer]:
    """Those that the user may bring in, each with whether it `is_waiting` for that.

    `disagreed` counts the passages that were listed when it was last brought in.
    """
    layers = access.bringable_layers(user).filter(pair__work__project=project)
    layers = layers.select_related("annotator", *(f"pair__{name}" for name in VERSIONS))
    layers = layers.defer(*(f"pair__{name}" for name in OFFSETS))
    brought = Change.objects.filter(layer__pair=OuterRef("pair"), action=BringIn.action)
    own = brought.alias(source=Cast(KT("details__layer"), BigIntegerField()))
    counts = (
        own.filter(source=OuterRef("pk")).order_by("-pk").values_list(KT("details__disagreements"))
    )
    layers = layers.annotate(is_waiting=Layer.has_own_work())
    disagreed = Cast(Subquery(counts[:1]), BigIntegerField())
    return layers.annotate(disagreed=disagreed).order_by("pair__work__title", "pk")


def bring_in(*, layer: Layer, actor: User, again: bool = False) -> str:
    """One undo step of the shared layer. Returns what it did."""
    shared, command = shared_beside(layer, actor), BringIn(layer, again)
    return edit_layer(layer=shared, actor=actor, token=shared.token, command=command).notice


def bring_in_all(*, project: Project, actor: User) -> list[Layer]:
    """Returns those that were `WAITING`."""
    access.require(actor, project.pk, Role.ANNOTATOR)
    layers = list(layers_apart(actor, project).filter(WAITING))
    for layer in layers:
        bring_in(layer=layer, actor=actor)
    return layers


def take_side(*, layer: Layer, actor: User, token: str, place: Place) -> str:
    """`token` is that of the shared layer, as the actor saw it."""
    shared, (side, number) = shared_beside(layer, actor), place
    command = TakeSide(layer, (side, sides_of(layer.pair)[side].span(number)))
    return edit_layer(layer=shared, actor=actor, token=token, command=command).notice


def shared_beside(layer: Layer, actor: User) -> Layer:
    access.require(actor, layer.pair.work.project_id, Role.ANNOTATOR)
    if not access.may_share(actor, layer.pair):
        raise Refused(_("A study is running, so the shared layer is closed to you for now."))
    if layer.annotator_id and not layer.changes.exists():
        raise Refused(_("That layer is empty."))
    if not access.bringable_layers(actor).filter(pk=layer.pk).exists():
        raise Refused(
            _("Only a person’s own layer can be brought in, and not while it counts in a study.")
        )
    return shared_layer(pair=layer.pair, actor=actor)
