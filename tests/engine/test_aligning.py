import random
import subprocess
import sys
from collections import Counter
from importlib.resources import files
from itertools import groupby

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alignment.aligning import DEFAULT_MODEL, DISTANCES, METHODS, Guidance, Settings, Side, align
from alignment.aligning._cells import Cells
from alignment.aligning._decoding import with_whole_groups
from alignment.aligning._novelty import novelty_of
from alignment.aligning._paths import paths
from alignment.aligning._rounds import tempered
from alignment.aligning._senses import Senses
from alignment.embedding import MemoryCache
from alignment.messages import InputError
from alignment.segmenting import split_sentences
from tests.engine.ferry import ENGLISH, GERMAN, IN_ORDER, OLD_PRINT, RETOLD, REVISED, UNRELATED

CACHE = MemoryCache()
with_and_without_model = pytest.mark.parametrize("model", [DEFAULT_MODEL, None])


def run(a, b, guidance=None, **options):
    a, b = (side if isinstance(side, Side) else Side(tuple(side)) for side in (a, b))
    return align(a, b, Settings(**options), guidance=guidance, cache=CACHE)


def links(*arguments, **options):
    return {(link.a, link.b) for link in run(*arguments, **options).links}


class Recorder(MemoryCache):
    def __init__(self):
        super().__init__()
        self.embedded = []

    def put(self, model, vectors):
        self.embedded += vectors
        super().put(model, vectors)


def invented_book(sentences):
    chance = random.Random(1)
    words = ["".join(chance.choices("bdfgklmnprsaeiou", k=7)) for _ in range(3000)]
    return [" ".join(chance.choices(words, k=12)) + "." for _ in range(sentences)]


@with_and_without_model
@pytest.mark.parametrize("seed", range(4))
def test_a_fully_shuffled_text_is_recovered(model, seed):
    order = random.Random(seed).sample(range(10), 10)
    found = links(ENGLISH, [REVISED[k] for k in order], model=model)
    assert found == {(k, place) for place, k in enumerate(order)}


def test_a_shuffled_translation_is_recovered():
    assert links(ENGLISH, GERMAN[::-1]) == {(k, 9 - k) for k in range(10)}


def test_a_free_retelling_is_followed():
    assert links(ENGLISH, RETOLD) == IN_ORDER


@with_and_without_model
def test_old_and_modern_spelling_match(model):
    assert links(OLD_PRINT[::-1], GERMAN, model=model) == {(k, 9 - k) for k in range(10)}


@with_and_without_model
@pytest.mark.parametrize("story", [ENGLISH, GERMAN, ENGLISH[:1], RETOLD[:3]])
@pytest.mark.parametrize("recipe", [UNRELATED, UNRELATED[:1]])
def test_unrelated_texts_get_no_links(model, story, recipe):
    assert not links(story, recipe, model=model)


@with_and_without_model
def test_a_heading_that_two_different_books_share_is_not_linked(model):
    # Real prose, since to a language model all invented words mean much the same.
    text = (
        files("annotations.installation").joinpath("sample", "essay-english.txt").read_text("utf-8")
    )
    essay = [text[start:end] for start, end in split_sentences(text, "en")]
    a = [*essay[:9], "CHAPTER I.", *essay[9:]]
    assert not links(a, [*UNRELATED[:-2], "CHAPTER I.", *UNRELATED[-2:]], model=model)


@with_and_without_model
@pytest.mark.parametrize("text", [["Yes."], ["Yes."] * 3, ["One.", "Two.", "Three."]])
def test_a_terse_text_is_linked_to_itself(model, text):
    assert links(text, text, model=model) == {(k, k) for k in range(len(text))}


def test_scores_are_lower_where_the_rest_of_the_pair_is_in_doubt():
    def first_score(others):
        scores = np.array([0.995, *[others] * 20], np.float32)
        return tempered(Cells(np.arange(21), np.arange(21), scores)).scores[0]

    assert 0.5 < first_score(others=0.5) < 0.9 < first_score(others=0.99)


def test_a_faint_likeness_in_line_outweighs_a_stronger_one_out_of_line():
    cells = Cells.of([*((k, k) for k in range(7)), (3, 20)], score=0.4)
    cells.scores[4] = 0.7
    on_a_path = paths(cells, (7, 30)).of_a[0]
    assert on_a_path[3] > 0.5 > on_a_path[4]


@with_and_without_model
def test_a_fragment_is_found_inside_the_whole(model):
    found = links(UNRELATED + ENGLISH, REVISED[4:7], model=model)
    assert found == {(12, 0), (13, 1), (14, 2)}


