"""Crossline's own stand-off TEI, in which a version's `body` is exactly its text."""

from dataclasses import replace

from alignment._files.xml import XML_ID, Element, below, name_of, pointers
from alignment._importing import tei_frame as frame
from alignment.edition import Edition, Version
from alignment.spans import Span


def read_stand_off(root: Element, origin: str) -> Edition:
    witnesses = frame.read_witnesses(root)
    versions, ids = {}, []
    for text in root.iterfind("{*}text/{*}group/{*}text"):
        (name,) = pointers(text, "source")
        body = _BodyReader()
        body.walk(next(below(text, "body")))
        versions[name] = body.version(witnesses[name])
        ids.append(list(body.segments))
    return frame.read_edition(root, versions, ids, origin)


class _BodyReader:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self.at = 0
        self.segments: dict[str, Span] = {}
        self.headings: list[Span] = []
        self.pages: list[tuple[int, str]] = []
        self.lacunae: list[tuple[int, str]] = []

    def walk(self, element: Element, *, in_segment: bool = False) -> None:
        name, start, before = name_of(element), self.at, len(self.segments)
        is_segment = name in ("s", "seg") and not in_segment
        if name == "pb":
            self.pages.append((start, element.get("n", "")))
        elif name == "gap":
            self.lacunae.append((start, element.get("n", "")))
        elif name == "g" and element.get("n", "").startswith("U+"):
            self._add(chr(int(element.get("n", "")[2:], 16)))
        self._add(element.text)
        for inner in element:
            # An editor may have added notes to the export. They are not the author's text.
            if name_of(inner) not in ("note", "desc"):
                self.walk(inner, in_segment=in_segment or is_segment)
            self._add(inner.tail)
        if is_segment:
            self.segments[element.get(XML_ID) or f" {start}"] = start, self.at
        elif name == "head" and (inside := list(self.segments.values())[before:]):
            self.headings.append((inside[0][0], inside[-1][1]))

    def version(self, witness: Version) -> Version:
        return replace(
            witness,
            text="".join(self.parts),
            segments=tuple(self.segments.values()),
            headings=tuple(self.headings),
            pages=tuple(self.pages),
            lacunae=tuple(self.lacunae),
        )

    def _add(self, text: str | None) -> None:
        self.parts.append(text or "")
        self.at += len(self.parts[-1])
