"""EpiDoc's divisions: one is the ancient text, and the others are about it."""

import re

from alignment._files.xml import XML_LANG, Element, below, has, name_of, text_of

_ABOUT_THE_TEXT = (
    "translation", "commentary", "apparatus", "bibliography", "introduction", "description",
    "history", "metadata", "figure",
)  # fmt: skip
_KNOWN = ("edition", *_ABOUT_THE_TEXT)
_DERIVED = re.compile("lemma|translit|diplomatic|normali", re.IGNORECASE)


class Divisions:
    def __init__(self, root: Element, *, names_epidoc: bool) -> None:
        self.beside: set[Element] = set()
        """What is no part of the text."""
        self.language: str | None = None
        for text in below(root, "text"):
            body = text.find("{*}body")
            if body is not None and (names_epidoc or _is_epidoc(body)):
                self._sort(body, text.findall("{*}back/{*}div"))

    def _sort(self, body: Element, appended: list[Element]) -> None:
        divisions = body.findall("{*}div")
        read = _editions(divisions) or _translations(divisions)
        if not read:
            return
        language = read[0].get(XML_LANG)
        self.language = self.language or language
        known = (div for div in divisions + appended if _type(div) in _KNOWN)
        self.beside |= set(known) - set(read)
        # Papyri have their date and place as a heading in the editor's language.
        for head in body.findall("{*}head"):
            if language and head.get(XML_LANG, language) != language:
                self.beside.add(head)


def _is_epidoc(body: Element) -> bool:
    """Any book may have divisions of these types, so one of them alone proves nothing."""
    parts = [part for part in body if name_of(part) != "head"]
    if any("urn:cts:" in value for part in (body, *parts) for value in part.values()):
        return True
    editions = [part for part in parts if _type(part) == "edition"]
    has_others = any(_type(part) not in _KNOWN and text_of(part).strip() for part in parts)
    return any(has(edition, "ab") or not has_others for edition in editions)


def _editions(divisions: list[Element]) -> list[Element]:
    editions = [div for div in divisions if _type(div) == "edition" and text_of(div).strip()]
    return (
        [div for div in editions if div.get("subtype") == "primary"]
        or [div for div in editions if not _DERIVED.search(div.get("subtype", ""))]
        or editions[:1]
    )


def _translations(divisions: list[Element]) -> list[Element]:
    """Perseus keeps each translation in a file of its own, where it is the text."""
    if any(_type(div) not in _KNOWN for div in divisions):
        return []
    found = [div for div in divisions if _type(div) == "translation" and text_of(div).strip()]
    return [div for div in found if div.get(XML_LANG) == found[0].get(XML_LANG)]


def _type(division: Element) -> str:
    return str(division.get("type", "")).lower()
