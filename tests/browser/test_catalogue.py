"""Filtering the table of works, tagging several, and searching within the filters."""

from playwright.sync_api import expect

from annotations.models import Work
from tests.browser.auditing import Audit


def test_an_editor_tags_filters_and_searches_many_works(page, pair, project, annotator):
    for number in range(1, 14):
        Work.objects.create(project=project, title=f"Brief {number}")
    audit, rows = Audit(), page.locator(".works tbody tr")
    page.goto("/")
    page.get_by_role("link", name="Title").click()
    page.get_by_role("checkbox", name="Brief 12").click()
    page.get_by_role("checkbox", name="Die Fähre").click(modifiers=["Shift"])
    page.get_by_label("Tag for the ticked works").fill("Nachlass")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Added the tag “Nachlass” to 3 works.")).to_be_visible()

    page.get_by_label("Tag", exact=True).select_option("Nachlass")
    expect(rows).to_have_count(3)
    page.get_by_placeholder("Find a work").fill("fähre")
    expect(page).to_have_url("/?q=f%C3%A4hre&tag=Nachlass&sort=title")
    expect(page.locator("#tally")).to_contain_text("1 of 14 works")
    rows.get_by_role("checkbox").click()
    audit(page, "table")

    page.get_by_label("Search texts, notes and comments").fill("HEISSEN kaffee")
    page.keyboard.press("Enter")
    expect(page.locator("mark")).to_have_text(["heißen Kaffee"] * 2)
    expect(page.get_by_label("Tag", exact=True)).to_have_value("Nachlass")
    audit(page, "hits")
    page.locator(".found li a").first.click()
    expect(page.locator("mark")).to_have_text("heißen Kaffee")

    page.goto(pair.work.get_absolute_url())
    page.get_by_role("button", name="Remove the tag “Nachlass”").click()
    page.get_by_label("Add a tag").fill("nachlass")
    page.keyboard.press("Enter")
    expect(page.locator(".work-tags .chip a")).to_have_text("Nachlass")
    audit.expect_no_fault()
