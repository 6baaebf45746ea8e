"""The amount of change along the text, and the similarity heat map."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from alignment._differing.notes import NOTES
from alignment.edition import Version
from alignment.messages import Message
from alignment.plots._labels import plain_label
from alignment.plots._notes import notes_label, notes_rule
from alignment.plots._sheet import SHEET

if TYPE_CHECKING:
    from alignment.comparing import Amount, Grid

_KINDS = (
    ("reworded", Message("reworded"), "#1f4b85", ""),
    ("added", Message("added"), "#4f9d6f", "/"),
    ("cut", Message("cut"), "#d9733f", "."),
)
_HATCHING = {"size": 5, "fillmode": "overlay", "fgcolor": "#ffffff"}
_MOST_TALL_BANDS = 5
_FEW_FIELDS = 12


def change_figure(
    amounts: Sequence["Amount"],
    versions: Sequence[Version],
    translate: Callable[[str], str] = str,
) -> dict[str, Any]:
    """Stacked bars from `change_along`, a band for each pair. A bar's `customdata` is its row."""
    pairs = list(dict.fromkeys((amount.a, amount.b) for amount in amounts))
    highest = max((100 * amount.share for amount in amounts), default=0)
    is_tall = len(pairs) <= _MOST_TALL_BANDS
    data: list[dict[str, Any]] = []
    layout: dict[str, Any] = {}
    for n, ends in enumerate(pairs):
        own = [amount for amount in amounts if (amount.a, amount.b) == ends]
        number = str(n + 1) if n else ""
        data += [
            trace | {"yaxis": f"y{number}", "showlegend": not n and trace["type"] == "bar"}
            for trace in _bars(own, translate)
        ]
        arrow = " → " if is_tall else " →<br>"
        name = arrow.join(plain_label(versions[end].siglum, 12) for end in ends)
        top = 1 - n / len(pairs)
        layout[f"yaxis{number}"] = {
            "title": {"text": name, "font": {"size": 13 if is_tall else 11}, "standoff": 12},
            "domain": [top - (0.88 if is_tall else 0.78) / len(pairs), top],
            "range": [0, max(1.05 * highest, 1)],
            "ticksuffix": " %",
            "nticks": 4 if is_tall else 3,
            "gridcolor": "#eee9de",
            "fixedrange": True,
        }
    title = Message("Position in the text").translated(translate)
    layout |= {
        "height": change_height(len(pairs)),
        "barmode": "stack",
        "hovermode": "x unified",
        "xaxis": {"title": {"text": title, "font": {"size": 13}}, "anchor": "free", "position": 0}
        | {"ticksuffix": " %", "range": [0, 100], "hoverformat": ".0f", "fixedrange": True},
        "legend": {"orientation": "h", "x": 1, "xanchor": "right", "y": 1, "yanchor": "bottom"}
        | {"traceorder": "normal", "itemclick": False, "itemdoubleclick": False},
        "margin": {"l": 100, "r": 32, "t": 36, "b": 60},
    }
    if notes := next((amount for amount in amounts if amount.is_notes), None):
        x = 100 * notes.rows.start / amounts[-1].rows.stop
        layout["shapes"] = [notes_rule(x0=x, x1=x, yref="paper", y0=0, y1=1)]
        layout["annotations"] = [notes_label(translate, x=x, yref="paper", y=1, yanchor="top")]
    return {"data": data, "layout": layout | SHEET}


def change_height(pairs: int) -> int:
    return 108 + (130 if pairs <= _MOST_TALL_BANDS else 70) * pairs


def _bars(amounts: Sequence["Amount"], translate: Callable[[str], str]) -> list[dict[str, Any]]:
    rows = amounts[-1].rows.stop
    places = {
        "x": [50 * (amount.rows.start + amount.rows.stop) / rows for amount in amounts],
        "customdata": [amount.rows.start for amount in amounts],
    }
    titles = {
        "type": "scatter",
        "mode": "markers",
        "marker": {"opacity": 0},
        "name": "",
        "y": [0] * len(amounts),
        "text": [
            NOTES.translated(translate) if one.is_notes else plain_label(one.title, 50)
            for one in amounts
        ],
        "hovertemplate": "%{text}<extra></extra>",
    }
    bars = [
        {
            "type": "bar",
            "name": name.translated(translate),
            "y": [round(100 * getattr(one, kind) / (one.words or 1), 2) for one in amounts],
            "width": [88 * len(amount.rows) / rows for amount in amounts],
            "marker": {"color": colour, "pattern": _HATCHING | {"shape": pattern}},
            "hovertemplate": "%{y:.0f} %",
        }
        for kind, name, colour, pattern in _KINDS
    ]
    return [trace | places for trace in (*bars, titles)]


def heat_figure(
    grid: "Grid", a: Version, b: Version, translate: Callable[[str], str] = str
) -> dict[str, Any]:
    """`a` runs down and `b` across. A field lies at the number of its first segment, from one."""
    values = sorted(value for row in grid.values for value in row)
    # Most fields compare unrelated passages, and would hide the others if they took up the scale.
    # The same goes for a few extremes.
    low = values[len(values) // 2] if values else 0
    high = max(values[-1 - len(values) // 500] if values else 0, low + 0.01)
    segment = Message("segment").translated(translate)
    down, across = (f"{plain_label(version.siglum)}, {segment}" for version in (a, b))
    field = {
        "type": "heatmap",
        "y": [rows.start + 1 for rows in grid.a],
        "x": [columns.start + 1 for columns in grid.b],
        "z": grid.values,
        "zmin": low,
        "zmax": high,
        "colorscale": [[0, "#ffffff"], [0.45, "#c5d8e8"], [1, "#0c1b38"]],
        "colorbar": {"thickness": 12, "outlinewidth": 0},
        "hovertemplate": f"{down} %{{y}}<br>{across} %{{x}}<br><b>%{{z:.2f}}</b><extra></extra>",
    }
    axis = {"ticks": "outside", "tickcolor": "#c9c2b4", "showgrid": False, "zeroline": False}
    if min(len(grid.a), len(grid.b)) < _FEW_FIELDS:
        # Otherwise plotly numbers half segments.
        axis["dtick"] = 1 + max(len(a.segments), len(b.segments)) // _FEW_FIELDS
    layout = {
        "height": 560,
        "xaxis": axis | {"title": {"text": across, "standoff": 10}},
        "yaxis": axis | {"title": {"text": down, "standoff": 14}, "autorange": "reversed"},
        "margin": {"l": 88, "r": 24, "t": 20, "b": 64},
    }
    return {"data": [field], "layout": layout | _notes_in_heat(a, b, translate) | SHEET}


def _notes_in_heat(a: Version, b: Version, translate: Callable[[str], str]) -> dict[str, Any]:
    rules, labels = [], []
    if a.notes:
        y = a.running_count + 0.5
        rules.append(notes_rule(xref="paper", x0=0, x1=1, y0=y, y1=y))
        place = {"xref": "paper", "x": 0, "xanchor": "left", "y": y, "yanchor": "bottom"}
        labels.append(notes_label(translate, "%s ↓", **place))
    if b.notes:
        x = b.running_count + 0.5
        rules.append(notes_rule(x0=x, x1=x, yref="paper", y0=0, y1=1))
        labels.append(notes_label(translate, x=x, yref="paper", y=1, yanchor="top"))
    return {"shapes": rules, "annotations": labels} if rules else {}
