"""How Crossline's own TEI writes markup, and reads it back.

The source's own name for it is that of the element if TEI has one so called. Else `ana` has it.
"""

import re
from urllib.parse import quote, unquote

from alignment._files.xml import Element, name_of
from alignment.marked_text import Markup

Tag = tuple[str, dict[str, str]]
"""An element's name and attributes."""

_ELEMENTS = {
    "emphasis": ("hi", "emph"),
    "name": ("name", "rs", "persName", "placeName", "geogName", "orgName"),
    "quotation": ("q", "quote", "said", "soCalled", "mentioned"),
    "struck": ("del",),
    "line": ("l",),
    "stanza": ("lg",),
    "speech": ("sp",),
    "speaker": ("speaker",),
    "stage": ("stage",),
}
_KINDS = {name: kind for kind, names in _ELEMENTS.items() for name in names}
_IMPLIED = {
    "persName": "person",
    "placeName": "place",
    "geogName": "place",
    "orgName": "organisation",
}
_VALUE_IN = {"emphasis": "rend", "name": "type"}
_SOURCE = "source:"


def element_for(markup: Markup) -> Tag:
    """The element that TEI has for it."""
    fitting = [one for one in _ELEMENTS[markup.kind] if _IMPLIED.get(one) in (None, markup.value)]
    typed = (one for one in fitting if one in _IMPLIED)
    name = markup.name if markup.name in fitting else next(typed, fitting[0])
    is_word = re.fullmatch(r"[\w.-]+", markup.value)
    key = _VALUE_IN.get(markup.kind, "n") if is_word else "n"
    return name, {key: "" if name in _IMPLIED else markup.value, **_source(markup, name)}


def inline_for(markup: Markup) -> Tag:
    """Inside a sentence, TEI allows neither `speaker` nor `stage`."""
    if markup.kind in ("speaker", "stage"):
        return stand_in_for(markup, "seg", "type")
    return element_for(markup)


def stand_in_for(markup: Markup, name: str, key: str) -> Tag:
    """An element that can stand for any markup, and has its kind in the attribute `key`."""
    usual = _ELEMENTS.get(markup.kind, ("",))[0]
    return name, {key: markup.kind, "n": markup.value, **_source(markup, usual)}


def markup_in(element: Element) -> Markup | None:
    """What the element stands for, still without its offsets."""
    name = name_of(element)
    if name in _KINDS:
        kind = _KINDS[name]
    else:
        kind = "line" if name == "lb" else element.get("unit" if name == "milestone" else "type")
        if name not in ("seg", "ab", "lb", "milestone") or kind not in _ELEMENTS:
            return None
        name = _ELEMENTS[kind][0]
    given = element.get(_VALUE_IN.get(kind, "n")) or element.get("n", "")
    source = element.get("ana", "")
    own = unquote(source.removeprefix(_SOURCE)) if source.startswith(_SOURCE) else name
    return Markup(0, 0, kind, own, _IMPLIED.get(name, given))


def _source(markup: Markup, implied: str) -> dict[str, str]:
    return {} if markup.name == implied else {"ana": _SOURCE + quote(markup.name, safe="")}
