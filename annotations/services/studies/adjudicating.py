"""From the annotators' layers to the gold, which is a layer of its own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils.translation import gettext as _

from alignment.agreement import Annotation, Dispute, split_disputes
from alignment.release import Decisions, Ruling
from annotations import access
from annotations.models import Change, Decision, Layer, Pair, Role, User
from annotations.overlay import Cell, Place
from annotations.refusals import Refused, Stale
from annotations.services.editing import Command, Edit, edit_layer
from annotations.services.studies.deciding import all_submitted, decisions_of, overwrite

NEITHER, NEW = "neither", "new"


class Adjudication:
    """A pair that everybody has submitted: their readings, and where these differ."""

    def __init__(self, pair: Pair) -> None:
        self.pair = pair
        assignments = list(pair.assignments.select_related("layer__annotator"))
        if not all_submitted(assignments):
            raise Refused(_("A pair can be adjudicated once all its annotators have submitted it."))
        self.layers = [assignment.layer for assignment in assignments]
        self.readings = [decisions_of(pair, layer) for layer in self.layers]

    @cached_property
    def disputes(self) -> list[Dispute]:
        return disputes_between(self.pair, self.readings)

    @cached_property
    def agreed(self) -> Decisions:
        disputed = frozenset().union(*map(places_in, self.disputes))
        return self.readings[0].within(self.readings[0].decided - disputed)


def disputes_between(pair: Pair, readings: Sequence[Decisions]) -> list[Dispute]:
    annotations = [reading.annotation(pair.a.count, pair.b.count) for reading in readings]
    return split_disputes(annotations)[1] if len(annotations) > 1 else []


def places_in(dispute: Dispute) -> frozenset[Place]:
    return frozenset([*(("a", i) for i in dispute.a), *(("b", j) for j in dispute.b)])


def open_adjudication(*, pair: Pair, actor: User) -> tuple[Adjudication, Layer]:
    """Also gives the gold, into which all that the annotators agree on has been merged."""
    access.require(actor, pair.work.project_id, Role.LEAD)
    if access.is_blind(actor, pair):
        raise PermissionDenied
    adjudication = Adjudication(pair)
    gold = gold_of(pair)
    if gold.awaits_merge:
        edit_layer(layer=gold, actor=actor, token=gold.token, command=_Merge(adjudication))
    return adjudication, gold


def gold_of(pair: Pair) -> Layer:
    unaided = {"shows_proposals": False, "saw_proposals": False, "awaits_merge": True}
    gold = Layer.objects.get_or_create(pair=pair, kind=Layer.Kind.GOLD, defaults=unaided)[0]
    gold.pair = pair
    return gold


def rule(
    *,
    pair: Pair,
    actor: User,
    token: str,
    dispute: int,
    choice: int | str,
    reason: str = "",
    a: Iterable[int] = (),
    b: Iterable[int] = (),
    adding: bool = False,
) -> None:
    """Settle a dispute, given by its position, and change nothing but the gold.

    `choice` is the position of an annotator, `NEITHER`, or `NEW` for links between the segments
    `a` and `b`. These replace the gold's links in the dispute, unless one is `adding` to them.
    The dispute's other segments have no counterpart.
    """
    adjudication, gold = open_adjudication(pair=pair, actor=actor)
    if token != gold.token or not 0 <= dispute < len(adjudication.disputes):
        raise Stale
    disputed = adjudication.disputes[dispute]
    places, current = places_in(disputed), decisions_of(pair, gold)
    standing = {(i, j) for i, j in current.links if {("a", i), ("b", j)} & places}
    if isinstance(choice, int):
        decided, name = adjudication.readings[choice].within(places), adjudication.layers[choice].pk
    else:
        links = _new_links(pair, a, b) | (standing if adding else set()) if choice == NEW else set()
        _check_shapes(pair, links, current.links - standing)
        decided = Decisions(frozenset(links), places - Decisions(frozenset(links)).linked)
    # A segment outside the dispute that an earlier ruling had linked gets its agreed mark back.
    still = Decisions(current.links - standing | decided.links).linked
    freed = (Decisions(frozenset(standing)).linked - still) & adjudication.agreed.no_counterpart
    decided = Decisions(decided.links, decided.no_counterpart | freed, decided.lacunae)
    said = {"a": disputed.a, "b": disputed.b, "reason": reason}
    command = _Rule(places, decided, said | {"choice": name if isinstance(choice, int) else choice})
    edit_layer(layer=gold, actor=actor, token=token, command=command)


def rulings_of(gold: Layer, names: dict[int, str]) -> dict[frozenset[Place], Ruling]:
    """The last ruling on each dispute, as long as the gold still has what it decided.

    `names` has a name for each annotator's layer.
    """
    active = set(gold.decisions.filter(active=True).values_list("pk", flat=True))
    rulings = {}
    for change in gold.changes.filter(action=_Rule.action).order_by("pk"):
        said = change.details
        ruling = Ruling(
            a=tuple(said["a"]),
            b=tuple(said["b"]),
            choice=names.get(said["choice"], str(said["choice"])),
            reason=said["reason"],
        )
        if active.issuperset(change.added):
            rulings[places_in(Dispute(ruling.a, ruling.b, ()))] = ruling
    return rulings


def restore_rulings(gold: Layer, actor: User, rulings: Iterable[dict[str, Any]]) -> None:
    """Note rulings that were made elsewhere, whose decisions the gold has already."""
    with transaction.atomic():
        for number, said in enumerate(rulings):
            Change.objects.create(
                project_id=gold.pair.work.project_id,
                layer=gold,
                actor=actor,
                action=_Rule.action,
                details=said,
                key=f"restored-{gold.revision}-{number}",
            )


@dataclass(frozen=True)
class _Rule(Command):
    action = "rule"
    places: frozenset[Place]
    decisions: Decisions
    said: dict[str, Any]

    def apply(self, edit: Edit) -> None:
        overwrite(edit, self.places, self.decisions, Decision.Origin.SINGLE)
        edit.details.update(self.said)


@dataclass(frozen=True)
class _Merge(Command):
    """After a reopening only what an annotator changed is merged anew, so other rulings stay."""

    action = "merge-agreed"
    adjudication: Adjudication

    def apply(self, edit: Edit) -> None:
        gold, pair = edit.layer, edit.layer.pair
        if pair.assignments.filter(submitted_at=None).exists():
            raise Stale
        now = [one.annotation(pair.a.count, pair.b.count) for one in self.adjudication.readings]
        everything = frozenset().union(*(one.decided for one in self.adjudication.readings))
        places = everything - decisions_of(pair, gold).decided
        last = gold.changes.filter(action=self.action).order_by("pk").last()
        if last and last.details["segments"] == pair.revisions:
            places |= _changed(pair, last.details["readings"], now)
        overwrite(edit, places, self.adjudication.agreed.within(places), Decision.Origin.SINGLE)
        edit.details["segments"] = pair.revisions
        edit.details["readings"] = [
            [sorted(one.links), sorted(one.decided_a), sorted(one.decided_b)] for one in now
        ]
        gold.awaits_merge = False

    def stack(self, layer: Layer, change: Change) -> None:
        layer.undoable = layer.redoable = None


def _changed(pair: Pair, stored: list[Any], now: list[Annotation]) -> frozenset[Place]:
    before = [
        Annotation(pair.a.count, pair.b.count, links, decided_a=a, decided_b=b)
        for links, a, b in stored
    ]
    return frozenset(
        place
        for group in split_disputes([*before, *now])[1]
        if set(group.opinions[: len(before)]) != set(group.opinions[len(before) :])
        for place in places_in(group)
    )


def _new_links(pair: Pair, a: Iterable[int], b: Iterable[int]) -> set[Cell]:
    links = set(product(a, b))
    if not links:
        raise Refused(_("A new link needs a segment of each version. Tick them first."))
    if not all(0 <= i < pair.a.count and 0 <= j < pair.b.count for i, j in links):
        raise Refused(_("There is no segment with that number."))
    return links


def _check_shapes(pair: Pair, links: set[Cell], others: frozenset[Cell]) -> None:
    if pair.work.project.many_to_many:
        return
    ends = Decisions(frozenset(links)).linked
    every = links | others
    for i, j in (cell for cell in every if {("a", cell[0]), ("b", cell[1])} & ends):
        if sum(a == i for a, _b in every) > 1 and sum(b == j for _a, b in every) > 1:
            raise Refused(
                _("That would link several segments to several, which this project does not allow.")
            )
