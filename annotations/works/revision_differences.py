"""What a planned revision changes in a text: its words, their order, its markup and its notes."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from alignment._pairing import paired
from alignment._runs import Runs
from alignment.marked_text import INLINE_KINDS, MarkedText
from alignment.spans import Span
from annotations.models import Level
from annotations.texts.segments import segments_of
from annotations.texts.steps import Step

MARKS = {
    "note": gettext_lazy("The author’s notes"),
    "aside": gettext_lazy("Other notes"),
    "emphasis": gettext_lazy("Emphasis"),
    "name": gettext_lazy("Names"),
    "quotation": gettext_lazy("Quotations"),
    "struck": gettext_lazy("Struck-out words"),
    "line": gettext_lazy("Lines of verse"),
    "stanza": gettext_lazy("Stanzas"),
    "speaker": gettext_lazy("Speakers"),
    "stage": gettext_lazy("Stage directions"),
    "heading": gettext_lazy("Headings"),
    "page": gettext_lazy("Page numbers"),
    "lacuna": gettext_lazy("Lacunae"),
}
_LONGEST_PASSAGE = 1500
_LONGEST_EXAMPLE = 60
_MOST_EXAMPLES = 3


@dataclass(frozen=True)
class Marks:
    """How many of one of `MARKS` go and come, and the words of the first few."""

    kind: str
    removed: int
    added: int
    examples: list[str]

    @property
    def label(self) -> str:
        return str(MARKS[self.kind])


class Differences:
    """Where a text gains `only_markup`, its notes are no new words, and none of them is lost."""

    def __init__(self, step: Step, *, only_markup: bool) -> None:
        self.step, self.only_markup = step, only_markup

    @cached_property
    def passages(self) -> list[dict[str, Any]]:
        """The step's excerpts, each with the note, the line or the page that it is in."""
        runs, new = Runs(self.step.new.marked), self.step.new.content
        found = [] if self.only_markup else self.step.excerpts(_LONGEST_PASSAGE)
        for one in found:
            at = min(one["at"] + len(one["new"]) - len(one["new"].lstrip()), len(new) - 1)
            one["place"] = _place(runs, at)
        return found

    @cached_property
    def moved(self) -> list[str]:
        """The beginning of each passage that has left its place among the others."""
        step = self.step
        if not step.carrier.order:
            return []
        segments = segments_of(step.version.segmentations.get(level=Level.SENTENCE))
        carried = {span: step.carry(span) for span in segments.spans()}
        before = [span for span, (start, end) in carried.items() if start < end]
        after = sorted(before, key=carried.__getitem__)
        staying = {before[at] for at, _other in paired(before, after)}
        runs = (list(run) for stays, run in groupby(after, staying.__contains__) if not stays)
        spans = ((carried[run[0]][0], carried[run[-1]][1]) for run in runs)
        return [_words(step.new.content, span, 2 * _LONGEST_EXAMPLE) for span in spans]

    @cached_property
    def marks(self) -> list[Marks]:
        step = self.step
        inline = step.carrier.inline_spans(step.old.content, step.new.content)

        now = list(_marks(step.new.marked, lambda _kind, span: span))
        spans: dict[str, list[Span]] = {}
        for (kind, span, *_value), _said in now:
            spans.setdefault(kind, []).append(span)

        def carried(kind: str, span: Span) -> Span:
            """A note or a line whose words change is still the one in which it begins."""
            if kind in INLINE_KINDS:
                return inline(span)
            (start, end), others = step.carry(span), spans.get(kind, [])
            at = bisect_right(others, start, key=lambda other: other[0]) - 1
            return others[at] if at >= 0 and start < min(end, others[at][1]) else (start, end)

        was = list(_marks(step.old.marked, carried))
        removed, added = _lacking(was, now), _lacking(now, was)
        if self.only_markup:
            del removed.get("aside", [])[: len(step.new.marked.notes)]
        found = (
            Marks(
                kind,
                len(gone := removed.get(kind, [])),
                len(come := added.get(kind, [])),
                [words for words in dict.fromkeys((*gone, *come)) if words][:_MOST_EXAMPLES],
            )
            for kind in MARKS
        )
        return [one for one in found if one.removed or one.added]

    @cached_property
    def likeness(self) -> float:
        """The share of the longer text's letters that both have."""
        old, new = self.step.old.content, self.step.new.content
        written = sum(_letters(new[start:end]) for *_old, start, end in self.step.carrier.changes)
        return (_letters(new) - written) / max(_letters(old), _letters(new))

    def summary(self) -> dict[str, Any]:
        """For the list of revisions."""
        marks = [[one.kind, one.removed, one.added] for one in self.marks]
        return {"passages": len(self.passages), "moved": len(self.moved), "marks": marks}


_Mark = tuple[tuple[Any, ...], str]
"""What tells a mark from others, beginning with its kind, and its words."""


def _marks(marked: MarkedText, carried: Callable[[str, Span], Span]) -> Iterator[_Mark]:
    spans = [
        *(("note", note[:2], "") for note in marked.notes),
        *(("heading", span, "") for span in marked.headings),
        # The number of a line changes with each line before it.
        *((m.kind, m[:2], m.value if m.kind in INLINE_KINDS else "") for m in marked.markup),
    ]
    for kind, span, value in spans:
        yield (kind, carried(kind, span), value), _words(marked.text, span) or value
    said = [
        *(("aside", one.text) for one in marked.asides),
        *(("page", number) for _at, number in marked.pages),
        *(("lacuna", omitted) for _at, omitted in marked.lacunae),
    ]
    for kind, words in said:
        yield (kind, words), _words(words, (0, len(words)))


def _lacking(marks: list[_Mark], others: list[_Mark]) -> dict[str, list[str]]:
    """By kind, the words of those marks that the others lack."""
    left = Counter(key for key, _words in others)
    found: dict[str, list[str]] = {}
    for key, words in marks:
        left[key] -= 1
        if left[key] < 0:
            found.setdefault(key[0], []).append(words)
    return found


def _words(text: str, span: Span, most: int = _LONGEST_EXAMPLE) -> str:
    words = " ".join(text[span[0] : min(span[1], span[0] + 2 * most)].split())
    return Truncator(words).chars(most) if len(words) > most else words


def _place(runs: Runs, at: int) -> str:
    places = []
    if page := runs.page_at(at):
        places.append(_("p. %(page)s") % {"page": page})
    if line := runs.line_numbers((at, at + 1)):
        places.append(_("line %(number)s") % {"number": line})
    if note := runs.marked.note_at(at):
        places.append(_("note %(sign)s") % {"sign": runs.call_of(note).value})
    return ", ".join(places)


def _letters(text: str) -> int:
    return sum(map(len, text.split()))
