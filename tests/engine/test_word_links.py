import itertools
import random

import numpy as np
import pytest

from alignment._words import token_spans
from alignment.aligning import DEFAULT_MODEL, Candidate, Side
from alignment.embedding._bert import BertEncoder
from alignment.embedding._encoder import LibraryEncoder
from alignment.embedding._source import locate
from alignment.evaluation import read_gold, score_words
from alignment.messages import InputError
from alignment.pairs_file import PairRecord
from alignment.word_links import MOST_WORDS, _chances, link_words
from alignment.word_links._choosing import left_over
from tests.engine.ferry import ENGLISH, GERMAN, REVISED


def cut(text):
    return [text[start:end] for start, end in token_spans(text)]


def ends(links):
    return {(link.a, link.b) for link in links}


def linked(one, other, model=DEFAULT_MODEL):
    a, b = cut(one), cut(other)
    (links,) = link_words([(a, b)], model).links
    return {(a[i], b[j]) for i, j in ends(links)}


def test_words_are_linked_across_languages_and_a_clause_without_a_counterpart_is_not():
    found = linked(
        "Gestern hat der Arzt, den niemand kannte, ein Seil gefunden.",
        "The doctor found a rope yesterday.",
    )
    wanted = {"Gestern": "yesterday", "Arzt": "doctor", "Seil": "rope", "gefunden": "found"}
    assert found >= set(wanted.items())
    assert not {word for word, _ in found} & {"niemand", "kannte", ","}


def test_a_compound_takes_all_its_words():
    found = linked("Er öffnete die Gartentür.", "He opened the garden door.")
    assert found >= {("Gartentür", "garden"), ("Gartentür", "door")}


def test_each_character_of_a_chinese_word_is_linked():
    found = linked("The doctor found a rope.", "医生找到了一根绳子。")
    assert found >= {("doctor", "医"), ("doctor", "生"), ("rope", "绳")}


def test_old_letters_change_no_link():
    english = cut("The old ferry is slow.")
    spellings = "Die alte Fähre ist langsam.", "Die alte Faͤhre iſt lang\xadſam."
    new, old = link_words([(cut(text), english) for text in spellings]).links
    assert ends(new) == ends(old) == {(n, n) for n in range(6)}


def test_the_links_of_a_passage_do_not_rest_on_the_others_or_on_which_side_is_first(monkeypatch):
    monkeypatch.setenv("CROSSLINE_PRECISION", "float32")
    passages = [(cut(a), cut(b)) for a, b in zip(ENGLISH, GERMAN, strict=True)]
    together = link_words(passages).links
    for (a, b), links in zip(passages, together, strict=True):
        assert {(j, i) for i, j in ends(link_words([(b, a)]).links[0])} == ends(links)


def test_a_passage_longer_than_the_model_reads_is_linked_to_its_end():
    found = linked(" ".join(ENGLISH), " ".join(GERMAN))
    assert found >= {("ferry", "Fähre"), ("fog", "Nebel"), ("bridge", "Brücke")}


@pytest.mark.parametrize("model", [DEFAULT_MODEL, None])
def test_odd_passages_get_links_within_their_words(model):
    chance = random.Random(17)
    odd = ["", " ", "\u200d", "\ud800", "😀", "x" * 9000, "two words", "<s>", "Haus", "house", "."]
    passages = [[chance.choices(odd, k=chance.randrange(5)) for _ in "ab"] for _ in range(80)]
    passages.append([[""], ["\u200d"]])
    for (a, b), links in zip(passages, link_words(passages, model).links, strict=True):
        assert all(one.a < len(a) and one.b < len(b) and 0 < one.score <= 1 for one in links)


def test_without_a_model_words_are_linked_by_spelling():
    found = linked(ENGLISH[1], REVISED[1], None)
    assert found >= {("crossed", "crossing"), ("for", "For"), ("thirty", "thirty")}


def test_a_lightly_changed_passage_is_linked_without_reading_it(monkeypatch):
    monkeypatch.delattr(BertEncoder, "inner_vectors")
    a = cut("At six the very, very old ferry crossed the wide river as it did on any other day.")
    b = cut("At six the very old boat crossed the river as it did on any other day, very slowly.")
    (links,) = link_words([(a, b)]).links
    assert ends(links) >= {(0, 0), (3, 3), (7, 5), (8, 6), (11, 8), (19, 19)}
    assert not {"wide", "slowly"} & {word for i, j in ends(links) for word in (a[i], b[j])}


