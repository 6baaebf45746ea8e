"""All that tells one version from the base text, in the order that both of them have.

A collation says what differs and what that is called. A file that gives every version back also
needs the signs that came or went with words, and what a switch hides.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from alignment._pairing import paired
from alignment.collating import Collation, Variant
from alignment.exchange._tei_tokens import Tokens
from alignment.exchange._view import View
from alignment.spans import Span


@dataclass(frozen=True, eq=False)
class Cause:
    """Why versions differ. The `kind` is that of a variant, "arrival", "lacuna" or "ignored"."""

    kind: str
    order: int = -1
    variant: Variant | None = None


IGNORED, SIGNS = Cause("ignored"), Cause("punctuation")


@dataclass(frozen=True)
class Difference:
    """A version has its `own` tokens for those of the `base`.

    One that is not `written` lies within another, as in a passage that moved, and is only cited.
    """

    version: int
    base: range
    own: range
    cause: Cause
    kind: str = ""
    written: bool = True


@dataclass(frozen=True)
class Claim:
    """What the collation says of a version, by offsets."""

    base: Span
    own: Span
    cause: Cause
    kind: str = ""


def claims_of(collation: Collation, view: View) -> list[list[Claim]]:
    """For each version. Where two want the same words, the earlier one gets them."""
    found: list[list[Claim]] = [[] for _ in collation.edition.versions]
    lacunae: dict[Span, Cause] = {}
    order = 0
    total = len(collation.edition.versions[collation.base].segments)
    for passage in view.counting(collation.passages(), total):
        for lacuna in passage.lacunae:
            cause = lacunae.setdefault(lacuna.base_span, Cause("lacuna", order))
            found[lacuna.version].append(Claim(lacuna.base_span, lacuna.span, cause))
        for variant in sorted((*passage.variants, *passage.dismissed), key=lambda one: one.span[0]):
            order += 1
            cause, arrival = Cause(variant.kind, order, variant), Cause("arrival", order, variant)
            for reading in variant.differing:
                own = found[reading.version]
                if (to := reading.moved_to) is None:
                    own.append(Claim(variant.span, reading.span, cause, reading.kind))
                else:
                    own.append(Claim(variant.span, (reading.span[0],) * 2, cause))
                    own.append(Claim((to, to), reading.span, arrival))
    ranks = {"move": -2, "arrival": -2, "punctuation": 1, "emphasis": 2}
    return [sorted(own, key=lambda claim: ranks.get(claim.cause.kind, 0)) for own in found]


@dataclass
class _Side:
    """One text's tokens, and the differences that have only these: by their first token."""

    tokens: Tokens
    taken: set[int] = field(default_factory=set)
    alone: dict[int, tuple[range, Difference]] = field(default_factory=dict)

    def free_words(self, stretch: range) -> list[int]:
        return [n for n in stretch if n not in self.taken and self.tokens.is_word(n)]

    def holds_any(self, stretch: range) -> bool:
        return not self.taken.isdisjoint(stretch)

    def divided(self, stretch: range) -> list[tuple[range, Difference]]:
        """The stretch, shared out among the differences in it. A sign stays with its word."""
        inside = [self.alone[n] for n in stretch if n in self.alone]
        starts = []
        for (before, _), (own, _) in pairwise(inside):
            spaced = (n for n in range(own.start, before.stop - 1, -1) if self.tokens.spaced[n])
            starts.append(next(spaced, own.start))
        ranges = map(range, [stretch.start, *starts], [*starts, stretch.stop])
        return [(own, one) for own, (_, one) in zip(ranges, inside, strict=False)]


