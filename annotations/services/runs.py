"""Asking for proposals, and seeing to it that they come."""

from dataclasses import asdict, replace
from datetime import timedelta

from django.conf import settings as site
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from alignment.aligning import Settings
from annotations import access, tasks
from annotations.models import Layer, Pair, Role, Run, User
from annotations.refusals import Refused

MOST_FAILURES = 3
SILENCE = timedelta(seconds=20)
"""A worker whose run has had no heartbeat for this long counts as dead."""

_GAVE_UP = gettext_noop("The background process stopped several times, perhaps for lack of memory.")


def default_settings(pair: Pair) -> Settings:
    model = site.EMBEDDING_MODELS[0]
    return Settings(
        model=None if model == "none" else model, many_to_many=pair.work.project.many_to_many
    )


def start_run(
    *, pair: Pair, actor: User, settings: Settings | None = None, guided_by: Layer | None = None
) -> Run:
    """Queue a run in place of any that is under way. A pair without proposals gets a draft first.

    Everybody sees an unguided run, so only a lead starts one.
    """
    _check_right(actor, pair, guided_by)
    settings = settings or default_settings(pair)
    if settings.model not in (None, *site.EMBEDDING_MODELS) and not actor.is_superuser:
        raise Refused(_("Only an administrator can choose a model that is not on the list."))
    with transaction.atomic():
        pair.runs.filter(guided_by=guided_by).unfinished().update(state=Run.State.CANCELLED)
        made = {"pair": pair, "started_by": actor, "guided_by": guided_by}
        if settings.model and not Run.objects.seen_from(pair, guided_by).done().exists():
            draft = asdict(replace(default_settings(pair), model=None))
            tasks.enqueue_run(Run.objects.create(settings=draft, is_draft=True, **made))
        run = Run.objects.create(settings=asdict(settings), **made)
        tasks.enqueue_run(run)
    return run


def cancel_runs(*, pair: Pair, actor: User, guided_by: Layer | None = None) -> None:
    """The proposals that were there before stay."""
    _check_right(actor, pair, guided_by)
    pair.runs.filter(guided_by=guided_by).unfinished().update(state=Run.State.CANCELLED)


def revive_abandoned_runs() -> None:
    """A task whose worker was killed stays "running" for ever, so its run is queued again."""
    silent = Run.objects.filter(state=Run.State.RUNNING, heartbeat__lt=timezone.now() - SILENCE)
    for run in silent:
        record_failure(run, _GAVE_UP)


def record_failure(run: Run, error: str, *, retry: bool = True) -> None:
    again = retry and run.failures + 1 < MOST_FAILURES
    with transaction.atomic():
        held = Run.objects.filter(pk=run.pk, state=Run.State.RUNNING, attempt=run.attempt)
        state = Run.State.QUEUED if again else Run.State.FAILED
        if held.update(state=state, failures=F("failures") + 1, error=error) and again:
            tasks.enqueue_run(run)


def _check_right(actor: User, pair: Pair, guided_by: Layer | None) -> None:
    if guided_by is None:
        access.require(actor, pair.work.project_id, Role.LEAD)
    elif not (access.may_edit(actor, guided_by) and guided_by.shows_proposals):
        raise PermissionDenied
