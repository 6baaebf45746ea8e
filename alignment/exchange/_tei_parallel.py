"""TEI parallel segmentation: one running text with an `app` wherever the versions differ.

Segments that are alike share an `s`, with an `app` for each group of words that differs. Other
passages are whole readings. A moved passage is a reading at the place where its version has it,
and points to the place of its counterpart, which points back. A segment with
`rend="joined"` follows the one before it without a space. What the reader chose to ignore
makes no `app`. The author's notes follow in a `div` of their own.
"""

from bisect import bisect_right
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, combinations, pairwise

from alignment._files.xml import Element, parse_xml_file
from alignment._importing.tei_parallel import read_parallel
from alignment.comparing import Ignore, Row, Synopsis
from alignment.comparing._broken import breaks_in
from alignment.comparing._groups import shared_language
from alignment.edition import Edition
from alignment.exchange import _tei_frame as frame
from alignment.exchange._levelling import levelled
from alignment.exchange._shared_words import RESTYLED, Words, cut, shared_words
from alignment.exchange._source import Source
from alignment.exchange._tei_excerpts import GAP, Excerpt, append_excerpt, excerpts_of
from alignment.exchange._view import View
from alignment.exchange._xml import append_text, child, serialised
from alignment.marked_text import Markup

_ALIKE = 0.5
"""The share of the longest reading's words that all must have for a comparison word by word."""
_TEXT = "text.all"


def write(edition: Edition, view: View) -> bytes:
    root = frame.document(edition, parallel=True)
    writer = _Writer(Synopsis(edition, view.leading, ignore=view.ignore), view.ignore)
    writer.fill(child(child(root, "text", id_=_TEXT), "body"), view)
    frame.add_links(
        root, edition, lambda version, n: writer.ids[version, n], [_TEXT] * len(edition.versions)
    )
    frame.add_asides(root, edition)
    return serialised(root)


