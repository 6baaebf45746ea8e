import csv
import io
import json
from dataclasses import replace

import docx
import openpyxl
import pytest
from hypothesis import Phase, given, settings
from lxml import etree, html
from PIL import Image

from alignment.comparing import Ignore, link_groups
from alignment.edition import Edition, Mark
from alignment.exchange import FORMATS, View, read, write
from alignment.messages import InputError
from tests.engine.editions import by_equal_text, editions, ends, pair, version

OWN = [name for name, format in FORMATS.items() if not format.needs_sources]
TWO_WAY = [name for name in OWN if FORMATS[name].readable]
# Shrinking a failure through thirteen formats takes minutes.
seeded = settings(derandomize=True, max_examples=25, deadline=None, phases=[Phase.generate])

HOSTILE = Edition(
    title="<script>alert(1)</script>",
    versions=(
        version("<i>A", "=SUM(1)|<img src=x> stays|cut", title="</text>&"),
        version("B", "=SUM(2)|<img src=x> Stays\x0c!"),
    ),
    pairs=(pair(0, 1, [(0, 0), (1, 1)], note="<b>note", labels=("@label",), origin="single"),),
)


def back(edition, name, view=None):
    first = edition.pairs[0]
    versions = edition.versions[first.a], edition.versions[first.b]
    (result,) = read([("file", write(edition, name, view).content)], versions=versions).editions
    return result


def spaced(one):
    return [text.split() for text in one.segment_texts()]


def left_out(edition, name):
    return " ".join(map(str, write(edition, name).left_out))


@seeded
@given(editions())
def test_every_two_way_format_keeps_texts_and_links(edition):
    for name in TWO_WAY:
        result = back(edition, name, View(leading=len(edition.versions) - 1))
        kept = edition.pairs if FORMATS[name].many_pairs else edition.pairs[:1]
        for old, new in zip(kept, result.pairs, strict=True):
            for here, there in ((old.a, new.a), (old.b, new.b)):
                assert spaced(result.versions[there]) == spaced(edition.versions[here]), name
            if name.startswith(("vecalign", "intertext")):
                old_groups, new_groups = (
                    [(group.a, group.b) for group in link_groups(one.links)] for one in (old, new)
                )
                assert new_groups == old_groups, name
            else:
                assert (new.links, new.marks) == (old.links, old.marks), name
                assert [v.siglum for v in result.versions] == [v.siglum for v in edition.versions]
                assert result.level == edition.level, name


@settings(seeded, max_examples=60)
@given(editions())
def test_jsonl_and_stand_off_tei_read_back_exactly(edition):
    assert back(edition, "jsonl") == edition
    assert back(edition, "tei") == edition


def test_stand_off_tei_keeps_even_characters_that_xml_forbids():
    assert b'Stays<g n="U+000C"/>!' in write(HOSTILE, "tei").content
    first, second = HOSTILE.versions
    stored = first, replace(second, text=second.text.replace("\f", " "))
    assert back(HOSTILE, "tei") == replace(HOSTILE, versions=stored)
    assert "Control characters" in left_out(HOSTILE, "tmx")


def test_jsonl_has_the_plain_record_and_says_what_a_person_confirmed():
    record = json.loads(write(HOSTILE, "jsonl").content)
    assert (record["a"][2], record["links"], record["a_unlinked"]) == ("cut", [[0, 0], [1, 1]], [2])
    assert record["link_details"][0]["confirmed"] is True


def test_csv_opens_as_utf8_in_excel_and_runs_no_formula():
    content = write(HOSTILE, "csv").content
    assert content.startswith(b"\xef\xbb\xbf")
    first, _, last = csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    assert (first["text_a"], first["labels"], first["confirmed"]) == ("'=SUM(1)", "'@label", "yes")
    assert (last["text_a"], last["status"], last["confirmed"]) == ("cut", "unlinked", "no")


def test_a_workbook_has_text_and_no_formula():
    cell = openpyxl.load_workbook(io.BytesIO(write(HOSTILE, "xlsx").content)).active["C2"]
    assert (cell.value, cell.data_type) == ("=SUM(1)", "s")


def test_intertext_names_the_second_text_first_and_keeps_both_in_order():
    edition = by_equal_text("a|b|c", "b|c|a")
    links = etree.fromstring(write(edition, "intertext").content)
    assert [link.get("xtargets") for link in links] == [";1:1", "1:1;1:2", "1:2;1:3", "1:3;"]
    assert "cannot show moves" in left_out(edition, "intertext")
    assert "cannot show moves" not in left_out(by_equal_text("a|b", "a|b"), "intertext")


def test_vecalign_counts_from_zero_and_says_that_it_has_only_one_pair():
    edition = by_equal_text("a|b", "x|a", "a")
    assert write(edition, "vecalign").content == b"[]:[0]\n[0]:[1]\n[1]:[]\n"
    assert "Only the first pair" in left_out(edition, "vecalign")


