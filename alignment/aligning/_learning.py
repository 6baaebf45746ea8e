"""Learning a project's manner from the links that people checked."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from alignment.aligning._align import check_pair, is_swapped
from alignment.aligning._excerpts import excerpts
from alignment.aligning._lesson import CheckedPair, Lesson, n_to_m_links
from alignment.aligning._limits import clipped, out_of_memory
from alignment.aligning._settings import completed, level_of
from alignment.aligning._task import Guidance, Settings
from alignment.aligning._ticks import Tick, ticks
from alignment.embedding import EmbeddingCache, ModelUnavailable
from alignment.embedding._source import locate
from alignment.messages import InputError, Message, Progress

FEWEST_CHECKED_LINKS = 50
_DEFAULTS = Settings()
_MANY_TO_MANY = 0.1


def learn(
    pairs: Sequence[CheckedPair],
    settings: Settings = _DEFAULTS,
    *,
    may_widen: bool = False,
    cache: EmbeddingCache | None = None,
    progress: Progress | None = None,
) -> Lesson:
    """What would have brought `align` closer to these links. The stage reported is "learning".

    Of a book only the surroundings of the checked segments are aligned, and of very many links
    about 2,000 are used. Links of notes do not count. Too few links, pairs of both levels and any
    method but "crossline" raise `InputError`. With `may_widen`, the lesson may allow n:m groups
    although the settings do not, if a tenth of the links are such and allowing them gains.
    """
    check_can_learn(settings.method)
    for pair in pairs:
        check_pair(pair.a, pair.b, Guidance(confirmed=pair.links))
    chosen = excerpts([pair.mirrored() if is_swapped(pair.a, pair.b) else pair for pair in pairs])
    chosen = [replace(pair, a=clipped(pair.a), b=clipped(pair.b)) for pair in chosen]
    if (count := sum(len(pair.links) for pair in chosen)) < FEWEST_CHECKED_LINKS:
        raise InputError(
            "Learning needs at least %(fewest)s checked links, and there are %(count)s.",
            fewest=FEWEST_CHECKED_LINKS,
            count=count,
        )
    if len({level_of(pair.a, pair.b) for pair in chosen}) > 1:
        raise InputError("Learning needs pairs of one level, and these have sentences and clauses.")
    tick = ticks(progress or (lambda stage, done, total: None), "learning")
    is_wide = sum(map(n_to_m_links, chosen)) >= _MANY_TO_MANY * count
    may_widen = may_widen and is_wide and not settings.many_to_many
    attempt = partial(_lesson, chosen, may_widen=may_widen, cache=cache, tick=tick)
    with suppress(MemoryError):
        try:
            return attempt(settings)
        except ModelUnavailable as error:
            notices = error.message, Message("The versions were aligned by their wording alone.")
        return replace(attempt(replace(settings, model=None)), notices=notices)
    raise out_of_memory()


def check_can_learn(method: str) -> None:
    if method != "crossline":
        raise InputError("Only the method crossline can learn from checked links.")


def _lesson(
    pairs: Sequence[CheckedPair],
    settings: Settings,
    *,
    may_widen: bool,
    cache: EmbeddingCache | None,
    tick: Tick,
) -> Lesson:
    # SciPy is imported only now, since every page and command imports this package.
    from alignment.aligning._trials import Trials

    settings = completed(settings, pairs[0].a, pairs[0].b)
    revision = locate(settings.model).revision if settings.model else ""
    trials = Trials(pairs, settings, may_widen, cache, tick)
    glossary, gain = trials.with_glossary() or ((), trials.without_glossary())
    tick(1)
    return Lesson(
        links=sum(len(pair.links) for pair in pairs),
        f1_without=trials.usual,
        f1_with=gain.link_f1,
        level=level_of(pairs[0].a, pairs[0].b),
        model=settings.model,
        model_revision=revision,
        correction=gain.correction.numbers() if gain.correction else (),
        glossary=glossary,
        widens=gain.widens,
    )
