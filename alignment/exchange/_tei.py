"""Stand-off TEI: each version whole and in its own order, and the links apart from them.

Under `xml:space="preserve"`, the characters in a version's `body` are exactly its text.
"""

from collections import deque

from alignment._files.storable import UNSTORABLE
from alignment._files.xml import Element, parse_xml_file
from alignment._importing.tei_stand_off import read_stand_off
from alignment.edition import Edition, Version
from alignment.exchange import _tei_frame as frame
from alignment.exchange._source import Source
from alignment.exchange._view import View
from alignment.exchange._xml import XML_SPACE, append_text, child, language_tag, serialised


def write(edition: Edition, view: View) -> bytes:
    root = frame.document(edition, parallel=False)
    names = frame.witness_ids(edition)
    group = child(child(root, "text"), "group")
    group.text = "\n"
    for name, version in zip(names, edition.versions, strict=True):
        language = language_tag(version.language)
        text = child(
            group, "text", id_=f"text.{name}", n=version.siglum, source=f"#{name}", lang_=language
        )
        text.tail = "\n"
        _BodyWriter(version, name, edition.level).fill(child(text, "body"))
    frame.add_links(
        root,
        edition,
        lambda version, n: f"{names[version]}.{n + 1}",
        [f"text.{name}" for name in names],
    )
    return serialised(root)


class _BodyWriter:
    def __init__(self, version: Version, name: str, level: str) -> None:
        self.version, self.name, self.level = version, name, level
        points = [(offset, "pb", page) for offset, page in version.pages]
        points += [(offset, "gap", cut) for offset, cut in version.lacunae]
        self.points = deque(sorted(points, key=lambda point: point[0]))
        self.at = 0

    def fill(self, body: Element) -> None:
        body.set(XML_SPACE, "preserve")
        version, division = self.version, body
        paragraphs = version.segment_paragraphs()
        starts, ends = ({span[edge] for span in version.headings} for edge in (0, 1))
        block = None
        for n, (start, end) in enumerate(version.segments):
            opens = start in starts or self.at in ends or paragraphs[n] != paragraphs[n - 1]
            if block is None or opens:
                # Only XML's own white space may stand between paragraphs.
                if not version.text[self.at : start].strip(" \t\r\n"):
                    self._copy(division, start)
                elif block is not None:
                    self._copy(block, start)
                if start in starts:
                    division = child(body, "div")
                block = child(division, "head" if start in starts else "p")
            self._copy(block, start)
            self._copy(frame.add_segment(block, self.level, f"{self.name}.{n + 1}"), end)
        block = child(body, "p") if block is None else block
        self._copy(block, len(version.text))
        while self.points:
            self._add_point(block)

    def _add_point(self, parent: Element) -> None:
        _, name, label = self.points.popleft()
        child(parent, name, n=label, reason="lacuna" if name == "gap" else "")

    def _copy(self, parent: Element, end: int) -> None:
        while self.points and self.points[0][0] < end:
            self._characters(parent, max(self.points[0][0], self.at))
            self._add_point(parent)
        self._characters(parent, end)

    def _characters(self, parent: Element, end: int) -> None:
        text = self.version.text
        for forbidden in UNSTORABLE.finditer(text, self.at, end):
            append_text(parent, text[self.at : forbidden.start()])
            child(parent, "g", n=f"U+{ord(forbidden[0]):04X}")
            self.at = forbidden.end()
        append_text(parent, text[self.at : end])
        self.at = end


def read(source: Source) -> list[Edition]:
    return [read_stand_off(parse_xml_file(source.file.content, source.file.name), source.origin)]
