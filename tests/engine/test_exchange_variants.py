"""The collation in parallel TEI, and an editor's decisions on their way out and back."""

import io
import json
import zipfile
from dataclasses import astuple, replace
from random import Random

import pytest
from lxml import etree, html

from alignment._importing.assembling import assembled
from alignment.collating import Collation, decide
from alignment.comparing import Ignore, as_chain
from alignment.edition import Edition
from alignment.exchange import FORMATS, View, read, write, write_variants
from alignment.messages import InputError
from tests.engine.collating.test_decisions import edited
from tests.engine.collating.test_random_editions import SEEDS, drawn
from tests.engine.editions import by_equal_text, pair, version

TEI = {"t": "http://www.tei-c.org/ns/1.0"}


def linked(*texts):
    versions = tuple(version("ABC"[n], text, language="de") for n, text in enumerate(texts))
    ends = [(n, n) for n in range(len(versions[0].segments))]
    return Edition(versions=versions, pairs=tuple(pair(0, n, ends) for n in range(1, len(texts))))


def parallel(edition, **view):
    return etree.fromstring(write(edition, "tei-parallel", View(**view)).content)


def entries(root):
    return [
        (app.get("type"), *(f"{one.get('wit')}: {one.xpath('string()')}" for one in app[:3]))
        for app in root.iter("{*}app")
    ]


def imported(content):
    return read([("file", content)])


def witness(element, name):
    """As a program reads it that knows TEI, but not Crossline."""
    parts = [element.text or ""]
    for inner in element:
        tag = etree.QName(inner).localname
        named = (inner.get("wit") or inner.get("source") or "").split()
        is_chosen = tag in ("lem", "rdg", "reg", "orig", "c")
        if inner.get("type") != "variant" and (name in named or not is_chosen):
            parts.append(witness(inner, name))
        parts.append(inner.tail or "")
    return "".join(parts)


def test_each_variant_is_located_with_its_kind_and_the_witnesses_that_agree():
    edition = linked(
        "Jch weis, die Stadt ist selbst unangenehm!",
        "Ich weis, die Stadt selbst ist unangenehm.",
        "Ich weis, die alte Stadt ist selbst unangenehm!",
    )
    assert entries(parallel(edition)) == [
        ("spelling", "#A: Jch", "#B #C: Ich"),
        ("addition", "#A #B: ", "#C: alte"),
        ("transposition", "#A #C: ist selbst", "#B: selbst ist"),
        ("punctuation", "#A #C: !", "#B: ."),
    ]
    assert entries(parallel(edition, base=2))[0] == ("spelling", "#B #C: Ich", "#A: Jch")


def test_a_shifted_sentence_boundary_is_neither_cut_nor_added():
    edition = linked(
        "Die Fähre lag still am Ufer.|Niemand kam zu uns herüber.",
        "Die Fähre lag still.|Am Ufer niemand kam zu uns herüber.",
    )
    root = parallel(edition, ignore=Ignore(case=True))
    assert {kind for kind, *_ in entries(root)} == {"punctuation"}
    (again,) = imported(etree.tostring(root)).editions
    assert (again.versions, again.pairs) == (edition.versions, edition.pairs)


def test_what_changed_in_a_moved_passage_is_located_within_its_lemma():
    first, others = "Der alte Fährmann schlief im Boot.", "Es regnete sehr.|Niemand kam zu uns."
    versions = (
        version("A", f"{first}|{others}"),
        version("B", f"{others}|{first}".replace("alte", "müde")),
    )
    root = parallel(Edition(versions=versions, pairs=(pair(0, 1, [(0, 2), (1, 0), (2, 1)]),)))
    assert [one[0] for one in entries(root)] == ["move", "substitution", "move"]
    assert root.xpath("//t:app/t:lem//t:rdg/text()", namespaces=TEI) == ["müde"]


