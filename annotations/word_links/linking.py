"""Word links as a worker computes them. Each batch is stored at once, and is its bookmark."""

from django.db.models import F
from django.utils import timezone

from alignment.messages import Progress
from alignment.word_links import link_words
from alignment.word_links._passages import words_in
from annotations import jobs
from annotations.layers.overlay import shown_run
from annotations.models import Pair, Run
from annotations.models.word_proposals import (
    WantedWords,
    WordJob,
    WordLinking,
    WordProposal,
    WordProposalQuerySet,
)
from annotations.refusals import Refused
from annotations.word_links import asking
from annotations.word_links.passages import layer_words
from annotations.word_links.tidying import discard_unused

_CHARACTERS_A_BATCH = 16_000
_MOST_A_BATCH = 200
_WANTED_BATCHES = 3
"""So many may go ahead of a run."""


def link_words_after(run: Run) -> None:
    """Ask for the passages of a run that is done, if it used a model."""
    run = Run.objects.select_related("guided_by").get(pk=run.pk)
    pair = Pair.objects.with_versions().in_use().filter(pk=run.pair_id).first()
    if not (run.model and pair and shown_run(pair, run.guided_by) == run):
        return
    asking.forget_failures(pair.work_id, model=run.model)
    words = layer_words(pair, run.guided_by)
    asking.ask(words.source, words.missing(), are_wanted=False)


def link_all(job: WordLinking, report: Progress) -> None:
    done = 0
    while left := _waiting(job).count():
        report("linking", done, done + left)
        done += _link_batch(job, _waiting(job))
    discard_unused(job.work)
    _finish(job)


def link_wanted(job: WantedWords, report: Progress) -> None:
    for _batch in range(_WANTED_BATCHES):
        _link_batch(job, _waiting(job).exclude(wanted_at=None))
    _finish(job)


def _waiting(job: WordJob) -> WordProposalQuerySet:
    return WordProposal.objects.waiting().filter(work=job.work_id, model=job.model)


def _finish(job: WordJob) -> None:
    """Whoever asked a moment ago has found this job still running, and started none."""
    jobs.finish(job)
    if _waiting(job).exists():
        asking.start(WordLinking, job.work_id, job.model)


def _link_batch(job: WordJob, waiting: WordProposalQuerySet) -> int:
    in_turn = waiting.order_by(F("wanted_at").desc(nulls_last=True), "pk")
    batch, size = {}, 0
    for pk, (a, b) in in_turn.values_list("pk", "texts")[:_MOST_A_BATCH]:
        batch[pk] = words_in(a), words_in(b)
        if (size := size + len(a) + len(b)) >= _CHARACTERS_A_BATCH:
            break
    if not batch:
        return 0
    found = link_words(list(batch.values()), job.model)
    if found.model is None:
        with jobs.holding(job):
            type(job)._base_manager.filter(pk=job.pk).update(notice=found.notices[0].to_json())
        raise Refused(str(found.notices[0]))
    made = {
        pk: [(link.a, link.b, round(link.score, 4)) for link in links]
        for pk, links in zip(batch, found.links, strict=True)
    }
    done = {"texts": None, "wanted_at": None, "linked_at": timezone.now()}
    with jobs.holding(job):
        for pk in sorted(made):
            _waiting(job).filter(pk=pk).update(links=made[pk], **done)
    return len(batch)
