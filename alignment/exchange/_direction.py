"""Text that runs from right to left, as Hebrew and Arabic do."""

from unicodedata import bidirectional

_RIGHT_TO_LEFT = ("R", "AL")


def has_right_to_left(text: str) -> bool:
    return any(bidirectional(letter) in _RIGHT_TO_LEFT for letter in set(text))


def starts_from_the_left(text: str) -> bool | None:
    """By its first letter. `None` if it has only digits and signs."""
    kinds = (kind for kind in map(bidirectional, text) if kind in ("L", *_RIGHT_TO_LEFT))
    return next((kind == "L" for kind in kinds), None)


def isolated(text: str) -> str:
    """For a line that runs from the right: Latin words keep their signs, and stay in their turn."""
    return f"\u200e{text}\u200e\u200f" if starts_from_the_left(text) else text
