from playwright.sync_api import expect

from tests.browser.bench import Bench
from tests.reusing import COPY, add_lecture


def test_reuse_is_found_drawn_and_judged_by_keyboard(page, project, lead, pair, worker):
    add_lecture(project, lead)
    page.goto("/")
    page.get_by_role("link", name="Find reuse").click()
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".finding")).to_have_count(3)
    expect(page.locator(".word-links path")).to_have_count(len(COPY.split()))

    page.get_by_role("link", name="Precision").click()
    page.get_by_role("button", name="Draw the sample").click()
    card = page.locator("#judging")
    expect(card).to_be_focused()
    for key, shown in [
        ("r", "Finding 2 of 3"),
        ("ArrowLeft", "You marked this as right"),
        ("w", "Finding 2 of 3"),
        ("r", "Finding 3 of 3"),
        ("R", "All are marked"),
    ]:
        page.keyboard.press(key)
        expect(card).to_contain_text(shown)
    page.get_by_role("button", name="Hand in").click()
    expect(page.get_by_role("row", name="baseline")).to_contain_text("67%")


def test_similar_passages_load_on_demand_and_stay_open_as_the_focus_moves(
    page, project, lead, layer
):
    add_lecture(project, lead)
    asked = []
    page.on("request", lambda request: "/similar/" in request.url and asked.append(request.url))
    bench = Bench(page, layer)
    expect(page.locator("#measures")).to_contain_text("Edit distance 1")
    page.locator("#measures-switch").click()
    assert asked == []
    page.locator("#similar-switch").click()
    expect(page.locator("#similar")).to_contain_text(COPY)
    bench.press("j", "j")
    expect(page.locator("#similar")).to_contain_text("im ganzen Tal")
    bench.press("j")
    expect(page.get_by_text("How many words must be added")).to_be_visible()
