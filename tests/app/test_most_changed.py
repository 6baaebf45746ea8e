"""What the overview says of the chapters is true, however short they are."""

import pytest

from annotations.models import Version
from tests import texts
from tests.app.three import page_of, said
from tests.building import make_pair, propose

POEMS = ["Der Fluss zieht still vorbei.", "Die Fähre liegt am Steg.", "Ein Licht geht spät aus."]
REWRITTEN = "Kein Boot wartet am Ufer."
STEADY = {(n, n) for n in range(6)}


def book(*chapters):
    return "\n\n".join(f"Kapitel {n}\n\n{text}" for n, text in enumerate(chapters, 1))


@pytest.fixture
def most_changed(client, project, lead):
    def most_changed(first, second, links=None, language="de"):
        """The list's entries, or the sentence that stands in their place."""
        pair = make_pair(project, lead, first, second)
        Version.objects.filter(pk=pair.b.version_id).update(language=language)
        propose(pair, links or {(n, n) for n in range(pair.a.count)})
        client.force_login(lead)
        [section] = page_of(client, "pair-overview", pair.pk).find_class("most-changed")
        entries = [[said(part) for part in entry] for entry in section.iter("li")]
        return entries or " ".join(map(said, section.iter("p")))

    return most_changed


def test_the_one_rewritten_poem_of_three_is_listed(most_changed):
    found = most_changed(book(*POEMS), book(POEMS[0], REWRITTEN, POEMS[2]))
    assert found == [["Kapitel 2", "57 %"]]


def test_a_rewritten_poem_is_listed_among_many_long_chapters_that_were_touched(most_changed):
    long = texts.numbered(30)
    touched = long.replace("Nummer 7 steht", "Nummer 7 liegt")
    found = most_changed(book(*[long] * 9, POEMS[1]), book(*[touched] * 9, REWRITTEN))
    assert found[0] == ["Kapitel 10", "57 %"]


def test_one_word_in_a_long_chapter_is_not_called_nothing(most_changed):
    long = texts.numbered(80)
    touched = long.replace("Nummer 7 steht", "Nummer 7 liegt")
    assert most_changed(book(long, POEMS[0]), book(touched, POEMS[0])) == [["Kapitel 1", "<1 %"]]


@pytest.mark.parametrize("volume", ["", "Erster Band"])
def test_a_new_title_page_is_listed_but_does_not_head_the_list(most_changed, volume):
    long = texts.numbered(30)
    touched = long.replace("Nummer 7 steht", "Nummer 7 liegt")
    first = f"{volume}\n\nGedruckt zu Leipzig bei Weygand.\n\n{book(long, long)}"
    second = f"{volume}\n\nNeue und vermehrte Ausgabe.\n\n{book(long, touched)}"
    assert [name for name, _ in most_changed(first, second)] == ["Kapitel 2", volume or "Beginning"]


def test_no_chapter_changed_only_if_none_did(most_changed):
    respelled = book(*POEMS).replace("Fluss", "Fluß")
    assert most_changed(book(*POEMS), respelled) == "No chapter changed noticeably."
    swapped = STEADY - {(1, 1), (5, 5)} | {(1, 5), (5, 1)}
    assert "were moved" in most_changed(book(*POEMS), book(*POEMS[::-1]), swapped)
    english = book("The river runs by.", "The ferry waits.", "A light goes out.")
    found = most_changed(book(*POEMS), english, language="en")
    assert found == "No passage was added, cut or moved."


def test_chinese_sentences_weigh_by_their_length_whether_kept_or_cut(most_changed):
    kept, cut = "渡船每天早上六点从北岸出发。", "没有人来。"
    found = most_changed(
        book(POEMS[0], f"{kept}\n\n{cut}"), book(POEMS[0], kept), STEADY - {(4, 4), (5, 5)}
    )
    assert found == [["Kapitel 2", "12 %"]]


def test_words_in_another_order_are_a_change(most_changed):
    reordered = book(POEMS[0], "Am Steg liegt die Fähre.", POEMS[2])
    assert [name for name, _ in most_changed(book(*POEMS), reordered)] == ["Kapitel 2"]
