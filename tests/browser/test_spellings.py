"""Clearing a work of mere spellings."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.auditing import Audit
from tests.building import make_pair, propose

COMMON = "Das ist ein Boot und eine Fähre. " * 9
FIRST = "Ich hab heut am Dorfe ein Kahn gesehn, und sag es dir."
SECOND = "Ich habe heute am Dorf eine Kahn gesehen, und sage es dir."


def test_a_group_of_suggestions_is_listed_at_one_go_and_taken_back(page, project, lead):
    pair = make_pair(project, lead, COMMON + FIRST, COMMON + SECOND)
    propose(pair, [(n, n) for n in range(10)])
    page.goto(reverse("pair-spellings", args=[pair.pk]))
    audit = Audit()
    audit(page, "suggestions")
    page.get_by_label("-e 4 variants").press("Space")
    expect(page.locator("output")).to_have_text("4")
    page.get_by_role("button", name="Treat as spelling").click()
    words = page.locator("#suggestions .words")
    expect(words).to_have_text(["gesehn / gesehen", "ein / eine"])
    page.get_by_role("link", name="1×").first.click()
    expect(page.locator("td.lemma b")).to_have_text(["gesehn"])
    page.go_back()
    page.get_by_role("button", name="Undo").click()
    expect(words).to_have_count(6)
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("link", name="The project’s list (4)").click()
    expect(page.locator("tbody tr")).to_have_count(4)
    audit(page, "list")
    page.get_by_role("button", name="Remove").first.click()
    page.get_by_role("link", name="Back to the variants").click()
    expect(words).to_have_count(3)
    assert audit.faults == []
