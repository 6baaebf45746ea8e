"""The crossing-line plot as strokes and labels on a page, so that it needs no browser.

It is made from the same figure that the browser draws.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from alignment._differing.notes import NOTES
from alignment.comparing import as_chain
from alignment.edition import Edition
from alignment.exchange._view import View
from alignment.plots import crossing_figure

Line = tuple[float, float, float, float]
_Place = Callable[[float, float], tuple[float, float]]

_WIDTH, _MARGIN, _TOP, _BOTTOM, _BAND = 1200, 30, 44, 56, 240
_MOST_BANDS = 2400
"""Many versions share this height."""
_LONGEST_NAME = 70


@dataclass(frozen=True)
class Strokes:
    colour: str
    width: float
    lines: list[Line]


@dataclass(frozen=True)
class Label:
    """`y` is the baseline, and `anchor` "start" or "middle"."""

    text: str
    x: float
    y: float
    anchor: str = "start"
    bold: bool = False
    size: int = 13


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    strokes: list[Strokes]
    labels: list[Label]


def drawing(edition: Edition, view: View) -> Drawing:
    # Lines from a base text to all the others would lie on top of one another.
    figure = crossing_figure(as_chain(edition), translate=view.translate, colour=view.colour)
    layout = figure["layout"]
    (left, right), (low, high) = layout["xaxis"]["range"], layout["yaxis"]["range"]
    band = min(_BAND, _MOST_BANDS / len(edition.versions))
    floor = _TOP + round(band * (high - low))

    def place(x: float, y: float) -> tuple[float, float]:
        across = _MARGIN + (x - left) / (right - left) * (_WIDTH - 2 * _MARGIN)
        return across, _TOP + (high - y) * band

    strokes = [_shape(shape, place) for shape in layout["shapes"]]
    labels = list(_names(edition, place))
    labels += _notes(layout["annotations"], view.say(NOTES), place)
    at = float(_WIDTH - _MARGIN)
    for trace in reversed([trace for trace in figure["data"] if trace.get("name")]):
        at -= 7 * len(trace["name"]) + 50
        strokes.append(_trace(trace, place, at))
        labels.append(Label(trace["name"], at + 30, 26))
    ticks = {percent: place(percent, 0)[0] for percent in range(0, 101, 20)}
    strokes.append(Strokes("#8a8375", 1, [(x, floor, x, floor + 5) for x in ticks.values()]))
    labels += [Label(f"{percent} %", x, floor + 20, "middle") for percent, x in ticks.items()]
    labels.append(Label(layout["xaxis"]["title"]["text"], _WIDTH / 2, floor + 42, "middle"))
    height = floor + _BOTTOM
    for one in layout["annotations"]:
        if one["text"] == "*":
            labels.append(Label("*", _WIDTH - _MARGIN + 6, place(0, one["y"])[1]))
        elif one["text"].startswith("* "):
            labels.append(Label(one["text"], _MARGIN, height + 6))
            height += 20
    return Drawing(_WIDTH, height, strokes, labels)


def _shape(shape: dict[str, Any], place: _Place) -> Strokes:
    if shape["type"] == "path":
        found = re.findall(r"M([^,]+),([^L]+)L([^,]+),([^M]+)", shape["path"])
        ends = [[float(number) for number in line] for line in found]
    else:
        ends = [[shape[key] for key in ("x0", "y0", "x1", "y1")]]
    lines = [(*place(x0, y0), *place(x1, y1)) for x0, y0, x1, y1 in ends]
    return Strokes(shape["line"]["color"], shape["line"]["width"], lines)


def _trace(trace: dict[str, Any], place: _Place, legend_at: float) -> Strokes:
    """A trace's markers, and its sample in the legend."""
    if "marker" not in trace:
        return Strokes(trace["line"]["color"], 2, [(legend_at, 22, legend_at + 24, 22)])
    points = [(legend_at + 20, 22.0), *map(place, trace["x"], trace["y"])]
    stroke = trace["marker"]["line"]
    return Strokes(stroke["color"], stroke["width"], [(x, y - 5, x, y + 5) for x, y in points])


def _notes(annotations: list[dict[str, Any]], name: str, place: _Place) -> Iterator[Label]:
    """Before the mark at which a version's notes begin."""
    for one in annotations:
        if one["text"] == f"{name} →":
            x, y = place(one["x"], one["y"])
            shift = 22 if one["yanchor"] == "top" else -10
            yield Label(name, x - 3.5 * len(name) - 6, y + shift, "middle")


def _names(edition: Edition, place: _Place) -> Iterator[Label]:
    for n, version in enumerate(edition.versions):
        name = " ".join(f"{version.siglum} {version.title}".split())
        name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        shift = 22 if n and n == len(edition.versions) - 1 else -17 if n else -10
        yield Label(name, _MARGIN + 6, place(0, -n)[1] + shift, bold=True, size=15)
