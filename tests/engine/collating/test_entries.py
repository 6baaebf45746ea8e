"""Variants as `lemma] reading sigla`."""

from dataclasses import replace

import pytest

from alignment.collating import Collation, entry
from alignment.collating._entries import arrival_entries, lacuna_entry
from tests.engine.collating.test_variants import MARE, MORNING, RAIN, edition, in_tei
from tests.engine.editions import by_equal_text


def entries(edition):
    return [str(entry(variant, edition)) for variant in Collation(edition).variants()]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Er will es tragen.", "Er will es ertragen.", "tragen] ertragen B"),
        ("Er sah die ganze Stadt.", "Er sah die Stadt.", "ganze] om. B"),
        ("Er sah die Stadt.", "Er sah die ganze Stadt.", "die] add. ganze B"),
        ("Er sah die Stadt.", "Und Er sah die Stadt.", "Er] praem. Und B"),
        (
            "Die Stadt ist selbst alt.",
            "Die Stadt selbst ist alt.",
            "ist selbst] selbst ist transp. B",
        ),
        ("Er kam, und ging.", "Er kam und ging.", "kam,] kam B"),
        ("Er kam und ging.", "Er kam; und ging.", "kam] kam; B"),
        (
            "Er kam spät am Abend mit seinen zwei alten Hunden heim und schlief bald ein.",
            "Er kam heim und schlief bald ein.",
            "spät am … alten Hunden] om. B",
        ),
    ],
)
def test_an_entry_quotes_the_words_by_which_a_reader_finds_its_place(old, new, expected):
    assert entries(edition(old, new)) == [expected]


def test_versions_that_agree_are_named_together():
    texts = (f"Er will es {verb}." for verb in ("tragen", "wagen", "sagen", "wagen"))
    assert entries(edition(*texts)) == ["tragen] wagen B D; sagen C"]


def test_a_sign_after_a_word_that_differs_does_not_repeat_that_difference():
    found = entries(edition("Er will es tragen, sagt er.", "Er will es wagen; sagt er."))
    assert found == ["tragen] wagen B", "tragen,] ~; B"]


def test_a_category_follows_the_readings_and_a_note_stands_apart():
    texts = edition("Er will es tragen.", "Er will es wagen.")
    (variant,) = Collation(texts).variants()
    found = entry(replace(variant, category="Stil", note="Wohl ein Versehen."), texts)
    assert (str(found), found.note) == ("tragen] wagen B [Stil]", "Wohl ein Versehen.")


def test_added_verses_are_parted_by_strokes():
    first = "<l>Der Mond ist aufgegangen.</l>"
    more = "<l>Die Sterne prangen</l><l>am Himmel klar.</l>"
    found = entries(in_tei(f"<lg>{first}</lg>", f"<lg>{first}{more}</lg>"))
    assert found == ["aufgegangen.] add. Die Sterne prangen / am Himmel klar. B"]


def test_a_move_has_an_entry_at_both_ends():
    texts = by_equal_text(
        f"{RAIN}|{MARE}|{MORNING}|Then we left.", f"{MARE}|{MORNING}|{RAIN}|Then we left."
    )
    (move,) = Collation(texts).variants()
    assert str(entry(move, texts)) == "It rained all night] moved before Then we left (§ 4) B"
    (arrival,) = map(str, arrival_entries(move, texts))
    assert arrival == "Then] preceded by the moved passage It rained all night (§ 1) B"


def test_what_the_base_text_has_lost_is_quoted_once_with_the_variants_of_the_others():
    texts = edition("Er geht.", *(f"Er sieht das {one} Haus und geht." for one in ("alte", "neue")))
    found = lacuna_entry((3, 3), [(1, (3, 26)), (2, (3, 26))], texts, 0)
    assert str(found) == "geht] lacuna, filled by sieht das alte Haus und B C (alte] neue C)"


def test_a_lacuna_names_who_has_lost_the_words_or_who_has_them():
    texts = edition("Er will es tragen.", "Er will es wagen.")
    assert str(lacuna_entry((3, 10), [(1, (3, 3))], texts, 0)) == "will es] lac. B"
    assert str(lacuna_entry((7, 7), [(1, (8, 10))], texts, 0)) == "will] lacuna, filled by es B"