@with_and_without_model
def test_a_repeated_sentence_goes_to_the_right_copy(model):
    def stanzas(story, order):
        return [line for k in order for line in (story[2 * k], "So it goes.", story[2 * k + 1])]

    found = links(stanzas(ENGLISH, [0, 1, 2, 3]), stanzas(REVISED, [2, 0, 3]), model=model)
    assert {(i, j) for i, j in found if j % 3 == 1} == {(7, 1), (1, 4), (10, 7)}


@with_and_without_model
def test_splits_and_merges_are_linked_whole(model):
    split = ("On board were two farmers and a doctor.", "There was also a crate of hens.")
    b = (*REVISED[:2], *split, *REVISED[3:6], f"{REVISED[6]} {REVISED[7]}", *REVISED[8:])
    assert {(2, 2), (2, 3), (6, 7), (7, 7)} <= links(ENGLISH, b, model=model)
    once = links(ENGLISH, b, model=model, multiple=False)
    assert len(once) == len({i for i, _ in once}) == len({j for _, j in once})


SHIFTED = (
    (
        *ENGLISH[:2],
        "The doctor opened his black bag, and the older farmer lit a pipe.",
        "Smoke drifted over the hens in their crate.",
        *ENGLISH[3:6],
    ),
    (
        *REVISED[:2],
        "The doctor unfastened his black bag.",
        "The elder farmer lit a pipe, and smoke drifted over the hens in their crate.",
        *REVISED[3:6],
    ),
)


@with_and_without_model
def test_two_sentences_that_face_two_with_a_shifted_boundary_become_one_group(model):
    straight, square = {(k, k) for k in range(7)}, {(2, 2), (2, 3), (3, 2), (3, 3)}
    assert links(*SHIFTED, model=model, many_to_many=True) == straight | square
    assert links(*SHIFTED, model=model) == straight
    assert links(ENGLISH, REVISED, model=model, many_to_many=True) == IN_ORDER
    rejected = Guidance(rejected=frozenset({(3, 2)}))
    assert (3, 2) not in links(*SHIFTED, rejected, model=model, many_to_many=True)


def test_a_rejected_corner_brings_no_further_ones_with_it():
    steps = Cells.of({(0, 0), (0, 1), (1, 1), (2, 0)})
    assert {(1, 0), (2, 1)} <= set(with_whole_groups(steps, Guidance()).ends())
    rejected = Guidance(rejected=frozenset({(1, 0)}))
    assert set(with_whole_groups(steps, rejected).ends()) == set(steps.ends())


def test_long_segments_are_compared_in_smaller_steps_with_the_same_result(monkeypatch):
    def scores():
        return {(link.a, link.b): link.score for link in run(ENGLISH, GERMAN).links}

    whole = scores()
    monkeypatch.setattr("alignment.aligning._senses._WORDS_A_BLOCK", 20)
    monkeypatch.setattr("alignment.aligning._likeness._CHARACTERS_A_STEP", 1000)
    assert scores() == pytest.approx(whole, abs=2e-4)


def test_a_chinese_sentence_gets_all_the_english_ones_that_render_it():
    chinese = (
        "天还没亮，渡船就离开了港口。",
        "船长在这条河上跑了三十年，什么风浪都见过，从来不着急。",
        "忽然，发动机停了。",
        "谁也不说话，只听见水拍着船帮，远处有条狗在叫。",
    )
    english = (
        "The ferry left the harbour before daybreak.",
        "The captain had worked this river for thirty years.",
        "He had seen every kind of weather.",
        "Nothing could hurry him.",
        "All at once the engine died.",
        "Nobody spoke.",
        "Water slapped against the hull, and far off a dog was barking.",
    )
    assert links(chinese, english) == {(0, 0), (1, 1), (1, 2), (1, 3), (2, 4), (3, 5), (3, 6)}


def test_a_script_without_spaces_is_aligned():
    a = ["渡船在黎明前离开了港口。", "船长在这条河上航行了三十年。", "发动机突然停了下来。"]
    b = ["发动机忽然停下来了。", "黎明之前渡船离开港口。", "船长已经在河上航行三十年了。"]
    assert links(a, b, model=None) == {(0, 1), (1, 2), (2, 0)}


def test_chapters_that_moved_in_a_book_are_found_and_little_is_embedded():
    a = invented_book(700)
    cache, b = Recorder(), (*a[400:], *UNRELATED, *a[:400])
    found = align(Side(tuple(a)), Side(b), cache=cache).links
    assert [b[link.b] for link in found] == a
    assert not set(cache.embedded) & set(a)


