"""Learning a project's manner from the links that people checked."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from alignment.aligning._align import check_pair, is_swapped
from alignment.aligning._excerpts import excerpts
from alignment.aligning._lesson import CheckedPair, Lesson
from alignment.aligning._limits import clipped, out_of_memory
from alignment.aligning._settings import completed, level_of
from alignment.aligning._table import Table
from alignment.aligning._task import Guidance, Settings
from alignment.aligning._ticks import Tick, part, ticks
from alignment.embedding import EmbeddingCache, ModelUnavailable
from alignment.embedding._source import locate
from alignment.messages import InputError, Message, Progress

FEWEST_CHECKED_LINKS = 50
_DEFAULTS = Settings()
_ALIGNING = 0.8


def learn(
    pairs: Sequence[CheckedPair],
    settings: Settings = _DEFAULTS,
    *,
    cache: EmbeddingCache | None = None,
    progress: Progress | None = None,
) -> Lesson:
    """What would have brought `align` closer to these links. The stage reported is "learning".

    Of a book only the surroundings of the checked segments are aligned, and of very many links
    about 2,000 are used. Links of notes do not count. Too few links, pairs of both levels and any
    method but "crossline" raise `InputError`.
    """
    if settings.method != "crossline":
        raise InputError("Only the method crossline can learn from checked links.")
    for pair in pairs:
        check_pair(pair.a, pair.b, Guidance(confirmed=pair.links))
    chosen = excerpts([pair.mirrored() if is_swapped(pair.a, pair.b) else pair for pair in pairs])
    if (count := sum(len(pair.links) for pair in chosen)) < FEWEST_CHECKED_LINKS:
        raise InputError(
            "Learning needs at least %(fewest)s checked links, and there are %(count)s.",
            fewest=FEWEST_CHECKED_LINKS,
            count=count,
        )
    if len({level_of(pair.a, pair.b) for pair in chosen}) > 1:
        raise InputError("Learning needs pairs of one level, and these have sentences and clauses.")
    tick = ticks(progress or (lambda stage, done, total: None), "learning")
    with suppress(MemoryError):
        try:
            return _lesson(chosen, settings, cache, tick)
        except ModelUnavailable as error:
            notices = error.message, Message("The versions were aligned by their wording alone.")
        return replace(_lesson(chosen, replace(settings, model=None), cache, tick), notices=notices)
    raise out_of_memory()


def _lesson(
    pairs: Sequence[CheckedPair], settings: Settings, cache: EmbeddingCache | None, tick: Tick
) -> Lesson:
    # SciPy is imported only now, since every page and command imports this package.
    from alignment.aligning._correcting import evidence_of
    from alignment.aligning._validating import Example, validated

    settings = completed(settings, pairs[0].a, pairs[0].b)
    revision = locate(settings.model).revision if settings.model else ""
    examples: list[Example] = []

    def show_life(stage: str, done: int, total: int) -> None:
        tick(_ALIGNING * len(examples) / len(pairs))

    for pair in pairs:
        table = Table(clipped(pair.a), clipped(pair.b), settings, Guidance(), cache, show_life)
        examples.append(Example(pair, evidence_of(table), settings))
    without, gained, correction = validated(examples, part(tick, _ALIGNING, 1))
    tick(1)
    return Lesson(
        links=sum(len(pair.links) for pair in pairs),
        f1_without=without,
        f1_with=gained,
        level=level_of(pairs[0].a, pairs[0].b),
        model=settings.model,
        model_revision=revision,
        correction=correction.numbers() if correction else (),
    )
