"""Every part that counts, compares or marks words must mean the same by one."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alignment._differing.word_diff import differences
from alignment._revising import replacements
from alignment._words import fold, token_spans, word_count, word_spans, words
from alignment.aligning._spelling import terms
from alignment.comparing import Ignore, compare
from alignment.edition import Edition, Link, Pair, Version
from alignment.paraphrases import Tokenised, sumo, word_links
from alignment.segmenting import detect_language

SENTENCES = [
    ("Die Thuͤr – ſie ſteht 3,5 Zoll auf.", "Die Thuͤr ſie ſteht 3 5 Zoll auf"),
    ("Ein Donau\u00addampfer, to-day", "Ein Donau\u00addampfer to day"),
    ("私は猫が好きだ。", "私 は 猫 が 好 き だ"),
    ("コーヒー2杯、OK?", "コ ー ヒ ー 2 杯 OK"),
    ("ภาษาไทย", "ภ า ษ า ไ ท ย"),
    ("Перевоз ждёт ❤️", "Перевоз ждёт"),
]
# The aligner cuts these words further.
WITH_INNER_SIGNS = [
    ("'Tis lov’d & don't_go'", "Tis lov’d & don't go"),
    ("हिन्दी भाषा।", "हिन्दी भाषा"),
    ("בְּרֵאשִׁית בָּרָא", "בְּרֵאשִׁית בָּרָא"),
    ("น้ำดี", "น้ ำ ดี"),
]


def at(text, spans):
    return [text[start:end] for start, end in spans]


def words_in_synopsis(a, b):
    versions = tuple(
        Version(siglum=siglum, text=text, segments=((0, len(text)),))
        for siglum, text in (("A", a), ("B", b))
    )
    pair = Pair(a=0, b=1, links=(Link(a=0, b=0),))
    (group,) = compare(Edition(versions=versions, pairs=(pair,)), pair)
    return group.words


@pytest.mark.parametrize(("text", "parted"), SENTENCES + WITH_INNER_SIGNS)
def test_sumo_the_word_diff_and_the_counts_see_the_same_words(text, parted):
    wanted = parted.split()
    assert at(text, word_spans(text)) == wanted
    assert list(Tokenised(text).words) == list(map(fold, wanted))
    assert at(text, [span for span, _ in word_links(text, text)]) == wanted
    ((cut, _),) = differences(text, "", Ignore(punctuation=True), "")
    assert at(text, cut) == wanted
    assert word_count(text) == len(wanted)
    assert words_in_synopsis(text, text) == 2 * len(wanted)
    assert words_in_synopsis(text, "other") == len(wanted) + 1


@pytest.mark.parametrize(("text", "parted"), SENTENCES + WITH_INNER_SIGNS)
def test_a_correction_replaces_a_whole_word(text, parted):
    start, end = word_spans(text)[1]
    corrected = text[:start] + "語" + text[end:]
    assert at(text, [change[:2] for change in replacements(text, corrected)]) == [parted.split()[1]]


@pytest.mark.parametrize(("text", "parted"), SENTENCES)
def test_the_aligner_sees_those_words_too(text, parted):
    assert terms(text) == fold(parted).split()


def test_the_aligner_keeps_the_parts_of_words_that_it_was_fitted_on():
    assert terms("L’homme & don't, № ½") == ["l", "homme", "don", "t", "no", "1", "2"]


def test_sumo_finds_a_reworded_japanese_sentence():
    assert sumo("私は猫が好きだ。", "私は犬が好きです。") > 0.2


def test_a_text_whose_words_all_have_marks_has_a_language():
    assert detect_language("בְּרֵאשִׁית בָּרָא אֱלֹהִים אֵת הַשָּׁמַיִם וְאֵת הָאָרֶץ") != "und"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(st.sampled_from("ab1 \n'’-&_.漢ー\u0364\u00adﷺ") | st.characters(), max_size=20))
def test_words_and_signs_cover_the_text_and_each_word_has_its_span(text):
    assert "".join("".join(at(text, token_spans(text))).split()) == "".join(text.split())
    assert set(word_spans(text)) <= set(token_spans(text))
    assert words(text) == list(map(fold, at(text, word_spans(text))))


def test_words_are_the_same_whatever_other_scripts_the_text_has():
    for code in range(0x3100):
        text = "{0} a{0} {0}a a{0}a a'{0} {0}'a {0}{0}".format(chr(code))
        assert word_spans(text) == word_spans(f"{text} 猫")[:-1], hex(code)
