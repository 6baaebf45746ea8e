"""Two versions on facing pages, for reledpar."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from alignment._runs import Point
from alignment.comparing import pair_between
from alignment.edition import Edition
from alignment.exchange import _captions as captions
from alignment.exchange._blocks import Block
from alignment.exchange._critical_text import GAP, LINE, PAGE, SIGLA, VERSE
from alignment.exchange._facing import Chunk, Facing
from alignment.exchange._latex_document import document, languages, listing
from alignment.exchange._latex_text import as_block, command, escaped, filled, words
from alignment.exchange._view import View
from alignment.marked_text import Aside, Note
from alignment.messages import Message

_SIDES, _LANGUAGES = ("Leftside", "Rightside"), ("lefttext", "righttext")
_NEVER = "10000"
"""A line that no page reaches."""
_PAGES = (Message("on the left pages"), Message("on the right pages"))
_A_CHAPTER, _A_BATCH, _MOST_CHUNKS = 20_000, 60_000, 1000
"""reledpar holds a batch in memory, and starts each on new pages. So one ends at a heading if it
has a chapter's characters, and else when it is full."""


def write(edition: Edition, view: View) -> bytes:
    first = edition.pairs[0]
    ends = (first.b, first.a) if first.b == view.apparatus_base else (first.a, first.b)
    versions = tuple(edition.versions[n] for n in ends)
    pair = replace(pair_between(edition, *ends), a=0, b=1)
    facing = Facing(Edition(versions=versions, pairs=(pair,)))
    details = [
        "; ".join(filter(None, (captions.version_details(version), view.say(where))))
        for version, where in zip(versions, _PAGES, strict=True)
    ]
    sigla = [command("siglum", escaped(version.siglum)) for version in versions]
    body = [
        command("selectlanguage", "editor"),
        command("editiontitle", escaped(captions.title(edition, view))),
        *listing(view.say(SIGLA), zip(sigla, details, strict=True)),
        command("runningheads", *sigla),
        *_Pages(facing, view).lines(),
    ]
    settings = list(languages(view, lefttext=versions[0].language, righttext=versions[1].language))
    for layout, name in zip(facing.layouts, ("firstlinenum", "firstlinenumR"), strict=True):
        settings += [command(name, _NEVER)] * layout.is_verse
    return document(["parallel"], settings, body)


class _Pages:
    def __init__(self, facing: Facing, view: View) -> None:
        self._facing, self._view = facing, view
        self._numbers = {chunk: n for n, chunk in enumerate(facing.chunks)}
        self._cited = {chunk.counterpart for chunk in facing.chunks}
        self._previous = [
            dict(zip((one.span[0] for one in layout.running[1:]), layout.running, strict=False))
            for layout in facing.layouts
        ]

    def lines(self) -> Iterator[str]:
        for batch in self._batches():
            yield r"\begin{pages}"
            for side, name in enumerate(_SIDES):
                yield command("begin", name)
                yield command("selectlanguage", _LANGUAGES[side])
                yield r"\byverses" if self._facing.layouts[side].is_verse else r"\bylines"
                yield r"\beginnumbering"
                for chunk in batch:
                    yield rf"\pstart{self._chunk(chunk, side, chunk is batch[0])}\pend"
                yield from (r"\endnumbering", command("end", name))
            yield from (r"\end{pages}", r"\Pages")

    def _batches(self) -> Iterator[list[Chunk]]:
        batch: list[Chunk] = []
        size = 0
        for chunk in self._view.counting(self._facing.chunks, len(self._numbers)):
            firsts = [self._facing.blocks(*one)[:1] for one in enumerate(chunk.spans)]
            is_heading = any(block.kind == "heading" for own in firsts for block in own)
            if size > (_A_CHAPTER if is_heading else _A_BATCH) or len(batch) == _MOST_CHUNKS:
                yield batch
                batch, size = [], 0
            batch.append(chunk)
            size += max(end - start for start, end in filter(None, chunk.spans))
        yield from [batch] * bool(batch)

    def _chunk(self, chunk: Chunk, side: int, is_first: bool) -> str:
        """Space before either side stands before both, so that they stay level."""
        both = [self._facing.blocks(*one) for one in enumerate(chunk.spans)]
        gaps = [[self._is_apart(n, one) for one in own] for n, own in enumerate(both)]
        parts = [r"\blankline"] * (not is_first and any(own[0] for own in gaps if own))
        layout, note = self._facing.layouts[side], partial(self._note, side)
        for n, block in enumerate(both[side]):
            parts += [r"\blankline"] * bool(n and gaps[side][n])
            is_cited = not n and chunk in self._cited
            mark = command("edlabel", self._label(chunk)) * is_cited
            parts.append(as_block(block, mark + words(layout, block.span, note)))
        if not both[side]:
            parts.append(self._instead(chunk, side))
        return "".join(parts)

    def _is_apart(self, side: int, block: Block) -> bool:
        before = self._previous[side].get(block.span[0])
        return before is not None and block.is_apart_from(before)

    def _instead(self, chunk: Chunk, side: int) -> str:
        """What faces words that this side lacks here."""
        siglum = self._facing.layouts[side].version.siglum
        if chunk.is_in_a_note:
            pointer = Message("%(siglum)s has this passage in a note", siglum=siglum)
            return command("elsewhere", escaped(self._view.say(pointer)))
        if chunk.counterpart is None:
            return r"\blankline"
        pointer = Message("%(siglum)s has this passage on %(place)s", siglum=siglum, place=GAP)
        place = self._place(chunk.counterpart, side)
        return command("elsewhere", filled(self._view.say(pointer), place))

    def _place(self, chunk: Chunk, side: int) -> str:
        say, layout, label = self._view.say, self._facing.layouts[side], self._label(chunk)
        line = command("edlineref", label)
        if layout.is_verse:
            verses = layout.runs.lines_in(chunk.spans[side] or (0, 0))
            line = escaped(verses[0].value) if verses else ""
        page = filled(say(PAGE), command("edpageref", label))
        return f"{page}, {filled(say(VERSE if layout.is_verse else LINE), line)}" if line else page

    def _label(self, chunk: Chunk) -> str:
        return f"chunk:{self._numbers[chunk]}"

    def _note(self, side: int, point: Point) -> str:
        layout = self._facing.layouts[side]
        if isinstance(point.source, Aside):
            said = captions.aside_words(point.source, self._view)
            return command("sourcenote", escaped(point.value), escaped(said))
        if not isinstance(point.source, Note):
            return ""
        blocks = layout.of_note(point.source)
        parts = (words(layout, one.span, self._inside_a_note) for one in blocks)
        return command("sourcenote", escaped(layout.call(point.source)), r"\newline ".join(parts))

    def _inside_a_note(self, point: Point) -> str:
        if not isinstance(point.source, Aside):
            return ""
        return command("inserted", escaped(captions.aside_words(point.source, self._view)))
