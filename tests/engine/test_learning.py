"""The aligner learns the manner of a project that links only sentences which hardly changed."""

import json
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
    assert len(stored) < 20_000
    assert not any(word in stored for word in pair(0).a.segments[0].split())


def test_swapping_the_versions_changes_neither_the_lesson_nor_the_scores():
    assert learn([pair(seed).mirrored() for seed in range(4)], WORDING) == lesson()
    mirrored = {(j, i): score for (i, j), score in links(NEW.mirrored(), lesson()).items()}
    assert mirrored == links(NEW, lesson())


def test_decisions_stand_above_a_lesson():
    guidance = Guidance(confirmed=frozenset({(3, 3)}), rejected=frozenset({(4, 4)}))
    found = links(NEW, lesson(), guidance=guidance)
    assert found[3, 3] == 1
    assert (4, 4) not in found


def test_no_lesson_lifts_a_doubtful_link_among_the_sure_ones():
    eager = replace(lesson(), correction=(9.0, *[0.0] * (len(lesson().correction) - 1)))
    loose = CheckedPair(a=Side(ENGLISH), b=Side(RETOLD), links=frozenset())
    before, after = links(loose), links(loose, eager)
    doubtful = [link for link in after if before.get(link, 0) < 0.89]
    assert doubtful
    assert all(before.get(link, 0) <= after[link] < 0.9 for link in doubtful)


def test_nothing_is_learned_where_the_aligner_agrees_already():
    same = pair(1, 60)
    taught = learn([replace(same, links=frozenset((n, n) for n in range(60)))], WORDING)
    assert (taught.is_empty, taught.f1_without, taught.f1_with) == (True, 1, 1)
    assert align(NEW.a, NEW.b, WORDING, lesson=taught) == align(NEW.a, NEW.b, WORDING)


def test_what_nobody_looked_at_teaches_nothing():
    """The same links as in the strict manner, but the other segments are not decided."""
    unseen = replace(pair(1, 90), decided_a=frozenset(), decided_b=frozenset())
    assert learn([unseen], WORDING).is_empty
    rejected = frozenset((n, n) for n in range(0, 90, 3))
    assert links(NEW, learn([replace(unseen, rejected=rejected)], WORDING)).keys() == NEW.links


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
