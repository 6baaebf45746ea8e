"""Entries as `app` elements. What is ignored or dismissed makes a `choice` instead."""

from collections.abc import Collection, Sequence
from functools import partial

from alignment._files.xml import XML_ID, Element
from alignment._importing.tei_parallel import FACING
from alignment.collating import Variant
from alignment.exchange._tei_differences import Cause, Difference
from alignment.exchange._tei_entries import Entry
from alignment.exchange._tei_running import Positions, RunningText, Step
from alignment.exchange._tei_tokens import Tokens
from alignment.exchange._xml import child


class ApparatusWriter:
    """`breaks` are the versions and tokens at which a reading is to mark a witness's lacuna.

    `categories` gathers the `xml:id` of each category that an entry points to.
    """

    def __init__(
        self, text: RunningText, tokens: list[Tokens], breaks: Collection[tuple[int, int]]
    ) -> None:
        self._text, self._tokens, self._breaks = text, tokens, breaks
        self.categories: dict[str, str] = {}
        self._elements: dict[Entry, Element] = {}
        self._noted: set[Cause] = set()
        self._ends: dict[tuple[int, int, str], tuple[Element, Element]] = {}
        """The entry and the reading at each end of a move, by its number, version and kind."""

    def steps(self, at: Positions, end: int, entries: Sequence[Entry]) -> list[Step]:
        """Up to the token `end` of the base text, which is the first of the versions."""
        base, steps = next(iter(at)), list[Step]()
        for entry in [*entries, None]:
            size = (entry.start if entry else end) - at[base]
            steps += self._text.shared(at, size)
            if entry:
                sizes = self._sizes(entry, at)
                steps.append(Step(sizes, partial(self._write, entry)))
                at = {n: first + size + sizes[n] for n, first in at.items()}
        return steps

    def _sizes(self, entry: Entry, versions: Collection[int]) -> Positions:
        sizes = dict.fromkeys(versions, entry.end - entry.start)
        for inner in entry.inner:
            for n, size in self._sizes(inner, versions).items():
                sizes[n] += size - (inner.end - inner.start)
        return sizes | {one.version: len(one.own) for one in entry.differences if one.written}

    def _write(self, entry: Entry, parent: Element, at: Positions) -> None:
        variant = entry.cause.variant
        is_hidden = entry.cause.kind == "ignored" or bool(variant and variant.dismissed)
        # A version that reads on here would take a citation for its text.
        differing = [
            one for one in entry.differences if one.written or not (is_hidden or one.version in at)
        ]
        others = {one.version for one in differing}
        agreeing = {n: first for n, first in at.items() if n not in others}
        if not differing:
            self._text.write(parent, at, self.steps(at, entry.end, entry.inner))
            self._add_note(parent, entry.cause)
            return
        element = self._element(parent, entry, is_hidden)
        lemma = self._reading(element, "reg" if is_hidden else "lem", list(agreeing))
        if entry.cause.kind == "lacuna" and any(one.own for one in differing):
            self._add_gap(lemma, [next(iter(at.items()))], among=agreeing)
        steps = self.steps(agreeing, entry.end, entry.inner)
        ends = [(lemma, self._text.write(lemma, agreeing, steps))]
        for alike in self._grouped(differing):
            reading = self._reading(element, "orig" if is_hidden else "rdg", _versions(alike))
            ends.append((reading, self._fill(reading, entry, alike)))
        self._close(ends)
        self._add_note(parent if is_hidden else element, entry.cause)

    def _element(self, parent: Element, entry: Entry, is_hidden: bool) -> Element:
        kind, variant = entry.cause.kind, entry.cause.variant
        name = f"app.{len(self._elements) + 1}" if variant or not is_hidden else ""
        about = ["#variant.dismissed" if variant else "#variant.ignored"] if is_hidden else []
        about += self._category(variant)
        element = child(
            parent,
            "choice" if is_hidden else "app",
            id_=name,
            type="" if is_hidden else "move" if kind == "arrival" else kind,
            ana=" ".join(about),
        )
        if name:
            self._elements[entry] = element
        if entry.continues and (first := self._elements.get(entry.continues)) is not None:
            first.set("next", f"#{name}")
            element.set("prev", f"#{first.get(XML_ID)}")
        return element

    def _category(self, variant: Variant | None) -> list[str]:
        if not (variant and variant.category):
            return []
        name = f"category.{len(self.categories) + 1}"
        return [f"#{self.categories.setdefault(variant.category, name)}"]

    def _reading(self, element: Element, name: str, versions: list[int]) -> Element:
        key = "wit" if name in ("lem", "rdg") else "source"
        return child(element, name, **{key: self._text.pointers(versions)})

    def _grouped(self, differing: list[Difference]) -> list[list[Difference]]:
        groups: dict[object, list[Difference]] = {}
        for one in differing:
            tokens, variant = self._tokens[one.version], one.cause.variant
            # Readings with the same words may still differ, in emphasis or in where they went.
            told = next(
                n
                for n, group in enumerate([*(variant.groups if variant else ()), None])
                if group is None or any(reading.version == one.version for reading in group)
            )
            is_broken = one.cause.kind == "lacuna" and (one.version, one.own.start) in self._breaks
            key = tokens.shown(one.own), one.written, one.kind, told, is_broken
            groups.setdefault(key, []).append(one)
        return list(groups.values())

    def _fill(self, reading: Element, entry: Entry, alike: list[Difference]) -> Positions:
        first, kind = alike[0], entry.cause.kind
        if first.kind not in ("", kind) and reading.get("wit"):
            reading.set("type", first.kind)
        if not first.written:
            reading.text = self._tokens[first.version].shown(first.own) or None
            return {}
        at = {one.version: one.own.start for one in alike}
        if kind == "lacuna" and not any(map(self._tokens[first.version].is_word, first.own)):
            self._add_gap(reading, list(at.items()), among=at)
        for n in at if kind in ("move", "arrival") else ():
            self._ends.setdefault((entry.cause.order, n, kind), (reading.getparent(), reading))
        return self._text.write(reading, at, list(self._text.shared(at, len(first.own))))

    def _add_gap(self, reading: Element, places: list[tuple[int, int]], among: Positions) -> None:
        only = self._text.pointers([n for n, _ in places]) if len(places) < len(among) else ""
        facing = "" if places[0] in self._breaks else FACING
        child(reading, "gap", reason="lacuna", source=only, ana=facing)

    def _close(self, ends: list[tuple[Element, Positions]]) -> None:
        """A space that not all versions have after the entry belongs to the readings that do."""
        places = (place for _, at in ends for place in at.items())
        if not all(self._tokens[n].is_spaced(first) for n, first in places):
            for reading, at in ends:
                self._text.space(reading, at)

    def _add_note(self, parent: Element, cause: Cause) -> None:
        variant = cause.variant
        if not variant or cause.kind == "arrival" or cause in self._noted:
            return
        self._noted.add(cause)
        is_told = parent.get("ana") is not None or variant.dismissed
        about = "" if is_told else "".join(self._category(variant))
        if variant.note or about:
            child(parent, "note", variant.note, type="variant", ana=about)

    def join_moves(self) -> None:
        """At each end of a move, the reading points to the entry at the other."""
        for (order, version, kind), (_, reading) in self._ends.items():
            if other := self._ends.get(
                (order, version, "move" if kind == "arrival" else "arrival")
            ):
                names = [*reading.get("corresp", "").split(), f"#{other[0].get(XML_ID)}"]
                reading.set("corresp", " ".join(dict.fromkeys(names)))


def _versions(differences: list[Difference]) -> list[int]:
    return [one.version for one in differences]
