"""Asking for proposals, and seeing to it that they come."""

from dataclasses import asdict, replace

from django.conf import settings as site
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils.translation import gettext as _

from alignment.aligning import Settings
from annotations import access, jobs
from annotations.models import Layer, Level, Pair, Role, Run, User, Work
from annotations.models.studies import Assignment
from annotations.refusals import Refused
from annotations.texts.in_use import require_in_use

# The stage of a run that was stopped by the archive, and goes on when its pair is restored.
RESTING = "resting"


def default_settings(pair: Pair) -> Settings:
    model = site.EMBEDDING_MODELS[0]
    project = pair.work.project
    return Settings(
        model=None if model == "none" else model,
        multiple=not project.one_to_one,
        many_to_many=project.many_to_many,
    )


def start_run(
    *, pair: Pair, actor: User, settings: Settings | None = None, guided_by: Layer | None = None
) -> Run:
    """Queue a run in place of any that is under way. A pair without proposals gets a draft first.

    Everybody sees an unguided run, so only a lead starts one.
    """
    _check_right(actor, pair, guided_by)
    if guided_by and Assignment.objects.filter(layer=guided_by).exists():
        raise Refused(_("In a study, proposals cannot be guided by your decisions."))
    settings = settings or default_settings(pair)
    is_offered = settings.model in (None, *site.EMBEDDING_MODELS)
    if not (is_offered or access.may_choose_any_model(actor)):
        raise Refused(_("Only an administrator can choose a model that is not on the list."))
    with transaction.atomic():
        jobs.cancel(pair.runs.filter(guided_by=guided_by))
        made = {"pair": pair, "started_by": actor, "guided_by": guided_by}
        if settings.model and not Run.objects.seen_from(pair, guided_by).done().exists():
            draft = asdict(replace(default_settings(pair), model=None))
            jobs.enqueue(Run.objects.create(settings=draft, is_draft=True, **made))
        run = Run.objects.create(settings=asdict(settings), **made)
        jobs.enqueue(run)
    return run


def queue_first_run(*, pair: Pair, actor: User) -> None:
    """For one of many new pairs. It gets no draft, which would go ahead of everybody's work."""
    _check_right(actor, pair, None)
    if not pair.runs.exists():
        settings = asdict(default_settings(pair))
        jobs.enqueue(Run.objects.create(pair=pair, started_by=actor, settings=settings))


def renew_clauses(*, work: Work, actor: User) -> None:
    """Align again, as last time, each pair whose clauses were found for another language."""
    access.require(actor, work.project_id, Role.LEAD)
    for pair in work.pairs.with_versions().in_use().filter(level=Level.EDU):
        if any(side.found_for and side.is_due for side in (pair.a, pair.b)):
            last = pair.runs.filter(guided_by=None, is_draft=False, imported_from="").last()
            is_offered = last and last.settings["model"] in (None, *site.EMBEDDING_MODELS)
            settings = Settings(**last.settings) if last and is_offered else None
            start_run(pair=pair, actor=actor, settings=settings)


def cancel_runs(*, pair: Pair, actor: User, guided_by: Layer | None = None) -> None:
    """The proposals that were there before stay."""
    if guided_by:
        _check_right(actor, pair, guided_by)
    else:
        access.require(actor, pair.work.project_id, Role.LEAD)
    runs = pair.runs.filter(guided_by=guided_by)
    jobs.cancel(runs)
    runs.filter(stage=RESTING).update(stage="")


def _check_right(actor: User, pair: Pair, guided_by: Layer | None) -> None:
    access.require(actor, pair.work.project_id, Role.ANNOTATOR if guided_by else Role.LEAD)
    require_in_use(pair)
    if guided_by and not (access.may_edit(actor, guided_by) and guided_by.shows_proposals):
        raise PermissionDenied
