"""Running methods on a gold, unguided, and timing them."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from alignment.aligning import METHODS, Alignment, Candidate, Settings, Side, align
from alignment.embedding import EmbeddingCache, MemoryCache, ModelUnavailable
from alignment.embedding._source import locate
from alignment.evaluation._gold import Gold, with_edus
from alignment.evaluation._scoring import Figures, Quality, links_and_kappa, score
from alignment.messages import InputError, Message, Progress

_DEFAULTS = Settings()
_WINDOWED = Settings(method="context-window")
_EACH_METHOD = tuple(Settings(method=method) for method in METHODS)
_THRESHOLDS = tuple(step / 100 for step in range(30, 91, 5))
_WINDOWS = (5, 10, 20, 50, 75, 150)


@dataclass(frozen=True, kw_only=True)
class Result:
    """One row of the table. `settings` took effect, with `window=None` if it varied by pair.

    `seconds` leaves out `embedding_seconds`, which depend on what the cache held.
    """

    settings: Settings
    level: str
    signature: str
    quality: Quality
    seconds: float
    embedding_seconds: float
    notices: tuple[Message, ...]


@dataclass(frozen=True, kw_only=True)
class GridPoint:
    """`window` is `None` for a method that has none."""

    threshold: float
    window: int | None
    links: Figures
    kappa: float | None


def evaluate(
    golds: Sequence[Gold],
    settings: Settings = _DEFAULTS,
    *,
    level: str | None = None,
    cache: EmbeddingCache | None = None,
    progress: Progress | None = None,
) -> Result:
    """Measure one method. `level` is the gold's own by default.

    With "edu" on a gold of sentences, EDUs are aligned, and two sentences count as linked if any
    of their EDUs are.
    """
    clock = _Clock(len(golds), progress)
    runs, proposals = _aligned(golds, settings, level, cache, clock)
    windows = {run.settings.window for run in runs}
    return Result(
        settings=replace(runs[-1].settings, window=windows.pop() if len(windows) == 1 else None),
        level=level or _level_of(golds),
        signature=" ".join(sorted({run.signature for run in runs})),
        quality=score(golds, proposals),
        seconds=clock.seconds[False],
        embedding_seconds=clock.seconds[True],
        notices=tuple(dict.fromkeys(notice for run in runs for notice in run.notices)),
    )


def compare(
    golds: Sequence[Gold],
    methods: Sequence[Settings] = _EACH_METHOD,
    *,
    levels: Sequence[str | None] = (None,),
    cache: EmbeddingCache | None = None,
    progress: Progress | None = None,
) -> list[Result]:
    """A row for each level and each of the settings, as in Table 2 of Frenzel and Stede."""
    cache = MemoryCache() if cache is None else cache
    golds = cut_for(golds, levels)
    rows = [(level, settings) for level in levels for settings in methods]
    return [
        evaluate(golds, settings, level=level, cache=cache, progress=_step(progress, k, len(rows)))
        for k, (level, settings) in enumerate(rows)
    ]


def grid(
    golds: Sequence[Gold],
    settings: Settings = _WINDOWED,
    *,
    thresholds: Sequence[float] = _THRESHOLDS,
    windows: Sequence[int] = _WINDOWS,
    level: str | None = None,
    cache: EmbeddingCache | None = None,
    progress: Progress | None = None,
) -> list[GridPoint]:
    """Quality over threshold and window size."""
    cache = MemoryCache() if cache is None else cache
    sizes: Sequence[int | None] = windows if settings.method == "context-window" else (None,)
    golds, points = cut_for(golds, [level]), []
    for k, window in enumerate(sizes):
        # Links are chosen best first, so a higher threshold only cuts the list short.
        lowest = replace(settings, threshold=min(thresholds), window=window)
        clock = _Clock(len(golds), _step(progress, k, len(sizes)))
        _, proposals = _aligned(golds, lowest, level, cache, clock)
        for bar in thresholds:
            kept = [[(c.a, c.b) for c in links if c.score >= bar] for links in proposals]
            figures, kappa = links_and_kappa(golds, kept)
            points.append(GridPoint(threshold=bar, window=window, links=figures, kappa=kappa))
    return points


def cut_for(golds: Sequence[Gold], levels: Sequence[str | None]) -> Sequence[Gold]:
    """With their EDUs, if one of the levels needs them. Cutting takes longer than most methods."""
    if "edu" not in levels or _level_of(golds) == "edu":
        return golds
    return [gold if gold.edus else with_edus(gold) for gold in golds]


def _level_of(golds: Sequence[Gold]) -> str:
    return "edu" if any(gold.level == "edu" for gold in golds) else "sentence"


class _Clock:
    """Tells the time spent on embedding from the rest, and reports progress over all pairs."""

    def __init__(self, pairs: int, progress: Progress | None) -> None:
        self.seconds, self.pair = {True: 0.0, False: 0.0}, 0
        self._pairs, self._progress = pairs, progress
        self.start()

    def start(self) -> None:
        self._since, self._embedding = time.perf_counter(), False

    def __call__(self, stage: str, done: int, total: int) -> None:
        self.seconds[self._embedding] += time.perf_counter() - self._since
        if self._progress:
            self._progress(stage, self.pair, self._pairs)
        self._since, self._embedding = time.perf_counter(), stage == "embedding" and done < total


def _aligned(
    golds: Sequence[Gold],
    settings: Settings,
    level: str | None,
    cache: EmbeddingCache | None,
    clock: _Clock,
) -> tuple[list[Alignment], list[Sequence[Candidate]]]:
    """For each gold its run, and that run's links at the gold's level."""
    own = _level_of(golds)
    if not golds:
        raise InputError("There is no gold to measure against.")
    if level not in (None, own, "edu"):
        raise InputError("This gold cannot measure the level “%(level)s”.", level=str(level))
    projected, golds = level not in (None, own), cut_for(golds, [level])
    pairs = [gold.edus if projected and gold.edus else (gold.a, gold.b) for gold in golds]
    if settings.model:
        with suppress(ModelUnavailable):  # A download is no part of a method's time.
            locate(settings.model)
    runs = list[Alignment]()
    clock.start()
    for a, b in pairs:
        runs.append(align(a, b, settings, cache=cache, progress=clock))
        settings = replace(settings, model=runs[-1].settings.model)  # Try a missing model once.
        clock.pair += 1
    clock("linking", 1, 1)
    return runs, [
        _on_sentences(run.links, *pair) if projected else run.links
        for run, pair in zip(runs, pairs, strict=True)
    ]


def _on_sentences(links: Sequence[Candidate], a: Side, b: Side) -> Sequence[Candidate]:
    of_a, of_b = (side.sentences or range(len(side.segments)) for side in (a, b))
    rising = sorted(links, key=lambda link: link.score)
    best = {(of_a[link.a], of_b[link.b]): link.score for link in rising}
    return [Candidate(i, j, chance) for (i, j), chance in sorted(best.items())]


def _step(progress: Progress | None, step: int, steps: int) -> Progress | None:
    if progress is None:
        return None
    return lambda stage, done, total: progress(stage, step * total + done, steps * total)
