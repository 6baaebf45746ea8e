"""Suggested spellings, and lists of them as files."""

import io

import openpyxl
import pytest

from alignment.collating import Collation, spelling_candidates
from alignment.collating._candidates import grouped
from alignment.edition import Edition, Link, Pair, Version
from alignment.exchange import read_equivalences, write_equivalences
from alignment.messages import InputError

LISTED = (("hab", "habe"), ("Herzgen", "Herzchen", "Herzchin"), ("mir’s", "mir es"))


def candidates(*texts, listed=()):
    versions = tuple(
        Version(siglum=str(n), text=text, segments=((0, len(text)),), language="de")
        for n, text in enumerate(texts)
    )
    pairs = tuple(Pair(a=0, b=n, links=(Link(a=0, b=0),)) for n in range(1, len(texts)))
    edition = Edition(versions=versions, pairs=pairs, equivalences=listed)
    return spelling_candidates(Collation(edition))


@pytest.mark.parametrize(
    ("old", "new", "patterns"),
    [
        ("hab", "habe", ["-e"]),
        ("Plazze", "Platz", ["-e"]),
        ("Jahrszeit", "Jahreszeit", ["-e-"]),
        ("gehn", "gehen", ["-e-"]),
        ("mir’s", "mir es", ["-e-"]),
        ("Krast", "Kraft", ["f/s"]),
        ("Vesperstük", "Vesperbrot", [""]),
        ("seyn", "sein", []),
        ("Kerl", "Mann", []),
        ("Sept", "September", [""]),
        ("1771", "1772", []),
        ("VII", "VIII", []),
    ],
)
def test_words_that_look_alike_are_suggested_with_the_letters_that_differ(old, new, patterns):
    found = candidates(*(f"Da steht nun {word} auf dem Blatt." for word in (old, new)))
    assert [(one.spellings, one.pattern) for one in found] == [((old, new), p) for p in patterns]


def test_a_candidate_counts_each_place_once_in_either_direction():
    old = (
        "Am Dorfe geht er heut vorbei, und ist am Ende des langen Weges durch den Wald heute froh."
    )
    new = "Am Dorf geht er heute vorbei, und ist am Ende des langen Weges durch den Wald heut froh."
    found = candidates(old, new, new)
    assert [(one.spellings[0], one.count) for one in found] == [("heut", 2), ("Dorfe", 1)]


def test_two_common_words_are_doubtful():
    common = "Gib mir das Boot mit dem Ruder. " * 9
    found = candidates(f"{common}Komm mir zur Krast.", f"{common}Komm mit zur Kraft.")
    assert {one.spellings[0]: one.doubtful for one in found} == {"mir": True, "Krast": False}


def groups(*twos, listed=()):
    sides = zip(*(two.split("/") for two in twos), strict=True)
    texts = (" ".join(f"Hier steht nun {word} als Wort." for word in side) for side in sides)
    return [
        ("?" if group.doubtful else group.pattern, [one.spellings[0] for one in group.candidates])
        for group in grouped(candidates(*texts, listed=listed))
    ]


def test_other_endings_and_syllables_are_kept_out_of_the_groups():
    habit = "hab/habe", "hab/habe", "heut/heute", "Dorfe/Dorf"
    assert groups(*habit, "tragen/ertragen", "hüpsche/hübsche", "weiten/weitem") == [
        ("-e", ["hab", "Dorfe", "heut"]),
        ("", ["hüpsche"]),
        ("?", ["tragen", "weiten"]),
    ]


def test_a_candidate_that_would_make_one_word_of_three_is_doubtful():
    habit = "hab/habe", "heut/heute", "konnt/konnte", "konnt/konnte"
    assert groups(*habit, "konnt/könnt")[1:] == [("?", ["konnt"])]
    assert groups("konnt/könnt") == [("", ["konnt"])]
    assert groups("konnt/könnt", listed=(("konnt", "konnte"),)) == [("?", ["konnt"])]


def workbook():
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in [("Alt", "Neu"), *LISTED]:
        book.active.append(row)
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        write_equivalences(LISTED),
        workbook(),
        'alt;neu;\r\nhab;habe;\r\nHerzgen;Herzchen;Herzchin\r\n"mir’s";"mir es";'.encode("cp1252"),
        "hab\thabe\n\nHerzgen\tHerzchen\tHerzchin\nmir’s\tmir  es\n".encode("utf-16"),
        "hab = habe\nHerzgen / Herzchen / Herzchin \nmir’s -> mir es".encode(),
        "Liste\nold,remark,new\nhab,oft,habe\nHerzgen,,Herzchen,Herzchin\nmir’s,,mir es".encode(),
    ],
    ids=["exported", "workbook", "excel", "unicode text", "typed", "with remarks"],
)
def test_a_list_reads_the_same_however_it_was_saved(content):
    assert read_equivalences(content, "list") == LISTED


def test_a_word_without_spaces_may_have_many_characters():
    content = "コンピューター,コンピュータ".encode()
    assert read_equivalences(content, "list") == (("コンピューター", "コンピュータ"),)


@pytest.mark.parametrize(
    "line",
    [
        "hab habe",
        "hab, das ist kein einzelnes Wort",
        "hab, ?",
        "-gen, -chen",
        "Herz*, Hertz*",
        "<b>, b",
    ],
)
def test_a_line_that_lists_no_spellings_is_named(line):
    with pytest.raises(InputError, match=r"list.txt: Line 2 "):
        read_equivalences(f"gehn, gehen\n{line}\n".encode(), "list.txt")
