"""Deleting an archived work for good: the one thing that has no way back."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.db import models, transaction
from django.db.models import Q, QuerySet
from django.db.models.deletion import get_candidate_relations_to_delete
from django.utils.translation import gettext as _

from annotations import access, jobs
from annotations.history import record
from annotations.models import Change, Decision, Job, Role, User, Version, Work
from annotations.models.comments import Comment
from annotations.models.jobs import EmbeddingChunk
from annotations.models.parts import in_parts
from annotations.models.publications import Snapshot
from annotations.models.reuse import ReuseMark, ReuseSearch
from annotations.models.studies import BulkImport, Figures
from annotations.models.word_decisions import StoredWordDecision
from annotations.refusals import Refused
from annotations.works.archiving import Touched, lock_work, touched_pairs

_KEYS_A_QUERY = 5000


@dataclass(frozen=True)
class Loss:
    """`searches` for reuse go whole, since their findings and figures rest on all their texts."""

    versions: list[Version]
    pairs: list[Touched]
    decisions: int
    notes: int
    comments: int
    searches: list[ReuseSearch]
    judgements: int


def loss_on_deleting(user: User, work: Work) -> Loss:
    """What `delete_work` would take away. It is refused where that would be."""
    access.require(user, work.project_id, Role.LEAD)
    if Work.objects.filter(pk=work.pk, archived_at=None).exists():
        raise Refused(_("Only a work that is in the archive can be deleted. Move it there first."))
    if Snapshot.objects.filter(works__work=work, public_as__isnull=False).exists():
        raise Refused(
            _(
                "This work is on the web. Under “Web edition”, withdraw that edition or publish it "
                "again without the work."
            )
        )
    decisions = Decision.objects.filter(layer__pair__work=work, active=True)
    written = [Decision.Kind.NOTE, Decision.Kind.REMARK]
    on_variants = work.variant_decisions.filter(active=True)
    on_words = StoredWordDecision.objects.filter(layer__pair__work=work, active=True)
    unwritten = decisions.exclude(kind__in=written), on_words, on_variants.filter(note="")
    searches = list(_searches(work))
    return Loss(
        versions=list(work.versions.all()),
        pairs=touched_pairs(work.pairs.with_versions()),
        decisions=sum(rows.count() for rows in unwritten),
        notes=decisions.filter(kind__in=written).count() + on_variants.exclude(note="").count(),
        comments=Comment.objects.standing().filter(thread__work=work).count(),
        searches=searches,
        judgements=ReuseMark.objects.filter(finding__search__in=searches).count(),
    )


def delete_work(*, work: Work, actor: User) -> Loss:
    """Releases stay as they were made, and the project's history keeps a line about this."""
    with transaction.atomic():
        lock_work(work)
        loss = loss_on_deleting(actor, work)
        versions = [version.pk for version in loss.versions]
        # These quote or count the work without a foreign key. Figures are computed again.
        corrections = Q(action="correct-text", details__version__in=versions)
        _erase(
            Work.objects.filter(pk=work.pk),
            _searches(work),
            Snapshot.objects.filter(works__work=work),
            Change.objects.filter(corrections, project=work.project_id, layer=None),
            Figures.objects.filter(project=work.project_id),
        )
        _unlink_from_reports(work)
        said: dict[str, Any] = {"work": work.pk, "title": work.title}
        record(project_id=work.project_id, actor=actor, action="delete-work", **said)
    return loss


def _searches(work: Work) -> QuerySet[ReuseSearch]:
    return ReuseSearch.objects.filter(versions__work=work).distinct().order_by("pk")


def _erase(*roots: QuerySet[Any]) -> None:
    """Delete these rows and all that refer to them, however far away and however protected.

    Django's own `delete` stops at protected rows, and loads each row with its book or file. The
    order does not matter, since foreign keys are checked when the transaction ends.
    """
    doomed: dict[Any, set[Any]] = defaultdict(set)
    waiting = list(roots)
    while waiting:
        rows = waiting.pop()
        relations: list[Any] = list(get_candidate_relations_to_delete(rows.model._meta))
        new = set(rows.values_list("pk", flat=True)) - doomed[rows.model]
        doomed[rows.model] |= new
        for keys in in_parts(new, _KEYS_A_QUERY):
            if issubclass(rows.model, Job):
                _stop(rows.model, keys)
            for relation in relations:
                name = relation.field.name
                referring = relation.related_model._base_manager.filter(**{f"{name}__in": keys})
                if relation.on_delete is models.SET_NULL:
                    referring.update(**{name: None})
                else:
                    waiting.append(referring)
    for model, all_keys in doomed.items():
        for keys in in_parts(all_keys, _KEYS_A_QUERY):
            gone = model._base_manager.filter(pk__in=keys)
            gone._raw_delete(gone.db)


def _stop(kind: type[Job], keys: list[int]) -> None:
    """This waits for a worker that is writing, and that worker then writes no more."""
    jobs.cancel(kind._base_manager.filter(pk__in=keys))
    EmbeddingChunk.objects.filter(owner__in=[f"{kind._meta.label} {pk}" for pk in keys]).delete()


def _unlink_from_reports(work: Work) -> None:
    for job in BulkImport.objects.filter(project=work.project_id).only("report"):
        naming = [entry for entry in job.report if entry.get("work") == work.pk]
        for entry in naming:
            del entry["work"]
        if naming:
            job.save(update_fields=["report"])
