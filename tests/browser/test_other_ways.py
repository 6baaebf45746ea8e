"""Working at 200% zoom, with a screen reader, and in a script that runs from right to left."""

from django.urls import reverse
from playwright.sync_api import expect

from annotations.models import Version
from tests import texts
from tests.browser.auditing import ZOOMED
from tests.browser.bench import Bench
from tests.building import make_pair, propose


def long_pair(project, lead):
    pair = make_pair(project, lead, texts.numbered(60), texts.numbered(60, "Vers"))
    propose(pair, {(n, n) for n in range(60)})
    return pair


def test_zoomed_in_the_workbench_has_commands_texts_and_details_on_screen(visit, project, lead):
    page = visit(lead, viewport=ZOOMED)
    page.goto(reverse("open-workbench", args=[long_pair(project, lead).pk]))
    bench = Bench(page)
    bench.press(*"a" * 12)
    bench.expect_focus("a13")
    accept = page.get_by_role("button", name="Accept", exact=True)
    for shown in (bench.segment("a13"), bench.segment("b13"), page.locator("#details"), accept):
        expect(shown).to_be_in_viewport(ratio=0.95)
    assert page.locator("#pane-a").bounding_box()["height"] >= 0.45 * ZOOMED["height"]


def test_zoomed_in_the_synopsis_leaves_the_screen_to_the_texts(visit, project, lead):
    page = visit(lead, viewport=ZOOMED)
    page.goto(reverse("pair-synopsis", args=[long_pair(project, lead).pk]) + "?row=30")
    expect(page.locator(".target")).to_be_in_viewport(ratio=0.95)
    expect(page.locator("#heads")).to_be_in_viewport(ratio=0.95)
    heads, row = (page.locator(name).bounding_box() for name in ("#heads", ".target"))
    assert heads["y"] + heads["height"] - 2 <= row["y"] < 0.15 * ZOOMED["height"]
    page.get_by_role("searchbox").focus()
    expect(page.get_by_role("searchbox")).to_be_in_viewport(ratio=0.95)


def test_a_screen_reader_is_told_each_link_and_its_state(page, layer):
    bench = Bench(page, layer)
    pane, first = page.get_by_role("listbox").first, bench.segment("a1")
    counterpart = bench.segment("b3").locator(".words").inner_text()
    expect(pane).to_have_attribute("aria-activedescendant", first.get_attribute("id"))
    expect(first).to_have_accessible_description(f"Link to B 3, proposed: {counterpart}")
    bench.press("a", "Home")
    expect(first).to_have_accessible_description(f"Link to B 3, confirmed: {counterpart}")


def test_the_two_texts_are_one_stop_for_the_tab_key(page, layer):
    bench = Bench(page, layer)
    # The details bring stops of their own, which must not arrive between the two keys.
    page.wait_for_selector("#details:not(.outdated) button")
    bench.press("Tab")
    expect(page.locator(".pane:focus")).to_have_count(0)
    bench.press("Shift+Tab")
    expect(page.locator("#pane-a")).to_be_focused()


def test_hebrew_runs_from_right_to_left(page, project, lead):
    twice = "ויהי ערב ויהי בקר יום {0}. ויהי אור גדול יום {0}."
    pair = make_pair(project, lead, twice.format("אחד"), twice.format("ראשון"))
    Version.objects.update(language="he")
    propose(pair, {(0, 0), (1, 1)})
    page.goto(reverse("pair-overview", args=[pair.pk]))
    replaced = page.locator(".bars a", has_text="→").locator("[lang=he]")
    expect(replaced).to_have_count(2)
    old, new = (word.bounding_box()["x"] for word in replaced.all())
    assert old < new  # The arrow between them points to the right.
    for tab in ("Synopsis", "Workbench"):
        page.get_by_role("link", name=tab).click()
        expect(page.locator(".words:lang(he)").first).to_have_css("direction", "rtl")
    Bench(page).press("s")
    expect(page.locator(".parts label:focus-within")).to_contain_text("ערב")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".parts label:focus-within")).to_contain_text("ויהי")
