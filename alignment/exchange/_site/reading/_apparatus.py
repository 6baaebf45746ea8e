"""The entries that fold out under a band."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from alignment._runs import classes_of
from alignment.collating import Piece
from alignment.collating._phrasing import ABBREVIATIONS, Phrasing
from alignment.exchange._blocks import spaced
from alignment.exchange._site.elements import Content, Html, language_of, siglum, tag
from alignment.exchange._site.reading._arrangement import Arrangement
from alignment.exchange._site.reading._pages import Page
from alignment.exchange._site.reading._variants import Listed
from alignment.exchange._view import View
from alignment.messages import Message

VARIANTS = Message("Variants")
_LONGEST_READING = 240
"""Of more characters only the ends are quoted, since the version itself stands on the page."""
_BREAKS = (Piece("sign", " / "), Piece("sign", " ¶ "))


class Apparatus:
    def __init__(self, arrangement: Arrangement, listed: Sequence[Listed], view: View) -> None:
        self._arrangement, self._listed, self._view = arrangement, listed, view
        self._base = view.apparatus_base
        self._languages = [language_of(version) for version in arrangement.versions]
        self._meanings = {view.say(word): view.say(one) for word, one in ABBREVIATIONS.items()}
        self._of_band: dict[int, list[int]] = defaultdict(list)
        for number in sorted(range(len(listed)), key=lambda n: listed[n].offset):
            self._of_band[arrangement.band_at(self._base, listed[number].offset)].append(number)

    def under(self, band: int, page: Page) -> Html | None:
        numbers = self._of_band.get(band)
        if not numbers:
            return None
        name = self._view.say(VARIANTS)
        count = tag("span", str(len(numbers)), class_="count")
        entries = ((self._entry(number, page), "\n") for number in numbers)
        has_note = any(self._listed[number].entry.note for number in numbers)
        return tag(
            "details",
            tag("summary", tag("span", f"{name} ", class_="unseen"), count, title=name),
            tag("ul", entries, dir=self._languages[self._base]["dir"]),
            class_="apparatus" + " annotated" * has_note,
        )

    def _entry(self, number: int, page: Page) -> Html:
        listed, arrangement = self._listed[number], self._arrangement
        entry, spot = listed.entry, arrangement.spot_at(self._base, listed.offset)
        lemma = map(self._piece, entry.lemma) if entry.lemma else "…"
        return tag(
            "li",
            tag("a", lemma, class_="lemma", href=arrangement.href(spot, page)),
            "] ",
            map(self._piece, (*self._shortened(entry.readings), *entry.category_pieces)),
            entry.note and (" ", tag("span", entry.note.strip(), class_="remark", dir="auto")),
            data_entry=number,
            data_k=listed.letters,
        )

    def _shortened(self, pieces: Sequence[Piece]) -> Iterator[Piece]:
        for _, group in groupby(pieces, lambda one: one.kind == "words" or one in _BREAKS):
            own = list(group)
            quoted = [(one.version, one.span) for one in own if one.kind == "words" and one.span]
            if sum(len(one.text) for one in own) > _LONGEST_READING and quoted:
                (version, first), (_, last) = quoted[0], quoted[-1]
                words = Phrasing(self._arrangement.edition, version or 0, self._view.translate)
                own = list(words.lemma((first[0], last[1])))
            yield from own

    def _piece(self, piece: Piece) -> Content:
        words = piece.text
        if piece.kind == "editor":
            meaning = self._meanings.get(piece.text)
            return tag("abbr", words, title=meaning) if meaning else tag("i", words)
        if piece.version is None or piece.kind not in ("words", "siglum"):
            return words
        if piece.kind == "siglum":
            return siglum(self._arrangement.versions[piece.version])
        runs, parts = self._arrangement.layouts[piece.version].runs, []
        for run in runs.runs_in(piece.span) if piece.span else ():
            classes = classes_of(one for one in run.markup if one.kind in ("emphasis", "struck"))
            words = spaced(runs.text[run.start : run.end])
            parts.append(tag("span", words, class_=classes) if classes else words)
        return tag("bdi", parts, lang=self._languages[piece.version]["lang"])
