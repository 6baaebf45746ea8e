"""What a monitor asks."""

import logging
from collections.abc import Callable

from django.contrib.auth.decorators import login_not_required
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.urls import path
from django.views.decorators.http import require_safe

from annotations import disk, jobs
from annotations.jobs.queues import queue
from annotations.models import User

_log = logging.getLogger("crossline.health")


@login_not_required
@require_safe
def health(request: HttpRequest) -> JsonResponse:
    """Open to anybody, so the details go to the log only."""
    found = {"database": _state(User.objects.exists), "queue": _state(queue().check)}
    if found["database"] == "ok":
        found["workers"] = "stalled" if jobs.are_stalled() else "ok"
    # SQLite cannot even be opened on a full disk, so the disk is tried in either case.
    if found["database"] == "ok" or connection.vendor == "sqlite":
        is_low = disk.megabytes_left() is not None
        found["disk"] = "full" if disk.is_full() else "low" if is_low else "ok"
    return JsonResponse(found, status=200 if set(found.values()) <= {"ok", "low"} else 503)


health.is_unlimited = True  # type: ignore[attr-defined]


def _state(check: Callable[[], object]) -> str:
    try:
        check()
    except Exception as error:
        _log.warning("%s: %s", type(error).__name__, str(error).partition("\n")[0])
        return "unreachable"
    return "ok"


urlpatterns = [path("health/", health, name="health")]
