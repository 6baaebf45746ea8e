"""A lead mends a boundary and lets an annotator go, and the rulings stand."""

from django.urls import reverse
from playwright.sync_api import expect

from annotations.models import Role
from annotations.studies.submitting import report_boundary
from tests.building import member
from tests.studying import OTHER_LINKS, annotate, rule_for_the_first


def test_a_study_outlasts_a_mended_boundary_and_a_departure(page, project, pair, lead, annotator):
    layer = annotate(pair, lead, annotator)
    annotate(pair, lead, member(project, "colleague", Role.ANNOTATOR), OTHER_LINKS)
    member(project, "third", Role.ANNOTATOR)
    rule_for_the_first(pair, lead)
    report_boundary(layer=layer, actor=annotator, place=("a", 1), remark="Two in one")
    page.goto(reverse("study", args=[project.pk]))
    page.get_by_role("link", name="Mend…").click()
    page.locator(".mending label", has_text="und").click()
    page.get_by_role("button", name="Mend…").click()
    expect(page.get_by_text("colleague gets the pair back")).to_be_visible()
    page.get_by_role("button", name="Split the segment").click()

    page.goto(reverse("people", args=[project.pk]))
    row = page.get_by_role("row", name="colleague")
    row.get_by_role("combobox").select_option("none")
    row.get_by_role("button", name="Change").click()
    expect(page.get_by_text("annotator is then its only annotator")).to_be_visible()
    page.get_by_label("Successor").select_option(label="third")
    page.get_by_role("button", name="Remove colleague").click()
    page.get_by_role("link", name="colleague").click()
    expect(page.get_by_text("handed over to third")).to_be_visible()

    page.get_by_role("link", name="Die Fähre").click()
    expect(page.get_by_text("no longer fits", exact=True)).to_be_visible()
    page.get_by_role("button", name="Take back").last.click()
    page.get_by_text("Earlier rulings").last.click()
    page.locator("#rulings").get_by_role("button", name="Put back").click()
    expect(page.get_by_label("Reason").last).to_have_value("Only a topic")
