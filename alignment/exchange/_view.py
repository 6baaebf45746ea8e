"""How an edition is to be shown by the formats that show it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from alignment.comparing import Ignore
from alignment.messages import Message


@dataclass(frozen=True, kw_only=True)
class View:
    """The reader's choices on screen, so that an export shows the same.

    `leading` is the position of the version that gives the order. `translate` puts the export's
    own words, such as its legend, into `language`.
    """

    leading: int = 0
    ignore: Ignore = field(default_factory=Ignore)
    translate: Callable[[str], str] = str
    language: str = "en"

    def say(self, message: Message) -> str:
        return message.translated(self.translate)
