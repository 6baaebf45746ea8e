"""Emphasis, the author's notes and verse in the synopsis and the overview."""

import pytest
from django.urls import reverse

from annotations.texts.corrections import correct_passage
from tests.api.calling import Api
from tests.app.marked_work import FIRST, SECOND, marked_pairs
from tests.app.three import cells, page_of, said


@pytest.fixture(autouse=True)
def signed_in(client, lead):
    client.force_login(lead)


@pytest.fixture
def marked(project, lead):
    return marked_pairs(project, lead, FIRST, SECOND)[0]


def synopsis(client, pair, **query):
    return page_of(client, "work-synopsis", pair.work_id, **query)


def row(page, number):
    return page.xpath(f"//*[@data-row={number}]")[0]


def target(page):
    return row(page, page.get_element_by_id("passages").get("data-target"))


def texts(element, class_name):
    return [said(one) for one in element.find_class(class_name)]


def test_a_lost_emphasis_is_marked_in_both_versions_until_it_is_ignored(client, marked):
    first = row(synopsis(client, marked), 0)
    assert texts(first, "restyled") == ["Fähre", "Fähre"]
    assert texts(first, "kinds") == ["italics lost"]
    ignoring = synopsis(client, marked, ignore="emphasis")
    assert texts(row(ignoring, 0), "restyled") == []
    assert texts(row(ignoring, 0), "kinds") == ["identical"]
    assert texts(row(ignoring, 0), "m-italic") == ["Fähre"]
    assert ignoring.xpath("//input[@value='emphasis' and @checked]/@name") == ["ignore"]
    assert ignoring.xpath("//*[@id='tabs']//a[contains(@href, 'overview/?ignore=emphasis')]")


def test_plain_texts_get_no_controls_for_what_they_lack(client, pair):
    page = synopsis(client, pair)
    assert not page.xpath("//input[@value='emphasis' or @name='line' or @name='part']")
    assert not page.find_class("restyled") + page.find_class("call")


def test_a_sign_tells_whether_its_note_differs_and_leads_there_and_back(client, marked):
    page = synopsis(client, marked)
    assert texts(row(page, 0), "differs") == ["a", "a"]
    assert texts(row(page, 0), "to-note") == ["note a: reworded"]
    assert (texts(row(page, 1), "call"), texts(row(page, 1), "differs")) == (["b", "b"], [])
    note = row(page, row(page, 0).find_class("call")[0].get("data-jump"))
    assert note.get("data-section") == "Author’s notes"
    assert [said(one) for one in note.iter("del", "ins")] == ["sechs", "sieben"]
    assert "<b>morgens" in said(note)
    assert note.find_class("note-sign")[0].get("data-jump") == "0"


def test_a_note_is_named_under_the_version_that_changed_it(client, project, lead):
    pair, _later = marked_pairs(project, lead, FIRST, SECOND, SECOND)
    first = cells(synopsis(client, pair))[0]
    assert [texts(cell, "to-note") for cell in first] == [[], ["note a: reworded"], []]


def test_a_cut_note_is_named_by_its_sign_in_the_version_before(client, project, lead):
    body = "<p>Die Fähre legte früh ab.{} Dann wurde es still am Fluss.</p>"
    note = '<note place="foot" n="{}">Das war um sechs Uhr morgens.</note>'
    bodies = (body.format(own) for own in (note.format("a"), note.format("x"), ""))
    pair, _later = marked_pairs(project, lead, *bodies)
    first = cells(synopsis(client, pair))[0]
    assert [texts(cell, "to-note") for cell in first] == [[], [], ["note x: cut"]]


def test_a_stage_direction_within_a_line_is_read_there(client, project, lead):
    line = "<sp><speaker>Gast.</speaker><l>Hinüber, <stage>{}</stage> wo die Weiden stehn.</l></sp>"
    (pair,) = marked_pairs(project, lead, line.format("zeigt hin"), line.format("deutet hin"))
    first = row(synopsis(client, pair), 0)
    assert texts(first, "verse")[1] == "Hinüber, deutet hin*1 wo die Weiden stehn."
    assert texts(first, "to-note") == ["note *1: reworded"]


def test_a_note_that_hangs_on_another_sentence_is_named_as_moved(client, project, lead):
    body = "<p>Die Fähre legte früh ab.{} Dann wurde es still am Fluss.{}</p>"
    note = '<note place="foot" n="a">Das war um sechs Uhr morgens.</note>'
    (pair,) = marked_pairs(project, lead, body.format(note, ""), body.format("", note))
    page = synopsis(client, pair)
    assert texts(page, "to-note") == ["note a: moved"] * 2
    assert texts(row(page, 2), "kinds") == ["identical, moved"]


def test_a_corrected_note_no_longer_differs(client, marked, lead):
    assert texts(row(synopsis(client, marked), 0), "differs")
    text = marked.b.version.current_text()
    at = text.content.index("sieben Uhr")
    correct_passage(
        version=marked.b.version, actor=lead, number=text.number, span=(at, at + 6), words="sechs"
    )
    assert texts(row(synopsis(client, marked), 0), "differs") == []


