"""How an edition is to be shown by the formats that show it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from alignment.comparing import Ignore
from alignment.exchange._imprint import Imprint
from alignment.messages import Message, Progress

_Row = TypeVar("_Row")
_ROWS_A_REPORT = 50


@dataclass(frozen=True, kw_only=True)
class View:
    """The reader's choices on screen, so that an export shows the same.

    `leading` is the position of the version that gives the order. `translate` puts the export's
    own words, such as its legend, into `language`. The formats that take long over a book report
    their rows to `progress`. An apparatus has the text of `base`, or else of the leading version.
    The crossing plot has the `colour`, one of `COLOURINGS`. A web edition has the `imprint`.
    """

    leading: int = 0
    ignore: Ignore = field(default_factory=Ignore)
    translate: Callable[[str], str] = str
    language: str = "en"
    progress: Progress | None = None
    base: int | None = None
    colour: str = "distance"
    imprint: Imprint = field(default_factory=Imprint)

    @property
    def apparatus_base(self) -> int:
        return self.leading if self.base is None else self.base

    def say(self, message: Message) -> str:
        return message.translated(self.translate)

    def counting(self, rows: Iterable[_Row], total: int, done: int = 0) -> Iterator[_Row]:
        """The rows, while they are reported. `done` of the `total` come before them."""
        for number, row in enumerate(rows, done):
            if self.progress and number % _ROWS_A_REPORT == 0:
                self.progress("writing", number, total)
            yield row
