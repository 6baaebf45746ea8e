"""Disputes as a page shows them: in words, in their context, and on a plot."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.db.models import Min, Q
from django.http import QueryDict
from django.utils.translation import gettext as _

from alignment.agreement import Dispute
from alignment.plots._labels import plain_label
from alignment.plots._sheet import INK, SHEET
from alignment.release import Decisions
from annotations.layers.overlay import Cell, Place, places_of
from annotations.layers.rulings import touching
from annotations.layers.segment_names import segment_name
from annotations.models import Layer, Pair
from annotations.studies.gold import places_in
from annotations.texts.segments import SIDES, sides_of
from annotations.workbench.note_calls import call_of

_AROUND = 2
_DIGITS = 9
_WIDTH, _TOP, _BOTTOM = 1000, 6, 94
_COLOURS = ("#1f4b85", "#a53412", "#1d6b46", INK)
_DASHES = ("solid", "dash", "dot", "dashdot", "longdash")


def in_words(pair: Pair, decisions: Decisions, places: frozenset[Place]) -> list[str]:
    """What was decided on the places, a line for each link and mark."""
    links = sorted(touching(decisions, places).links)
    lines = [" ↔ ".join(segment_name(pair, at) for at in places_of(cell)) for cell in links]
    marks = {
        _("%(segments)s: no counterpart"): places & decisions.no_counterpart,
        _("%(segments)s: lacuna"): places & decisions.lacunae,
        _("%(segments)s: not decided"): places - decisions.decided,
    }
    for sentence, marked in marks.items():
        if marked:
            names = ", ".join(segment_name(pair, at) for at in sorted(marked))
            lines.append(sentence % {"segments": names})
    return lines


def in_context(
    pair: Pair,
    dispute: Dispute,
    agreed: Decisions,
    around: int = _AROUND,
    sent: QueryDict | None = None,
) -> list[dict[str, Any]]:
    """For each version, the disputed segments with their neighbours and what these link to.

    Ticks and typed numbers that were `sent` with a refused ruling are shown again.
    """
    shown = []
    for position, side in enumerate(SIDES):
        segments, disputed = sides_of(pair)[side], getattr(dispute, side)
        reach = range(-around, around + 1)
        numbers = sorted({n + step for n in disputed for step in reach} & {*range(len(segments))})
        other = pair.segmentation(SIDES[1 - position]).version.siglum
        given = sent.getlist(side) if sent else []
        listed = {str(number + 1) for number in numbers}
        rows = [
            {
                "number": number + 1,
                "text": segments.html_of(number),
                "call": call_of(pair, (side, number)) if number in disputed else None,
                "is_disputed": number in disputed,
                "is_ticked": str(number + 1) in given,
                "follows_gap": k > 0 and number > numbers[k - 1] + 1,
                "partners": ", ".join(
                    f"{other}\xa0{cell[1 - position] + 1}"
                    for cell in sorted(agreed.links)
                    if cell[position] == number
                ),
            }
            for k, number in enumerate(numbers)
        ]
        typed = " ".join(value for value in given if value not in listed).strip()
        version = pair.segmentation(side).version
        shown.append({"side": side, "version": version, "rows": rows, "typed": typed})
    return shown


def overlaid(
    pair: Pair,
    agreed: Decisions,
    disputes: Sequence[Dispute],
    current: int | None,
    names: Mapping[int, str],
) -> dict[str, Any]:
    """SVG paths: the agreed links, and in each dispute every annotator's links, by their key.

    The `figure` is the same for saving.
    """

    def x(side: str, number: int) -> float:
        return round(_WIDTH * (number + 0.5) / pair.segmentation(side).count, 1)

    def lines(links: Iterable[Cell]) -> str:
        return "".join(f"M{x('a', i)} {_TOP}L{x('b', j)} {_BOTTOM}" for i, j in sorted(links))

    def ticks(places: Iterable[Place]) -> str:
        return "".join(f"M{x(s, n)} {(_TOP if s == 'a' else _BOTTOM) - 4}v8" for s, n in places)

    drawn = [
        {
            "number": number,
            "is_current": number == current,
            "ticks": ticks(sorted(places_in(dispute))),
            "opinions": [
                (k, lines(one.links)) for k, one in zip(names, dispute.opinions, strict=True)
            ],
        }
        for number, dispute in enumerate(disputes)
    ]
    paths = [(0, _("agreed"), lines(agreed.links))]
    paths += [
        (key, name, "".join(lines(dispute.opinions[n].links) for dispute in disputes))
        for n, (key, name) in enumerate(names.items())
    ]
    return {"agreed": paths[0][2], "disputes": drawn, "figure": _figure(pair, paths)}


def _figure(pair: Pair, paths: Sequence[tuple[int, str, str]]) -> dict[str, Any]:
    """`paths` have a key and a name. That of the agreed links has the key 0."""
    axes = f"M0 {_TOP}L{_WIDTH} {_TOP}M0 {_BOTTOM}L{_WIDTH} {_BOTTOM}"
    shapes = [{"type": "path", "path": axes, "line": {"color": INK, "width": 1}}]
    legend = []
    for key, name, path in paths:
        line = {"color": _COLOURS[(key - 1) % 4], "dash": _DASHES[(key - 1) % 5], "width": 2}
        line = line if key else {"color": "#b5ae9f", "width": 1}
        shapes += [{"type": "path", "path": path, "line": line}] if path else []
        legend.append(
            {"mode": "lines", "x": [None], "y": [None], "name": plain_label(name), "line": line}
        )
    sigla = [plain_label(pair.segmentation(side).version.siglum) for side in SIDES]
    layout = {
        "width": 1400,
        "height": 320,
        "shapes": shapes,
        "xaxis": {"range": [0, _WIDTH], "visible": False},
        "yaxis": {"range": [100, 0], "tickvals": [_TOP, _BOTTOM], "ticktext": sigla}
        | {"automargin": True, "showgrid": False, "zeroline": False, "ticklabelstandoff": 8},
        "legend": {"orientation": "h"},
        "margin": {"l": 40, "r": 24, "t": 24, "b": 24},
    }
    return {"data": legend, "layout": layout | SHEET}


def keys_of(project_id: int, layers: Sequence[Layer]) -> list[int]:
    """A digit for each layer, which is the same for its person on every pair of the project.

    Only a study with more people than digits numbers them within the pair, in the same order.
    """
    counted = Q(assignment__isnull=False) | Q(withdrawal__isnull=False)
    every = Layer.objects.filter(counted, pair__work__project=project_id)
    firsts = every.values_list("annotator", "name").annotate(first=Min("pk")).order_by("first")
    people = [(annotator, name) for annotator, name, _first in firsts]
    here = [(layer.annotator_id, layer.name) for layer in layers]
    if len(people) > _DIGITS:
        people = [person for person in people if person in here]
    return [people.index(person) + 1 for person in here]