def test_one_versions_cut_holds_the_small_variants_of_the_others():
    edition = by_equal_text("Eins.|Der alte Mann schlief.|Drei.", "Eins.|Drei.")
    third = version("C", "Eins.|Der junge Mann schlief.|Drei.")
    pairs = (*edition.pairs, pair(0, 2, [(0, 0), (1, 1), (2, 2)]))
    cut, inner = entries(parallel(Edition(versions=(*edition.versions, third), pairs=pairs)))
    assert (cut[0], cut[2], inner) == (
        "omission",
        "#B: ",
        ("substitution", "#A: alte", "#C: junge"),
    )


def test_each_version_keeps_its_own_pages():
    edition = linked("Die Fähre lag still.|Niemand kam.", "Das Boot lag still.|Niemand kam.")
    pages = ((0, "1"), (10, "2"), (21, "3")), ((0, "1"), (4, "1v"), (24, "2r"))
    versions = tuple(map(lambda one, own: replace(one, pages=own), edition.versions, pages))
    content = write(replace(edition, versions=versions), "tei-parallel").content
    assert imported(content).editions[0].versions == versions


def test_each_version_keeps_its_headings_and_the_base_texts_open_its_chapters():
    edition = by_equal_text(
        "Vorab.|Erstes Buch|Es regnete.|Schluss|Niemand kam.",
        "Vorab.|Erstes Buch|Ein neuer Satz.|Es regnete.|Schluss|Niemand kam.",
    )
    first, second = (
        assembled(one.siglum, one.segment_texts(), range(len(one.segments)))
        for one in edition.versions
    )
    versions = (
        replace(first, headings=first.segments[1::2]),
        replace(second, headings=(second.segments[1], second.segments[5])),
    )
    root = parallel(replace(edition, versions=versions))
    heads = root.xpath("//t:body/t:div/t:head", namespaces=TEI)
    assert [one.xpath("normalize-space()") for one in heads] == ["Erstes Buch", "Schluss"]
    (again,) = imported(etree.tostring(root)).editions
    assert [[one.text[slice(*span)] for span in one.headings] for one in again.versions] == [
        ["Erstes Buch", "Schluss"],
        ["Erstes Buch", "Niemand kam."],
    ]


@pytest.fixture
def decided():
    edition = linked("Ich hab das Herzgen sehr lieb.", "Ich habe das Herzchen so lieb!")
    edition = replace(edition, equivalences=(("hab", "habe"),))
    collation = Collation(edition)
    _, heart, so, sign = collation.variants()
    collation = decide(collation, [heart], category="Lautung & <Form>", note="Vgl. den Brief.\nJa")
    return decide(collation, [so, sign], dismissed=True).edition


def test_parallel_tei_follows_the_editors_decisions_and_still_has_every_word(decided):
    root = parallel(decided)
    assert [one[:2] for one in entries(root)] == [
        ("spelling", "#A: hab"),
        ("substitution", "#A: Herzgen"),
    ]
    (app,) = root.xpath("//t:app[t:note = 'Vgl. den Brief.\nJa']", namespaces=TEI)
    assert root.xpath("id($id)", id=app.get("ana")[1:])[0].text == "Lautung & <Form>"
    assert imported(etree.tostring(root)).editions[0].versions == decided.versions


def test_the_web_page_marks_transposed_words_and_no_dismissed_ones(decided):
    page = html.fromstring(
        write(linked("Sie ist selbst da.", "Sie selbst ist da."), "html").content
    )
    assert page.xpath("//td//*[@class='transposed']/text()") == ["ist selbst", "selbst ist"]
    page = html.fromstring(write(decided, "html", View(ignore=Ignore(spelling=True))).content)
    assert page.xpath("//td//ins/text()") == ["Herzchen"]


@pytest.mark.parametrize("format", ["jsonl", "tei", "collatex-input"])
def test_decisions_and_spellings_come_back(decided, format):
    assert imported(write(decided, format).content).editions == (decided,)


def test_decisions_on_a_text_that_was_edited_in_the_file_are_named_as_left_out(decided):
    record = json.loads(write(decided, "jsonl").content) | {"b": ["Ganz anders."]}
    found = imported(json.dumps(record).encode())
    assert not found.editions[0].variant_decisions and found.editions[0].equivalences
    assert "no longer in the file: 4" in str(found.notices[-1])


