"""TEI parallel segmentation: one running text with an `app` wherever the versions differ.

Segments that are alike share an `s`, with an `app` for each group of words that differs. Other
passages are whole readings. A moved passage is a reading at the place where its version has it,
and points to the place of its counterpart, which points back. A segment with
`rend="joined"` follows the one before it without a space. What the reader chose to ignore
makes no `app`.
"""

from collections.abc import Sequence
from itertools import combinations, pairwise

from alignment._files.storable import storable
from alignment._files.xml import Element, parse_xml_file
from alignment._importing.tei_parallel import GAP, read_parallel
from alignment._pairing import paired
from alignment.comparing import Ignore, Row, Synopsis
from alignment.comparing._broken import breaks_in
from alignment.comparing._groups import shared_language
from alignment.edition import Edition
from alignment.exchange import _tei_frame as frame
from alignment.exchange._levelling import levelled
from alignment.exchange._source import Source
from alignment.exchange._view import View
from alignment.exchange._xml import append_text, child, serialised

_ALIKE = 0.5
"""The share of the longest reading's words that all must have for a comparison word by word."""
_TEXT = "text.all"


def write(edition: Edition, view: View) -> bytes:
    root = frame.document(edition, parallel=True)
    writer = _Writer(Synopsis(edition, view.leading), view.ignore)
    writer.fill(child(child(root, "text", id_=_TEXT), "body"), view)
    frame.add_links(
        root, edition, lambda version, n: writer.ids[version, n], [_TEXT] * len(edition.versions)
    )
    return serialised(root)


