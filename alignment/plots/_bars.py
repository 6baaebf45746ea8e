"""A list of things with a bar for each."""

from collections.abc import Sequence
from typing import Any

from alignment.plots._labels import plain_label
from alignment.plots._sheet import SHEET


def bars_figure(bars: Sequence[tuple[str, float]], title: str, unit: str = "") -> dict[str, Any]:
    """Names with their values, the first on top. The `unit` stands under the axis."""
    places = list(range(len(bars)))
    trace = {
        "type": "bar",
        "orientation": "h",
        "y": places,
        "x": [value for _, value in bars],
        "texttemplate": "%{x:,}",
        "textposition": "outside",
        "cliponaxis": False,
        "marker": {"color": "#1f4b85"},
    }
    names = {"tickvals": places, "ticktext": [plain_label(name, 60) for name, _ in bars]}
    layout = {
        "title": {"text": plain_label(title, 90), "x": 0.02, "font": {"size": 16}},
        "width": 800,
        "height": 120 + 26 * len(bars),
        "xaxis": {"title": {"text": plain_label(unit)}, "showticklabels": False, "showgrid": False},
        "yaxis": names | {"autorange": "reversed", "automargin": True, "ticklabelstandoff": 8},
        "margin": {"l": 24, "r": 56, "t": 60, "b": 50},
    }
    return {"data": [trace], "layout": layout | SHEET}
