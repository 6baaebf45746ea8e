"""The mark at which a plot passes from the running text to the author's notes."""

from collections.abc import Callable
from typing import Any

from alignment._differing.notes import NOTES

_GREY = "#6b6455"


def notes_rule(**place: object) -> dict[str, Any]:
    """A dashed line, which `place` gives its ends."""
    return {"type": "line", "line": {"color": _GREY, "width": 1.2, "dash": "dot"}} | place


def notes_label(
    translate: Callable[[str], str], text: str = "%s →", **place: object
) -> dict[str, Any]:
    """It ends at the line, since the notes may be too few to leave room for it after that."""
    return {
        "text": text % NOTES.translated(translate),
        "xanchor": "right",
        "showarrow": False,
        "bgcolor": "rgba(255,255,255,0.85)",
        "font": {"size": 12, "color": _GREY},
    } | place
