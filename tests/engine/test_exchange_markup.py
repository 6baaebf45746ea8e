"""Markup, the author's notes and asides, out into files and back."""

import csv
import io
import json
import zipfile
from dataclasses import replace

import docx
import openpyxl
import pytest
from hypothesis import Phase, given, settings
from lxml import etree, html

from alignment import reading
from alignment._runs import classes_of
from alignment.comparing import Ignore
from alignment.edition import Version
from alignment.exchange import View, carry_over, read, write
from alignment.exchange._xml import XML_SPACE
from alignment.marked_text import INLINE_KINDS, STRUCTURAL_KINDS, STYLES, MarkedText, Markup
from alignment.messages import InputError
from tests.engine.editions import by_equal_text, ends, version
from tests.engine.marked_editions import PLAY, in_step, marked_editions, play, version_from

WHOLE = ("jsonl", "tei", "collatex-input")
TEI = {"t": "http://www.tei-c.org/ns/1.0"}


def imported(content):
    return read([("file", content)])


def back(edition, name):
    return imported(write(edition, name).content).editions[0]


def found(edition, name, path):
    root = etree.fromstring(write(edition, name).content)
    return [" ".join(one.xpath("string()").split()) for one in root.xpath(path, namespaces=TEI)]


@pytest.mark.parametrize("name", WHOLE)
def test_a_play_comes_back_whole(name):
    assert back(play(), name) == play()


@settings(derandomize=True, max_examples=40, deadline=None, phases=[Phase.generate])
@given(marked_editions())
def test_markup_and_notes_come_back_wherever_they_start_and_end(edition):
    for name in WHOLE:
        assert back(edition, name) == edition, name


def test_stand_off_tei_uses_the_elements_that_an_editor_expects():
    def in_a(path):
        return found(play(), "tei", f"//t:text[@n='A']{path}")

    assert in_a("//t:s/t:hi[@rend='italic']") == ["very"]
    assert in_a("//t:persName") == ["Anna"]
    assert in_a("//t:sp/t:speaker") == ["Miller.", "Anna."]
    assert in_a("//t:note[@n='b)']") == ["She came on foot. Nobody saw her."]


def test_stand_off_tei_uploaded_as_a_text_has_its_markup_and_notes_again():
    content = write(play(), "tei").content
    again = reading.read(content, "export.xml", reading.ReadingOptions(witness="B"))
    assert reading.marked_text(again) == MarkedText(**play().versions[1].marked_fields())
    assert [note.label for note in again.notes if note.kind == "note"] == ["b)"]


def _edited(**fields):
    record = json.loads(write(play(), "jsonl").content)
    record["a_version"] |= fields
    return json.dumps(record).encode()


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"markup": [[5, 9000, "emphasis"]]}, "of A runs from 5 to 9000"),
        ({"markup": [[9, 5, "emphasis"]]}, "runs from 9 to 5"),
        ({"markup": [["5", 9, "emphasis"]]}, "must have the form .start, end, kind"),
        ({"markup": "italic"}, "must have the form"),
        ({"asides": [[-1, "Look"]]}, "runs from -1"),
        ({"notes": [[20, 30, 25]]}, "must be anchored in that text"),
        ({"notes": [[40, 50, 0], [20, 30, 0]]}, "one after another"),
    ],
)
def test_offsets_that_do_not_fit_are_refused_with_the_cause(fields, error):
    with pytest.raises(InputError, match=error):
        imported(_edited(**fields))


def test_a_heading_or_page_outside_the_text_is_left_out_with_a_notice():
    result = imported(_edited(headings=[[0, 9000]], pages=[[0, "1"], [-4, "2"]]))
    first = result.editions[0].versions[0]
    assert (first.headings, first.pages) == ((), ((0, "1"),))
    assert "outside the text of A were left out: 2" in str(result.notices[0])


def test_markup_of_an_unknown_kind_is_left_out_with_a_notice():
    result = imported(_edited(markup=[[0, 3, "rubric"], [0, 3, "name", "", "", "more"]]))
    assert [one.kind for one in result.editions[0].versions[0].markup] == ["name"]
    assert "“rubric”" in str(result.notices[0])


def _without_notes(one):
    """As Crossline 0.1.0 stored it."""
    return version(one.siglum, one.segment_texts()[: one.running_count], language="en")


@pytest.mark.parametrize("name", ["jsonl", "tei", "tei-parallel", "csv", "tmx"])
def test_links_go_between_a_work_with_the_authors_notes_and_one_without(name):
    new = play()
    old = in_step(*map(_without_notes, new.versions))
    forward = carry_over(back(old, name), *new.versions)
    assert ends(forward.pair) == ends(old.pairs[0])
    assert "lacks the author’s notes of A" in " ".join(map(str, forward.notices))
    backward = carry_over(back(new, name), *old.versions)
    assert ends(backward.pair) == ends(old.pairs[0])
    assert "was stored without them" in " ".join(map(str, backward.notices))
    assert len(backward.unplaced) == len(new.pairs[0].links) - len(old.pairs[0].links) > 0


