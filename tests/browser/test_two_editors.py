"""Two editors at one pair, each in a browser of their own."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from annotations.variants import editing
from annotations.variants.names import name_of, state_of
from annotations.works.pairs import shared_layer
from tests import texts
from tests.app.deciding import seen
from tests.browser.auditing import Audit
from tests.browser.bench import Bench
from tests.building import fresh, make_pair, overlay_of, propose, work_off_tasks
from tests.sharing import Tab
from tests.studying import assign

SHOWN = "segments => segments.map(s => [s.dataset.state, s.querySelector('.note').textContent])"
POLL = """() => [0, 600].forEach(delay =>
    setTimeout(() => document.dispatchEvent(new Event("visibilitychange")), delay))"""
SELECT = """element => {
    const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
    getSelection().setBaseAndExtent(text, 0, text, 4);
}"""


def numbered_pair(project, lead, count):
    pair = make_pair(project, lead, texts.numbered(count), texts.numbered(count, "Der Satz"))
    propose(pair, [(n, n) for n in range(count)])
    return pair


@pytest.fixture
def shared(project, lead):
    return shared_layer(pair=numbered_pair(project, lead, 40), actor=lead)


def hurry(*pages):
    """Poll now, as a page does that comes back into sight, and again when a click has died away."""
    for page in pages:
        page.evaluate(POLL)


def expect_as_stored(bench, layer):
    bench.saved()
    overlay = overlay_of(layer)
    for side in "ab":
        places = [(side, n) for n in range(len(overlay.sides[side]))]
        stored = [[overlay.state(place), overlay.note(place)] for place in places]
        bench.page.wait_for_function(
            f"""([side, stored]) => JSON.stringify(stored) === JSON.stringify(
                ({SHOWN})([...document.querySelectorAll(`#pane-${{side}} .segment`)]))""",
            arg=[side, stored],
        )


def write_note(bench, text):
    bench.press("n")
    bench.page.keyboard.type(text)


def test_two_editors_correct_a_pair_at_once_settle_a_question_and_publish(
    visit, annotator, shared, lead, tolerated, settings, live_server
):
    tolerated.append("409")
    one, two = Bench(visit(lead), shared), Bench(visit(annotator), shared, at="a21")
    expect(two.page.locator("#whose")).to_contain_text("Shared layer")

    # Both type ahead in different passages, and each undo takes back its own.
    for mine, theirs in zip([*"aa0aa", "Control+z"], [*"a0aax", "Control+z"], strict=True):
        one.press(mine)
        two.press(theirs)
    one.saved()
    two.saved()
    hurry(one.page, two.page)
    for bench in one, two:
        bench.expect_states(a3="no-counterpart", a4="confirmed", a5="proposed", a24="confirmed")
        expect_as_stored(bench, shared)
        expect(bench.page.locator("#progress")).to_contain_text("14 of 80")
    one.expect_focus("a5")
    two.expect_focus("a25")
    two.segment("a1").click()
    expect(two.page.locator("#details .by")).to_have_text("lead: B\xa01 confirmed")

    # A note that is half typed outlasts a colleague's note on the same segment, and a typo fix.
    two.segment("a5").click()
    two.press(" ")
    write_note(two, "Mine")
    write_note(one, "Theirs")
    one.press("Enter")
    one.saved()
    top = two.segment("a5").bounding_box()["y"]
    Tab(shared.pair, lead).fix("a", 1, f"Satz Nummer zwei ist {'sehr ' * 20}lang.")
    hurry(two.page)
    expect(two.segment("a2")).to_contain_text("Nummer zwei")
    expect(two.segment("a5").locator(".note")).to_have_text("Theirs")
    expect(two.segment("a5")).to_have_attribute("aria-selected", "true")
    two.expect_focus("a5")
    assert two.segment("a5").bounding_box()["y"] == pytest.approx(top, abs=2)
    two.page.keyboard.type(" too")
    two.press("Enter")
    alarm = two.page.locator("[data-trouble=conflict]")
    expect(alarm).to_contain_text("lead changed the same passage")
    expect(alarm.locator("q")).to_have_text(["Theirs", "Mine too"])
    alarm.get_by_role("button", name="Keep both notes").click()
    expect_as_stored(two, shared)
    hurry(one.page)
    expect(one.segment("a5").locator(".note")).to_have_text("Theirs\nMine too")

    # One asks, and the other settles it.
    two.press("Escape")
    two.page.keyboard.type("iFifth or sixth?\n")
    expect(two.page.locator("#comments-dialog .comments > li")).to_have_count(1)
    two.press("Escape")
    hurry(one.page)
    one.segment("a5").locator(".asked").click()
    one.page.get_by_label("Your answer").fill("The fifth.")
    one.page.get_by_role("button", name="Answer and resolve").click()
    expect(one.page.locator(".asked")).to_have_count(0)
    hurry(two.page)
    expect(two.page.locator(".asked")).to_have_count(0)

    # The lead publishes. Anybody can read the corrected text, and nobody what the two discussed.
    settings.PUBLIC_URL = live_server.url
    one.page.goto(reverse("work-web-edition", args=[shared.pair.work_id]))
    one.page.get_by_role("button", name="Save and make a preview").click()
    one.page.wait_for_load_state()
    work_off_tasks()
    one.page.get_by_role("link", name="Publish…").click()
    one.page.get_by_label("Public address").fill("ferry")
    one.page.get_by_role("button", name="Publish", exact=True).click()
    expect(one.page.locator("a[href$='/editions/ferry/']").first).to_be_visible()
    public = visit(None)
    public.goto("/editions/ferry/")
    public.locator("main a[href*='.html']").first.click()
    expect(public.locator("main")).to_contain_text("Nummer zwei")
    assert not re.search("Fifth or sixth|The fifth|annotator", public.content())


def test_edits_that_waited_through_a_reload_are_asked_about_where_they_meet_a_colleagues(
    visit, shared, lead, annotator, tolerated
):
    tolerated += ["409", "404", "ERR_FAILED"]
    bench, theirs = Bench(visit(annotator), shared, at="a11"), Tab(shared.pair, lead)
    page = bench.page
    page.route("**/edits/", lambda route: route.abort())
    bench.press(*"aaaaa", "Control+z")
    bench.expect_states(a14="confirmed", a15="proposed")
    theirs.mark("a", 11, 13)
    theirs.link((14, 14))
    theirs.split("a", 4)
    theirs.look().fix("a", 2, "Kurz.")
    page.unroute("**/edits/")
    bench.reload()
    alarm = page.locator("[data-trouble=conflict]")
    expect(alarm).to_contain_text("A\xa013 no counterpart")
    audit = Audit()
    audit(page, "a conflict", ":is(#alarm, #whose)")
    assert audit.faults == []
    alarm.get_by_role("button", name="Apply my edit anyway").click()
    expect(alarm).to_contain_text("A\xa015 no counterpart")
    alarm.get_by_role("button", name="Discard this edit").click()
    # Both confirmed the fifth, so the undo had nothing of its own to take back.
    expect_as_stored(bench, shared)
    bench.expect_states(a12="confirmed", a13="confirmed", a14="confirmed", a15="no-counterpart")
    bench.expect_states(a16="confirmed")

    # Somebody who is made blind gets no more news, and is told that an edit is kept.
    bench.segment("a20").click()
    assign(fresh(shared).pair, lead, annotator)
    with page.expect_response("**/news/?*") as news:
        hurry(page)
    assert news.value.status == 404
    bench.press("0")
    expect(page.locator("#alarm [data-trouble=forbidden]")).to_be_visible()


def test_synopsis_and_apparatus_follow_without_disturbing(visit, project, lead, annotator):
    pair = numbered_pair(project, lead, 120)
    page, theirs = visit(annotator), Tab(pair, lead)
    page.goto(reverse("pair-synopsis", args=[pair.pk]) + "?row=20")
    row = page.locator('.row[data-row="22"]')
    row.locator(".more").focus()
    row.locator(".words").first.evaluate(SELECT)
    top = row.bounding_box()["y"]
    overtaken = []

    def overtake(route):
        """The colleague is so quick that no further rows ever fit the page."""
        theirs.note("b", 0, f"Edit {len(overtaken)}")
        overtaken.append(route.continue_())

    page.route(re.compile(r"/rows/.*first="), overtake)
    for number in 10, 22:
        theirs.note("b", number, "Compare the print.")
    hurry(page)
    expect(row.locator(".note")).to_have_text("Compare the print. – lead")
    expect(page.locator('.row[data-row="0"] .note')).to_contain_text("Edit")
    expect(row.locator(".more")).to_be_focused()
    assert page.evaluate("getSelection().toString()") == "Satz"
    assert row.bounding_box()["y"] == pytest.approx(top, abs=2)
    page.locator(".block").last.evaluate("block => block.scrollIntoView()")
    expect(page.locator('.row[data-row="99"]')).to_be_in_viewport()

    page.unroute_all(behavior="wait")
    page.goto(reverse("pair-apparatus", args=[pair.pk]))
    page.locator(".entry").nth(12).click()
    comparison = seen(lead, pair.work)
    variant = comparison.variants[12]
    named = {name_of(comparison, variant): state_of(variant)}
    editing.decide(comparison=comparison, actor=lead, variants=named, note="An article.")
    hurry(page)
    expect(page.locator(".entry.current .note")).to_have_text("An article.")
    expect(page.locator(".entry.current")).to_be_focused()
    expect(page.locator("#details")).to_contain_text("last edited by lead")
