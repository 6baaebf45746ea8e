"""Passages with their word links, as a reader gets them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from alignment._differing.groups import shared_language
from alignment._differing.link_groups import link_groups
from alignment.edition import Link, Version, WordDecision
from alignment.word_links._decided import WordPassage, word_passages
from alignment.word_links._passages import _wording, text_of
from annotations.layers.anchored_rows import KnownRows
from annotations.layers.as_edition import version_of
from annotations.layers.overlay import Overlay, Place, places_of, shown_run
from annotations.layers.word_decisions import word_decisions_of
from annotations.models import Layer, Pair, Run
from annotations.texts.segments import SIDES
from annotations.word_links import asking
from annotations.word_links.asking import WordProgress
from annotations.word_links.proposals import Linked, Proposals, Source, Texts, source_of

Passage = tuple[tuple[int, ...], tuple[int, ...]]
"""The segments of either version that links connect."""
LinksAt = Callable[[Collection[Place] | None], Iterable[Link]]
"""Gives the links of these segments, or all."""
DecisionsAt = Callable[[Collection[Place] | None], Sequence[WordDecision]]
"""Gives at least the decisions on the words of these segments, or all."""


@dataclass(frozen=True, eq=False)
class PairWords:
    """Two versions with the links between their segments, and the decisions on their words."""

    versions: tuple[Version, Version]
    links_at: LinksAt
    decisions: DecisionsAt
    source: Source

    @property
    def is_translation(self) -> bool:
        return shared_language(*self.versions) is None

    @cached_property
    def texts(self) -> dict[Passage, Texts]:
        """Of all passages, in the order of the first version."""
        return {one: self._texts_of(one) for one in _passages(self.links_at(None))}

    def read(
        self, around: Iterable[Place] | None = None, *, finds: bool = True
    ) -> list[WordPassage]:
        """All passages, or those that hold these segments, which then get their proposals first.

        Unless it `finds`, they have only the findings that people confirmed, and come sooner.
        """
        if around is None:
            return self.laid(list(self.texts), finds=finds)
        own = self._holding(around)
        # A finding at the edge of a passage rests on the words beside it.
        near = self._holding(self.beside(own)) if finds and self.is_translation else []
        passages = sorted({*own, *near})
        laid = dict(zip(passages, self.laid(passages, are_wanted=True, finds=finds), strict=True))
        return [laid[one] for one in own]

    def laid(
        self,
        passages: Sequence[Passage],
        *,
        are_wanted: bool = False,
        finds: bool = True,
        only: Linked | None = None,
    ) -> list[WordPassage]:
        """The findings of a passage are right if those `beside` it are given too.

        With `only`, it has just those proposals, and asks for no others.
        """
        texts = [self._texts_of(one) for one in passages]
        changed = [one for one in texts if self.is_translation or one.a != one.b]
        found: dict[Texts, Proposals | None] = {**self.source.proposals(changed, only)}
        missing = [one for one in changed if one not in found and self._needs_model(one)]
        if only is None and asking.ask(self.source, missing, are_wanted=are_wanted):
            found |= dict.fromkeys(missing)
        if not (self.is_translation or self.source.is_hidden):
            found |= {one: one.spelled() for one in texts if one not in found}
        a, b = self.versions
        wordings = [(_wording(a, ours), _wording(b, theirs)) for ours, theirs in passages]
        decisions = self.decisions(places_in(passages))
        proposals = [found.get(one, ()) for one in texts]
        return word_passages(self.versions, wordings, proposals, decisions, finds=finds)

    def beside(self, passages: Iterable[Passage]) -> set[Place]:
        """The segments just before and after theirs."""
        own = places_in(passages)
        counts = dict(zip(SIDES, (len(one.segments) for one in self.versions), strict=True))
        near = {(side, n + step) for side, n in own for step in (-1, 1)}
        return {(side, n) for side, n in near - own if 0 <= n < counts[side]}

    def missing(self) -> list[Texts]:
        """The passages that need the model, and have no proposals yet."""
        linked = self.source.linked()
        return [t for t in self.texts.values() if t.digest not in linked and self._needs_model(t)]

    def _needs_model(self, texts: Texts) -> bool:
        return self.is_translation or texts.is_reworded

    def _texts_of(self, passage: Passage) -> Texts:
        known = vars(self).get("texts", {})
        return known.get(passage) or Texts(*map(text_of, self.versions, passage))

    def _holding(self, places: Iterable[Place]) -> list[Passage]:
        asked: set[Place] = set()
        links: dict[tuple[int, int], Link] = {}
        new = set(places)
        while new:
            asked |= new
            links |= {(link.a, link.b): link for link in self.links_at(new)}
            new = {place for cell in links for place in places_of(cell)} - asked
        return _passages(links.values())


def progress_of(pairs: Iterable[PairWords]) -> WordProgress:
    """Of all their passages. It asks for those that lack proposals."""
    done = total = 0
    is_under_way, told = False, WordProgress()
    for words in (words for words in pairs if not words.source.is_hidden):
        missing = words.missing()
        done, total = done + len(words.texts) - len(missing), total + len(words.texts)
        if asking.ask(words.source, missing, are_wanted=False):
            is_under_way = True
        elif missing and words.is_translation and not told.notice:
            told = asking.hindrance(words.source)
    return replace(told, done=done, total=total, is_under_way=is_under_way)


def layer_passages(
    pair: Pair, layer: Layer | None, around: Iterable[Place] | None = None, *, finds: bool = True
) -> list[WordPassage]:
    """As the workbench has them: all, or those that hold these segments.

    The caller has checked that the user sees the layer.
    """
    return layer_words(pair, layer).read(around, finds=finds)


def layer_hindrance(pair: Pair, layer: Layer | None) -> WordProgress:
    """Why a translation gets no word proposals. It counts no passages, and so suits a book."""
    words = layer_words(pair, layer)
    return asking.hindrance(words.source) if words.is_translation else WordProgress()


def layer_words(pair: Pair, layer: Layer | None) -> PairWords:
    run = shown_run(pair, layer)
    links_at = partial(_layers_links, pair, layer, run, KnownRows())
    versions = version_of(pair.a), version_of(pair.b)
    return PairWords(versions, links_at, decisions_in(pair, layer), source_of(pair, layer, run))


def decisions_in(pair: Pair, layer: Layer | None) -> DecisionsAt:
    if layer is None:
        return lambda _around: ()
    layer.pair = pair
    return partial(word_decisions_of, layer)


def indexed(links: Sequence[Link]) -> LinksAt:
    at: dict[Place, list[Link]] = defaultdict(list)
    for link in links:
        at["a", link.a].append(link)
        at["b", link.b].append(link)
    return lambda places: links if places is None else [x for p in places for x in at.get(p, ())]


def places_in(passages: Iterable[Passage]) -> set[Place]:
    return {(side, n) for a, b in passages for side, own in (("a", a), ("b", b)) for n in own}


def _layers_links(
    pair: Pair,
    layer: Layer | None,
    run: Run | None,
    known: KnownRows,
    places: Collection[Place] | None,
) -> list[Link]:
    if places is not None:
        places = {(side, n) for side, n in places if 0 <= n < pair.segmentation(side).count}
    overlay = Overlay(pair, layer, run, places, known)
    cells = overlay.links() if places is None else {c for p in places for c in overlay.links_at(p)}
    return [Link(a=a, b=b) for a, b in cells]


def _passages(links: Iterable[Link]) -> list[Passage]:
    return [(group.a, group.b) for group in link_groups(links)]
