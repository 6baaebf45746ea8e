"""The base text with its apparatus, for reledmac."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from alignment._runs import Point
from alignment.collating import Entry
from alignment.edition import Edition
from alignment.exchange._blocks import Block
from alignment.exchange._critical_text import NEW_PAGE, SIGLA, SIGNS, CriticalText
from alignment.exchange._latex_document import document, languages, listing
from alignment.exchange._latex_entries import Entries, label
from alignment.exchange._latex_lemmas import Lemma, lemmas_in
from alignment.exchange._latex_text import as_block, command, escaped, words
from alignment.exchange._view import View
from alignment.marked_text import Note
from alignment.messages import Message
from alignment.spans import Span

_RANK = Message("the second occurrence in its line")
_A_PARAGRAPH, _A_SECTION = 2500, 400
"""reledmac's time grows with the square of the entries in a paragraph, and of those between two
pauses in the numbering. So a paragraph is divided by characters, and a section by entries."""


def write(edition: Edition, view: View) -> bytes:
    text = CriticalText(edition, view, _A_PARAGRAPH)
    entries = Entries(text)
    numbered = _Numbered(text, entries)
    signs = [(entries.piece(piece), meaning) for piece, meaning in text.legend()]
    signs += [(command("showwordrank", "x", "2"), view.say(_RANK))] * numbered.has_ranks
    signs += [(r"\pagesign", view.say(NEW_PAGE))] * bool(text.version.pages)
    sigla = ((command("siglum", escaped(siglum)), details) for siglum, details in text.sigla())
    body = [
        command("selectlanguage", "editor"),
        command("editiontitle", escaped(text.title)),
        *listing(view.say(SIGLA), sigla),
        *listing(view.say(SIGNS), signs),
        command("principles", escaped(text.principles())),
        r"\clearpage",
        command("selectlanguage", "text"),
        *numbered.lines(),
        *entries.appendix(),
    ]
    parts = ["apparatus", "verse" if text.layout.is_verse else "prose"]
    parts += ["right-to-left"] * text.is_right_to_left
    return document(parts, languages(view, text=text.version.language), body)


class _Numbered:
    def __init__(self, text: CriticalText, entries: Entries) -> None:
        self._text, self._entries, self._layout = text, entries, text.layout
        self._words = text.version.text
        starting: dict[Block, list[Entry]] = {}
        for one in text.entries:
            starting.setdefault(text.block_at(one.span[0]), []).append(one)
        cited = set(entries.cited())
        edges = {*cited, *(at for one in text.entries for at in one.span)}
        everything = (0, len(self._words))
        edges |= {run.start for run in text.layout.runs.runs_in(everything)}
        edges |= {point.offset for point in text.layout.runs.points_in(everything)}
        cuts = sorted(edges)
        self._lemmas = {
            block: lemmas_in(self._words, block, own, cuts) for block, own in starting.items()
        }
        lemmas = [one for own in self._lemmas.values() for one in own]
        self.has_ranks = any(one.word for one in lemmas)
        labelled = [one.entry.span for one in lemmas if one.needs_labels]
        self._starts = sorted({*cited, *(start for start, _ in labelled)})
        self._ends = sorted({end for _, end in labelled})

    def lines(self) -> Iterator[str]:
        if not self._text.blocks:
            return
        yield r"\beginnumbering"
        size, in_sublines = 0, False
        for before, block in self._text.in_turn():
            if self._layout.is_verse and in_sublines == (block.kind == "verse"):
                in_sublines = not in_sublines
                yield r"\startsub" if in_sublines else r"\endsub"
            elif size > _A_SECTION and not in_sublines:
                yield r"\pausenumbering\resumenumbering"
                size = 0
            size += 1 + len(self._lemmas.get(block, ()))
            yield from _space_between(before, block)
            yield rf"\pstart{as_block(block, self._marked(block))}\pend"
        yield r"\endnumbering"

    def _marked(self, block: Block) -> str:
        """The block's words, with each lemma in an `\\edtext`."""
        lemmas, (start, end) = self._lemmas.get(block, []), block.span
        starts, ends = (
            set(own[bisect_left(own, start) : bisect_right(own, end)])
            for own in (self._starts, self._ends)
        )
        # Verses are cited whole, however many lines they take, so their words are counted here.
        is_counted = block.kind == "verse" and self._layout.is_verse
        twins = {} if is_counted else _depths(lemmas)
        spans = [block.span, *twins, *(one.span for one in lemmas)]
        edges = sorted({*starts, *ends, *(at for span in spans for at in span)})
        waiting, parts = lemmas[::-1], [""]
        open_ones: list[Lemma] = []

        def close(at: int) -> None:
            while open_ones and open_ones[-1].span[1] == at:
                lemma, shown = open_ones.pop(), parts.pop()
                notes = self._entries.notes(lemma, shown, self._ranked(lemma, is_counted))
                parts[-1] += command("edtext", shown, notes)

        for at, to in pairwise([*edges, end]):
            parts[-1] += command("edlabel", label(at, "to")) * (at in ends)
            close(at)
            parts[-1] += command("edlabel", label(at)) * (at in starts)
            while waiting and waiting[-1].span[0] == at:
                open_ones.append(waiting.pop())
                parts.append("")
                close(at)
            if at < to:
                parts[-1] += self._run((at, to), twins.get((at, to)))
        return parts[0]

    def _run(self, span: Span, depths: Sequence[int] | None) -> str:
        if depths is None:
            return words(self._layout, span, self._call)
        return words(self._layout, span, self._call, lambda word: _same_word(word, depths))

    def _ranked(self, lemma: Lemma, is_counted: bool) -> str:
        if not lemma.word:
            return ""
        word = self._words[slice(*lemma.word)]
        if is_counted:
            return command("showwordrank", escaped(word), str(lemma.twins.index(lemma.word) + 1))
        return _same_word(word)

    def _call(self, point: Point) -> str:
        sign = self._layout.call(point.source) if isinstance(point.source, Note) else ""
        return command("notesign", escaped(sign)) if sign else ""


def _depths(lemmas: Sequence[Lemma]) -> dict[Span, list[int]]:
    """For each word that is counted, the depths of the lemmas that it opens."""
    found: dict[Span, list[int]] = {twin: [] for one in lemmas for twin in one.twins}
    for one in lemmas:
        if one.word:
            found[one.word].append(one.depth)
    return found


def _same_word(word: str, depths: Sequence[int] = ()) -> str:
    """reledmac makes a name of the word, which can hold no command."""
    option = f"[{','.join(map(str, depths))}]" if depths else ""
    return command(f"sameword{option}", word.replace("&", r"\string&").replace("\xad", ""))


def _space_between(before: Block | None, block: Block) -> Iterator[str]:
    if before is None:
        return
    if block.kind == "heading" and before.kind != "heading":
        yield r"\beforeheading"
    elif before.kind == "heading":
        yield r"\afterheading"
    elif block.kind == "speaker":
        yield r"\beforespeaker"
    elif block.is_apart_from(before):
        yield r"\blockgap"
