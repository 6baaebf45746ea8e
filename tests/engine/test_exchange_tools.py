"""CollateX, Vecalign, TMX and TEI, in the forms in which other programs write and take them."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from lxml import etree

from alignment.comparing import Ignore
from alignment.edition import Edition
from alignment.exchange import ChoiceNeeded, ImportChoices, View, read, write
from tests.engine.editions import by_equal_text, ends, pair, version
from tests.engine.test_exchange_import import imported, summary

A = ["The old ", "mill ", "stood still", ". It rained", ". Nobody came."]
B = ["The old ", "barn ", "stood still", "", ". Nobody came."]
COLLATED = (
    [
        ["The old mill stood still.", "It rained.", "Nobody came."],
        ["The old barn stood still.", "Nobody came."],
    ],
    [(0, 0), (2, 1)],
)
PLACES = list(zip(A, B, strict=True))
CX = 'xmlns:cx="http://interedition.eu/collatex/ns/1.0" xmlns="http://www.tei-c.org/ns/1.0"'


def result(table):
    return json.dumps({"table": table, "witnesses": ["A", "B"]})


def places(outer, inner, attribute):
    def cells(place):
        filled = ((siglum, text) for siglum, text in zip("AB", place, strict=True) if text)
        return "".join(f"<{inner} {attribute % s}>{text}</{inner}>" for s, text in filled)

    return "".join(f"<{outer}>{cells(place)}</{outer}>" for place in PLACES)


@pytest.mark.parametrize(
    "content",
    [
        result([[[{"t": cell}] if cell else None for cell in row] for row in (A, B)]),
        result([[[cell] if cell else [] for cell in place] for place in PLACES]),
        result([[[{"t": word} for word in cell.split()] for cell in place] for place in PLACES]),
        "<root>" + places("app", "rdg", 'wit="#%s"') + "</root>",
        "<alignment>" + places("row", "cell", 'sigil="%s"') + "</alignment>",
        f'<cx:apparatus {CX}>The old <app><rdg wit="A">mill</rdg><rdg wit="B">barn</rdg></app> '
        'stood still<app><rdg wit="#A">. It rained</rdg></app> . Nobody came.</cx:apparatus>',
        f"A,{','.join(A)}\r\nB,{','.join(B)}\r\n",
        f"The mill\n\nA,{','.join(A)}\nB,{','.join(B)}",
        "\n".join("\t".join(row) for row in (["A", *A], ["B", *B])),
        "\n".join(",".join(row) for row in [("A", "B"), *PLACES]),
    ],
)
def test_each_form_of_a_collatex_result_gives_the_witnesses_and_their_links(content):
    assert summary(content) == COLLATED
    assert "shows as cut and added" in str(imported(content).notices[-1])


def test_a_result_with_as_many_places_as_witnesses_is_read_the_right_way_round():
    by_witness = [[["It "], ["rained."]], [["It "], ["snowed."]]]
    for table in (by_witness, list(zip(*by_witness, strict=True))):
        assert summary(result(table))[0] == [["It rained."], ["It snowed."]]


@pytest.mark.parametrize("head", ["A,B\n", "text_a,text_b\n"])
def test_a_table_of_links_is_not_taken_for_a_collation(head):
    rows = "It rained. ,It rained. \nYes,Yes\nNo one came.,Nobody came.\n"
    assert summary(head + rows)[1] == [(0, 0), (1, 1), (2, 2)]


def test_collatex_gets_one_object_with_the_whole_texts():
    edition = by_equal_text("One.|Two.", "Two.|One.")
    given = json.loads(write(edition, "collatex-input", View(leading=1)).content)
    assert given["witnesses"] == [
        {"id": "B", "content": "Two. One."},
        {"id": "A", "content": "One. Two."},
    ]
    given["witnesses"][0]["content"] = "Three."
    assert "was changed" in str(imported(json.dumps(given)).notices[0])


GERMAN = (
    "Es regnete.\nDie alte Mühle am Fluss stand seit dem Winter 1812 still.\nNiemand kam, Anna.\n"
)
ENGLISH = "The old mill by the river had stood still since 1812.\nNobody came, Anna.\nIt rained.\n"
ROTATED = "[0]:[2]\n[1]:[0]\n[2]:[1]\n"


def first_text(*files, **choices):
    found = imported(*files, choices=ImportChoices(**choices))
    return found.editions[0].versions[0].siglum, " ".join(map(str, found.notices))


@pytest.mark.parametrize("step", [1, -1])
def test_vecalign_texts_with_as_many_lines_are_told_apart_by_what_the_links_join(step):
    texts = [("one.txt", GERMAN), ("two.txt", ENGLISH)][::step]
    siglum, said = first_text(ROTATED, *texts, ask=True)
    assert siglum == "one" and "fit best if that is one" in said
    assert first_text(ROTATED, *texts, first="TWO.txt") == ("two", "")
    ours = [version(name, text.splitlines()) for name, text in texts]
    assert imported(ROTATED, versions=ours).editions[0].versions[0].siglum == "one.txt"


def test_vecalign_asks_or_says_so_where_the_texts_do_not_tell():
    files = ROTATED, ("x.txt", "aa\nbb\ncc"), ("y.txt", "dd\nee\nff")
    assert "either way round" in first_text(*files)[1]
    assert first_text(("y-x.align", ROTATED), *files[1:], ask=True) == ("y", "")
    for choices in ({"ask": True}, {"first": "z"}):
        with pytest.raises(ChoiceNeeded, match="name x or y"):
            first_text(*files, **choices)


@pytest.mark.parametrize(
    ("segment", "text"),
    [
        ('mill<ph type="lb"/>burned', "mill burned"),
        ("mill<ph>&lt;BR /></ph>burned", "mill burned"),
        ("mill<ph>&lt;w:br/></ph> burned", "mill burned"),
        (r"mill<ut>\line </ut>burned", "mill burned"),
        ('mill<it pos="end">&lt;/p></it>burned', "mill burned"),
        ('mill<ept i="1">&lt;/li></ept><bpt i="2">&lt;li></bpt>burned', "mill burned"),
        ('mill<ph type="x-tab"/>burned', "mill burned"),
        ('mill<ph x="1">{1}</ph>burned<ph x="2"/>.', "mill burned."),
        ('mill<ph type="fnote">{<sub>In 1812.</sub>}</ph>burned', "mill burned"),
        ("mill <ph>&amp;amp;</ph> barn", "mill & barn"),
        ('<bpt i="1">&lt;b></bpt>m<ept i="1">&lt;/b></ept>i<hi>l<ut>{\\i </ut>l</hi>', "mill"),
        ('水車<ph type="lb"/>小屋', "水車小屋"),
    ],
)
def test_tmx_codes_part_words_where_the_document_did(segment, text):
    content = f'<tmx><tu><tuv lang="en"><seg>{segment}</seg></tuv><tuv lang="de"><seg>x</seg></tuv>'
    found = imported(f"{content}</tu></tmx>")
    assert found.editions[0].versions[0].text == text
    assert ("In 1812." in segment) == ("“In 1812.”" in str(found.notices[-1]))


@pytest.mark.parametrize(
    ("switches", "readings"),
    [
        ((), ["gray", "Mill", "today", "barn"]),
        (("spelling",), ["Mill", "barn"]),
        (("spelling", "case"), ["barn"]),
    ],
)
def test_parallel_tei_has_no_entry_for_what_is_ignored(switches, readings):
    text = "The %s old %s stood there %s by the %s of the farm."
    texts = text % ("grey", "mill", "to-day", "gate"), text % ("gray", "Mill", "today", "barn")
    versions = tuple(version(s, one, language="en") for s, one in zip("AB", texts, strict=True))
    edition = Edition(versions=versions, pairs=(pair(0, 1, [(0, 0)]),))
    export = write(edition, "tei-parallel", View(ignore=Ignore(**dict.fromkeys(switches, True))))
    assert [one.text for one in etree.fromstring(export.content).iter("{*}rdg")] == readings
    assert (
        tuple(one.text for one in imported(export.content.decode()).editions[0].versions) == texts
    )


def test_ignored_punctuation_makes_no_reading_even_where_a_third_version_is_cut():
    edition = by_equal_text("Yes, now.|End.", "Yes — now!|End.", "End.")
    edition = replace(edition, pairs=(pair(0, 1, [(0, 0), (1, 1)]), edition.pairs[1]))
    content = write(
        edition, "tei-parallel", View(leading=1, ignore=Ignore(punctuation=True))
    ).content
    lemma = next(etree.fromstring(content).iter("{*}lem"))
    shown = lemma.xpath(".//text()[not(parent::*[local-name() = 'orig'])]")
    assert (lemma.get("wit"), "".join(shown)) == ("#A #B", "Yes — now!")


@pytest.mark.parametrize("format", ["tei", "tei-parallel"])
def test_the_domains_of_a_link_group_hold_its_targets(format):
    root = etree.fromstring(write(by_equal_text("a|b", "b|a", "a"), format).content)
    for group in root.iter("{*}linkGrp"):
        domains = [root.xpath("id($id)", id=name[1:])[0] for name in group.get("domains").split()]
        for link in group:
            for domain, target in zip(domains, link.get("target").split(), strict=True):
                assert domain.xpath(".//*[@xml:id=$id]", id=target[1:])


@pytest.mark.parametrize(
    "file", sorted((Path(__file__).parent / "exports-0.1.0").iterdir()), ids=lambda file: file.name
)
def test_what_the_first_release_exported_still_imports(file):
    found = read([(file.name, file.read_bytes())])
    (edition,), (old,) = found.editions, found.editions[0].pairs
    assert edition.versions[1].segment_texts() == ["Nobody came.", "The mill stood idle."]
    assert (ends(old), old.links[0].note) == ([(0, 1), (2, 0)], "See the letter")
    assert [(mark.segment, mark.state) for mark in old.marks] == [(1, "lacuna")]
    assert not found.notices
