"""The notes of a web page or an e-book, and the marks in the text that they belong to."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, pairwise
from urllib.parse import unquote

from alignment._files.xml import Element, text_of
from alignment.reading._html_page import BLOCKS, HEADINGS, WebPage, labels_of, linked_file
from alignment.reading._numbers import is_base_of_a_power

NOTE_LABELS = {
    *("footnote", "sidenote", "marginnote", "endnote", "rearnote", "doc-footnote", "doc-endnote")
}

_MARK = re.compile(
    r"[\[({（［〔]?\s*(?:(?:note|nb?|fn|anm|[注註※←↑]|\*(?=\d))\.?\s*)?"
    r"(?:\d{1,4}[a-z]?|[a-z]{1,2}|[α-ω]|[ivxlc]{3,7}|[*†‡§¶‖※]{1,4}|[⁰¹²³⁴-⁹]{1,4}|[①-⑳])"
    r"\s*[\])}）］〕.]{0,2}",
    re.IGNORECASE,
)
_MARK_LABEL = re.compile(
    r"(?:note|\bfn|ftn)[-_]?(?:ref|anchor|link|call|mark)(?!\S{0,40}(?:back|text))"
)
_NOTE_NAME = re.compile(r"note|nota|\bfn|ftn|_edn|fuss|fuß|\banm", re.IGNORECASE)
_NOTES_LABEL = re.compile(r"(?:^|[-_]|foot|end|rear)notes?(?![a-z])|^(?:fn|ftn|edn)\d*$|fussnote")
_BACK = re.compile(r"\W*(?:(?:go |jump )?(?:back|return|zurück|retour|torna|volver)\b.{0,20})?")
_CITING = re.compile(
    r"(?i)(?:§|notes?|\b(?:n|nn|fn|anm|anmerkung|not[ae]s?|pp?|s|page|seite|nr|ch|chap|chapter"
    r"|chapitre|kap|kapitel|section|abschnitt))\.?\s$"
)
"""What stands before the number of something that is cited."""
_CLOSING = {"[": "]", "(": ")", "{": "}"}
_HOLDERS = {"p", "li", "div", "aside", "dd", "dt", "td", "tr", "blockquote"}
_LONGEST_NOTE = 20_000
_MOST_PARAGRAPHS = 30


class Notes:
    """Finding the notes also takes the brackets and commas around their marks out of the pages."""

    def __init__(self, pages: Sequence[WebPage]) -> None:
        self.marks: dict[Element, Element | None] = {}
        """Each mark's note, or `None` if that is missing."""
        self.worded: set[Element] = set()
        """Marks that are words of the text."""
        self.blocks: dict[Element, list[Element]] = {}
        """Each note's paragraphs, by the first of them."""
        self._pages = {page.root: (number, page) for number, page in enumerate(pages)}
        self._text = cache(lambda element: text_of(element).strip())
        self._has_heading = cache(lambda block: next(block.iter(*HEADINGS), None) is not None)
        self._targets = {(page.name, ""): page.root.find("body") for page in pages}
        for page in pages:
            for element in reversed(page.root.xpath(".//*[@id] | .//a[@name]")):
                for name in filter(None, (element.get("id"), element.get("name"))):
                    self._targets[page.name, name] = element
        self._find_linked(pages)
        for page in pages:
            self._find_unlinked(page)
        self._continue_notes()
        self.displaced = {block for blocks in self.blocks.values() for block in blocks}
        for mark in self.marks.keys() - self.worded:
            self._remove_punctuation(mark)
        self._mark_places = {self._order(mark) for mark in self.marks}
        self.backlinks = {
            link for block in self.displaced for link in _links([block]) if self._leads_back(link)
        }
        for link in self.backlinks:
            self._remove_punctuation(link)
            if not self._lead(link).strip("[( ") and link.tail:
                link.tail = re.sub(r"\A[.:)]\s", "", link.tail)

    def label(self, mark: Element) -> str:
        return "" if mark in self.worded else _bare(self._text(mark))

    def repeats_label(self, note: Element, label: str) -> bool:
        """Whether a note may begin with its sign. A list numbers it, or a link back has it."""
        links = (link for link in _links(self.blocks.get(note, [note])) if link in self.backlinks)
        return note.tag != "li" and all(_bare(text_of(link)) != label for link in links)

    def _leads_back(self, link: Element) -> bool:
        """Whether a link within a note only leads back to the text."""
        words, href = text_of(link).strip().lower(), link.get("href")
        if "backlink" in " ".join(labels_of(link)) or ("#" in href and _BACK.fullmatch(words)):
            return True
        if "#" not in href or not _MARK.fullmatch(words):
            return False
        if not (lead := self._lead(link)):
            return True
        target = self._target(link)
        if target is not None and not self.displaced.isdisjoint(_outwards(target)):
            return False
        if not re.search(r"[^\W\d]{2}|\w\.|§", lead):
            return True
        # After words, a number that does not lead to a mark cites a page or a section.
        return not _CITING.search(lead) and not self._mark_places.isdisjoint(self._near(target))

    def _find_linked(self, pages: Sequence[WebPage]) -> None:
        links = {
            link: self._target(link)
            for page in pages
            for link in page.root.iterfind(".//a[@href]")
            if self._is_declared(link) or _MARK.fullmatch(self._text(link))
        }
        targets = {target for target in links.values() if target is not None}
        self._held = Counter(outer for target in targets for outer in _outwards(target))
        notes = {target: self._note_at(target) for target in targets}
        for link, target in links.items():
            is_worded = self._is_worded(link)
            mark = link if is_worded else self._widened(link)
            blocks = notes.get(target, [])
            if blocks and self._refers_to(link, mark, blocks):
                self.marks[mark] = blocks[0]
                self.blocks.setdefault(blocks[0], list(blocks))
                if is_worded:
                    self.worded.add(mark)
            elif not is_worded and self._lead(mark) and self._is_set_as_mark(link, mark):
                self.marks[mark] = None

    def _is_worded(self, link: Element) -> bool:
        """A short word such as "so" is a mark only if it is raised or clings to another word."""
        text = self._text(link)
        if len(text) > 1 and text.isalpha() and self._lead(link)[-1:].isspace():
            return not (_MARK.fullmatch(text) and self._has_raised_part(self._widened(link)))
        return bool(text) and not _MARK.fullmatch(text)

    def _find_unlinked(self, page: WebPage) -> None:
        """A raised mark without a link belongs to the next note that begins with the same mark."""
        waiting: dict[str, list[Element]] = {}
        for element in page.root.iter("sup", "span", "p", "li", "div", "aside"):
            is_inline = element.tag in ("sup", "span")
            if not (is_inline or waiting) or not self.marks.keys().isdisjoint(_outwards(element)):
                continue
            if not is_inline:
                opening = self._opening(element)
                is_innermost = element.find("p") is None and element.find("div") is None
                if opening and is_innermost and self._stands_among_notes(element):
                    for mark in waiting.pop(opening, [])[-1:]:
                        self.marks[mark] = element
                        self.blocks.setdefault(element, [element])
            elif self._is_unlinked_mark(element):
                waiting.setdefault(_bare(self._text(element)), []).append(element)
                if self._is_declared(element):
                    self.marks[element] = None

    def _is_unlinked_mark(self, element: Element) -> bool:
        if element.tag != "sup" and not self._is_declared(element):
            return False
        lead, text = self._lead(element), self._text(element)
        if not lead or element.find(".//a[@href]") is not None or not _MARK.fullmatch(text):
            return False
        is_power = text.isalnum() and is_base_of_a_power(lead)
        is_verse_number = text.isdigit() and lead[-1].isspace() and not lead[-2].isalpha()
        return self._is_declared(element) or not (is_power or is_verse_number)

    def _opening(self, block: Element) -> str:
        """The mark that a block begins with. The "th" of "the" is none."""
        text = self._text(block)
        if not (found := _MARK.match(text)):
            return ""
        is_in_word = found[0][-1].isalpha() and text[found.end() :][:1].islower()
        return "" if is_in_word else _bare(found[0])

    def _stands_among_notes(self, block: Element) -> bool:
        earlier = islice(block.itersiblings(preceding=True), 1)
        follows_rule = any(other.tag == "hr" or other in self.blocks for other in earlier)
        is_raised = len(block) and block[0].tag == "sup" and not (block.text or "").strip()
        return _is_among_notes(block) or bool(follows_rule and is_raised)

    def _target(self, link: Element) -> Element | None:
        path, _, fragment = link.get("href", "").strip().partition("#")
        name = self._page(link).name
        if path and name:
            name = linked_file(name, path)
        elif path:
            # A browser that saves a page puts its address in front of each link within it.
            return self._targets.get((name, unquote(fragment))) if fragment else None
        return self._targets.get((name, unquote(fragment))) if path or fragment else None

    def _note_at(self, target: Element) -> list[Element]:
        block = next(
            (
                outer
                for outer in _outwards(target)
                if outer.tag in BLOCKS
                or outer.tag == "aside"
                or (labels_of(outer) & NOTE_LABELS and not self._is_only_mark(outer))
            ),
            None,
        )
        if block is None or (block.tag in HEADINGS and not _is_among_notes(block)):
            return []
        is_loose = block is not target and target.getparent() is block and not self._text(target)
        if is_loose and not (target.tail or "").strip() and _is_block(target.getnext()):
            block = target.getnext()
        elif self._is_within_line(target) and not _is_among_notes(block):
            return []
        for parent in islice(block.iterancestors(), 3):
            if self._held[parent] > 1 or parent.tag == "body":
                break
            if parent.tag in ("li", "aside") or _is_one_note(parent):
                block = parent
        blocks = [block]
        if (
            self._is_only_mark(block)
            and _is_block(block.getnext())
            and not self._held[block.getnext()]
        ):
            blocks.append(block.getnext())
        return blocks if sum(len(self._text(one)) for one in blocks) < _LONGEST_NOTE else []

    def _is_within_line(self, target: Element) -> bool:
        lead = self._lead(target).strip("[( ")
        return bool(lead) and not _MARK.fullmatch(lead)

    def _refers_to(self, link: Element, mark: Element, blocks: list[Element]) -> bool:
        """A bare number may as well link to a chapter or a page, so more must speak for a note."""
        first, last = blocks[0], blocks[-1]
        if not set(blocks).isdisjoint(_outwards(link)):
            return False
        among_notes = _is_among_notes(first)
        if self._order(first) < self._order(link):
            is_known = first in self.blocks or among_notes
            return is_known and bool(self._lead(mark)) and self._is_set_as_mark(link, mark)
        if self._is_declared(link):
            return True
        if not among_notes and (last.tag not in _HOLDERS or self._has_heading(last)):
            return False
        is_near = self._page(first) is self._page(link) and link.get("href").startswith("#")
        if is_near and (self._is_set_as_mark(link, mark) or self._text(link)[0] in "[*"):
            return True
        if not (lead := self._lead(mark)):
            return False
        is_attached = not lead[-1].isspace() or not self._text(link)[0].isalnum()
        repeats = self._opening(first if self._text(first) else last) == _bare(self._text(link))
        is_own = "#" in link.get("href") and not re.match("[a-z]+:", link.get("href"))
        return (
            (is_attached and (among_notes or repeats))
            or ((among_notes or is_own) and self._is_set_as_mark(link, mark))
            or (not _CITING.search(lead) and self._is_answered(mark, blocks))
        )

    def _is_answered(self, mark: Element, blocks: list[Element]) -> bool:
        """Whether the blocks link back. Two sections that cite each other do not count."""
        return any(
            self._order(mark) in self._near(self._target(back))
            and not _CITING.search(self._lead(back))
            for back in islice(_links(blocks), 20)
        )

    def _near(self, target: Element | None) -> list[tuple[int, int]]:
        """The places of the marks that a link to `target` may mean."""
        if target is None:
            return []
        page, position = self._order(target)
        return [(page, position + step) for step in range(-2, 3)]

    def _is_declared(self, element: Element) -> bool:
        said = " ".join(element.get(name, "") for name in ("class", "role", "epub:type", "rel"))
        return bool(_MARK_LABEL.search(f"{said} {element.get('data-type', '')}".lower()))

    def _is_set_as_mark(self, link: Element, mark: Element) -> bool:
        said = f"{link.get('href').partition('#')[2]} {' '.join(labels_of(link) | labels_of(mark))}"
        is_named = _NOTE_NAME.search(said) and not _CITING.search(self._lead(mark))
        return bool(is_named or self._is_declared(link) or self._has_raised_part(mark))

    def _has_raised_part(self, mark: Element) -> bool:
        return any(map(self._is_raised, (*islice(mark.iter(), 9), mark.getparent())))

    def _is_raised(self, element: Element) -> bool:
        if element.tag in BLOCKS:
            return False
        alignment = self._page(element).sheet.look(element).get("vertical-align", "")
        return element.tag == "sup" or bool(re.match(r"super|top|text-top|[0.]*[1-9]", alignment))

    def _is_only_mark(self, element: Element) -> bool:
        """A bare letter or two may be a whole note, unless they are a link."""
        text = self._text(element)
        if not _MARK.fullmatch(text):
            return not text.strip("↑^ ")
        return not text[0].isalpha() or element.find(".//a[@href]") is not None

    def _widened(self, link: Element) -> Element:
        """The link with the elements around it that add at most brackets."""
        mark = link
        for outer in link.iterancestors():
            if outer.tag in BLOCKS or _bare(self._text(outer)) != _bare(self._text(link)):
                break
            if text_of(outer) != self._text(outer) or self._text(outer).endswith("."):
                break
            mark = outer
        return mark

    def _continue_notes(self) -> None:
        """In a list of notes, the paragraphs between two of them belong to the first."""
        first_marks = {note: mark for mark, note in reversed(self.marks.items())}
        for note, following in pairwise(sorted(self.blocks, key=self._order)):
            if self._order(first_marks[following]) > self._order(note):
                continue
            between: list[Element] = []
            for sibling in islice(self.blocks[note][-1].itersiblings(), _MOST_PARAGRAPHS):
                if sibling is following:
                    self.blocks[note] += between
                if sibling is following or self._has_heading(sibling) or sibling.tag == "hr":
                    break
                between.append(sibling)

    def _remove_punctuation(self, mark: Element) -> None:
        previous, parent, after = mark.getprevious(), mark.getparent(), mark.tail or ""
        before = (parent.text if previous is None else previous.tail) or ""
        if before[-1:] in _CLOSING and after.startswith(_CLOSING[before[-1]]):
            before, mark.tail = before[:-1], after[1:]
        elif previous in self.marks and before.strip() == "," and self._is_raised(parent):
            before = ""
        elif previous is not None and previous.getprevious() in self.marks:
            if previous.tag == "sup" and self._text(previous) == ",":
                previous.text = ""
        else:
            return
        if previous is None:
            parent.text = before
        else:
            previous.tail = before

    def _page(self, element: Element) -> WebPage:
        return self._pages[element.getroottree().getroot()][1]

    def _order(self, element: Element) -> tuple[int, int]:
        number, page = self._pages[element.getroottree().getroot()]
        return number, page.places[element].position

    def _lead(self, element: Element) -> str:
        return self._page(element).places[element].lead


def _outwards(element: Element) -> Iterator[Element]:
    yield element
    yield from element.iterancestors()


def _links(blocks: list[Element]) -> Iterator[Element]:
    return (link for block in blocks for link in block.iterfind(".//a[@href]"))


def _is_block(element: Element | None) -> bool:
    return element is not None and element.tag in BLOCKS - {"hr", *HEADINGS}


def _is_one_note(block: Element) -> bool:
    return bool(
        labels_of(block) & NOTE_LABELS or re.search(r"(?:ftn|edn|note)\d+$", block.get("id", ""))
    )


def _is_among_notes(block: Element) -> bool:
    labels = (label for outer in islice(_outwards(block), 4) for label in labels_of(outer))
    return block.tag == "aside" or any(map(_NOTES_LABEL.search, labels))


def _bare(mark: str) -> str:
    return mark.strip("[](){}. ")