class _Writer:
    def __init__(self, synopsis: Synopsis, ignore: Ignore) -> None:
        self.synopsis, self.edition, self.leading = synopsis, synopsis.edition, synopsis.leading
        self.names = frame.witness_ids(self.edition)
        self.texts = [list(map(storable, v.segment_texts())) for v in self.edition.versions]
        self.ends = {cell.other_end for row in synopsis.rows for cell in row.cells}
        self.joined = [
            {n for n, (last, span) in enumerate(pairwise(v.segments), 1) if last[1] == span[0]}
            for v in self.edition.versions
        ]
        self.ids: dict[tuple[int, int], str] = {}
        for row in synopsis.rows:
            self._mark_gaps(row)
            if ignore != Ignore():
                self._level(row, ignore)

    def _mark_gaps(self, row: Row) -> None:
        """Lacunae within a passage. Those that take a whole passage are readings by themselves."""
        for at, (cell, version) in enumerate(zip(row.cells, self.edition.versions, strict=True)):
            for n in cell.segments:
                text = self.texts[at][n]
                inner = range(len(text) + 1) if "lacuna" in cell.changes else range(1, len(text))
                breaks = sorted({offset for offset in breaks_in(version, [n]) if offset in inner})
                parts = pairwise([0, *breaks, len(text)])
                self.texts[at][n] = GAP.join(text[start:end] for start, end in parts)

    def _level(self, row: Row, ignore: Ignore) -> None:
        versions, texts = self.edition.versions, self.texts
        order = sorted(range(len(versions)), key=lambda n: n != self.leading)
        for model, at in combinations(order, 2):
            language = shared_language(versions[model], versions[at])
            own, other = row.cells[at].segments, row.cells[model].segments
            for n, m in zip(own, other, strict=True) if len(own) == len(other) else ():
                if language is not None and GAP not in texts[at][n] + texts[model][m]:
                    texts[at][n] = levelled(texts[at][n], texts[model][m], ignore, language)

    def fill(self, body: Element, view: View) -> None:
        paragraphs = self.edition.versions[self.leading].segment_paragraphs()
        block, current = child(body, "p"), 0
        for row in view.counting(self.synopsis.rows, len(self.synopsis.rows)):
            own = row.cells[self.leading].standing
            if own and paragraphs[own[0]] != current:
                block.tail = "\n"
                block, current = child(body, "p"), paragraphs[own[0]]
            if False in self._joins(row):
                append_text(block, "\n")
            if not self._add_shared(block, row):
                self._add_readings(block, row)

    def _joins(self, row: Row) -> set[bool]:
        cells = zip(row.cells, self.joined, strict=True)
        return {cell.standing[0] in joined for cell, joined in cells if cell.standing}

    def _add_segment(self, parent: Element, name: str, version: int, number: int) -> Element:
        segment = frame.add_segment(parent, self.edition.level, name)
        if number in self.joined[version]:
            segment.set("rend", "joined")
        return segment

    def _add_shared(self, block: Element, row: Row) -> bool:
        if (
            row.number in self.ends
            or len(self._joins(row)) > 1
            or any(len(cell.standing) != 1 or cell.other_end is not None for cell in row.cells)
        ):
            return False
        words = [self.texts[n][cell.standing[0]].split() for n, cell in enumerate(row.cells)]
        shared = _shared_words(words)
        if len(shared) < _ALIKE * max(map(len, words)):
            return False
        name = f"passage.{row.number + 1}"
        self.ids |= {(n, cell.standing[0]): name for n, cell in enumerate(row.cells)}
        segment = self._add_segment(block, name, 0, row.cells[0].standing[0])
        done, plain = [0] * len(words), list[str]()
        for places in [*shared, [len(own) for own in words]]:
            if places != done:
                _append(segment, " ".join([*plain, ""]))
                between = [" ".join(own[done[n] : places[n]]) for n, own in enumerate(words)]
                for version, reading in self._readings(child(segment, "app"), between):
                    _append(reading, between[version])
                plain = [""]
            plain += words[0][places[0] : places[0] + 1]
            done = [place + 1 for place in places]
        _append(segment, " ".join(plain))
        return True

    def _add_readings(self, block: Element, row: Row) -> None:
        kind = "transposition" if "moved" in row.changes else ""
        app = child(block, "app", id_=f"passage.{row.number + 1}", type=kind)
        keys = [
            (
                tuple((self.texts[n][at], at in self.joined[n]) for at in cell.standing),
                cell.other_end,
                cell.state == "lacuna" and not cell.segments,
            )
            for n, cell in enumerate(row.cells)
        ]
        for version, reading in self._readings(app, keys):
            texts, other_end, lacuna = keys[version]
            if other_end is not None:
                reading.set("corresp", f"#passage.{other_end + 1}")
            if lacuna:
                child(reading, "gap", reason="lacuna")
            alike = [n for n, key in enumerate(keys) if key == keys[version]]
            for place, (text, joined) in enumerate(texts):
                number = row.cells[version].standing[place]
                name = f"{self.names[version]}.{number + 1}"
                append_text(reading, " " if place and not joined else "")
                _append(self._add_segment(reading, name, version, number), text)
                self.ids |= {(n, row.cells[n].standing[place]): name for n in alike}

    def _readings(self, app: Element, keys: Sequence[object]) -> list[tuple[int, Element]]:
        """An empty element for each distinct key, with the first version that has it."""
        alike: dict[object, list[int]] = {}
        for n in sorted(range(len(keys)), key=lambda n: n != self.leading):
            alike.setdefault(keys[n], []).append(n)
        readings = []
        for versions in alike.values():
            wit = " ".join(f"#{self.names[n]}" for n in sorted(versions))
            name = "lem" if self.leading in versions else "rdg"
            readings.append((versions[0], child(app, name, wit=wit)))
        return readings


def _append(parent: Element, text: str) -> None:
    first, *others = text.split(GAP)
    append_text(parent, first)
    for part in others:
        child(parent, "gap", reason="lacuna")
        append_text(parent, part)


def _shared_words(words: list[list[str]]) -> list[list[int]]:
    """For each word that all versions have, its position in each."""
    places = [[n] for n in range(len(words[0]))]
    for other in words[1:]:
        left = [words[0][place[0]] for place in places]
        places = [[*places[i], j] for i, j in paired(left, other)]
    return places


def read(source: Source) -> list[Edition]:
    root = parse_xml_file(source.file.content, source.file.name)
    return [read_parallel(root, source.origin, source.notices)]
