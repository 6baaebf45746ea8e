"""A synopsis that is given an earlier one, on texts with pages, lacunae and many moves."""

import random
from dataclasses import replace

import pytest

from alignment.collating import Collation
from alignment.comparing import Ignore, Synopsis, against_base, as_chain, compare, with_lacunae
from alignment.edition import Edition, Link, Mark, Pair, VariantDecision, Version
from alignment.exchange._intertext import links_in_order
from alignment.exchange._losses import _has_crossings

SENTENCES = ["The sea was calm.", "The sea was grey.", "She left", "Nobody came to the ferry."]
COUNT = 14


def version(sentences, damaged):
    spans, at = [], 0
    for sentence in sentences:
        spans.append((at, at + len(sentence)))
        at += len(sentence) + 1
    pages, lacunae = ((0, "1"), (90, "2")), ((spans[3][1], ""),) if damaged else ()
    text = " ".join(sentences)
    return Version(siglum="A", text=text, segments=tuple(spans), pages=pages, lacunae=lacunae)


def edited(chance, pair):
    links = {(link.a, link.b): link for link in pair.links}
    marks = {(mark.side, mark.segment): mark for mark in pair.marks}
    a, b, side = chance.randrange(COUNT), chance.randrange(COUNT), chance.choice("ab")
    one = chance.choice([*links, (a, b)])
    match chance.randrange(5):
        case 0:
            links[a, b] = Link(a=a, b=b)
        case 1:
            links[a, a] = Link(a=a, b=a)
        case 2:
            links.pop(one, None)
        case 3:
            links[one] = Link(a=one[0], b=one[1], origin="single", note=str(a))
        case 4:
            state = chance.choice(["", "lacuna", "no-counterpart"])
            marks[side, a] = Mark(side=side, segment=a, state=state, note=str(b))
    return replace(pair, links=tuple(map(links.get, sorted(links))), marks=tuple(marks.values()))


@pytest.mark.parametrize("seed", range(6))
def test_it_has_the_rows_of_a_new_one_after_any_edits(seed):
    chance, synopsis = random.Random(seed), None
    texts = [chance.choices(SENTENCES, k=COUNT) for _ in range(3)]
    links = tuple(Link(a=n, b=n) for n in range(COUNT))
    pairs = [Pair(a=0, b=1, links=links), Pair(a=1, b=2, links=links)]
    for _ in range(60):
        at, sentences = chance.randrange(2), chance.choice(texts)
        if (luck := chance.random()) < 0.75:
            pairs[at] = edited(chance, pairs[at])
        elif luck < 0.9:
            sentences[chance.randrange(len(sentences))] = chance.choice(SENTENCES)
        elif at and len(sentences) > COUNT:
            del sentences[chance.randrange(len(sentences))]
        else:
            sentences.insert(chance.randrange(COUNT), chance.choice(SENTENCES))
        versions = tuple(version(own, damaged=seed == n) for n, own in enumerate(texts))
        stored = with_lacunae(Edition(versions=versions, pairs=tuple(pairs)))
        edition = against_base(stored, 0) if seed % 2 else as_chain(stored)
        synopsis = Synopsis(edition, seed % 3, earlier=synopsis)
        fresh = Synopsis(edition, seed % 3)
        assert synopsis.rows == fresh.rows
        for pair in synopsis.pairs:
            assert synopsis.groups(pair) == fresh.groups(pair)
            moved = [(one.links, one.moved_links) for one in compare(edition, pair)]
            assert [(one.links, one.moved_links) for one in synopsis.groups(pair)] == moved
        lost = (len(links_in_order(edition, pair)) < len(pair.links) for pair in edition.pairs)
        assert _has_crossings(edition) == any(lost)


def test_it_follows_decisions_and_spellings_too():
    chance, lenient = random.Random(0), Ignore(spelling=True)
    versions = tuple(version(chance.choices(SENTENCES, k=COUNT), False) for _ in range(2))
    pair = Pair(a=0, b=1, links=tuple(Link(a=n, b=n) for n in range(COUNT)))
    edition, synopsis = Edition(versions=versions, pairs=(pair,)), None
    for _ in range(30):
        one = chance.choice(Collation(replace(edition, variant_decisions=())).variants())
        spans = tuple((at, reading.span) for at, reading in one.readings.items())
        said = chance.choice([{"dismissed": True}, {"as_spelling": True}, {"note": "Why?"}])
        decisions = VariantDecision(spans=spans, kind=one.kind, **said), *edition.variant_decisions
        edition = chance.choice(
            [
                replace(edition, variant_decisions=decisions[:4]),
                replace(edition, equivalences=(("calm", "grey"),) * chance.randrange(2)),
                replace(edition, pairs=(edited(chance, edition.pairs[0]),)),
            ]
        )
        synopsis, fresh = Synopsis(edition, earlier=synopsis), Synopsis(edition)
        assert synopsis.rows == fresh.rows
        for row in fresh.rows:
            assert synopsis.wording(row, lenient) == fresh.wording(row, lenient)
