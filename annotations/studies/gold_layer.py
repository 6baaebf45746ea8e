"""Keeping the gold's layer equal to its rulings and what its annotators agree on."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from uuid import uuid4

from django.db import transaction
from django.db.models import F, QuerySet

from alignment import release
from alignment.release import DecidedWords, Decisions
from annotations import access
from annotations.layers.commands.linking import withdraw
from annotations.layers.edit_path import Command, Edit, rewrite_layer
from annotations.layers.overlay import MARKS, Cell, Overlay, Place, places_of
from annotations.layers.rulings import Placed, marks_of, touching
from annotations.layers.storing_rulings import choice_for, groups_of, turn_over
from annotations.layers.study_results import known_doubts
from annotations.models import Change, Decision, Layer, Pair, Project, Role, User
from annotations.models.gold import GoldCheck, Ruling
from annotations.studies.figures import golds_of, pairs_of
from annotations.studies.gold import Gold, combined, places_in
from annotations.studies.gold_words import write_words
from annotations.studies.submissions import assignments_by_pair
from annotations.texts.in_use import require_in_use


def gold_of(pair: Pair) -> Layer:
    unaided = {"shows_proposals": False, "saw_proposals": False, "awaits_merge": True}
    gold = Layer.objects.get_or_create(pair=pair, kind=Layer.Kind.GOLD, defaults=unaided)[0]
    gold.pair = pair
    return gold


def follow(gold: Layer, actor: User) -> None:
    """Bring a gold up to date, and note the doubts about it. The caller checks the right."""
    with transaction.atomic():
        command = _Follow()
        rewrite_layer(layer=gold, actor=actor, command=command)
        found = {"token": gold.token, "doubts": command.doubts}
        gold.last_check = GoldCheck.objects.update_or_create(gold=gold, defaults=found)[0]


def annotators_changed(pairs: Iterable[int], actor: User) -> None:
    """For whoever has changed which submissions count. A ruling from an open page is stale now."""
    golds = Layer.objects.filter(kind=Layer.Kind.GOLD, pair__in=list(pairs))
    _await_merge(golds, revision=F("revision") + 1)
    waiting = Pair.objects.filter(assignments__isnull=False, assignments__submitted_at=None)
    for gold in golds.filter(pair__in=Pair.objects.in_use()).exclude(pair__in=waiting):
        follow(gold, actor)


def catch_up(*, project: Project, actor: User) -> None:
    """Check each gold whose layer, text or segments were edited since its last check."""
    access.require(actor, project.pk, Role.LEAD)
    golds = golds_of(project.pk)
    if not golds:
        return
    assignments = assignments_by_pair(project.pk)
    for pair in pairs_of(project.pk):
        gold, is_open = golds.get(pair.pk), any(not a.submitted_at for a in assignments[pair.pk])
        if gold and not is_open and known_doubts(pair, gold) is None:
            follow(gold, actor)


def write_gold(edit: Edit, gold: Gold, changed: frozenset[Place] = frozenset()) -> None:
    """While there are no readings, the layer stays as it was, except where rulings `changed`."""
    unsure = frozenset().union(*(one.unsure for one in gold.rulings))
    only = None if gold.is_submitted else changed
    _write(edit, gold.decisions, Decision.Origin.SINGLE, unsure, only)


def replace_layer(*, layer: Layer, actor: User, decisions: Decisions, words: DecidedWords) -> None:
    """Make an imported layer hold exactly these decisions, whatever shapes they have."""
    access.require(actor, layer.pair.work.project_id, Role.LEAD)
    require_in_use(layer.pair)
    assert layer.kind == Layer.Kind.IMPORTED
    with transaction.atomic():
        rewrite_layer(layer=layer, actor=actor, command=_Restore(decisions, words))
        _await_merge(layer.pair.layers.filter(kind=Layer.Kind.GOLD))


def replace_gold(
    *,
    pair: Pair,
    actor: User,
    decisions: Decisions,
    words: DecidedWords,
    rulings: Iterable[release.Ruling],
    layers: Mapping[str, Layer],
) -> None:
    """Make the gold that of a release, once the pair has the release's layers.

    Where it differs from what these agree on, and no ruling says so, it is held by an unexplained
    one. The rulings that stood before are ended.
    """
    access.require(actor, pair.work.project_id, Role.LEAD)
    require_in_use(pair)
    with transaction.atomic():
        layer, before = gold_of(pair), Gold(pair)
        made = [_released(one, decisions, layers, actor) for one in rulings]
        made += _unexplained(before, made, decisions, actor)
        command = _Restore(decisions, words, made, before.rulings)
        rewrite_layer(layer=layer, actor=actor, command=command)
        follow(layer, actor)


def _await_merge(golds: QuerySet[Layer], **fields: object) -> None:
    """The agreed words are kept under a gold's stamp, which a rollback would bring back."""
    golds.update(awaits_merge=True, **fields)
    golds.exclude(word_stamp=None).update(word_stamp=uuid4())


