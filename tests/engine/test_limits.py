"""Texts without full stops, texts beyond the limits, and giant passages."""

import random

import numpy as np
import pytest

from alignment._pairing import LONGEST_COMPARED, paired
from alignment.aligning import METHODS, Settings, Side, _limits, align
from alignment.aligning._search import facing, nearest
from alignment.comparing import word_diff
from alignment.messages import InputError
from alignment.segmenting import split_sentences
from tests.texts import unpunctuated

CAT = "The cat sat on the old mat."
WORDING = Settings(model=None)


def pieces(text):
    found = [text[start:end] for start, end in split_sentences(text, "la")]
    assert "".join("".join(found).split()) == "".join(text.split())
    return found


@pytest.mark.parametrize(
    ("text", "longest"),
    [
        (unpunctuated(2000), 360),
        ("".join(chr(0x4E00 + n * n % 2003) for n in range(800)), 90),
        ("a" * 5000, 360),
        ("a" + "\u0301" * 5000, 360),
        ("," * 5000, 360),
    ],
    ids=["words", "Chinese", "one word", "one letter", "commas"],
)
def test_a_text_without_full_stops_is_cut_into_workable_segments(text, longest):
    assert max(map(len, pieces(text))) <= longest


def test_a_very_long_sentence_of_ordinary_prose_stays_whole():
    assert len(pieces("It rained, " * 170 + "and we stayed.")) == 1


@pytest.mark.parametrize(
    ("clause", "ending"),
    [
        ("unus duo, tres quattuor\nquinque sex septem; ", "septem;"),
        ("unus duo, tres quattuor\nquinque sex septem ", "duo,"),
        ("unus duo Tres tres quattuor\nquinque sex septem ", "quattuor"),
        ("unus Roma duo Tres tres quattuor quinque sex septem ", "duo"),
        ("子曰學而時習之，不亦說乎有朋自遠方來", "，"),
        ("e\u0301", "\u0301"),
    ],
)
def test_the_cuts_take_the_best_kind_of_place_that_the_text_has(clause, ending):
    found = pieces(clause * (3000 // len(clause)))
    assert len(found) > 5
    assert all(piece.endswith(ending) for piece in found[:-1])


def test_similar_versions_are_cut_alike():
    words = unpunctuated(3000).split()
    revised = ["a", "new", "opening", *words[:1000], *words[1040:]]
    first, second = pieces(" ".join(words)), pieces(" ".join(revised))
    assert len(set(first) & set(second)) >= len(first) - 8


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "side",
    [
        Side((CAT,) * 100_001),
        Side((CAT,) * 100_001, sentences=tuple(range(100_001))),
        Side((CAT,) * 200_001, sentences=(0,) * 200_001),
        Side(("a" * 10_000_001,)),
    ],
)
def test_too_much_is_refused_before_any_work(side, method):
    stages = []
    with pytest.raises(InputError, match="too long to align") as refusal:
        align(Side((CAT,)), side, Settings(method=method), progress=lambda *s: stages.append(s))
    assert not stages
    assert f"{_limits.MOST_SENTENCES:,} sentences, {_limits.MOST_EDUS:,} clauses" in str(
        refusal.value
    )
    assert f"{_limits.MOST_CHARACTERS // 10**6} million characters" in str(refusal.value)


def test_a_lack_of_memory_is_a_clear_message():
    def exhausted(stage, done, total):
        raise MemoryError

    with pytest.raises(InputError, match="not enough memory"):
        align(Side((CAT,)), Side((CAT,)), WORDING, progress=exhausted)


def test_a_giant_segment_is_aligned_by_its_beginning_with_a_notice():
    giant = unpunctuated(20_000)
    found = align(Side((CAT, giant)), Side((CAT, f"{giant} finis")), WORDING)
    assert [(link.a, link.b) for link in found.links] == [(0, 0), (1, 1)]
    assert "only the first 5000 characters" in str(found.notices[0])


def test_each_copy_of_a_repeated_sentence_finds_the_one_at_its_place():
    side, settings = Side((CAT,) * 500), Settings(method="paraphrase-mining", model=None)
    assert [(c.a, c.b) for c in align(side, side, settings).links] == [(n, n) for n in range(500)]


@pytest.mark.parametrize(
    ("row", "shape", "searched"),
    [
        (3, (10, 90_000), (0, 90_000)),
        (24_999, (25_000, 90_000), (0, 90_000)),
        (0, (100_000, 100_000), (0, 25_000)),
        (50_000, (100_000, 100_000), (37_500, 62_500)),
        (49_999, (50_000, 100_000), (50_000, 100_000)),
    ],
)
def test_a_search_is_narrowed_only_between_two_huge_versions(row, shape, searched):
    assert facing(row, shape) == slice(*searched)


@pytest.mark.parametrize("method", ["paraphrase-mining", "paragraph-first"])
def test_a_narrowed_search_still_links_every_segment_in_its_place(method, monkeypatch):
    for module in ("_search", "_paper"):
        monkeypatch.setattr(f"alignment.aligning.{module}.SEGMENTS_SEARCHED", 600)
    words = unpunctuated(4500).split()
    side = Side(tuple(" ".join(words[n::900]) for n in range(900)), tuple(range(900)))
    found = align(side, side, Settings(method=method, model=None))
    assert [(link.a, link.b) for link in found.links] == [(n, n) for n in range(900)]


def test_a_narrowed_search_by_meaning_names_the_right_segments(monkeypatch):
    monkeypatch.setattr("alignment.aligning._search.SEGMENTS_SEARCHED", 3000)
    vectors = np.random.default_rng(1).normal(size=(4000, 16))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    done = []
    found = nearest(vectors, vectors, 1, done.append)
    assert done == sorted(done) and len(done) > 2  # So a long search can be cancelled.
    assert found.rows.tolist() == found.columns.tolist() == list(range(4000))


def test_giant_passages_differ_from_their_first_difference_to_their_last():
    same = "x " * LONGEST_COMPARED
    old, new = word_diff(f"{same}one and two {same}", f"{same}ten and six {same}")
    assert [piece.text for piece in old if piece.changed] == ["one and two"]
    assert [piece.text for piece in new] == [same, "ten and six", f" {same}"]


def test_long_sequences_are_paired_across_insertions_and_cuts():
    a = random.Random(1).choices(range(5000), k=30_000)
    b = [*a[:9000], *[-1] * 500, *a[9000:20_000], *a[20_700:]]
    found = list(paired(a, b))
    assert len(found) == len(a) - 700
    assert all(a[i] == b[j] for i, j in found)
