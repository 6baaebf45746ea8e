"""Looking a word up, from the tab to the passage in the synopsis."""

from playwright.sync_api import expect

from tests.browser.auditing import Audit
from tests.translated_works import translated_pair


def test_a_rare_rendering_leads_to_its_place_in_the_synopsis(page, project, lead):
    pair, audit = translated_pair(project, lead), Audit()
    page.goto(pair.work.get_absolute_url())
    page.get_by_role("link", name="Concordance").click()
    page.get_by_role("searchbox").fill("Herz*")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Leave out this form: Herzog").click()
    page.locator("tr.rare").get_by_role("link", name="head").click()
    expect(page.locator("#passages mark")).to_have_text(["HERZ", "head"])
    audit(page, "concordance")
    page.get_by_role("link", name="§ 4").click()
    expect(page.locator("[data-row='3']")).to_be_in_viewport()
    audit.expect_no_fault()
