"""From the overview into the synopsis, and on through a long text."""

from django.urls import reverse
from playwright.sync_api import expect

from annotations import jobs
from annotations.exports import background
from annotations.models.exports import Export
from tests import texts
from tests.app.marked_work import FIRST, SECOND, marked_pairs
from tests.browser.auditing import Audit
from tests.building import make_pair, propose


def test_an_editor_finds_a_change_and_classifies_it(page, project, lead):
    first = texts.numbered(400)
    pair = make_pair(project, lead, first, first.replace("Nummer 333 steht", "Nummer 333 liegt"))
    propose(pair, {(n, n) for n in range(400)})
    page.goto(pair.work.get_absolute_url())
    page.get_by_role("link", name="Overview").click()
    expect(page.locator("#amounts .barlayer").first).to_be_attached()
    page.locator("#heat").scroll_into_view_if_needed()
    expect(page.locator("#heat .hm")).to_be_attached()
    page.get_by_role("link", name="Satz Nummer 321 steht").click()
    page.wait_for_url("**/synopsis/**")
    expect(page.get_by_text("Nummer 322").first).to_be_in_viewport()

    # At the foot of the window, the note that the row gains would lie below it.
    edit = page.get_by_role("button", name="Edit B 333")
    edit.evaluate("button => button.scrollIntoView({ block: 'end' })")
    edit.click()
    page.get_by_label("Note", exact=True).fill("Ein Druckfehler?")
    page.keyboard.press("Escape")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Confirm the link and save").click()
    expect(page.locator(".cell .note")).to_have_text("Ein Druckfehler?")
    expect(page.locator(".cell .note")).to_be_in_viewport()
    expect(edit).to_be_focused()

    page.get_by_role("searchbox").focus()
    page.evaluate("scrollTo(0, 0)")
    expect(page.get_by_text("Nummer 1 steht").first).to_be_in_viewport()
    expect(page.locator(".cell .note")).to_have_count(0)
    page.get_by_role("searchbox").fill("druckfehler")
    expect(page.locator("#found")).to_have_text("1 of 400 rows")


def test_a_jump_leads_to_the_other_end_of_a_move_and_back(page, pair):
    page.goto(pair.get_absolute_url())
    page.get_by_role("link", name="Synopsis").click()
    page.wait_for_url("**/synopsis/**")  # Until its script has run, a jump is a plain link.
    page.get_by_role("link", name="stands here").click()
    expect(page.locator(".target")).to_contain_text("zwei Landvermesser mit roten Stangen ins")
    page.keyboard.press("Enter")
    expect(page.locator(".target")).to_contain_text("stands here")
    page.get_by_label("Order of").select_option(label="B")
    page.get_by_label("punctuation").check()
    expect(page.locator("#tabs").get_by_role("link", name="Export")).to_have_attribute(
        "href", f"/pairs/{pair.pk}/export/?lead={pair.b.version_id}&ignore=punctuation"
    )


def test_a_printout_says_when_it_lacks_rows(page, pair, project, lead):
    text = " ".join(f"Der Fährmann zählte {n} Gäste an Bord." for n in range(300))
    long = make_pair(project, lead, text, text, title="Lang")
    propose(long, [(n, n) for n in range(300)])
    notice = page.get_by_text("This printout lacks some rows")
    for own, medium, shows in (
        (long, "screen", False),
        (long, "print", True),
        (pair, "print", False),
    ):
        page.goto(reverse("work-synopsis", args=[own.work_id]))
        page.emulate_media(media=medium)
        expect(notice).to_be_attached()
        expect(notice).to_be_visible(visible=shows)


def test_keys_lead_to_a_note_and_back_and_to_a_line_of_verse(page, project, lead):
    (pair,) = marked_pairs(project, lead, FIRST, SECOND)
    page.goto(f"/works/{pair.work_id}/synopsis/")
    audit = Audit()
    audit(page, "synopsis with markup")
    assert audit.faults == []
    page.get_by_role("link", name="note a: reworded").press("Enter")
    expect(page.locator(".target ins")).to_have_text("sieben")
    page.keyboard.press("Enter")
    expect(page.locator(".target .restyled")).to_have_count(2)
    expect(page.locator(".target .call").first).to_be_focused()

    page.get_by_label("emphasis", exact=True).check()
    expect(page.locator("#passages .restyled")).to_have_count(0)
    page.get_by_label("Go to a line of verse").fill("B 22")
    page.keyboard.press("Enter")
    expect(page.locator(".target ins")).to_have_text("weite")
    page.reload()
    expect(page.locator(".target ins")).to_have_text("weite")
    expect(page.get_by_label("emphasis", exact=True)).to_be_checked()


def test_a_long_export_is_cancelled_and_then_downloaded_with_the_same_choices(
    page, pair, monkeypatch
):
    monkeypatch.setattr(background, "LONG", 100)
    page.goto(f"/works/{pair.work_id}/export/?ignore=case")
    web_page = page.get_by_role("button", name="Web page")
    web_page.click()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("This export was cancelled.")).to_be_visible()
    page.get_by_role("link", name="Back to the formats").click()
    web_page.click()
    expect(page.get_by_text("waiting for its turn")).to_be_visible()
    expect(page.get_by_text("Ignored: case.")).to_be_visible()
    with page.expect_download() as started:
        jobs.execute(Export, Export.objects.get().pk)
    assert b"<table>" in started.value.path().read_bytes()