def test_a_note_that_came_into_the_text_is_the_only_move(client, marked):
    (out_of_note,) = cells(synopsis(client, marked, change="out-of-note"))
    assert all("Die Bohnen kamen" in said(cell) for cell in out_of_note)
    assert all("Bohnen" in said(own[1]) for own in cells(synopsis(client, marked, change="moved")))
    assert "note c: moved out of a note" in texts(synopsis(client, marked), "to-note")


def test_filters_find_notes_and_a_kind_of_emphasis(client, marked):
    (note,) = cells(synopsis(client, marked, part="notes", change="reworded"))
    assert note[0].getparent().get("data-section") and "sechs Uhr" in said(note[0])
    (line,) = cells(synopsis(client, marked, part="text", change="reworded"))
    assert texts(line[1], "m-speaker") == ["Fährmann"]
    assert len(cells(synopsis(client, marked, restyling="italic>"))) == 1
    assert not cells(synopsis(client, marked, restyling=">bold"))


def test_what_is_not_the_authors_is_shown_and_found_but_not_compared(client, marked):
    ((_old, new),) = cells(synopsis(client, marked, q="verwischt"))
    assert texts(new, "by-another") == ["[1]Editor’s note Im <i>Druck verwischt."]
    assert texts(new, "kinds") == ["identical"]
    ((old, new),) = cells(synopsis(client, marked, q="kochte"))
    assert (texts(old, "m-gone"), texts(new, "kinds")) == (["Tee"], ["identical"])
    assert len(cells(synopsis(client, marked, q="tee"))) == 1


@pytest.mark.parametrize("lines", ["sentences", None])
def test_verse_keeps_its_lines_whatever_the_segments_are(client, project, lead, lines):
    (pair,) = marked_pairs(project, lead, FIRST, SECOND, lines=lines)
    later = [own[1] for own in cells(synopsis(client, pair))]
    shown = [(one.get("data-line"), said(one)) for c in later for one in c.xpath("p/*[@class]")]
    start = shown.index((None, "Fährmann. leise"))
    assert [line for line in shown[start:] if line[0]] == [
        ("21", "Das Wasser steigt, das Wasser fällt,"),
        ("22", "Ich fahre durch die weite Welt."),
    ]


@pytest.mark.parametrize("line", ["12", "22", "b 22", "A 12"])
def test_a_line_is_found_by_the_number_that_any_version_gives_it(client, marked, line):
    assert "Ich fahre" in said(target(synopsis(client, marked, line=line)))


@pytest.mark.parametrize("line", ["13", "A 22", "<b>"])
def test_a_line_that_does_not_exist_is_named_and_the_reader_stays(client, marked, line):
    page = synopsis(client, marked, line=line, row=2)
    assert f"There is no line “{line}”." in texts(page, "notice")
    assert target(page).get("data-row") == "2"


def test_a_line_is_looked_for_in_the_poem_that_is_being_read(client, project, lead):
    poems = "".join(
        f'<div><head>{name}</head><l n="1">{name} kommt.</l><l n="2">{name} geht.</l></div>'
        for name in ("Morgen", "Abend")
    )
    (pair,) = marked_pairs(project, lead, poems, poems)
    assert "Morgen geht" in said(target(synopsis(client, pair, line="2")))
    assert "Abend geht" in said(target(synopsis(client, pair, line="2", row=4)))
    assert "Abend kommt" in said(target(synopsis(client, pair, line="2.1")))


def test_the_overview_leads_to_the_notes_and_to_the_lost_emphasis(client, marked):
    page = page_of(client, "work-overview", marked.work_id)
    names = texts(page.find_class("most-changed")[0], "words")
    assert "Author’s notes" in names and len(names) > 1
    (link,) = page.find_class("restylings")[0].iter("a")
    assert said(link) == "italics lost"
    assert (
        link.get("href") == f"{reverse('work-synopsis', args=[marked.work_id])}?restyling=italic%3E"
    )
    ignoring = page_of(client, "work-overview", marked.work_id, ignore="emphasis")
    assert not ignoring.find_class("restylings")


def test_a_program_gets_the_same(marked, lead):
    api, rows = Api(lead), f"works/{marked.work_id}/synopsis/"
    (first,) = api.all(rows, restyling="italic>")
    old, new = (cell["wording"][0] for cell in first["cells"])
    assert [one["markup"][0]["value"] for one in old if one["markup"]] == ["italic"]
    assert [one["restyled"] for one in new if one["restyled"]] == [
        {"lost": ["italic"], "gained": []}
    ]
    (sign,) = new[-1]["after"]
    (note,) = api.all(rows, part="notes", change="reworded")
    assert sign["differs"] and sign["row"] == note["number"] and note["in_notes"]
    (line,) = api.all(rows, q="weite Welt")
    assert [(cell["lines"], cell["speaker"]) for cell in line["cells"]] == [
        (["12"], "Fährmann"),
        (["22"], "Fährmann"),
    ]
    (aside,) = api.all(rows, q="verwischt")
    assert aside["cells"][1]["wording"][0][-1]["after"][0]["words"] == "Im <i>Druck verwischt."
    assert not api.all(rows, change="emphasis", ignore="emphasis")
    assert [one["is_notes"] for one in api.all(f"works/{marked.work_id}/changes/")] == [False, True]
