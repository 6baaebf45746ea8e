"""Learning a project's manner from the links that people checked."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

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
    if (count := sum(len(pair.links) for pair in chosen)) < FEWEST_CHECKED_LINKS:
        raise InputError(
            "Learning needs at least %(fewest)s checked links, and there are %(count)s.",
            fewest=FEWEST_CHECKED_LINKS,
            count=count,
        )
    if len({level_of(pair.a, pair.b) for pair in chosen}) > 1:
        raise InputError("Learning needs pairs of one level, and these have sentences and clauses.")
    tick = ticks(progress or (lambda stage, done, total: None), "learning")
    is_wide = may_widen and sum(map(_many_to_many, chosen)) >= _MANY_TO_MANY * count
    attempt = partial(_lesson, chosen, is_wide=is_wide, cache=cache, tick=tick)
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


def _many_to_many(pair: CheckedPair) -> int:
    of_a, of_b = (Counter(link[end] for link in pair.links) for end in (0, 1))
    return sum(of_a[i] > 1 and of_b[j] > 1 for i, j in pair.links)


def _lesson(
    pairs: Sequence[CheckedPair],
    settings: Settings,
    *,
    is_wide: bool,
    cache: EmbeddingCache | None,
    tick: Tick,
) -> Lesson:
    # SciPy is imported only now, since every page and command imports this package.
    from alignment.aligning._correcting import evidence_of
    from alignment.aligning._validating import Example, gain_over, link_f1

    settings = completed(settings, pairs[0].a, pairs[0].b)
    revision = locate(settings.model).revision if settings.model else ""
    examples: list[Example] = []

    def show_life(stage: str, done: int, total: int) -> None:
        tick(_ALIGNING * len(examples) / len(pairs))

    for pair in pairs:
        table = Table(clipped(pair.a), clipped(pair.b), settings, Guidance(), cache, show_life)
        examples.append(Example(pair, evidence_of(table)))
    usual = link_f1(examples, (example.evidence.cells for example in examples), settings)
    choices = [settings, replace(settings, many_to_many=True)] if is_wide else [settings]
    gain = gain_over(usual, examples, choices, part(tick, _ALIGNING, 1))
    tick(1)
    return Lesson(
        links=sum(len(pair.links) for pair in pairs),
        f1_without=usual,
        f1_with=gain.link_f1 if gain else usual,
        level=level_of(pairs[0].a, pairs[0].b),
        model=settings.model,
        model_revision=revision,
        correction=gain.correction.numbers() if gain else (),
        widens=gain is not None and gain.settings != settings,
    )
