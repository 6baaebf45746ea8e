"""The aligner learns the manner of a project that links only sentences which hardly changed."""

import json
import random
from dataclasses import replace

import pytest

from alignment.aligning import (
    CheckedPair,
    Guidance,
    Lesson,
    Settings,
    Side,
    _excerpts,
    align,
    learn,
)
from alignment.aligning._correcting import Correction
from alignment.aligning._glossary import checksum
from alignment.aligning._short_cuts import _BOOK
from alignment.messages import InputError
from tests.engine.ferry import ENGLISH, RETOLD
from tests.teaching import lesson, sentences

WORDING = Settings(model=None)


def pair(seed, count=45, **beside):
    a, b, links = sentences(seed, count)
    return CheckedPair(a=Side(tuple(a), **beside), b=Side(tuple(b), **beside), links=links)


def links(one, taught=None, **options):
    found = align(one.a, one.b, WORDING, lesson=taught, **options)
    return {(link.a, link.b): link.score for link in found.links}


NEW = pair(9, 30)
EVERY = frozenset((n, n) for n in range(30))


def test_a_further_pair_is_aligned_in_the_manner_of_the_checked_ones():
    taught = lesson()
    assert (taught.links, taught.f1_without) == (120, pytest.approx(0.8, abs=0.01))
    assert taught.f1_with > 0.97
    assert links(NEW).keys() == EVERY
    assert links(NEW, taught).keys() == NEW.links
    assert f"|lesson:{taught.name}|" in align(NEW.a, NEW.b, WORDING, lesson=taught).signature


def test_a_lesson_survives_json_and_holds_no_text():
    stored = json.dumps(lesson().to_json(), allow_nan=False)
    assert Lesson.from_json(json.loads(stored)) == lesson()
    assert len(stored) < 50_000
    assert not any(word in stored for word in pair(0).a.segments[0].split())


def test_swapping_the_versions_changes_neither_the_lesson_nor_the_scores():
    assert learn([pair(seed).mirrored() for seed in range(4)], WORDING) == lesson()
    mirrored = {(j, i): score for (i, j), score in links(NEW.mirrored(), lesson()).items()}
    assert mirrored == links(NEW, lesson())


def cut_short(one, words):
    """The same sentences, of which only the first words are left."""
    a, b = (
        Side(tuple(" ".join(text.split()[:words]) + "." for text in side.segments))
        for side in (one.a, one.b)
    )
    return replace(one, a=a, b=b)


def test_a_pair_that_is_unlike_the_checked_ones_keeps_its_links_and_says_so():
    unlike = cut_short(NEW, 3)
    assert links(unlike, lesson()) == pytest.approx(links(unlike), abs=0.01)
    (notice,) = align(unlike.a, unlike.b, WORDING, lesson=lesson()).notices
    assert "unlike the checked ones" in str(notice)
    assert not align(NEW.a, NEW.b, WORDING, lesson=lesson()).notices


def test_two_kinds_of_pairs_keep_their_opposite_manners():
    def generous(seed, count):
        return replace(
            cut_short(pair(seed, count), 5), links=frozenset((n, n) for n in range(count))
        )

    taught = learn([pair(1), generous(2, 45), pair(3), generous(4, 45), pair(5)], WORDING)
    assert links(NEW, taught).keys() == NEW.links
    assert links(generous(9, 30), taught).keys() == EVERY


def test_the_rest_of_a_partly_checked_pair_is_taught_in_full_even_where_decisions_guide():
    whole, stretch = pair(1, 120), frozenset(range(90))
    checked = frozenset(link for link in whole.links if link[0] in stretch)
    taught = learn([replace(whole, links=checked, decided_a=stretch, decided_b=stretch)], WORDING)
    alone = stretch - {i for i, _ in checked}
    guidance = Guidance(confirmed=checked, unlinked_a=alone, unlinked_b=alone)
    assert links(whole, taught, guidance=guidance).keys() == whole.links


@pytest.mark.parametrize("count", [15, 30])
def test_deciding_part_of_a_further_pair_does_not_make_it_unlike_the_checked_ones(count):
    alone, reported = frozenset(range(0, count, 3)), []
    checked = frozenset(link for link in NEW.links if link[0] < count)
    found = align(
        NEW.a,
        NEW.b,
        WORDING,
        guidance=Guidance(confirmed=checked, unlinked_a=alone, unlinked_b=alone),
        lesson=lesson(),
        progress=lambda *step: reported.append(step),
    )
    assert ({(link.a, link.b) for link in found.links}, found.notices) == (NEW.links, ())
    assert reported == sorted(reported)


def test_odd_and_repeated_pairs_do_not_keep_the_others_from_teaching():
    def odd(a, b, *found):
        return CheckedPair(a=Side(a), b=Side(b), links=frozenset(found))

    others = [odd(("", ""), ("", ""), (0, 0)), odd(("* * *",), ("—",), (0, 0)), odd(("a",), ("b",))]
    taught = learn([*others, pair(1), pair(1), pair(2), pair(3), *others], WORDING, may_widen=True)
    assert links(NEW, taught).keys() == NEW.links
    assert all(links(one, taught).keys() == links(one).keys() for one in others)


