"""The overview's charts arrive after the page, and each can be saved."""

import pytest
from django.urls import reverse
from lxml import etree
from playwright.sync_api import expect

from annotations.models import Role
from tests.app.three import add_third
from tests.browser.auditing import Audit
from tests.building import member
from tests.studying import OTHER_LINKS, annotate


def saved(page, chart, format):
    """By keyboard."""
    group = page.get_by_role("group", name=f"Download: {chart}")
    with page.expect_download() as started:
        group.get_by_role("button", name=format).press("Enter")
    return started.value.suggested_filename, started.value.path().read_bytes()


def words_in(svg):
    return {text.strip() for text in etree.fromstring(svg).itertext()}


@pytest.fixture
def overview(page, pair, lead):
    pair.work.title = "Die Fähre: <ein/Text>"
    pair.work.save()
    add_third(pair, lead)
    page.goto(reverse("work-overview", args=[pair.work_id]))
    expect(page.locator("table.closeness")).to_be_visible()
    expect(page.locator(".tally")).to_contain_text("links")
    expect(page.locator(".counts")).to_be_visible()
    return page


def test_an_editor_saves_the_charts_and_keeps_her_colouring(overview, pair):
    page = overview
    audit = Audit()
    audit(page, "overview of three")
    audit.expect_no_fault()
    page.emulate_media(color_scheme="dark")

    name, svg = saved(page, "Variants by kind", "SVG")
    assert name == "Die Fähre ein Text A-B-C – Variants by kind.svg"
    assert "substitution" in words_in(svg) and b"fill: rgb(255, 255, 255)" in svg
    assert saved(page, "How much changed where", "PNG")[1].startswith(b"\x89PNG")
    figure = page.locator("table.closeness td[title] a").first.inner_text()
    assert figure in words_in(saved(page, "How close the versions are", "SVG")[1])
    assert figure in saved(page, "How close the versions are", "CSV")[1].decode("utf-8-sig")

    with page.expect_response("**/figures/?version=*"):
        page.locator("#variant-figures").get_by_role("combobox").select_option(label="C")
    expect(page.locator("#recurring")).to_have_count(1)

    assert "kept its order" in words_in(saved(page, "Crossing lines", "SVG")[1])
    page.get_by_label("Colour by").select_option("distance")
    expect(page.locator(".crossing")).to_contain_text("far apart")
    assert "far apart" in words_in(saved(page, "Crossing lines", "SVG")[1])
    page.goto(pair.get_absolute_url())
    expect(page.locator(".crossing")).to_contain_text("far apart")


def test_a_page_without_plotly_loads_it_to_save_the_disputes(page, project, pair, lead, annotator):
    annotate(pair, lead, annotator)
    annotate(pair, lead, member(project, "colleague", Role.ANNOTATOR), OTHER_LINKS)
    page.goto(reverse("adjudicate", args=[pair.pk]))
    assert {"agreed", "annotator", "colleague"} <= words_in(saved(page, "Disputed links", "SVG")[1])
