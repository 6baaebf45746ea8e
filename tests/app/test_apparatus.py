"""The base text with its apparatus, and a passage word by word."""

import pytest
from django.urls import reverse
from lxml import html

from annotations.texts.corrections import correct_passage
from annotations.variants import editing
from tests import texts
from tests.app.deciding import (
    FIRST,
    SECOND,
    decided,
    edit,
    lemmas,
    named,
    seen,
    work_of,
)
from tests.app.three import page_of, said
from tests.building import make_pair, propose
from tests.marked_pair import layer_on
from tests.source_files import tei
from tests.studying import assign

THIRD = FIRST.replace("Kahn", "Nachen").replace("heim", "weg").replace("kein", "gar kein")


@pytest.fixture
def work(client, project, lead):
    client.force_login(lead)
    return work_of(project, lead, FIRST, SECOND, THIRD)


def apparatus(client, work, **query):
    return page_of(client, "work-apparatus", work.pk, **query)


def entries(page):
    return [said(one) for one in page.find_class("entry") if said(one)]


def lemma_of(page, entry):
    """The words of the text that light up with it."""
    own = (
        one for one in page.xpath("//*[@data-of]") if entry.get("id") in one.get("data-of").split()
    )
    return "".join(one.text_content() for one in own)


def given(page, name):
    return page.get_element_by_id("foot").get(f"data-{name}")


def send(client, work, action, lemma="", user=None, query="", **fields):
    if lemma:
        fields = dict(zip(("name", "state"), named(seen(user, work), lemma), strict=True)) | fields
    url = reverse("work-apparatus-edit", args=[work.pk]) + query
    return client.post(url, {"action": action, **fields}, headers={"HX-Request": "true"})


def test_each_entry_knows_its_words_in_the_base_text(client, work):
    page = apparatus(client, work)
    assert said(page.find_class("base-text")[0]) == FIRST
    assert entries(page) == [
        "alte Mann] junge Knabe B",
        "heim] fort B; weg C",
        "hab] habe B",
        "Kahn] Nachen B C",
        "hab] habe B",
        "hab] add. gar C",
    ]
    found = [lemma_of(page, one) for one in page.xpath("//*[@data-state]")]
    assert found == ["alte Mann", "heim", "hab", "Kahn", "hab", "hab"]
    assert [said(one) for one in page.find_class("number")] == ["§ 1", "§ 2", "§ 3"]

    _first, second, third = work.versions.all()
    page = apparatus(client, work, lead=second.pk, show=[second.pk, third.pk])
    assert said(page.find_class("base-text")[0]) == SECOND
    assert entries(page)[:2] == ["junge Knabe] alte Mann C", "fort] weg C"]


def test_the_text_keeps_its_emphasis_verse_notes_and_pages(client, project, lead):
    client.force_login(lead)
    page = apparatus(client, layer_on(project, lead).pair.work)
    part = page.get_element_by_id("part")
    assert said(part.xpath(".//h2")[0]) == "7Am Ufer"
    assert [said(one) for one in part.find_class("turn")] == ["7", "8"]
    assert said(part.find_class("base-text")[1].find_class("m-italic")[0]) == "Fähre"
    note, speech = part.find_class("of-note")[0], part[-1]
    assert entries(note) == ["sechs] sieben B"]
    assert said(note.find_class("lemma")[0].find_class("m-bold")[0]) == "sechs"
    assert len(speech.find_class("verse")) == 2
    assert said(speech.find_class("entries")[0]) == "14 breit] weit B"

    work = project.works.get()
    page = apparatus(client, work, line="14")
    assert (given(page, "target"), given(page, "line")) == (speech.get("data-at"), "14")
    assert "There is no line “99”." in said(apparatus(client, work, line="99"))


def test_a_book_comes_in_parts_that_together_have_each_variant_once(client, project, lead):
    def book(word, note=""):
        lines = [f"Satz Nummer {n} {word} hier und sonst nirgends im Buch." for n in range(600)]
        lines[3] += note
        return tei(
            "".join(
                f'<div><pb n="{n + 1}"/><head>Kapitel {n + 1}</head>'
                f"<p>{' '.join(lines[100 * n : 100 * n + 100])}</p></div>"
                for n in range(6)
            )
        )

    second = book("liegt", '<note place="foot">Später ergänzt.</note>')
    work = layer_on(project, lead, book("steht"), second, {(n, n) for n in range(606)}).pair.work
    client.force_login(lead)
    pages = [apparatus(client, work, part=n) for n in (1, 2, 3)]
    assert [bool(given(page, "next")) for page in pages] == [True, True, False]
    ids = [one for page in pages for one in page.xpath("//*[@data-state]/@id")]
    assert len(ids) == len(set(ids)) == 601
    assert "Buch.] note added: Später ergänzt. B" in entries(pages[0])

    for query in ({"variant": ids[-1]}, {"at": 605}, {"page": "6"}):
        assert given(apparatus(client, work, **query), "here").endswith("part=3")
    in_second = (
        f"{work.versions.last().pk}-1-{len(seen(lead, work).edition.versions[1].text) - 100}"
    )
    page = apparatus(client, work, at=in_second)
    assert given(page, "target") == page.get_element_by_id("part")[-1].get("data-at")
    assert page.get_element_by_id("chapter").value == "505"
    assert "A has no page “99”." in said(apparatus(client, work, page="99"))
    page = apparatus(client, work, variant="w1-2", part="-1", at="x" * 5000)
    assert given(page, "here").endswith("part=1")
    assert "That variant is not there any more" in said(page)


