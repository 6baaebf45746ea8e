"""Crossline's own stand-off TEI, in which a version's `body` is exactly its text."""

from collections.abc import Iterable
from dataclasses import replace

from alignment._files.xml import XML_ID, Element, below, name_of, pointers
from alignment._importing import tei_frame as frame
from alignment._importing.tei_markup import markup_in
from alignment._importing.variant_decisions import decisions_in_tei, equivalences_in_tei, placed
from alignment._importing.word_details import with_words_in_tei
from alignment.edition import Edition, Version
from alignment.marked_text import Aside, Markup, Note
from alignment.messages import Message
from alignment.spans import Span, trimmed

_AROUND_SEGMENTS = ("head", "note", "sp", "lg", "ab", "l", "stage")


def read_stand_off(root: Element, origin: str, notices: list[Message]) -> Edition:
    witnesses = frame.read_witnesses(root)
    versions, ids = {}, list[list[str]]()
    anchors: dict[str, tuple[int, int]] = {}
    places: dict[str, tuple[int, Span]] = {}
    for text in root.iterfind("{*}text/{*}group/{*}text"):
        (name,) = pointers(text, "source")
        body = _BodyReader()
        body.walk(next(below(text, "body")))
        versions[name] = body.version(witnesses[name], frame.read_asides(root, name))
        anchors |= {anchor: (len(ids), offset) for anchor, offset in body.anchors.items()}
        places |= {anchor: (len(ids), (at, at)) for anchor, at in body.anchors.items()}
        places |= {word: (len(ids), span) for word, span in body.tokens.items()}
        ids.append(list(body.segments))
    decisions = list(decisions_in_tei(root, anchors))
    return replace(
        with_words_in_tei(frame.read_edition(root, versions, ids, origin), root, places, origin),
        equivalences=equivalences_in_tei(root),
        variant_decisions=placed(decisions, {n: n for n in range(len(ids))}, notices),
    )


class _BodyReader:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self.at = 0
        self.segments: dict[str, Span] = {}
        self.words: list[Span] = []
        self.spans: list[tuple[Element, Span]] = []
        self.anchors: dict[str, int] = {}
        self.tokens: dict[str, Span] = {}
        self.first_parts: dict[str, str] = {}
        self.pages: list[tuple[int, str]] = []
        self.lacunae: list[tuple[int, str]] = []

    def walk(self, element: Element, *, in_segment: bool = False) -> None:
        name, start, before = name_of(element), self.at, len(self.words)
        is_segment = name in ("s", "seg") and not in_segment and not markup_in(element)
        if name == "pb":
            self.pages.append((start, element.get("n", "")))
        elif name == "gap":
            self.lacunae.append((start, element.get("n", "")))
        elif name == "anchor":
            self.anchors[element.get(XML_ID, "")] = start
        elif name == "g" and element.get("n", "").startswith("U+"):
            self._add(chr(int(element.get("n", "")[2:], 16)))
        self._add(element.text)
        for inner in element:
            if _is_text(inner):
                self.walk(inner, in_segment=in_segment or is_segment)
            self._add(inner.tail)
        if is_segment:
            self.segments[element.get(XML_ID) or f" {start}"] = start, self.at
        if is_segment or name == "speaker":
            self.words.append((start, self.at))
        if name in _AROUND_SEGMENTS and before < len(self.words):
            self.spans.append((element, (self.words[before][0], self.words[-1][1])))
        elif name in ("w", "pc"):
            self._add_token(element, start)
        elif name != "head":
            self.spans.append((element, (start, self.at)))

    def version(self, witness: Version, asides: Iterable[tuple[str, Aside]]) -> Version:
        text = "".join(self.parts)
        headings, notes = [], []
        markup: dict[object, Markup] = {}
        for element, own in self.spans:
            span = self._reach(element, own, text)
            kind = element.get("unit") if name_of(element) == "milestone" else name_of(element)
            if span and kind in ("head", "heading"):
                headings.append(span)
            elif span and kind == "note":
                call = self.anchors.get("".join(pointers(element, "target", "corresp")), 0)
                notes.append(Note(*span, call, element.get("n", ""), element.get("subtype", "")))
            elif span and (found := markup_in(element)):
                first = markup.pop("".join(pointers(element, "prev")), None)
                start = first.start if first else span[0]
                markup[element.get(XML_ID) or element] = Markup(start, span[1], *found[2:])
                if kind == "speaker":
                    self._join(start, "".join(pointers(element, "corresp")))
        return replace(
            witness,
            text=text,
            segments=tuple(self.segments.values()),
            headings=tuple(sorted(headings)),
            pages=tuple(self.pages),
            lacunae=tuple(self.lacunae),
            markup=tuple(markup.values()),
            notes=tuple(sorted(notes)),
            asides=tuple(one._replace(offset=self.anchors.get(at, 0)) for at, one in asides),
        )

    def _reach(self, element: Element, own: Span, text: str) -> Span | None:
        """An empty `del` is a point, and an `lb` with a number runs to its line's end."""
        start, name = own[0], name_of(element)
        if (anchor := "".join(pointers(element, "spanTo"))) and anchor in self.anchors:
            return start, self.anchors[anchor]
        if name == "lb" and element.get("n"):
            end = text.find("\n", start)
            return start, len(text) if end < 0 else end
        if name == "speaker":
            return trimmed(text, own)
        return own if start < own[1] or name == "del" else None

    def _add_token(self, element: Element, start: int) -> None:
        """A word in several parts goes by the `xml:id` of its first."""
        name = element.get(XML_ID, "")
        first = self.first_parts.get("".join(pointers(element, "prev")), name)
        if name:
            self.first_parts[name] = first
        if first:
            self.tokens[first] = self.tokens.get(first, (start,))[0], self.at

    def _join(self, start: int, segment: str) -> None:
        """A speaker's name is the start of the segment that it names."""
        if segment in self.segments:
            self.segments[segment] = start, self.segments[segment][1]

    def _add(self, text: str | None) -> None:
        self.parts.append(text or "")
        self.at += len(self.parts[-1])


def _is_text(element: Element) -> bool:
    """An editor may have added notes to the export. They are not the author's text."""
    if name_of(element) == "note":
        parent = element.getparent()
        return bool(element.get("type") == "authorial" and parent.get("type") == "notes")
    return name_of(element) != "desc"
