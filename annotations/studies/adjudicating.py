"""A lead's rulings: making one, taking it back, and letting it stand again."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product

from django.db import transaction
from django.utils.translation import gettext as _

from alignment import release
from alignment.release import Decisions
from annotations import access
from annotations.layers.edit_path import Command, Edit, edit_layer
from annotations.layers.overlay import Cell, Place, places_of
from annotations.layers.rulings import (
    Placed,
    decisions_from,
    marks_of,
    place,
    placed_rulings,
    touching,
)
from annotations.layers.segment_names import pair_name, segment_name
from annotations.layers.storing_rulings import lay_over, turn_over
from annotations.layers.study_results import known_doubts
from annotations.models import Decision, Layer, Pair, User
from annotations.models.gold import Ruling
from annotations.refusals import Refused, Stale
from annotations.studies.gold import Gold, places_in
from annotations.studies.gold_layer import follow, gold_of, write_gold
from annotations.texts.in_use import require_in_use

NEITHER, NEW = Ruling.Choice.NEITHER.value, Ruling.Choice.NEW.value
FORMER = "former-annotator"


def look_at_gold(*, pair: Pair, actor: User) -> Gold:
    """The pair's gold at any stage, with its layer brought up to date if it has one."""
    access.require_sight_of_all(actor, pair)
    gold = Gold(pair)
    if gold.layer and pair.is_in_use and known_doubts(pair, gold.layer) is None:
        follow(gold.layer, actor)
    return gold


def open_adjudication(*, pair: Pair, actor: User) -> tuple[Gold, Layer]:
    """Also gives the gold's layer, into which all that the annotators agree on has been merged."""
    gold = look_at_gold(pair=pair, actor=actor)
    if not gold.is_submitted:
        cause = _("%(pair)s can be adjudicated once all its annotators have submitted it.")
        raise Refused(cause % {"pair": pair_name(pair)})
    if gold.layer is None:
        require_in_use(pair)
        gold.layer = gold_of(pair)
        follow(gold.layer, actor)
    return gold, gold.layer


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
    gold, layer = open_adjudication(pair=pair, actor=actor)
    require_in_use(pair)
    if token != layer.token or not 0 <= dispute < len(gold.disputes):
        raise Stale
    places = places_in(gold.disputes[dispute])
    ruling = Ruling(actor=actor, origin=Ruling.Origin.DISPUTE, reason=reason)
    if isinstance(choice, int):
        ruling.choice, ruling.chosen = Ruling.Choice.LAYER, gold.layers[choice]
        decided = gold.readings[choice].within(places)
        places &= decided.decided
        if not places:
            raise Refused(_("That annotator has not decided these segments. Choose another."))
    else:
        ruling.choice, links = choice, _new_links(pair, a, b) if choice == NEW else frozenset()
        links |= touching(gold.decisions, places).links if adding and links else frozenset()
        _check_shapes(gold, links, places)
        # A link between two other segments makes the ruling one about these too.
        away = Decisions(links - touching(Decisions(links), places).links).linked
        links |= touching(gold.decisions, away).links - touching(gold.decisions, places).links
        decided, places = Decisions(links, places - Decisions(links).linked), places | away
    _apply(layer, actor, token, _Rule(Placed(ruling, places, decided)))


def take_back_ruling(*, ruling: Ruling, actor: User, token: str | None = None) -> None:
    """Its segments follow the annotators again. It stays on record, and can be confirmed anew."""
    layer, placed = _open(ruling, actor)
    if not placed.ruling.active:
        raise Refused(_("This ruling no longer stands."))
    _apply(layer, actor, token or layer.token, _TakeBack(placed))


def confirm_ruling(
    *, ruling: Ruling, actor: User, token: str | None = None, reason: str | None = None
) -> None:
    """Let a ruling stand on today's segments, with its own reason or with another.

    That ends the doubt about one that no longer fits, and puts back one that was ended.
    """
    layer, old = _open(ruling, actor)
    if not old.places:
        raise Refused(_("The passages of this ruling are no longer in the texts."))
    made = layer.decisions.filter(pk__in=ruling.parts, kind=Decision.Kind.LINK)
    if len(old.meant.links) > made.count():  # A split has made new links of an old one.
        _check_shapes(Gold(layer.pair), old.meant.links, old.places)
    linked = old.meant.linked
    marks = {at: kind for at, kind in marks_of(old.meant).items() if at not in linked}
    meant = decisions_from(old.meant.links, marks)
    # What lost its counterpart to a deletion has none.
    widowed = (old.misfits & old.places) - meant.decided
    meant = Decisions(meant.links, meant.no_counterpart | widowed, meant.lacunae)
    new = Ruling(
        actor=actor,
        origin=Ruling.Origin.DISPUTE,
        choice=ruling.choice,
        chosen=ruling.chosen,
        reason=ruling.reason if reason is None else reason,
    )
    _apply(layer, actor, token or layer.token, _Rule(Placed(new, old.places, meant)))


