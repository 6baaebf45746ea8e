"""The columns in which the words of a passage stand."""

from dataclasses import replace

from alignment.collating import Collation
from alignment.marked_text import Note
from tests.engine.collating.test_variants import edition, table


def test_the_words_that_keep_their_order_in_a_transposition_share_their_columns():
    one = "Ipsa enim theologia merito pre ceteris scienciis nuncupatur."
    other = "Ipsa enim theologia pre ceteris scienciis merito nuncupatur."
    assert table(edition(one, other)) == [
        "Ipsa enim theologia merito pre ceteris scienciis - nuncupatur",
        "Ipsa enim theologia - pre ceteris scienciis merito nuncupatur",
    ]


def test_a_segment_that_reaches_into_the_notes_has_all_its_words_in_the_table():
    texts = "Sie sah das alte Haus am Fluss", "Wir kamen spät an jenem Abend heim"
    plain = edition(*texts)
    note = Note(start=texts[0].index("alte"), end=len(texts[0]), anchor=3, label="1")
    both = replace(plain, versions=(replace(plain.versions[0], notes=(note,)), plain.versions[1]))
    for base in (0, 1):
        columns = [one for passage in Collation(both, base).passages() for one in passage.table]
        for n, text in enumerate(texts):
            assert [text[slice(*one.words[n])] for one in columns if one.words[n]] == text.split()
