import pytest

from alignment.messages import InputError
from alignment.reading import read_file, read_files
from tests.engine.reading.samples import (
    alto,
    left_out,
    notes,
    page_xml,
    pages,
    pdf,
    pieces,
    reading,
    tei,
    text,
    zipped,
)

PAGES = {
    "scan10.xml": page_xml(("paragraph", "Ufer an.")),
    "scan9.xml": page_xml(
        ("page-number", "( 12 )"),
        ("heading", "Tauwetter"),
        ("paragraph", "Nach langer Über¬", "fahrt kamen sie am Ost-"),
        ("footnote", "*) Zwei Stunden."),
        ("catch-word", "Ufer"),
    ),
}
WHOLE = "Tauwetter\n\nNach langer Überfahrt kamen sie am Ost-Ufer an."


def test_pages_make_one_version_in_natural_order():
    found = read_files(list(PAGES.items()))
    assert found.text == WHOLE
    assert pages(found) == [("12", "Tauwetter"), ("[2]", "Ufer")]
    assert [note.text for note in found.notes] == ["Zwei Stunden."]
    assert pieces(found, found.headings) == ["Tauwetter"]


def test_an_export_with_mets_and_both_formats_gives_each_page_once():
    files = {f"page/{name}": content for name, content in PAGES.items()}
    files |= {"alto/scan9.xml": alto("Anders"), "mets.xml": "<mets></mets>", "scan9.jpg": "x"}
    export = zipped(files | {"__MACOSX/page/._scan9.xml": "\0\0\0"})
    assert (text(export), text(export, format="alto")) == (WHOLE, "Anders")
    assert "mets.xml" in left_out(reading(export))


def test_a_folder_of_pages_is_a_version(tmp_path):
    for name, content in PAGES.items():
        (tmp_path / name).write_bytes(content)
    assert read_file(tmp_path).text == WHOLE


def test_a_damaged_page_is_named_and_not_skipped():
    with pytest.raises(InputError, match=r"scan11\.xml: The XML is malformed"):
        read_files([*PAGES.items(), ("scan11.xml", PAGES["scan9.xml"][:90])])


def test_leaves_in_tei_make_one_version():
    leaves = [("2.xml", tei("<p>Zwei.</p>").encode()), ("1.xml", tei("<p>Eins.</p>").encode())]
    assert read_files(leaves).text == "Eins.\n\nZwei."


def test_regions_follow_the_stated_reading_order():
    order = (
        '<ReadingOrder><OrderedGroup><RegionRefIndexed index="1" regionRef="r0"/>'
        '<RegionRefIndexed index="0" regionRef="r1"/></OrderedGroup></ReadingOrder>'
    )
    page = page_xml(("paragraph", "Zwei."), ("paragraph", "Eins."), order=order)
    assert text(page) == "Eins.\n\nZwei."


def test_untyped_heads_signatures_and_catchwords_are_recognised():
    found = read_files(
        [
            (
                "1.xml",
                alto("4 Erstes Stück", "Die lange Über|", "fahrt war bald vor|", "A 2", "bei"),
            ),
            ("2.xml", alto("Vom Eise. 5", "bei und vergessen.")),
        ]
    )
    assert found.text == "Die lange Überfahrt war bald vorbei und vergessen."
    assert [page.text for page in found.pages] == ["4", "5"]


def test_a_pdf_gives_paragraphs_headings_and_notes_without_running_heads():
    def sheet(number, *rows):
        return [(200, 30, 10, str(number)), *rows, (40, 560, 10, "Die Fähre")]

    found = reading(
        pdf(
            sheet(
                7,
                (40, 520, 16, "Tauwetter"),
                (40, 490, 10, "Im März fuhr die Fähre wieder über den breiten"),
                (40, 478, 10, "Fluss, obwohl das Eis"),
                (137, 481, 6, "1"),
                (141, 478, 10, " noch in Schollen trieb."),
                (55, 466, 10, "Der Fährmann zählte vor jeder einzelnen Über-"),
                (40, 80, 8, "1 Es war dünn."),
            ),
            sheet(
                8,
                (40, 520, 10, "fahrt die Gäste, die am Steg auf ihn warteten, und"),
                (40, 508, 10, "ließ sie zahlen."),
                (40, 484, 10, "Dann legte er ab."),
            ),
        )
    )
    assert found.text.split("\n\n") == [
        "Tauwetter",
        "Im März fuhr die Fähre wieder über den breiten Fluss, obwohl das Eis noch in Schollen "
        "trieb.",
        "Der Fährmann zählte vor jeder einzelnen Überfahrt die Gäste, die am Steg auf ihn "
        "warteten, und ließ sie zahlen.",
        "Dann legte er ab.",
    ]
    assert pages(found) == [("7", "Tauwetter"), ("8", "fahrt")]
    assert (notes(found), found.headings) == ([("Eis", "Es war dünn.")], ((0, 9),))


def test_a_pdf_that_only_forbids_editing_is_read():
    assert text(pdf([(40, 500, 10, "Es taut.")], password="")) == "Es taut."


def test_pages_without_text_in_a_pdf_get_a_notice():
    assert "1 of 2" in str(reading(pdf([(40, 500, 10, "Es taut.")], [])).notices[0])


def test_a_speaker_who_heads_many_pages_and_a_closing_year_stay():
    def sheet(words):
        return alto("Der Wirt.", words, "Gast.", "Nein.", "Der Wirt.", "Doch.", f"So {words}")

    sheets = [sheet("taut es."), sheet("friert es."), sheet("schneit es."), alto("Ende.", "1887")]
    found = read_files([(f"{number}.xml", page) for number, page in enumerate(sheets)])
    assert found.text.count("Der Wirt.") == 6
    assert found.text.endswith("1887")


@pytest.mark.parametrize("hyphen", ['"/><HYP CONTENT="-', "-", "¬"])
@pytest.mark.parametrize("whole", ["porte-plume", "porteplume"])
def test_alto_says_whether_a_broken_word_has_a_hyphen_of_its_own(whole, hyphen):
    part = '<String SUBS_TYPE="HypPart{}" SUBS_CONTENT="' + whole + '" CONTENT="{}"/>'
    first = '<String CONTENT="Un"/>' + part.format(1, f"porte{hyphen}")
    second = part.format(2, "plume,") + '<String CONTENT="neuf."/>'
    lines = f"<TextLine>{first}</TextLine><TextLine>{second}</TextLine>"
    content = f"<alto><Layout><Page><TextBlock>{lines}</TextBlock></Page></Layout></alto>"
    assert text(content) == f"Un {whole}, neuf."
