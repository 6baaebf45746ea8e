"""Uploading a new revision, and taking it back."""

from playwright.sync_api import expect

from tests import texts
from tests.browser.auditing import Audit


def test_a_lead_uploads_a_revision_sees_what_changes_and_takes_it_back(page, pair):
    version = pair.a.version
    page.goto(version.get_absolute_url())
    page.get_by_role("link", name="Upload a new revision").click()
    revised = texts.FIRST.replace("sechs", "sieben").encode()
    file = {"name": "neu.txt", "mimeType": "text/plain", "buffer": revised}
    page.get_by_label("The file").set_input_files(file)
    page.get_by_role("button", name="Show what changes").click()
    expect(page.locator("ins")).to_have_text("sieben")
    audit = Audit()
    audit.unfolded(page, "the preview")
    audit.expect_no_fault()
    page.get_by_role("button", name="Save as a new revision").click()
    page.get_by_role("link", name="Take back").click()
    page.get_by_role("button", name="Take it back").click()
    expect(page.get_by_text("Revision 2 was taken back")).to_be_visible()
    assert version.current_text().content == texts.FIRST
