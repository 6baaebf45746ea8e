"""The body of each reading page."""

from collections.abc import Iterator

from alignment.edition import Edition
from alignment.exchange._site.reading import _controls as controls
from alignment.exchange._site.reading._apparatus import Apparatus
from alignment.exchange._site.reading._arrangement import Arrangement, Spot
from alignment.exchange._site.reading._column import Column
from alignment.exchange._site.reading._html import tag
from alignment.exchange._site.reading._pages import Page
from alignment.exchange._site.reading._pointers import Pointers
from alignment.exchange._site.reading._variants import Variants
from alignment.exchange._site.reading._word_links import LinkedWords
from alignment.exchange._view import View

_MOST_COLUMNS = 4
"""Without the script, more versions than these stand below one another."""
_A_LONG_GAP = 600


class ReadingPages:
    """All pages of a work lie in one folder."""

    def __init__(self, edition: Edition, view: View) -> None:
        self._edition, self._view = edition, view
        self._arrangement = arrangement = Arrangement(edition, view)
        self.pages = arrangement.pages
        variants, words = Variants(arrangement, view), LinkedWords(arrangement)
        self._columns = [
            Column(arrangement, at, markings, words, view)
            for at, markings in enumerate(variants.markings)
        ]
        self._listed = variants.listed
        self._apparatus = Apparatus(arrangement, variants.listed, view)
        self._pointers = Pointers(arrangement, view)
        present = {token[-1] for own in variants.markings for one in own for token in one.differs}
        present |= {"marks"} if present else set()
        present |= {"apparatus", "unfolded"} if variants.listed else set()
        present |= {"notes"} if any(column.has_notes for column in self._columns) else set()
        if any(one.version.pages or one.runs.lines for one in arrangement.layouts):
            present.add("numbers")
        self._bar = controls.bar(edition, view, present)

    def address(self, version: int, segment: int) -> tuple[Page, str]:
        """The page that has a segment, and the id of its element."""
        spot = Spot(version, segment)
        return self._arrangement.page_of(spot), self._arrangement.id_of(spot)

    def notes(self) -> Iterator[tuple[int, int, str]]:
        """The editors' notes, each after the version and the segment at which it stands."""
        spot_at, base = self._arrangement.spot_at, self._view.apparatus_base
        for one in self._listed:
            if one.entry.note:
                yield *spot_at(base, one.offset), one.entry.note
        for at, column in enumerate(self._columns):
            for offset, aside in column.asides():
                yield *spot_at(at, offset - 1), aside.text

    def body(self, page: Page) -> str:
        bands = "\n".join(self._band(at, page) for at in page.bands)
        count = len(self._columns)
        return tag(
            "div",
            self._bar + tag("div", bands, "text") + controls.panel(self._view),
            "reading" + " alone" * (count == 1) + " many" * (count > _MOST_COLUMNS),
            data_base=self._view.apparatus_base,
        )

    def _band(self, at: int, page: Page) -> str:
        bands = self._arrangement.bands
        cells = bands[at].cells
        goes_on = at > page.bands.start and bands[at - 1].cells.keys() == cells.keys()
        texts = (
            self._cell(version, column.running(cells[version], page))
            if version in cells
            else self._gap(version, at, page, goes_on)
            for version, column in enumerate(self._columns)
        )
        content = tag("div", "".join(texts), "cells")
        if 0 < len(cells) < len(self._columns) and not goes_on:
            content += tag("p", self._pointers.to_others(at, page), "more")
        if any(notes := [column.notes(at, page) for column in self._columns]):
            own = "".join(self._cell(version, one) for version, one in enumerate(notes))
            content += tag("div", own, "cells notes")
        return tag("div", content + self._apparatus.under(at, page), "band")

    def _gap(self, version: int, at: int, page: Page, goes_on: bool) -> str:
        """What was said in the band before is repeated only beside a long one."""
        arrangement, said = self._arrangement, self._pointers.instead(version, at, page)
        spans = [arrangement.span(*cell) for cell in arrangement.bands[at].cells.items()]
        is_short = all(end - start < _A_LONG_GAP for start, end in spans)
        is_told = goes_on and is_short and said == self._pointers.instead(version, at - 1, page)
        content = tag("p", said) if said and not is_told else ""
        return tag("div", content, "v none", data_v=version)

    def _cell(self, version: int, content: str) -> str:
        name = self._edition.versions[version].siglum
        language = self._columns[version].language
        return tag("div", content, "v", data_v=version, data_siglum=name, **language)
