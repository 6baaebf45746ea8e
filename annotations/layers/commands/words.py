"""Commands that say which words of a linked passage correspond."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from alignment.edition import WordDecision
from alignment.release import DecidedWords
from alignment.spans import Span
from alignment.word_links._matching import has_changed
from annotations.layers.commands.linking import Ends
from annotations.layers.edit import Anchor, Command, Edit
from annotations.layers.overlay import Place
from annotations.layers.passages import passage_around
from annotations.layers.segment_names import segment_name, segment_names
from annotations.layers.word_decisions import stored_word_decisions, word_decisions_of
from annotations.layers.word_edits import KINDS, remove, store_word_decisions, take_out
from annotations.layers.words import as_decisions, decision_on, tokens_in, words_of
from annotations.models import Layer
from annotations.refusals import Refused
from annotations.texts.segments import SIDES, sides_of
from annotations.texts.word_places import word_places


@dataclass(frozen=True)
class DecideWords(Command):
    """Make one `WordDecision`.

    A word that loses its last counterpart by that is left to the proposals again. In a passage
    that was decided whole, it stays decided and has no link.
    """

    action = "decide-words"
    kind: str
    a: Sequence[Span] = ()
    b: Sequence[Span] = ()

    def apply(self, edit: Edit) -> None:
        if self.kind not in KINDS:
            raise Refused(_("There is no such decision on words."))
        if self.kind == "link" and not (self.a and self.b):
            raise Refused(_("A word link needs words of both versions."))
        words = _named(edit, self.a, self.b)
        if not words:
            raise Refused(_("Choose at least one word."))
        passage = _Passage(edit, _places(edit, words))
        if self.kind == "dismissed":
            freed = words & passage.decided("no-counterpart")
        else:
            freed = passage.bereft_by(words) if passage.is_decided else set()
        store_word_decisions(edit, [decision_on(self.kind, words), decision_on("unlinked", freed)])


@dataclass(frozen=True)
class ConfirmWords(Command):
    """Decide all words of a passage: these `links`, and no others.

    The sender names what it showed, since proposals may have come or changed meanwhile. A word
    without a link has no counterpart if it lies in one of the `findings`, or had none before.
    """

    action = "confirm-words"
    segment: Anchor
    links: Sequence[Ends]
    findings: Sequence[Anchor] = ()

    def apply(self, edit: Edit) -> None:
        sides = sides_of(edit.layer.pair)
        a, b = (_words(edit, side, [x[n] for x in self.links]) for n, side in enumerate(SIDES))
        links = DecidedWords.of(decision_on("link", a[x] + b[y]) for x, y in self.links)
        linked = links.decided
        found = {
            (side, token)
            for side, span in self.findings
            for token in tokens_in(sides[side], edit.span((side, span)))
        }
        passage = _Passage(edit, {*edit.places(self.segment), *_places(edit, linked | found)})
        lacking = (found | passage.decided("no-counterpart")) - linked
        runs = groupby(passage.words, lambda word: word in lacking and word[0])
        decisions = [
            *as_decisions(sides, links),
            *(decision_on("no-counterpart", run) for side, run in runs if side),
            decision_on("unlinked", set(passage.words) - linked - lacking),
        ]
        store_word_decisions(edit, decisions)


@dataclass(frozen=True)
class ClearWords(Command):
    """Take back what was decided on words, on a segment's whole passage, or `decisions` by key."""

    action = "clear-words"
    a: Sequence[Span] = ()
    b: Sequence[Span] = ()
    segment: Anchor | None = None
    decisions: Sequence[int] = ()

    def apply(self, edit: Edit) -> None:
        if not (self.a or self.b or self.segment or self.decisions):
            raise Refused(_("Choose at least one word."))
        sides, words = sides_of(edit.layer.pair), _named(edit, self.a, self.b)
        gone = self._by_key(edit)
        if self.segment:
            places = passage_around(edit.overlay, edit.places(self.segment))
            words |= set(_all_words(edit, places))
            gone += (d for d in stored_word_decisions(edit.layer, places) if not words_of(sides, d))
        for one in gone:
            remove(edit, one)
        near = stored_word_decisions(edit.layer, _places(edit, words))
        rest = [one for one in near if one.key not in edit.words.removed]
        take_out(edit, rest, dict.fromkeys(KINDS, words))
        if edit.layer.kind == Layer.Kind.GOLD and not edit.words:
            edit.notice = _("What all annotators agree on stays until you decide otherwise.")

    def _by_key(self, edit: Edit) -> list[WordDecision]:
        keys = set(self.decisions)
        found = [one for one in word_decisions_of(edit.layer) if one.key in keys] if keys else []
        if len(found) < len(keys):
            raise Refused(_("That decision has been changed or taken back meanwhile."))
        return found