def released_rulings(gold: Layer, names: Mapping[int, str]) -> list[release.Ruling]:
    """The standing rulings by today's segment numbers. `names` are those of annotators' layers."""
    found = []
    for one in placed_rulings(Pair.objects.with_versions().get(pk=gold.pair_id), gold):
        ruling, numbers = one.ruling, {side: one.numbers(side) for side in "ab"}
        is_reading = ruling.choice == Ruling.Choice.LAYER
        choice = names.get(ruling.chosen_id or 0, FORMER) if is_reading else ruling.choice
        if ruling.origin != Ruling.Origin.UNEXPLAINED:
            found.append(release.Ruling(**numbers, choice=choice, reason=ruling.reason))
    return sorted(found, key=lambda ruling: (ruling.a, ruling.b))


@dataclass(frozen=True)
class _Rule(Command):
    action = "rule"
    decides = False
    placed: Placed

    def apply(self, edit: Edit) -> None:
        pair, ruling = edit.layer.pair, self.placed.ruling
        turnover = lay_over(edit.layer, self.placed)
        ended = place(pair, Ruling.objects.filter(pk__in=turnover["ended"]))
        write_gold(edit, Gold(pair), self.placed.reach.union(*(one.reach for one in ended)))
        edit.details |= {side: self.placed.numbers(side) for side in "ab"}
        edit.details |= {"choice": ruling.chosen_id or ruling.choice, "reason": ruling.reason}
        edit.details["rulings"] = turnover


@dataclass(frozen=True)
class _TakeBack(Command):
    action = "take-back-ruling"
    decides = False
    placed: Placed

    def apply(self, edit: Edit) -> None:
        edit.details["rulings"] = turn_over(edit.layer, [], [self.placed])
        write_gold(edit, Gold(edit.layer.pair), self.placed.reach)


def _open(ruling: Ruling, actor: User) -> tuple[Layer, Placed]:
    pair = Pair.objects.with_versions().get(layers=ruling.gold_id)
    layer = look_at_gold(pair=pair, actor=actor).layer
    require_in_use(pair)
    assert layer
    return layer, place(pair, Ruling.objects.filter(pk=ruling.pk))[0]


def _apply(layer: Layer, actor: User, token: str, command: Command) -> None:
    with transaction.atomic():
        edit_layer(layer=layer, actor=actor, token=token, command=command)
        follow(layer, actor)


def _new_links(pair: Pair, a: Iterable[int], b: Iterable[int]) -> frozenset[Cell]:
    links = frozenset(product(a, b))
    if not links:
        raise Refused(_("A new link needs a segment of each version. Tick them first."))
    if not all(0 <= i < pair.a.count and 0 <= j < pair.b.count for i, j in links):
        raise Refused(_("There is no segment with that number."))
    return links


def _check_shapes(gold: Gold, links: frozenset[Cell], places: frozenset[Place]) -> None:
    """Links that an annotator or the gold has already were allowed when they were made."""
    pair, project = gold.pair, gold.pair.work.project
    if project.many_to_many or any(links <= one.links for one in (gold.decisions, *gold.readings)):
        return
    every = links | (gold.decisions.links - touching(gold.decisions, places).links)
    for cell in sorted(touching(Decisions(every), Decisions(links).linked).links):
        several = [
            at for k, at in enumerate(places_of(cell)) if sum(c[k] == cell[k] for c in every) > 1
        ]
        if len(several) == 2:
            cause = _(
                "In %(pair)s, that would link several segments to several at %(segment)s, which "
                "this project does not allow."
            )
        elif several and project.one_to_one:
            cause = _(
                "In %(pair)s, %(segment)s would have several links. This project allows only one."
            )
        else:
            continue
        raise Refused(cause % {"pair": pair_name(pair), "segment": segment_name(pair, several[0])})
