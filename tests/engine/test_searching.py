"""What a query finds."""

import pytest

from alignment.comparing import Search

LISTED = (("hab", "habe"), ("so lange", "solange"), ("Jahrszeit", "Jahreszeit"), ("habe", "hob"))


def hits(search: Search, text: str, language: str = "") -> list[str]:
    found = [text[start:end] for start, end in search.spans(text, language)]
    assert search.finds(text, language) == bool(found)
    return found


@pytest.mark.parametrize(
    ("query", "text", "expected"),
    [
        ("herz", "Mein Herz, mein Herzchen, dein Scherz.", ["Herz"]),
        ("Herz*", "Mein Herz, mein Herzchen, dein Scherz.", ["Herz", "Herzchen"]),
        ("*herz", "Mein Herz, mein Herzchen, dein Scherz.", ["Herz", "Scherz"]),
        ("h*n", "Herzen und Hände", ["Herzen"]),
        ("mein  herz", "Mein Herz und mein,\nHerz, mein armes Herz", ["Mein Herz", "mein,\nHerz"]),
        ("mein * herz", "Mein Herz, mein armes Herz", ["mein armes Herz"]),
        ("ja ja", "ja ja ja", ["ja ja"]),
        ("süsses", "ſuͤßes Suͤſſes süsseste", ["ſuͤßes", "Suͤſſes"]),
        ("ſuͤß*", "Süsseste", ["Süsseste"]),
        ("mir's", "mir’s, mirʼs, mir, mirs", ["mir’s", "mirʼs"]),
        ("amour", "l’amour", ["amour"]),
        ("day", "to-day, today", ["day"]),
        ("to-day", "to-day, today, to⸗day", ["to-day", "to⸗day"]),
        ("herz", "„Herz“ -Herz 'Herz' Herz\xadblut", ["Herz", "Herz", "Herz"]),
        ("herzblut", "Herz\xadblut", ["Herz\xadblut"]),
        ("心臓", "私の心臓と心", ["心臓"]),
        ("*心*", "私の心臓と心", ["心", "心"]),
        ("หัวใจ", "ในหัวใจของฉัน", ["หัวใจ"]),
        ("שלום", "שָׁלוֹם", ["שָׁלוֹם"]),
        ("?!", "Was? Du ?! Ja!", ["?!"]),
        ("...", "Nun… so...", ["…", "..."]),
        ("*", "Herr von **", ["*", "*"]),
        ("(a[", "a b", ["a"]),
        (" ", "a b", []),
        ("sein", "seyn", []),
        ("hab", "habe", []),
    ],
)
def test_a_query_finds_whole_words(query, text, expected):
    assert hits(Search(query, equivalences=LISTED), text, "de") == expected


@pytest.mark.parametrize(
    ("language", "query", "text", "expected"),
    [
        ("de", "sein", "ſeyn, sein, seine", ["ſeyn", "sein"]),
        ("de", "seyn", "Sein", ["Sein"]),
        ("de", "Herz*", "Hertzen", ["Hertzen"]),
        ("de", "mirs", "Gib mir's", ["mir's"]),
        ("de", "mir's", "Gib mirs", ["mirs"]),
        ("de", "mir", "Gib mir's", ["mir"]),
        ("de", "indem", "in dem", []),
        ("de", "ich hab", "Jch habe, ich hob", ["Jch habe", "ich hob"]),
        ("de", "solange du", "So lange du", ["So lange du"]),
        ("de", "so lange", "solange", ["solange"]),
        ("de", "Jahres*", "Jahrszeit", ["Jahrszeit"]),
        ("en-GB", "today", "To-day or today", ["To-day", "today"]),
        ("en", "to-day", "today", ["today"]),
        ("en", "loved and", "lov'd & lost", ["lov'd &"]),
        ("en", "tin", "thin", []),
    ],
)
def test_a_query_follows_the_spelling_switch(language, query, text, expected):
    assert hits(Search(query, spelling=True, equivalences=LISTED), text, language) == expected


def test_a_query_can_be_widened_once():
    wider = Search(" erz", within="cut").widened()
    assert wider == Search("*erz*", within="cut")
    assert [search.widened() for search in (wider, Search("!"), Search("心"))] == [None] * 3
