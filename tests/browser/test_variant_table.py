"""Finding variants in the table, and deciding on several."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.app.test_variant_table import paged_pair
from tests.browser.auditing import Audit


def test_variants_are_found_given_a_category_and_exported(page, project, lead):
    page.goto(reverse("pair-variants", args=[paged_pair(project, lead).pk]))
    lemmas = page.locator("td.lemma b")
    page.get_by_label("Search lemmas").fill("herz*")
    expect(page.locator("mark")).to_have_text(["Herz", "herzhaft"])
    page.go_back()
    expect(lemmas).to_have_count(4)
    page.locator("#kinds").get_by_label("substitution").press("Space")
    expect(lemmas).to_have_text(["Herz", "Kerl"])
    expect(page.locator("#kinds").get_by_label("substitution")).to_be_focused()

    page.locator("[name=variant]").first.click()
    page.locator("[name=variant]").last.click(modifiers=["Shift"])
    page.get_by_role("button", name="Give category").click()
    expect(page.locator("#ticks")).to_have_text("2")
    audit = Audit()
    audit(page, "table")
    page.get_by_label("Category for the ticked").fill("Stil")
    page.get_by_label("Category for the ticked").press("Enter")
    expect(page.locator("td .chip")).to_have_text(["Stil", "Stil"])

    page.get_by_text("Export these").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="JSON Lines").click()
    assert download.value.path().read_text("utf-8").count('"Stil"') == 2
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("td .chip")).to_have_count(0)
    expect(lemmas).to_have_text(["Herz", "Kerl"])
    assert audit.faults == []
