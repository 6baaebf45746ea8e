"""What workers do. Any task may come twice, or be cut off, without harm."""

from django.apps import apps
from django_tasks import task


@task()
def carry_out(kind: str, pk: int) -> None:
    from annotations import jobs

    jobs.execute(apps.get_model(kind), pk)
