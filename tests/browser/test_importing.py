"""A lead imports one release over another, and learns what changed."""

from django.urls import reverse
from playwright.sync_api import expect

from annotations.people.accounts import create_project
from tests import texts
from tests.building import make_pair
from tests.studying import OTHER_LINKS, annotate, released, settle


def test_a_later_release_says_what_it_changed(page, request, project, pair, lead, annotator):
    make_pair(project, lead, texts.FIRST, texts.SECOND, "Not begun")
    annotate(pair, lead, annotator)
    first = released(project, lead)
    annotate(pair, lead, lead, OTHER_LINKS)
    for dispute in (0, 1):
        settle(pair, lead, dispute, 1)
    second = released(project, lead, "Ferry 2.0")
    elsewhere = create_project(actor=lead, name="Elsewhere")
    request.getfixturevalue("worker")

    for content, result in ((first, "Imported"), (second, "Updated")):
        page.goto(reverse("bulk-import", args=[elsewhere.pk]))
        file = {"name": "ferry.zip", "mimeType": "application/zip", "buffer": content}
        page.get_by_label("Files: texts").set_input_files(file)
        page.get_by_role("button", name="Import").click()
        expect(page.get_by_role("cell", name=result, exact=True)).to_be_visible()
    expect(page.get_by_role("table")).to_contain_text("Links that leave the gold: A 2 ↔ B 5.")

    page.goto(reverse("releases", args=[project.pk]))
    page.get_by_text("Pairs that it would leave out").click()
    expect(page.get_by_role("link", name="Not begun (A ↔ B)")).to_be_visible()
