"""What OpenDocument's styles, and their parents, say of a paragraph or a span."""

import re
from functools import cache
from typing import NamedTuple

from alignment._files.xml import Element, attribute, below, name_of, whole_number
from alignment.reading._documents import level_of_style
from alignment.reading._emphasis import Switches, beyond, css_switches, switched_on, tags_of
from alignment.reading._marking import Tag
from alignment.reading._roles import (
    HAVE_THEIR_OWN_LOOK,
    RUNS_WITH_THEIR_OWN_LOOK,
    role_of_styles,
    tags_of_role,
)

_LONGEST_CHAIN = 20
_FAMILIES = {"p": "paragraph", "h": "paragraph", "span": "text", "a": "text"}
_ESCAPE = re.compile("_([0-9a-f]{2})_")


class Look(NamedTuple):
    hidden: bool = False
    font: str = ""
    styles: frozenset[str] = frozenset()
    usual: frozenset[str] = frozenset()
    """The look of the base font, a heading, a link or the like, which is no emphasis."""
    roles: frozenset[Tag] = frozenset()
    tags: frozenset[Tag] = frozenset()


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
        self.role = cache(self._role)

    def parent(self, paragraph_style: str) -> str:
        return attribute(self._styles.get(("paragraph", paragraph_style)), "parent-style-name")

    def look(self, element: Element, around: Look) -> Look:
        if (tag := name_of(element)) not in _FAMILIES:
            return around
        return self._look(tag, attribute(element, "style-name"), around)

    def _chain(self, family: str, name: str) -> list[Element]:
        chain: list[Element] = []
        while (family, name) in self._styles and len(chain) < _LONGEST_CHAIN:
            chain.append(self._styles[family, name])
            name = attribute(chain[-1], "parent-style-name")
        return chain

    def _role(self, family: str, name: str) -> tuple[str, str]:
        names = [name, *(attribute(one, "parent-style-name") for one in self._chain(family, name))]
        return role_of_styles(_ESCAPE.sub(lambda m: chr(int(m[1], 16)), one) for one in names)

    def _look_of_style(self, tag: str, name: str, around: Look) -> Look:
        chain = self._chain(_FAMILIES[tag], name)
        display = font = ""
        for style in chain:
            properties = style.find("{*}text-properties")
            display = display or attribute(properties, "display")
            font = (
                font or attribute(properties, "font-name") or attribute(properties, "font-family")
            )
        hidden = display == "none" if display else around.hidden
        look = self._type(tag, name, chain, Look() if tag in ("p", "h") else around)
        return look._replace(hidden=hidden, font=self._fonts.get(font) or font or around.font)

    def _type(self, tag: str, name: str, chain: list[Element], around: Look) -> Look:
        """An automatic style holds what was set by hand, on top of the named styles."""
        by_hand = [one for one in chain if name_of(one.getparent()) == "automatic-styles"]
        named = _inherited([one for one in chain if one not in by_hand])
        role, role_name = self.role(_FAMILIES[tag], name)
        usual, roles = around.usual, around.roles
        if tag in ("p", "h"):
            has_own_look = tag == "h" or level_of_style(name) or role in HAVE_THEIR_OWN_LOOK
            base = named if has_own_look else _inherited(self._chain("paragraph", "Standard"))
            usual = switched_on(base)
            named = beyond(named, usual)
        else:
            roles |= tags_of_role(role, role_name)
            if tag == "a" or role in RUNS_WITH_THEIR_OWN_LOOK:
                usual |= switched_on(named) | ({"underlined"} if tag == "a" else set())
                named = {}
        inherited = dict.fromkeys(around.styles - ({"underlined"} if tag == "a" else set()), True)
        styles = switched_on({**inherited, **named, **beyond(_inherited(by_hand), usual)})
        return Look(styles=styles, usual=usual, roles=roles, tags=roles | tags_of(styles))


def _inherited(chain: list[Element]) -> Switches:
    return {key: on for style in chain[::-1] for key, on in _switches(style).items()}


def _switches(style: Element) -> Switches:
    properties = style.find("{*}text-properties")
    if properties is None:
        return {}
    said = {key.rpartition("}")[2]: value for key, value in properties.items()}
    found = css_switches(said)
    for line, key in (("underline", "underlined"), ("line-through", "struck")):
        if drawn := said.get(f"text-{line}-style"):
            found[key] = drawn != "none"
    if position := said.get("text-position"):
        height = {"sup": 1, "sub": -1}.get(position[:3]) or whole_number(position)
        found |= {"superscript": height > 0, "subscript": height < 0}
    return found
