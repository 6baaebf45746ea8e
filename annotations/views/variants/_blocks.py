"""A part of the base text in paragraphs, each with the entries that belong beside it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from alignment._differing.moves import moved_ends
from alignment.collating import Entry, Passage, Variant, entry
from alignment.collating._entries import arrival_entries, lacuna_entry
from alignment.collating._variants import WORDING
from alignment.comparing import link_groups, pair_between
from alignment.marked_text import Note
from alignment.spans import Span
from annotations.texts.reading_page import Paragraph, paragraphs_of
from annotations.variants import names
from annotations.views.synopsis._comparison import ComparisonPage
from annotations.views.variants._entry_html import EntryHtml
from annotations.views.variants._lemmas import Lemma, WithLemmas
from annotations.views.variants._loose import LooseDecision, loose_in
from annotations.views.variants._parts import Parts


@dataclass
class ShownEntry:
    """`key` is its variant's name. `number` is that of its line of verse or its segment.

    That of a lacuna, or of the place to which words moved, has no variant, and so no `state`.
    """

    key: str
    span: Span
    lemma: SafeString
    readings: SafeString
    variant: Variant | None = None
    state: str = ""
    number: str = ""

    @property
    def traits(self) -> str:
        """Words by which the page knows which commands to offer."""
        if not self.variant:
            return ""
        decisions = self.variant.decisions
        found = {
            "wording": self.variant.level == WORDING,
            "replaced": not self.variant.finding
            and any(one.kind == "substitution" for one in self.variant.differing),
            "dismissed": self.variant.dismissed,
            "spelled": any(one.as_spelling for one in decisions),
            "bounded": any(one.is_bounded for one in decisions),
            "decided": bool(decisions),
        }
        return " ".join(trait for trait, holds in found.items() if holds)


@dataclass(frozen=True)
class Block:
    """`name` is that of its first segment. One that `goes_on` is no new paragraph."""

    paragraph: Paragraph
    name: str
    goes_on: bool
    entries: list[ShownEntry] = field(default_factory=list)
    loose: list[LooseDecision] = field(default_factory=list)


def entries_of(
    comparison: ComparisonPage,
    html: EntryHtml,
    variants: Iterable[Variant],
    passages: Sequence[Passage],
    moves: Iterable[Variant] = (),
) -> list[ShownEntry]:
    """Those of the variants, the passages' lacunae and the moves' goals, in the text's order."""
    collation = comparison.collation

    def shown(key: str, said: Entry, variant: Variant | None = None) -> ShownEntry:
        state = names.state_of(variant) if variant else ""
        return ShownEntry(
            key, said.span, html.of(said.lemma), html.of(said.readings), variant, state
        )

    lost = defaultdict(list)
    for lacuna in (one for passage in passages for one in passage.lacunae):
        lost[lacuna.base_span].append((lacuna.version, lacuna.span))
    found = [
        shown(
            f"l{span[0]}-{span[1]}",
            lacuna_entry(span, own, collation.edition, collation.base, _, collation.ignore),
        )
        for span, own in lost.items()
    ]
    arrivals = (said for one in moves for said in arrival_entries(one, collation.edition, _))
    found += (shown(f"a{said.span[0]}-{n}", said) for n, said in enumerate(arrivals))
    for one in variants:
        said = entry(one, collation.edition, _, with_lacunae=False)
        found.append(shown(names.name_of(comparison, one), said, one))
    return sorted(found, key=lambda one: (one.span[0], one.variant.span[0] if one.variant else 0))


