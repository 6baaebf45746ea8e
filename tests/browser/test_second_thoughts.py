"""Swapping versions, switching the language, cancelling and archiving lose nothing."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from annotations.models import Run, Version, Work
from annotations.models.studies import BulkImport, Release
from annotations.runs.requesting import start_run
from annotations.works.pairs import compare_versions
from annotations.works.storing import add_versions
from tests import texts
from tests.app.three import THIRD, add_third
from tests.browser.test_sources import given
from tests.building import source, work_off_tasks
from tests.source_files import apparatus, page_xml, tei


def click(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def to_german(page):
    click(page, "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")


def choose_much(page):
    page.goto("/new/")
    page.set_input_files("[name=a-file]", given("edition.xml", apparatus("xyz")))
    page.set_input_files("[name=b-file]", given("alt.txt", "Über Öl und Käse.".encode("cp850")))
    page.select_option("[name=a-witness]", "y")
    expect(page.locator(".excerpt").first).to_contain_text("um 2 Uhr")
    page.get_by_text("Take only a chapter").first.click()
    page.select_option("[name=a-chapter]", "1")
    expect(page.locator(".excerpt").first).not_to_contain_text("Abend")
    page.select_option("[name=b-encoding]", "cp850")
    page.select_option("[name=b-language]", "nl")
    page.fill("[name=a-last_words]", "Uhr ab.")


def stored():
    return [(one.current_text().content, one.language) for one in Version.objects.all()]


CHOSEN = [("Morgen\n\nDie Fähre legte um 2 Uhr ab.", "de"), ("Über Öl und Käse.", "nl")]


@pytest.mark.parametrize("times", [1, 2])
def test_swapping_takes_every_choice_along(page, project, times):
    choose_much(page)
    for _time in range(times):
        click(page, "Swap the versions")
    click(page, "Compare")
    expect(page.get_by_role("link", name="Review the links")).to_be_visible()
    assert stored() == (CHOSEN if times == 2 else CHOSEN[::-1])


def test_a_choice_that_fails_can_still_be_mended_after_a_swap(page, project):
    choose_much(page)
    page.fill("[name=a-last_words]", "Zeppelin")
    click(page, "Swap the versions")
    expect(page.locator("#b-errors")).to_contain_text("Zeppelin")
    expect(page.locator("select[name=b-witness]")).to_have_value("y")
    page.fill("#id_b-last_words", "Uhr ab.")
    click(page, "Compare")
    expect(page.get_by_role("link", name="Review the links")).to_be_visible()
    assert stored() == CHOSEN[::-1]


def test_switching_the_language_keeps_files_choices_and_titles(page, project):
    choose_much(page)
    page.fill("[name=title]", "Die Fähre")
    to_german(page)
    expect(page.locator(".drop strong")).to_have_text(["edition.xml", "alt.txt"])
    expect(page.locator("select[name=a-chapter]")).to_have_value("1")
    expect(page.locator("[name=title]")).to_have_value("Die Fähre")
    page.locator("#sources .primary").click()
    expect(page.locator(".crossing")).to_be_visible()
    assert (stored(), Work.objects.get().title) == (CHOSEN, "Die Fähre")
    page.goto("/new/")
    expect(page.locator(".chosen")).to_have_count(0)


def test_switching_the_language_keeps_other_forms_also_after_a_refusal(page, pair):
    page.goto(reverse("describe-version", args=[pair.b.version_id]))
    page.fill("[name=siglum]", "A")
    page.fill("[name=source_note]", "Marbach,\nMappe 3")
    page.select_option("#id_language", "fr")
    click(page, "Save")
    expect(page.get_by_text("Another version has the siglum")).to_be_visible()
    to_german(page)
    expect(page.locator("[name=source_note]")).to_have_value("Marbach,\nMappe 3")
    expect(page.locator("#id_language")).to_have_value("fr")

    page.goto(reverse("bulk-import", args=[pair.work.project_id]))
    page.set_input_files("#files", given("eins.txt", b"Eins."))
    click(page, "English")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("#files")).to_have_value("C:\\fakepath\\eins.txt")
    page.locator("main form .primary").first.click()
    expect(page.locator("#report")).to_be_visible()
    assert bytes(BulkImport.objects.get().files.get().content) == b"Eins."


def test_the_same_file_twice_is_asked_about(page, project):
    page.goto("/new/")
    for side in "ab":
        page.set_input_files(f"[name={side}-file]", given("druck.txt", texts.FIRST.encode()))
    click(page, "Compare")
    expect(page.locator("#b-errors")).to_contain_text("“druck” was given twice")
    assert not Work.objects.exists()
    page.get_by_label("Yes, take the same text again").check()
    click(page, "Compare")
    expect(page.locator("#pair-name")).to_have_text("A: druck ↔ B: druck")


def test_two_tei_documents_are_two_versions_and_two_pages_are_one(page, project):
    documents = [given(f"{n}.xml", tei(f"<p>Um {n} Uhr ab.</p>")) for n in range(4)]
    page.goto("/new/")
    page.set_input_files("[name=a-file]", documents[:2])
    click(page, "Compare")
    expect(page.locator("#pair-name")).to_have_text("A: 0 ↔ B: 1")

    work = Work.objects.get()
    pages = [given(f"seite{n}.xml", page_xml(line)) for n, line in enumerate(["Eins.", "Zwei."])]
    for files, total in ((documents[2:], 4), (pages, 5)):
        page.goto(reverse("new-version", args=[work.pk]))
        page.set_input_files("[name=a-file]", files)
        click(page, "Compare")
        expect(page.locator("#tabs")).to_be_visible()
        assert work.versions.count() == total


def after_a_refresh(page, fragment):
    """The second request shows that the answer to the first has been dealt with."""
    for _turn in range(2):
        with page.expect_response(lambda response: fragment in response.url):
            pass


def test_a_slow_click_on_cancel_counts(page, pair, lead):
    run = start_run(pair=pair, actor=lead)
    page.goto(pair.get_absolute_url())
    expect(page.locator(".tally")).not_to_be_empty()
    page.get_by_role("button", name="Cancel").hover()
    page.mouse.down()
    after_a_refresh(page, "/run/")
    page.mouse.up()
    expect(page.get_by_text("The alignment was cancelled.")).to_be_visible()
    assert Run.objects.get(pk=run.pk).state == "cancelled"


def test_a_link_in_a_list_that_refreshes_keeps_the_focus(page, project, lead):
    for name, state in (("One", "done"), ("Two", "queued")):
        Release.objects.create(project=project, actor=lead, name=name, state=state)
    page.goto(reverse("releases", args=[project.pk]))
    link = page.get_by_role("link", name="Download the ZIP")
    link.focus()
    after_a_refresh(page, "/releases/")
    expect(link).to_be_focused()


def test_a_works_page_shows_progress_and_then_the_plot(page, pair, lead):
    (third,) = add_versions(work=pair.work, actor=lead, sources=[source(THIRD)])
    waiting = compare_versions(a=pair.b.version, b=third, actor=lead)
    page.goto(pair.work.get_absolute_url())
    card = page.locator(f"#card-{waiting.pk}")
    expect(card.get_by_role("progressbar")).to_be_visible()
    expect(card.locator("canvas")).to_have_count(0)
    work_off_tasks()
    expect(card.get_by_role("progressbar")).to_have_count(0)
    expect(card.locator("canvas[width]")).to_be_visible()


def test_a_version_is_archived_and_restored_and_its_work_deleted(page, pair, lead):
    add_third(pair, lead)
    page.goto(pair.work.get_absolute_url())
    page.get_by_role("link", name="Archive…").nth(1).click()
    click(page, "Move to the archive")
    expect(page.locator(".cards h3")).to_have_text(["A ↔ C"])
    click(page, "Restore")
    expect(page.locator(".cards h3")).to_have_count(3)

    page.get_by_text("Rename or archive this work").click()
    click(page, "Move to the archive")
    click(page, "Archive", "link")
    page.get_by_role("link", name="Die Fähre").click()
    expect(page.get_by_role("link", name="Add a version")).to_have_count(0)
    click(page, "Delete for good", "link")
    page.get_by_label("I understand").check()
    click(page, "Delete for good")
    expect(page.get_by_text("was deleted for good")).to_be_visible()
    assert not Work.objects.exists()