def test_collatex_gets_one_input_for_each_passage_with_all_its_versions():
    inputs = json.loads(write(by_equal_text("a|b", "b|a", "a|b"), "collatex").content)
    assert [[w["content"] for w in one["witnesses"]] for one in inputs] == [["a"] * 3, ["b"] * 3]


def test_collatex_gets_sentences_together_where_words_crossed_their_boundary():
    versions = (
        version("A", "The mill stood idle all summer.|Nobody came to the door.|It rained."),
        version("B", "The mill stood idle.|All summer nobody came to the door.|It rained."),
    )
    edition = Edition(versions=versions, pairs=(pair(0, 1, [(0, 0), (1, 1), (2, 2)]),))
    inputs = json.loads(write(edition, "collatex").content)
    assert [one["witnesses"][1]["content"][-9:] for one in inputs] == ["the door.", "t rained."]
    assert back(edition, "collatex").pairs == edition.pairs


def test_parallel_tei_has_an_app_for_the_words_that_differ():
    versions = version("A", "The old mill stood there."), version("B", "The mill stood here.")
    edition = Edition(versions=versions, pairs=(pair(0, 1, [(0, 0)]),))
    root = etree.fromstring(write(edition, "tei-parallel").content)
    apps = [[reading.text or "" for reading in app] for app in root.iter("{*}app")]
    assert apps == [["old", ""], ["there", "here"]]


def test_parallel_tei_cross_references_both_ends_of_a_move():
    root = etree.fromstring(write(by_equal_text("a|b|c", "b|c|a"), "tei-parallel").content)
    found = [(r.xpath("../@xml:id")[0], r.get("corresp")) for r in root.iter("{*}rdg")]
    assert found == [("app.1", "#app.2"), ("app.2", "#app.1")]


def test_the_web_page_fetches_nothing_and_shows_users_text_as_text():
    page = html.fromstring(write(HOSTILE, "html").content)
    assert not page.xpath("//script|//img|//i|//link|//*[@src]|//a[not(starts-with(@href, '#'))]")
    assert page.findtext(".//h1") == HOSTILE.title
    assert page.xpath("//svg/path") and page.xpath("//p[@class='note']/text()") == ["<b>note"] * 2


def test_the_web_page_shows_what_the_screen_shows():
    def marked(**view):
        return html.fromstring(write(HOSTILE, "html", View(**view)).content).xpath(
            "//td//ins/text()"
        )

    assert marked() == ["2", "Stays !"]
    assert marked(ignore=Ignore(case=True, punctuation=True)) == ["2"]
    assert b"HIDE IDENTICAL" in write(HOSTILE, "html", View(translate=_shouting)).content


def _shouting(text):
    return text if "%(" in text else text.upper()


def test_every_jump_in_the_web_page_has_its_target():
    page = html.fromstring(write(by_equal_text("a|b|c", "b|c|a"), "html").content)
    assert page.xpath("//td//a/@href") == ["#row-4", "#row-1"]
    assert page.xpath("//tr/@id") == ["row-1", "row-2", "row-3", "row-4"]


def test_the_word_document_has_the_plot_and_a_column_for_each_version():
    marks = (Mark(side="a", segment=2, state="lacuna"),)
    edition = replace(HOSTILE, pairs=(replace(HOSTILE.pairs[0], marks=marks),))
    document = docx.Document(io.BytesIO(write(edition, "docx").content))
    assert len(document.inline_shapes) == 1
    assert [cell.text for cell in document.tables[0].rows[3].cells] == ["3", "cut", "lacuna"]


def test_the_plot_has_a_line_for_each_link():
    def lines(edition):
        paths = etree.fromstring(write(edition, "svg").content).iter("{*}path")
        return sum(path.get("d").count("M") for path in paths)

    crossed = replace(HOSTILE, pairs=(pair(0, 1, [*ends(HOSTILE.pairs[0]), (0, 1)]),))
    assert lines(crossed) == lines(HOSTILE) + 1
    picture = Image.open(io.BytesIO(write(HOSTILE, "png").content))
    assert picture.width == 2400 and picture.convert("L").getextrema()[0] < 100


@pytest.mark.parametrize("name", OWN)
def test_a_pair_without_links_can_be_exported(name):
    edition = by_equal_text("one|two", "three")
    assert write(edition, name).content
    if FORMATS[name].readable:
        assert [spaced(v) for v in back(edition, name).versions] == [
            [["one"], ["two"]],
            [["three"]],
        ]


def test_an_unknown_format_is_refused_with_the_choices():
    with pytest.raises(InputError, match="tei-parallel"):
        write(HOSTILE, "pdf")


@seeded
@given(editions())
def test_parallel_tei_keeps_each_versions_words_even_where_segments_touch(edition):
    for old, new in zip(edition.versions, back(edition, "tei-parallel").versions, strict=True):
        assert new.text.split() == old.text.split()
