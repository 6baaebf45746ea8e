"""The author's notes, lines of verse and struck-out words, as an annotator works with them."""

from playwright.sync_api import expect

from tests import texts
from tests.browser.auditing import Audit
from tests.browser.bench import Bench
from tests.building import states
from tests.marked_pair import layer_on
from tests.source_files import tei


def test_a_far_note_is_visited_and_linked_to_a_sentence_of_the_other_version(page, project, lead):
    rest = f"<p>{texts.numbered(200)}</p>"
    first = tei(f'<p>Sie kam.<note place="foot">Es war Mai.</note></p>{rest}')
    second = tei(f"<p>Sie kam. Es war Mai.</p>{rest}")
    layer = layer_on(project, lead, first, second, links={(0, 0)})
    bench = Bench(page, layer, "a1")
    bench.press("v")
    bench.expect_focus("a202")
    bench.press("Space", "v", "ArrowRight", "j", "Enter")
    expect(bench.segment("b2")).to_have_attribute("data-state", "confirmed")
    bench.saved()
    assert states(layer) == {(0, 0): "proposed", (201, 1): "confirmed"}


def test_notes_and_verse_are_reached_split_and_accessible(page, project, lead):
    layer, audit = layer_on(project, lead), Audit()
    bench = Bench(page, layer, "a1")
    bench.press("v")
    expect(page.locator("#announcer")).to_have_text("The author has no note on this segment.")
    bench.segment("a3").get_by_text("b)").click()
    bench.expect_focus("a8")
    bench.press("k", "m")
    expect(page.locator("#trouble")).to_contain_text("begins an author’s note")

    # The sign goes with the second half of its sentence, and the way back follows it.
    bench.press("Escape", "v", "s")
    page.locator("dialog[open]").get_by_text("früh").click()
    expect(bench.segment("a3").locator(".words")).to_have_text("spät früh ab.a)")
    bench.press("End", "k", "v")
    bench.expect_focus("a3")
    bench.press("/", "1", "5", "Enter")
    bench.expect_focus("a6")

    bench.segment("a7").click()
    expect(page.locator("#details")).to_contain_text("Note a) belongs to")
    audit.unfolded(page, "workbench")
    page.locator("#toolbar summary").click()
    page.get_by_label("Show struck-out words").click()
    expect(page.locator("#texts").get_by_text("spät")).to_be_hidden()
    bench.press("j")
    bench.expect_focus("a8")

    page.get_by_role("link", name="Read in context").click()
    expect(page.get_by_text("spät")).to_be_hidden()
    page.get_by_label("Show struck-out words").check()
    expect(page.get_by_text("spät")).to_be_visible()
    page.get_by_label("Line").fill("15")
    page.keyboard.press("Enter")
    expect(page.locator("#here")).to_have_text("das Boot ist schmal.")
    audit(page, "reading")
    audit.expect_no_fault()


def test_copied_words_come_without_signs_numbers_and_struck_out_words(page, project, lead):
    layer = layer_on(project, lead)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    def copied(element):
        element.select_text()
        page.keyboard.press("Control+c")
        return page.evaluate("navigator.clipboard.readText()").strip()

    bench = Bench(page, layer, "a1")
    assert copied(bench.segment("a2").locator(".words")) == "Die 😀 Fähre legte früh ab."
    assert copied(bench.segment("a8").locator(".words")) == "Es waren zwölf Bauern."
    bench.segment("b2").click()
    # The panel of the earlier segment stands for a moment, with the same words and another link.
    expect(page.locator("#details:not(.outdated) > [data-segment^=b-]")).to_be_attached()
    expect(page.locator("#focused-links")).to_contain_text("Die 😀 Fähre legte früh ab.")
    page.get_by_role("link", name="Read in context").click()
    page.wait_for_url("**/versions/**")
    assert copied(page.locator("p.words").last) == (
        "Jakob.\nDer Fluss ist weit,\ndas Boot ist schmal."
    )