class _Passage:
    """The one that holds all these segments. If there is none, the edit is refused."""

    def __init__(self, edit: Edit, places: Collection[Place]) -> None:
        pair, own = edit.layer.pair, passage_around(edit.overlay, [min(places)])
        if len(own) == 1:
            cause = _("%(segment)s has no link. Link the segment first, and then its words.")
            raise Refused(cause % {"segment": segment_name(pair, min(places))})
        if outside := set(places) - own:
            cause = _(
                "These words are not in one linked passage: %(others)s is not linked with "
                "%(segment)s."
            )
            names = {"segment": segment_name(pair, min(places))}
            raise Refused(cause % (names | {"others": segment_names(pair, [min(outside)])}))
        self.words = _all_words(edit, own)
        sides, inside = sides_of(pair), set(self.words)
        near = (one for one in word_decisions_of(edit.layer, own) if not has_changed(one))
        self._decided = [
            (kind, words & inside)
            for kind, words in ((one.kind, set(words_of(sides, one))) for one in near)
            if kind != "link" or words <= inside
        ]
        self._links = [words for kind, words in self._decided if kind == "link"]

    def decided(self, kind: str) -> set[Anchor]:
        return {word for own, words in self._decided if own == kind for word in words}

    @property
    def is_decided(self) -> bool:
        unlinked = self.decided("no-counterpart") | self.decided("unlinked")
        return len(self._linked(set()) | unlinked) == len(self.words)

    def bereft_by(self, taken: set[Anchor]) -> set[Anchor]:
        """The other words that have no counterpart left once these are taken."""
        return self._linked(set()) - self._linked(taken) - taken

    def _linked(self, without: set[Anchor]) -> set[Anchor]:
        rests = (words - without for words in self._links)
        return {word for rest in rests if len(dict(rest)) == len(SIDES) for word in rest}


def _named(edit: Edit, a: Sequence[Span], b: Sequence[Span]) -> set[Anchor]:
    found = _words(edit, "a", a), _words(edit, "b", b)
    return {word for side in found for words in side.values() for word in words}


def _words(edit: Edit, side: str, spans: Sequence[Span]) -> dict[Span, list[Anchor]]:
    """Today's words for each that was sent. A correction may have split it while on its way."""
    pair = edit.layer.pair
    segments = sides_of(pair)[side]
    text, siglum = segments.revision, pair.segmentation(side).version.siglum
    number = min(edit.texts.get(side, text.number), text.number)
    found = {}
    for (_number, span), place in word_places(text, ((number, span) for span in spans)).items():
        if not place.written or len(place.written) < span[1] - span[0]:
            raise Refused(_("That place is not in the text."))
        tokens = tokens_in(segments, place.span)
        names = {"words": Truncator(place.written).chars(40), "siglum": siglum}
        if number == text.number and tokens != [span]:
            raise Refused(_("“%(words)s” is not one whole word or sign of %(siglum)s.") % names)
        if not tokens:
            raise Refused(_("“%(words)s” is no longer in the text of %(siglum)s.") % names)
        found[span] = [(side, token) for token in tokens]
    return found


def _places(edit: Edit, words: Iterable[Anchor]) -> set[Place]:
    sides = sides_of(edit.layer.pair)
    return {(side, sides[side].at(span[0])) for side, span in words}


def _all_words(edit: Edit, places: Iterable[Place]) -> list[Anchor]:
    sides = sides_of(edit.layer.pair)
    return [
        (side, token)
        for side, number in sorted(places)
        for token in tokens_in(sides[side], sides[side].span(number))
    ]