def test_a_book_embeds_its_translated_passage_and_follows_it():
    book, cache = invented_book(600), Recorder()
    a, b = ((*book[:300], *story, *book[300:]) for story in (ENGLISH, GERMAN))
    found = {(link.a, link.b) for link in align(Side(a), Side(b), cache=cache).links}
    assert found == {(k, k) for k in range(610)}
    assert set(cache.embedded) & set(GERMAN) and not set(cache.embedded) & set(book)


@pytest.mark.parametrize("order", [1, -1])
def test_a_sentence_that_moved_beside_a_translated_passage_does_not_hide_it(order):
    *book, moved = invented_book(600)
    a = (*book[:300], *(moved, *ENGLISH)[::order], *book[300:])
    b = (*book[:300], *GERMAN[::order], *book[300:], moved)
    found = {(a[link.a], b[link.b]) for link in align(Side(a), Side(b), cache=CACHE).links}
    assert found >= {(moved, moved), *zip(ENGLISH, GERMAN, strict=True)}


def test_a_word_is_new_unless_one_of_the_twelve_segments_before_has_it():
    # More words than are compared in one step. Each segment has 50, all of its own.
    words = np.arange(1000).reshape(20, 50)
    words[[11, 12, 13], [0, 1, 2]] = words[10, 0], words[0, 1], words[0, 2]
    vectors = np.eye(1000, dtype=np.int8)[words.ravel()]
    new, taken, passed = novelty_of(Senses(np.arange(0, 1001, 50), vectors, np.ones(1000)))
    places = [np.flatnonzero(marks).tolist() for marks in (1 - new, taken, passed)]
    assert places == [[550, 601], [550], [500]]


def test_a_rerun_after_an_edit_embeds_only_what_changed():
    cache = Recorder()
    align(Side(ENGLISH), Side(GERMAN), cache=cache)
    cache.embedded.clear()
    edited = GERMAN[6].replace("Seil", "Tau")
    align(Side(ENGLISH), Side((*GERMAN[:6], edited, *GERMAN[7:])), cache=cache)
    assert set(cache.embedded) == {edited}


@pytest.mark.parametrize("method", METHODS)
def test_swapping_the_versions_mirrors_the_result(method):
    a, b = ENGLISH + ENGLISH[:2], RETOLD[3:] + REVISED[:4]
    one, other = run(a, b, method=method), run(b, a, method=method)
    for kind in ("links", "alternatives"):
        mirrored = {(c.b, c.a, c.score) for c in getattr(other, kind)}
        assert {(c.a, c.b, c.score) for c in getattr(one, kind)} == mirrored


@with_and_without_model
@pytest.mark.parametrize("method", METHODS)
def test_human_decisions_are_obeyed(model, method):
    guidance = Guidance(
        confirmed=frozenset({(0, 9)}),
        rejected=frozenset({(3, 3)}),
        unlinked_a=frozenset({5}),
        unlinked_b=frozenset({7}),
    )
    for a, b in ((ENGLISH, REVISED), (REVISED, ENGLISH), (ENGLISH, ENGLISH)):
        result = run(a, b, guidance, model=model, method=method)
        offered = {(c.a, c.b): c.score for c in result.links + result.alternatives}
        assert (result.links[0].a, offered[0, 9]) == (0, 1)
        assert not any((i, j) == (3, 3) or i == 5 or j == 7 for i, j in offered)
        assert {(1, 1), (2, 2)} <= {(link.a, link.b) for link in result.links}
        assert "guided" in result.signature


@with_and_without_model
def test_a_confirmed_link_draws_its_neighbours_to_the_same_copy(model):
    twice = ENGLISH[:4] + UNRELATED + ENGLISH[:4]
    for start in (0, 12):
        guidance = Guidance(confirmed=frozenset({(start + 1, 1), (start + 2, 2)}))
        found = links(twice, REVISED[:4], guidance, model=model, multiple=False)
        assert found == {(start + k, k) for k in range(4)}