class Part:
    """`dismissed` counts those of its variants, shown or not."""

    def __init__(
        self, comparison: ComparisonPage, parts: Parts, number: int, *, with_dismissed: bool
    ) -> None:
        self._collation, self._segments = comparison.collation, parts.segments
        html, running = EntryHtml(comparison), parts.spans[number]
        calls = parts.segments.runs.calls_in((running[0][0], running[-1][1]))
        notes = [call.source[:2] for call in calls if isinstance(call.source, Note)]
        end = parts.spans[number + 1][0][0] if parts.spans[number + 1 :] else running[-1][1]
        self._spans = [(running[0][0], end), *notes]
        passages, variants = self._collated()
        moves = _moves_near_and_far(comparison, passages)
        entries = entries_of(comparison, html, variants, passages, moves)
        entries = [one for one in entries if self._holds(one.span[0])]
        kept = [one for one in entries if not (one.variant and one.variant.dismissed)]
        self.dismissed = len(entries) - len(kept)
        self.entries = entries = entries if with_dismissed else kept
        marked = WithLemmas(parts.segments.landmarks, map(_lemma, entries), self._numbers(entries))
        text = parts.segments.text
        self.blocks = [
            Block(one, parts.name_at(one.start), goes_on=_goes_on(text, one.start))
            for one in paragraphs_of(running, marked, parts.segments.starts)
        ]
        self._in_order = sorted(self.blocks, key=lambda block: block.paragraph.start)
        for one in entries:
            one.number = self._line_of(one) or f"§ {self._segments.at(one.span[0]) + 1}"
            self.block_at(one.span[0]).entries.append(one)
        last = len(text.rstrip()) - 1
        for loose in loose_in(comparison, html, passages):
            if self._holds(min(loose.offset, last)):
                self.block_at(loose.offset).loose.append(loose)

    def block_at(self, offset: int) -> Block:
        after = bisect_right(self._in_order, offset, key=lambda block: block.paragraph.start)
        return self._in_order[max(after - 1, 0)]

    def _holds(self, offset: int) -> bool:
        return any(start <= offset < end for start, end in self._spans)

    def _collated(self) -> tuple[list[Passage], list[Variant]]:
        """With a segment more on either side, since an entry may quote its neighbour's word."""
        collation = self._collation
        own = [self._segments.overlapping(*span) for span in self._spans]
        ranges = [range(one.start - 1, one.stop + 1) for one in own]
        near = {p.segments: p for one in ranges for p in collation.passages(one)}
        variants = [one for p in near.values() for one in p.listed(with_dismissed=True)]
        # A note that the base text lacks is collated among the notes, and told where it is called.
        if any(version.notes for version in collation.edition.versions):
            last = collation.edition.versions[collation.base].running_count - 1
            for passage in collation.passages(range(last, len(self._segments))):
                if passage.segments not in near:
                    both = passage.listed(with_dismissed=True)
                    variants += (one for one in both if one.place.segment in ranges[0])
        return list(near.values()), variants

    def _numbers(self, entries: Iterable[ShownEntry]) -> dict[int, int]:
        """Those of the segments that have entries, unless their lines are numbered."""
        segments = self._segments
        own = {segments.at(one.span[0]) for one in entries if not self._line_of(one)}
        return {segments.starts[n]: n + 1 for n in own}

    def _line_of(self, shown: ShownEntry) -> str:
        return self._segments.runs.line_numbers((shown.span[0], shown.span[0] + 1))


def _moves_near_and_far(comparison: ComparisonPage, near: Iterable[Passage]) -> list[Variant]:
    """The links tell from where words may have come, so that no whole book need be collated."""
    collation = comparison.collation
    edition, base = collation.edition, collation.base

    def moved_segments() -> list[int]:
        found: set[int] = set()
        for n, version in enumerate(edition.versions):
            if n != base:
                groups = link_groups(pair_between(edition, base, n).links)
                found.update(a for a, _b in moved_ends(edition.versions[base], version, groups))
        return sorted(found)

    passages = {one.segments: one for one in near}
    for n in comparison.remembered(("moved segments", base), moved_segments):
        passages |= {one.segments: one for one in collation.passages(range(n, n + 1))}
    return [one for passage in passages.values() for one in passage.variants if one.kind == "move"]


def _lemma(shown: ShownEntry) -> Lemma:
    variant = shown.variant
    if not variant or variant.dismissed or variant.kind == "move":
        return Lemma(shown.key, shown.span, None)
    is_new_sign = variant.kind == "punctuation" and not variant.lemma
    return Lemma(shown.key, shown.span, shown.span if is_new_sign else variant.span)


def _goes_on(text: str, start: int) -> bool:
    before = text[max(start - 20, 0) : start]
    return bool(before.strip()) and before[len(before.rstrip()) :].count("\n") < 2