def test_an_edit_is_answered_with_the_page_as_it_is_then(client, work, lead):
    name, state = named(seen(lead, work), "heim")
    answer = html.fromstring(send(client, work, "dismiss", "heim", lead, key="1").text)
    assert "heim] fort B; weg C" not in entries(answer)
    assert send(client, work, "dismiss", name=name, state=state, key="1").status_code == 200
    assert send(client, work, "note", name=name, state=state, text="?").status_code == 409
    for query in ({"dismissed": "with"}, {"variant": name}):
        assert "heim] fort B; weg C dismissed" in entries(apparatus(client, work, **query))
    assert "heim] fort" not in said(apparatus(client, work, variant=name, dismissed="without"))

    send(client, work, "note", "Kahn", lead, text="<b>Ein</b>\r\nBoot")
    answer = html.fromstring(send(client, work, "category", "Kahn", lead, text="<i>Stil").text)
    assert "Kahn] Nachen B C <i>Stil <b>Ein</b> Boot" in entries(answer)
    send(client, work, "end", "Kahn", lead, number=1)
    send(client, work, "divide", "alte Mann", lead, number=1)
    assert lemmas(lead, work)[:4] == ["alte", "Mann", "hab", "Kahn gekauft"]
    send(client, work, "previous", "Mann", lead)
    send(client, work, "reset-boundaries", "Kahn gekauft", lead)
    assert lemmas(lead, work)[:3] == ["alte Mann", "hab", "Kahn"]
    assert decided(lead, work)["Kahn"] == "<i>Stil <b>Ein</b>\nBoot"


@pytest.mark.parametrize(
    ("action", "fields", "reason"),
    [
        ("divide", {"number": 1}, "only be divided between two of its words"),
        ("redo", {}, "nothing to redo"),
        ("burn", {}, "could not be understood"),
        ("end", {"number": "x"}, "could not be understood"),
        ("end", {}, "could not be understood"),
    ],
)
def test_a_refusal_names_its_reason(client, work, lead, action, fields, reason):
    answer = send(client, work, action, "Kahn", lead, **fields)
    assert answer.status_code == 422
    assert reason in answer.text


def test_a_switch_hides_decisions_with_their_variants_but_no_note_or_loose_one(client, work, lead):
    edit(lead, work, "hab", note="Apokope")
    edit(lead, work, "heim", as_spelling=True, category="Stil")
    edit(lead, work, "hab", editing.treat_as_spelling_everywhere)
    edit(lead, work, "alte Mann", category="Alter")
    second = work.versions.get(siglum="B")
    correct_passage(version=second, actor=lead, number=1, span=(4, 15), words="alte Mann")
    gone, hidden = apparatus(client, work, ignore="spelling").find_class("loose")
    assert said(hidden).startswith("A note on a variant that the switches hide:")
    assert said(hidden).endswith("Ich habe den Nachen B Apokope")
    assert "Der alte Mann ging heim A; Der alte Mann ging fort B Alter Forget it" in said(gone)
    (key,) = gone.xpath(".//button/@data-with")
    assert (
        "Forget it" not in send(client, work, "forget", query="?ignore=spelling", number=key).text
    )
    assert list(decided(lead, work)) == ["heim", "hab"]


def test_a_move_is_told_at_its_goal_in_another_part(client, project, lead):
    moved, rest = "Am Abend kamen alle Fischer vom See zurück.", texts.numbered(600)
    pair = make_pair(project, lead, f"{moved} {rest} Ende.", f"{rest} {moved} Ende.")
    propose(pair, {(0, 600), (601, 601), *((n + 1, n) for n in range(600))})
    client.force_login(lead)
    page = apparatus(client, pair.work, at=601)
    assert entries(page) == ["Ende] preceded by the moved passage Am Abend … See zurück (§ 1) B"]
    (link,) = page.xpath("//*[@id='part']//a/@href")
    assert "moved before Ende" in entries(html.fromstring(client.get(link).text))[0]
    edit(lead, pair.work, moved[:-1], dismissed=True)
    assert entries(apparatus(client, pair.work, at=601)) == []


