"""The emphasis and the names that PAGE XML and ALTO record."""

import re
from collections.abc import Mapping
from itertools import groupby

from alignment._files.decoding import without_controls
from alignment._files.xml import Element, below, whole_number
from alignment.reading._emphasis import Switches, switched_on, tags_of
from alignment.reading._marking import Tag
from alignment.reading._styled_text import NEW_NAME, Run

_STYLES = {
    word: style
    for style, words in {
        "italic": "italic italics",
        "bold": "bold",
        "underlined": "underline underlined",
        "spaced": "letterspaced",
        "small-caps": "smallcaps",
        "superscript": "superscript",
        "subscript": "subscript",
        "struck": "strikethrough",
    }.items()
    for word in words.split()
}
_NAMES = {
    word: name
    for name, words in {
        "person": "person per pers persname",
        "place": "place location loc placename",
        "organisation": "organization organisation org orgname",
    }.items()
    for word in words.split()
}
_CUSTOM = re.compile(r"(?<!\w)(\w++)\s*+\{([^{}]*+)\}")
_MOST_TAGS_A_LINE = 300


class AltoMarkup:
    def __init__(self, root: Element) -> None:
        self._styles = {one.get("ID"): one.get("FONTSTYLE", "") for one in below(root, "TextStyle")}
        self._names = {
            one.get("ID"): _NAMES.get(kind := one.get("TYPE", "").lower())
            or _NAMES.get(one.get("LABEL", "").lower(), kind[:60])
            for one in below(root, "NamedEntityTag")
        }
        self._last_names: list[str] = []

    def runs(self, line: Element) -> list[Run]:
        inherited = self._style(line.getparent(), "")
        inherited = self._style(line, inherited)
        return [self._run(string, inherited) for string in line.iterfind("{*}String")]

    def _run(self, string: Element, inherited: str) -> Run:
        words = f"{self._style(string, inherited)} {string.get('STYLE', '')}".lower().split()
        tags = tags_of((_STYLES[word] for word in words if word in _STYLES), "TextStyle")
        names = [name for name in string.get("TAGREFS", "").split() if name in self._names]
        tags |= {Tag("name", "NamedEntityTag", self._names[name]) for name in names}
        if names and names != self._last_names:
            tags |= {NEW_NAME}
        self._last_names = names
        return without_controls(string.get("CONTENT", "")), tags

    def _style(self, element: Element, inherited: str) -> str:
        own = [
            self._styles[one] for one in element.get("STYLEREFS", "").split() if one in self._styles
        ]
        return " ".join(own) if own else inherited


class PageMarkup:
    def __init__(self, page: Element) -> None:
        families = [one.get("fontFamily", "").lower() for one in below(page, "TextStyle")]
        self._is_blackletter = 2 * (
            families.count("blackletter") + families.count("fraktur")
        ) > len(families)
        self._open: set[Tag] = set()
        """The names that the last line broke off."""

    def runs(self, line: Element, text: str, words: list[tuple[Element, str]]) -> list[Run]:
        """Transkribus gives offsets into the line, and other programs a style for each word."""
        inherited = {**self._switches(line.getparent()), **self._switches(line)}
        tags = [tags_of(switched_on(inherited), "TextStyle")] * len(text)
        position = 0
        for word, written in words:
            if (start := text.find(written, position, position + len(written) + 50)) >= 0:
                position = start + len(written)
                own = tags_of(switched_on({**inherited, **self._switches(word)}), "TextStyle")
                tags[start:position] = [own] * len(written)
        self._add_custom(line.get("custom", ""), text, tags)
        if not any(tags):
            return []
        runs = groupby(zip(text, tags, strict=True), key=lambda pair: pair[1])
        return [(without_controls("".join(sign for sign, _ in run)), own) for own, run in runs]

    def _add_custom(self, custom: str, text: str, tags: list[frozenset[Tag]]) -> None:
        broken_off, self._open = self._open, set()
        for name, body in _CUSTOM.findall(custom)[:_MOST_TAGS_A_LINE]:
            pairs = (entry.partition(":") for entry in body.split(";"))
            said = {key.strip(): value.strip() for key, _, value in pairs}
            start = max(whole_number(said.get("offset")), 0)
            end = min(start + whole_number(said.get("length")), len(text))
            if name == "textStyle":
                added = tags_of(switched_on(self._said(said)), "TextStyle")
            elif name in _NAMES and start < end:
                tag = Tag("name", name, _NAMES[name])
                added, is_continued = frozenset([tag]), said.get("continued") == "true"
                if not (is_continued and tag in broken_off and not text[:start].strip()):
                    tags[start] |= {NEW_NAME}
                if is_continued and not text[end:].strip():
                    self._open.add(tag)
            else:
                continue
            if added and start < end:
                tags[start:end] = [own | added for own in tags[start:end]]

    def _switches(self, element: Element) -> Switches:
        style = element.find("{*}TextStyle")
        return {} if style is None else self._said(style.attrib)

    def _said(self, said: Mapping[str, str]) -> Switches:
        found = {
            _STYLES[key.lower()]: value in ("true", "1")
            for key, value in said.items()
            if key.lower() in _STYLES
        }
        if self._is_blackletter and (family := said.get("fontFamily")):
            found["typeface"] = family.lower() == "antiqua"
        return found
