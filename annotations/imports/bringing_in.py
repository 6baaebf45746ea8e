"""Somebody's own layer, brought into the shared one. The layer itself stays as it is."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from annotations import access
from annotations.imports.disagreements import disagreements_in, outranks
from annotations.imports.meeting import Meeting, copy_of
from annotations.layers.edit_path import Anchor, Command, Edit, edit_layer
from annotations.layers.overlay import Place
from annotations.layers.words import places_under
from annotations.models import Decision, Layer, Project, Role, User
from annotations.models.pairs import OFFSETS, VERSIONS
from annotations.refusals import Refused
from annotations.texts.segments import sides_of
from annotations.works.pairs import shared_layer


@dataclass(frozen=True)
class BringIn(Command):
    """Copy what contradicts no person's decision in the shared layer.

    What was brought in before is not brought again, since colleagues may have removed it since.
    """

    action = "bring-in"
    decides = False
    source: Layer

    def apply(self, edit: Edit) -> None:
        # The lock keeps out an edit that would count as brought in without being so.
        before = Layer.objects.select_for_update().get(pk=self.source.pk).brought_in
        changes = list(self.source.changes.filter(pk__gt=before or 0).order_by("pk"))
        if not changes:
            raise Refused(_("That layer has been brought in already."))
        rows = {pk for change in changes for pk in change.added}
        words = {
            pk for change in changes for pk in change.details.get("words", {}).get("added", ())
        }
        both = Meeting(edit.layer, self.source)
        count = both.take(
            edit,
            winning=[r for r in both.differing.values() if r.pk in rows and outranks(both, r)],
            beside=[row for row in both.unsettled() if row.pk in rows],
            words=[one for one in both.open_words() if one.key in words],
        )
        after = changes[-1].pk
        Layer.objects.filter(pk=self.source.pk).update(brought_in=after)
        edit.details["brought_in"] = {"layer": self.source.pk, "before": before, "after": after}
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
        places, own = set(found.places), both.own
        both.take(
            edit,
            winning=[row for row in found.rows if row.kind != Decision.Kind.REMARK],
            beside=[],
            words=[
                one
                for one in both.words
                if found.on_words and places & places_under(own.sides, one)
            ],
        )
        kinds = {
            other.pk: row.change
            for row in found.rows
            if row.kind == Decision.Kind.REMARK
            for cell in own.cells_under(row)
            for other in own.cell_remarks[cell]
            if other.change not in ("", row.change)
        }
        edit.removed.update(kinds)
        for pk, remark in Decision.objects.in_bulk(kinds).items():
            edit.added.append(copy_of(remark, edit.layer, change=kinds[pk]))
        edit.notice = _("The shared layer follows the other one there. Undo takes that back.")


def layers_apart(user: User, project: Project) -> QuerySet[Layer]:
    """Those that the user may bring in, each with whether it `is_waiting` for that."""
    layers = access.bringable_layers(user).filter(pair__work__project=project)
    layers = layers.select_related("annotator", *(f"pair__{name}" for name in VERSIONS))
    layers = layers.defer(*(f"pair__{name}" for name in OFFSETS))
    return layers.annotate(is_waiting=Layer.has_own_work()).order_by("pair__work__title", "pk")


def bring_in(*, layer: Layer, actor: User) -> str:
    """One undo step of the shared layer. Returns what it did."""
    shared = shared_beside(layer, actor)
    return edit_layer(layer=shared, actor=actor, token=shared.token, command=BringIn(layer)).notice


def bring_in_all(*, project: Project, actor: User) -> list[Layer]:
    """Returns those that were waiting. Layers of a past study are left to be chosen one by one."""
    access.require(actor, project.pk, Role.ANNOTATOR)
    layers = list(layers_apart(actor, project).filter(Layer.has_own_work(), assignment=None))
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
