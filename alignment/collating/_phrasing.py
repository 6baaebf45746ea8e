"""The pieces of an entry: quoted words, sigla, signs and the editor's own words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from alignment._differing.emphasis import described
from alignment._runs import Runs
from alignment.collating._places import Place
from alignment.collating._quoting import (
    lines_of,
    shortened,
    with_its_signs,
    words_after,
    words_before,
)
from alignment.collating._variants import Reading, Variant
from alignment.edition import Edition, Version
from alignment.messages import Message
from alignment.spans import Span, span_at, trimmed

OMITTED, ADDED, ADDED_BEFORE = Message("om."), Message("add."), Message("praem.")
TRANSPOSED, LOST, SAME_WORD = Message("transp."), Message("lac."), "~"
_MOVED_BEFORE, _MOVED_TO_END = Message("moved before"), Message("moved to the end")
_MOVED_TO_NOTE, _ADDED_NOTE = Message("moved into a note"), Message("note added:")
LOST_IN_BASE, ARRIVED = Message("lacuna, filled by"), Message("preceded by the moved passage")
ABBREVIATIONS = {
    OMITTED: Message("omitted in"),
    ADDED: Message("added after the lemma"),
    ADDED_BEFORE: Message("added before the lemma"),
    TRANSPOSED: Message("the same words in another order"),
    LOST: Message("lost in a lacuna of"),
}
"""What the editor's words mean, for a legend."""
_WORDS_OF_A_GOAL = 3


class Piece(NamedTuple):
    """The `text` of an entry's pieces, joined with nothing between them, is the entry.

    | `kind` | `text` |
    |---|---|
    | words | What `version` has at `span`, with single spaces |
    | editor | Such as "om.". It is set in italics. |
    | siglum | That of `version` |
    | place | Where the offset `span` of the base text is, such as "p. 12" |
    | sign | A space, "]", ";", "…", "~", "/" between verses or "¶" between paragraphs |
    | category, note | The editor's own |
    """

    kind: str
    text: str
    version: int | None = None
    span: Span | None = None


SPACE = Piece("sign", " ")


def joined(parts: Iterable[Sequence[Piece]], between: Piece) -> Iterator[Piece]:
    for n, part in enumerate(parts):
        if n:
            yield between
        yield from part


