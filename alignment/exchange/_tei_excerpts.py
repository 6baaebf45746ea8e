"""Words with their markup, as parallel segmentation cuts them up and writes them.

Versions that read alike share one text. Markup that only some of them have names those in
`source`, or in `edRef` where TEI has that.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from typing import NamedTuple

from alignment._files.storable import storable
from alignment._files.xml import Element
from alignment._importing.places import Place, place_of, places_of
from alignment._importing.tei_markup import element_for, inline_for, stand_in_for
from alignment._importing.tei_parallel import MILESTONES
from alignment._revising import carry_inline, carry_offset, replacements
from alignment._runs import Runs
from alignment.edition import Version
from alignment.exchange._nesting import Nesting
from alignment.exchange._tei_frame import aside_id, call_id
from alignment.exchange._xml import append_text, child
from alignment.marked_text import MarkedText, Markup, in_order


class _Point(NamedTuple):
    """An empty element. One that `opens` belongs to the words after it."""

    offset: int
    opens: bool
    name: str
    attributes: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A segment or a part of one. Offsets count from its start."""

    text: str
    markup: tuple[Markup, ...] = ()
    points: tuple[_Point, ...] = ()

    def reading(self, text: str) -> "Excerpt":
        """With another wording, on which all keeps its place."""
        if text == self.text or not (self.markup or self.points):
            return Excerpt(text, self.markup, self.points)
        changes = replacements(self.text, text)
        spans = ((carry_inline(one[:2], self.text, text, changes), one) for one in self.markup)
        points = (one._replace(offset=carry_offset(one.offset, changes)) for one in self.points)
        return Excerpt(
            text,
            tuple(Markup(*span, *one[2:]) for span, one in spans if span[0] < span[1]),
            tuple(_on_word(text, one) for one in points),
        )

    def part(self, start: int, end: int) -> "Excerpt":
        if not (self.markup or self.points):
            return Excerpt(self.text[start:end])
        return Excerpt(
            self.text[start:end],
            tuple(
                Markup(max(one.start, start) - start, min(one.end, end) - start, *one[2:])
                for one in self.markup
                if max(one.start, start) < min(one.end, end)
            ),
            tuple(
                one._replace(offset=one.offset - start)
                for one in self.points
                if start <= one.offset - (not one.opens) < end
            ),
        )


def excerpts_of(version: Version, name: str) -> list[Excerpt]:
    """One for each segment, with single spaces. `name` is the witness's `xml:id`."""
    runs, points = Runs(version), dict[int, list[_Point]]()
    for (n, offset), opens, element, attributes in (
        _points(version, name) if version.segments else ()
    ):
        points.setdefault(n, []).append(_Point(offset, opens, element, tuple(attributes.items())))
    found = []
    for n, (start, end) in enumerate(version.segments):
        text = storable(version.text[start:end])
        if not version.markup and n not in points:
            found.append(Excerpt(" ".join(text.split())))
            continue
        held = dict.fromkeys(one for run in runs.runs_in((start, end)) for one in run.markup)
        markup = (Markup(one.start - start, one.end - start, *one[2:]) for one in held)
        own = (_on_word(text, one) for one in points.get(n, ()))
        whole = Excerpt(text, tuple(markup), tuple(own)).part(0, len(text))
        found.append(whole.reading(" ".join(text.split())))
    return found


def _points(version: Version, name: str) -> Iterator[tuple[Place, bool, str, dict[str, str]]]:
    for n, note in enumerate(version.notes):
        call = call_id(name, n)
        anchor = {"id_": call, "type": "note"}
        yield place_of(version, note.anchor, closes=True), False, "anchor", anchor
        opening = {"unit": "note", "subtype": note.kind, "n": note.label, "corresp": f"#{call}"}
        yield place_of(version, note.start, closes=False), True, "milestone", opening
    for n, aside in enumerate(version.asides):
        anchor = {"id_": aside_id(name, n), "type": "aside"}
        yield place_of(version, aside.offset, closes=True), False, "anchor", anchor
    for offset, page in version.pages:
        yield place_of(version, offset, closes=False), True, "pb", {"n": page}
    for offset, _ in version.lacunae:
        yield place_of(version, offset, closes=True), False, "gap", {"reason": "lacuna"}
    for first, last in version.headings:
        yield place_of(version, first, closes=False), True, "milestone", {"unit": "heading"}
        ending = {"unit": "heading", "type": "end"}
        yield place_of(version, last, closes=True), False, "milestone", ending
    for kind in MILESTONES:
        own = [one for one in version.markup if one.kind == kind and one.start < one.end]
        for one, following in zip_longest(own, own[1:]):
            start, end = places_of(version, one)
            element, attributes = stand_in_for(one, "milestone", "unit")
            if kind == "line":
                element, attributes["unit"] = "lb", ""
            yield start, True, element, attributes
            if not following or version.text[one.end : following.start].strip():
                yield end, False, "milestone", {"unit": kind, "type": "end"}
    for one in version.markup:
        if one.kind == "struck" and one.start == one.end:
            opens = not version.text[one.start - 1 : one.start].strip()
            yield places_of(version, one)[0], opens, *element_for(one)


def _on_word(text: str, point: _Point) -> _Point:
    """Readings are cut at white space, which then belongs to none of them."""
    before, after = len(text[: point.offset].rstrip()), len(text[point.offset :].lstrip())
    opens = bool(after) if point.opens else not before
    return point._replace(offset=len(text) - after if opens else before, opens=opens)


def append_excerpt(parent: Element, alike: Mapping[str, Excerpt]) -> None:
    """The one text that these witnesses have, with the markup of each."""
    text = next(iter(alike.values())).text
    having: dict[Markup | _Point, dict[str, None]] = {}
    for name, excerpt in alike.items():
        own: list[Markup | _Point] = [*excerpt.markup, *excerpt.points]
        for one in own:
            having.setdefault(one, {})[f"#{name}"] = None
    if not having:
        append_text(parent, text)
        return

    def added(outer: Element, one: Markup | _Point) -> Element:
        name, attributes = inline_for(one) if isinstance(one, Markup) else one[2:]
        key = "edRef" if name in ("lb", "pb", "milestone") else "source"
        only = " ".join(having[one]) if len(having[one]) < len(alike) else ""
        return child(outer, name, **dict(attributes), **{key: only})

    markup = sorted((one for one in having if isinstance(one, Markup)), key=in_order)
    points = sorted((one for one in having if isinstance(one, _Point)), key=lambda one: one[:2])
    runs, nesting = Runs(MarkedText(text=text, markup=tuple(markup))), Nesting(parent, added)
    for span in pairwise(sorted({0, len(text), *(one.offset for one in points)})):
        for run in runs.runs_in(span):
            while points and points[0].offset <= run.start:
                added(nesting.between(run.markup), points.pop(0))
            append_text(nesting.inside(run.markup), text[run.start : run.end])
    for point in points:
        added(parent, point)
