"""Asking for proposals, and seeing to it that they come."""

from dataclasses import asdict, replace

from django.conf import settings as site
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from alignment.aligning import Settings
from alignment.aligning._limits import check_size
from alignment.messages import InputError
from annotations import access, jobs
from annotations.models import Layer, Level, Pair, Role, Run, User, Work
from annotations.models.lessons import pairs_closed_to_lessons
from annotations.models.pairs import OFFSETS, VERSIONS
from annotations.models.studies import Assignment
from annotations.refusals import Refused
from annotations.runs.clauses import check_cuts, usual_cuts
from annotations.texts.in_use import require_in_use
from annotations.texts.segments import segments_of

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
    *,
    pair: Pair,
    actor: User,
    settings: Settings | None = None,
    guided_by: Layer | None = None,
    cuts: str = "",
    skips_lesson: bool = False,
) -> Run:
    """Queue a run in place of any that is under way. A pair without proposals gets a draft first.

    Everybody sees an unguided run, so only a lead starts one. Versions that are too long to align
    are refused if `settings` were chosen. Without any, the run only comes along with a new or
    changed pair. That is kept, and its run has failed from the start and says why.

    `cuts` is one of `Run.Cuts`. Without it, new clauses of two languages are cut alike.
    Unless it `skips_lesson`, the run uses what the project has taught by the time it is computed.
    """
    _check_right(actor, pair, guided_by)
    if guided_by and Assignment.objects.filter(layer=guided_by).exists():
        raise Refused(_("In a study, proposals cannot be guided by your decisions."))
    if excess := _excess(pair):
        if settings:
            raise Refused(excess.translated(_))
        return _failed_run(pair, actor, excess)
    settings = settings or default_settings(pair)
    is_offered = settings.model in (None, *site.EMBEDDING_MODELS)
    if not (is_offered or access.may_choose_any_model(actor)):
        raise Refused(_("Only an administrator can choose a model that is not on the list."))
    if cuts and guided_by:
        raise Refused(
            _("Clauses are cut for everybody. Switch off “Learn from my decisions” for that.")
        )
    if cuts:
        check_cuts(pair, cuts, settings)
    elif not guided_by:
        cuts = usual_cuts(pair)
    with transaction.atomic():
        jobs.cancel(pair.runs.filter(guided_by=guided_by))
        made = {"pair": pair, "started_by": actor, "guided_by": guided_by}
        is_first = not Run.objects.seen_from(pair, guided_by).done().exists()
        # A draft would invite work on clauses that are about to change.
        if settings.model and is_first and not cuts:
            draft = asdict(replace(default_settings(pair), model=None))
            jobs.enqueue(Run.objects.create(settings=draft, is_draft=True, **made))
        asked = {"settings": asdict(settings), "cuts": cuts, "skips_lesson": skips_lesson}
        run = Run.objects.create(**asked, **made)
        jobs.enqueue(run)
    return run


def queue_first_run(*, pair: Pair, actor: User) -> None:
    """For one of many new pairs. It gets no draft, which would go ahead of everybody's work."""
    _check_right(actor, pair, None)
    if pair.runs.exists():
        return
    if excess := _excess(pair):
        _failed_run(pair, actor, excess)
    else:
        asked = {"settings": asdict(default_settings(pair)), "cuts": usual_cuts(pair)}
        jobs.enqueue(Run.objects.create(pair=pair, started_by=actor, **asked))


def renew_clauses(*, work: Work, actor: User) -> None:
    """Align again, as last time, each pair whose clauses were found for another language."""
    access.require(actor, work.project_id, Role.LEAD)
    for pair in work.pairs.with_versions().in_use().filter(level=Level.EDU):
        if any(side.found_for and side.is_due for side in (pair.a, pair.b)):
            align_as_before(pair=pair, actor=actor)


def align_as_before(*, pair: Pair, actor: User) -> None:
    """After its segments have changed. A method or a model that a lead chose stays chosen."""
    last = pair.runs.filter(guided_by=None, is_draft=False, imported_from="").last()
    is_offered = last and last.settings["model"] in (None, *site.EMBEDDING_MODELS)
    settings = Settings(**last.settings) if last and is_offered else None
    start_run(
        pair=pair,
        actor=actor,
        settings=None if _excess(pair) else settings,
        skips_lesson=bool(last and last.skips_lesson),
    )


def replace_taught_runs(*, pairs: QuerySet[Pair], actor: User) -> None:
    """Give proposals without a lesson to those of the pairs whose own a study has put out of sight.

    The caller checks the right to do this. A pair in the archive gets them when it is restored.
    """
    taught = Run.objects.exclude(lesson="").filter(pair=OuterRef("pk"), guided_by=None)
    closed = pairs.filter(Exists(taught), pk__in=pairs_closed_to_lessons())
    for pair in closed.select_related(*VERSIONS).defer(*OFFSETS):
        runs = pair.runs.filter(guided_by=None, is_draft=False).order_by("pk")
        last = runs.done().last()
        is_coming = runs.unfinished().exists() or runs.filter(stage=RESTING).exists()
        if is_coming or not (last and last.lesson):
            continue
        settings = asdict(default_settings(pair)) if last.imported_from else last.settings
        earlier = runs.done().untaught().last()
        if earlier and (earlier.settings, earlier.made_at) == (settings, pair.revisions):
            continue
        if pair.is_in_use:
            jobs.enqueue(pair.runs.create(started_by=actor, settings=settings))
        else:
            resting = {"state": Run.State.CANCELLED, "stage": RESTING}
            pair.runs.create(started_by=actor, settings=settings, **resting)


def cancel_runs(*, pair: Pair, actor: User, guided_by: Layer | None = None) -> None:
    """The proposals that were there before stay."""
    if guided_by:
        _check_right(actor, pair, guided_by)
    else:
        access.require(actor, pair.work.project_id, Role.LEAD)
    runs = pair.runs.filter(guided_by=guided_by)
    jobs.cancel(runs)
    runs.filter(stage=RESTING).update(stage="")


def _excess(pair: Pair) -> InputError | None:
    """Why the pair is too long to align. The worker counts EDUs that are not found yet."""
    for side in (pair.a, pair.b):
        sentences = side.version.segmentations.defer("starts", "automatic").get(
            level=Level.SENTENCE
        )
        try:
            check_size(sentences=sentences.count, edus=side.count)
            check_size(characters=len(segments_of(sentences).text))
        except InputError as error:
            return error
    return None


def _failed_run(pair: Pair, actor: User, excess: InputError) -> Run:
    settings = asdict(default_settings(pair))
    failed = {"state": Run.State.FAILED, "error": str(excess)}
    return Run.objects.create(pair=pair, started_by=actor, settings=settings, **failed)


def _check_right(actor: User, pair: Pair, guided_by: Layer | None) -> None:
    access.require(actor, pair.work.project_id, Role.ANNOTATOR if guided_by else Role.LEAD)
    require_in_use(pair)
    if guided_by and not (access.may_edit(actor, guided_by) and guided_by.shows_proposals):
        raise PermissionDenied
