"""A project's list of equivalences: words that count as spellings of one another."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from alignment.collating import SpellingCandidate, spelling_candidates
from alignment.collating._spellings import as_listed, identity
from annotations import access
from annotations.history import record
from annotations.models import Change, Project, Role, User
from annotations.models.variant_lists import Equivalence
from annotations.refusals import Stale
from annotations.synopsis.comparison import Comparison

LISTED, DECLINED, REMOVED = "listed", "declined", "removed"
_ACTION = "change-spellings"


def equivalences_of(project: Project, *, declined: bool = False) -> QuerySet[Equivalence]:
    """The latest first."""
    rows = project.equivalences.filter(active=not declined, declined=declined)
    return rows.select_related("actor").order_by("-changed_at", "pk")


def suggestions_for(comparison: Comparison) -> list[SpellingCandidate]:
    """The most frequent first, without those that somebody has declined."""
    found = comparison.of_variants(
        "spelling candidates",
        lambda: spelling_candidates(comparison.collation, comparison.variants),
    )
    rows = equivalences_of(comparison.work.project, declined=True)
    declined = set(map(identity, rows.values_list("one", "other")))
    return [one for one in found if identity(one.spellings) not in declined]


def change_equivalences(
    *,
    project: Project,
    actor: User,
    add: Iterable[Sequence[str]] = (),
    decline: Iterable[Sequence[str]] = (),
    remove: Iterable[int] = (),
) -> list[Equivalence]:
    """As one change, which can be taken back. Returns the rows that were not so already.

    Each entry of `add` and `decline` lists spellings of one word, and `remove` has keys of rows.
    """
    access.require(actor, project.pk, Role.ANNOTATOR)
    wanted = {
        identity(two): (two, state)
        for entries, state in ((decline, DECLINED), (add, LISTED))
        for same in entries
        for two in as_listed(same)
    }
    with transaction.atomic():
        known = {identity((row.one, row.other)): row for row in _locked(project)}
        fresh = {
            key: Equivalence(project=project, one=one, other=other, actor=actor, active=False)
            for key, ((one, other), _) in wanted.items()
            if key not in known
        }
        Equivalence.objects.bulk_create(fresh.values())
        known |= fresh
        states = {known[key].pk: state for key, (_, state) in wanted.items()}
        return _put(project, actor, dict.fromkeys(remove, REMOVED) | states)


def add_equivalences(
    *, project: Project, actor: User, equivalences: Iterable[Sequence[str]]
) -> list[Equivalence]:
    return change_equivalences(project=project, actor=actor, add=equivalences)


def put_back(*, project: Project, actor: User, states: Mapping[int, str]) -> list[int]:
    """By the keys of rows. Returns those that no colleague has changed since: the others stay."""
    access.require(actor, project.pk, Role.ANNOTATOR)
    with transaction.atomic():
        own = [row.pk for row in _locked(project).filter(actor=actor) if row.pk in states]
        _put(project, actor, {pk: states[pk] for pk in own})
    return own


def last_change(project: Project, user: User) -> Change | None:
    """The user's own. Its details count the rows by new state, and have their states `before`."""
    return project.changes.filter(actor=user, action=_ACTION).order_by("pk").last()


def take_back_change(*, project: Project, actor: User, key: int) -> None:
    """The actor's `last_change`. This is a change too, so taking it back repeats the first."""
    access.require(actor, project.pk, Role.ANNOTATOR)
    with transaction.atomic():
        _locked(project)
        change = last_change(project, actor)
        if change is None or change.pk != key:
            raise Stale
        if not put_back(project=project, actor=actor, states=dict(change.details["before"])):
            raise Stale


def _locked(project: Project) -> QuerySet[Equivalence]:
    """All rows. Until the transaction ends, nobody else changes the list."""
    return Project.objects.select_for_update().get(pk=project.pk).equivalences.all()


def _state(row: Equivalence) -> str:
    return LISTED if row.active else DECLINED if row.declined else REMOVED


def _put(project: Project, actor: User, states: Mapping[int, str]) -> list[Equivalence]:
    rows = [row for row in _locked(project) if states.get(row.pk) not in (None, _state(row))]
    before, now = [(row.pk, _state(row)) for row in rows], timezone.now()
    for row in rows:
        row.active, row.declined = states[row.pk] == LISTED, states[row.pk] == DECLINED
        row.actor, row.changed_at = actor, now
    if rows:
        fields = ["active", "declined", "actor", "changed_at"]
        Equivalence.objects.bulk_update(rows, fields, batch_size=200)
        counts = Counter(map(_state, rows))
        record(project_id=project.pk, actor=actor, action=_ACTION, before=before, **counts)
    return rows
