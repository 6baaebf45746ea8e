"""What OpenDocument's styles, and their parents, say of a paragraph or a span."""

from functools import cache
from typing import NamedTuple

from alignment._files.xml import Element, attribute, below, name_of

_LONGEST_CHAIN = 20
_FAMILIES = {"p": "paragraph", "h": "paragraph", "span": "text", "a": "text"}


class Look(NamedTuple):
    hidden: bool = False
    font: str = ""


class Styles:
    def __init__(self, parts: list[Element]) -> None:
        """Where two parts use a name, the first one's style counts."""
        self._styles = {
            (attribute(style, "family") or family, attribute(style, "name")): style
            for part in reversed(parts)
            for style in below(part, "style")
            for family in ("paragraph", "text")
        }
        self._fonts = {
            attribute(font, "name"): attribute(font, "font-family")
            for part in reversed(parts)
            for font in below(part, "font-face")
        }
        self._look = cache(self._look_of_style)

    def parent(self, paragraph_style: str) -> str:
        return attribute(self._styles.get(("paragraph", paragraph_style)), "parent-style-name")

    def look(self, element: Element, around: Look) -> Look:
        if (family := _FAMILIES.get(name_of(element))) is None:
            return around
        return self._look(family, attribute(element, "style-name"), around)

    def _look_of_style(self, family: str, name: str, around: Look) -> Look:
        display = font = ""
        for _ in range(_LONGEST_CHAIN):
            if (style := self._styles.get((family, name))) is None:
                break
            properties = style.find("{*}text-properties")
            display = display or attribute(properties, "display")
            font = (
                font or attribute(properties, "font-name") or attribute(properties, "font-family")
            )
            name = attribute(style, "parent-style-name")
        hidden = display == "none" if display else around.hidden
        return Look(hidden, self._fonts.get(font) or font or around.font)
