"""Judging a random sample of a search's findings, and the precision that follows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from alignment import paraphrases
from annotations import access
from annotations.history import record
from annotations.models import Role, User
from annotations.models.reuse import Grouping, ReuseJudge, ReuseMark, ReuseSample, ReuseSearch
from annotations.refusals import Refused


def possible_judges(search: ReuseSearch) -> QuerySet[User]:
    return User.objects.filter(
        is_active=True,
        memberships__project=search.project_id,
        memberships__role__in=[Role.ANNOTATOR, Role.LEAD],
    ).order_by("username")


def draw_sample(
    *, search: ReuseSearch, actor: User, groupings: Sequence[str], judges: Sequence[User], seed: int
) -> ReuseSample:
    """Of each grouping as many as equation 6 asks for. Pairs are the baseline, so always drawn.

    All are shuffled together, so that a judge cannot favour a grouping.
    """
    access.require_search(actor, search, Role.LEAD)
    _check_judges(search, judges, staying=())
    if not search.counts:
        raise Refused(_("This search found nothing that could be judged."))
    item_of: dict[tuple[int, ...], int] = {}
    drawn = {}
    for grouping in (name for name in Grouping.values if name in (Grouping.PAIRS, *groupings)):
        ranks = paraphrases.sample(range(1, search.counts[grouping] + 1), seed=seed)
        found = search.findings.filter(grouping=grouping, rank__in=ranks)
        drawn[grouping] = [item_of.setdefault(tuple(one.members), one.pk) for one in found]
    items = list(item_of.values())
    Random(seed).shuffle(items)
    with transaction.atomic():
        sample = search.samples.create(seed=seed, items=items, drawn=drawn)
        for user in judges:
            sample.judges.create(user=user)
        record(project_id=search.project_id, actor=actor, action="draw-sample", sample=sample.pk)
    return sample


def set_judges(*, sample: ReuseSample, actor: User, judges: Sequence[User]) -> list[ReuseJudge]:
    """Make these the sample's judges, and give those who are replaced by that.

    A newcomer begins without marks. Nobody's marks are deleted or passed on to somebody else.
    """
    access.require_search(actor, sample.search, Role.LEAD)
    with transaction.atomic():
        ReuseSample.objects.select_for_update().get(pk=sample.pk)
        before = list(ReuseJudge.objects.filter(sample=sample).select_for_update())
        staying = [judge.user for judge in before if _may_stay(judge)]
        _check_judges(sample.search, judges, staying=staying)
        present = [judge for judge in before if not judge.replaced]
        if {judge.user for judge in present} == set(judges):
            return []
        sample.judges.exclude(user__in=judges).update(replaced=True)
        for user in judges:
            sample.judges.update_or_create(user=user, defaults={"replaced": False})
        record(
            project_id=sample.search.project_id,
            actor=actor,
            action="set-judges",
            sample=sample.pk,
            before=[judge.user_id for judge in present],
            judges=[user.pk for user in judges],
        )
    return [judge for judge in present if judge.user not in judges]


def eligible_judges(sample: ReuseSample) -> QuerySet[User]:
    """Those who could be named anew, and those whom it keeps or can take back."""
    staying = [judge.user_id for judge in sample.judges.all() if _may_stay(judge)]
    members = possible_judges(sample.search).values("pk")
    return User.objects.filter(Q(pk__in=members) | Q(pk__in=staying)).order_by("username")


def held_up(judges: Iterable[ReuseJudge]) -> list[ReuseJudge]:
    """Those whom a sample waits for although they have left, only read now, or must stay blind."""
    awaited = [judge for judge in judges if not (judge.handed_in or judge.replaced)]
    able: set[int] = set()
    for user in {judge.user for judge in awaited if judge.user.is_active}:
        projects = user.memberships.exclude(role=Role.READER).values("project")
        own = ReuseJudge.objects.filter(user=user, sample__search__project__in=projects)
        own = own.exclude(sample__search__versions__work__in=access.unaided_works(user))
        able.update(own.values_list("pk", flat=True))
    return [judge for judge in awaited if judge.pk not in able]


def waiting_for(user: User, project_id: int | None = None) -> list[ReuseJudge]:
    """The user's own part in samples, and for a lead that of every judge who holds one up."""
    led = user.memberships.filter(role=Role.LEAD).values("project")
    unfinished = ReuseJudge.objects.filter(
        Q(user=user) | Q(sample__search__project__in=led),
        handed_in=False,
        replaced=False,
        sample__search__archived_at=None,
    ).select_related("user", "sample__search__project")
    if project_id is not None:
        unfinished = unfinished.filter(sample__search__project=project_id)
    stuck = held_up(unfinished)

    def concerns(judge: ReuseJudge) -> bool:
        if judge.user_id == user.pk:
            return judge not in stuck
        return judge in stuck and not access.is_closed_to(user, judge.sample.search)

    return list(filter(concerns, unfinished))


