"""The base text with its apparatus, the same in LaTeX and in Word."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import fields, replace
from functools import cached_property

from alignment._runs import Runs, classes_of
from alignment.collating import KIND_NAMES, Collation, Entry, Piece, entry
from alignment.collating._entries import arrival_entries, lacuna_entry, note_entry
from alignment.collating._phrasing import ABBREVIATIONS, SAME_WORD
from alignment.edition import Edition
from alignment.exchange import _captions as captions
from alignment.exchange._blocks import Block, Blocks
from alignment.exchange._direction import isolated, starts_from_the_left
from alignment.exchange._view import View
from alignment.messages import Message
from alignment.spans import Span

SIGLA, SIGNS = Message("Sigla"), Message("Abbreviations and signs")
_BASE_TEXT, _UNTITLED = Message("base text"), Message("Text and apparatus")
_NEGATIVE = Message(
    "A version that an entry does not name agrees with the lemma, unless an entry "
    "around it says otherwise."
)
_MEANINGS = {
    SAME_WORD: Message("the word of the lemma, as that version has it"),
    "/": Message("a new verse"),
    "¶": Message("a new paragraph"),
}
NEW_PAGE = Message("a new page of the base text")

GAP = "\0"
PAGE, VERSE = Message("p. %(page)s", page=GAP), Message("l. %(line)s", line=GAP)
LINE = Message("line %(line)s", line=GAP)
"""Only the program that sets the pages knows what fills the `GAP`."""


def paragraphs_of(note: str) -> list[str]:
    """Its lines without the blank ones, which would tear an apparatus apart."""
    return [" ".join(line.split()) for line in note.splitlines() if line.strip()]


class CriticalText:
    """`blocks` are in the order of print. `entries` are in that of the text.

    With a `size`, long paragraphs are divided into blocks of about so many characters.
    """

    def __init__(self, edition: Edition, view: View, size: int | None = None) -> None:
        self.edition, self.view, self.base = edition, view, view.apparatus_base
        self.version = edition.versions[self.base]
        self.layout = Blocks(self.version)
        self.blocks = list(self.layout.with_notes())
        if size:
            self.blocks = [part for one in self.blocks for part in self.layout.divided(one, size)]
        self.title = edition.title or self.version.title or view.say(_UNTITLED)
        self.is_right_to_left = starts_from_the_left(self.version.text) is False
        self._in_order = sorted(self.blocks, key=lambda block: block.span)
        found = map(self._on_words, self._entries() if self.blocks else ())
        self.entries = sorted(found, key=self._order)

    def in_turn(self) -> Iterator[tuple[Block | None, Block]]:
        """Each block after the one before it."""
        return zip([None, *self.blocks], self.blocks, strict=False)

    def directed(self, words: str) -> str:
        """The editor's words, as they are to stand among those of the base text."""
        return isolated(words) if self.is_right_to_left else words

    def cites(self, piece: Piece) -> int | None:
        """The offset of the base text to which a piece points, if it does."""
        return piece.span[0] if piece.kind == "place" and piece.span else None

    @cached_property
    def cited(self) -> set[int]:
        found = (self.cites(piece) for one in self.entries for piece in one.readings)
        return {offset for offset in found if offset is not None}

    def block_at(self, offset: int) -> Block:
        """The last that starts at the offset or earlier, or else the first."""
        after = bisect_right(self._in_order, offset, key=lambda block: block.span[0])
        return self._in_order[max(after - 1, 0)]

    def styled(self, piece: Piece) -> Iterator[tuple[str, str]]:
        """Quoted words in runs, each with the CSS classes of its emphasis."""
        if piece.version is None or piece.span is None:
            return
        runs = self._runs[piece.version]
        for run in runs.runs_in(piece.span):
            emphasis = (one for one in run.markup if one.kind in ("emphasis", "struck"))
            yield runs.text[run.start : run.end], classes_of(emphasis)

    def sigla(self) -> Iterator[tuple[str, str]]:
        """Each with what is known of its version."""
        for n, version in enumerate(self.edition.versions):
            role = [self.view.say(_BASE_TEXT)] * (n == self.base)
            details = filter(None, [captions.version_details(version), *role])
            yield version.siglum, "; ".join(details)

    def legend(self) -> Iterator[tuple[Piece, str]]:
        """The abbreviations and signs that the entries use, with their meanings."""
        say = self.view.say
        used = {(p.kind, p.text.strip()) for one in self.entries for p in one.pieces}
        known = [(Piece("editor", say(word)), meaning) for word, meaning in ABBREVIATIONS.items()]
        known += [(Piece("sign", sign), meaning) for sign, meaning in _MEANINGS.items()]
        return ((piece, say(meaning)) for piece, meaning in known if piece[:2] in used)

    def principles(self) -> str:
        say, ignore = self.view.say, self.view.ignore
        kinds = [say(KIND_NAMES[one.name]) for one in fields(ignore) if getattr(ignore, one.name)]
        left_out = Message("Not recorded: %(kinds)s.", kinds=", ".join(kinds))
        return " ".join(map(say, [_NEGATIVE, *[left_out] * bool(kinds)]))

    @cached_property
    def _runs(self) -> list[Runs]:
        return [Runs(version) for version in self.edition.versions]

    def _entries(self) -> Iterator[Entry]:
        edition, view = self.edition, self.view
        lost: dict[Span, list[tuple[int, Span]]] = {}
        passages = Collation(edition, self.base, ignore=view.ignore).passages()
        for passage in view.counting(passages, len(self.version.segments)):
            for variant in passage.for_print:
                yield entry(variant, edition, view.translate, with_lacunae=False)
                yield from arrival_entries(variant, edition, view.translate)
            for one in passage.lacunae:
                lost.setdefault(one.base_span, []).append((one.version, one.span))
        for span, lacunae in lost.items():
            yield lacuna_entry(span, lacunae, edition, self.base, view.translate, view.ignore)
        for aside in self.version.asides:
            yield note_entry(aside.offset, captions.aside_words(aside, view), edition, self.base)

    def _order(self, one: Entry) -> tuple[int, int, int]:
        """Of lemmas that start together the longest is first, but a word precedes its signs."""
        start, end = one.span
        words_end = end
        while words_end > start and not self.version.text[words_end - 1].isalnum():
            words_end -= 1
        return start, -words_end, end

    def _on_words(self, one: Entry) -> Entry:
        """With both ends inside blocks, since white space between those is not printed."""
        first, last = (self.block_at(at).span for at in (one.span[0], one.span[1] - 1))
        start = min(max(one.span[0], first[0]), first[1])
        return replace(one, span=(start, max(min(one.span[1], last[1]), start)))