def translated(seed, count):
    """Word for word into another script. Each version lacks some sentences of the other."""
    chance = random.Random(0)
    latin, greek = (
        ["".join(chance.choices(letters, k=6)) for _ in range(120)]
        for letters in ("bdgklmnrsaiou", "βγδζθκλμνξπρ")
    )
    chance = random.Random(seed)
    told = [chance.sample(range(120), 7) for _ in range(count)]
    in_a, in_b = (sorted(chance.sample(range(count), count * 4 // 5)) for _ in "ab")
    a, b = (
        Side(tuple(" ".join(words[k] for k in told[n]) + "." for n in kept))
        for words, kept in ((latin, in_a), (greek, in_b))
    )
    found = frozenset((in_a.index(n), in_b.index(n)) for n in {*in_a} & {*in_b})
    return CheckedPair(a=a, b=b, links=found)


@pytest.mark.parametrize("counts", [(140,), (70, 70)])
def test_the_words_of_a_translation_are_learned_and_kept_as_checksums(counts):
    checked, new = [translated(*one) for one in enumerate(counts)], translated(9, 30)
    taught = learn(checked, WORDING)
    assert taught.f1_without < 0.5 < 0.85 < taught.f1_with
    assert len(links(new).keys() & new.links) < len(new.links) / 2
    assert len(links(new, taught).keys() ^ new.links) <= 3
    assert {(j, i): s for (i, j), s in links(new.mirrored(), taught).items()} == links(new, taught)
    assert learn([one.mirrored() for one in checked], WORDING) == taught

    stored = json.dumps(taught.to_json(), ensure_ascii=False)
    assert Lesson.from_json(json.loads(stored)) == taught
    assert stored.isascii()
    assert not any(word[:5] in stored for word in new.a.segments[0].split())
    assert taught.name != replace(taught, glossary=()).name


def test_a_glossary_leaves_two_versions_in_one_of_its_languages_alone():
    taught = replace(learn([translated(1, 100)], WORDING), correction=())
    same = CheckedPair(a=translated(8, 20).a, b=translated(8, 25).a, links=frozenset())
    assert taught.glossary
    assert links(same, taught) == links(same) != {}


def test_links_that_all_hang_together_give_no_glossary_and_no_error():
    one = translated(1, 70)
    chained = frozenset((n, n + step) for n in range(55) for step in (0, 1))
    assert not learn(
        [replace(one, links=chained), replace(one, links=frozenset())], WORDING
    ).glossary


def test_decisions_stand_above_a_lesson():
    guidance = Guidance(confirmed=frozenset({(3, 3)}), rejected=frozenset({(4, 4)}))
    found = links(NEW, lesson(), guidance=guidance)
    assert found[3, 3] == 1
    assert (4, 4) not in found


def test_no_lesson_lifts_a_doubtful_link_among_the_sure_ones():
    loose, taught = CheckedPair(a=Side(ENGLISH), b=Side(RETOLD), links=frozenset()), lesson()
    correction = Correction.of(taught.correction)
    correction.kinds.marks[0] = checksum(ENGLISH[0])
    correction = replace(
        correction, biases=correction.biases * 0 + 9, weights=correction.weights * 0
    )
    eager = replace(taught, correction=correction.numbers())
    before, after = links(loose), links(loose, eager)
    doubtful = [link for link in after if before.get(link, 0) < 0.89]
    assert doubtful
    assert all(before.get(link, 0) < after[link] < 0.9 for link in doubtful)


def test_nothing_is_learned_where_the_aligner_agrees_already():
    same = pair(1, 60)
    taught = learn([replace(same, links=frozenset((n, n) for n in range(60)))], WORDING)
    assert (taught.is_empty, taught.f1_without, taught.f1_with) == (True, 1, 1)
    assert align(NEW.a, NEW.b, WORDING, lesson=taught) == align(NEW.a, NEW.b, WORDING)


def test_what_nobody_looked_at_teaches_nothing():
    """The same links as in the strict manner, but the other segments are not decided."""
    unseen = [replace(pair(n), decided_a=frozenset(), decided_b=frozenset()) for n in range(3)]
    assert learn(unseen, WORDING).is_empty
    rejected = frozenset((n, n) for n in range(0, 45, 3))
    taught = learn([replace(one, rejected=rejected) for one in unseen], WORDING)
    assert links(NEW, taught).keys() == NEW.links


def test_n_to_m_groups_are_learned_only_where_that_is_allowed():
    def shifted(seed):
        """Two sentences face two, whose boundary lies elsewhere."""
        a = sentences(seed, 30)[0]
        words = [f"{a[n][:-1]} {a[n + 1].lower()}".split() for n in range(0, 30, 2)]
        b = [text for one in words for text in (" ".join(one[:18]) + ".", " ".join(one[18:]))]
        found = {(n + i, n + j) for n in range(0, 30, 2) for i in (0, 1) for j in (0, 1)}
        return CheckedPair(a=Side(tuple(a)), b=Side(tuple(b)), links=frozenset(found))

    checked, new = [shifted(1), shifted(2)], shifted(3)
    assert not learn(checked, WORDING).widens
    taught = learn(checked, WORDING, may_widen=True)
    assert len(links(new)) <= 30 < 45 <= len(links(new, taught))
    assert links(new, taught).keys() <= new.links
    assert "shapes:n-m" in align(new.a, new.b, WORDING, lesson=taught).signature
    unlike = cut_short(NEW, 3)
    assert "shapes:1-n" in align(unlike.a, unlike.b, WORDING, lesson=taught).signature


def test_of_a_book_only_the_checked_stretch_is_aligned_and_it_stays_a_book():
    book, stretch = pair(2, 1500), frozenset(range(700, 790))
    checked = frozenset(link for link in book.links if link[0] in stretch)
    book = replace(book, links=checked, decided_a=stretch, decided_b=stretch)
    (excerpt,) = _excerpts.excerpts([book])
    first = book.a.segments.index(excerpt.a.segments[0])
    assert excerpt.a.segments == book.a.segments[first : 1490 - first]
    assert _BOOK <= len(excerpt.a.segments) + len(excerpt.b.segments) < _BOOK + 100
    assert excerpt.links == {(i - first, j - first) for i, j in checked}


def test_of_very_many_links_a_sample_from_all_parts_is_taken():
    side = Side(tuple(map(str, range(20_000))))
    book = CheckedPair(a=side, b=side, links=frozenset((n, n) for n in range(20_000)))
    (excerpt,) = _excerpts.excerpts([book])
    taken = [int(excerpt.a.segments[i]) for i, _ in excerpt.links]
    assert len(taken) == len(excerpt.decided_a) == 2000
    assert {number // 2000 for number in taken} == set(range(10))
    assert len(excerpt.a.segments) == 2500


def test_clauses_with_speakers_and_notes_are_learned_and_the_notes_stay_linked():
    def play(seed, count):
        return pair(
            seed,
            count + 1,
            sentences=tuple(range(count + 1)),
            speakers=(*("Ann", "Ann", "Bob") * (count // 3), ""),
            notes=(*(None,) * count, (0, 1)),
        )

    taught, new = learn([play(1, 45), play(2, 45)], WORDING), play(9, 30)
    assert (taught.level, taught.links) == ("edu", 60)
    assert links(new, taught).keys() == NEW.links | {(30, 30)}


@pytest.mark.parametrize(
    ("changed", "method", "cause"),
    [
        ({"aligner": "older"}, "crossline", "another release"),
        ({"model": "other"}, "crossline", "another model"),
        ({"level": "edu"}, "crossline", "another level"),
        ({}, "context-window", "only the default method"),
    ],
)
def test_a_lesson_for_something_else_is_left_aside_with_a_notice(changed, method, cause):
    settings = replace(WORDING, method=method)
    found = align(NEW.a, NEW.b, settings, lesson=replace(lesson(), **changed))
    assert cause in str(*found.notices)
    assert replace(found, notices=()) == align(NEW.a, NEW.b, settings)


def test_an_empty_version_and_a_single_segment_are_aligned_with_a_lesson_too():
    one = Side(NEW.a.segments[:1])
    assert not align(one, Side(()), WORDING, lesson=lesson()).links
    assert len(align(one, one, WORDING, lesson=lesson()).links) == 1


def test_without_its_model_it_learns_for_the_wording_and_says_so(tmp_path):
    reported = []
    settings = Settings(model=str(tmp_path / "gone"))
    taught = learn([pair(1, 75)], settings, progress=lambda *step: reported.append(step))
    assert taught.model is None
    assert "wording alone" in str(taught.notices[-1])
    assert reported == sorted(reported)
    assert reported[-1] == ("learning", 100, 100)
    assert "|lesson:" in align(NEW.a, NEW.b, settings, lesson=taught).signature


@pytest.mark.parametrize(
    ("pairs", "method", "cause"),
    [
        ([], "crossline", "at least 50 checked links, and there are 0"),
        ([NEW], "crossline", "there are 20"),
        ([NEW] * 3, "paraphrase-mining", "Only the method crossline"),
        ([NEW, pair(1, sentences=tuple(range(45)))], "crossline", "one level"),
        ([replace(NEW, links=frozenset({(0, 30)}))], "crossline", r"\[0, 30\] has no segments"),
    ],
)
def test_what_cannot_teach_is_refused(pairs, method, cause):
    with pytest.raises(InputError, match=cause):
        learn(pairs, replace(WORDING, method=method))
