"""Who annotates which pair."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from annotations import access
from annotations.history import record
from annotations.layers.progress import recount
from annotations.models import Layer, Membership, Pair, Project, Role, Run, Segmentation, User
from annotations.models.parts import KEYS_A_QUERY, in_parts
from annotations.models.studies import Assignment, Withdrawal
from annotations.refusals import Refused
from annotations.studies.earlier_work import begin_with_earlier_work
from annotations.studies.gold_layer import annotators_changed
from annotations.studies.setting_up import start_study
from annotations.studies.shared_work import SharedWork
from annotations.texts.in_use import require_in_use


@dataclass(frozen=True, kw_only=True)
class Plan:
    """`share` percent of the pairs go to `overlap` annotators, and the others to one.

    A `main` annotator gets every pair. Otherwise each goes to whoever has fewest segments so far.
    """

    annotators: Sequence[User]
    share: int = 50
    overlap: int = 2
    seed: int = 1
    main: User | None = None
    shows_proposals: bool = False


def unassigned_pairs(project: Project) -> QuerySet[Pair]:
    pairs = Pair.objects.with_versions().in_use().filter(work__project=project)
    return pairs.filter(assignments=None, a__revision__gt=0, b__revision__gt=0)


def draw(pairs: Sequence[Pair], plan: Plan) -> list[tuple[Pair, User]]:
    """The same pairs, people and seed give the same assignments."""
    people = sorted({*plan.annotators, *filter(None, [plan.main])}, key=lambda user: user.pk)
    shared = (len(pairs) * plan.share + 50) // 100
    if not people or (shared and len(people) < plan.overlap):
        raise Refused(_("Choose more annotators, or let no pair be annotated more than once."))
    shuffled, chance = sorted(pairs, key=lambda pair: pair.pk), random.Random(plan.seed)
    chance.shuffle(shuffled)
    load = dict.fromkeys(people, 0)
    drawn = []
    for number, pair in enumerate(shuffled):
        in_turn = sorted(people, key=lambda user: (user != plan.main, load[user], chance.random()))
        for user in in_turn[: plan.overlap if number < shared else 1]:
            load[user] += pair.segment_count
            drawn.append((pair, user))
    return sorted(drawn, key=lambda one: one[0].pk)


def assign_pairs(
    *, project: Project, actor: User, plan: Plan, level: str = "", most: int | None = None
) -> int:
    """Assign the pairs that nobody has yet, or a seeded sample of `most`, and count them."""
    access.require(actor, project.pk, Role.LEAD)
    with transaction.atomic():
        Project.objects.select_for_update().get(pk=project.pk)
        pairs = [pair for pair in unassigned_pairs(project) if level in ("", pair.level)]
        if not pairs:
            raise Refused(_("There is no pair left to assign. Import some first."))
        if most is not None and most < len(pairs):
            pairs = random.Random(plan.seed).sample(pairs, most)
        assign_all(project, actor, draw(pairs, plan), plan.shows_proposals)
        drawn = {"seed": plan.seed, "share": plan.share, "overlap": plan.overlap}
        record(project_id=project.pk, actor=actor, action="assign", pairs=len(pairs), **drawn)
    return len(pairs)


def assign_pair(*, pair: Pair, actor: User, annotator: User, shows_proposals: bool) -> Assignment:
    project = pair.work.project
    access.require(actor, project.pk, Role.LEAD)
    require_in_use(pair)
    if not pair.is_segmented:
        raise Refused(_("These versions are still being split into segments."))
    with transaction.atomic():
        Project.objects.select_for_update().get(pk=project.pk)
        if pair.assignments.filter(layer__annotator=annotator).exists():
            raise Refused(_("That person has this pair already."))
        assign_all(project, actor, [(pair, annotator)], shows_proposals)
        record(project_id=project.pk, actor=actor, action="assign", pair=pair.pk, user=annotator.pk)
    return pair.assignments.get(layer__annotator=annotator)


def show_proposals(*, assignment: Assignment, actor: User, shown: bool) -> None:
    project_id = assignment.pair.work.project_id
    access.require(actor, project_id, Role.LEAD)
    with transaction.atomic():
        if not Assignment.objects.open().filter(pk=assignment.pk).exists():
            raise Refused(_("This pair has been submitted already."))
        seen = {"saw_proposals": True} if shown else {}
        Layer.objects.filter(pk=assignment.layer_id).update(shows_proposals=shown, **seen)
        _match_other_pairs(project_id)
        said = {"layer": assignment.layer_id, "shown": shown}
        record(project_id=project_id, actor=actor, action="show-proposals", **said)


def withdraw(*, assignment: Assignment, actor: User) -> None:
    """The layer stays its annotator's, but no longer counts."""
    project_id = assignment.pair.work.project_id
    access.require(actor, project_id, Role.LEAD)
    with transaction.atomic():
        if not withdraw_all(Assignment.objects.open().filter(pk=assignment.pk), actor):
            raise Refused(_("This pair has been submitted. Reopen it, or take the submission out."))
        record(project_id=project_id, actor=actor, action="withdraw", layer=assignment.layer_id)


