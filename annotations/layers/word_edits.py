"""How an edit lays new decisions on words over the earlier ones."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from alignment.edition import WordDecision
from alignment.spans import Span
from alignment.word_links._matching import has_changed
from annotations.layers.edit import Anchor, Edit
from annotations.layers.word_decisions import stored_word_decisions
from annotations.layers.words import on_whole_words, places_under, tokens_in, words_of
from annotations.models.word_decisions import StoredWordDecision
from annotations.texts.segments import SIDES, sides_of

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
    wanted = {on_whole_words(sides, one): one for one in decisions}
    wanted = {said: one for said, one in wanted.items() if _stands(said)}
    places = {at for one in wanted for at in places_under(sides, one)}
    near = [d for d in stored_word_decisions(edit.layer, places) if d.key not in edit.words.removed]
    standing = {one.key: on_whole_words(sides, one) for one in near if not has_changed(one)}
    taken = {
        kind: {word for one in wanted if one.kind in by for word in words_of(sides, one)}
        for kind, by in _OVERRULED_BY.items()
    }
    take_out(edit, [one for one in near if standing.get(one.key) not in wanted], taken)
    known = set(standing.values())
    new = [said for said in wanted if said not in known]
    for one in new:
        ends = {s: [[sides[s].revision.number, *span] for span in getattr(one, s)] for s in SIDES}
        row = StoredWordDecision(layer=edit.layer, kind=one.kind, origin=wanted[one].origin, **ends)
        edit.words.added.append(row)
        edit.words.places |= places_under(sides, one)
    return len(new)


def replace_word_decisions(edit: Edit, decisions: Sequence[WordDecision]) -> None:
    """Make the layer hold these and no others."""
    sides = sides_of(edit.layer.pair)
    wanted = {on_whole_words(sides, one) for one in decisions}
    for one in stored_word_decisions(edit.layer):
        if on_whole_words(sides, one) not in wanted or has_changed(one):
            remove(edit, one)
    store_word_decisions(edit, decisions)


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
            same = {"kind": row.kind, "origin": row.origin, "author_id": row.author_id}
            edit.words.added.append(StoredWordDecision(layer=edit.layer, **same, **rest))


def remove(edit: Edit, decision: WordDecision) -> None:
    assert decision.key
    edit.words.removed.add(decision.key)
    edit.words.places |= places_under(sides_of(edit.layer.pair), decision)


def _stands(decision: WordDecision) -> bool:
    return (all if decision.kind == "link" else any)((decision.a, decision.b))