def test_decisions_stay_on_their_words_when_the_tei_file_is_corrected(decided):
    (again,) = imported(write(decided, "tei").content.replace(b">Ich ", b">Doch ich ")).editions
    assert [one.lemma for one in Collation(again).variants() if one.note] == ["Herzgen"]


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"variant_decisions": [{"spans": [[0, 3, 900], [1, 0, 3]]}]}, "within the text"),
        ({"variant_decisions": [{"spans": [[0, "3", 9], [1, 0, 3]]}]}, "within the text"),
        ({"variant_decisions": [{"spans": []}]}, "within the text"),
        ({"variant_decisions": "all"}, "have another form"),
        ({"equivalences": ["hab"]}, "list of spellings"),
    ],
)
def test_decisions_that_do_not_fit_are_refused_with_the_cause(decided, fields, error):
    with pytest.raises(InputError, match=error):
        imported(json.dumps(json.loads(write(decided, "jsonl").content) | fields).encode())


def beside(one):
    """Segments, emphasis, notes and lacunae, whatever the white space."""

    def at(offset):
        return len("".join(one.text[:offset].split()))

    spans = ((at(start), at(end)) for start, end, *_ in one.markup)
    return (
        [text.split() for text in one.segment_texts()],
        [span for span in spans if span[0] < span[1]],
        [tuple(map(at, note[:3])) for note in one.notes],
        {at(offset) for offset, _ in one.lacunae},
    )


def test_every_version_is_rebuilt_whatever_was_decided_or_ignored():
    for seed in SEEDS[: len(SEEDS) // 3]:
        random, (given, base) = Random(seed), drawn(seed)
        edition = edited(random, Collation(given, base)).edition if seed % 3 == 0 else given
        ignore = Ignore(**{name: random.random() < 0.3 for name in vars(Ignore())})
        root = parallel(edition, base=base, ignore=ignore)
        (again,) = imported(etree.tostring(root)).editions
        assert [one.links for one in again.pairs] == [one.links for one in edition.pairs], seed
        for old, new in zip(edition.versions, again.versions, strict=True):
            assert beside(new) == beside(old), seed
            text = witness(root.find(".//{*}body"), f"#w{old.siglum}")
            assert "".join(text.split()) == "".join(old.text.split()), seed
        passages = Collation(edition, base, ignore=ignore).passages()
        notes = {one.note for own in passages for one in (*own.variants, *own.dismissed)}
        assert {one.text or "" for one in root.iter("{*}note")} | {""} >= notes, seed
        if edition.variant_decisions:
            (whole,) = imported(write(edition, "tei").content).editions
            assert list(map(astuple, whole.variant_decisions)) == list(
                map(astuple, edition.variant_decisions)
            ), seed


def test_a_row_of_the_workbook_is_as_high_as_its_lines_but_not_fixed():
    collation = Collation(linked("Es regnete.", "Es goss!"))
    noted = decide(collation, collation.variants()[:1], note="Eins\nZwei\nDrei")
    book = zipfile.ZipFile(io.BytesIO(write_variants(noted.edition, noted.variants(), "xlsx")))
    rows = etree.fromstring(book.read("xl/worksheets/sheet1.xml")).iter("{*}row")
    assert [dict(row.attrib) for row in rows] == [{"r": "1"}, {"r": "2", "ht": "45"}, {"r": "3"}]


def test_the_plot_joins_neighbours_also_where_all_are_compared_with_a_base_text():
    star = linked(*["Es regnete.|Niemand kam."] * 3)
    assert write(star, "svg").content == write(as_chain(star), "svg").content
    assert write(star, "svg").content.count(b">*") == 2  # At the derived band, and the footnote.


def test_no_format_names_a_loss_twice():
    assert all(len(set(one.left_out)) == len(one.left_out) for one in FORMATS.values())
