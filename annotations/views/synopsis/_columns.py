"""Which of many versions the synopsis shows side by side."""

from dataclasses import replace
from typing import Any

from annotations.models import Version
from annotations.synopsis.comparison import ViewChoices
from annotations.views.synopsis._comparison import MOST_COLUMNS, ComparisonPage

_FEW = 4


class SynopsisPage(ComparisonPage):
    """Of many versions it shows the base text and a few others, unless the address names some."""

    def _choose(self, choices: ViewChoices) -> None:
        super()._choose(replace(choices, versions=()))
        if len(self.aligned) > MOST_COLUMNS:
            kept = [self.aligned[at] for at in (self.base, self.leading) if at is not None]
            few = list(dict.fromkeys([*kept, *self.aligned]))[:_FEW]
            self.usual_columns = [version for version in self.aligned if version in few]
        chosen = [version.pk for version in self.aligned if version.pk in choices.versions]
        if len(chosen) < 2 and not self.asks_for_all:
            chosen = [version.pk for version in self.usual_columns]
        super()._choose(replace(choices, versions=chosen))

    def paging(self, **filters: Any) -> dict[str, str]:
        """Addresses with "all" of many versions or a "few", and the "previous" or "next" ones.

        The base text stays. In a chain the column at the edge does, so that no step is left out.
        """
        columns, aligned = self.columns, self.aligned
        if len(aligned) <= MOST_COLUMNS:
            return {}
        if columns == aligned:
            return {"few": self.url_showing(self.usual_columns, "synopsis", **filters)}
        base = [] if self.base is None else [columns[self.base]]
        others = [version for version in aligned if version not in base]
        shown = [others.index(version) for version in columns if version not in base]
        count = len(columns) - 1
        ways: dict[str, tuple[list[Version], Version]] = {
            "previous": (others[: shown[0]][-count:], columns[0]),
            "next": (others[shown[-1] + 1 :][:count], columns[-1]),
        }
        chosen = {way: [*new, *(base or [edge])] for way, (new, edge) in ways.items() if new}
        return {
            way: self.url_showing(versions, "synopsis", **filters)
            for way, versions in (chosen | {"all": aligned}).items()
        }
