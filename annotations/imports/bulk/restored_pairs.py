"""A released pair's submissions and gold in the database, and whether people have changed them."""

from collections.abc import Sequence
from dataclasses import replace

from django.db.models import QuerySet
from django.utils import timezone

from alignment.messages import InputError
from alignment.release import RawLayer, ReleasedPair
from alignment.release._changes import PairWithTexts
from alignment.release._contents import checksum
from annotations.models import Layer, Pair, User
from annotations.models.gold import Ruling
from annotations.models.imports import Pseudonym, RestoredPair
from annotations.models.studies import Assignment, Withdrawal
from annotations.models.word_decisions import StoredWordDecision
from annotations.studies.adjudicating import released_rulings
from annotations.studies.agreement import raw_layer
from annotations.studies.gold import Gold
from annotations.studies.gold_layer import replace_gold, replace_layer
from annotations.studies.gold_words import words_in
from annotations.texts.segments import sides_of

_RESTORED = "restore-release"


def restored_layers() -> QuerySet[Layer]:
    """The submissions that came with releases."""
    return Layer.objects.filter(kind=Layer.Kind.IMPORTED, changes__action=_RESTORED)


def restore_pair(pair: Pair, actor: User, released: ReleasedPair) -> None:
    """Make the pair's submissions and gold the release's. The caller holds a transaction.

    A layer that the release lacks stays, but no longer counts.
    """
    if [side.spans() for side in sides_of(pair).values()] != [released.a_spans, released.b_spans]:
        raise _misfit(released)
    by_name = {layer.name: layer for layer in restored_layers().filter(pair=pair)}
    layers = {
        raw.annotator: _submitted(pair, actor, raw, by_name.get(raw.annotator[:200]))
        for raw in released.layers
    }
    pair.assignments.exclude(layer__in=layers.values()).delete()
    replace_gold(
        pair=pair,
        actor=actor,
        decisions=released.gold,
        words=released.gold_words,
        rulings=released.rulings,
        layers=layers,
    )
    gold = Gold(pair)
    readings = {layer.name: one for layer, one in zip(gold.layers, gold.readings, strict=True)}
    given = {raw.annotator[:200]: raw.decisions for raw in released.layers}
    if (gold.decisions, readings) != (released.gold, given):
        raise _misfit(released)


def note_restored(pair: Pair, release_name: str) -> None:
    said = {"release_name": release_name, "digest": _digest(pair)}
    RestoredPair.objects.update_or_create(pair=pair, defaults=said)


def is_as_restored(pair: Pair) -> bool:
    """Whether all submissions and rulings are a release's, and none of those was taken out."""
    if restored := RestoredPair.objects.filter(pair=pair).first():
        return restored.digest == _digest(pair)
    # Crossline 0.1.0 kept no record of the pairs that it restored.
    by_people = [Ruling.Origin.DISPUTE, Ruling.Origin.WORKBENCH]
    return (
        pair.layers.filter(kind=Layer.Kind.GOLD, changes__action=_RESTORED).exists()
        and not pair.assignments.exclude(layer__annotator=None).exists()
        and not Withdrawal.objects.filter(layer__pair=pair, layer__annotator=None).exists()
        and not Ruling.objects.filter(gold__pair=pair, active=True, origin__in=by_people).exists()
        and not pair.layers.filter(kind=Layer.Kind.GOLD, word_decisions__active=True).exists()
    )


def has_reasons(pair: Pair, released: ReleasedPair) -> bool:
    """Whether each of the release's reasons was given here, even for a ruling that has ended."""
    given = Ruling.objects.filter(gold__pair=pair).values_list("reason", flat=True)
    return {one.reason for one in released.rulings} <= {"", *given}


def as_it_stands(pair: Pair, released: ReleasedPair) -> PairWithTexts:
    """The project's pair in the form of the `released` one, to compare the two."""
    gold, (a, b) = Gold(pair), sides_of(pair).values()
    layers = _under_pseudonyms(pair, gold.assignments, released.layers)
    names = {pk: layer.annotator for pk, layer in layers.items()}
    here = replace(
        released,
        a_spans=a.spans(),
        b_spans=b.spans(),
        gold=gold.decisions,
        gold_words=words_in(pair, gold.layer, gold.decisions),
        layers=tuple(layers.values()),
        rulings=tuple(released_rulings(gold.layer, names)) if gold.layer else (),
    )
    return PairWithTexts(here, (a.text, b.text))


def _under_pseudonyms(
    pair: Pair, assignments: Sequence[Assignment], released: Sequence[RawLayer]
) -> dict[int, RawLayer]:
    """A layer takes the name of an equal one in the release, which may be this project's own."""
    layers = {one.layer_id: raw_layer(pair, one, one.layer.author) for one in assignments}
    if all(one.layer.annotator_id is None for one in assignments):
        return layers
    given = Pseudonym.objects.filter(project=pair.work.project_id).exclude(user=None)
    names = {one.user_id: one.label for one in given}
    free = list(released)
    for one in assignments:
        layer, own = layers[one.layer_id], names.get(one.layer.annotator_id)
        equal = [raw for raw in free if raw == replace(layer, annotator=raw.annotator)]
        if found := next((raw for raw in equal if raw.annotator == own), next(iter(equal), None)):
            layers[one.layer_id] = found
            free.remove(found)
    return layers


def _submitted(pair: Pair, actor: User, raw: RawLayer, layer: Layer | None) -> Layer:
    layer = layer or Layer(
        pair=pair, kind=Layer.Kind.IMPORTED, name=raw.annotator[:200], shows_proposals=False
    )
    layer.saw_proposals = raw.saw_proposals
    layer.save(update_fields=["saw_proposals"] if layer.pk else None)
    replace_layer(layer=layer, actor=actor, decisions=raw.decisions, words=raw.words)
    Withdrawal.objects.filter(layer=layer).delete()
    said = {"began_earlier": raw.began_earlier, "could_see_others": raw.could_see_others}
    Assignment.objects.update_or_create(
        pair=pair, layer=layer, defaults={"submitted_at": timezone.now(), **said}
    )
    return layer


def _digest(pair: Pair) -> str:
    """Texts and segments are not in it. They have their own record of what people corrected."""
    layers = pair.assignments.values_list("layer", flat=True)
    rulings = Ruling.objects.filter(gold__pair=pair, active=True).values_list("pk", flat=True)
    in_gold = StoredWordDecision.objects.filter(layer__pair=pair, layer__kind=Layer.Kind.GOLD)
    words = in_gold.filter(active=True).values_list("pk", flat=True)
    return checksum(repr([sorted(layers), sorted(rulings), *sorted(words)]).encode())


def _misfit(released: ReleasedPair) -> InputError:
    return InputError("In the release, the pair “%(id)s” does not fit its texts.", id=released.id)
