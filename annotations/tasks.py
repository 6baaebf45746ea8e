"""What workers do. Any task may come twice, or be cut off, without harm."""

from functools import partial

from django.db import transaction
from django_tasks import task

from annotations.models import Run

_DRAFT_FIRST = 20
_SCORES_LAST = -20


@task()
def align_pair(run_id: int) -> None:
    from annotations.services.aligning import execute_run

    if execute_run(run_id) and Run.objects.get(pk=run_id).model:
        complete_scores.enqueue(run_id)


@task(priority=_SCORES_LAST)
def complete_scores(run_id: int) -> None:
    from annotations.services.scoring import score_some

    if not score_some(run_id):
        complete_scores.enqueue(run_id)


def enqueue_run(run: Run) -> None:
    chosen = align_pair.using(priority=_DRAFT_FIRST) if run.is_draft else align_pair
    transaction.on_commit(partial(chosen.enqueue, run.pk))