def test_a_note_that_repeats_the_running_text_is_not_linked_in_its_place():
    first = play().versions[0]
    text = first.text.replace("Nobody saw her.", "She ate  bread.")
    new = in_step(replace(first, text=text), replace(first, text=text, siglum="B"))
    crossed = replace(new.pairs[0], links=new.pairs[0].links[first.running_count - 1 :])
    carried = carry_over(replace(new, pairs=(crossed,)), *map(_without_notes, new.versions))
    assert len(carried.pair.links) == 1


def _by_words(one):
    """All that stands beside a text, whatever its white space."""

    def at(offset):
        return len("".join(one.text[:offset].split()))

    return (
        sorted((at(start), at(end), *rest) for start, end, *rest in one.markup),
        [(*map(at, note[:3]), *note[3:]) for note in one.notes],
        [(at(offset), *rest) for offset, *rest in one.asides],
        one.records_emphasis,
    )


@pytest.mark.parametrize("name", ["tei-parallel", "tmx", "collatex"])
@pytest.mark.parametrize("leading", [0, 1])
def test_formats_without_exact_white_space_give_markup_and_notes_back(name, leading):
    result = imported(write(play(), name, View(leading=leading)).content).editions[0]
    assert list(map(_by_words, result.versions)) == list(map(_by_words, play().versions))
    assert "will come\nbefore" in result.versions[0].text


@settings(derandomize=True, max_examples=12, deadline=None, phases=[Phase.generate])
@given(marked_editions())
def test_no_markup_however_odd_costs_a_format_its_words(edition):
    for name in ("tei-parallel", "tmx", "collatex", "xlsx"):
        for old, new in zip(edition.versions, back(edition, name).versions, strict=True):
            assert "".join(new.text.split()) == "".join(old.text.split()), name
    cells = html.fromstring(write(edition, "html").content).xpath("//td[1]/p[@lang]")
    words = ".//text()[not(ancestor::*[self::sup or @class='page' or @class='m-gone'])]"
    shown = "".join("".join(one.xpath(words)) for one in cells)
    assert sorted("".join(shown.split())) == sorted("".join(edition.versions[0].text.split()))


def _changed(old, new):
    assert PLAY.count(old) == 1
    return in_step(*(version_from(siglum, PLAY.replace(old, new)) for siglum in "AB"))


@pytest.mark.parametrize("name", ["tei-parallel", "tmx", "collatex", "csv", "intertext-zip"])
def test_a_speech_is_not_cut_in_two_after_the_segment_with_its_speaker(name):
    first = back(_changed("<stage>He rises.</stage>", ""), name).versions[0]
    (line,) = [one for one in first.text.split("\n\n") if "The wheel is still." in one]
    assert line.endswith("The brook is dry.")


def test_a_blank_line_within_a_segment_begins_no_paragraph():
    spoken = Version(
        siglum="A", text="Ann.\n\nGo. Now.\n\nNo.", segments=((0, 9), (10, 14), (16, 19))
    )
    assert spoken.segment_paragraphs() == [0, 0, 1]


@pytest.mark.parametrize("name", ["tei", "tei-parallel", "tmx"])
def test_a_quotation_within_a_quotation_comes_back_with_both(name):
    edition = _changed("<q>Sit down. Eat</q>", "<q>Sit <q>down. Eat</q> now</q>")
    first = back(edition, name).versions[0]
    quoted = [first.text[one.start : one.end] for one in first.markup if one.kind == "quotation"]
    assert quoted == ["Sit down. Eat now", "down. Eat"]


def test_parallel_tei_has_an_app_for_a_change_of_emphasis_unless_that_is_ignored():
    assert found(play(), "tei-parallel", "//t:app[@type='emphasis']/t:lem/t:hi") == ["very"]
    assert found(play(), "tei-parallel", "//t:note[@n='b)']//t:rdg") == ["Everybody"]
    assert found(play(), "tei-parallel", "//t:s/t:persName[not(@source)]") == ["Anna"]
    export = write(play(), "tei-parallel", View(ignore=Ignore(emphasis=True)))
    assert b'was <hi rend="italic" source="#A">very</hi> late' in export.content


def test_a_word_keeps_its_own_emphasis_where_its_spelling_is_ignored():
    later = PLAY.replace('<hi rend="italic">very</hi>', '<hi rend="bold">Very</hi>')
    edition = in_step(version_from("A", PLAY), version_from("B", later))
    content = write(edition, "tei-parallel", View(ignore=Ignore(case=True))).content
    assert b'<rdg wit="#B"><hi rend="bold">Very</hi></rdg>' in content


def test_tmx_shows_other_programs_emphasis_speakers_lines_and_notes():
    def of_a(path):
        return found(play(), "tmx", f"//tuv[prop='A']/{path}")

    assert of_a("seg/hi[@type='italic']") == ["very"]
    assert of_a("prop[@type='x-speaker']") == ["Miller", "Miller", "Anna"]
    assert of_a("prop[@type='x-lines']") == ["7", "8", "9–10"]
    assert of_a("prop[@type='x-note']") == ["b)", "b)"]
    assert of_a("note") == ["Smudged in the print."]


