"""The measurements of a pair's last evaluation, as a table."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Any

from django.http import Http404

from annotations.evaluations import requesting
from annotations.exports.files import ExportedFile
from annotations.models import Pair, User

_SETTINGS = ("method", "model", "level", "threshold", "window")
_FIGURES = ("precision", "recall", "f1", "kappa")


def evaluation_table(user: User, pair: Pair, *, with_grid: bool = False) -> ExportedFile:
    """A row for each measurement, or `with_grid` for each of its thresholds and windows."""
    layer = requesting.measured_layer(user, pair)
    evaluation = requesting.last_finished(layer)
    if layer is None or evaluation is None:
        raise Http404
    rows = evaluation.measurements.all()
    lines: Iterable[Sequence[Any]]
    if with_grid:
        columns = [*_SETTINGS, *_FIGURES]
        grids = rows.values_list("method", "model", "level", "grid")
        lines = ([*settings, *point] for *settings, grid in grids for point in grid)
    else:
        columns = [*_SETTINGS, *_FIGURES, "items", "wrong", "missed", "seconds", "signature"]
        lines = rows.values_list(*columns)
    out = io.StringIO()
    cells = ([method, model or "none", *map(_rounded, rest)] for method, model, *rest in lines)
    stale = "yes" if requesting.is_stale(evaluation, layer) else "no"
    csv.writer(out).writerows([[*columns, "out_of_date"], *([*row, stale] for row in cells)])
    name = f"{pair.work.title[:60]} {'grid' if with_grid else 'evaluation'}.csv"
    return ExportedFile(out.getvalue().encode("utf-8-sig"), name, "text/csv; charset=utf-8")


def _rounded(value: object) -> object:
    return round(value, 4) if isinstance(value, float) else value
