"""The overview's lists with a bar for each entry."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from alignment.plots._bars import bars_figure
from annotations.views.charts import chart


@dataclass(frozen=True)
class Bar:
    """A substitution's `name` has two parts, and a passage's follows its `place`.

    `language` is empty for the interface's own words.
    """

    name: tuple[str, ...]
    value: float
    url: str
    language: str = ""
    place: str = ""

    @property
    def label(self) -> str:
        return ": ".join(filter(None, (self.place, " → ".join(self.name))))


@dataclass(frozen=True)
class Bars:
    """`heads` say what the names and the values are. Without `in_percent`, these are counts."""

    title: str
    heads: tuple[str, str]
    bars: Sequence[Bar]
    in_percent: bool = False

    @property
    def full(self) -> float:
        """The value of a bar that takes all the room."""
        return 100 if self.in_percent else max(bar.value for bar in self.bars)

    @property
    def figure(self) -> dict[str, Any]:
        rows = [(bar.label, round(bar.value, 1)) for bar in self.bars]
        return chart(bars_figure(rows, self.title, self.heads[1]), [self.heads, *rows])
