"""Moving a work or one of its versions to the archive, and getting it back whole."""

from dataclasses import dataclass
from itertools import count

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from alignment._files.limits import MOST_VERSIONS
from annotations import access, jobs
from annotations.history import record_on
from annotations.models import Change, Job, Layer, Membership, Pair, Role, Run, User, Version, Work
from annotations.models.studies import Assignment
from annotations.refusals import Refused
from annotations.runs.requesting import RESTING, renew_clauses
from annotations.texts.in_use import require_in_use
from annotations.word_links.asking import stop_linking
from annotations.works.arranging import align_arranged, arrangement_of, compared


@dataclass(frozen=True)
class Touched:
    """A pair that rests with its version, and whose work on it rests too."""

    pair: Pair
    reviewers: list[str]
    assigned: list[str]
    has_gold: bool

    @property
    def is_in_study(self) -> bool:
        return bool(self.assigned) or self.has_gold


@dataclass(frozen=True)
class Consequences:
    """`bridges` are the versions that will be compared with each other for the first time."""

    pairs: list[Touched]
    bridges: list[tuple[Version, Version]]
    is_base: bool
    has_variant_decisions: bool

    @property
    def touches_study(self) -> bool:
        return any(touched.is_in_study for touched in self.pairs)


def touched_pairs(pairs: QuerySet[Pair]) -> list[Touched]:
    """It names people and no amounts, so that a lead who annotates blind learns nothing."""
    found = []
    for pair in pairs:
        layers = list(pair.layers.select_related("annotator").order_by("pk"))
        assigned = set(pair.assignments.values_list("layer", flat=True))
        others = [one for one in layers if one.pk not in assigned and one.kind != Layer.Kind.GOLD]
        found.append(
            Touched(
                pair=pair,
                reviewers=list(dict.fromkeys(name for one in others for name in _reviewers(one))),
                assigned=[layer.author for layer in layers if layer.pk in assigned],
                has_gold=any(layer.kind == Layer.Kind.GOLD for layer in layers),
            )
        )
    return found


def _reviewers(layer: Layer) -> list[str]:
    if not layer.is_shared:
        return [layer.author] if layer.word_stamp or layer.decisions.exists() else []
    made = Q(pk__in=layer.decisions.values("author")) | Q(
        pk__in=layer.word_decisions.values("author")
    )
    return list(User.objects.filter(made).order_by("username").values_list("username", flat=True))


def pairs_in_study(user: User, work: Work) -> list[Touched]:
    """What a study would lose for as long as the work is in the archive."""
    access.require(user, work.project_id, Role.LEAD)
    return [one for one in touched_pairs(work.pairs.with_versions().listed()) if one.is_in_study]


def consequences_of_archiving(user: User, version: Version) -> Consequences:
    """What `archive_version` would touch. It is refused where that would be."""
    work = version.work
    access.require(user, work.project_id, Role.LEAD)
    require_in_use(version)
    arrangement = arrangement_of(work)
    staying = [other for other in arrangement.versions() if other != version]
    if not staying:
        raise Refused(_("This is the work’s only version. Move the work to the archive instead."))
    is_base = arrangement.base == version
    at_level = work.pairs.filter(level=arrangement.level).values_list("a__version", "b__version")
    paired = [set(two) for two in at_level]
    needed = compared(staying, None if is_base else arrangement.base)
    return Consequences(
        pairs=touched_pairs(work.pairs.with_versions().listed().of_version(version)),
        bridges=[(a, b) for a, b in needed if {a.pk, b.pk} not in paired],
        is_base=is_base,
        has_variant_decisions=work.variant_decisions.filter(active=True).exists()
        and access.sees_variant_decisions(user, work),
    )


def archive_version(*, version: Version, actor: User) -> Consequences:
    """Its pairs rest with it, and the versions that stay are aligned so that they still connect."""
    work = version.work
    with transaction.atomic():
        lock_work(work)
        consequences = consequences_of_archiving(actor, version)
        # An arrangement that only the pairs suggest would not be suggested again on restoring.
        if (arrangement := arrangement_of(work)).pk is None:
            arrangement.order = [one.pk for one in arrangement.versions()]
            arrangement.save()
        version.archived_at = timezone.now()
        version.save(update_fields=["archived_at"])
        _pause_runs(work.pairs.of_version(version))
        stop_linking(work)
        record_on(work, actor=actor, action="archive-version", version=version.pk)
        align_arranged(work=work, actor=actor)
    return consequences


