"""The scored cells of two whole versions: running texts, speakers and notes."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from alignment.aligning._cells import Cells
from alignment.aligning._decoding import among, decode, permitted, with_whole_groups
from alignment.aligning._glossary import Glossary
from alignment.aligning._notes import Notes, running_count
from alignment.aligning._remembering import remembered
from alignment.aligning._sides import guidance_within, part_of
from alignment.aligning._speakers import bare_names, same_speaker
from alignment.aligning._task import Guidance, Settings, Side
from alignment.aligning._ticks import ticks
from alignment.embedding import EmbeddingCache, embed
from alignment.embedding._embed import embed_with_words
from alignment.messages import Progress

if TYPE_CHECKING:
    from alignment.aligning._learned import Finish


class Table:
    """Scores the running texts, and then the notes, which so change no link between those."""

    def __init__(
        self,
        a: Side,
        b: Side,
        settings: Settings,
        guidance: Guidance,
        cache: EmbeddingCache | None,
        progress: Progress,
        glossary: Glossary = (),
    ) -> None:
        self.a, self.b, self.settings, self._guidance = a, b, settings, guidance
        self._cache, self._progress, self._glossary = cache, progress, glossary
        self._settled = guidance
        self._cells = Cells.of(guidance.confirmed)
        self.vectors: np.ndarray | None = None

    def running(self, finish: "Finish | None" = None) -> Cells:
        """The plausible cells of the running texts, which are all that a lesson changes."""
        return self._score(range(running_count(self.a)), range(running_count(self.b)), finish)

    @property
    def is_guided(self) -> bool:
        return self._guidance != Guidance()

    def unguided(self) -> Cells:
        """The running texts' cells once more, as they are without anybody's decisions."""
        again = self._cache, _after_the_stages(self._progress), self._glossary
        return Table(self.a, self.b, self.settings, Guidance(), *again).running()

    def decoded(self, scored: Cells) -> tuple[Cells, np.ndarray]:
        """All plausible cells, given those of the running texts, and which of them are links."""
        a, b, settings = self.a, self.b, self.settings
        widens = settings.method == "crossline" and settings.multiple and settings.many_to_many
        self._add(with_whole_groups(scored, self._guidance) if widens else scored)
        if a.speakers and b.speakers:
            kept = same_speaker(self._cells, self._links(), a, b)
            self._cells = self._cells[kept | among(self._cells, self._guidance.confirmed)]
        if a.names or b.names:
            links = self._links()
            self._settled = Guidance(confirmed=frozenset(links.ends()))
            self._add(bare_names(links, a, b))
        if a.notes or b.notes:
            self._progress = _after_the_stages(self._progress)
            running = self._links()
            self._settled = Guidance(confirmed=frozenset(running.ends()))
            notes, by_place = Notes(a, b, running), self.settings.method == "crossline"
            self._add(notes.with_each_other(self._score, by_place=by_place))
            self._add(notes.with_running_text(self._score, self._links()))
            if by_place:
                self._add(notes.rewritten(self._links()))
        return self._cells, decode(self._cells, self.settings, self._settled)

    def _add(self, cells: Cells) -> None:
        """A later score replaces an earlier one, except that of a confirmed link."""
        cells = Cells.joined([Cells.of(self._guidance.confirmed), cells, self._cells]).distinct()
        self._cells = cells[permitted(cells, self._guidance)]

    def _links(self) -> Cells:
        return self._cells[decode(self._cells, self.settings, self._settled)]

    def _score(
        self, rows: Sequence[int], columns: Sequence[int], finish: "Finish | None" = None
    ) -> Cells:
        a, b = part_of(self.a, rows), part_of(self.b, columns)
        guidance = guidance_within(self._guidance, rows, columns)
        cells, vectors = _scored(
            a, b, self.settings, guidance, self._cache, self._progress, finish, self._glossary
        )
        in_a, in_b = np.array(rows, np.int64), np.array(columns, np.int64)
        if vectors is not None:
            self._keep(vectors, np.concatenate([in_a, in_b + len(self.a.segments)]))
        return Cells(in_a[cells.rows], in_b[cells.columns], cells.scores)

    def _keep(self, vectors: np.ndarray, places: np.ndarray) -> None:
        count = len(self.a.segments) + len(self.b.segments)
        if self.vectors is None and np.array_equal(places, np.arange(count)):
            self.vectors = vectors
            return
        if self.vectors is None:
            self.vectors = np.zeros((count, vectors.shape[1]), vectors.dtype)
        is_embedded = vectors.any(axis=1)
        self.vectors[places[is_embedded]] = vectors[is_embedded]


def _after_the_stages(report: Progress) -> Progress:
    """The stages do not begin again, but a job must show life."""
    return lambda stage, done, total: report("linking", 100, 100)


def _scored(
    a: Side,
    b: Side,
    settings: Settings,
    guidance: Guidance,
    cache: EmbeddingCache | None,
    progress: Progress,
    finish: "Finish | None",
    glossary: Glossary,
) -> tuple[Cells, np.ndarray | None]:
    """The plausible cells, and the segments' embeddings."""
    # SciPy is imported only now, since every page and command imports this package.
    from alignment.aligning import _paper
    from alignment.aligning._learned import likely_cells
    from alignment.aligning._rounds import Rounds

    if not a.segments or not b.segments:
        return Cells.of(), None
    model = settings.model
    if settings.method == "crossline":
        embedder = None
        if model:
            embedder = partial(embed_with_words, model=model, cache=cache, progress=progress)
        run = finish or Rounds.run
        scoring = partial(likely_cells, a, b, guidance, embedder, progress, run, glossary)
        return remembered(scoring, a, b, guidance, model, finish, glossary)
    texts = [*a.segments, *b.segments]
    vectors = embed(texts, model, cache=cache, progress=progress) if model else None
    compared = _paper.wording_vectors(a.segments, b.segments) if vectors is None else vectors
    return _paper.similar_cells(a, b, compared, settings, ticks(progress, "linking")), vectors
