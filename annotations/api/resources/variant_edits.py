"""Deciding on variants. A variant is named by its `name` and `state`, as a list gave them."""

from typing import Any

from rest_framework import serializers

from alignment._differing.findings import FINDING
from alignment.collating import KINDS
from annotations.api.comparisons import ViewPageQuery, ViewQuery, for_both
from annotations.api.fields import MOST_ITEMS, Choice, Input, integers, key, number, words
from annotations.api.lookups import versions_among
from annotations.api.resources.variant_table import VariantSerializer, shown_variant
from annotations.api.routing import Call, Routes
from annotations.models import Role
from annotations.synopsis.comparison import Comparison
from annotations.variants import editing
from annotations.variants.names import variant_named

route = Routes("Variants")


class SeenVariantSerializer(Input):
    """As you read it."""

    name = serializers.CharField(max_length=200)
    state = serializers.CharField(max_length=40)


def _several() -> Any:
    child = SeenVariantSerializer()
    return serializers.ListField(child=child, min_length=1, max_length=MOST_ITEMS)


class _Edit(ViewQuery):
    key = words(64, help_text="Your name for this edit. A repeat of it changes nothing.")


class DecideVariantsEdit(_Edit):
    """What you leave out stays as it is."""

    action = Choice(["decide"])
    variants = _several()
    dismissed = serializers.BooleanField(required=False)
    as_spelling = serializers.BooleanField(required=False, help_text="In these places only.")
    category = words(help_text="By name. A new one is made, and an empty one removes it.")
    note = words(editing.LONGEST_NOTE)


class SpellingEverywhereEdit(_Edit):
    """Add the lemma and a reading to the project's spellings."""

    action = Choice(["spelling-everywhere"])
    variants = _several()
    version = key(required=False, help_text="Whose reading. Or else the one most like the lemma.")


class MoveVariantBoundaryEdit(_Edit):
    """Words that are left over become a variant by themselves, if they differ."""

    action = Choice(["move-boundary"])
    variant = SeenVariantSerializer()
    edge = Choice(["start", "end"])
    by = number(-1000, 1000, help_text="Words to the right, or if negative to the left.")
    version = key(required=False, help_text="Move it only in this version's reading.")


class JoinVariantsEdit(_Edit):
    """Make one variant of two, with the words between them."""

    action = Choice(["join"])
    variant = SeenVariantSerializer()
    neighbour = Choice(["previous", "next"], default="next")


class DivideVariantEdit(_Edit):
    """Make two variants of one. A note stays with the first."""

    action = Choice(["divide"])
    variant = SeenVariantSerializer()
    after = number(help_text="So many words of the lemma.")
    version = key(required=False, help_text="Count the words of this version's reading instead.")


class ResetVariantsEdit(_Edit):
    """Return to what was computed."""

    action = Choice(["reset"])
    variants = _several()
    only_boundaries = serializers.BooleanField(default=False)


class ForgetDecisionEdit(_Edit):
    """Delete a decision that lies on no variant."""

    action = Choice(["forget"])
    decision = key(help_text="Its `id` in `variants/loose/`.")


class UndoVariantEdit(_Edit):
    """Take back your last step on this work's variants."""

    action = Choice(["undo"])


class RedoVariantEdit(_Edit):
    """Repeat the step that you took back last."""

    action = Choice(["redo"])


_EDITS: dict[str, tuple[type[_Edit], Any]] = {
    "decide": (DecideVariantsEdit, editing.decide),
    "spelling-everywhere": (SpellingEverywhereEdit, editing.treat_as_spelling_everywhere),
    "move-boundary": (MoveVariantBoundaryEdit, editing.move_boundary),
    "join": (JoinVariantsEdit, editing.join),
    "divide": (DivideVariantEdit, editing.divide),
    "reset": (ResetVariantsEdit, editing.reset),
    "forget": (ForgetDecisionEdit, editing.forget),
    "undo": (UndoVariantEdit, editing.undo),
    "redo": (RedoVariantEdit, editing.redo),
}


class VariantEditedSerializer(serializers.Serializer):
    notice = serializers.CharField()
    variant = VariantSerializer(
        allow_null=True, help_text="The first that it touched, as it is now, if that is shown."
    )


class DecidedWordsSerializer(serializers.Serializer):
    version = serializers.IntegerField()
    text = serializers.CharField()
    span = integers(help_text="Start and end in that version's text.")


class LooseDecisionSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    segment = serializers.IntegerField(help_text="Of the base text.")
    words = DecidedWordsSerializer(many=True, help_text="What stands today where it was made.")
    kind = Choice((*KINDS, FINDING), allow_null=True, help_text="That of the variant at the time.")
    bounded = serializers.BooleanField(help_text="An editor chose these boundaries.")
    dismissed = serializers.BooleanField()
    as_spelling = serializers.BooleanField()
    category = serializers.CharField()
    note = serializers.CharField()


@for_both(
    route,
    "variants/edits/",
    "edit_{}_variants",
    "POST",
    least=Role.ANNOTATOR,
    takes={action: taken for action, (taken, _function) in _EDITS.items()},
    gives=VariantEditedSerializer,
)
def _edit(call: Call, comparison: Comparison) -> dict[str, Any]:
    """Make one edit, which is one undo step.

    Send the choices of versions, base text and `ignore` with which you read the variants.
    """
    given = {name: value for name, value in call.given.items() if name not in ViewQuery().fields}
    function = _EDITS[given.pop("action")][1]
    given |= given.pop("variant", {})
    if "variants" in given:
        given["variants"] = {one["name"]: one["state"] for one in given["variants"]}
    if "version" in given:
        (given["version"],) = versions_among(comparison.columns, [given["version"]])
    outcome = function(comparison=comparison, actor=call.user, **given)
    variant = variant_named(comparison, outcome.name)
    return {"notice": outcome.notice, "variant": variant and shown_variant(comparison, variant)}


@for_both(
    route,
    "variants/loose/",
    "list_{}_loose_decisions",
    takes=ViewPageQuery,
    gives=[LooseDecisionSerializer],
)
def _loose(call: Call, comparison: Comparison) -> list[dict[str, Any]]:
    """Decisions whose variant is gone, or is hidden by these choices. They return with it."""
    versions = comparison.collation.edition.versions
    passages = comparison.collation.passages() if comparison.variant_decisions else ()
    return [
        {name: getattr(one, name) for name in ("dismissed", "as_spelling", "category", "note")}
        | {
            "id": one.key,
            "segment": passage.segments.start + 1,
            "kind": one.kind or None,
            "bounded": one.is_bounded,
            "words": [
                {
                    "version": comparison.columns[n].pk,
                    "text": versions[n].text[slice(*span)],
                    "span": span,
                }
                for n, span in one.spans
            ],
        }
        for passage in passages
        for one in passage.loose
    ]
