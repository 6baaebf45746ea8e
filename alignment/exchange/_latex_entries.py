"""An entry of the apparatus in LaTeX."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from alignment.collating import Entry, Piece
from alignment.collating._phrasing import SAME_WORD
from alignment.exchange._critical_text import LINE, PAGE, VERSE, CriticalText, paragraphs_of
from alignment.exchange._latex_lemmas import Lemma
from alignment.exchange._latex_text import command, escaped, filled, styled
from alignment.messages import Message

_APPENDIX = Message("Longer readings")
_LONGEST_ENTRY, _LONGEST_NOTE = 700, 1500
"""reledmac cannot break a note of a run-on apparatus across pages."""
_LONGEST_READING, _WORDS_AT_AN_END = 80, 4
_COMMANDS = {"editor": "editorial", "siglum": "siglum", "category": "category"}
_LINE_BREAKS = {" / ": r"\nextverse ", " ¶ ": r"\nextparagraph "}


def label(offset: int, side: str = "at") -> str:
    return f"{side}:{offset}"


class Entries:
    """Those that are too long for the foot of a page are kept for the `appendix`."""

    def __init__(self, text: CriticalText) -> None:
        self._text, self._say = text, text.view.say
        self._long = {
            id(one): (number, one)
            for number, one in enumerate(filter(_is_long, text.entries), start=1)
        }

    def cited(self) -> Iterator[int]:
        """The offsets of the base text to which something points."""
        yield from (one.span[0] for _, one in self._long.values())
        yield from self._text.cited

    def notes(self, lemma: Lemma, shown: str, ranked: str) -> str:
        """The second argument of an `\\edtext` whose first is `shown`.

        `ranked` stands for the lemma's `word`, and tells it from its twins.
        """
        one, parts = lemma.entry, []
        if lemma.needs_labels:
            parts.append(command("xxref", label(one.span[0]), label(one.span[1], "to")))
        quoted = self._lemma(lemma, ranked)
        if quoted != shown or lemma.word:
            parts.append(command("lemma", quoted))
        if one.readings:
            parts.append(command("Afootnote", self._readings(one)))
        if one.note:
            lines = (escaped(self._text.directed(line)) for line in paragraphs_of(one.note))
            parts.append(command("Bfootnote", r"\newline{}".join(lines)))
        return "".join(parts)

    def appendix(self) -> Iterator[str]:
        if self._long:
            yield from (r"\clearpage", command("section*", escaped(self._say(_APPENDIX))))
        for number, one in self._long.values():
            readings = self._pieces(one.readings, _LINE_BREAKS | {"; ": r"\nextreading "})
            place, lemma = self._place(one.span[0]), self._pieces(one.lemma)
            yield command("longreading", str(number), place, lemma, readings)

    def piece(self, piece: Piece) -> str:
        if piece.kind == "words":
            return "".join(styled(escaped(text), how) for text, how in self._text.styled(piece))
        if (at := self._text.cites(piece)) is not None:
            return self._place(at)
        if piece.kind == "sign" and piece.text.strip() == SAME_WORD:
            return piece.text.replace(SAME_WORD, r"\samewordsign{}")
        text = escaped(self._text.directed(piece.text))
        return command(_COMMANDS[piece.kind], text) if piece.kind in _COMMANDS else text

    def _pieces(self, pieces: Sequence[Piece], signs: Mapping[str, str] | None = None) -> str:
        """No line starts with a reading's first siglum. `signs` have LaTeX of their own."""
        parts = [(signs or {}).get(one.text) or self.piece(one) for one in pieces]
        for n in range(2, len(pieces)):
            if pieces[n].kind == "siglum" and pieces[n - 2].kind != "siglum":
                parts[n - 1] = "~"
        return "".join(parts)

    def _lemma(self, lemma: Lemma, ranked: str) -> str:
        pieces = lemma.entry.lemma
        if not (lemma.word and pieces[0].span):
            return self._pieces(pieces)
        first, (start, end) = pieces[0], pieces[0].span
        before, word, after = (
            first._replace(span=span)
            for span in ((start, lemma.word[0]), lemma.word, (lemma.word[1], end))
        )
        how = next(self._text.styled(word))[1]
        return self.piece(before) + styled(ranked, how) + self._pieces([after, *pieces[1:]])

    def _readings(self, one: Entry) -> str:
        if id(one) not in self._long:
            return self._pieces([*one.readings, *one.category_pieces])
        pointer = Message("in full under no. %(number)s", number=self._long[id(one)][0])
        see = Piece("editor", f" ({self._say(pointer)})")
        return self._pieces([*_abridged(one.readings), see, *one.category_pieces])

    def _place(self, offset: int) -> str:
        """Only the numbers of verses can recur, and so need a page."""
        page, line = (command(name, label(offset)) for name in ("edpageref", "citedline"))
        if self._text.layout.is_verse:
            return f"{filled(self._say(PAGE), page)}, {filled(self._say(VERSE), line)}"
        return filled(self._say(LINE), line)


def _is_quoted(piece: Piece) -> bool:
    return piece.kind == "words" or (piece.kind == "sign" and piece.text in _LINE_BREAKS)


def _is_long(one: Entry) -> bool:
    is_abridged = tuple(_abridged(one.readings)) != one.readings
    return is_abridged and len(str(one)) > _LONGEST_ENTRY


def _abridged(pieces: Sequence[Piece]) -> Iterator[Piece]:
    size = 0
    for piece in _with_ends_only(pieces):
        size += len(piece.text)
        if size > _LONGEST_NOTE:
            yield Piece("sign", " …")
            return
        yield piece


def _with_ends_only(pieces: Sequence[Piece]) -> Iterator[Piece]:
    for is_quoted, group in groupby(pieces, _is_quoted):
        own = list(group)
        text = "".join(piece.text for piece in own)
        if is_quoted and len(text) > _LONGEST_READING:
            half = _LONGEST_READING // 2
            first = text[:half].rsplit(" ", 1)[0].split()[:_WORDS_AT_AN_END]
            last = text[-half:].split(" ", 1)[-1].split()[-_WORDS_AT_AN_END:]
            own = [Piece("sign", " ".join([*first, "…", *last]))]
        yield from own
