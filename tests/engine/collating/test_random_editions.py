"""What holds for any collation, on editions that are drawn at random from a seed."""

import os
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest

from alignment._words import word_spans, written_words
from alignment.collating import KINDS, Collation
from alignment.collating._supplying import supplied
from alignment.comparing import Ignore
from alignment.edition import Edition, Link, Mark, Pair, Version
from alignment.marked_text import Markup, Note
from tests.engine.collating.rebuilding import rebuilt

SEEDS = range(int(os.environ.get("COLLATION_SEEDS", 150)))
RESPELLED = {"Thal": "Tal", "seyn": "sein", "du": "Du", "zu Hause": "zuhause", "hab": "habe"}
WORDS = [*RESPELLED, *RESPELLED.values(), "und", "die", "so", "ich's", "Fähre", "Fähren", "Ufer"]
WORDS += ["Morgen", "wartete", "niemand", "Brücke", "Nebel", "langsam", "Wasser", "1787", "船", "&"]
SIGNS = [",", ";", " —", "!"]


def phrase(random, most):
    return random.choices(WORDS, k=random.randint(1, most))


def revised(random, sentences, fresh):
    """Each sentence is its words, with the numbers of the first ones that it stems from."""
    sentences = [(set(stems), list(words)) for stems, words in sentences]
    for _ in range(random.randint(0, 7) if sentences else 0):
        n, other = (random.randrange(len(sentences)) for _ in "ab")
        stems, words = sentences[n]
        i, j = sorted(random.randint(0, len(words)) for _ in "ab")
        match random.randrange(11):
            case 0:
                words[i:j] = phrase(random, 5)
            case 1:
                del words[i:j]
            case 2:
                words[i:i] = phrase(random, 3)
            case 3:
                words[i : i + 2] = reversed(words[i : i + 2])
            case 4:
                words[:] = [RESPELLED.get(word, word) for word in words]
            case 5:
                words[i : i + 1] = [word + random.choice(SIGNS) for word in words[i : i + 1]]
            case 6:
                sentences.insert(other, sentences.pop(n))
            case 7:
                sentences.insert(n, ({next(fresh)}, phrase(random, 9)))
            case 8 if len(sentences) > 1:
                del sentences[n]
            case 9:
                sentences.insert(random.choice([n + 1, other]), (set(stems), words[i:]))
                del words[i:]
            case 10:
                target = sentences[random.choice([n - 1, other])]
                taken, words[:i] = words[:i], []
                target[1].extend(taken)
                target[0].update(stems if random.random() < 0.3 else ())
    return sentences


def version_of(random, siglum, sentences, note_count):
    text, segments, notes = "", [], []
    running = max(len(sentences) - note_count, 1)
    for n, (_, words) in enumerate(sentences):
        text += "" if not n else "\n\n" if n >= running else random.choice([" ", " ", "\n\n"])
        start, text = len(text), text + " ".join(words) + random.choice("....?")
        segments.append((start, len(text)))
        if n >= running:
            notes.append(Note(start, len(text), random.choice(segments[:running])[1]))
    edges = [edge for span in [*word_spans(text), *segments] for edge in span]
    lost = sorted(random.sample(edges, random.choice([0, 0, 0, 1, 2])))
    italic = sorted(random.sample(edges, 2))
    return Version(
        siglum=siglum,
        text=text,
        segments=tuple(segments),
        notes=tuple(notes),
        lacunae=tuple((at, random.choice(["", "", "und die"])) for at in lost),
        markup=(Markup(*italic, "emphasis", "hi", "italic"),),
        records_emphasis=random.random() < 0.5,
        language="en" if random.random() < 0.03 else "de",
    )


def pair_of(random, a, b, old, new):
    """Mostly true links, with some missing and some wrong."""
    ends = {
        (i, j)
        for i, (stems, _) in enumerate(old)
        for j, (others, _) in enumerate(new)
        if (random.random() < 0.9 if stems & others else random.random() < 0.01)
    }
    marks = [
        Mark(side=side, segment=n, state=random.choice(["lacuna", "no-counterpart"]))
        for at, (side, own) in enumerate(zip("ab", (old, new), strict=True))
        for n in range(len(own))
        if n not in {end[at] for end in ends} and random.random() < 0.3
    ]
    return Pair(a=a, b=b, links=tuple(Link(a=i, b=j) for i, j in sorted(ends)), marks=tuple(marks))


def drawn(seed):
    """An edition, and the number of its base text."""
    random, fresh = Random(seed), iter(range(100, 10_000))
    count = 30 if seed % 50 == 49 else random.randint(2, 6)
    texts = [[({n}, phrase(random, 14)) for n in range(random.randint(1, 9))]]
    while len(texts) < count:
        texts.append(revised(random, random.choice(texts), fresh))
    notes = random.randint(0, 3)
    versions = tuple(version_of(random, str(n), text, notes) for n, text in enumerate(texts))
    ends = pairwise(range(count)) if seed % 2 else ((0, n) for n in range(1, count))
    pairs = tuple(pair_of(random, a, b, texts[a], texts[b]) for a, b in ends)
    return Edition(versions=versions, pairs=pairs), random.choice([0, random.randrange(count)])


