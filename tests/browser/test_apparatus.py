"""Reading the apparatus, and deciding on its variants by keyboard and mouse."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from annotations.texts.corrections import correct_passage
from tests import texts
from tests.app.deciding import decided, edit, lemmas, work_of
from tests.browser.auditing import Audit
from tests.building import make_pair, propose

EDITS = "**/apparatus/edit/**"


@pytest.fixture
def work(project, lead):
    return work_of(project, lead)


def open_apparatus(page, work):
    page.goto(reverse("work-apparatus", args=[work.pk]))
    expect(page.locator("#texts")).not_to_have_class("waiting")


def settle(page):
    expect(page.locator("#details")).not_to_have_attribute("aria-busy", "true")


def expect_entries(page, *entries):
    expect(page.locator("#part .entry")).to_have_text(list(entries))


def test_keys_typed_ahead_of_a_slow_server_all_count(page, work, lead, tolerated):
    tolerated.append("422")
    open_apparatus(page, work)
    held = []
    page.route(EDITS, lambda route: held.append(route), times=1)
    page.keyboard.type("jcStil\nd\njxnZu viel, so scheint es.\nj4cst\njs")
    page.keyboard.press("Control+z")
    expect(page.locator("#waiting")).to_be_visible()
    held[0].continue_()
    expect(page.locator("#said")).to_contain_text("Undone")
    expect_entries(
        page,
        "alte] junge B Stil",
        "heim] fort B Zu viel, so scheint es.",
        "hab den] habe den B Stil",
        "Kahn] Nachen B",
        "hab] habe B",
    )

    page.keyboard.type("dk")
    expect(page.locator("#trouble")).to_contain_text("only be divided between two of its words")
    page.keyboard.type("rvkk")
    expect(page.locator(".entry.current")).to_have_text("Mann] Knabe B dismissed Stil")
    expect(page.locator("#trouble")).to_be_hidden()
    page.keyboard.type("x")
    page.keyboard.press("Shift+M")
    expect(page.locator(".entry.current")).to_have_text("alte Mann] junge Knabe B Stil")
    settle(page)
    assert decided(lead, work) == {"alte Mann": "Stil", "heim": "Zu viel, so scheint es."}


def test_the_mouse_does_the_same_and_all_is_accessible(page, work, lead):
    def press(name):
        page.get_by_role("button", name=name).click()

    audit = Audit()
    open_apparatus(page, work)
    page.locator(".base-text").get_by_text("Kahn").hover()
    expect(page.locator(".entry.lit")).to_have_text("Kahn] Nachen B")
    page.locator(".entry", has_text="junge").click()
    expect(page.locator(".base-text .current")).to_have_text("alte Mann")
    expect(page.locator(".readings dt")).to_have_text(["A C", "B"])
    press("Boundaries")
    press("Join next")
    press("Divide")
    page.wait_for_selector("dialog[open]")
    audit(page, "dividing", "dialog[open]")
    press("Knabe")
    press("Category")
    page.get_by_role("textbox", name="Category of this variant").fill("Alter")
    audit(page, "category", "dialog[open]")
    press("Give category")
    expect(page.locator(".entry.current")).to_have_text("alte] junge B Alter")
    assert lemmas(lead, work)[:2] == ["alte", "Mann ging heim"]
    expect(page.locator("#views [aria-current]")).to_have_text("Apparatus")
    settle(page)
    audit(page, "apparatus")

    page.get_by_label("spelling").check()
    page.locator(".base-text").get_by_text("hab").first.click()
    press("Spelling everywhere")
    expect(page.locator("#said")).to_contain_text("hab/habe")
    expect(page.locator(".entry.current")).to_have_text("Kahn] Nachen B")
    expect(page.locator("#part .entry")).to_have_count(3)
    press("Undo")
    expect(page.locator("#part .entry")).to_have_count(5)

    page.keyboard.press("w")
    page.wait_for_url("**/words/**")
    page.keyboard.type("k")
    expect(page.locator("tr").last).to_contain_text("Knabe")
    page.get_by_label("Base text").select_option(label="B")
    expect(page.locator("tr th")).to_have_text(["B", "A C"])
    audit(page, "word by word")
    audit.expect_no_fault()


def test_a_note_outlasts_a_colleague_a_lost_connection_and_a_reload(
    page, work, lead, annotator, tolerated
):
    tolerated += ["409", "ERR_FAILED"]
    # Each key is to come before the page has heard of the colleague's edit.
    page.route("**/pulse/", lambda route: route.fulfill(json={}))
    open_apparatus(page, work)
    page.keyboard.type("jnMeine")
    edit(annotator, work, "alte Mann", category="Stil")
    page.keyboard.press("Escape")
    expect(page.locator(".entry.current")).to_have_text("alte Mann] junge Knabe B Stil Meine")

    page.keyboard.type("jnZweite")
    edit(annotator, work, "heim", note="Ihre")
    page.keyboard.press("Enter")
    expect(page.locator("#trouble")).to_contain_text("had changed meanwhile")
    page.get_by_role("button", name="Go on writing").click()
    expect(page.locator("textarea")).to_have_value("Ihre\n\nZweite")
    page.route(EDITS, lambda route: route.abort())
    page.keyboard.type(" Notiz\n")
    expect(page.locator("#trouble")).to_contain_text("does not answer")
    page.once("dialog", lambda question: question.accept())
    page.reload()
    expect(page.locator("#drafts .note")).to_have_text("Ihre Zweite Notiz")
    page.get_by_role("button", name="Go on writing").click()
    page.keyboard.press("Enter")
    expect(page.locator("#trouble")).to_contain_text("does not answer")
    page.unroute(EDITS)
    expect(page.locator("#drafts")).to_be_empty()
    settle(page)
    assert decided(lead, work) == {"alte Mann": "Stil Meine", "heim": "Ihre\n\nZweite Notiz"}

    page.keyboard.type("jjcBoot")
    edit(annotator, work, "Kahn", note="Gesehen")
    page.keyboard.press("Enter")
    expect(page.locator(".entry.current")).to_have_text("Kahn] Nachen B Boot Gesehen")
    edit(annotator, work, "Kahn", dismissed=True)
    page.keyboard.type("xx")
    expect(page.locator("#part .entry")).to_have_count(3)
    expect(page.locator("#trouble")).to_contain_text("had been dismissed")
    settle(page)
    assert lemmas(lead, work) == ["alte Mann", "heim", "hab"]

    page.locator("#part .entry", has_text="heim").click()
    second = work.versions.get(siglum="B")
    correct_passage(version=second, actor=lead, number=1, span=(21, 25), words="heim")
    page.keyboard.type("x")
    expect(page.locator(".loose")).to_contain_text("Zweite Notiz")
    expect(page.locator(".entry.current")).to_have_text("hab] habe B")
    settle(page)


def test_a_reader_goes_from_variant_to_variant_through_a_book(visit, project, lead, reader):
    first = texts.numbered(1200)
    second = first.replace("Nummer 3 steht", "Nummer 3 liegt").replace("1190 steht", "1190 sitzt")
    pair = make_pair(project, lead, first, second)
    propose(pair, {(n, n) for n in range(1200)})
    page = visit(reader)
    open_apparatus(page, pair.work)
    page.keyboard.type("jxjj")
    expect(page.locator("#said")).to_have_text("There is no further variant.")
    expect(page.locator(".entry.current")).to_have_text("steht] sitzt B")
    expect(page.locator(".base-text .current")).to_be_in_viewport()
    expect(page.locator("#details")).to_contain_text("§ 1190")
    page.reload()
    expect(page.locator(".entry.current")).to_be_in_viewport()
    page.locator("#base").select_option(label="B")
    expect(page.locator("#part .entry")).to_have_text("sitzt] steht A")
    expect(page.locator(".target")).to_be_in_viewport()
    page.get_by_role("link", name="Previous").last.click()
    expect(page.locator("#part .entry")).to_have_count(0)
    page.go_back()
    expect(page.locator("#part .entry")).to_have_count(1)
