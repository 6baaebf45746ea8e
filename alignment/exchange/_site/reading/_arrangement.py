"""Where each segment stands in the site, and where its counterparts do."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from alignment._connected import connected
from alignment._differing.chapters import chapter_starts
from alignment._differing.lacunae import with_lacunae
from alignment._differing.link_groups import link_groups
from alignment._differing.moves import moved_ends
from alignment._differing.notes import note_of
from alignment.comparing._layout import lay_out, passages_of, spanning_pairs
from alignment.edition import Edition
from alignment.exchange._blocks import Blocks
from alignment.exchange._site.reading._bands import Banding
from alignment.exchange._site.reading._pages import Page, cut_into_pages
from alignment.exchange._view import View
from alignment.marked_text import Note
from alignment.spans import Span, span_at


class Spot(NamedTuple):
    version: int
    segment: int


class Arrangement:
    """A passage is all the segments, of any version, that links connect."""

    def __init__(self, edition: Edition, view: View) -> None:
        self.edition, self.versions = edition, edition.versions
        self.layouts = [Blocks(version) for version in self.versions]
        self.names = _names([version.siglum for version in self.versions])
        self.chapters = [dict(chapter_starts(version)) for version in self.versions]
        pairs = spanning_pairs(with_lacunae(edition))
        self.passages = passages_of(edition, pairs)
        self._members: dict[int, dict[int, list[int]]] = defaultdict(dict)
        for version, own in enumerate(self.passages):
            for n, passage in enumerate(own):
                self._members[passage].setdefault(version, []).append(n)
        groups = connected((pair.a, pair.b) for pair in pairs if pair.links)
        self.compared = {version: group for group in groups for version in group}
        self._lost = {
            (pair.a + pair.b - at, self.passages[at][mark.segment])
            for pair in pairs
            for mark in pair.marks
            for at in [getattr(pair, mark.side)]
            if mark.state == "lacuna"
        }
        moved = [
            (pair.a, n)
            for pair in pairs
            for n, _ in moved_ends(
                self.versions[pair.a], self.versions[pair.b], link_groups(pair.links)
            )
        ]
        self._moved = {self.passages[version][n] for version, n in moved}
        slots = [one for one in lay_out(edition, pairs, view.leading, moved) if not one.in_notes]
        self._slots = {
            (version, n): at
            for at, slot in enumerate(slots)
            for version, own in slot.standing.items()
            for n in own
        }
        away = {one for one in slots if one.other_end}
        titles = self.chapters[view.leading]
        banding = Banding(self.layouts, slots, view.leading, titles, away)
        self.bands = banding.bands
        self.pages = list(cut_into_pages(edition, view, self.bands, titles, banding.size))
        self.page_of_band = [page for page in self.pages for _ in page.bands]
        self._band_of: list[list[int]] = [[] for _ in self.versions]
        for at, band in enumerate(self.bands):
            for version, cell in band.cells.items():
                self._band_of[version] += [at] * len(cell)
        self.notes: dict[tuple[int, int], list[Note]] = defaultdict(list)
        """By band and version."""
        for version, text in enumerate(self.versions):
            for note in text.notes:
                self.notes[self.band_at(version, note.start), version].append(note)

    def span(self, version: int, own: range) -> Span:
        """That of a cell, with all up to the next one."""
        text = self.versions[version]
        end = text.segments[own.stop][0] if own.stop < text.running_count else text.notes_start
        return text.segments[own.start][0] if own.start else 0, end

    def band_at(self, version: int, offset: int) -> int:
        """A note stands in the band that calls it."""
        bands = self._band_of[version]
        offset = self.layouts[version].runs.running_offset(offset)
        at = span_at(self.versions[version].segments, offset)
        return bands[min(at, len(bands) - 1)] if bands else 0

    def band_of(self, spot: Spot) -> int:
        return self.band_at(spot.version, self.versions[spot.version].segments[spot.segment][0])

    def page_of(self, spot: Spot) -> Page:
        return self.page_of_band[self.band_of(spot)]

    def id_of(self, spot: Spot) -> str:
        return f"{self.names[spot.version]}-{spot.segment + 1}"

    def href(self, spot: Spot, here: Page, id: str = "") -> str:
        """To the segment, or to the element with this `id` in it."""
        page = self.page_of(spot)
        return f"{'' if page is here else page.file}#{id or self.id_of(spot)}"

    def spot_at(self, version: int, offset: int) -> Spot:
        return Spot(version, span_at(self.versions[version].segments, offset))

    def is_in_a_note(self, spot: Spot) -> bool:
        return note_of(self.versions[spot.version], spot.segment) is not None

    def is_lost(self, version: int, spot: Spot) -> bool:
        """Whether a version has a lacuna in place of another's segment."""
        return (version, self.passages[spot.version][spot.segment]) in self._lost

    def counterparts(self, spot: Spot, version: int) -> list[int]:
        return self._members[self.passages[spot.version][spot.segment]].get(version, [])

    def elsewhere(self, spot: Spot) -> Iterator[Spot]:
        """The counterpart in each version that has it in another place."""
        passage = self.passages[spot.version][spot.segment]
        for version, own in self._members[passage].items():
            if version != spot.version and not any(
                self._stand_together(spot, Spot(version, n), passage) for n in own
            ):
                yield Spot(version, own[0])

    def comes_later(self, one: Spot, other: Spot) -> bool:
        first, second = ((self.band_of(spot), self._slots.get(spot, 0)) for spot in (other, one))
        return first < second

    def _stand_together(self, one: Spot, other: Spot, passage: int) -> bool:
        if self._slots.get(one, -1) == self._slots.get(other):
            return True
        is_noted = self.is_in_a_note(one)
        if self.band_of(one) != self.band_of(other) or is_noted != self.is_in_a_note(other):
            return False
        return is_noted or passage not in self._moved


def _names(sigla: Sequence[str]) -> list[str]:
    """For addresses: the letters and digits of each siglum, and its position if that is needed."""
    plain = ["".join(re.findall(r"[^\W_]", normalize("NFKC", siglum))) for siglum in sigla]
    return [
        name if name and name not in plain[:n] else f"{name}_{n + 1}"
        for n, name in enumerate(plain)
    ]
