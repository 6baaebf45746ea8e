"""Checking settings, filling in each method's defaults, and naming them in a signature."""

from dataclasses import replace

from alignment import __version__
from alignment.aligning._task import DISTANCES, METHODS, Guidance, Settings, Side
from alignment.messages import InputError

_LIKELY = 0.4
_PAPER_THRESHOLD = 0.55
_WORDING_THRESHOLD = 0.25
_LONG_TEXT = 100


def completed(settings: Settings, a: Side, b: Side) -> Settings:
    """The settings that take effect. An option that the method does not have is reset."""
    _check(settings)
    window = settings.window if settings.window is not None else _paper_window(a, b)
    if settings.method == "crossline":
        threshold, settings = _LIKELY, replace(settings, distance=DISTANCES[0])
    else:
        threshold = _PAPER_THRESHOLD if settings.model else _WORDING_THRESHOLD
    return replace(
        settings,
        model=settings.model or None,
        threshold=threshold if settings.threshold is None else settings.threshold,
        window=window if settings.method == "context-window" else None,
    )


def level_of(a: Side, b: Side) -> str:
    return "edu" if a.sentences or b.sentences else "sentence"


def signature(
    settings: Settings, a: Side, b: Side, guidance: Guidance, revision: str, lesson: str = ""
) -> str:
    shapes = "n-m" if settings.many_to_many else "1-n"
    fields = {
        "method": settings.method,
        "model": settings.model or "none",
        "revision": revision or None,
        "level": level_of(a, b),
        "threshold": settings.threshold,
        "window": settings.window,
        "distance": None if settings.method == "crossline" else settings.distance,
        "shapes": shapes if settings.multiple else "1-1",
        "guided": None if guidance == Guidance() else "yes",
        "lesson": lesson or None,
        "version": __version__,
    }
    return "|".join(f"{name}:{value}" for name, value in fields.items() if value is not None)


def _paper_window(a: Side, b: Side) -> int:
    """The paper's windows: those for its news reports, or for its essays."""
    short, long = (20, 75) if a.sentences or b.sentences else (10, 50)
    return long if max(len(a.segments), len(b.segments)) > _LONG_TEXT else short


def _check(settings: Settings) -> None:
    if settings.method not in METHODS:
        raise InputError(
            "There is no method “%(method)s”. Choose one of %(methods)s.",
            method=settings.method,
            methods=", ".join(METHODS),
        )
    if settings.distance not in DISTANCES:
        raise InputError(
            "There is no distance measure “%(distance)s”. Choose one of %(distances)s.",
            distance=settings.distance,
            distances=", ".join(DISTANCES),
        )
    if settings.threshold is not None and not 0 <= settings.threshold <= 1:
        raise InputError("The threshold must lie between 0 and 1.")
    if settings.window is not None and settings.window < 0:
        raise InputError("The window size cannot be negative.")
