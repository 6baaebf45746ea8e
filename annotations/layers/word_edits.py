"""How an edit lays new decisions on words over the earlier ones."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from alignment._words import token_spans
from alignment.edition import WordDecision
from alignment.spans import Span
from annotations.layers.edit_path import Anchor, Edit
from annotations.layers.word_decisions import places_under, word_decisions_of
from annotations.models.word_decisions import StoredWordDecision
from annotations.texts.segments import SIDES, Segments, sides_of

KINDS = "link", "no-counterpart", "unlinked", "dismissed"
_OVERRULED_BY = {
    "link": KINDS[:3],
    "no-counterpart": KINDS,
    "unlinked": KINDS[:3],
    "dismissed": ("no-counterpart", "dismissed"),
}


def store_word_decisions(edit: Edit, decisions: Iterable[WordDecision]) -> int:
    """Take their words out of earlier decisions, and return how many of them are new.

    Their spans are those of today's texts. They do not overrule each other.
    """
    sides = sides_of(edit.layer.pair)
    wanted = {_said(sides, one): one for one in decisions}
    wanted = {said: one for said, one in wanted.items() if _stands(said)}
    near = word_decisions_of(edit.layer, {at for one in wanted for at in places_under(sides, one)})
    standing = {one.key: _said(sides, one) for one in near}
    taken = {
        kind: {word for one in wanted if one.kind in by for word in words_of(sides, one)}
        for kind, by in _OVERRULED_BY.items()
    }
    take_out(edit, [one for one in near if standing[one.key] not in wanted], taken)
    known = set(standing.values())
    new = [said for said in wanted if said not in known]
    for one in new:
        ends = {s: [[sides[s].revision.number, *span] for span in getattr(one, s)] for s in SIDES}
        row = StoredWordDecision(layer=edit.layer, kind=one.kind, origin=wanted[one].origin, **ends)
        edit.words.added.append(row)
        edit.words.places |= places_under(sides, one)
    return len(new)


def take_out(
    edit: Edit, decisions: Sequence[WordDecision], words: Mapping[str, Collection[Anchor]]
) -> None:
    """The `words` leave the decisions of that kind, and the rest of each stands on."""
    sides = sides_of(edit.layer.pair)
    hit = [one for one in decisions if any(w in words[one.kind] for w in words_of(sides, one))]
    rows = StoredWordDecision.objects.in_bulk([one.key for one in hit])
    for one in hit:
        row, taken = rows[one.key], words[one.kind]
        remove(edit, one)
        rest: dict[str, list[list[int]]] = {side: [] for side in SIDES}
        left: dict[str, list[Span]] = {side: [] for side in SIDES}
        for side, segments in sides.items():
            for stored, span in zip(getattr(row, side), getattr(one, side), strict=True):
                tokens = tokens_in(segments, span)
                kept = [token for token in tokens if (side, token) not in taken]
                # As it was stored, a word still returns with the revision that had it.
                anew = [[segments.revision.number, *token] for token in kept]
                rest[side] += [stored] if kept == tokens else anew
                left[side] += kept
        if _stands(replace(one, a=tuple(left["a"]), b=tuple(left["b"]))):
            edit.words.added.append(
                StoredWordDecision(layer=edit.layer, kind=row.kind, origin=row.origin, **rest)
            )


def remove(edit: Edit, decision: WordDecision) -> None:
    assert decision.key
    edit.words.removed.add(decision.key)
    edit.words.places |= places_under(sides_of(edit.layer.pair), decision)


def words_of(sides: Mapping[str, Segments], decision: WordDecision) -> list[Anchor]:
    """Today's words and signs that it is about."""
    return [
        (side, token)
        for side in SIDES
        for span in getattr(decision, side)
        for token in tokens_in(sides[side], span)
    ]


def tokens_in(segments: Segments, span: Span) -> list[Span]:
    """The words and signs of which the span has a part."""
    start, end = span
    return [
        token
        for number in (segments.overlapping(start, end) if start < end else ())
        for token in _tokens(segments.starts[number], segments.text_of(number))
        if token[0] < end and start < token[1]
    ]


def decision_on(kind: str, words: Iterable[Anchor]) -> WordDecision:
    ordered = sorted(set(words))
    a, b = (tuple(span for own, span in ordered if own == side) for side in SIDES)
    return WordDecision(kind=kind, a=a, b=b)


@lru_cache(maxsize=64)
def _tokens(offset: int, text: str) -> list[Span]:
    return [(offset + start, offset + end) for start, end in token_spans(text)]


def _said(sides: Mapping[str, Segments], decision: WordDecision) -> WordDecision:
    """Equal for two that say the same of today's words."""
    return decision_on(decision.kind, words_of(sides, decision))


def _stands(decision: WordDecision) -> bool:
    return (all if decision.kind == "link" else any)((decision.a, decision.b))
