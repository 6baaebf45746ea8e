"""The walk through a TEI document that writes one version's text."""

from collections.abc import Callable, Generator

from alignment._files.xml import Element, below, has, name_of, pointers, text_of
from alignment.messages import Message
from alignment.reading import _tei_adjacent as adjacent
from alignment.reading import _tei_elements as elements
from alignment.reading._apparatus import (
    BREAKS_OFF,
    RESUMES,
    Apparatus,
    is_blank,
    owners_of,
    readings_of,
)
from alignment.reading._left_out import Kind
from alignment.reading._marking import Tag
from alignment.reading._options import CHOICES
from alignment.reading._result import ReadingOptions
from alignment.reading._tei_flow import TeiFlow
from alignment.reading._tei_links import Links
from alignment.reading._tei_markup import TeiMarkup
from alignment.reading._tei_notes import NoteWriters
from alignment.reading._tei_words import COUNTERPARTS, LEVELS, Words
from alignment.reading._walk import Steps, walk

_LOST = "[…]"
# A gap for one of these reasons is the writer's doing, and so a cut.
_NOT_LOST = ("deleted", "cancelled", "omitted", "omission")
_FRAGMENT = Message("This witness is a fragment or has lacunae. Only what survives of it was read.")


class Walker:
    def __init__(
        self,
        flow: TeiFlow,
        root: Element,
        options: ReadingOptions,
        apparatus: Apparatus,
        beside: set[Element],
    ) -> None:
        self._flow, self._root, self._options, self._apparatus = flow, root, options, apparatus
        self._first = options.state == "first"
        self._beside = beside
        self._links, self._markup = Links(root), TeiMarkup(root)
        self._writers = NoteWriters(root)
        self._pending = dict(self._links.displaced)
        self._heading_ends: set[Element] = set()
        self._replaced: set[Element] = set()
        self._edition = elements.paginated_edition(root, apparatus.witness or apparatus.base)
        words = Words(flow, root, options.choice or CHOICES[0], self._pass_over)
        self._handlers: dict[str, Callable[[Element], Steps | None]] = {
            name: handler
            for names, handler in (
                (elements.BLOCKS, self._block),
                (("head",), self._head),
                (("l",), self._verse),
                (("s",), self._sentence),
                (("stage",), self._stage),
                (("lb", "pb", "cb", "gb", "milestone"), self._break),
                (("cit", "quote", "bibl", "label"), self._quoted),
                (("w", *adjacent.PUNCTUATION), words.token),
                (("space", "caesura"), words.space),
                (("g",), words.glyph),
                (("note", "figure", "gap"), self._note),
                (("ref",), self._ref),
                (("del", "add", "delSpan", "addSpan"), self._change),
                (("subst", "mod"), self._changes),
                (("choice",), words.choice),
                (LEVELS, words.level),
                (COUNTERPARTS, words.form),
                (("am", "surplus"), words.unedited),
                (("app",), self._app),
                ((*BREAKS_OFF, *RESUMES), self._fragment),
                (("sourceDoc", "facsimile", "surface", "zone", "line"), self._layout),
            )
            for name in names
        }

    def write(self) -> None:
        markers = filter(self._apparatus.concerns, below(self._root, *BREAKS_OFF, *RESUMES))
        if (first := next(markers, None)) is not None and name_of(first) in RESUMES:
            self._flow.mute("lacuna", "variants")
        unplaced = (app for app in below(self._root, "app") if app not in self._links.displaced)
        if self._apparatus.witness and any(map(elements.stands_apart, unplaced)):
            self._flow.notices.append(
                Message(
                    "Some entries of the apparatus do not point to their place in the text. "
                    "There, the witness reads as the edited text does."
                )
            )
        walk([self._root], self._visit)
        walk(self._never_placed(), self._visit)

    def _visit(self, element: Element) -> Steps | None:
        self._reach(element)
        if element in self._links.displaced or (element in self._replaced and text_of(element)):
            return None
        if element in self._links.placed_at and name_of(element) != "note":
            return self._with_placed(element)
        return self._enter(element)

    def _enter(self, element: Element) -> Steps | None:
        name, self._flow.element = name_of(element), element
        kind = "accompanying" if element in self._beside else elements.kind_left_out(element, name)
        if kind:
            self._pass_over(element, kind)
            return None
        if adjacent.begins_word(element, self._flow.tail):
            self._flow.space_before(adjacent.first_text(element))
        handler = self._handlers.get(name)
        steps = handler(element) if handler else self._flow.content(element)
        if steps is not None and (tags := self._markup.tags(element, name)):
            return self._marked(steps, tags)
        return steps

    def _marked(self, steps: Steps, tags: list[Tag]) -> Steps:
        with self._flow.marking(*tags):
            yield from steps

    def _reach(self, element: Element) -> None:
        self._flow.unmute(element)
        if element in self._heading_ends:
            self._flow.paragraph()

    def _pass_over(self, element: Element, kind: Kind) -> None:
        """Stretches that end in what is left out must still end."""
        self._flow.leave_out(kind, text_of(element))
        for inner in element.iter():
            self._reach(inner)
            if name_of(inner) in (*BREAKS_OFF, *RESUMES):
                self._fragment(inner)
            elif name_of(inner) == "pb" and kind in ("deletions", "additions"):
                self._break(inner)

    def _take_placed(self, element: Element) -> list[Element]:
        placed = [
            entry for entry in self._links.placed_at.get(element, ()) if entry in self._pending
        ]
        for entry in placed:
            del self._pending[entry]
        return placed

    def _with_placed(self, element: Element) -> Steps:
        placed = self._take_placed(element)
        replaced = False
        for app in (entry for entry in placed if name_of(entry) == "app"):
            replaced |= yield from self._end_points(app, element)
        if not replaced:
            yield from self._enter(element) or ()
        for entry in placed:
            if name_of(entry) == "note":
                yield from self._note(entry)
            elif name_of(entry) == "zone":
                self._flow.text(" ")
                yield from self._flow.content(entry)

    def _never_placed(self) -> Steps:
        for entry in list(self._pending):
            if entry in self._pending and name_of(entry) != "app":
                del self._pending[entry]
                yield from self._note(entry)

    def _block(self, element: Element) -> Steps:
        goes_on, continued = elements.continuation(element)
        self._flow.line_end() if goes_on else self._flow.paragraph()
        yield from self._flow.content(element)
        self._flow.line_end() if continued else self._flow.paragraph()

    def _quoted(self, element: Element) -> Steps:
        if name_of(element) != "label" and elements.stands_alone(element):
            yield from self._block(element)
            return
        yield from self._flow.content(element)
        if adjacent.ends_word(element, self._flow.tail):
            self._flow.space_before(element.tail)

    def _head(self, element: Element) -> Steps:
        self._flow.paragraph(elements.heading_level(element))
        yield from self._flow.content(element)
        self._flow.paragraph()

    def _verse(self, element: Element) -> Steps:
        as_unit = self._options.lines in ("sentences", "segments")
        self._flow.verse_end()
        yield from self._sentence(element) if as_unit else self._flow.content(element)
        self._flow.verse_end()

    def _sentence(self, element: Element) -> Steps:
        self._flow.space_before(adjacent.first_text(element))
        if not elements.continuation(element)[0]:
            self._flow.sentence()
        yield from self._flow.content(element)
        self._flow.unit_end()

    def _stage(self, element: Element) -> Steps:
        """A paragraph of its own, unless that would cut a sentence of the speech in two."""
        if not (self._flow.in_sentence and elements.interrupts_speech(element)):
            yield from self._block(element)
            return
        with self._flow.noting("stage"):
            yield from self._flow.content(element)

    def _break(self, element: Element) -> None:
        flow, name = self._flow, name_of(element)
        unit = element.get("unit", "").removeprefix("tei:") if name == "milestone" else name
        editions = pointers(element, "edRef", "ed")
        if unit in ("cb", "gb", "column") or (editions and self._edition not in editions):
            flow.page()
        elif unit in ("pb", "page"):
            flow.page(element.get("n", ""))
        elif unit in ("p", "paragraph", "para", "lg", "stanza", "speaker", "stage", "chapter"):
            flow.paragraph()
        elif unit == "l":
            flow.verse_end()
        elif unit == "head" and (end := self._span_end(element)) is not None:
            flow.paragraph(1)
            self._heading_ends.add(end)
        amid_word = name in ("lb", "pb", "cb") and adjacent.is_amid_word(element)
        if elements.is_within_word(element) or (amid_word and element.get("break") != "yes"):
            flow.line_end(within_word=True)
        elif element.get("break") == "yes" or (name == "lb" and not editions):
            flow.line_end()
        elif name == "lb":
            flow.page()  # An edition's line may end in the middle of a word.

    def _note(self, element: Element) -> Steps:
        name, self._flow.element = name_of(element), element
        if name == "gap":
            if element.get("reason") not in _NOT_LOST:
                self._flow.lacuna()
            self._flow.note(_LOST, "gaps")
            return
        kind: Kind = "editors_notes" if self._writers.is_editors(element) else "notes"
        label = element.get("n", "") if name == "note" else ""
        with self._flow.noting("figures" if name == "figure" else kind, label):
            parts = [element]
            for part in parts:
                yield from self._flow.content(part)
                self._flow.line_end()
                parts += self._take_placed(part)

    def _ref(self, element: Element) -> Steps | None:
        target = self._links.target(element, "target")
        to_note = target is not None and name_of(target) == "note"
        if to_note and elements.is_note_sign(text_of(element)):
            return None
        return self._flow.content(element)

    def _change(self, element: Element) -> Steps | None:
        name = name_of(element)
        kind: Kind = "deletions" if name.startswith("del") else "additions"
        if not elements.is_absent(element, first_state=self._first):
            return self._flow.content(element)
        if not name.endswith("Span"):
            self._pass_over(element, kind)
        elif (end := self._span_end(element)) is not None:
            self._flow.mute(end, kind)
        else:
            self._flow.notices.append(
                Message("A deletion or addition has no end in this file, so its text was kept.")
            )
        return None

    def _span_end(self, element: Element) -> Element | None:
        end = self._links.target(element, "spanTo")
        return None if end is element else self._links.end_of(element, end)

    def _changes(self, element: Element) -> Steps:
        return elements.unindented(self._flow, element, spaces_count=name_of(element) == "mod")

    def _app(self, app: Element) -> Steps:
        if elements.stands_apart(app):
            self._pass_over(app, "variants")
            return
        chosen = self._apparatus.pick(app, first_state=self._first)
        lost = self._lacks(app, chosen)
        for entry in readings_of(app):
            if entry is chosen and not lost:
                yield entry
            else:
                self._pass_over(entry, "variants")
        for remark in app.iterchildren("{*}wit"):
            for marker in below(remark, *BREAKS_OFF, *RESUMES):
                self._fragment(marker)
        yield from app.iterchildren("{*}note")
        self._flow.cut()

    def _lacks(self, app: Element, chosen: Element | None) -> bool:
        """Whether the witness is lost at an entry. If it only omits the words, that is noted."""
        if self._apparatus.is_lost(app, chosen):
            self._lose()
            return True
        omits = chosen is None or (is_blank(chosen) and not has(chosen, "gap"))
        if omits and not any(map(self._apparatus.concerns, below(app, *BREAKS_OFF, *RESUMES))):
            self._flow.omission(" ".join(map(text_of, readings_of(app))))
        return False

    def _lose(self) -> None:
        self._flow.notices.append(_FRAGMENT)
        self._flow.lacuna()
        self._flow.note(_LOST, "gaps")

    def _end_points(self, app: Element, start: Element) -> Generator[Element, None, bool]:
        """An entry whose lemma stands in the text. Returns whether it replaces `start` whole."""
        chosen = self._apparatus.pick(app, first_state=self._first)
        own = [chosen] if chosen is not None and name_of(chosen) != "lem" else []
        if self._apparatus.witness and self._apparatus.is_lost(app, chosen):
            self._lose()
        elif self._apparatus.witness and own:
            yield from own
        else:
            self._pass_over(app, "variants")
            return False
        end = self._links.target(app, "to")
        if end is None and not text_of(start):
            end = app
        if end is not start and (end := self._links.end_of(start, end)) is not None:
            self._flow.mute(end, "variants")
            if end is not app:
                self._replaced.add(end)
            return False
        self._pass_over(start, "variants")
        return True

    def _fragment(self, marker: Element) -> None:
        if not self._apparatus.concerns(marker):
            if not owners_of(marker):
                self._flow.lacuna()  # The transcription of a single source names no witness.
        elif name_of(marker) in RESUMES:
            self._flow.notices.append(_FRAGMENT)
            self._flow.unmute("lacuna")
            self._flow.lacuna()
        else:
            self._lose()
            self._flow.paragraph()
            self._flow.mute("lacuna", "variants")

    def _layout(self, element: Element) -> Steps:
        flow, name, role = self._flow, name_of(element), element.get("type", "").lower()
        if name in ("sourceDoc", "facsimile") and self._links.has_text:
            flow.left_out.add("alternatives", text_of(element))
        elif name == "zone" and role in elements.NUMBERING_ZONES:
            flow.left_out.add("furniture", text_of(element))
            flow.page(text_of(element) if role == "pagination" else "")
        elif name == "zone" and "margin" in role:
            yield from self._note(element)
        else:
            if name == "surface":
                flow.page(elements.leaf_number(element))
            yield from flow.content(element)
            if name == "line" and elements.ends_within_word(element):
                flow.line_end(within_word=True)
            elif name != "zone" or next(element.iterancestors("{*}line"), None) is None:
                flow.line_end()