class _Writer:
    def __init__(self, synopsis: Synopsis, ignore: Ignore) -> None:
        self.synopsis, self.edition, self.leading = synopsis, synopsis.edition, synopsis.leading
        self.names = frame.witness_ids(self.edition)
        self.segments = list(map(excerpts_of, self.edition.versions, self.names))
        self.ends = {cell.other_end for row in synopsis.rows for cell in row.cells}
        self.joined = [
            {n for n, (last, span) in enumerate(pairwise(v.segments), 1) if last[1] == span[0]}
            for v in self.edition.versions
        ]
        self.ids: dict[tuple[int, int], str] = {}
        for row in synopsis.rows:
            if "emphasis" in row.changes:
                self._mark_restyled(row)
            self._mark_gaps(row)
            if replace(ignore, emphasis=False) != Ignore():
                self._level(row, ignore)

    def _reword(self, version: int, n: int, text: str) -> None:
        self.segments[version][n] = self.segments[version][n].reading(text)

    def _mark_restyled(self, row: Row) -> None:
        cells = zip(self.segments, row.cells, self.synopsis.wording(row), strict=True)
        for own, cell, wording in cells:
            for n, stretches in zip(cell.segments, wording, strict=True):
                spans = pairwise([0, *accumulate(len(one.text) for one in stretches)])
                placed = zip(spans, stretches, strict=True)
                found = (Markup(*span, RESTYLED) for span, one in placed if one.emphasis_differs)
                own[n] = replace(own[n], markup=(*own[n].markup, *found))

    def _mark_gaps(self, row: Row) -> None:
        """Lacunae within a passage. Those that take a whole passage are readings by themselves."""
        for at, (cell, version) in enumerate(zip(row.cells, self.edition.versions, strict=True)):
            for n in cell.segments if version.lacunae else ():
                text = self.segments[at][n].text
                inner = range(len(text) + 1) if "lacuna" in cell.changes else range(1, len(text))
                breaks = sorted({offset for offset in breaks_in(version, [n]) if offset in inner})
                parts = pairwise([0, *breaks, len(text)])
                self._reword(at, n, GAP.join(text[start:end] for start, end in parts))

    def _level(self, row: Row, ignore: Ignore) -> None:
        versions = self.edition.versions
        for model, at in combinations(self._leading_first(), 2):
            language = shared_language(versions[model], versions[at])
            own, other = row.cells[at].segments, row.cells[model].segments
            for n, m in zip(own, other, strict=True) if len(own) == len(other) else ():
                texts = self.segments[at][n].text, self.segments[model][m].text
                if language is not None and GAP not in "".join(texts):
                    self._reword(at, n, levelled(*texts, ignore, language))

    def fill(self, body: Element, view: View) -> None:
        paragraphs = self.edition.versions[self.leading].segment_paragraphs()
        block, current, notes = child(body, "p"), 0, None
        for row in view.counting(self.synopsis.rows, len(self.synopsis.rows)):
            own = row.cells[self.leading].standing
            parent = block.getparent()
            if row.in_notes and ((opened := self._notes_opened(row)) or notes is None):
                notes = child(body, "div", type="notes") if notes is None else notes
                parent = child(notes, "note", type="authorial", **opened)
                parent.tail = "\n"
            if parent is not block.getparent() or (own and paragraphs[own[0]] != current):
                block.tail = "\n"
                block, current = child(parent, "p"), paragraphs[own[0]] if own else current
            if False in self._joins(row):
                append_text(block, "\n")
            if not self._add_shared(block, row):
                self._add_readings(block, row)

    def _notes_opened(self, row: Row) -> dict[str, str]:
        """The attributes of a `note`, if every version that has words here begins one."""
        calls, labels = [], []
        for at in self._leading_first():
            version = self.edition.versions[at]
            for n in row.cells[at].standing[:1]:
                start = version.segments[n][0]
                number = bisect_right(version.notes, start, key=lambda note: note.start) - 1
                if n and version.segments[n - 1][0] >= version.notes[number].start:
                    return {}
                calls.append(f"#{frame.call_id(self.names[at], number)}")
                labels.append(version.notes[number].label)
        return {"n": labels[0], "target": " ".join(calls)} if calls else {}

    def _leading_first(self) -> list[int]:
        return sorted(range(len(self.names)), key=lambda n: n != self.leading)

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
        own = [Words(self.segments[n][cell.standing[0]]) for n, cell in enumerate(row.cells)]
        shared = shared_words([one.words for one in own])
        if len(shared) < _ALIKE * max(len(one.words) for one in own):
            return False
        name = f"passage.{row.number + 1}"
        self.ids |= {(n, cell.standing[0]): name for n, cell in enumerate(row.cells)}
        segment = self._add_segment(block, name, 0, row.cells[0].standing[0])
        for n, (is_shared, parts) in enumerate(cut(own, shared)):
            append_text(segment, " " if n else "")
            if is_shared:
                self._append(segment, enumerate(parts))
                continue
            kind = "emphasis" if len({part.text for part in parts}) == 1 else ""
            is_restyled = any(one.kind == RESTYLED for part in parts for one in part.markup)
            keys = [(part.text, is_restyled and part.emphasis()) for part in parts]
            for alike, reading in self._readings(child(segment, "app", type=kind), keys):
                self._append(reading, ((n, parts[n]) for n in alike))
        return True

    def _add_readings(self, block: Element, row: Row) -> None:
        kind = "transposition" if "moved" in row.changes else ""
        app = child(block, "app", id_=f"passage.{row.number + 1}", type=kind)
        is_restyled = "emphasis" in row.changes
        keys = [
            (
                tuple(
                    (own[at].text, is_restyled and own[at].emphasis(), at in joined)
                    for at in cell.standing
                ),
                cell.other_end,
                cell.state == "lacuna" and not cell.segments,
            )
            for own, joined, cell in zip(self.segments, self.joined, row.cells, strict=True)
        ]
        for alike, reading in self._readings(app, keys):
            version = alike[0]
            _texts, other_end, lacuna = keys[version]
            if other_end is not None:
                reading.set("corresp", f"#passage.{other_end + 1}")
            if lacuna:
                child(reading, "gap", reason="lacuna")
            for place, number in enumerate(row.cells[version].standing):
                name = f"{self.names[version]}.{number + 1}"
                append_text(reading, " " if place and number not in self.joined[version] else "")
                own = [(n, row.cells[n].standing[place]) for n in alike]
                segment = self._add_segment(reading, name, version, number)
                self._append(segment, ((n, self.segments[n][at]) for n, at in own))
                self.ids |= dict.fromkeys(own, name)

    def _readings(self, app: Element, keys: Sequence[Hashable]) -> list[tuple[list[int], Element]]:
        """An empty element for each distinct key, with the versions that have it."""
        alike: dict[Hashable, list[int]] = {}
        for n in self._leading_first():
            alike.setdefault(keys[n], []).append(n)
        readings = []
        for versions in alike.values():
            wit = " ".join(f"#{self.names[n]}" for n in sorted(versions))
            name = "lem" if self.leading in versions else "rdg"
            readings.append((versions, child(app, name, wit=wit)))
        return readings

    def _append(self, parent: Element, alike: Iterable[tuple[int, Excerpt]]) -> None:
        def written(part: Excerpt) -> Excerpt:
            return replace(part, markup=tuple(one for one in part.markup if one.kind != RESTYLED))

        append_excerpt(
            parent, {self.names[n]: written(one) if one.markup else one for n, one in alike}
        )


def read(source: Source) -> list[Edition]:
    root = parse_xml_file(source.file.content, source.file.name)
    return [read_parallel(root, source.origin, source.notices)]
