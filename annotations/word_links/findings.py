"""All findings of a translation. Only passages that differ from last time are looked at again."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from alignment.edition import WordDecision, WordFinding
from annotations.layers.overlay import Place
from annotations.texts.segments import SIDES
from annotations.word_links.passages import PairWords, Passage, places_in
from annotations.word_links.proposals import Texts

Known = dict[Hashable, tuple[WordFinding, ...]]
"""A passage's findings, counted from its beginning, under all that they rest on."""

_PASSAGES_AT_ONCE = 500


@dataclass(frozen=True)
class Findings:
    """`state` changes when the findings do. The `missing` passages have no proposals yet."""

    findings: tuple[WordFinding, ...]
    state: str
    missing: Sequence[Texts]


def findings_of(words: PairWords, earlier: Known) -> tuple[Findings, Known]:
    """With what is known for the next time. The findings are the same whatever was known."""
    missing = words.missing()
    passage_at = {place: one for one in words.texts for place in places_in([one])}
    grounds = _grounds(words, passage_at)
    known = {ground: earlier[ground] for ground in grounds.values() if ground in earlier}
    new = [one for one, ground in grounds.items() if ground not in known]
    for at in range(0, len(new), _PASSAGES_AT_ONCE):
        own = new[at : at + _PASSAGES_AT_ONCE]
        near = (passage_at[place] for place in words.beside(own) if place in passage_at)
        passages = sorted({*own, *near})
        laid = dict(zip(passages, words.laid(passages, are_wanted=False), strict=True))
        known |= {grounds[one]: _moved(words, one, laid[one].findings, -1) for one in own}
    found = tuple(
        finding
        for one, ground in grounds.items()
        for finding in _moved(words, one, known.get(ground, ()), 1)
    )
    return Findings(found, sha256(repr(found).encode()).hexdigest()[:20], missing), known


def _grounds(words: PairWords, passage_at: dict[Place, Passage]) -> dict[Passage, Hashable]:
    """Of each passage that can have findings. They do not name where it stands in the texts."""
    linked, decided = words.source.linked(), _decisions(words, passage_at)
    versions = dict(zip(SIDES, words.versions, strict=True))
    languages = tuple(version.language for version in words.versions)

    def itself(passage: Passage) -> Hashable:
        texts, decisions = words.texts[passage], tuple(decided.get(passage, ()))
        starts = _starts(words, passage)
        layout = tuple(
            (side, n - own[0], versions[side].segments[n][0] - start)
            for side, own, start in zip(SIDES, passage, starts, strict=True)
            for n in own[1:]
        )
        stored = texts.digest, texts.a <= texts.b, linked.get(texts.digest)
        return stored, layout, decisions and (starts, decisions)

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
        one: (languages, selves[one], around(one))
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


def _moved(
    words: PairWords, passage: Passage, findings: tuple[WordFinding, ...], sign: int
) -> tuple[WordFinding, ...]:
    if not findings:
        return ()
    a, b = (sign * start for start in _starts(words, passage))
    return tuple(
        replace(one, a=(one.a[0] + a, one.a[1] + a), b=(one.b[0] + b, one.b[1] + b))
        for one in findings
    )
