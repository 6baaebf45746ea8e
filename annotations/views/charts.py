"""A chart that `charts.js` saves as a picture, or whose figures it saves as a table."""

import csv
import io
from collections.abc import Iterable
from typing import Any

from alignment._files.formulas import guarded
from annotations.terms import with_local_numbers


def chart(figure: dict[str, Any] | None, table: Iterable[Iterable[object]]) -> dict[str, Any]:
    """The figure, which carries its table as CSV. Without a figure, only the table is saved."""
    out = io.StringIO()
    csv.writer(out).writerows(map(guarded, row) for row in table)
    figure = figure or {"layout": {}}
    layout = figure["layout"] | {"meta": {"table": out.getvalue()}}
    return with_local_numbers(figure | {"layout": layout})
