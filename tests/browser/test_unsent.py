"""Edits that are only in the browser show on every page."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.auditing import Audit
from tests.browser.bench import Bench
from tests.studying import assign


def leave_unsent(page, layer, tolerated):
    """Two edits in a tab that is then closed."""
    tolerated.append("ERR_FAILED")
    page.route("**/edits/", lambda route: route.abort())
    Bench(page, layer).press("0", "0")
    expect(page.locator("#alarm p:visible")).to_be_visible()
    page.close()


def test_an_export_tells_of_unsent_edits_and_leads_to_them(page, layer, tolerated):
    other = page.context.new_page()
    other.goto(reverse("choose-export", args=[layer.pair_id]))
    leave_unsent(page, layer, tolerated)
    expect(other.locator("#unsent")).to_contain_text("2 edits of “Die Fähre”")
    audit = Audit()
    audit(other, "unsent", "#unsent")
    audit.expect_no_fault()
    questions = []
    other.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    other.locator("a[download]").first.click()
    assert "will be missing" in questions[0]
    other.get_by_role("link", name="Send from the workbench").click()
    Bench(other).saved()
    assert layer.changes.count() == 2
    other.goto("/")
    expect(other.locator("#unsent")).to_be_hidden()


def test_a_submission_first_sends_what_another_tab_left(visit, pair, lead, annotator, tolerated):
    tolerated.append("422")
    layer, page = assign(pair, lead, annotator), visit(annotator)
    other = Bench(page.context.new_page(), layer)
    leave_unsent(page, layer, tolerated)
    other.press("f", "Enter")
    expect(other.page.locator("#trouble")).to_contain_text("9 segments still need")
