"""Disputes as a page shows them: in words, in their context, and on a plot."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.utils.translation import gettext as _

from alignment.agreement import Dispute
from alignment.release import Decisions
from annotations.models import Pair
from annotations.overlay import Cell, Place
from annotations.segments import SIDES, sides_of
from annotations.services.studies.adjudicating import places_in

_AROUND = 2
_WIDTH, _TOP, _BOTTOM = 1000, 6, 94


def in_words(pair: Pair, decisions: Decisions, places: frozenset[Place]) -> list[str]:
    """What was decided on the places, a line for each link and mark."""

    def name(side: str, number: int) -> str:
        return f"{pair.segmentation(side).version.siglum}\xa0{number + 1}"

    links = sorted((i, j) for i, j in decisions.links if {("a", i), ("b", j)} & places)
    lines = [f"{name('a', i)} ↔ {name('b', j)}" for i, j in links]
    marks = {
        _("%(segments)s: no counterpart"): places & decisions.no_counterpart,
        _("%(segments)s: lacuna"): places & decisions.lacunae,
        _("%(segments)s: not decided"): places - decisions.decided,
    }
    for sentence, marked in marks.items():
        if marked:
            lines.append(sentence % {"segments": ", ".join(name(*at) for at in sorted(marked))})
    return lines


def in_context(
    pair: Pair, dispute: Dispute, agreed: Decisions, around: int = _AROUND
) -> list[dict[str, Any]]:
    """For each version, the disputed segments with their neighbours and what these link to."""
    shown = []
    for position, side in enumerate(SIDES):
        segments, disputed = sides_of(pair)[side], getattr(dispute, side)
        reach = range(-around, around + 1)
        numbers = sorted({n + step for n in disputed for step in reach} & {*range(len(segments))})
        other = pair.segmentation(SIDES[1 - position]).version.siglum
        rows = [
            {
                "number": number + 1,
                "text": segments.text_of(number),
                "is_disputed": number in disputed,
                "follows_gap": k > 0 and number > numbers[k - 1] + 1,
                "partners": ", ".join(
                    f"{other}\xa0{cell[1 - position] + 1}"
                    for cell in sorted(agreed.links)
                    if cell[position] == number
                ),
            }
            for k, number in enumerate(numbers)
        ]
        shown.append({"side": side, "version": pair.segmentation(side).version, "rows": rows})
    return shown


def overlaid(
    pair: Pair, agreed: Decisions, disputes: Sequence[Dispute], current: int | None
) -> dict[str, Any]:
    """SVG paths: the agreed links, and in each dispute every annotator's links."""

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
            "opinions": [lines(opinion.links) for opinion in dispute.opinions],
        }
        for number, dispute in enumerate(disputes)
    ]
    return {"agreed": lines(agreed.links), "disputes": drawn}