def test_a_translation_can_be_left_out(client, work):
    first, second, third = work.versions.all()
    assert "Leave translations out" not in said(apparatus(client, work))
    work.versions.filter(pk=third.pk).update(language="en")
    caveats = apparatus(client, work).get_element_by_id("caveats")
    assert "passage of C is one substitution." in said(caveats)
    assert caveats.xpath(".//a/@href")[-1].endswith(f"?show={first.pk}&show={second.pk}")


def test_a_reader_sees_decisions_and_somebody_blind_sees_none(
    client, pair, lead, reader, annotator
):
    edit(lead, pair.work, lemmas(lead, pair.work)[0], note="Wichtig")
    assign(pair, lead, annotator, shown=True)
    for user, sees_notes in ((reader, True), (annotator, False)):
        client.force_login(user)
        page = apparatus(client, pair.work)
        assert entries(page)
        assert ("Wichtig" in said(page)) == sees_notes
        assert ("are hidden from you" in said(page)) != sees_notes
        assert not given(page, "edit")
        assert set(page.xpath("//@data-do")) == {"step", "close", "words", "help", "comments"}
        assert send(client, pair.work, "undo").status_code == 403


def rows(page):
    """Words that differ carry the number of their tint."""

    def cell(one):
        return said(one) + one.get("class", "").removeprefix("tint")

    return [" ".join(filter(None, map(cell, row))) for row in page.xpath("//tr")]


def test_the_table_of_words_shows_who_agrees(client, work, lead):
    page = page_of(client, "work-words", work.pk)
    assert rows(page) == [
        "A Der alte Mann ging heim und schlief.",
        "B Der junge-1 Knabe-1 ging fort-1 und schlief.",
        "C Der alte Mann ging weg-2 und schlief.",
    ]
    assert not page.xpath("//*[@id='previous']")
    page = html.fromstring(client.get(page.get_element_by_id("next").get("href")).text)
    assert rows(page)[1:] == [
        "B Ich habe-1 den Nachen-1 gekauft.",
        "C Ich hab den Nachen-1 gekauft.",
    ]

    name, _state = named(seen(lead, work), "Kahn")
    edit(lead, work, "Kahn", dismissed=True)
    page = page_of(client, "work-words", work.pk, variant=name)
    assert rows(page)[2] == "C Ich hab den Nachen gekauft."
    page = page_of(client, "work-words", work.pk, at=2, base=work.versions.last().pk)
    assert rows(page)[:2] == ["C Ich hab gar kein Geld.", "A Ich hab –-1 kein Geld."]


def test_an_added_sentence_leads_to_the_passage_that_tells_of_it(client, project, lead):
    first = "Der Fluss ist breit. Eins zwei drei. Das Boot ist alt und schmal. Wir fahren."
    second = "Der Fluss ist breit. Das Boot ist neu und schmal. Wir fahren."
    pair = make_pair(project, lead, first, second)
    propose(pair, {(0, 0), (3, 2)})
    client.force_login(lead)
    page = page_of(client, "pair-words", pair.pk, at=f"{pair.b.version_id}-1-{second.index('Das')}")
    assert "neu" in rows(page)[-1]


def test_versions_that_read_alike_share_a_row(client, project, lead):
    client.force_login(lead)
    page = page_of(client, "work-words", work_of(project, lead).pk, at=1)
    assert rows(page) == ["A C Ich hab den Kahn gekauft.", "B Ich habe-1 den Nachen-1 gekauft."]


def test_a_lacuna_is_no_omission(client, project, lead):
    whole = "<p>Der Fluss ist breit. Das Boot ist schmal. Wir fahren hinüber.</p>"
    torn = whole.replace("Das Boot ist schmal.", '<gap reason="lost"/>')
    work = layer_on(project, lead, tei(whole), tei(torn), {(0, 0), (2, 1)}).pair.work
    client.force_login(lead)
    page = apparatus(client, work)
    assert entries(page) == ["Das Boot ist schmal] lac. B"]
    assert not page.xpath("//*[@data-state]")
    assert len(page_of(client, "work-words", work.pk, at=1).find_class("lost")) == 4


def test_a_long_addition_is_shortened_in_its_entry_and_whole_in_its_details(client, project, lead):
    pair = make_pair(project, lead, "Es war einmal.", f"Es war einmal. {texts.numbered(40)}")
    propose(pair, {(0, 0)})
    client.force_login(lead)
    page = page_of(client, "pair-apparatus", pair.pk)
    (entry,) = page.xpath("//*[@data-state]")
    assert "[…]" in said(entry)
    assert "Nummer 20 " not in said(entry)
    details = page_of(client, "pair-apparatus-details", pair.pk, variant=entry.get("id"))
    assert "Nummer 20 " in said(details.find_class("readings")[0])
