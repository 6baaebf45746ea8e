"""All findings of a translation. Only passages that differ from last time are looked at again."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, NamedTuple

from alignment import __version__
from alignment.edition import WordDecision, WordFinding
from annotations.layers.overlay import Place
from annotations.models.parts import in_parts
from annotations.models.word_proposals import KnownFindings
from annotations.texts.segments import SIDES
from annotations.word_links.asking import if_writable
from annotations.word_links.passages import PairWords, Passage, places_in
from annotations.word_links.proposals import Linked, Texts

Known = dict[str, Sequence[Sequence[Any]]]
"""A passage's findings, counted from its beginning, under a digest of all that they rest on."""

_PASSAGES_AT_ONCE = 500
_WORTH_STORING = 100
"""Fewer passages are looked at again as quickly as their findings are read."""


class Translation(NamedTuple):
    """The keys of two versions, and the level at which they are linked."""

    a_id: int
    b_id: int
    level: str


@dataclass(frozen=True)
class Findings:
    """`state` changes when the findings do. The `missing` passages have no proposals yet."""

    findings: tuple[WordFinding, ...]
    state: str
    missing: Sequence[Texts]


def findings_of(words: PairWords, of: Translation, earlier: Known) -> tuple[Findings, Known]:
    """With what is known for the next time. The findings are the same whatever was known."""
    linked = words.source.linked()
    passage_at = {place: one for one in words.texts for place in places_in([one])}
    grounds = _grounds(words, linked, passage_at)
    if sum(ground not in earlier for ground in grounds.values()) > _WORTH_STORING:
        stored = KnownFindings.objects.filter(**of._asdict()).values_list("passages", flat=True)
        earlier = (stored.first() or {}) | earlier
    known = {ground: earlier[ground] for ground in grounds.values() if ground in earlier}
    new = [one for one, ground in grounds.items() if ground not in known]
    for own in in_parts(new, _PASSAGES_AT_ONCE):
        near = (passage_at[place] for place in words.beside(own) if place in passage_at)
        passages = sorted({*own, *near})
        # Proposals that came meanwhile are not named in the grounds, so they must not count.
        laid = dict(zip(passages, words.laid(passages, only=linked), strict=True))
        known |= {grounds[one]: _relative(words, one, laid[one].findings) for one in own}
    if len(new) > _WORTH_STORING and not words.source.is_hidden:
        _store(of, known)
    found = tuple(f for one, ground in grounds.items() for f in _placed(words, one, known[ground]))
    missing = [texts for texts in words.texts.values() if texts.digest not in linked]
    return Findings(found, _digest(found), missing), known


def _store(of: Translation, known: Known) -> None:
    with if_writable():
        KnownFindings.objects.bulk_create(
            [KnownFindings(passages=known, **of._asdict())],
            update_conflicts=True,
            unique_fields=["a", "b", "level"],
            update_fields=["passages"],
        )


def _digest(*grounds: object) -> str:
    return sha256(repr(grounds).encode()).hexdigest()[:20]


def _grounds(
    words: PairWords, linked: Linked, passage_at: dict[Place, Passage]
) -> dict[Passage, str]:
    """Of each passage that can have findings. They do not name where it stands in the texts."""
    decided = _decisions(words, passage_at)
    versions = dict(zip(SIDES, words.versions, strict=True))
    languages = tuple(version.language for version in words.versions)

    def itself(passage: Passage) -> str:
        texts, decisions = words.texts[passage], tuple(decided.get(passage, ()))
        starts = _starts(words, passage)
        layout = tuple(
            (side, n - own[0], versions[side].segments[n][0] - start)
            for side, own, start in zip(SIDES, passage, starts, strict=True)
            for n in own[1:]
        )
        stored = texts.digest, texts.a <= texts.b, linked.get(texts.digest)
        return _digest(stored, layout, decisions and (starts, decisions))

    selves = {one: itself(one) for one in words.texts}

    def neighbour(side: str, n: int) -> Hashable:
        if (passage := passage_at.get((side, n))) is not None:
            return selves[passage], n - passage[side == "b"][0]
        segments = versions[side].segments
        return versions[side].text[slice(*segments[n])] if 0 <= n < len(segments) else None

    def around(passage: Passage) -> tuple[Hashable, ...]:
        return tuple(
            neighbour(side, n + step)
            for side, own in zip(SIDES, passage, strict=True)
            for n in own
            for step in (-1, 1)
            if n + step not in own
        )

    return {
        one: _digest(__version__, languages, selves[one], around(one))
        for one, texts in words.texts.items()
        if texts.digest in linked or one in decided
    }


def _decisions(
    words: PairWords, passage_at: dict[Place, Passage]
) -> dict[Passage, list[WordDecision]]:
    found = defaultdict(list)
    for one in words.decisions(None):
        places = {
            (side, bisect_right(version.segments, start, key=lambda span: span[0]) - 1)
            for side, version in zip(SIDES, words.versions, strict=True)
            for start, _end in getattr(one, side)
        }
        for passage in {passage_at[place] for place in places if place in passage_at}:
            found[passage].append(one)
    return found


def _starts(words: PairWords, passage: Passage) -> tuple[int, int]:
    a, b = words.versions
    return a.segments[passage[0][0]][0], b.segments[passage[1][0]][0]


def _relative(
    words: PairWords, passage: Passage, findings: Sequence[WordFinding]
) -> list[Sequence[Any]]:
    a, b = _starts(words, passage)
    return [(f.kind, f.a[0] - a, f.a[1] - a, f.b[0] - b, f.b[1] - b, f.confirmed) for f in findings]


def _placed(
    words: PairWords, passage: Passage, known: Sequence[Sequence[Any]]
) -> Iterator[WordFinding]:
    for kind, a_start, a_end, b_start, b_end, confirmed in known:
        a, b = _starts(words, passage)
        ends = (a + a_start, a + a_end), (b + b_start, b + b_end)
        yield WordFinding(kind=kind, a=ends[0], b=ends[1], confirmed=confirmed)
