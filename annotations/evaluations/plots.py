"""An evaluation's plots, as plotly takes them."""

from typing import Any

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _

from annotations.models.evaluations import Measurement
from annotations.terms import with_local_numbers

_INK = "#26221c"


def threshold_figure(row: Measurement) -> dict[str, Any]:
    """Precision, recall and F1 as the threshold rises, at the row's own window size."""
    points = [point for point in row.grid if point[1] == row.window]
    styles = [
        (_("Precision"), "#1d6b46", "dash", "triangle-up"),
        (_("Recall"), "#a53412", "dot", "square"),
        ("F1", "#1f4b85", "solid", "circle"),
    ]
    lines = [
        {
            "type": "scatter",
            "mode": "lines+markers",
            "name": name,
            "x": [point[0] for point in points],
            "y": [point[column] for point in points],
            "line": {"color": colour, "dash": dash, "width": 2},
            "marker": {"symbol": symbol, "size": 6},
            "hovertemplate": "%{y:.3f}",
        }
        for column, (name, colour, dash, symbol) in enumerate(styles, 2)
    ]
    used = {"x0": row.threshold, "x1": row.threshold, "y0": 0, "y1": 1, "yref": "paper"}
    layout = {
        "yaxis": {"range": [-0.03, 1.03], "fixedrange": True, "gridcolor": "#eee9de"},
        "shapes": [{"type": "line", "line": {"color": "#8c8475", "width": 1}, **used}],
        "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"},
        "hovermode": "x unified",
    }
    return with_local_numbers({"data": lines, "layout": _layout() | layout})


def window_figure(row: Measurement) -> dict[str, Any]:
    """F1 for each threshold and window size, of a row whose method has a window."""
    f1 = {(point[0], point[1]): point[4] for point in row.grid}
    thresholds, windows = (sorted({key[axis] for key in f1}) for axis in (0, 1))
    cells = [[f1[threshold, window] for threshold in thresholds] for window in windows]
    heat = {
        "type": "heatmap",
        "x": thresholds,
        "y": list(map(str, windows)),
        "z": cells,
        "text": [[floatformat(cell or 0, 2).lstrip("0") for cell in line] for line in cells],
        "texttemplate": "%{text}",
        "textfont": {"size": 10, "color": _INK},
        "xgap": 1,
        "ygap": 1,
        "colorscale": [[0, "#f4f7fb"], [1, "#86b0e6"]],
        "showscale": False,
        "hovertemplate": "%{x} · %{y}<br>F1 %{z:.3f}<extra></extra>",
    }
    axis = {"title": {"text": _("Window size")}, "type": "category", "fixedrange": True}
    layout = _layout() | {"yaxis": axis | {"showgrid": False}}
    return with_local_numbers({"data": [heat], "layout": layout})


def _layout() -> dict[str, Any]:
    return {
        "xaxis": {
            "title": {"text": _("Threshold")},
            "dtick": 0.1,
            "fixedrange": True,
            "showgrid": False,
        },
        "margin": {"l": 55, "r": 15, "t": 35, "b": 60},
        "font": {"color": _INK, "size": 12, "family": "system-ui, sans-serif"},
        "paper_bgcolor": "#ffffff",
        "plot_bgcolor": "#ffffff",
    }
