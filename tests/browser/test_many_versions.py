"""Many files become versions, and a reader finds their way among them."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.app.test_many_versions import make_witnesses


def test_many_files_are_chosen_at_once_and_put_in_order(page, project):
    files = [
        {"name": f"Hs {n}.txt", "mimeType": "text/plain", "buffer": f"Um {n} Uhr ab.".encode()}
        for n in (1, 2, 3, 10)
    ]
    page.goto(reverse("new-comparison"))
    page.locator("input[type=file]").first.set_input_files(files)
    page.get_by_label("Hs 2.txt").uncheck()
    page.get_by_role("button", name="Compare").click()
    places = page.locator("#arrangement [name^=place] :checked")
    expect(places).to_have_text(["1", "3", "10"])
    page.wait_for_load_state()
    page.get_by_label("Place 1").select_option(label="10")
    expect(places).to_have_text(["10", "1", "3"])


def test_a_reader_chooses_versions_and_copies_a_passage(visit, project, lead):
    page = visit(lead, permissions=["clipboard-read", "clipboard-write"])
    page.goto(reverse("work-synopsis", args=[make_witnesses(project, lead).pk]))
    page.get_by_role("link", name="Next versions").click()
    row = page.locator("[data-row='1']")
    row.locator("[data-siglum=F]").wait_for()
    page.get_by_label("punctuation").focus()  # As after a click on a switch.
    row.locator("[data-siglum=F]").hover()
    page.keyboard.press("c")
    expect(page.locator("#said")).to_contain_text("The passage of F was copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("“Die Fähre legte um 6 Uhr ab.”\nFähre, F")

    page.get_by_role("link", name="All versions").click()
    expect(page.locator(".stacked [data-row='1'] .cell")).to_have_count(8)
    page.evaluate("delete Navigator.prototype.clipboard")  # As on a server without HTTPS.
    row.get_by_role("button", name="More for this row").press("Enter")
    page.locator("#row-menu").get_by_role("button", name="H", exact=True).click()
    expect(page.locator("#citation")).to_be_focused()
    assert "um 8 Uhr" in page.locator("#citation").input_value()
    page.keyboard.press("Escape")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Word by word").press("Enter")
    page.wait_for_url("**/words/**")
    expect(page.get_by_role("cell", name="8", exact=True)).to_be_visible()