class Phrasing:
    def __init__(
        self, edition: Edition, base: int, translate: Callable[[str], str], has_places: bool = True
    ) -> None:
        self._has_places = has_places
        self._versions, self._base, self._translate = edition.versions, base, translate
        self.text: Version = edition.versions[base]

    def say(self, message: Message) -> Piece:
        return Piece("editor", message.translated(self._translate))

    def sigla(self, versions: Iterable[int]) -> Iterator[Piece]:
        found = ([Piece("siglum", self._versions[n].siglum, n)] for n in sorted(versions))
        return joined(found, SPACE)

    def quoted(self, number: int, span: Span) -> Iterator[Piece]:
        version = self._versions[number]
        for sign, (start, end) in lines_of(version, span):
            if sign:
                yield Piece("sign", f" {sign} ")
            yield Piece("words", " ".join(version.text[start:end].split()), number, (start, end))

    def lemma(self, span: Span, *, whole: bool = False) -> tuple[Piece, ...]:
        ends = [span] if whole else shortened(self.text.text, span)
        quoted = (list(self.quoted(self._base, one)) for one in ends)
        return tuple(joined(quoted, Piece("sign", " … ")))

    def place(self, offset: int) -> list[Piece]:
        if not self._has_places:
            return []
        text = self.text
        line = Runs(text).line_numbers((offset, offset + 1))
        place = Place(segment=span_at(text.segments, offset), page=text.page_at(offset), line=line)
        cited = Piece("place", place.cited(self._translate), self._base, (offset, offset))
        return [Piece("sign", " ("), cited, Piece("sign", ")")]

    def goal(self, reading: Reading) -> Span | None:
        """The words of the running text before which a moved reading stands."""
        at = reading.moved_to
        if at is None or at >= self.text.notes_start:
            return None
        found = words_after(self.text, at, _WORDS_OF_A_GOAL)
        return (found[0][0], found[-1][1]) if found else None

    def of_reading(self, reading: Reading) -> list[Piece]:
        if reading.emphasis:
            return [Piece("editor", described(reading.emphasis, self._translate))]
        if goal := self.goal(reading):
            quoted = self.quoted(self._base, goal)
            return [self.say(_MOVED_BEFORE), SPACE, *quoted, *self.place(goal[0])]
        if reading.moved_to is not None:
            is_note = self._versions[reading.version].note_at(reading.span[0])
            return [self.say(_MOVED_TO_NOTE if is_note else _MOVED_TO_END)]
        if not reading.text:
            return [self.say(OMITTED)]
        quoted = self.quoted(reading.version, reading.span)
        return [*quoted, *[SPACE, self.say(TRANSPOSED)] * (reading.kind == "transposition")]

    def beside(self, at: int) -> tuple[Span, Message]:
        """The word by which an offset is cited, and on which side of it the offset lies."""
        before, after = words_before(self.text, at), words_after(self.text, at)
        leads_in = after and after[0][0] == at and not (before and before[0][1] == at)
        if after and (leads_in or not before):
            return after[0], ADDED_BEFORE
        if before:
            return trimmed(self.text.text, (before[0][0], at)), ADDED
        return (at, at), ADDED

    def of_addition(self, variant: Variant) -> tuple[Span, list[list[Piece]]]:
        firsts = [group[0] for group in variant.groups[1:]]
        span, word = self.beside(variant.span[0])
        if all(map(self._is_a_note, firsts)) and variant.place.segment < self.text.running_count:
            span, word = self.beside(self.text.segments[variant.place.segment][1])[0], _ADDED_NOTE
        spans = (with_its_signs(self._versions[one.version], one.span) for one in firsts)
        return span, [
            [self.say(word), SPACE, *self.quoted(one.version, own)]
            for one, own in zip(firsts, spans, strict=True)
        ]

    def _is_a_note(self, reading: Reading) -> bool:
        version, (start, end) = self._versions[reading.version], reading.span
        note = version.note_at(start)
        around = version.text[note.start : start] + version.text[end : note.end] if note else "x"
        return not any(map(str.isalnum, around))

    def of_signs(self, variant: Variant) -> tuple[Span, list[list[Piece]]]:
        """Signs are cited with the words on which they lean in any version."""
        groups = [variant.groups[0][:1], *variant.groups[1:]]
        sides = {side for group in groups for side in self._leaning(group[0])}
        before, after = self._neighbours(groups[0][0])
        with_after = bool(after) and ("after" in sides or not before)
        with_before = bool(before) and ("before" in sides or not with_after)
        start = before[0] if before and with_before else variant.span[0]
        end = after[1] if after and with_after else variant.span[1]
        if after and not variant.lemma and not with_before:
            start = after[0]
        cited = (before if with_before else None, after if with_after else None)
        return (start, end), [self._repunctuated(group, cited) for group in groups[1:]]

    def _leaning(self, reading: Reading) -> Iterator[str]:
        text, (start, end) = self._versions[reading.version].text, reading.span
        if start < end and text[start - 1 : start].strip():
            yield "before"
        if start < end and text[end : end + 1].strip():
            yield "after"

    def _neighbours(self, reading: Reading) -> tuple[Span | None, Span | None]:
        version, (start, end) = self._versions[reading.version], reading.span
        before, after = words_before(version, start), words_after(version, end)
        return before[0] if before else None, after[0] if after else None

    def _repunctuated(self, group: Sequence[Reading], cited: Sequence[Span | None]) -> list[Piece]:
        """A word that is not the lemma's in all of these versions is given as "~"."""
        first, text = group[0], self._versions[group[0].version].text
        own, ends, around = self._neighbours(first), list(first.span), ["", ""]
        for side, word in enumerate(cited):
            if not word:
                continue
            mine = own[side]
            if mine and all(self._has(one, side, word) for one in group):
                ends[side] = mine[side]
            else:
                outside = text[ends[1] : ends[1] + 1] if side else text[ends[0] - 1 : ends[0]]
                space = " " * (outside.isspace() and (bool(first.text) or bool(side and cited[0])))
                around[side] = space + SAME_WORD if side else SAME_WORD + space
        before, after = ([Piece("sign", one)] * bool(one) for one in around)
        return [*before, *self.quoted(first.version, (ends[0], ends[1])), *after]

    def _has(self, reading: Reading, side: int, word: Span) -> bool:
        own, text = self._neighbours(reading)[side], self._versions[reading.version].text
        return own is not None and text[slice(*own)] == self.text.text[slice(*word)]
