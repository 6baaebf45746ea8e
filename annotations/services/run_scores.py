"""How well other aligners' runs agree with what people decided."""

from collections.abc import Sequence

from alignment.agreement import Annotation
from alignment.aligning import Candidate, Side
from alignment.evaluation import Gold, Quality, score
from annotations.models import Layer, Run
from annotations.overlay import DECIDED, Overlay


def score_runs(runs: Sequence[Run], layer: Layer) -> list[Quality]:
    """Only on the segments that a person decided in the layer. Empty if there are none."""
    people = Overlay(layer.pair, layer, None)
    decided = [place for place in people.places() if people.state(place) in DECIDED]
    if not decided:
        return []
    a, b = people.sides.values()
    annotation = Annotation(
        len(a),
        len(b),
        [cell for cell, standing in people.cells.items() if standing.state == "confirmed"],
        decided_a=[number for side, number in decided if side == "a"],
        decided_b=[number for side, number in decided if side == "b"],
    )
    gold = Gold(a=Side(a.texts()), b=Side(b.texts()), annotation=annotation)

    def proposed(run: Run) -> list[Candidate]:
        cells = Overlay(layer.pair, None, run).cells
        return [Candidate(*cell, standing.row.score) for cell, standing in cells.items()]

    return [score([gold], [proposed(run)]) for run in runs]
