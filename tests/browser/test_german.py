from playwright.sync_api import expect

from tests.browser.bench import Bench
from tests.building import states


def test_the_interface_follows_the_browser_until_it_is_switched(visit, lead, pair):
    page = visit(lead, locale="de-DE")
    page.goto(f"/pairs/{pair.pk}/synopsis/")
    page.get_by_role("searchbox").fill("Kaffee")
    expect(page.locator("#found")).to_contain_text("Zeilen")

    page.get_by_role("button", name="English").click()
    expect(page.locator("#found")).to_contain_text("rows")
    expect(page.get_by_role("searchbox")).to_have_value("Kaffee")
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("lang", "en")

    page.get_by_role("button", name="Deutsch").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Werke")


def test_links_are_edited_in_the_german_workbench(visit, lead, layer):
    bench = Bench(visit(lead, locale="de-DE"), layer)
    bench.press("a")
    expect(bench.page.locator("#announcer")).to_contain_text("Verknüpfungen bestätigt: 1")
    expect(bench.page.locator("#progress")).to_contain_text("2 von 11 entschieden")

    bench.click("Nach Wertung annehmen")
    bench.page.get_by_label("Mindestwertung").fill("0.55")
    bench.press("Enter")
    expect(bench.page.locator("#progress")).to_contain_text("nach Wertung")
    expect(bench.page.locator("#saving")).to_have_text("Gespeichert")
    assert set(states(layer).values()) == {"confirmed", "threshold"}
