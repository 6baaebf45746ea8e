import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alignment.comparing import Ignore, word_diff

ALL = Ignore(spelling=True, case=True, punctuation=True)


def changed(*args, **options):
    return tuple([p.text for p in side if p.changed] for side in word_diff(*args, **options))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(*[st.text("ab AB,.-’\nßſ😀漢\u0364", max_size=20)] * 2, st.builds(Ignore))
def test_the_pieces_of_each_side_join_to_exactly_its_text(a, b, ignore):
    for text, pieces in zip((a, b), word_diff(a, b, ignore), strict=True):
        assert "".join(piece.text for piece in pieces) == text
        assert all(piece.text for piece in pieces)


def test_neighbouring_changed_words_are_one_piece():
    assert changed("She took the old road.", "She took a new road.") == (["the old"], ["a new"])


def test_white_space_is_never_a_change():
    assert changed("one two,  three", "one\ntwo , three") == ([], [])


@pytest.mark.parametrize(
    ("ignore", "left"),
    [
        (Ignore(), ["Thür, der"]),
        (Ignore(spelling=True), [", der"]),
        (Ignore(case=True), ["Thür,"]),
        (Ignore(punctuation=True), ["Thür", "der"]),
        (ALL, []),
    ],
)
def test_each_switch_hides_only_its_own_kind_of_difference(ignore, left):
    assert changed("die Thür, der Hof", "die Tür. Der Hof", ignore)[0] == left


@pytest.mark.parametrize(
    ("language", "old", "new"),
    [
        ("de", "Freyheit ſeyn Gluͤk sizzen gieng", "Freiheit sein Glück sitzen ging"),
        ("de", "Jch Mädgen Würkung Brod", "Ich Mädchen Wirkung Brot"),
        ("de", "daß Uebel Cultur todt Waare nemlich", "dass Übel Kultur tot Ware nämlich"),
        ("en", "shewn colour centre publick dæmon", "shown color center public demon"),
        ("en", "to-day any thing inquire lov’d realize", "today anything enquire loved realise"),
    ],
)
def test_old_and_modern_spellings_count_as_the_same_word(language, old, new):
    assert changed(old, new, Ignore(spelling=True), language=language) == ([], [])


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("de", "den wen in war 100", "denn wenn ihn wahr 1000"),
        ("en", "then of to four though", "ten off too for tough"),
    ],
)
def test_different_words_stay_different_whatever_is_ignored(language, one, other):
    assert changed(one, other, ALL, language=language) == ([one], [other])
