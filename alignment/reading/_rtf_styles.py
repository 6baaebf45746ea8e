"""What RTF's control words and its style sheet say of emphasis, roles and the notes' numbers."""

import re
from functools import lru_cache
from typing import NamedTuple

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
_SWITCHES = {
    "i": "italic",
    "b": "bold",
    "scaps": "small-caps",
    "caps": "capitals",
    "strike": "struck",
    "striked": "struck",
} | dict.fromkeys(
    (f"ul{line}" for line in ("", "d", "db", "w", "th", "dash", "dashd", "wave")), "underlined"
)
_HEIGHTS = {"super": "superscript", "sub": "subscript", "nosupersub": ""}
_UNITS_A_POINT = {"expnd": 4, "expndtw": 20}
_NUMBERING = re.compile("(a?)ftn(n(?:ar|[ar][lu]c|chi)|start|restart)")
_FORMATS = {
    "nalc": "lowerLetter",
    "nauc": "upperLetter",
    "nrlc": "lowerRoman",
    "nruc": "upperRoman",
    "nchi": "chicago",
}


class Type(NamedTuple):
    """The type of a group's text."""

    switches: frozenset[tuple[str, bool]] = frozenset()
    paragraph_style: int = 0
    run_style: int | None = None
    based_on: int | None = None
    in_link: bool = False

    def after(self, word: str, number: int | None) -> "Type":
        if word in _SWITCHES:
            return self._switched({_SWITCHES[word]: number != 0})
        if word == "ulnone":
            return self._switched({"underlined": False})
        if word in _HEIGHTS:
            height = _HEIGHTS[word] if number != 0 else ""
            return self._switched({key: key == height for key in ("superscript", "subscript")})
        if word in _UNITS_A_POINT:
            return self._switched({"spaced": (number or 0) >= _UNITS_A_POINT[word] * LEAST_SPACING})
        if word == "plain":
            return self._replace(switches=frozenset(), run_style=None)
        if word in ("pard", "s"):
            return self._replace(paragraph_style=number or 0)
        if word == "cs":
            return self._replace(run_style=number)
        return self._replace(based_on=number) if word == "sbasedon" else self

    def _switched(self, switches: Switches) -> "Type":
        return self._replace(switches=frozenset({**dict(self.switches), **switches}.items()))


class _Style(NamedTuple):
    name: str
    type: Type
    is_heading: bool


class StyleSheet:
    def __init__(self) -> None:
        self._styles: dict[int | None, _Style] = {}
        self.tags = lru_cache(maxsize=4096)(self._tags)

    def define(self, number: int, name: str, type: Type, *, is_heading: bool) -> None:
        self._styles[number] = _Style(name, type, is_heading)
        self.tags.cache_clear()

    def role(self, number: int | None) -> tuple[str, str]:
        return role_of_styles(style.name for style in self._chain(number))

    def _tags(self, type: Type) -> frozenset[Tag]:
        outer, inner = self._switches(type.paragraph_style), self._switches(type.run_style)
        is_heading = any(style.is_heading for style in self._chain(type.paragraph_style))
        has_own_look = is_heading or self.role(type.paragraph_style)[0] in HAVE_THEIR_OWN_LOOK
        usual = switched_on(outer if has_own_look else self._switches(0))
        role, name = self.role(type.run_style)
        if role in RUNS_WITH_THEIR_OWN_LOOK:
            usual, inner = usual | switched_on(inner), {}
        own = dict(type.switches)
        styles = switched_on({**beyond(outer, usual), **inner, **beyond(own, usual)})
        return tags_of_role(role, name) | tags_of(
            styles - {"underlined"} if type.in_link else styles
        )

    def _switches(self, number: int | None) -> Switches:
        chain = self._chain(number)
        return {key: on for style in chain[::-1] for key, on in style.type.switches}

    def _chain(self, number: int | None) -> list[_Style]:
        chain: list[_Style] = []
        while number in self._styles and len(chain) < _LONGEST_CHAIN:
            chain.append(self._styles[number])
            number = None if chain[-1].type.based_on == number else chain[-1].type.based_on
        return chain


def set_numbering(numbers: NoteNumbers, word: str, number: int | None) -> None:
    if word == "sect":
        numbers.end_section()
    elif found := _NUMBERING.fullmatch(word):
        kind = "endnote" if found[1] else "footnote"
        if found[2] == "start":
            numbers.starts[kind] = number or 1
        elif found[2] == "restart":
            numbers.restarting.add(kind)
        else:
            numbers.formats[kind] = _FORMATS.get(found[2], "decimal")
