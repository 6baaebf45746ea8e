"""How well other aligners' runs agree with what people decided."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from alignment.aligning import Candidate, Side
from alignment.evaluation import Gold, Quality, score
from annotations.layers.decided import decided_in
from annotations.layers.overlay import Overlay
from annotations.models import Layer, Run
from annotations.refusals import Refused
from annotations.texts.segments import sides_of


def score_runs(runs: Sequence[Run], layer: Layer) -> list[Quality]:
    """Only on the links that a person's decisions in the layer judge. Empty if there are none."""
    if any(run.lesson for run in runs):
        raise Refused(_("This run has learned from checked links, so it is not scored on any."))
    people = decided_in(layer.pair, layer)
    if not people.judges_links:
        return []
    a, b = (Side(segments.texts()) for segments in sides_of(layer.pair).values())
    gold = Gold(
        a=a, b=b, annotation=people.annotation, rejected=people.rejected, lacunae=people.lacunae
    )

    def proposed(run: Run) -> list[Candidate]:
        cells = Overlay(layer.pair, None, run).cells
        return [Candidate(*cell, standing.row.score) for cell, standing in cells.items()]

    return [score([gold], [proposed(run)]) for run in runs]
