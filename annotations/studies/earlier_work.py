"""Somebody's own decisions in a shared layer, with which their assignment begins."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from annotations.layers.edit import Command, Edit
from annotations.layers.edit_path import rewrite_layer
from annotations.models import Change, Decision, Layer, User
from annotations.models.word_decisions import StoredWordDecision


def begin_with_earlier_work(layer: Layer, actor: User) -> None:
    """A layer that has been edited stays as it is. Nothing of a colleague's is copied."""
    if not layer.changes.exists():
        rewrite_layer(layer=layer, actor=actor, command=_CopyEarlier())
        # The shared layer has all of this, so a withdrawal leaves nothing to bring in.
        last = layer.changes.values_list("pk", flat=True).last()
        Layer.objects.filter(pk=layer.pk).update(brought_in=last)


@dataclass(frozen=True)
class _CopyEarlier(Command):
    action = "copy-earlier"
    decides = False

    def apply(self, edit: Edit) -> None:
        layer = edit.layer
        shared = {"layer__pair": layer.pair_id, "layer__kind": Layer.Kind.SHARED}
        own = {"author": layer.annotator_id, "active": True, **shared}
        edit.added += _copies(Decision.objects.filter(**own), layer)
        edit.words.added += _copies(StoredWordDecision.objects.filter(**own), layer)

    def stack(self, layer: Layer, change: Change) -> None:
        """The annotator did not take this step, so their undo does not reach it."""


def _copies(rows: QuerySet[Any], layer: Layer) -> list[Any]:
    others = {"id", "layer_id", "author_id"}
    names = [one.attname for one in rows.model._meta.concrete_fields if one.attname not in others]
    return [rows.model(layer=layer, **values) for values in rows.order_by("pk").values(*names)]