@pytest.fixture(scope="module")
def collated():
    editions = map(drawn, SEEDS)
    return [(one, base, list(Collation(one, base).passages())) for one, base in editions]


@pytest.mark.parametrize("seed", [699, 1646, 3015])
def test_words_that_are_added_at_the_end_of_a_move_stay_in_it(seed):
    edition, base = drawn(seed)
    passages = list(Collation(edition, base).passages())
    for n, version in enumerate(edition.versions):
        found = rebuilt(edition.versions[base].text, passages, (n, version.text))
        assert found == written_words(version.text)


def test_every_versions_words_are_rebuilt_from_the_base_text_and_the_variants(collated):
    for seed, (edition, base, passages) in enumerate(collated):
        for n, version in enumerate(edition.versions):
            found = rebuilt(edition.versions[base].text, passages, (n, version.text))
            assert found == written_words(version.text), (seed, n)


def test_the_editions_have_all_that_a_collation_can_find(collated):
    passages = [passage for *_, own in collated for passage in own]
    variants = [variant for passage in passages for variant in passage.variants]
    assert {variant.kind for variant in variants} == set(KINDS)
    assert {variant.kind for variant in variants if variant.in_note} == set(KINDS)
    assert {one.span[0] == one.span[1] for own in passages for one in own.lacunae} == {True, False}


def test_a_reading_is_what_its_version_has_at_its_span(collated):
    for seed, (edition, base, passages) in enumerate(collated):
        for variant in (variant for passage in passages for variant in passage.variants):
            assert variant.groups[0][0].version == base
            assert variant.groups[0][0].text == variant.lemma
            for n, reading in variant.readings.items():
                own = edition.versions[n].text[slice(*reading.span)]
                assert own.split() == reading.text.split(), seed
                assert bool(reading.kind) == (reading not in variant.groups[0]), seed
                if variant.kind not in ("move", "emphasis", "punctuation"):
                    same = written_words(own) == written_words(variant.lemma)
                    assert same == (not reading.kind), (seed, n, variant)


def test_the_tables_hold_each_word_of_each_version_once(collated):
    for seed, (edition, _, passages) in enumerate(collated):
        columns = [column for passage in passages for column in passage.table]
        for n, version in enumerate(edition.versions):
            found = sorted(column.words[n] for column in columns if column.words[n])
            assert found == word_spans(version.text), (seed, n)


def test_what_the_base_text_has_lost_is_rebuilt_from_the_version_that_stands_in(collated):
    for seed, (edition, _, passages) in enumerate(collated):
        lost = defaultdict(dict)
        for one in (one for passage in passages for one in passage.lacunae):
            if one.span[0] < one.span[1]:
                lost[one.base_span][one.version] = one.span
        for spans in lost.values():
            found = supplied(edition, spans.items())
            text = edition.versions[found.version].text
            blanked = " " * found.span[0] + text[slice(*found.span)]
            passage = SimpleNamespace(variants=found.variants, lacunae=())
            whole = [n for n in spans if not edition.versions[n].lacunae]
            for n in whole if found.version in whole else ():
                own = edition.versions[n].text
                expected = written_words(own[slice(*spans[n])])
                assert rebuilt(blanked, [passage], (n, own)) == expected, (seed, n)


def test_a_passage_by_itself_is_collated_as_it_is_in_the_whole(collated):
    for seed, (edition, base, passages) in enumerate(collated):
        passage = Random(seed).choice(passages)
        last = passage.segments[-1]
        (alone,) = Collation(edition, base).passages(range(last, last + 1))
        assert (alone, alone.table) == (passage, passage.table), seed


def test_what_is_ignored_makes_no_variant(collated):
    ignore = Ignore(spelling=True, case=True, punctuation=True, emphasis=True)
    for seed, (edition, base, _) in enumerate(collated[:50]):
        kinds = {variant.kind for variant in Collation(edition, base, ignore=ignore).variants()}
        assert kinds <= set(KINDS[:5]), seed


def test_a_copy_has_no_variant(collated):
    for edition, *_ in collated[:50]:
        first = edition.versions[0]
        links = tuple(Link(a=n, b=n) for n in range(len(first.segments)))
        twice = replace(edition, versions=(first, first), pairs=(Pair(a=0, b=1, links=links),))
        assert Collation(twice).variants() == []


def test_threads_that_share_a_collation_find_what_one_finds_alone(collated):
    def read(collation):
        return [(passage, passage.table) for passage in collation.passages()]

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as threads:
            for seed, (edition, base, passages) in enumerate(collated[:20]):
                shared = Collation(edition, base)
                alone = [(passage, passage.table) for passage in passages]
                found = threads.map(read, [shared, shared, shared.decided(()), shared.decided(())])
                assert list(found) == [alone] * 4, seed
    finally:
        sys.setswitchinterval(usual)
