"""The heat map of how close each two versions are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from alignment.edition import Version
from alignment.messages import Message
from alignment.plots._labels import plain_label
from alignment.plots._sheet import SHEET

if TYPE_CHECKING:
    from alignment.collating import Closeness

# From far to close, each with a colour for its figure that has a contrast of 4.5 to 1 on it.
_SHADES = (
    *((paper, "#000000") for paper in ("#f7fafd", "#e1ecf7", "#c5dbef", "#a2c6e4", "#79acd6")),
    *((paper, "#ffffff") for paper in ("#3a78b2", "#245a97", "#143a6b")),
)


@dataclass(frozen=True)
class Field:
    """`percent` is 100 only if the two versions agree throughout."""

    percent: float
    shade: int

    @property
    def digits(self) -> int:
        """After the point. "100.0" would widen its whole column."""
        return int(self.percent < 100)

    @property
    def paper(self) -> str:
        return _SHADES[self.shade][0]

    @property
    def ink(self) -> str:
        return _SHADES[self.shade][1]


def fields_of(closeness: "Closeness") -> list[list[Field | None]]:
    """In the order of families. The diagonal is empty, and so are two that share no passage."""
    order = closeness.order
    shares = [[None if a == b else closeness.agreement(a, b) for b in order] for a in order]
    known = sorted(share for row in shares for share in row if share is not None) or [1.0]
    # One stray version would otherwise take up the scale, and leave the families in one shade.
    low, high = known[len(known) // 7], known[-1]

    def field(share: float) -> Field:
        place = (share - low) / (high - low) if high > low else share == high
        percent = min(round(100 * share, 1), 100.0 if share == 1 else 99.9)
        return Field(percent, round(max(place, 0) * (len(_SHADES) - 1)))

    return [[None if share is None else field(share) for share in row] for row in shares]


def closeness_figure(
    closeness: "Closeness", versions: Sequence[Version], translate: Callable[[str], str] = str
) -> dict[str, Any]:
    """A field for each two versions, which says in how many of 100 words they agree."""
    fields, places = fields_of(closeness), list(range(len(versions)))
    last = len(_SHADES) - 1
    heat = {
        "type": "heatmap",
        "z": [[one and one.shade for one in row] for row in fields],
        "zmin": 0,
        "zmax": last,
        "colorscale": [[n / last, paper] for n, (paper, _) in enumerate(_SHADES)],
        "showscale": False,
        "xgap": 1,
        "ygap": 1,
        "hoverinfo": "skip",
    }
    filled = [(x, y, one) for y, row in enumerate(fields) for x, one in enumerate(row) if one]
    figures = {
        "type": "scatter",
        "mode": "text",
        "x": [x for x, _, _ in filled],
        "y": [y for _, y, _ in filled],
        "customdata": [one.percent for _, _, one in filled],
        "texttemplate": "%{customdata:.1f}",
        "textfont": {"color": [one.ink for _, _, one in filled]},
        "hoverinfo": "skip",
    }
    sigla = [plain_label(versions[n].siglum, 20) for n in closeness.order]
    axis = {"tickvals": places, "ticktext": sigla, "automargin": True, "ticklabelstandoff": 6}
    axis |= {"showgrid": False, "zeroline": False}
    ends = [-0.5, len(places) - 0.5]
    title = Message("Words in which two versions agree, in percent").translated(translate)
    layout = {
        "width": max(160 + 48 * len(places), 560),
        "height": 160 + 36 * len(places),
        "xaxis": axis | {"range": ends, "side": "top"},
        "yaxis": axis | {"range": ends[::-1]},
        "annotations": [
            {"text": title, "xref": "paper", "x": 0.5, "yref": "paper", "y": 0}
            | {"yanchor": "top", "yshift": -12, "showarrow": False}
        ],
        "margin": {"l": 60, "r": 24, "t": 50, "b": 50},
    }
    return {"data": [heat, figures], "layout": layout | SHEET}
