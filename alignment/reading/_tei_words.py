"""TEI's markup of single words: tokens, special characters, and the forms to choose from."""

import re
from collections.abc import Callable
from functools import partial

from alignment._files.xml import Element, below, name_of, pointers, text_of
from alignment.reading import _tei_elements as elements
from alignment.reading._left_out import Kind
from alignment.reading._stated_hyphens import hyphenated_like
from alignment.reading._tei_adjacent import PUNCTUATION, touches_letter
from alignment.reading._tei_flow import TeiFlow
from alignment.reading._walk import Steps

LEVELS = ("pal", "facs", "dipl", "norm")
"""Menota's transcriptions of each word, from the closest to the normalised."""
_PREFERRED = {
    "corrected": ("corr", "orig", "abbr", "am"),
    "original": ("sic", "orig", "abbr", "am"),
    "edited": ("corr", "reg", "expan", "ex"),
}
_PREFERRED_LEVELS = {
    "corrected": ("dipl", "facs", "norm", "pal"),
    "original": ("facs", "pal", "dipl", "norm"),
    "edited": ("norm", "dipl", "facs", "pal"),
}
COUNTERPARTS = {
    "sic": "corr", "corr": "sic", "orig": "reg", "reg": "orig", "abbr": "expan", "expan": "abbr",
}  # fmt: skip
"""TEI P4 has no `choice`, and gives the other form in an attribute of this name."""
_DIVIDER = re.compile("punct|middot|hedera|leaf", re.IGNORECASE)


def has_counterparts(root: Element) -> bool:
    return any(form.get(COUNTERPARTS[name_of(form)]) for form in below(root, *COUNTERPARTS))


class Words:
    def __init__(
        self, flow: TeiFlow, root: Element, choice: str, pass_over: Callable[[Element, Kind], None]
    ) -> None:
        self._flow, self._choice, self._pass_over = flow, choice, pass_over
        self._levels = [
            level for level in _PREFERRED_LEVELS[choice] if any(map(_has_text, below(root, level)))
        ]
        self._chosen_levels: dict[Element, Element | None] = {}

    def token(self, element: Element) -> Steps:
        if element.get("join") in ("left", "both"):
            self._flow.line_end(within_word=True)
        elif name_of(element) in PUNCTUATION:
            self._flow.cut()
        yield from elements.unindented(self._flow, element, spaces_count=True)
        if element.get("join") in ("right", "both"):
            self._flow.line_end(within_word=True)

    def space(self, element: Element) -> Steps | None:
        self._flow.text(" ")
        return self._flow.content(element) if name_of(element) == "caesura" else None

    def glyph(self, element: Element) -> Steps | None:
        """A `g` that is still empty has no character in the file's `charDecl`."""
        if "EOL" in element.get("ref", ""):
            self._flow.line_end(within_word=True)
        elif element.text or len(element):
            return self._flow.content(element)
        else:
            name = " ".join(pointers(element, "ref", "type", "rend", "n")) or "g"
            self._flow.left_out.add("glyphs", name)
            is_letter = touches_letter(element) and not _DIVIDER.search(name)
            self._flow.text("\ufffd" if is_letter else " ")
            self._flow.cut()
        return None

    def choice(self, element: Element) -> Steps:
        if any(name_of(child) in LEVELS for child in element):
            yield from element
            return
        preferred = (child for child in element if name_of(child) in _PREFERRED[self._choice])
        chosen = next(preferred, next(iter(element), None))
        for child in element:
            if child is chosen:
                yield child
            else:
                self._pass_over(child, "alternatives")

    def level(self, element: Element) -> Steps | None:
        parent = element.getparent()
        if parent is None:
            return self._flow.content(element)
        if parent not in self._chosen_levels:
            self._chosen_levels[parent] = self._chosen_level(parent)
        if element is self._chosen_levels[parent]:
            return elements.unindented(self._flow, element, spaces_count=True)
        self._pass_over(element, "alternatives")
        return None

    def form(self, element: Element) -> Steps:
        name, parent = name_of(element), element.getparent()
        other, preferred = element.get(COUNTERPARTS[name]), _PREFERRED[self._choice]
        if other and COUNTERPARTS[name] in preferred:
            self._pass_over(element, "alternatives")
            self._flow.text(other)
            return
        self._flow.left_out.add("alternatives", other or "")
        if name == "orig" and parent is not None and name_of(parent) == "choice":
            other = text_of(parent.find("{*}reg"))
        if name == "orig" and other:
            with self._flow.rewriting(partial(hyphenated_like, other)):
                yield from self._flow.content(element)
        else:
            yield from self._flow.content(element)

    def unedited(self, element: Element) -> Steps | None:
        """An expansion replaces the marks of abbreviation that stand anywhere in it."""
        around = next(element.iterancestors("{*}expan", "{*}choice"), None)
        is_surplus = name_of(element) == "surplus" and self._choice != "original"
        if is_surplus or (around is not None and name_of(around) == "expan"):
            self._pass_over(element, "alternatives")
            return None
        return self._flow.content(element)

    def _chosen_level(self, parent: Element) -> Element | None:
        """A word that lacks the level is read from another. Each level has its own punctuation."""
        token = parent.getparent() if name_of(parent) == "choice" else parent
        is_sign = token is not None and name_of(token) in PUNCTUATION
        levels = self._levels[:1] if is_sign else self._levels
        found = (child for level in levels for child in parent.iterchildren(f"{{*}}{level}"))
        return next((child for child in found if _has_text(child) or len(child)), None)


def _has_text(element: Element) -> bool:
    return bool(text_of(element).strip())
