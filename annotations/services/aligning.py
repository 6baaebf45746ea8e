"""A run as a worker carries it out: computed outside any transaction, and shown all at once."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import DatabaseError, connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from alignment.aligning import Alignment, Guidance, Settings, Side, align
from alignment.messages import InputError, Message, Progress
from alignment.paraphrases import score_pairs
from alignment.spans import enclosing
from annotations import tasks
from annotations.embeddings import StoredEmbeddings
from annotations.models import Layer, Level, Pair, Proposal, Run, Segmentation
from annotations.overlay import Overlay, Place
from annotations.refusals import Stale
from annotations.segments import segments_of, sides_of
from annotations.services.runs import SILENCE, record_failure
from annotations.services.segmenting import segment_anew

_log = logging.getLogger(__name__)
_ROWS_A_WRITE = 1000
_SECONDS_A_TURN = 15.0
_SECONDS_A_REPORT = 0.4


class _Lost(Exception):
    """The run was cancelled, or given to another worker."""


class _Later(Exception):
    """The run goes back into the queue. The embeddings that it stored are its bookmark."""


def execute_run(run_id: int, *, progress: Progress | None = None, patient: bool = True) -> bool:
    """Carry out a queued run, and say whether it is done now.

    A `patient` run that has embedded for a while lets those that wait behind it go first.
    """
    queued = Run.objects.filter(pk=run_id, state=Run.State.QUEUED)
    if not queued.update(
        state=Run.State.RUNNING, attempt=F("attempt") + 1, heartbeat=timezone.now()
    ):
        return False
    run = Run.objects.get(pk=run_id)
    try:
        with _heartbeat(run):
            _propose(run, _Reporter(run, progress, patient))
    except _Lost:
        Proposal.objects.filter(run=run, run__state=Run.State.CANCELLED).delete()
    except (_Later, Stale):
        _queue_again(run)
    except (KeyboardInterrupt, SystemExit):
        _queue_again(run)
        raise
    except InputError as error:
        record_failure(run, str(error), retry=False)
    except Exception as error:
        _log.exception("Run %s failed", run.pk)
        record_failure(run, f"{type(error).__name__}: {error}")
    else:
        return True
    return False


def side_of(segmentation: Segmentation) -> Side:
    segments = segments_of(segmentation)
    sentences = None
    if segmentation.level == Level.EDU:
        outer = segments_of(segmentation.version.segmentations.get(level=Level.SENTENCE))
        sentences = tuple(enclosing(outer.spans(), segments.spans()))
    return Side(segments.texts(), segments.paragraphs(), sentences)


def _propose(run: Run, report: Progress) -> None:
    pair = Pair.objects.with_versions().get(pk=run.pair_id)
    notices = [
        note for side in (pair.a, pair.b) if not side.revision for note in segment_anew(side)
    ]
    alignment = align(
        side_of(pair.a),
        side_of(pair.b),
        Settings(**run.settings),
        guidance=_guidance(pair, run.guided_by) if run.guided_by else None,
        cache=StoredEmbeddings(),
        progress=report,
    )
    rows = _proposals(run, pair, alignment)
    with _holding(run):
        run.proposals.all().delete()
    for at in range(0, len(rows), _ROWS_A_WRITE):
        with _holding(run):
            Proposal.objects.bulk_create(rows[at : at + _ROWS_A_WRITE])
    _finish(run, pair, alignment, [*notices, *alignment.notices])


def _guidance(pair: Pair, layer: Layer) -> Guidance:
    overlay = Overlay(pair, layer, None)
    marked: list[Place] = [place for place in overlay.place_decisions if overlay.mark(place)]
    return Guidance(
        confirmed=frozenset(c for c, s in overlay.cells.items() if s.state == "confirmed"),
        rejected=frozenset(c for c, s in overlay.cells.items() if s.state == "rejected"),
        unlinked_a=frozenset(number for side, number in marked if side == "a"),
        unlinked_b=frozenset(number for side, number in marked if side == "b"),
    )


def _proposals(run: Run, pair: Pair, alignment: Alignment) -> list[Proposal]:
    a, b = sides_of(pair).values()
    found = [*alignment.links, *alignment.alternatives]
    sumos = score_pairs(a.texts(), b.texts(), [(c.a, c.b) for c in found])
    return [
        Proposal(
            run_id=run.pk,
            a_start=a.starts[candidate.a],
            a_end=a.ends[candidate.a],
            b_start=b.starts[candidate.b],
            b_end=b.ends[candidate.b],
            linked=position < len(alignment.links),
            score=candidate.score,
            cosine=candidate.cosine,
            sumo=sumo,
        )
        for position, (candidate, sumo) in enumerate(zip(found, sumos, strict=True))
    ]


def _finish(run: Run, pair: Pair, alignment: Alignment, notices: list[Message]) -> None:
    with _holding(run):
        sides = Segmentation.objects.filter(pk__in=[pair.a_id, pair.b_id]).order_by("pk")
        texts = set(sides.select_for_update().values_list("text", flat=True))
        if texts != {pair.a.text_id, pair.b.text_id}:
            raise Stale  # A text was corrected meanwhile, so these offsets are off.
        _held(run).update(
            state=Run.State.DONE,
            model=alignment.settings.model or "",
            signature=alignment.signature,
            made_at=pair.revisions,
            notices=[[notice.template, dict(notice.values)] for notice in notices],
            error="",
        )
    # Drafts and guided runs that a newer run hides can never show again.
    hidden = pair.runs.filter(pk__lt=run.pk, guided_by=run.guided_by_id)
    if not run.guided_by_id:
        hidden = hidden.filter(is_draft=True)
    Proposal.objects.filter(run__in=hidden).delete()


def _held(run: Run) -> QuerySet[Run]:
    return Run.objects.filter(pk=run.pk, state=Run.State.RUNNING, attempt=run.attempt)


@contextmanager
def _holding(run: Run) -> Iterator[None]:
    with transaction.atomic():
        if not _held(run).update(heartbeat=timezone.now()):
            raise _Lost
        yield


def _queue_again(run: Run) -> None:
    if _held(run).update(state=Run.State.QUEUED):
        tasks.enqueue_run(run)


@contextmanager
def _heartbeat(run: Run) -> Iterator[None]:
    """From a thread, since loading or downloading a model reports no progress for a long time."""
    finished = threading.Event()

    def beat() -> None:
        while not finished.wait(SILENCE.total_seconds() / 5):
            with suppress(DatabaseError):
                _held(run).update(heartbeat=timezone.now())
            connection.close()

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        finished.set()


class _Reporter:
    """Stores a run's progress, and stops the engine when the run should not go on."""

    def __init__(self, run: Run, also: Progress | None, patient: bool) -> None:
        self._run, self._also, self._patient = run, also, patient
        self._last = ("", 0.0)
        self._turn: tuple[int, float] | None = None

    def __call__(self, stage: str, done: int, total: int) -> None:
        now = time.monotonic()
        if self._also:
            self._also(stage, done, total)
        if stage == self._last[0] and now - self._last[1] < _SECONDS_A_REPORT:
            return
        self._last = stage, now
        if not _held(self._run).update(stage=stage, steps_done=done, steps=total):
            raise _Lost
        if self._patient and stage == "embedding":
            self._turn = self._turn or (done, now)
            has_had_turn = self._turn[0] < done < total and now - self._turn[1] > _SECONDS_A_TURN
            if has_had_turn and Run.objects.filter(state=Run.State.QUEUED).exists():
                raise _Later
