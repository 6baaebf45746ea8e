"""What Word's styles, and those that they are based on, say of a paragraph or a run."""

from functools import cache
from typing import NamedTuple

from alignment._files.xml import Element, attribute, below, name_of, whole_number
from alignment.reading._documents import level_of_style
from alignment.reading._emphasis import LEAST_SPACING, Switches, beyond, switched_on, tags_of
from alignment.reading._marking import Tag
from alignment.reading._note_signs import NoteNumbers
from alignment.reading._roles import (
    HAVE_THEIR_OWN_LOOK,
    RUNS_WITH_THEIR_OWN_LOOK,
    role_of_styles,
    tags_of_role,
)

_LONGEST_CHAIN = 20
_OFF = ("0", "false", "off")
_TOGGLES = {
    "i": "italic",
    "b": "bold",
    "smallCaps": "small-caps",
    "caps": "capitals",
    "strike": "struck",
    "dstrike": "struck",
}
_TOGGLES_FROM_THE_RIGHT = _TOGGLES | {"iCs": "italic", "bCs": "bold"}


class _Type(NamedTuple):
    """What a run has from its own style and that of its paragraph."""

    switches: Switches
    usual: frozenset[str]
    """The look of the base font, a heading or the like, which is no emphasis."""
    tags: frozenset[Tag]


def find(element: Element, path: str) -> Element | None:
    return element.find("{*}" + path.replace("/", "/{*}"))


def value(element: Element, path: str) -> str:
    return attribute(find(element, path), "val")


class Styles:
    def __init__(self, root: Element | None, *, first_state: bool) -> None:
        self._first = first_state
        styles = [] if root is None else list(below(root, "style"))
        self._styles = {attribute(style, "styleId"): style for style in styles}
        self._usual = {
            attribute(style, "type"): attribute(style, "styleId")
            for style in styles
            if attribute(style, "default") not in ("", *_OFF)
        }
        self._defaults = [] if root is None else list(below(root, "rPrDefault"))
        self.level = cache(self._level)
        self.role = cache(self._role)
        self._inherited = cache(self._look_of_styles)
        self._type = cache(self._type_of_styles)

    def name(self, style: str) -> str:
        return value(self._styles[style], "name") if style in self._styles else style

    def look(self, run: Element, paragraph_style: str) -> tuple[bool, str]:
        """Whether a run is hidden, and its font."""
        if (properties := find(run, "rPr")) is None:
            return self._inherited(paragraph_style, "")
        hidden, font = self._inherited(paragraph_style, value(properties, "rStyle"))
        return _hides([run], hidden), _font([run], font)

    def tags(self, run: Element, paragraph_style: str, *, in_link: bool) -> frozenset[Tag]:
        earlier = find(run, "rPr/rPrChange/rPr") if self._first else None
        properties = find(run, "rPr") if earlier is None else earlier
        style = "" if properties is None else value(properties, "rStyle")
        switches, usual, tags = self._type(paragraph_style, style)
        styles = switched_on({**switches, **beyond(_switches(properties), usual)})
        name = self.name(style)[:60] if style and switches else ""
        return tags | tags_of(styles - {"underlined"} if in_link else styles, name)

    def _type_of_styles(self, paragraph_style: str, run_style: str) -> _Type:
        base = self._chain(self._usual.get("paragraph", ""))
        outer = self._chain(paragraph_style) or base
        has_own_look = self.level(paragraph_style) or self.role(paragraph_style)[0] in (
            HAVE_THEIR_OWN_LOOK
        )
        usual = switched_on(_inherited([*(outer if has_own_look else base), *self._defaults]))
        switches = dict(beyond(_inherited(outer), usual))
        inner, (role, name) = _inherited(self._chain(run_style)), self.role(run_style)
        if role in RUNS_WITH_THEIR_OWN_LOOK:
            return _Type(switches, usual | switched_on(inner), tags_of_role(role, name))
        for style, is_on in inner.items():
            # Between styles these are toggles: italics within italics are upright.
            toggles = style in _TOGGLES.values()
            switches[style] = is_on != switches.get(style, False) if toggles else is_on
        return _Type(switches, usual, tags_of_role(role, name))

    def _role(self, style: str) -> tuple[str, str]:
        return role_of_styles([value(link, "name") for link in self._chain(style)] or [style])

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


def has_tracked_emphasis(part: Element) -> bool:
    """Word also tracks changes of font, size and language, which give no other state."""
    for change in below(part, "rPrChange"):
        states = (one for one in (change.getparent(), find(change, "rPr")) if one is not None)
        if len({(switched_on(_switches(one)), value(one, "rStyle")) for one in states}) > 1:
            return True
    return False


def note_numbers(holders: list[Element]) -> NoteNumbers:
    """From the settings, and then from a section, which overrules them."""
    numbers = NoteNumbers()
    for holder in holders:
        for kind in numbers.formats:
            numbers.formats[kind] = value(holder, f"{kind}Pr/numFmt") or numbers.formats[kind]
            start = value(holder, f"{kind}Pr/numStart")
            numbers.starts[kind] = whole_number(start, numbers.starts[kind])
            if value(holder, f"{kind}Pr/numRestart") == "eachSect":
                numbers.restarting.add(kind)
    return numbers


def _inherited(chain: list[Element]) -> Switches:
    return {key: on for link in chain[::-1] for key, on in _switches(find(link, "rPr")).items()}


def _switches(properties: Element | None) -> Switches:
    if properties is None:
        return {}
    said = {name_of(one): one for one in properties}
    is_complex = any(attribute(said[key], "val") not in _OFF for key in said.keys() & {"rtl", "cs"})
    toggles = _TOGGLES_FROM_THE_RIGHT if is_complex else _TOGGLES
    found: dict[str, bool] = {}
    for name, one in said.items():
        if style := toggles.get(name):
            found[style] = found.get(style, False) or attribute(one, "val") not in _OFF
        elif name == "u":
            found["underlined"] = attribute(one, "val") not in ("none", *_OFF)
        elif name == "spacing":
            found["spaced"] = whole_number(attribute(one, "val")) >= 20 * LEAST_SPACING
        elif name == "vertAlign":
            found |= {key: attribute(one, "val") == key for key in ("superscript", "subscript")}
    return found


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
