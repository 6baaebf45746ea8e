"""Filling in the embeddings and scores that a run did not need for its proposals."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from alignment.embedding import embed
from alignment.paraphrases import sumo
from annotations.embeddings import StoredEmbeddings, cosine
from annotations.models import Decision, Pair, Run
from annotations.overlay import span_of
from annotations.segments import SIDES, sides_of

_TEXTS_A_STEP = 400
_ROWS_A_STEP = 3000
_ROWS_A_WRITE = 200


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
    texts = [text for segments in sides_of(pair).values() for text in segments.texts()]
    if missing := store.missing(run.model, texts):
        embed(sorted(missing, key=len)[:_TEXTS_A_STEP], run.model, cache=store)
        return False
    unscored = (run.proposals.filter(cosine=None), links.filter(cosine=None))
    return not any(_fill(rows, pair, run.model) for rows in unscored)


def _fill(unscored: QuerySet[Any], pair: Pair, model: str) -> bool:
    """Give some of the rows their cosine under the model, or without one their Sumo."""
    rows = list(unscored[:_ROWS_A_STEP])
    sides = sides_of(pair)
    ends = [[sides[side].text[slice(*span_of(row, side))] for side in SIDES] for row in rows]
    if model and rows:
        vectors = embed([text for two in ends for text in two], model, cache=StoredEmbeddings())
        scores = [
            {"cosine": cosine(a, b)} for a, b in zip(vectors[::2], vectors[1::2], strict=True)
        ]
    else:
        scores = [{"sumo": sumo(a, b)} for a, b in ends]
    for at in range(0, len(rows), _ROWS_A_WRITE):
        part = slice(at, at + _ROWS_A_WRITE)
        with transaction.atomic():
            for row, score in zip(rows[part], scores[part], strict=True):
                unscored.model.objects.filter(pk=row.pk).update(**score)
    return bool(rows)
