"""The kinds of emphasis, as styles switch them on and off."""

import re
from collections.abc import Iterable, Mapping

from alignment.reading._marking import Tag

Switches = Mapping[str, bool]
"""What a style says of each of `STYLES`, and of "struck". It inherits what it does not name."""

LEAST_SPACING = 0.75
"""In points. Less room between letters only makes a line fit."""

_POINTS = {"pt": 1, "px": 0.75, "em": 12, "rem": 12, "ex": 6, "mm": 2.83, "cm": 28.3, "in": 72}
_LENGTH = re.compile(r"(-?\d{0,9}\.?\d{1,20})([a-z]+)")
_BOLD = re.compile(r"(?<!\S)(?:bold|bolder|[6-9]00)(?!\S)")


def switched_on(switches: Switches) -> frozenset[str]:
    return frozenset(style for style, is_on in switches.items() if is_on)


def beyond(switches: Switches, usual: frozenset[str]) -> Switches:
    """Without what only repeats the usual look of the paragraph."""
    return {style: on for style, on in switches.items() if not (on and style in usual)}


def tags_of(styles: Iterable[str], name: str = "") -> frozenset[Tag]:
    return frozenset(
        Tag("struck", name) if style == "struck" else Tag("emphasis", name, style)
        for style in styles
    )


def css_switches(look: Mapping[str, str]) -> dict[str, bool]:
    """From the properties of CSS, most of which OpenDocument shares."""
    found: dict[str, bool] = {}
    look = {name: value for name, value in look.items() if value not in ("inherit", "unset")}
    if slant := look.get("font-style") or look.get("font"):
        found["italic"] = "italic" in slant or "oblique" in slant
    if weight := look.get("font-weight") or look.get("font"):
        found["bold"] = bool(_BOLD.search(weight))
    if variant := look.get("font-variant-caps") or look.get("font-variant") or look.get("font"):
        found["small-caps"] = "small-caps" in variant
    if lines := look.get("text-decoration-line") or look.get("text-decoration"):
        found |= {"underlined": "underline" in lines, "struck": "line-through" in lines}
    if case := look.get("text-transform"):
        found["capitals"] = case == "uppercase"
    if height := look.get("vertical-align"):
        found |= {"superscript": height == "super", "subscript": height == "sub"}
    if spacing := look.get("letter-spacing"):
        length = _LENGTH.fullmatch(spacing)
        points = float(length[1]) * _POINTS.get(length[2], 0) if length else 0
        found["spaced"] = points >= LEAST_SPACING
    return found