class _Derived(Command):
    """Nobody can undo it, nor the edits before it, which were made on what it replaced."""

    decides = rules = False

    def stack(self, layer: Layer, change: Change) -> None:
        layer.undoable = layer.redoable = None


class _Follow(_Derived):
    action = "merge-agreed"
    doubts: list[str]

    def apply(self, edit: Edit) -> None:
        gold = Gold(edit.layer.pair)
        write_gold(edit, gold)
        self.doubts = list(gold.doubts_by_kind)
        if edit.layer.awaits_merge and any(one.word_stamp for one in (edit.layer, *gold.layers)):
            edit.layer.word_stamp = uuid4()
        edit.layer.awaits_merge = "annotating" in self.doubts


@dataclass(frozen=True)
class _Restore(_Derived):
    action = "restore-release"
    decisions: Decisions
    words: DecidedWords
    made: Iterable[Placed] = ()
    ended: Iterable[Placed] = ()

    def apply(self, edit: Edit) -> None:
        _write(edit, self.decisions, Decision.Origin.IMPORTED)
        write_words(edit, self.words, self.decisions)
        if self.made or self.ended:
            edit.details["rulings"] = turn_over(edit.layer, self.made, self.ended)
        edit.layer.awaits_merge = edit.layer.kind == Layer.Kind.GOLD


def _write(
    edit: Edit,
    wanted: Decisions,
    origin: str,
    unsure: frozenset[Cell] = frozenset(),
    only: frozenset[Place] | None = None,
) -> None:
    """Change what differs, so that all else keeps its scores and its history.

    A flagged link stays while one of its segments is undecided, for the lead to confirm.
    """
    overlay = Overlay(edit.layer.pair, edit.layer, None)
    marks, decided = marks_of(wanted), wanted.decided
    states = dict.fromkeys(unsure, "flagged") | dict.fromkeys(wanted.links, "confirmed")
    held = {cell: standing.state for cell, standing in overlay.links().items()}
    for cell, state in held.items():
        ends = places_of(cell)
        if state == "flagged" and not decided.issuperset(ends) and marks.keys().isdisjoint(ends):
            states.setdefault(cell, state)
    cells = [cell for cell in sorted(held | states) if held.get(cell) != states.get(cell)]
    marked = {
        at for at, rows in overlay.place_decisions.items() if any(r.kind in MARKS for r in rows)
    }
    places = [at for at in sorted(marked | marks.keys()) if overlay.mark(at) != marks.get(at)]
    if only is not None:
        cells = [cell for cell in cells if not only.isdisjoint(places_of(cell))]
        places = [at for at in places if at in only]
    withdraw(edit, overlay, cells, places)
    for cell in (cell for cell in cells if cell in states):
        flagged = states[cell] == "flagged"
        edit.decide(Decision.Kind.LINK, places_of(cell), origin=origin, flagged=flagged)
    for at in (at for at in places if at in marks):
        edit.decide(marks[at], [at], origin=origin)


def _released(
    given: release.Ruling, gold: Decisions, layers: Mapping[str, Layer], actor: User
) -> Placed:
    places = frozenset([*(("a", i) for i in given.a), *(("b", j) for j in given.b)])
    ruling = Ruling(
        actor=actor,
        origin=Ruling.Origin.RELEASE,
        choice=given.choice if given.choice in Ruling.Choice.values else Ruling.Choice.LAYER,
        chosen=layers.get(given.choice),
        reason=given.reason,
    )
    return Placed(ruling, places, touching(gold, places))


def _unexplained(gold: Gold, made: list[Placed], wanted: Decisions, actor: User) -> list[Placed]:
    found, ruled = combined(made, gold.agreed), frozenset().union(*(one.places for one in made))
    differing = Decisions(found.links ^ wanted.links).linked.union(
        (at for at, _kind in marks_of(found).items() ^ marks_of(wanted).items()),
        *map(places_in, gold.disputes),
    )
    ties = [*map(places_of, wanted.links), *([at] for at in wanted.decided)]
    groups = [group - ruled for group in groups_of(ties)]
    meant = {group: touching(wanted, group) for group in groups if group & differing}
    origin = Ruling.Origin.UNEXPLAINED
    return [
        Placed(Ruling(actor=actor, origin=origin, choice=choice_for(one)), group, one)
        for group, one in meant.items()
    ]
