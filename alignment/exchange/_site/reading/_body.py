"""The body of each reading page."""

from collections.abc import Iterator

from alignment.edition import Edition
from alignment.exchange._site.elements import Content, Html, tag
from alignment.exchange._site.reading import _controls as controls
from alignment.exchange._site.reading._apparatus import Apparatus
from alignment.exchange._site.reading._arrangement import Arrangement, Spot
from alignment.exchange._site.reading._column import Column
from alignment.exchange._site.reading._editors_notes import EditorsNotes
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
        self._editors = EditorsNotes(arrangement, view)
        self._columns = [
            Column(arrangement, at, markings, words, self._editors, view)
            for at, markings in enumerate(variants.markings)
        ]
        self._listed = variants.listed
        self._apparatus = Apparatus(arrangement, variants.listed, view)
        self._pointers = Pointers(arrangement, view)
        present = {token[-1] for own in variants.markings for one in own for token in one.differs}
        present |= {"marks"} if present else set()
        present |= {"apparatus", "unfolded"} if variants.listed else set()
        present |= {"notes"} if arrangement.notes or any(self._editors) else set()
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
        yield from ((*spot, words) for spot, words in self._editors)

    def body(self, page: Page) -> Html:
        count = len(self._columns)
        return tag(
            "div",
            self._bar,
            tag("div", ((self._band(at, page), "\n") for at in page.bands), class_="text"),
            controls.panel(self._view),
            class_="reading" + " alone" * (count == 1) + " many" * (count > _MOST_COLUMNS),
            data_base=self._view.apparatus_base,
        )

    def _band(self, at: int, page: Page) -> Html:
        bands = self._arrangement.bands
        cells = bands[at].cells
        goes_on = at > page.bands.start and bands[at - 1].cells.keys() == cells.keys()
        texts = (
            self._cell(version, column.running(cells[version], page))
            if version in cells
            else self._gap(version, at, page, goes_on)
            for version, column in enumerate(self._columns)
        )
        content: list[Content] = [tag("div", texts, class_="cells")]
        if 0 < len(cells) < len(self._columns) and not goes_on:
            content.append(tag("p", self._pointers.to_others(at, page), class_="more"))
        if any(notes := [column.notes(at, page) for column in self._columns]):
            own = (self._cell(version, one) for version, one in enumerate(notes))
            content.append(tag("div", own, class_="cells notes"))
        content += [self._editors.under(at, page), self._apparatus.under(at, page)]
        return tag("div", content, class_="band")

    def _gap(self, version: int, at: int, page: Page, goes_on: bool) -> Html:
        """What was said in the band before is repeated only beside a long one."""
        arrangement, said = self._arrangement, self._pointers.instead(version, at, page)
        spans = [arrangement.span(*cell) for cell in arrangement.bands[at].cells.items()]
        is_short = all(end - start < _A_LONG_GAP for start, end in spans)
        is_told = goes_on and is_short and said == self._pointers.instead(version, at - 1, page)
        content = tag("p", said) if said and not is_told else None
        return tag("div", content, class_="v none", data_v=version)

    def _cell(self, version: int, content: Content) -> Html:
        name = self._edition.versions[version].siglum
        language = self._columns[version].language
        return tag("div", content, class_="v", data_v=version, data_siglum=name, **language)
