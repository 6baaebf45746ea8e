"""Keeping a study's stored statistics and agreement current."""

from hashlib import sha256

from django.db import transaction
from django.db.models import Max

from alignment.messages import Progress
from alignment.release import Decisions
from annotations import access, jobs
from annotations.models import Job, Layer, Pair, Project, Run, User
from annotations.models.studies import Assignment, Figures
from annotations.studies.agreement import Annotated, item_tables, measure, raw_layer
from annotations.studies.corpus_size import corpus_statistics
from annotations.studies.gold import Gold
from annotations.studies.submissions import all_submitted, assignments_by_pair


def pairs_of(project_id: int) -> list[Pair]:
    pairs = Pair.objects.with_versions().in_use().filter(work__project=project_id)
    return list(pairs)


def golds_of(project_id: int) -> dict[int, Layer]:
    golds = Layer.objects.filter(pair__work__project=project_id, kind=Layer.Kind.GOLD)
    return {gold.pair_id: gold for gold in golds.select_related("last_check")}


def complete_gold(pair: Pair, gold: Layer | None) -> Decisions | None:
    """Its rulings and what the annotators agree on, unless there is a doubt about it."""
    return Gold(pair).complete if gold else None


def human_state(project_id: int) -> list[object]:
    """Changes whenever segments, submitted layers or a gold do. Work in progress is not in it."""
    pairs = Pair.objects.in_use().filter(work__project=project_id)
    assignments = Assignment.objects.within(project_id)
    golds = Layer.objects.filter(pair__in=pairs, kind=Layer.Kind.GOLD).order_by("pk")
    return [
        *pairs.values_list("pk", "a__revision", "b__revision", "work__title"),
        *assignments.values_list("pk", "submitted_at"),
        *golds.values_list("pk", "revision"),
    ]


def basis_of(project_id: int) -> str:
    submitted = Assignment.objects.submitted().within(project_id).values("pair")
    runs = Run.objects.done().filter(pair__in=submitted, guided_by=None)
    latest = runs.values_list("pair").annotate(Max("pk")).order_by("pair")
    return sha256(repr([*human_state(project_id), *latest]).encode()).hexdigest()


def stored_figures(project: Project) -> Figures | None:
    return Figures.objects.done().filter(project=project).defer("item_tables").order_by("pk").last()


def refresh_figures(project: Project) -> Figures | None:
    """See to it that the figures become current. Gives the job for that, or `None` if they are."""
    basis = basis_of(project.pk)
    known = Figures.objects.filter(project=project).defer("result", "item_tables").order_by("pk")
    with transaction.atomic():
        latest = known.last()
        if latest and (latest.basis == basis or latest.state == Job.State.QUEUED):
            return None if latest.state == Job.State.DONE else latest
        job = Figures.objects.create(project=project, basis=basis)
        jobs.enqueue(job)
    return job


def retry_figures(project: Project) -> Figures | None:
    Figures.objects.filter(project=project, state__in=["failed", "cancelled"]).delete()
    return refresh_figures(project)


def request_retry(*, project: Project, actor: User) -> None:
    access.require_results(actor, project)
    retry_figures(project)


def carry_out(job: Figures, report: Progress) -> None:
    """The basis is taken first, so that a change during the work leaves the figures stale."""
    basis = basis_of(job.project_id)
    pairs, golds = pairs_of(job.project_id), golds_of(job.project_id)
    assignments = assignments_by_pair(job.project_id)
    corpus = corpus_statistics(pairs, report)
    annotated = []
    for number, pair in enumerate(pairs):
        report("measuring", number, len(pairs))
        if all_submitted(assignments[pair.pk]):
            layers = [raw_layer(pair, one, one.layer.author) for one in assignments[pair.pk]]
            named = {layer.annotator: layer for layer in layers}
            annotated.append(
                Annotated(pair, pair.pk, named, complete_gold(pair, golds.get(pair.pk)))
            )
    result = {"corpus": corpus, "levels": measure(annotated)}
    jobs.finish(job, basis=basis, result=result, item_tables=item_tables(annotated))
    Figures.objects.filter(project=job.project_id, pk__lt=job.pk).delete()