@with_and_without_model
def test_equal_edus_follow_their_sentences(model):
    def edus(story, order):
        texts = tuple(edu for k in order for edu in (story[k], "as people still say."))
        return Side(texts, sentences=tuple(k // 2 for k in range(len(texts))))

    order = [3, 0, 4, 2, 1]
    result = run(edus(ENGLISH, range(5)), edus(REVISED, order), model=model)
    wanted = {(2 * k + half, 2 * place + half) for place, k in enumerate(order) for half in (0, 1)}
    assert {(link.a, link.b) for link in result.links} == wanted
    assert "level:edu" in result.signature


@pytest.mark.parametrize("distance", DISTANCES)
def test_the_papers_methods_work_with_each_distance(distance):
    options = {"method": "paraphrase-mining", "distance": distance, "threshold": 0.4}
    assert links(ENGLISH, GERMAN, multiple=False, **options) == IN_ORDER


def test_the_context_window_looks_no_further_than_its_size():
    found = links(ENGLISH, REVISED[::-1], method="context-window", window=3, threshold=0.7)
    assert found == {(3, 6), (4, 5), (5, 4), (6, 3)}


@pytest.mark.parametrize(
    ("count", "edus", "window"), [(9, False, 10), (150, False, 50), (9, True, 20), (150, True, 75)]
)
def test_the_window_defaults_to_the_papers(count, edus, window):
    side = Side(tuple(invented_book(count)), sentences=tuple(range(count)) if edus else None)
    assert run(side, side, method="context-window", model=None).settings.window == window


def test_paragraph_first_stays_within_matching_paragraphs():
    a = Side((*ENGLISH[:3], *UNRELATED[:4]), (0, 0, 0, 1, 1, 1, 1))
    b = Side((*UNRELATED[:3], *REVISED[:3], UNRELATED[3]), (0, 0, 0, 1, 1, 1, 1))
    mined = links(a, b, method="paraphrase-mining")
    assert links(a, b, method="paragraph-first") == mined - {(6, 6)} != mined


def test_many_to_many_links_come_only_on_request():
    twice = [ENGLISH[0]] * 2
    assert len(links(twice, twice, method="paraphrase-mining")) == 2
    assert len(links(twice, twice, method="paraphrase-mining", many_to_many=True)) == 4


def test_a_similar_sentence_is_offered_as_an_alternative():
    result = run(ENGLISH, (*REVISED, *UNRELATED, "The doctor found a coin under the benches."))
    assert {(6, 6), (6, 18)} <= {(c.a, c.b) for c in result.links + result.alternatives}


@pytest.mark.parametrize("method", METHODS)
def test_a_missing_model_gives_a_labelled_lexical_alignment(method, tmp_path):
    result = run(ENGLISH, REVISED, method=method, model=str(tmp_path / "gone"))
    assert {(link.a, link.b) for link in result.links} == IN_ORDER
    assert result.settings.model is None
    assert "model:none" in result.signature
    assert "gone" in str(result.notices[0])


def test_progress_rises_through_the_stages():
    calls = []
    align(Side(ENGLISH), Side(GERMAN), progress=lambda *call: calls.append(call))
    stages = [(stage, [call[1] for call in run]) for stage, run in groupby(calls, lambda c: c[0])]
    assert [stage for stage, _ in stages] == ["comparing", "embedding", "linking"]
    assert all(done == sorted(done) for _, done in stages)


@pytest.mark.parametrize(
    "options",
    [{"method": "x"}, {"distance": "x"}, {"threshold": float("nan")}, {"window": -1}],
)
def test_bad_settings_are_refused(options):
    with pytest.raises(InputError):
        run(ENGLISH, REVISED, **options)


odd_texts = st.lists(
    st.sampled_from(
        ["", " ", "* * *", "a", "e", "1", "😀", "ſ\u0364", "\0", "\ud800", *ENGLISH[:2]]
    ),
    max_size=7,
)


@settings(max_examples=80, deadline=None, derandomize=True)
@given(
    odd_texts,
    odd_texts,
    st.sampled_from([METHODS[0], *METHODS]),
    st.sampled_from([DEFAULT_MODEL, None]),
    st.sampled_from(DISTANCES),
    st.booleans(),
)
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_any_input_gives_links_of_the_allowed_shapes(a, b, method, model, distance, edus):
    a, b = (
        Side(tuple(texts), sentences=tuple(k // 2 for k in range(len(texts))) if edus else None)
        for texts in (a, b)
    )
    result = run(a, b, method=method, model=model, distance=distance)
    of_a, of_b = Counter(c.a for c in result.links), Counter(c.b for c in result.links)
    assert all(min(of_a[c.a], of_b[c.b]) == 1 for c in result.links)
    assert all(0 <= c.score <= 1 for c in result.links + result.alternatives)
    assert max(Counter(c.a for c in result.alternatives).values(), default=0) <= 5


def test_aligning_by_wording_imports_no_torch():
    program = (
        "import sys; from alignment.aligning import *; assert 'scipy' not in sys.modules;"
        "align(Side(('a b',)), Side(('a b',)), Settings(model=None));"
        "assert 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
