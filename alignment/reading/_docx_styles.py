"""What Word's styles, and those that they are based on, say of a paragraph or a run."""

from functools import cache

from alignment._files.xml import Element, attribute, below, whole_number
from alignment.reading._documents import level_of_style

_LONGEST_CHAIN = 20
_OFF = ("0", "false", "off")


def find(element: Element, path: str) -> Element | None:
    return element.find("{*}" + path.replace("/", "/{*}"))


def value(element: Element, path: str) -> str:
    return attribute(find(element, path), "val")


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else list(below(root, "style"))
        self._styles = {attribute(style, "styleId"): style for style in styles}
        self._usual = {
            attribute(style, "type"): attribute(style, "styleId")
            for style in styles
            if attribute(style, "default") not in ("", *_OFF)
        }
        self._defaults = [] if root is None else list(below(root, "rPrDefault"))
        self.level = cache(self._level)
        self._inherited = cache(self._look_of_styles)

    def name(self, style: str) -> str:
        return value(self._styles[style], "name") if style in self._styles else style

    def look(self, run: Element, paragraph_style: str) -> tuple[bool, str]:
        """Whether a run is hidden, and its font."""
        if (properties := find(run, "rPr")) is None:
            return self._inherited(paragraph_style, "")
        hidden, font = self._inherited(paragraph_style, value(properties, "rStyle"))
        return _hides([run], hidden), _font([run], font)

    def _look_of_styles(self, paragraph_style: str, run_style: str) -> tuple[bool, str]:
        outer = self._chain(paragraph_style or self._usual.get("paragraph", ""))
        inner = self._chain(run_style or self._usual.get("character", ""))
        # Like italics within italics, a hidden style within a hidden paragraph shows.
        hidden = _hides(self._defaults) or _hides(outer) != _hides(inner)
        # Writer also shows a run whose style turns hiding off. In doubt the text is kept.
        hidden = hidden and _hides([*inner, *outer], default=True)
        return hidden, _font([*inner, *outer, *self._defaults])

    def _chain(self, style: str) -> list[Element]:
        chain: list[Element] = []
        while style and style in self._styles and len(chain) < _LONGEST_CHAIN:
            chain.append(self._styles[style])
            style = value(chain[-1], "basedOn")
        return chain

    def _level(self, style: str) -> int:
        if level := level_of_style(self.name(style)):
            return level
        for link in self._chain(style):
            # "Author" and "Subtitle" borrow the title's look, and are no headings.
            if (name := value(link, "name")) != "Title" and (level := level_of_style(name)):
                return level
            if outline := value(link, "pPr/outlineLvl"):
                return (whole_number(outline) + 1) % 10
            if (base := value(link, "basedOn")) not in self._styles and base != "Title":
                return level_of_style(base)
        return 0


def _hides(holders: list[Element], default: bool = False) -> bool:
    for holder in holders:
        if (vanish := find(holder, "rPr/vanish")) is not None:
            return attribute(vanish, "val") not in _OFF
    return default


def _font(holders: list[Element], default: str = "") -> str:
    for holder in holders:
        fonts = find(holder, "rPr/rFonts")
        if font := attribute(fonts, "asciiTheme") or attribute(fonts, "ascii"):
            return font
    return default
