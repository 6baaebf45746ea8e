"""The characters that `g` stands for, according to the file's `charDecl`."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from alignment._files.storable import storable
from alignment._files.xml import XML_ID, Element, below, has, pointers, text_of

_CODE_POINT = re.compile(r"(?:U\+|0x|\\u|&?#x)(10[0-9A-F]{4}|[0-9A-F]{2,5});?\s*", re.IGNORECASE)
_AS_WRITTEN = re.compile(r"exact|dipl|facs|orig|^unicode|^composed|codepoint")
_REGULAR = re.compile(r"standard|norm|reg|modern")
_ANOTHER_CHARACTER = re.compile(r"case|simplified|traditional")
_LONGEST = 60
"""Bounds the memory that a file can ask for by repeating a `g`."""


def fill_in_glyphs(root: Element, *, regular: bool) -> None:
    """Write its character into each `g` that is empty, or holds only a code for private use."""
    declared: dict[str, str] = {}
    entries = [entry for part in below(root, "charDecl") for entry in below(part, "char", "glyph")]
    # A mapping may be composed of other declared characters.
    for entry in sorted(entries, key=lambda entry: has(entry, "g")):
        _fill_in(entry, declared)
        if character := _character(entry, regular):
            declared[entry.get(XML_ID) or entry.get("id", "")] = character
    if declared:
        _fill_in(root, declared)


def _fill_in(part: Element, declared: dict[str, str]) -> None:
    for glyph in below(part, "g"):
        character = next(map(declared.get, pointers(glyph, "ref")), None)
        written = (glyph.text or "").strip()
        if character and not len(glyph) and (not written or _is_private(written)):
            glyph.text = character


def _character(entry: Element, regular: bool) -> str | None:
    def rank(mapping: Element) -> tuple[bool, bool]:
        kind = f"{mapping.get('type', '')} {mapping.get('subtype', '')}".lower()
        wanted = (_REGULAR if regular else _AS_WRITTEN).search(kind)
        return bool(_ANOTHER_CHARACTER.search(kind)), not wanted

    mappings = sorted(below(entry, "mapping"), key=rank)
    candidates = [*map(_mapped, mappings), *_by_properties(entry)]
    usable = [found for found in candidates if 0 < len(found) <= _LONGEST]
    return min(usable, key=_is_private, default=None)


def _mapped(mapping: Element) -> str:
    value = text_of(mapping).strip()
    if re.fullmatch("[0-9A-F]{4,5}", value) or re.fullmatch("[0-9][0-9a-f]{3,4}", value):
        value = f"U+{value}" if re.search("(?i)code|hex|pua", mapping.get("type", "")) else value
    if re.fullmatch(r"&\w+;", value):
        return ""
    return storable(_CODE_POINT.sub(lambda code: chr(int(code[1], 16)), value))


def _by_properties(entry: Element) -> Iterator[str]:
    """A name that Unicode knows, or the substitutes that Buddhist canons in Chinese declare."""
    stated = {
        prop.get("name", "").lower(): prop.get("value", "")
        for prop in below(entry, "localProp", "unicodeProp")
    }
    for prop in below(entry, "charProp"):
        stated[prop.findtext("*", "").lower()] = prop.findtext("{*}value", "")
    names = [stated.get("name", ""), *map(text_of, below(entry, "charName", "glyphName"))]
    for name in names:
        with suppress(KeyError):
            yield storable(unicodedata.lookup(" ".join(name.split())))
    for key in ("normalized form", "romanized form in unicode transcription", "composition"):
        yield stated.get(key, "").strip()


def _is_private(characters: str) -> bool:
    return any(unicodedata.category(character) == "Co" for character in characters)