def mark(*, judge: ReuseJudge, actor: User, finding_id: int, right: bool) -> None:
    _check_right(judge, actor)
    if finding_id not in judge.sample.items:
        raise Refused(_("This finding is not in the sample."))
    with transaction.atomic():
        if _locked(judge).handed_in:
            raise Refused(_("You have handed in your marks, so they can no longer be changed."))
        ReuseMark.objects.update_or_create(
            judge=judge, finding_id=finding_id, defaults={"right": right}
        )


def hand_in(*, judge: ReuseJudge, actor: User) -> None:
    """The marks are then final: changing one would show, in the result, what the other said."""
    _check_right(judge, actor)
    if judge.marks.count() < len(judge.sample.items):
        raise Refused(_("Mark every finding before you hand in."))
    with transaction.atomic():
        if not _locked(judge).handed_in:
            ReuseJudge.objects.filter(pk=judge.pk).update(handed_in=True)
            project_id = judge.sample.search.project_id
            record(project_id=project_id, actor=actor, action="judge-reuse", sample=judge.sample_id)


def marks_of(judge: ReuseJudge) -> dict[int, bool]:
    return {mark.finding_id: mark.right for mark in judge.marks.all()}


@dataclass(frozen=True)
class Outcome:
    """`own` is the user's place among the judges. `rows` are labels, sizes and precisions."""

    sample: ReuseSample
    judges: list[ReuseJudge]
    replaced: list[ReuseJudge]
    own: ReuseJudge | None
    is_final: bool
    rows: list[tuple[str, int, paraphrases.Precision | None]]


def outcome_for(user: User, sample: ReuseSample) -> Outcome:
    every = list(sample.judges.all())
    judges = [judge for judge in every if not judge.replaced]
    own = [judge for judge in judges if judge.user_id == user.pk]
    is_final = all(judge.handed_in for judge in judges)
    marks = [marks_of(judge) for judge in access.judges_in_result(user, sample)]
    rows = []
    for grouping, label in Grouping.choices:
        if items := sample.drawn.get(grouping):
            among = [{item: given[item] for item in items if item in given} for given in marks]
            rows.append((str(label), len(items), paraphrases.judged_precision(among)))
    replaced = [judge for judge in every if judge.replaced]
    return Outcome(sample, judges, replaced, own[0] if own else None, is_final, rows)


def _may_stay(judge: ReuseJudge) -> bool:
    """Marks that were handed in can count even if their judge has left."""
    return judge.handed_in or not judge.replaced


def _locked(judge: ReuseJudge) -> ReuseJudge:
    now = ReuseJudge.objects.select_for_update().get(pk=judge.pk)
    if now.replaced:
        raise Refused(_("You are no longer a judge of this sample. Your marks are kept."))
    return now


def _check_judges(search: ReuseSearch, judges: Sequence[User], staying: Sequence[User]) -> None:
    if len(judges) not in (1, 2) or len(set(judges)) < len(judges):
        raise Refused(_("Choose one judge, or two different ones."))
    for user in (user for user in judges if user not in staying):
        if user not in possible_judges(search):
            raise Refused(_("A judge must be a lead or an annotator of this project."))
        if access.is_closed_to(user, search):
            reason = _("%(name)s annotates one of these works without proposals, so cannot judge.")
            raise Refused(reason % {"name": user})


def _check_right(judge: ReuseJudge, actor: User) -> None:
    access.require_search(actor, judge.sample.search, Role.ANNOTATOR)
    if judge.user_id != actor.pk:
        raise PermissionDenied
