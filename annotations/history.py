"""The record of what was done outside the workbench."""

from typing import Any

from annotations.models import Change, User, Work


def record(
    *, project_id: int, actor: User, action: str, work_id: int | None = None, **details: Any
) -> Change:
    """With a `work_id`, it is that work's last change, and can be news for colleagues."""
    return Change.objects.create(
        project_id=project_id, work_id=work_id, actor=actor, action=action, details=details
    )


def record_on(work: Work, /, *, actor: User, action: str, **details: Any) -> Change:
    return record(
        project_id=work.project_id, work_id=work.pk, actor=actor, action=action, **details
    )
