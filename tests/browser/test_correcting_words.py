"""The dialog "Words", over the workbench and over the synopsis."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from annotations.layers.word_decisions import word_decisions_of
from annotations.texts.corrections import correct_passage
from annotations.works.pairs import shared_layer
from tests.browser.auditing import Audit
from tests.browser.bench import Bench
from tests.building import fresh, make_pair, propose, states

FIRST = "Mein Herz ist heute sehr schwer. Der Kahn liegt still am Ufer. Niemand kommt."
SECOND = "Mein Kopf ist heute sehr schwer. Der alte Kahn liegt still am Ufer. Niemand kommt."


@pytest.fixture
def pair(project, lead):
    pair = make_pair(project, lead, FIRST, SECOND)
    propose(pair, [(0, 0), (1, 1), (2, 2)])
    return pair


def word(page, side, text):
    return page.locator(f"#words-{side}").get_by_role("option", name=text, exact=True)


def button(page, name):
    return page.locator("#words-dialog").get_by_role("button", name=name)


def expect_saved(page):
    expect(page.locator("#words-saving")).to_have_text("Saved")


def held(page, pattern):
    """A list that gets the next such request, which waits until the test lets it go on."""
    routes = []
    page.route(pattern, lambda route: routes.append(route), times=1)
    return routes


def let_go(page, routes):
    while not routes:
        page.wait_for_timeout(20)
    routes[0].continue_()


def decided(layer):
    return sorted((one.kind, *one.words) for one in word_decisions_of(fresh(layer)))


def test_keys_typed_ahead_or_offline_correct_words_and_the_workbench_undoes_them(
    page, layer, tolerated
):
    tolerated.append("ERR_INTERNET_DISCONNECTED")
    bench = Bench(page, layer)
    bench.press("e", "ArrowRight", " ", "s", "Shift+ArrowLeft", "Enter")
    bench.press("j", "s", "ArrowRight", "0", "Control+z", "x", "Escape", "a")
    bench.expect_states(a2="confirmed")
    bench.saved()
    both = [("link", "Herz", "Mein Kopf"), ("unlinked", "", "alte")]
    assert decided(layer) == both
    bench.press("Control+z", "Control+z")
    expect(page.locator("#announcer")).to_have_text("Undone: a decision on words")
    assert decided(layer) == both[:1]

    bench.expect_focus("a2")
    bench.press("e")
    expect(word(page, "a", "Der")).to_contain_class("cursor")
    page.context.set_offline(True)
    bench.press("Enter", "j", "ArrowRight", "0")
    expect(word(page, "b", "Der")).to_have_attribute("data-state", "link")
    expect(page.locator("#words-alarm p:visible")).to_contain_text("kept in this browser")
    expect(page.locator("#words-said")).to_contain_text("still the same passage")
    page.context.set_offline(False)
    expect_saved(page)
    assert decided(layer) == [("link", "Der", "Der"), both[0]]

    # A key that waits for the next passage is about its words, though the dialog is to be closed.
    passage = held(page, "**/correct-words/*go=next*")
    bench.press("j", "x")
    button(page, "Close").click()
    let_go(page, passage)
    bench.expect_focus("a3")
    bench.saved()
    assert decided(layer)[-1] == ("unlinked", "Niemand", "")
    assert set(states(layer).values()) == {"proposed"}


def test_the_mouse_corrects_words_from_the_synopsis_while_the_text_is_corrected(
    page, pair, lead, tolerated
):
    tolerated.append("409")
    page.goto(reverse("pair-synopsis", args=[pair.pk]))
    page.locator('[data-row="1"]').hover()
    page.locator('[data-row="1"] .more').click()
    page.get_by_role("group", name="Correct word links").get_by_role("button").click()
    button(page, "Reset the passage").click()
    expect(page.locator("#words-said")).to_contain_text("Nothing is decided")
    word(page, "a", "Kahn").click()
    word(page, "b", "alte").drag_to(word(page, "b", "Kahn"))
    expect(page.locator("#words-about")).to_contain_text("Kahn ↔ alte Kahn")
    # Opened again at once, it waits for the edit, and so knows the state that this has made.
    edit, asked = held(page, "**/edits/"), []
    page.on("request", lambda request: asked.append(request.url))
    button(page, "Link the words").click()
    page.keyboard.press("Escape")
    page.keyboard.press("e")
    page.evaluate("new Promise(requestAnimationFrame)")
    assert not any("correct-words" in url for url in asked)
    let_go(page, edit)
    expect(word(page, "a", "Kahn")).to_have_attribute("data-is-decided", "yes")
    layer = shared_layer(pair=pair, actor=lead)
    assert decided(layer) == [("link", "Kahn", "alte Kahn")]

    # The passage moves on in its text, and loses the word that was linked.
    version = pair.a.version
    at = FIRST.index("Kahn")
    correct_passage(version=version, actor=lead, number=1, span=(at, at + 4), words="Dampfer")
    correct_passage(version=version, actor=lead, number=2, span=(0, 4), words="Mein armes")
    word(page, "a", "liegt").click()
    word(page, "a", "am").click(modifiers=["Shift"])
    button(page, "No counterpart").click()
    expect(word(page, "a", "Dampfer")).to_be_visible()
    button(page, "Apply my edits too").click()
    expect(word(page, "a", "still")).to_have_attribute("data-state", "no-counterpart")
    expect(page.locator("#words-findings")).to_contain_text("The text was changed here.")
    audit = Audit()
    audit(page, "words", "dialog[open]")
    audit.expect_no_fault()
    button(page, "Remove").click()
    button(page, "Previous passage").click()
    expect(word(page, "a", "armes")).to_be_visible()
    assert decided(layer) == [("no-counterpart", "liegt still am", "")]

    button(page, "Undo").click()
    expect(button(page, "Remove")).to_be_visible()
    button(page, "Close").click()
    expect(page.locator('[data-row="1"]')).to_contain_text("Dampfer")
    expect(page.locator('[data-row="1"] .more')).to_be_focused()
