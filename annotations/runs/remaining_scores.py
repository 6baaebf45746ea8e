"""Filling in the embeddings and scores that a run did not need for its proposals."""

from itertools import count
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet

from alignment.embedding import embed
from alignment.embedding._source import locate
from alignment.messages import Progress
from alignment.paraphrases import sumo
from annotations import jobs
from annotations.models import Decision, Pair, Run
from annotations.models.jobs import Scoring
from annotations.models.parts import ROWS_A_WRITE, in_parts
from annotations.runs.embeddings import StoredEmbeddings, cosine, key_of
from annotations.runs.shared_embedding import CHARACTERS_A_CHUNK, SpreadEmbeddings
from annotations.texts.segments import SIDES, sides_of, span_of

_TEXTS_A_STEP = 400
_ROWS_A_STEP = 3000


def complete(scoring: Scoring, report: Progress) -> None:
    if (run := scoring.run).model:
        store = SpreadEmbeddings(scoring, report)
        missing = store.missing(key_of(run), _texts(Pair.objects.with_versions().get(runs=run)))
        if sum(map(len, missing)) > 2 * CHARACTERS_A_CHUNK:
            store.fill(run.model, missing)
    for step in count():
        report("scoring", step, step + 1)
        if score_some(scoring.run_id):
            return jobs.finish(scoring)


def score_some(run_id: int) -> bool:
    """Do a few seconds' work on the run's pair, and say whether nothing was left to do."""
    run = Run.objects.get(pk=run_id)
    pair = Pair.objects.with_versions().get(pk=run.pair_id)
    links = Decision.objects.filter(layer__pair=pair, kind=Decision.Kind.LINK, active=True)
    if _fill(links.filter(sumo=None), pair, ""):
        return False
    if not run.model:
        return True
    store = StoredEmbeddings()
    missing = store.missing(key_of(run), _texts(pair))
    unscored = (run.proposals.filter(cosine=None), links.filter(cosine=None))
    if not (missing or any(rows.exists() for rows in unscored)):
        return True
    if (revision := locate(run.model).revision) != run.model_revision:
        # Vectors of two revisions do not compare, so all are made again with today's files.
        Run.objects.filter(pk=run.pk).update(model_revision=revision)
        return False
    if missing:
        embed(sorted(missing, key=len)[:_TEXTS_A_STEP], run.model, cache=store)
        return False
    return not any(_fill(rows, pair, run.model) for rows in unscored)


def _texts(pair: Pair) -> list[str]:
    return [text for segments in sides_of(pair).values() for text in segments.texts()]


def _fill(unscored: QuerySet[Any], pair: Pair, model: str) -> bool:
    """Give some of the rows their cosine under the model, or without one their Sumo."""
    rows = list(unscored[:_ROWS_A_STEP])
    if not rows:
        return False
    sides = sides_of(pair)
    if Pair.objects.with_versions().get(pk=pair.pk).revisions != pair.revisions:
        return True  # The rows may have moved over to a corrected text.
    ends = [[sides[side].text[slice(*span_of(row, side))] for side in SIDES] for row in rows]
    if model:
        vectors = embed([text for two in ends for text in two], model, cache=StoredEmbeddings())
        scores = [cosine(a, b) for a, b in zip(vectors[::2], vectors[1::2], strict=True)]
    else:
        scores = [sumo(a, b) for a, b in ends]
    scored = [(score, row.pk) for row, score in zip(rows, scores, strict=True)]
    for part in in_parts(scored, ROWS_A_WRITE):
        _store(unscored.model, "cosine" if model else "sumo", part)
    return True


def _store(kind: Any, column: str, scored: list[tuple[float, int]]) -> None:
    """Rows that an edit has locked come again later, since waiting for them could deadlock."""
    rows = kind.objects.filter(pk__in=[pk for _score, pk in scored])
    # Building each update through the ORM would hold SQLite's write lock many times as long.
    update = f"UPDATE {kind._meta.db_table} SET {column} = %s WHERE id = %s"
    with transaction.atomic(), connection.cursor() as cursor:
        locking = rows.select_for_update(skip_locked=True, no_key=True)
        free = set(locking.values_list("pk", flat=True))
        cursor.executemany(update, [(score, pk) for score, pk in scored if pk in free])