class Differences:
    """Of the running text, or of the notes. Outside them, the two have the same tokens."""

    def __init__(self, collation: Collation, version: int, base: Tokens, own: Tokens, part: int):
        self._collation, self._version = collation, version
        self._a, self._b = _Side(base), _Side(own)
        self._parts = base.parts[part], own.parts[part]

    def of(self, claims: Sequence[Claim]) -> list[Difference]:
        fixed, cited = self._placed(claims)
        found: list[Difference] = []
        a, b = (part.start for part in self._parts)
        for one in fixed:
            found += [*self._between(range(a, one.base.start), range(b, one.own.start)), one]
            a, b = one.base.stop, one.own.stop
        found += self._between(range(a, self._parts[0].stop), range(b, self._parts[1].stop))
        return [*_joined(found), *cited]

    def _placed(self, claims: Sequence[Claim]) -> tuple[list[Difference], list[Difference]]:
        """Those with tokens on both sides, in order, and those that can only be cited."""
        both, cited = [], []
        for claim in claims:
            base = self._a.tokens.within(claim.base, self._parts[0])
            own = self._b.tokens.within(claim.own, self._parts[1])
            one = Difference(self._version, base, own, claim.cause, claim.kind)
            if not (base or own):
                continue
            if self._a.holds_any(base) or self._b.holds_any(own):
                cited.append(replace(one, written=False))
                continue
            self._a.taken.update(base)
            self._b.taken.update(own)
            if base and own:
                both.append(one)
            elif base:
                self._a.alone[base.start] = base, one
            else:
                self._b.alone[own.start] = own, one
        fixed: list[Difference] = []
        for one in sorted(both, key=lambda one: one.base.start):
            if fixed and one.own.start < fixed[-1].own.stop:
                self._a.alone[one.base.start] = one.base, one
                self._b.alone[one.own.start] = one.own, one
            else:
                fixed.append(one)
        return fixed, cited

    def _between(self, base: range, own: range) -> Iterator[Difference]:
        old, new = self._a.tokens.texts, self._b.tokens.texts
        is_free = not (self._a.holds_any(base) or self._b.holds_any(own))
        if is_free and old[base.start : base.stop] == new[own.start : own.stop]:
            return
        a, b = base.start, own.start
        for i, j in self._facing(self._a.free_words(base), self._b.free_words(own)):
            yield from self._in_gap(range(a, i), range(b, j))
            if old[i] != new[j]:
                yield Difference(self._version, range(i, i + 1), range(j, j + 1), IGNORED)
            a, b = i + 1, j + 1
        yield from self._in_gap(range(a, base.stop), range(b, own.stop))

    def _facing(self, old: list[int], new: list[int]) -> Iterator[tuple[int, int]]:
        """The words are the same, unless a switch hides how they are spelled or divided."""
        key = self._collation.spelling.__getitem__
        sides = (self._a, old), (self._b, new)
        a = b = 0
        for i, j in paired(*([key(side.tokens.texts[n]) for n in own] for side, own in sides)):
            yield from zip(old[a:i], new[b:j], strict=False)
            yield old[i], new[j]
            a, b = i + 1, j + 1
        yield from zip(old[a:], new[b:], strict=False)

    def _in_gap(self, base: range, own: range) -> Iterator[Difference]:
        """Between two words that both texts have."""
        a, b = base.start, own.start
        for i, j in self._shared_signs(base, own):
            yield from self._unshared(range(a, i), range(b, j))
            a, b = i + 1, j + 1
        yield from self._unshared(range(a, base.stop), range(b, own.stop))

    def _shared_signs(self, base: range, own: range) -> list[tuple[int, int]]:
        """What opens the next word is matched from the right, and all else from the left."""
        old, new = self._a.tokens, self._b.tokens

        def same(i: int, j: int) -> bool:
            return old.texts[i] == new.texts[j] and not (i in self._a.taken or j in self._b.taken)

        head, tail = list[tuple[int, int]](), list[tuple[int, int]]()
        while base and own and same(base[-1], own[-1]):
            if old.is_spaced(base.stop) or new.is_spaced(own.stop):
                break
            tail.insert(0, (base[-1], own[-1]))
            base, own = base[:-1], own[:-1]
        while base and own:
            if same(base[0], own[0]):
                head.append((base[0], own[0]))
                base, own = base[1:], own[1:]
            elif not self._b.holds_any(own):
                i = next((i for i in base if same(i, own[0])), None)
                base, own = (base, own[1:]) if i is None else (range(i, base.stop), own)
            elif not self._a.holds_any(base):
                j = next((j for j in own if same(base[0], j)), None)
                base, own = (base[1:], own) if j is None else (base, range(j, own.stop))
            else:
                break
        return head + tail

    def _unshared(self, base: range, own: range) -> Iterator[Difference]:
        if not (base or own):
            return
        cuts, additions = self._a.divided(base), self._b.divided(own)
        if not (cuts or additions):
            has_words = self._a.free_words(base) or self._b.free_words(own)
            is_hidden = has_words or self._collation.ignore.punctuation
            yield Difference(self._version, base, own, IGNORED if is_hidden else SIGNS)
        for n, (tokens, one) in enumerate(cuts):
            left = own[:0] if additions else own if n == 0 else own[len(own) :]
            yield replace(one, base=tokens, own=left)
        for n, (tokens, one) in enumerate(additions):
            yield replace(one, base=base[len(base) :] if cuts or n else base, own=tokens)


def _joined(differences: list[Difference]) -> list[Difference]:
    """What is ignored in neighbouring tokens, as in "to-day" for "today", is one difference."""
    found: list[Difference] = []
    for one in differences:
        last = found[-1] if found else None
        if last and last.cause is one.cause is IGNORED and last.base.stop == one.base.start:
            base, own = range(last.base.start, one.base.stop), range(last.own.start, one.own.stop)
            found[-1] = replace(last, base=base, own=own)
        else:
            found.append(one)
    return found
