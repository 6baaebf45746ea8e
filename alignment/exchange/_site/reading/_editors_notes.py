"""The editors' notes: those in a source file, and those written on links and segments."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from alignment._runs import Point
from alignment.exchange import _captions as captions
from alignment.exchange._site.elements import Html, siglum, tag
from alignment.exchange._site.reading._arrangement import Arrangement, Spot
from alignment.exchange._site.reading._pages import Page
from alignment.exchange._view import View
from alignment.marked_text import Aside
from alignment.messages import Message

BACK = Message("Back to the text")


class _Sign(NamedTuple):
    """It stands at the `point` of a source's note, and else at the end of its segment."""

    spot: Spot
    offset: int
    point: Point | None = None


@dataclass(frozen=True)
class _Note:
    """It has one sign in each version that it is about, and stands in the band of the first."""

    aside: Aside
    signs: tuple[_Sign, ...]
    band: int


class EditorsNotes:
    """Numbered through the work. They stand under all columns, since many are about two."""

    def __init__(self, arrangement: Arrangement, view: View) -> None:
        self._arrangement, self._view = arrangement, view
        found = [*self._of_sources(), *self._written()]
        found.sort(key=lambda note: (note.band, note.signs[0].spot.version, note.signs[0].offset))
        self._notes = dict(enumerate(found, 1))
        self._of_band: dict[int, list[int]] = defaultdict(list)
        self._called: dict[tuple[int, Point | int], list[int]] = defaultdict(list)
        for number, note in self._notes.items():
            self._of_band[note.band].append(number)
            for spot, _, point in note.signs:
                self._called[spot.version, point or spot.segment].append(number)

    def __iter__(self) -> Iterator[tuple[Spot, str]]:
        return ((note.signs[0].spot, note.aside.text) for note in self._notes.values())

    def signs(self, version: int, at: Point | int, page: Page) -> Iterator[Html]:
        """Those at a point, or at the end of the segment with this number."""
        for number in self._called.get((version, at), ()):
            there = self._arrangement.page_of_band[self._notes[number].band]
            href = f"{'' if there is page else there.file}#e{number}"
            yield call(f"[{number}]", href, self._id(version, number), self._view)

    def under(self, band: int, page: Page) -> Html | None:
        notes = [self._note(number, page) for number in self._of_band.get(band, ())]
        return tag("div", notes, class_="notes editors") if notes else None

    def _note(self, number: int, page: Page) -> Html:
        """One of a source is shown with its version, and any other with all."""
        note, versions = self._notes[number], self._arrangement.versions
        links = [
            tag(
                "a",
                siglum(versions[spot.version]) if len(versions) > 1 else "↑",
                href=self._arrangement.href(spot, page, self._id(spot.version, number)),
                title=self._view.say(BACK),
                class_="back",
            )
            for spot, _, _ in note.signs
        ]
        return tag(
            "div",
            tag("span", f"[{number}]", links),
            tag("p", captions.aside_words(note.aside, self._view), dir="auto"),
            class_="note aside",
            id=f"e{number}",
            data_v=note.signs[0].spot.version if note.signs[0].point else None,
        )

    def _id(self, version: int, number: int) -> str:
        return f"{self._arrangement.names[version]}-e{number}"

    def _of_sources(self) -> Iterator[_Note]:
        """A comment in a source file was never meant for readers."""
        arrangement = self._arrangement
        for at, layout in enumerate(arrangement.layouts):
            for point in layout.runs.points_in((0, len(layout.version.text))):
                if isinstance(point.source, Aside) and point.source.kind != "comment":
                    sign = _Sign(arrangement.spot_at(at, point.offset - 1), point.offset, point)
                    yield _Note(point.source, (sign,), arrangement.band_at(at, point.offset - 1))

    def _written(self) -> Iterator[_Note]:
        """The same words on several links of a passage are one note."""
        arrangement = self._arrangement
        gathered: dict[tuple[str, int], list[Spot]] = defaultdict(list)
        for words, spots in self._said():
            if words.strip():
                passage = arrangement.passages[spots[0].version][spots[0].segment]
                gathered[words.strip(), passage] += spots
        for (words, _), spots in gathered.items():
            lasts = {spot.version: spot for spot in sorted(spots)}
            signs = tuple(
                _Sign(spot, arrangement.versions[at].segments[spot.segment][1])
                for at, spot in lasts.items()
            )
            aside = Aside(signs[0].offset, words, "editor")
            yield _Note(aside, signs, arrangement.band_of(signs[0].spot))

    def _said(self) -> Iterator[tuple[str, list[Spot]]]:
        edition = self._arrangement.edition
        for pair in edition.pairs:
            for link in pair.links:
                if link.note:
                    yield link.note, [Spot(pair.a, link.a), Spot(pair.b, link.b)]
            for mark in pair.marks:
                yield mark.note, [Spot(getattr(pair, mark.side), mark.segment)]
        ends = defaultdict(list)
        for at, version in enumerate(edition.versions):
            for remark in version.remarks:
                ends[remark].append(Spot(at, remark.segment))
        yield from ((remark.note, spots) for remark, spots in ends.items())


def call(sign: str, href: str, id: str, view: View) -> Html:
    """The sign of any note in the text."""
    label = view.say(Message("note %(sign)s", sign=sign))
    return tag("a", sign, class_="call", id=id, href=href, aria_label=label, data_apart=True)