def restore_version(*, version: Version, actor: User) -> None:
    """It takes its old place. If another version has its siglum by now, it gets a numbered one."""
    work = version.work
    access.require(actor, work.project_id, Role.LEAD)
    with transaction.atomic():
        lock_work(work)
        require_in_use(work)
        version.refresh_from_db()
        if not version.archived_at:
            return
        taken = list(work.versions.listed().values_list("siglum", flat=True))
        if len(taken) >= MOST_VERSIONS:
            cause = _("A work can have up to %(most)d versions. Archive another one first.")
            raise Refused(cause % {"most": MOST_VERSIONS})
        if version.siglum in taken:
            numbered = (f"{version.siglum[:26]}-{number}" for number in count(2))
            version.siglum = next(siglum for siglum in numbered if siglum not in taken)
        version.archived_at = None
        version.save(update_fields=["archived_at", "siglum"])
        woken = work.pairs.in_use().of_version(version)
        _resume_runs(woken)
        renew_clauses(work=work, actor=actor)
        _note_lost_blindness(work, woken)
        record_on(work, actor=actor, action="restore-version", version=version.pk)
        align_arranged(work=work, actor=actor)


def set_archived(*, work: Work, actor: User, archived: bool) -> None:
    """The archive only hides a work and stops changes to it. All of it comes back on restoring."""
    access.require(actor, work.project_id, Role.LEAD)
    with transaction.atomic():
        work.archived_at = timezone.now() if archived else None
        work.save(update_fields=["archived_at"])
        if archived:
            _pause_runs(work.pairs.all())
            stop_linking(work)
        else:
            _resume_runs(work.pairs.in_use())
        action = "archive-work" if archived else "restore-work"
        record_on(work, actor=actor, action=action, work=work.pk)


def lock_work(work: Work) -> None:
    """Two leads must not both take a work's last free place, or both archive its last but one."""
    list(Work.objects.select_for_update(no_key=True).filter(pk=work.pk).values_list("pk"))


def _pause_runs(pairs: QuerySet[Pair]) -> None:
    """A book that was added by mistake must not keep the workers busy."""
    unfinished = Run.objects.filter(pair__in=pairs).unfinished()
    unfinished.update(state=Job.State.CANCELLED, stage=RESTING)


def _resume_runs(pairs: QuerySet[Pair]) -> None:
    paused = Run.objects.filter(pair__in=pairs, state=Job.State.CANCELLED, stage=RESTING)
    for run in paused.order_by("pk"):
        Run.objects.filter(pk=run.pk).update(state=Job.State.QUEUED, stage="")
        jobs.enqueue(run)


def _note_lost_blindness(work: Work, woken: QuerySet[Pair]) -> None:
    """While an open assignment rested, it did not keep its annotator from the other pairs."""
    others = Layer.objects.filter(pair__work=work, revision__gt=0).exclude(pair__in=woken)
    leads = Membership.objects.filter(project=work.project_id, role=Role.LEAD)
    is_published = work.pk in access.published_works(work.project_id)
    for assignment in Assignment.objects.open().filter(pair__in=woken).select_related("layer"):
        annotator = assignment.layer.annotator_id or 0
        seen = others.exclude(annotator=annotator).exclude(kind=Layer.Kind.SHARED)
        if not (is_lead := leads.filter(user=annotator).exists()):
            seen = seen.filter(kind=Layer.Kind.GOLD, pair__assignments__layer__annotator=annotator)
        # Annotators do not see a shared layer during a study, and one runs while they have a pair.
        shared = Change.objects.filter(layer__in=others, layer__kind=Layer.Kind.SHARED)
        if is_published or seen.exists() or (is_lead and shared.exclude(actor=annotator).exists()):
            Assignment.objects.filter(pk=assignment.pk).update(could_see_others=True)
