"""A lead and two annotators, from invitation to release."""

import json

from playwright.sync_api import expect

from tests import texts
from tests.browser.bench import Bench
from tests.studying import unzipped


def tab(page, name):
    page.get_by_role("navigation", name="This project").get_by_role("link", name=name).click()


def join(visit, lead_page, name):
    tab(lead_page, "People")
    lead_page.get_by_role("button", name="Make an invitation link").click()
    page = visit(None)
    page.goto(lead_page.locator("#link").input_value())
    page.get_by_label("Username").fill(name)
    for field in page.get_by_label("Password").all():
        field.fill("a long ferry ride")
    page.get_by_role("button", name="Join the project").click()
    expect(page.get_by_text("No pair is assigned to you yet")).to_be_visible()
    return page


def annotate(page, links):
    page.reload()
    page.get_by_role("link", name="Go on with the next pair").click()
    bench = Bench(page)
    expect(page.locator('.segment[data-state="proposed"]')).to_have_count(0)
    for i, j in sorted(links):
        for name in (f"a{i + 1}", f"b{j + 1}"):
            bench.segment(name).locator(".number").click()
        bench.press("Enter")
        bench.saved()
        bench.expect_states(**{f"b{j + 1}": "confirmed"})
    return bench


def hand_in(bench):
    bench.press("r", "Enter")
    expect(bench.page.locator("#progress")).to_contain_text("11 of 11 decided")
    bench.press("f", "Enter")
    expect(bench.page.get_by_role("heading", name="1 of 1 pairs submitted")).to_be_visible()


def test_a_study_goes_from_invitation_to_release(page, visit, worker, tolerated, tmp_path):
    page.goto("/")
    page.get_by_role("link", name="Team and studies").click()
    page.get_by_label("Name of the project").fill("Ferry study")
    page.get_by_role("button", name="Create the study").click()
    first, second = join(visit, page, "first"), join(visit, page, "second")

    (tmp_path / "ferry").mkdir()
    for name, text in {"A": texts.FIRST, "B": texts.SECOND, "C": ""}.items():
        (tmp_path / "ferry" / f"{name}.txt").write_text(text, "utf-8")
    tab(page, "Import")
    page.get_by_label("Or a whole folder").set_input_files(tmp_path)
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Imported: 2. Here already: 0. Not imported: 1.")).to_be_visible()
    tab(page, "Assign")
    page.get_by_label("in percent").fill("100")
    page.get_by_role("button", name="Assign the pairs").click()
    expect(page.get_by_text("1 pair is assigned.")).to_be_visible()

    bench = annotate(first, texts.LINKS)
    bench.press("g")
    expect(first.get_by_role("heading", name="Link by meaning")).to_be_visible()
    first.get_by_role("dialog").get_by_role("button", name="Close").click()
    first.get_by_role("button", name="Report a boundary").click()
    first.get_by_label("What is wrong?").fill("Two sentences in one")
    bench.press("Enter")
    expect(first.locator("#announcer")).to_have_text("The lead has your report.")
    tolerated.append("422")
    bench.press("f", "Enter")
    expect(first.locator("#trouble")).to_contain_text("2 segments still need your decision")
    hand_in(bench)
    hand_in(annotate(second, texts.LINKS - {(1, 4)} | {(2, 5)}))

    tab(page, "Agreement")
    expect(page.locator(".pooled .kappa")).to_have_text("0.573")
    tab(page, "Overview")
    expect(page.get_by_text("Two sentences in one")).to_be_visible()
    page.get_by_role("link", name="Adjudicate", exact=True).click()
    for key, reason in [("1", "The sentence was split."), ("0", "Only the tone is alike.")]:
        expect(page.locator("#ruling")).to_be_focused()
        page.keyboard.press(key)
        page.keyboard.type(reason)
        with page.expect_navigation():
            page.keyboard.press("Enter")
    page.get_by_role("link", name="Go to the releases").click()
    page.get_by_label("Name").fill("Ferry 1.0")
    page.get_by_label("Licence").fill("CC0 1.0")
    page.get_by_role("button", name="Make the release").click()
    with page.expect_download() as started:
        page.get_by_role("link", name="Download the ZIP").click()
    gold = json.loads(unzipped(started.value.path().read_bytes())["gold.jsonl"])
    assert {tuple(link) for link in gold["links"]} == texts.LINKS

    second.reload()
    second.get_by_role("link", name="Compare with the gold").click()
    expect(second.get_by_text("The gold differs from your work in 2 places.")).to_be_visible()
    expect(second.get_by_text("The sentence was split.")).to_be_visible()
