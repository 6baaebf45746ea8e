"""Word links as a worker computes them. Each batch is stored at once, and is its bookmark."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from alignment.aligning import Candidate
from alignment.edition import Edition
from alignment.edition import Pair as EditionPair
from alignment.embedding import ModelUnavailable
from alignment.messages import Progress
from alignment.word_links import link_words
from alignment.word_links._decided import with_words
from alignment.word_links._passages import words_in
from annotations import jobs
from annotations.layers.overlay import shown_run
from annotations.models import Pair, Run
from annotations.models.parts import in_parts
from annotations.models.word_proposals import (
    WantedWords,
    WordJob,
    WordLinking,
    WordProposal,
    WordProposalQuerySet,
)
from annotations.refusals import Stale
from annotations.word_links import asking
from annotations.word_links.findings import Translation, findings_of
from annotations.word_links.passages import PairWords, indexed, layer_words
from annotations.word_links.proposals import Source, Texts
from annotations.word_links.tidying import discard_unused

_CHARACTERS_A_BATCH = 16_000
_MOST_A_BATCH = 200
_PASSAGES_A_TURN = 200
_WANTED_BATCHES = 3
"""So many may go ahead of a run."""


def link_words_after(run: Run) -> None:
    """Ask for the passages of a run that is done, if it used a model."""
    run = Run.objects.select_related("guided_by").get(pk=run.pk)
    pair = Pair.objects.with_versions().in_use().filter(pk=run.pair_id).first()
    if run.model and pair and shown_run(pair, run.guided_by) == run:
        asking.forget_failures(pair.work_id, model=run.model)
        words = layer_words(pair, run.guided_by)
        asking.ask(words.source, words.missing(), are_wanted=False)


def link_all(job: WordLinking, report: Progress) -> None:
    done = 0
    while left := _waiting(job.work_id, job.model).count():
        if done >= _PASSAGES_A_TURN and WordLinking.objects.filter(state=job.State.QUEUED).exists():
            raise Stale  # It goes behind the others, so that an essay need not wait for a book.
        report("linking", done, done + left)
        done += _take_turn(job, _waiting(job.work_id, job.model))
    if done >= _PASSAGES_A_TURN or job.attempt > 1:
        for pair in job.work.pairs.with_versions().in_use():
            report("linking", done, done)
            prepare_findings(pair)
    discard_unused(job.work)
    _finish(job)


def link_wanted(job: WantedWords, report: Progress) -> None:
    for _batch in range(_WANTED_BATCHES):
        _take_turn(job, _waiting(job.work_id, job.model).exclude(wanted_at=None))
    _finish(job)


def link_now(words: PairWords, report: Progress | None = None) -> bool:
    """Compute in this process what the pair lacks, and say whether that was anything.

    It is for workers and commands, and raises `ModelUnavailable`.
    """
    missing = words.missing() if words.source.can_link else []
    link_texts(words.source, missing, report)
    return bool(missing)


def link_texts(source: Source, missing: Sequence[Texts], report: Progress | None) -> None:
    """As `link_now`, for passages that no pair need have."""
    asking.add(source, missing, are_wanted=False)
    waiting, done = _waiting(source.work, source.model), 0
    for digests in in_parts(dict.fromkeys(one.digest for one in missing), _MOST_A_BATCH):
        while made := _linked(waiting.filter(digest__in=digests), source.model):
            with transaction.atomic():
                _store(made)
            done += len(made)
            if report:
                report("linking", done, len(missing))
    if missing:
        asking.forget_failures(source.work, model=source.model)


def prepare_findings(pair: Pair) -> None:
    """So that the first reader of a translated book does not wait for them."""
    if pair.is_segmented and (words := layer_words(pair, None)).is_translation:
        findings_of(words, Translation(pair.a.version_id, pair.b.version_id, pair.level), {})


def with_all_words(
    edition: Edition, pair: EditionPair, source: Source, report: Progress
) -> tuple[EditionPair, bool]:
    """For a worker: the pair with its `word_decisions` laid over all proposals of the source.

    If the model cannot be had, it has those that are there. Also says whether any are missing.
    """
    versions = edition.versions[pair.a], edition.versions[pair.b]
    words = PairWords(versions, indexed(pair.links), lambda _at: pair.word_decisions, source)
    with suppress(ModelUnavailable):
        link_now(words, report)
    return with_words(pair, words.read()), source.can_link and bool(words.missing())


def _waiting(work: int, model: str) -> WordProposalQuerySet:
    return WordProposal.objects.waiting().filter(work=work, model=model)


def _finish(job: WordJob) -> None:
    """Whoever asked a moment ago has found this job still running, and started none."""
    jobs.finish(job)
    if _waiting(job.work_id, job.model).exists():
        asking.start(WordLinking, job.work_id, job.model)


def _take_turn(job: WordJob, waiting: WordProposalQuerySet) -> int:
    try:
        made = _linked(waiting, job.model)
    except ModelUnavailable as error:
        type(job)._base_manager.filter(pk=job.pk).update(notice=error.message.to_json())
        raise
    with jobs.holding(job):
        _store(made)
    return len(made)


def _linked(waiting: WordProposalQuerySet, model: str) -> dict[int, Sequence[Candidate]]:
    """The links of the next batch, by the keys of their rows."""
    in_turn = waiting.order_by(F("wanted_at").desc(nulls_last=True), "pk")
    batch, size = {}, 0
    rows: Iterable[Any] = in_turn.values_list("pk", "texts")[:_MOST_A_BATCH]
    for pk, (a, b) in rows:
        batch[pk] = words_in(a), words_in(b)
        if (size := size + len(a) + len(b)) >= _CHARACTERS_A_BATCH:
            break
    if not batch:
        return {}
    found = link_words(list(batch.values()), model)
    if found.model is None:  # It went by spelling, which must not pass for the model's work.
        cause = found.notices[0]
        raise ModelUnavailable(cause.template, **dict[str, Any](cause.values))
    return dict(zip(batch, found.links, strict=True))


def _store(made: Mapping[int, Sequence[Candidate]]) -> None:
    done = {"texts": None, "wanted_at": None, "linked_at": timezone.now()}
    for pk in sorted(made):
        links = [(link.a, link.b, round(link.score, 4)) for link in made[pk]]
        WordProposal.objects.waiting().filter(pk=pk).update(links=links, **done)