def test_a_model_of_static_vectors_is_named_and_spelling_takes_over(tmp_path):
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import StaticEmbedding
    from tokenizers import Tokenizer, models

    tokenizer = Tokenizer(models.WordLevel({"?": 0, "old": 1}, "?"))
    SentenceTransformer(modules=[StaticEmbedding(tokenizer, embedding_dim=4)]).save(str(tmp_path))
    found = link_words([(["old", "ferry"], ["ferries"])], str(tmp_path))
    assert (found.model, ends(found.links[0])) == (None, {(1, 0)})
    assert "cannot tell what a word means" in str(found.notices[0])


def test_a_model_that_cannot_be_had_is_named_and_spelling_takes_over(tmp_path):
    found = link_words([(["old", "ferry"], ["ferries"])], str(tmp_path))
    assert (found.model, ends(found.links[0])) == (None, {(1, 0)})
    assert str(tmp_path) in str(found.notices[0]) and "model:none" in found.signature


def test_an_overlong_passage_is_reported_and_the_others_are_linked():
    long = ["word"] * (MOST_WORDS + 1)
    found = link_words([(long, ["word"]), (long, long), (["a", "word"], ["word"])], None)
    assert list(map(len, found.links)) == [0, len(long), 1]
    assert "more than 1000 words" in str(found.notices[0])


def test_the_short_path_gives_the_inner_vectors_of_the_library():
    import torch

    model, texts = locate(DEFAULT_MODEL), [ENGLISH[0], "Ja", GERMAN[1], ""]
    short = BertEncoder(model.folder, torch.float32)
    library = LibraryEncoder(model, "cpu", torch.float32)
    assert short.tokens(texts) == library.tokens(texts)
    ids = [own for own, _places in short.tokens(texts)]
    found, wanted = (encoder.inner_vectors(ids, (0.5, 0.6)) for encoder in (short, library))
    for one, other in zip(found, wanted, strict=True):
        np.testing.assert_allclose(one, other, atol=1e-4)


def test_the_chances_are_those_of_all_ways_through_the_passage(monkeypatch):
    monkeypatch.setattr(_chances, "_RIVALRY", 0)
    likeness = np.random.default_rng(17).uniform(-0.2, 0.2, (4, 3))
    fits, steps = np.exp(likeness / _chances._TEMPERATURE), _chances._steps(3)
    wanted, total = np.zeros_like(fits), 0
    for way in itertools.product((None, 0, 1, 2), repeat=4):
        taken = [(i, j) for i, j in enumerate(way) if j is not None]
        places = [-1, *(j for _, j in taken), 3]
        weight = np.prod([steps[one + 1, other] for one, other in itertools.pairwise(places)])
        weight *= np.prod([fits[cell] for cell in taken])
        total += weight
        for cell in taken:
            wanted[cell] += weight
    np.testing.assert_allclose(_chances.chances(likeness), wanted / total)


def test_a_gold_of_words_is_not_taken_for_one_of_sentences(tmp_path):
    file = tmp_path / "gold.jsonl"
    file.write_text('{"id": "w", "a": ["Seil"], "b": ["rope"], "sure": [[0, 0]]}')
    with pytest.raises(InputError, match="“w” links words"):
        read_gold(file)


def test_a_possible_link_is_neither_wrong_nor_missed():
    side = Side(tuple("abcd"))
    sure, possible = frozenset({(0, 0), (1, 1)}), frozenset({(2, 2), (3, 3)})
    gold = PairRecord(id=1, a=side, b=side, links=sure, possible=possible)
    quality = score_words([gold], [[Candidate(i, j, 1) for i, j in ((0, 0), (2, 2), (3, 0))]])
    figures = quality.precision, quality.recall, quality.error_rate
    assert figures == pytest.approx((2 / 3, 1 / 2, 2 / 5))
    assert [(one.kind, one.a) for one in quality.mistakes] == [("wrong", 3), ("missed", 1)]


def test_long_words_that_are_left_over_are_linked_to_their_best_match():
    a, b = ["Fähre", "gesehen", "Nebel", "der"], ["noticed", "ferry", "watched", "the", "Monday"]
    alike = np.zeros((4, 5))
    alike[1, :3], alike[2, 4], alike[3, 3] = (0.4, 0.6, 0.3), 0.1, 0.9
    assert left_over(a, b, (alike, alike), [Candidate(0, 1, 0.99)]) == [Candidate(1, 0, 0.4)]