def _rows(edition):
    return list(csv.DictReader(io.StringIO(write(edition, "tsv").content.decode()), delimiter="\t"))


def test_a_table_has_columns_for_markup_only_where_there_is_some():
    rows = _rows(play())
    assert rows[1]["markup_a"] == "italic: very; person: Anna"
    assert (rows[1]["change"], rows[1]["emphasis_change"]) == ("emphasis", "very: italics lost")
    assert (rows[7]["speaker_b"], rows[7]["lines_b"]) == ("Anna", "9–10")
    assert (rows[-1]["part_a"], rows[-1]["sign_a"], rows[-1]["anchor_a"]) == ("note 1", "b)", "2")
    assert list(_rows(by_equal_text("a", "a"))[0])[-1] == "level"


def test_a_workbook_shows_emphasis():
    sheet = openpyxl.load_workbook(io.BytesIO(write(play(), "xlsx").content), rich_text=True).active
    before, styled, _after = sheet["C3"].value
    assert (before, styled.text, styled.font.i) == ("It was ", "very", True)


def test_a_workbook_has_no_bare_space_between_two_styles():
    """Without `xml:space`, which openpyxl does not give it, a program may drop such a space."""
    edition = _changed(" late when", ' <hi rend="bold">late</hi> when')
    with zipfile.ZipFile(io.BytesIO(write(edition, "xlsx").content)) as archive:
        sheet = etree.fromstring(archive.read("xl/worksheets/sheet1.xml"))
    blocks = sheet.findall(".//{*}c[@r='C3']//{*}t")
    assert [one.text for one in blocks] == ["It was ", "very ", "late", " when Anna came home."]
    assert blocks[1].get(XML_SPACE) == "preserve"


def test_a_note_from_a_table_starts_no_page_again():
    paged = PLAY.replace("<p>It", '<p><pb n="1"/>It').replace("<q>", '<pb n="2"/><q>')
    first = back(in_step(*(version_from(one, paged) for one in "AB")), "csv").versions[0]
    assert [page for _, page in first.pages] == ["1", "2"]
    assert first.page_at(first.notes[0].start) == "1"


@pytest.mark.parametrize("name", ["csv", "xlsx"])
def test_a_table_gives_the_authors_notes_back_as_notes(name):
    content = write(play(), name).content
    first = imported(content).editions[0].versions[0]
    ((start, end, anchor, label, _kind),) = first.notes
    assert (first.text[start:end], label) == ("She came on foot. Nobody saw her.", "b)")
    assert first.text[:anchor].endswith("came home.")
    assert [str(one)[:38] for one in imported(content).notices] == [
        "Columns that were left out: speaker_a,"
    ]
    assert not read([("file", content)], versions=play().versions).notices


def test_a_note_whose_anchor_was_deleted_from_a_table_stays_as_text_with_a_notice():
    lines = write(play(), "csv").content.split(b"\r\n")
    result = imported(b"\r\n".join(lines[:2] + lines[3:]))
    assert not result.editions[0].versions[0].notes
    assert "Nobody saw her." in result.editions[0].versions[0].text
    assert "were read as running text" in " ".join(map(str, result.notices))


def test_the_web_page_shows_markup_lines_and_notes():
    page = html.fromstring(write(play(), "html").content)
    assert page.xpath("//td[1]//mark[@title='italics lost']/*[@class='m-italic']/text()") == [
        "very"
    ]
    assert page.xpath("//td[1]/p/@data-line") == ["7", "8", "9", "10"]
    assert page.xpath("//td[1]/p[@data-line='10']/text()") == ["before the night."]
    assert page.xpath("//td[1]//*[@class='m-speaker']/text()") == ["Miller.", "Anna."]
    assert page.xpath("//td[1]//sup/a[.='b)']/@href") == ["#row-9", "#row-2"]
    assert page.xpath("//section[.//@id='row-9']/h2//text()") == ["Author’s notes"]
    assert "Editor’s note: Smudged" in page.xpath("string(//p[@class='aside'])")
    assert page.xpath("//svg/text[.='Author’s notes']")
    ignoring = write(play(), "html", View(ignore=Ignore(emphasis=True))).content
    assert not html.fromstring(ignoring).xpath("//mark")


def test_the_web_page_has_a_style_for_every_kind_of_markup():
    kinds = [Markup(0, 1, kind) for kind in INLINE_KINDS + STRUCTURAL_KINDS]
    classes = classes_of(kinds + [Markup(0, 1, "emphasis", "", style) for style in STYLES]).split()
    style = html.fromstring(write(play(), "html").content).findtext(".//style")
    assert [name for name in classes if f".{name}" not in style] == []


def test_the_word_document_shows_markup_lines_and_notes():
    text, notes = docx.Document(io.BytesIO(write(play(), "docx").content)).tables
    (run,) = [run for run in text.rows[2].cells[1].paragraphs[0].runs if run.italic]
    assert (run.text, run.style.name) == ("very", "Restyled")
    assert "italics lost" in text.rows[2].cells[2].text
    assert text.rows[8].cells[1].text == "Anna.\n9\tThe rain will come\n10\tbefore the night."
    assert notes.rows[1].cells[1].text == "b) She came on foot."
