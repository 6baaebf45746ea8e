"""Progress within one stage, as a fraction that only rises."""

from collections.abc import Callable

from alignment.messages import Progress

Tick = Callable[[float], None]


def ticks(progress: Progress, stage: str) -> Tick:
    return lambda fraction: progress(stage, round(100 * fraction), 100)


def part(tick: Tick, start: float, end: float) -> Tick:
    return lambda fraction: tick(start + fraction * (end - start))


def silent(fraction: float) -> None:
    """For callers that show no progress."""
