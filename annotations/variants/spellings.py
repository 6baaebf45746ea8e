"""A project's list of equivalences: words that count as spellings of one another."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from alignment.collating._spellings import as_listed, identity
from annotations import access
from annotations.history import record
from annotations.models import Project, Role, User
from annotations.models.variant_lists import Equivalence


def equivalences_of(project: Project) -> QuerySet[Equivalence]:
    """The latest first."""
    return project.equivalences.filter(active=True).order_by("-changed_at", "-pk")


def add_equivalences(
    *, project: Project, actor: User, equivalences: Iterable[Sequence[str]]
) -> list[Equivalence]:
    """Returns the rows that came into force, which are those that an undo has to take back.

    Each of the `equivalences` lists spellings of one word. One that cannot be listed is an
    `InputError`, and nothing is added.
    """
    access.require(actor, project.pk, Role.ANNOTATOR)
    wanted = {identity(two): two for same in equivalences for two in as_listed(same)}
    with transaction.atomic():
        Project.objects.select_for_update().get(pk=project.pk)
        known = {identity((row.one, row.other)): row for row in project.equivalences.all()}
        fresh = Equivalence.objects.bulk_create(
            Equivalence(project=project, one=one, other=other, actor=actor, active=False)
            for key, (one, other) in wanted.items()
            if key not in known
        )
        keys = [row.pk for row in (*fresh, *(known[key] for key in wanted if key in known))]
        return set_equivalences_active(project=project, actor=actor, keys=keys, active=True)


def set_equivalences_active(
    *, project: Project, actor: User, keys: Iterable[int], active: bool
) -> list[Equivalence]:
    """Removes rows or brings them back. Returns those that were not so already."""
    access.require(actor, project.pk, Role.ANNOTATOR)
    with transaction.atomic():
        rows = list(project.equivalences.filter(active=not active).in_bulk(list(keys)).values())
        for row in rows:
            row.active, row.actor, row.changed_at = active, actor, timezone.now()
        Equivalence.objects.bulk_update(rows, ["active", "actor", "changed_at"], batch_size=200)
        if rows:
            action = "add-spellings" if active else "remove-spellings"
            record(project_id=project.pk, actor=actor, action=action, keys=[r.pk for r in rows])
    return rows
