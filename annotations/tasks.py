"""What workers do. Any task may come twice, or be cut off, without harm."""

from django.apps import apps
from django_tasks import task


@task()
def carry_out(kind: str, pk: int) -> None:
    from annotations.services import jobs

    jobs.execute(apps.get_model(kind), pk)


@task(priority=-20)
def complete_scores(run_id: int) -> None:
    from annotations.services.scoring import score_some

    if not score_some(run_id):
        complete_scores.enqueue(run_id)
