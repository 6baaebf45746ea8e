"""Embedding a long text on every worker that has nothing more urgent to do."""

import time
from collections.abc import Iterator, Sequence

import numpy as np
from django.db import transaction
from django.db.models import QuerySet

from alignment.embedding import embed
from alignment.embedding._embed import WORDS, embed_with_words
from alignment.embedding._source import model_in, on_this_computer
from alignment.messages import Progress
from annotations import jobs
from annotations.models.jobs import EmbeddingChunk, Job
from annotations.runs.embeddings import StoredEmbeddings

CHARACTERS_A_CHUNK = 48_000
_SECONDS_A_LOOK = 0.1


class SpreadEmbeddings(StoredEmbeddings):
    """A cache that has what it lacks computed in chunks, if that is much.

    The job's own worker takes whichever chunks nobody else has, so it needs no other. What a
    chunk failed to store is simply still missing, and the caller embeds it.
    """

    def __init__(self, job: Job, report: Progress) -> None:
        self._owner, self._report = f"{job._meta.label} {job.pk}", report

    def get(self, model: str, texts: Sequence[str]) -> dict[str, np.ndarray]:
        found = super().get(model, texts)
        missing = [text for text in texts if text not in found]
        if sum(map(len, missing)) > 2 * CHARACTERS_A_CHUNK:
            self.fill(model_in(model) + WORDS * model.endswith(WORDS), missing, len(found))
            found |= super().get(model, missing)
        return found

    def fill(self, model: str, missing: Sequence[str], stored: int = 0) -> None:
        """Embed the texts, and their words if `WORDS` follows the model's name.

        Progress counts on from the number of those that are `stored`.
        """
        mine = EmbeddingChunk.objects.filter(owner=self._owner)
        mine.delete()  # Those of an attempt whose worker died.
        chunks = [EmbeddingChunk(owner=self._owner, model=model, texts=t) for t in _cut(missing)]
        try:
            with transaction.atomic():
                for chunk in EmbeddingChunk.objects.bulk_create(chunks):
                    jobs.enqueue(chunk)
            self._see_through({chunk.pk: chunk for chunk in chunks}, mine, stored + len(missing))
        finally:
            mine.filter(pk__in=[chunk.pk for chunk in chunks]).delete()

    def _see_through(
        self, chunks: dict[int, EmbeddingChunk], rows: QuerySet[EmbeddingChunk], total: int
    ) -> None:
        unfinished = rows.filter(pk__in=chunks, state__in=[Job.State.QUEUED, Job.State.RUNNING])
        while left := list(unfinished.values_list("pk", flat=True)):
            self._report("embedding", total - sum(len(chunks[pk].texts) for pk in left), total)
            # From the end, since the other workers begin at the start.
            queued = unfinished.filter(state=Job.State.QUEUED)
            last = queued.order_by("pk").values_list("pk", flat=True).last()
            if last is None:
                time.sleep(_SECONDS_A_LOOK)
            elif queued.filter(pk=last).delete()[0]:
                _store(chunks[last], None)


def embed_chunk(chunk: EmbeddingChunk, report: Progress) -> None:
    """A worker that lacks the model leaves the texts to their owner, who would else wait for it."""
    if on_this_computer(chunk.model.removesuffix(WORDS)):
        _store(chunk, report)
    jobs.finish(chunk, texts=[])


def _store(chunk: EmbeddingChunk, report: Progress | None) -> None:
    read = embed_with_words if chunk.model.endswith(WORDS) else embed
    read(chunk.texts, chunk.model.removesuffix(WORDS), cache=StoredEmbeddings(), progress=report)


def _cut(texts: Sequence[str]) -> Iterator[list[str]]:
    """Texts of about one length go together, as in the engine's batches."""
    chunk: list[str] = []
    size = 0
    for text in sorted(texts, key=len):
        chunk.append(text)
        size += len(text)
        if size >= CHARACTERS_A_CHUNK:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
