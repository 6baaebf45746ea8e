"""The one way in: settings are completed, a method scores cells, and links are chosen."""

from dataclasses import replace

import numpy as np

from alignment import __version__
from alignment.aligning import _paper
from alignment.aligning._cells import Cells
from alignment.aligning._decoding import decode, permitted, runners_up
from alignment.aligning.task import Alignment, Candidate, Guidance, Settings, Side
from alignment.embedding import EmbeddingCache, ModelUnavailable, embed
from alignment.messages import Message, Progress
from alignment.words import fold


def align(
    a: Side,
    b: Side,
    settings: Settings = Settings(),  # noqa: B008 (frozen)
    *,
    guidance: Guidance | None = None,
    cache: EmbeddingCache | None = None,
    progress: Progress | None = None,
) -> Alignment:
    """Propose links. Confirmed links are among the result's, with the score 1."""
    guidance = guidance or Guidance()
    progress = progress or (lambda stage, done, total: None)
    window = settings.window
    if settings.method != "context-window":
        window = None
    elif window is None:
        longer = max(len(a.segments), len(b.segments))
        window = _paper.default_window(longer, edus=a.sentences is not None)
    threshold = _paper.THRESHOLD if settings.threshold is None else settings.threshold
    settings = replace(settings, window=window, threshold=threshold)
    notices: tuple[Message, ...] = ()
    texts, height = [*a.segments, *b.segments], len(a.segments)
    if not a.segments or not b.segments:
        return Alignment(links=(), alternatives=(), settings=settings, signature="")
    if settings.model:
        try:
            vectors = embed(texts, settings.model, cache=cache, progress=progress)
        except ModelUnavailable as error:
            notices = (error.message, Message("The versions were aligned by their wording alone."))
            settings = replace(settings, model=None)
    if not settings.model:
        from scipy.sparse import csr_array
        from sklearn.feature_extraction.text import TfidfVectorizer

        grams = TfidfVectorizer(analyzer="char", ngram_range=(3, 4), preprocessor=fold)
        vectors = csr_array(grams.fit_transform([f" {text}  " for text in texts]))
    compare = _paper.similarity(vectors[:height], vectors[height:], settings.distance)
    floor = threshold - 0.1
    cells = _paper.matches(
        compare, (height, len(b.segments)), window=window, floor=floor, progress=progress
    )
    progress("linking", 0, 1)
    cells = cells[permitted(cells, guidance)]
    linked = decode(cells, settings, guidance)

    def candidates(chosen: Cells) -> tuple[Candidate, ...]:
        scores = np.clip(chosen.scores, 0, 1).tolist()
        found = zip(chosen.rows.tolist(), chosen.columns.tolist(), scores, strict=True)
        return tuple(Candidate(i, j, s, s if settings.model else None) for i, j, s in sorted(found))

    progress("linking", 1, 1)
    return Alignment(
        links=candidates(cells[linked]),
        alternatives=candidates(runners_up(cells[~linked], floor)),
        settings=settings,
        signature=f"method:{settings.method}|model:{settings.model or 'none'}|version:{__version__}",
        notices=notices,
    )
