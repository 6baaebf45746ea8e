"""Bringing stored values up to date in this process, without a worker."""

import time
from dataclasses import asdict

from alignment import __version__
from alignment.embedding import ModelUnavailable
from alignment.embedding._source import on_this_computer
from alignment.messages import Progress
from annotations import jobs
from annotations.models import Job, Pair, Project, Run
from annotations.refusals import Refused
from annotations.runs.remaining_scores import score_some
from annotations.runs.requesting import default_settings
from annotations.studies.figures import retry_figures
from annotations.word_links.linking import link_now, prepare_findings
from annotations.word_links.passages import layer_words


def precompute_pair(*, pair: Pair, progress: Progress | None = None) -> tuple[Run, bool]:
    """The pair's current run, and whether anything was missing.

    Every step is stored as it is made, so an interrupted call is resumed by calling again.
    """
    runs = pair.runs.filter(guided_by=None, is_draft=False).allowed().order_by("pk")
    run, done = runs.unfinished().last(), runs.done().last()
    if run is None and done and _is_current(done, pair):
        run = done
    elif run is None:
        settings = done.settings if done else asdict(default_settings(pair))
        run = pair.runs.create(settings=settings, skips_lesson=bool(done and done.skips_lesson))
    worked = run.state != Run.State.DONE
    _see_through(run, progress)
    while not score_some(run.pk):
        worked = True
    if run.model:
        worked |= _link_words(Pair.objects.with_versions().get(pk=pair.pk), progress)
    return run, worked


def precompute_figures(*, project: Project, progress: Progress | None = None) -> bool:
    """Bring a study's statistics and agreement up to date, and say whether they were not."""
    job = retry_figures(project)
    if job:
        _see_through(job, progress)
    return job is not None


def _link_words(pair: Pair, progress: Progress | None) -> bool:
    layers = None, *pair.layers.filter(revision__gt=0)
    try:
        worked = [link_now(layer_words(pair, layer), progress) for layer in layers]
    except ModelUnavailable as error:
        raise Refused(str(error)) from None
    prepare_findings(pair)
    return any(worked)


def _is_current(run: Run, pair: Pair) -> bool:
    got_its_model = run.model == (run.settings["model"] or "")
    is_segmented = not (pair.a.is_due or pair.b.is_due)
    is_same = is_segmented and run.made_at == pair.revisions
    local = on_this_computer(run.model) if run.model else None
    has_same_files = not local or f"revision:{local.revision}" in run.signature
    return got_its_model and has_same_files and is_same and __version__ in run.signature


def _see_through(job: Job, progress: Progress | None) -> None:
    while job.state != Job.State.DONE:
        if job.state == Job.State.QUEUED:
            jobs.execute(type(job), job.pk, progress=progress, patient=False)
        elif job.state == Job.State.RUNNING:
            # Either a worker has it, or a killed process had, which shows after a while.
            time.sleep(1)
            jobs.revive_abandoned()
        else:
            raise Refused(job.error or job.state)
        job.refresh_from_db()
