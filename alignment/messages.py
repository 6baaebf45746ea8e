"""What the engine tells its users, in a form that an interface can translate."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

__all__ = ["InputError", "Message", "Progress"]

Progress = Callable[[str, int, int], None]
"""Called with a stage, the steps done and their total. Raise from it to cancel the work."""


@dataclass(frozen=True, init=False)
class Message:
    """An English sentence with `%(name)s` gaps, kept apart from what fills them."""

    template: str
    values: tuple[tuple[str, str | int | float], ...]

    def __init__(self, template: str, /, **values: str | int | float) -> None:
        object.__setattr__(self, "template", template)
        object.__setattr__(self, "values", tuple(values.items()))

    def to_json(self) -> list[Any]:
        """The template and its values, so that a stored message can still be translated."""
        return [self.template, dict(self.values)]

    @classmethod
    def from_json(cls, stored: Sequence[Any]) -> "Message":
        template, values = stored
        return cls(template, **values)

    def translated(self, translate: Callable[[str], str]) -> str:
        template = translate(self.template)
        return template % dict(self.values) if self.values else template

    def __str__(self) -> str:
        return self.translated(str)


class InputError(ValueError):
    """Input that cannot be used. Its text names the file, if there is one, and the cause."""

    def __init__(self, template: str, /, *, file: str = "", **values: str | int | float) -> None:
        self.message = Message(template, **values)
        self.file = file
        super().__init__(template)

    def translated(self, translate: Callable[[str], str]) -> str:
        cause = self.message.translated(translate)
        return f"{self.file}: {cause}" if self.file else cause

    def __str__(self) -> str:
        return self.translated(str)