def withdraw_all(assignments: QuerySet[Assignment], actor: User) -> int:
    """Segments thaw once no assigned pair has them. The caller checks the right to do this."""
    ends = {pk for two in assignments.values_list("pair__a", "pair__b") for pk in two}
    pairs = list(assignments.values_list("pair", flat=True))
    kept = assignments.values("layer_id", "submitted_at", "began_earlier", "could_see_others")
    Withdrawal.objects.filter(layer__in=assignments.values("layer")).delete()
    Withdrawal.objects.bulk_create(Withdrawal(**one) for one in kept)
    count = assignments.delete()[0]
    thawing = Segmentation.objects.filter(pk__in=ends)
    for side in ("pair__a", "pair__b"):
        thawing = thawing.exclude(pk__in=Assignment.objects.values(side))
    thawing.update(frozen=False)
    annotators_changed(pairs, actor)
    return count


def assign_all(project: Project, actor: User, drawn: list[tuple[Pair, User]], shown: bool) -> None:
    """The caller checks the right to do this, and holds the project's lock."""
    members = Membership.objects.filter(project=project).exclude(role=Role.READER)
    roles = dict(members.values_list("user", "role"))
    if any(user.pk not in roles for _pair, user in drawn):
        raise Refused(_("Pairs can be assigned only to the project’s annotators and leads."))
    start_study(project=project, actor=actor)
    known = list(Layer.objects.filter(pair__work__project=project).select_related("pair"))
    layers = {(layer.pair_id, layer.annotator_id): layer for layer in known}
    new = [
        Layer(pair=pair, annotator=user, shows_proposals=shown, saw_proposals=shown)
        for pair, user in drawn
        if (pair.pk, user.pk) not in layers
    ]
    edited: dict[int, set[int | None]] = {}
    for layer in (layer for layer in known if layer.revision and not layer.is_shared):
        edited.setdefault(layer.pair.work_id, set()).add(layer.annotator_id)
    for pair, user in drawn:
        if earlier := layers.get((pair.pk, user.pk)):
            _take_over(earlier, shown)
    layers |= {
        (layer.pair_id, layer.annotator_id): layer for layer in Layer.objects.bulk_create(new)
    }
    golds = {layer.pair_id for layer in known if layer.kind == Layer.Kind.GOLD}
    decided = set(project.works.exclude(variant_decisions=None).values_list("pk", flat=True))
    decided |= access.published_works(project.pk)
    shared = SharedWork(project.pk)
    earlier_ones = Withdrawal.objects.filter(layer__in=[layers[p.pk, u.pk] for p, u in drawn])
    had_seen = set(earlier_ones.filter(could_see_others=True).values_list("layer", flat=True))
    earlier_ones.delete()
    Assignment.objects.bulk_create(
        Assignment(
            pair=pair,
            layer=layers[pair.pk, user.pk],
            began_earlier=layers[pair.pk, user.pk].revision > 0 or shared.began(pair, user.pk),
            could_see_others=pair.pk in golds
            or pair.work_id in decided
            or shared.could_see_others(pair.work_id, user.pk)
            or layers[pair.pk, user.pk].pk in had_seen
            or (roles[user.pk] == Role.LEAD and bool(edited.get(pair.work_id, set()) - {user.pk})),
        )
        for pair, user in drawn
    )
    aided = (layers[p.pk, u.pk].pk for p, u in drawn if shared.saw_proposals(p.work_id, u.pk))
    for part in in_parts(aided, KEYS_A_QUERY):
        Layer.objects.filter(pk__in=part).update(saw_proposals=True)
    for pair, user in drawn:
        if shared.began(pair, user.pk):
            begin_with_earlier_work(layers[pair.pk, user.pk], actor)
    waiting = Assignment.objects.open().within(project.pk)
    for side in ("pair__a", "pair__b"):
        Segmentation.objects.filter(pk__in=waiting.values(side)).update(frozen=True)
    annotators_changed(golds & {pair.pk for pair, _user in drawn}, actor)
    _match_other_pairs(project.pk)


def _take_over(layer: Layer, shown: bool) -> None:
    """Work from before the study is kept. Runs that it guided are not: studies use none."""
    Run.objects.filter(guided_by=layer).delete()
    recount(layer)
    Layer.objects.filter(pk=layer.pk).update(
        shows_proposals=shown, saw_proposals=shown or layer.saw_proposals
    )
    Layer.objects.filter(pk=layer.pk, revision=layer.revision).update(
        decided=layer.decided,
        accepted_by_score=layer.accepted_by_score,
        counted_at=layer.counted_at,
    )


def _match_other_pairs(project_id: int) -> None:
    """A work's other pairs have much the same proposals, so these are hidden, or else recorded."""
    unaided = Assignment.objects.open().within(project_id).filter(layer__shows_proposals=False)
    beside = Layer.objects.filter(
        pair__work__pairs__assignments__in=unaided,
        pair__work__pairs__assignments__layer__annotator=F("annotator"),
    )
    beside.filter(assignment=None).update(shows_proposals=False)
    aided = unaided.filter(
        pair__work__pairs__layers__annotator=F("layer__annotator"),
        pair__work__pairs__layers__saw_proposals=True,
    )
    Layer.objects.filter(pk__in=aided.values("layer")).update(saw_proposals=True)
