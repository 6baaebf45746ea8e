"""Counting how a word is rendered."""

import pytest

from alignment._differing.searching import Search
from alignment._words import token_spans
from alignment.edition import WordDecision, WordLink
from alignment.word_links._concordance import (
    Occurrence,
    frequent_words,
    most_varied,
    occurrences,
    renderings,
)
from alignment.word_links._decided import WordPassage
from alignment.word_links._passages import Wording
from alignment.word_links._renderings import key_of, rendering_of


def wording(text):
    spans = tuple(token_spans(text))
    return Wording((0,), tuple(text[a:b] for a, b in spans), spans)


def passage(a, b, links, **more):
    a, b = wording(a), wording(b)
    linked = tuple(WordLink(a=a.spans[i], b=b.spans[j]) for i, j in links)
    return WordPassage(a=a, b=b, links=linked, **more)


def rendered(*words, language="en"):
    return [
        Occurrence(span=(0, 1), form="x", state="rendered", rendering=w, key=key_of(w, language))
        for w in words
    ]


@pytest.mark.parametrize(
    ("language", "text", "linked", "expected"),
    [
        ("en", "of the heart, he", [0, 1, 2, 3], "heart"),
        ("en", "peace of\nmind", [0, 2], "peace of mind"),
        ("en", "heart-felt joy", [0, 2], "heart-felt"),
        ("en", "gave it all up", [0, 3], "gave … up"),
        ("en", "because of the rain", [0, 1, 2], "because of"),
        ("en", "of the rain", [0, 1], "of the"),
        ("en", "rain, snow", [1], ""),
        ("de", "trat ins Haus ein", [0, 3], "trat … ein"),
        ("de-AT", "das Volk gegen ein Volk", [0, 1, 4], "Volk"),
        ("de", "Völker und mit Völkern", [0, 3], "Völker"),
        ("fr", "de l’âme", [0, 1], "âme"),
        ("zh", "我的心灵", [2, 3], "心灵"),
    ],
)
def test_a_rendering_has_the_linked_words_without_stray_articles(language, text, linked, expected):
    assert rendering_of(text, wording(text), linked, language) == expected


@pytest.mark.parametrize(
    ("language", "alike", "other"),
    [
        ("en", ["heart", "Hearts", "heart’s"], "hearty"),
        ("en", ["body", "bodies"], "bode"),
        ("en", ["glass", "glasses"], "glare"),
        ("en", ["human", "humans"], "humane"),
        ("en", ["gave up", "gave … up"], "gave"),
        ("en", ["peace of mind", "peace of the mind"], "peace"),
        ("en", ["the"], "a"),
        ("de", ["Herz", "Herzen", "Herzens", "Hertz"], "Herzchen"),
        ("de", ["Thraͤne", "Tränen"], "Trank"),
        ("de", ["der"], "den"),
    ],
)
def test_the_forms_of_a_word_are_one_rendering(language, alike, other):
    assert len({key_of(one, language) for one in alike}) == 1
    assert key_of(other, language) != key_of(alike[0], language)


@pytest.mark.parametrize(
    ("counts", "rare"),
    [([1], []), ([2, 1], []), ([3, 2, 1], [1]), ([54, 4, 3], [3]), ([1] * 40, [])],
)
def test_a_rendering_is_rare_only_beside_a_usual_one(counts, rare):
    words = [f"word{n}" for n, count in enumerate(counts) for _ in range(count)]
    assert [one.count for one in renderings(rendered(*words)) if one.is_rare] == rare


def test_each_occurrence_has_its_own_rendering_in_either_direction():
    texts = "Herz an Herz, ein Herz", "heart to soul,"
    passages = [passage(*texts, [(0, 0), (2, 2), (5, 3)])]
    found = renderings(occurrences(Search("herz").spans(texts[0]), passages, texts, "en"))
    assert [(one.text, one.state) for one in found] == [
        ("heart", "rendered"),
        ("soul", "rendered"),
        ("", "not-rendered"),
    ]
    (back,) = occurrences([(9, 13)], passages, texts[::-1], "de", reverse=True)
    assert (back.form, back.rendering, back.counterparts) == ("soul", "Herz", ((8, 12),))


def test_a_phrase_and_a_part_of_a_word_take_the_links_of_their_words():
    texts = "tout l'amour perdu", "all lost love"
    passages = [passage(*texts, [(0, 0), (1, 2), (2, 1)])]
    for query, expected in (("amour", "love"), ("amour perdu", "lost love")):
        (one,) = occurrences(Search(query).spans(texts[0]), passages, texts, "en")
        assert one.rendering == expected


def test_a_word_without_a_link_is_not_rendered_only_if_somebody_looked():
    texts, lacking = ("mein Herz", "my dear"), WordDecision(kind="no-counterpart", a=((5, 9),))

    def state(*passages):
        (one,) = occurrences([(5, 9)], passages, texts, "en")
        return one.state, one.decided

    assert state() == state(passage(*texts, [])) == ("unlinked", False)
    assert state(passage(*texts, [(0, 0)])) == ("not-rendered", False)
    assert state(passage(*texts, [], awaits_proposals=True)) == ("awaited", False)
    decided = passage(*texts, [], awaits_proposals=True, decisions=(lacking,))
    assert state(decided) == ("not-rendered", True)


def test_the_most_varied_of_the_recurring_words_comes_first():
    texts = "Haus Haus Herz Herz aber aber Welt", "house houses heart head but yet world"
    passages = [passage(*texts, [(n, n) for n in range(7)])]
    found = occurrences(frequent_words(texts[0], "de"), passages, texts, "en")
    varied = [(word, [one.text for one in own]) for word, own in most_varied(found, "en")]
    assert varied == [("Herz", ["head", "heart"]), ("Haus", ["house"])]


def test_a_word_outside_all_passages_is_not_taken_for_one_of_the_passage_before():
    text, linked = "我的心。你的心。", passage("我的心。", "my heart.", [(2, 1), (3, 2)])
    found = occurrences(Search("心").spans(text), [linked], (text, "my heart."), "en")
    assert [(one.state, one.rendering, one.own) for one in found] == [
        ("rendered", "heart", linked.a),
        ("unlinked", "", None),
    ]
