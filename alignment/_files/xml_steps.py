"""Places in an XML file that are the same in its parsed tree and in its bytes.

A parser resolves references, drops comments and tidies white space, and tells no offsets. So a
place is named by the steps before it: each start tag, end tag and visible character is one.
"""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from lxml import etree

from alignment._files.decoding import without_controls
from alignment._files.entities import Entities
from alignment._files.splicing import Edit, Encoded
from alignment._files.xml import XML_ID, Element
from alignment.spans import Span

_TOKEN = re.compile(
    r"<!--.*?-->|<\?.*?\?>|<!\[CDATA\[(?P<cdata>.*?)\]\]>|&(?P<reference>[^;]*+);"
    r"""|(?P<tag><(?>(?:[^>"']++|"[^"]*+"|'[^']*+')*)>)|(?P<text>[^<&]{1,200})""",
    re.DOTALL,
)
_CHUNK = re.compile(".{1,200}", re.DOTALL)
_ID = re.compile(r"""\sxml:id\s*=\s*["']([^"']*)""")


def visible(text: str | None) -> str:
    """The characters that are steps."""
    return "".join(without_controls(text).replace("\xad", "").split()) if text else ""


def element_steps(root: Element, ignored: Collection[str], first: int = 0) -> dict[Element, Span]:
    """The steps of each element with its tags. The empty ones of the `ignored` ids take none."""
    found, at = {}, first
    for event, element in etree.iterwalk(root, events=("start", "end")):
        counts = element.get(XML_ID) not in ignored
        if event == "start":
            found[element] = at, at
            at += counts + len(visible(element.text))
        else:
            found[element] = found[element][0], at + counts
            at += counts + len(visible(element.tail))
    return found


class Insertion(NamedTuple):
    """Markup that goes right before a step, or right after the one before if it `follows`."""

    step: int
    follows: bool
    markup: str


class _Piece(NamedTuple):
    """Literal text can be cut. Of anything else, `opening` steps are tags before all its text."""

    step: int
    start: int
    end: int
    is_literal: bool = False
    opening: int = 0
    section: tuple[Span, Span] | None = None
    """The steps and the offsets of the CDATA section that it is in."""


class XmlFile:
    """A well-formed file of `count` steps, without the empty elements of the `ignored` ids."""

    def __init__(self, content: bytes, encoding: str, ignored: Collection[str]) -> None:
        self._encoded = Encoded(content, encoding)
        self._text = self._encoded.text.replace("\ufeff", " ")
        self._entities, self._ignored = Entities(self._text), ignored
        self._shapes: dict[str, str] = {}
        self._removals: list[Edit] = []
        self._pieces: list[_Piece] = []
        self.count = 0
        for token in self._tokens(self._text, self._entities.prolog_end, self._removals):
            self._add(token)
        self._steps = [piece.step for piece in self._pieces]

    def text(self) -> str:
        edges = [0, *(edge for start, end, _ in self._removals for edge in (start, end)), None]
        return "".join(self._text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))

    def reachable(self, step: int, *, follows: bool) -> int:
        """The step itself, or an edge of the entity that it is in."""
        at = bisect_right(self._steps, step) - 1
        piece = self._pieces[at]
        if piece.is_literal or piece.step == step:
            return step
        if not follows and step <= piece.step + piece.opening:
            return piece.step
        return self._steps[at + 1] if at + 1 < len(self._steps) else self.count

    def content(self, insertions: Iterable[Insertion] = ()) -> bytes:
        """Each step must be `reachable`. Those that differ only in markup keep their order."""
        markup: dict[tuple[int, bool], list[str]] = defaultdict(list)
        for insertion in sorted(insertions, key=lambda one: (one.step, not one.follows)):
            markup[self._offset(insertion)].append(insertion.markup)
        edits = [
            (at, at, ("]]>{}<![CDATA[" if in_section else "{}").format("".join(parts)))
            for (at, in_section), parts in markup.items()
        ]
        return self._encoded.edited(sorted(edits + self._removals))

    def _offset(self, insertion: Insertion) -> tuple[int, bool]:
        """And whether that lies in a CDATA section."""
        step, follows, _ = insertion
        piece = self._pieces[bisect_right(self._steps, step - follows) - 1]
        if not piece.is_literal:
            return piece.end if follows else piece.start, False
        if piece.section and step == piece.section[0][follows]:
            return piece.section[1][follows], False
        text = self._text[piece.start : piece.end]
        wanted = step - piece.step + (not follows)
        after = bisect_left(range(len(text) + 1), wanted, key=lambda n: len(visible(text[:n])))
        return piece.start + after - (not follows), piece.section is not None

    def _tokens(self, text: str, start: int, removals: list[Edit]) -> Iterator[re.Match[str]]:
        tokens = _TOKEN.finditer(text, start)
        for token in tokens:
            named = self._ignored and token["tag"] and _ID.search(token[0])
            if named and named[1] in self._ignored:
                last = token if token[0].endswith("/>") else next(t for t in tokens if t["tag"])
                removals.append((token.start(), last.end(), ""))
            else:
                yield token

    def _add(self, token: re.Match[str]) -> None:
        if token["cdata"]:
            section = (self.count, self.count + len(visible(token["cdata"]))), token.span()
            for chunk in _CHUNK.finditer(self._text, *token.span("cdata")):
                self._append(len(visible(chunk[0])), chunk.span(), True, 0, section)
        else:
            shape = self._shape(token)
            opening = len(shape) - len(shape.lstrip("<"))
            self._append(len(shape), token.span(), bool(token["text"]), opening, None)

    def _append(
        self, steps: int, span: Span, literal: bool, opening: int, section: tuple[Span, Span] | None
    ) -> None:
        if steps:
            self._pieces.append(_Piece(self.count, *span, literal, opening, section))
            self.count += steps

    def _shape(self, token: re.Match[str]) -> str:
        """A sign for each of its steps: "<" for a tag, and "x" for a character."""
        if token["tag"]:
            return "<<" if token[0].endswith("/>") else "<"
        if (name := token["reference"]) is None:
            return "x" * len(visible(token["text"] or token["cdata"]))
        if name not in self._shapes:
            if (declared := self._entities.declared.get(name)) is None:
                self._shapes[name] = "x" * len(visible(self._entities.signs(name)))
            else:
                self._shapes[name] = "".join(map(self._shape, self._tokens(declared, 0, [])))
        return self._shapes[name]
