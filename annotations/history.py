"""The record of what was done outside the workbench."""

from typing import Any

from annotations.models import Change, User


def record(*, project_id: int, actor: User, action: str, **details: Any) -> Change:
    return Change.objects.create(project_id=project_id, actor=actor, action=action, details=details)
