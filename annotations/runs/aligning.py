"""A run as a worker carries it out: computed outside any transaction, and shown all at once."""

from django.db import transaction
from django.db.models import QuerySet

from alignment import aligning
from alignment.aligning import Alignment, Guidance, Lesson, Settings, Side, align
from alignment.messages import Message, Progress
from alignment.paraphrases import score_pairs
from alignment.segmenting._reading import sentences_for_edus
from annotations import jobs
from annotations.layers.as_edition import version_of
from annotations.layers.overlay import Overlay, Place
from annotations.models import Layer, Level, Pair, Proposal, Run, Segmentation
from annotations.models.jobs import Scoring
from annotations.models.parts import ROWS_A_WRITE, in_parts
from annotations.refusals import Stale
from annotations.runs.clauses import cut_anew
from annotations.runs.further_candidates import filled_alternatives
from annotations.runs.lessons import chosen, lesson_named_in, lessons_for
from annotations.runs.shared_embedding import SpreadEmbeddings
from annotations.texts.clause_notices import without_clauses
from annotations.texts.segmenting import segment_anew
from annotations.texts.segments import segments_of, sides_of
from annotations.word_links.linking import link_words_after


def side_of(segmentation: Segmentation) -> Side:
    sentences = None
    if segmentation.level == Level.EDU:
        outer = segmentation.version.segmentations.get(level=Level.SENTENCE)
        sentences = segments_of(outer).spans()
    return aligning.side_of(version_of(segmentation), sentences)


def propose(run: Run, report: Progress) -> None:
    pair = Pair.objects.with_versions().get(pk=run.pair_id)
    for side in (pair.a, pair.b):
        if side.is_due:
            segment_anew(side)
    cache = SpreadEmbeddings(run, report)
    if run.cuts:
        cut_anew(run, pair, cache, report)
    languages = dict.fromkeys(version.language for version in without_clauses([pair]))
    notices = [*map(Message.from_json, run.notices), *map(sentences_for_edus, languages)]
    lesson = chosen(lessons_for(pair), run)
    guidance = _guidance(pair, run.guided_by) if run.guided_by else Guidance()
    alignment = align(
        side_of(pair.a),
        side_of(pair.b),
        Settings(**run.settings),
        guidance=guidance,
        lesson=lesson,
        cache=cache,
        progress=report,
    )
    rows = _proposals(run, pair, alignment, guidance)
    if run.attempt > 1:
        with jobs.holding(run):
            run.proposals.all().delete()
    for part in in_parts(rows, ROWS_A_WRITE):
        with jobs.holding(run):
            Proposal.objects.bulk_create(part)
    _finish(run, pair, alignment, lesson, [*notices, *alignment.notices])


def _guidance(pair: Pair, layer: Layer) -> Guidance:
    overlay = Overlay(pair, layer, None)
    marked: list[Place] = [place for place in overlay.place_decisions if overlay.mark(place)]
    return Guidance(
        confirmed=frozenset(c for c, s in overlay.cells.items() if s.state == "confirmed"),
        rejected=frozenset(c for c, s in overlay.cells.items() if s.state == "rejected"),
        unlinked_a=frozenset(number for side, number in marked if side == "a"),
        unlinked_b=frozenset(number for side, number in marked if side == "b"),
    )


def _proposals(run: Run, pair: Pair, alignment: Alignment, guidance: Guidance) -> list[Proposal]:
    a, b = sides_of(pair).values()
    found = [*alignment.links, *filled_alternatives(alignment, a.texts(), b.texts(), guidance)]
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


def _finish(
    run: Run, pair: Pair, alignment: Alignment, lesson: Lesson | None, notices: list[Message]
) -> None:
    taught = lesson_named_in(alignment.signature)
    with jobs.holding(run):
        sides = Segmentation.objects.filter(pk__in=[pair.a_id, pair.b_id]).order_by("pk")
        texts = set(sides.select_for_update(no_key=True).values_list("text", flat=True))
        if texts != {pair.a.text_id, pair.b.text_id}:
            raise Stale  # A text was corrected meanwhile, so these offsets are off.
        if lesson != chosen(lessons_for(pair), run):
            raise Stale  # A study has begun, or a lead has switched or learned again.
        jobs.finish(
            run,
            model=alignment.settings.model or "",
            model_revision=alignment.model_revision,
            signature=alignment.signature,
            lesson=taught,
            made_at=pair.revisions,
            notices=[notice.to_json() for notice in notices],
        )
        if alignment.settings.model:
            jobs.enqueue(Scoring.objects.create(run=run))
    # Drafts and guided runs that a newer run hides can never show again.
    hidden = pair.runs.filter(pk__lt=run.pk, guided_by=run.guided_by_id)
    if not run.guided_by_id:
        hidden = hidden.filter(is_draft=True)
    if taught:  # Unless a study puts this run out of sight.
        hidden = hidden.exclude(lesson="")
    _discard(Proposal.objects.filter(run__in=hidden))
    link_words_after(run)


def _discard(proposals: QuerySet[Proposal]) -> None:
    """Rows that a correction has locked are left, since waiting for them could deadlock."""
    free = proposals.select_for_update(skip_locked=True, of=["self"]).values_list("pk", flat=True)
    while True:
        with transaction.atomic():
            if not Proposal.objects.filter(pk__in=list(free[:ROWS_A_WRITE])).delete()[0]:
                return
