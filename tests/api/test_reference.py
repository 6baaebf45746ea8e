import pytest
from playwright.sync_api import expect

from tests.browser import conftest
from tests.browser.conftest import tolerated, visit

__all__ = ["tolerated", "visit"]


@pytest.fixture
def browser():
    """Its own, since Playwright cannot be started twice and the browser tests come later."""
    yield from conftest.browser.__wrapped__()


def test_a_new_token_can_be_tried_in_the_reference_under_the_strict_policy(visit, lead):
    page = visit(lead)
    page.goto("/tokens/")
    page.get_by_label("What is it for?").fill("Trying")
    page.get_by_role("button", name="Make a token").click()
    token = page.locator("#token").input_value()
    page.get_by_role("link", name="API reference").click()
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".modal-ux input").fill(token)
    page.get_by_role("button", name="Apply credentials").click()
    page.get_by_role("button", name="Close", exact=True).click()
    page.get_by_text("Who you are, and what this installation offers").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"username": "lead"')
