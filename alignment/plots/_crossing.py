"""The crossing-line plot, after Figure 1 of Frenzel and Stede."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from alignment._differing.moves import moved_ends
from alignment.comparing import link_groups
from alignment.edition import Edition, Link, Pair, Version
from alignment.messages import InputError, Message
from alignment.plots._labels import plain_label
from alignment.plots._notes import notes_label, notes_rule
from alignment.plots._sheet import INK, SHEET

COLOURINGS = {
    "moved": Message("what moved"),
    "distance": Message("distance (Frenzel and Stede)"),
}
"""What the colour of a line can stand for."""

_LEGENDS = {
    "moved": (Message("kept its order"), Message("moved")),
    "distance": (Message("same place"), Message("far apart")),
}
_SHADES = 12
# The palest line still has a contrast of 3 to 1 on white.
_PALE, _DARK = (110, 152, 190), (12, 27, 56)
_UNLINKED, _LACUNA = "#b4491f", "#8a8375"
_FULL_GAP = 0.5
_MARK_DISTANCE = 0.03


def crossing_figure(
    edition: Edition,
    *,
    by_number: bool = False,
    translate: Callable[[str], str] = str,
    colour: str = "distance",
) -> dict[str, Any]:
    """One horizontal axis a version, the first on top, and a line for each link.

    With the `colour` "distance", a line darkens with the gap between its ends. That is in relative
    position on axes of equal length, or `by_number` in segments. The running text and the notes are
    measured apart, so that one version's many notes do not move its text. With "moved", only those
    lines are dark that the synopsis calls moved. Version `k` lies at y = -k.
    """
    if colour not in COLOURINGS:
        raise InputError(
            "A plot is coloured by one of %(colourings)s, and not by “%(colour)s”.",
            colourings=", ".join(COLOURINGS),
            colour=colour,
        )
    versions = edition.versions
    longest = max(len(version.segments) for version in versions) or 1

    def x(version: int, segment: float) -> float:
        share = (segment + 0.5) / (len(versions[version].segments) or 1)
        return segment + 1 if by_number else round(100 * share, 4)

    def by_distance(pair: Pair, link: Link) -> int:
        gap = abs(x(pair.a, link.a) - x(pair.b, link.b)) / (longest if by_number else 100)
        if versions[pair.a].notes or versions[pair.b].notes:
            a, b = _place(versions[pair.a], link.a), _place(versions[pair.b], link.b)
            if a.in_notes == b.in_notes:
                gap = abs((a.number - b.number) / longest if by_number else a.share - b.share)
        return round(math.pow(min(gap / _FULL_GAP, 1), 0.6) * (_SHADES - 1))

    # One path a shade: plotly draws a book's 10,000 lines at once that way, as traces in seconds.
    paths: dict[int, list[str]] = defaultdict(list)
    for pair in edition.pairs:
        if colour == "moved":
            moved = moved_ends(versions[pair.a], versions[pair.b], link_groups(pair.links))
            shades = [(_SHADES - 1) * ((link.a, link.b) in moved) for link in pair.links]
        else:
            shades = [by_distance(pair, link) for link in pair.links]
        for link, shade in zip(pair.links, shades, strict=True):
            paths[shade].append(f"M{x(pair.a, link.a)},{-pair.a}L{x(pair.b, link.b)},{-pair.b}")
    # A book's parallel lines are thin, so that its few long ones stand out.
    width = min(max(400 / longest, 0.7), 1.8)
    lines = [
        {"type": "path", "path": "".join(path)}
        | {"line": {"color": _colour(shade), "width": max(width, 1.4 * shade / _SHADES)}}
        for shade, path in sorted(paths.items())
    ]
    axes = [
        {"type": "line", "x0": x(k, -0.5), "x1": x(k, len(version.segments) - 0.5)}
        | {"y0": -k, "y1": -k, "line": {"color": INK, "width": 1.5}}
        for k, version in enumerate(versions)
    ]
    notes = [(x(k, v.running_count - 0.5), k) for k, v in enumerate(versions) if v.notes]
    axes += [notes_rule(x0=at, x1=at, y0=-k - 0.12, y1=-k + 0.12) for at, k in notes]
    # For the first and last name, as a share of a band. Many bands are narrow.
    room = min(max(0.07 * len(versions), 0.16), 0.35)
    title = Message("Segment number") if by_number else Message("Position in the text")
    return {
        "data": [*_unlinked(edition, x, longest, translate), *_legend(colour, translate)],
        "layout": {
            "shapes": [*lines, *axes],
            "annotations": [
                *(_name(version, k, len(versions)) for k, version in enumerate(versions)),
                *_derived([pair for pair in edition.pairs if pair.derived], translate),
                *(notes_label(translate, x=at, **_beside(k, len(versions))) for at, k in notes),
            ],
            "xaxis": {
                "range": [0, longest + 1] if by_number else [-0.5, 100.5],
                "title": {"text": title.translated(translate), "font": {"size": 13}},
                "ticksuffix": "" if by_number else " %",
                "showgrid": False,
                "zeroline": False,
                "ticks": "outside",
                "tickcolor": "#c9c2b4",
            },
            "yaxis": {"range": [1 - len(versions) - room, room], "visible": False}
            | {"fixedrange": True},
            "legend": {"orientation": "h", "x": 1, "xanchor": "right", "y": 1, "yanchor": "bottom"}
            | {"itemclick": False, "itemdoubleclick": False},
            "margin": {"l": 24, "r": 24, "t": 36, "b": 62},
            "hovermode": False,
            **SHEET,
        },
    }


class _Place(NamedTuple):
    """That of a segment within the running text, or within the notes."""

    in_notes: bool
    number: int
    share: float


def _place(version: Version, segment: int) -> _Place:
    running = version.running_count
    if segment < running:
        return _Place(False, segment, (segment + 0.5) / running)
    number = segment - running
    return _Place(True, number, (number + 0.5) / (len(version.segments) - running))


def _colour(shade: int) -> str:
    share = shade / (_SHADES - 1)
    mixed = (round(pale + (dark - pale) * share) for pale, dark in zip(_PALE, _DARK, strict=True))
    return "#{:02x}{:02x}{:02x}".format(*mixed)


def without_a_link(edition: Edition, pair: Pair, side: str) -> Iterator[tuple[int, bool]]:
    """Each such segment of one side, and whether it faces a lacuna."""
    linked = {getattr(link, side) for link in pair.links}
    lost = {mark.segment for mark in pair.marks if (mark.side, mark.state) == (side, "lacuna")}
    count = len(edition.versions[getattr(pair, side)].segments)
    return ((n, n in lost) for n in range(count) if n not in linked)


def _unlinked(
    edition: Edition, x: Callable[[int, int], float], longest: int, translate: Callable[[str], str]
) -> list[dict[str, Any]]:
    """A stroke beside the axis, on the side of the version in which the segment has no link."""
    alone: list[tuple[float, float]] = []
    lost: list[tuple[float, float]] = []
    for pair in edition.pairs:
        for side, own, other in (("a", pair.a, pair.b), ("b", pair.b, pair.a)):
            y = -own + (_MARK_DISTANCE if other < own else -_MARK_DISTANCE)
            for n, is_lost in without_a_link(edition, pair, side):
                (lost if is_lost else alone).append((x(own, n), y))
    kinds = [(Message("no link"), _UNLINKED, alone)]
    kinds += [(Message("lacuna"), _LACUNA, lost)] if lost else []
    width = 2.2 if longest < 400 else 1.4
    return [
        {
            "type": "scatter",
            "mode": "markers",
            "name": name.translated(translate),
            "x": [point[0] for point in points],
            "y": [point[1] for point in points],
            "marker": {"symbol": "line-ns", "size": 10, "line": {"color": colour, "width": width}},
            "showlegend": True,
        }
        for name, colour, points in kinds
    ]


def _legend(colour: str, translate: Callable[[str], str]) -> list[dict[str, Any]]:
    ends = zip(_LEGENDS[colour], (0, _SHADES - 1), strict=True)
    return [
        {"type": "scatter", "mode": "lines", "x": [None], "y": [None]}
        | {"name": name.translated(translate), "line": {"color": _colour(shade)}}
        for name, shade in ends
    ]


def _derived(pairs: list[Pair], translate: Callable[[str], str]) -> list[dict[str, Any]]:
    """A star beside each of these bands, where it hides no line, and one footnote."""
    edge = {"xref": "paper", "x": 1, "showarrow": False}
    stars = [edge | {"text": "*", "xanchor": "left", "y": -(one.a + one.b) / 2} for one in pairs]
    words = Message("derived through another version").translated(translate)
    below = {"xanchor": "right", "yref": "paper", "y": 0, "yanchor": "top", "yshift": -30}
    return [*stars, edge | below | {"text": f"* {words}"}] if pairs else []


def _beside(position: int, count: int) -> dict[str, Any]:
    """Above a version's axis, or below the last one."""
    below = position == count - 1
    return {"y": -position, "yanchor": "top" if below else "bottom", "yshift": -4 if below else 4}


def _name(version: Version, position: int, count: int) -> dict[str, Any]:
    return _beside(position, count) | {
        "text": f"<b>{plain_label(version.siglum)}</b>  {plain_label(version.title)}",
        "xref": "paper",
        "x": 0,
        "xanchor": "left",
        "bgcolor": "rgba(255,255,255,0.85)",
        "showarrow": False,
        "font": {"size": 14},
    }
