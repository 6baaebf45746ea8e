"""How the occurrences of a word are rendered in another version, and how often each way."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from alignment._words import fold, word_spans
from alignment.messages import Message
from alignment.spans import Span, span_at
from alignment.word_links._decided import WordPassage
from alignment.word_links._lexicon import lexicon_of
from alignment.word_links._passages import Wording
from alignment.word_links._renderings import key_of, rendering_of

WITHOUT_RENDERING = {
    "not-rendered": Message("not rendered"),
    "unlinked": Message("in a passage without links"),
    "awaited": Message("word links still to come"),
}
STATES = ("rendered", *WITHOUT_RENDERING)

_RARE_SHARE, _CLEAR_LEAD = 0.05, 3
_SHORTEST_TELLING_WORD = 4


@dataclass(frozen=True, kw_only=True)
class Occurrence:
    """The words at `span`, written as `form`, and what answers to them.

    `state` is one of `STATES`. `own` and `other` are the sides of its passage, if it is in one.
    `counterparts` are all linked words and signs, of which `rendering` has those that count.
    It is `decided` if none of this is a proposal.
    """

    span: Span
    form: str
    state: str
    own: Wording | None = None
    other: Wording | None = None
    counterparts: tuple[Span, ...] = ()
    rendering: str = ""
    key: str = ""
    decided: bool = False


@dataclass(frozen=True, kw_only=True)
class Rendering:
    """The occurrences that are rendered alike, or those of one state without a rendering."""

    occurrences: tuple[Occurrence, ...]
    is_rare: bool = False

    @property
    def state(self) -> str:
        return self.occurrences[0].state

    @property
    def key(self) -> str:
        return self.occurrences[0].key

    @property
    def count(self) -> int:
        return len(self.occurrences)

    @property
    def decided(self) -> int:
        return sum(one.decided for one in self.occurrences)

    @cached_property
    def forms(self) -> list[tuple[str, int]]:
        return counted(one.rendering for one in self.occurrences if one.rendering)

    @property
    def text(self) -> str:
        return self.forms[0][0] if self.forms else ""


def occurrences(
    hits: Iterable[Span],
    passages: Iterable[WordPassage],
    texts: tuple[str, str],
    language: str,
    *,
    reverse: bool = False,
) -> Iterator[Occurrence]:
    """One for each hit in the first of the `texts`. `language` is that of the second.

    The first text is the passages' `a`, or in `reverse` their `b`.
    """
    sides = [_Side(one, reverse) for one in passages]
    at = {span: side for side in sides for span in side.own.spans}
    words = sorted(at)
    for hit in hits:
        # A hit can start inside a word, as in "l'amour".
        word, form = words[span_at(words, hit[0])] if words else (0, 0), form_at(texts[0], hit)
        if word[0] <= hit[0] < word[1]:
            yield at[word].occurrence(hit, form, texts[1], language)
        else:
            yield Occurrence(span=hit, form=form, state="unlinked")


def renderings(found: Iterable[Occurrence]) -> list[Rendering]:
    """The most frequent first, and at the end the states without a rendering.

    One is rare with a twentieth of all at most, or if it stands once where another stands thrice.
    """
    alike = defaultdict(list)
    for one in found:
        alike[one.state, one.key].append(one)
    counts = [len(own) for (state, _), own in alike.items() if state == "rendered"]
    few = max(sum(counts) * _RARE_SHARE, 1) if max(counts, default=0) >= _CLEAR_LEAD else 0
    few = min(few, max(counts, default=0) / _CLEAR_LEAD)
    listed = (
        Rendering(occurrences=tuple(own), is_rare=state == "rendered" and len(own) <= few)
        for (state, _), own in alike.items()
    )
    return sorted(listed, key=lambda one: (STATES.index(one.state), -one.count, fold(one.text)))


def form_at(text: str, span: Span) -> str:
    return " ".join(text[slice(*span)].split())


def counted(forms: Iterable[str]) -> list[tuple[str, int]]:
    """The most frequent first. Those that fold alike are one, as it is mostly written."""
    alike: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for form in forms:
        alike[fold(form)][form] += 1
    named = (
        (max(own, key=lambda form: (own[form], form.islower())), own.total())
        for own in alike.values()
    )
    return sorted(named, key=lambda one: (-one[1], fold(one[0])))


def frequent_words(text: str, language: str, least: int = 2) -> list[Span]:
    """Where the words of content stand that occur so often."""
    common = _function_words(language)
    folded = {span: fold(text[slice(*span)]) for span in word_spans(text)}
    counts = Counter(folded.values())
    return [
        span
        for span, word in folded.items()
        if counts[word] >= least and len(word) >= _SHORTEST_TELLING_WORD and word not in common
    ]


def most_varied(found: Iterable[Occurrence], language: str) -> list[tuple[str, list[Rendering]]]:
    """The words with their renderings of content, those with the most first."""
    common = _function_words(language)
    by_word = defaultdict(list)
    for one in found:
        if one.rendering and fold(one.rendering) not in common:
            by_word[fold(one.form)].append(one)
    listed = [(counted(o.form for o in own)[0][0], renderings(own)) for own in by_word.values()]
    return sorted(listed, key=lambda one: (-len(one[1]), -sum(way.count for way in one[1])))


def _function_words(language: str) -> frozenset[str]:
    lexicon = lexicon_of(language)
    return lexicon.function_words if lexicon else frozenset()


class _Side:
    """A passage as it reads from the version that is searched."""

    def __init__(self, passage: WordPassage, reverse: bool) -> None:
        self.passage, self.reverse = passage, reverse
        self.own, self.other = (passage.b, passage.a) if reverse else (passage.a, passage.b)

    @cached_property
    def links(self) -> dict[Span, list[Span]]:
        found = defaultdict(list)
        for link in self.passage.links:
            own, other = (link.b, link.a) if self.reverse else (link.a, link.b)
            found[own].append(other)
        return found

    @cached_property
    def decided(self) -> set[Span]:
        ruling = (one for one in self.passage.decisions if one.kind != "dismissed")
        return {span for one in ruling for span in (one.b if self.reverse else one.a)}

    def occurrence(self, hit: Span, form: str, text: str, language: str) -> Occurrence:
        spans = self.own.spans
        words = range(span_at(spans, hit[0]), span_at(spans, hit[1] - 1) + 1)
        linked = sorted({other for n in words for other in self.links.get(spans[n], ())})
        places = [span_at(self.other.spans, start) for start, _end in linked]
        rendering = rendering_of(text, self.other, places, language)
        decided = all(spans[n] in self.decided for n in words if word_spans(self.own.words[n]))
        return Occurrence(
            span=hit,
            form=form,
            state=self._state(bool(rendering), decided),
            own=self.own,
            other=self.other,
            counterparts=tuple(linked),
            rendering=rendering,
            key=key_of(rendering, language),
            decided=decided,
        )

    def _state(self, is_rendered: bool, decided: bool) -> str:
        if is_rendered:
            return "rendered"
        if self.passage.awaits_proposals and not decided:
            return "awaited"
        # Where proposals are hidden, or the passage is too long for them, no link says nothing.
        has_proposals = any(link.origin == "proposal" for link in self.passage.links)
        return "not-rendered" if decided or has_proposals else "unlinked"
