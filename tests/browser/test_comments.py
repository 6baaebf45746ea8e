"""Two editors talk about a passage, on every page that shows it."""

from django.urls import reverse
from playwright.sync_api import expect

from annotations.models.comments import Comment, Thread
from annotations.works.pairs import shared_layer
from tests.browser.auditing import Audit
from tests.browser.bench import Bench
from tests.commenting import words_of

_SELECT = """(words) => {
  const text = document.querySelector(".passage .words").firstChild;
  const start = text.data.lastIndexOf(words);
  getSelection().setBaseAndExtent(text, start, text, start + words.length);
}"""


def test_a_question_is_asked_answered_and_resolved_and_no_word_is_lost(
    visit, pair, lead, annotator, tolerated
):
    tolerated.append("ERR_FAILED")
    page, theirs, audit = visit(lead), visit(annotator), Audit()
    bench, dialog = Bench(page, shared_layer(pair=pair, actor=lead)), page.locator("dialog[open]")
    theirs.goto(reverse("work-synopsis", args=[pair.work_id]))

    # The question arrives, but not the answer to it. So it stays a draft, and is stored once.
    page.route("**/comments/?*", lambda route: (route.fetch(), route.abort()))
    page.keyboard.type("iSix or <seven>?\n")
    expect(dialog).to_contain_text("Your words are kept")
    page.unroute_all(behavior="wait")
    bench.reload()
    page.locator("#unsent-comment").get_by_role("button").click()
    page.keyboard.type(" See the proofs.\n")
    expect(dialog.locator("#asking")).not_to_have_attribute("open", "")
    assert Comment.objects.get().text == "Six or <seven>? See the proofs."
    assert Thread.objects.get().subject == "link"
    expect(page.locator(".segment .asked")).to_have_count(2)
    page.keyboard.type("Half a th")

    expect(theirs.locator(".row .asked")).to_have_count(2)
    theirs.locator(".row .asked").first.click()
    theirs.keyboard.type("Seven.\n")
    expect(dialog.locator(".comments > li")).to_have_count(2)
    page.keyboard.type("ought")
    expect(dialog.get_by_label("Your answer")).to_have_value("Half a thought")
    dialog.get_by_role("button", name="Change").click()
    page.keyboard.type("!\n")
    dialog.get_by_text("Earlier wordings").click()
    audit(page, "a thread", "dialog[open]")
    dialog.get_by_role("button", name="Restore").first.click()
    expect(dialog.locator("p.wording").first).to_have_text("Six or <seven>? See the proofs.")
    dialog.get_by_role("button", name="Answer and resolve").click()
    expect(page.locator(".asked")).to_have_count(0)
    bench.press("Escape", "a")
    bench.expect_states(a1="confirmed")

    page.goto(reverse("work-apparatus", args=[pair.work_id]))
    page.locator(".entry", has_text="Stahl").click()
    page.keyboard.type("iSteel?\n")
    expect(page.locator(".entry:has(.asked)")).to_contain_text("Stahl")

    page.goto(pair.a.version.get_absolute_url())
    expect(page.locator(".passage:has(.asked)")).to_contain_text("Stahl")
    page.evaluate(_SELECT, "Fähr")
    page.keyboard.type("iWhich ferry?\n")
    expect(page.locator(".passage .asked")).to_have_count(2)
    latest = Thread.objects.latest("pk")
    assert (words_of(latest), latest.spans[0][2]) == (["Fähr"], 70)

    page.goto(reverse("questions", args=[pair.work.project_id]))
    newest, older = (page.locator(".thread").nth(n) for n in (0, 1))
    newest.get_by_role("button", name="Delete").click()
    older.get_by_role("button", name="Resolve", exact=True).click()
    expect(page.locator("[data-counted=open]")).to_have_text("0")
    newest.get_by_role("button", name="Restore").click()
    expect(page.locator("[data-counted=open]")).to_have_text("1")
    audit(page, "questions")
    older.get_by_role("button", name="Reopen").click()
    expect(page.locator("[data-counted=open]")).to_have_text("2")
    expect(page.locator(".tabs [aria-current] .count")).to_have_text("2")
    older.get_by_role("link", name="In the apparatus").click()
    expect(page.locator(".entry.current .asked")).to_be_visible()
    audit.expect_no_fault()
