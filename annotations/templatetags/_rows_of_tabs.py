"""What the rows of tabs of a work and of a project are made of."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Tab:
    label: str
    url: str
    is_current: bool = False
    count: int = 0


@dataclass(frozen=True)
class Row:
    """The `folded` tabs are in a menu at its end, which is called `menu`."""

    tabs: list[Tab]
    menu: str = ""
    folded: list[Tab] = field(default_factory=list)

    @property
    def current_folded(self) -> Tab | None:
        return next((tab for tab in self.folded if tab.is_current), None)
