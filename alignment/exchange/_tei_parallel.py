"""TEI parallel segmentation: the base text, with an `app` for each variant of the collation.

Each version is in the file whole and in its own order. So a passage that moved is a reading at the
place where its version has it, and points to its counterpart, which points back. The author's
notes follow in a `div` of their own.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from alignment._files.xml import Element, parse_xml_file
from alignment._importing.tei_parallel import read_parallel
from alignment.collating import Collation
from alignment.edition import Edition
from alignment.exchange import _tei_frame as frame
from alignment.exchange._source import Source
from alignment.exchange._tei_apparatus import ApparatusWriter
from alignment.exchange._tei_differences import Difference, Differences, claims_of
from alignment.exchange._tei_entries import Entry, entries_of
from alignment.exchange._tei_excerpts import excerpts_of
from alignment.exchange._tei_running import Positions, RunningText, Step
from alignment.exchange._tei_tokens import Tokens
from alignment.exchange._view import View
from alignment.exchange._xml import child, serialised

_TEXT = "text.all"


def write(edition: Edition, view: View) -> bytes:
    root = frame.document(edition, parallel=True)
    writer = _Writer(Collation(edition, view.apparatus_base, ignore=view.ignore), view)
    writer.fill(child(child(root, "text", id_=_TEXT), "body"))
    ids = writer.text.ids
    frame.add_links(root, edition, lambda *segment: ids[segment], [_TEXT] * len(edition.versions))
    frame.add_terms(root, writer.apparatus.categories)
    frame.add_asides(root, edition)
    return serialised(root)


class _Writer:
    def __init__(self, collation: Collation, view: View) -> None:
        edition, self.base = collation.edition, collation.base
        self.names = frame.witness_ids(edition)
        self.tokens = tokens = list(map(Tokens, edition.versions))
        self.order = sorted(range(len(tokens)), key=lambda n: n != self.base)
        base = tokens[self.base]
        self.headings = [base.within(span, base.parts[0]) for span in base.version.headings]
        claims = claims_of(collation, view)
        self.differences = [
            [Differences(collation, n, base, tokens[n], part).of(claims[n]) for n in self.order[1:]]
            for part in (0, 1)
        ]
        breaks = set(self._breaks())
        excerpts = []
        for n, version in enumerate(edition.versions):
            others = (one for one in version.lacunae if (n, self._token(n, one[0])) not in breaks)
            excerpts.append(excerpts_of(replace(version, lacunae=tuple(others)), self.names[n]))
        self.text = RunningText(self.names, edition.level, tokens, excerpts)
        self.apparatus = ApparatusWriter(self.text, tokens, breaks)

    def _token(self, version: int, offset: int) -> int | None:
        """The one after the offset, unless that lies within a token."""
        tokens = self.tokens[version]
        n = tokens.index(offset)
        return None if n and offset < tokens.starts[n - 1] + len(tokens.texts[n - 1]) else n

    def _breaks(self) -> Iterator[tuple[int, int]]:
        """Where a witness breaks off right at an entry, whose reading then has the `gap`."""
        known = {
            (n, self._token(n, offset))
            for n, tokens in enumerate(self.tokens)
            for offset, _ in tokens.version.lacunae
        }
        for one in (one for part in self.differences for own in part for one in own):
            if one.cause.kind == "lacuna" and one.written:
                place = (one.version, one.own.start) if one.base else (self.base, one.base.start)
                if place in known and not (one.base and one.own):
                    yield place

    def fill(self, body: Element) -> None:
        base = self.tokens[self.base]
        paragraphs = enumerate(pairwise(base.version.segment_paragraphs()), 1)
        starts = {base.firsts[n] for n, (one, other) in paragraphs if one != other}
        starts.update(base.index(note.start) for note in base.version.notes)
        notes = None
        for part in (0, 1):
            parent, follows_a_heading = body, False
            for at, steps in self._blocks(part, sorted(starts)):
                if part and ((opened := self._notes_opened(at, steps)) or notes is None):
                    notes = child(body, "div", type="notes") if notes is None else notes
                    parent = child(notes, "note", type="authorial", **opened)
                    parent.tail = "\n"
                is_heading = not part and self._is_heading(at, steps)
                if is_heading and not follows_a_heading:
                    parent = child(body, "div")
                block, follows_a_heading = child(parent, "head" if is_heading else "p"), is_heading
                block.tail = "\n"
                self.text.start_block(block, at)
                self.text.write(block, at, steps)
        self.apparatus.join_moves()

    def _is_heading(self, at: Positions, steps: list[Step]) -> bool:
        """Whether the block is one of the base text's. Milestones mark those of each version."""
        first, size = at[self.base], sum(step.sizes[self.base] for step in steps)
        return any(first in own and first + size <= own.stop for own in self.headings)

    def _blocks(self, part: int, starts: list[int]) -> Iterator[tuple[Positions, list[Step]]]:
        """The base text's paragraphs. Each note that it lacks is one more."""
        whole = self.tokens[self.base].parts[part]
        inside = starts[bisect_left(starts, whole.start + 1) : bisect_left(starts, whole.stop)]
        entries = deque(entries_of(self.differences[part], inside))
        at = {n: self.tokens[n].parts[part].start for n in self.order}
        for end in [*inside, whole.stop]:
            own = []
            while entries and (end == whole.stop or self._is_before(entries[0], end)):
                own.append(entries.popleft())
            first, block = at, list[Step]()
            for step in self.apparatus.steps(at, end, own):
                if part and block and self._notes_opened(at, [step]):
                    yield first, block
                    first, block = at, []
                block.append(step)
                at = {n: token + step.sizes[n] for n, token in at.items()}
            if block or not part:
                yield first, block

    def _is_before(self, entry: Entry, token: int) -> bool:
        """Between two paragraphs, added words go with the second only if they lead into it."""
        if not entry.start == entry.end == token:
            return entry.start < token
        return not any(map(self._leads_in, entry.differences))

    def _leads_in(self, one: Difference) -> bool:
        opening = self.tokens[one.version].opening
        if not (one.own and one.own.start in opening):
            return False
        # Whole sentences that were added below a heading are no part of it.
        is_below_a_heading = any(one.base.start == own.stop for own in self.headings)
        return is_below_a_heading or one.own.stop not in opening

    def _notes_opened(self, at: Positions, steps: list[Step]) -> dict[str, str]:
        """The attributes of a `note`, if every version that has words here begins one."""
        calls, labels = [], []
        for n in (n for n in at if any(step.sizes[n] for step in steps)):
            tokens = self.tokens[n]
            notes = tokens.version.notes
            number = bisect_left(notes, at[n], key=lambda note: tokens.index(note.start))
            if number == len(notes) or tokens.index(notes[number].start) != at[n]:
                return {}
            calls.append(f"#{frame.call_id(self.names[n], number)}")
            labels.append(notes[number].label)
        return {"n": labels[0], "target": " ".join(calls)} if calls else {}


def read(source: Source) -> list[Edition]:
    root = parse_xml_file(source.file.content, source.file.name)
    return [read_parallel(root, source.origin, source.notices)]
