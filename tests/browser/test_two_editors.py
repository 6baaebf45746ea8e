"""Two editors at one pair, each in a browser of their own."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from annotations.layers.commands.notes import Note
from annotations.texts.corrections import correct_passage
from annotations.works.pairs import shared_layer
from tests import texts
from tests.browser.auditing import Audit
from tests.browser.bench import Bench
from tests.building import anchor, do, make_pair, overlay_of, propose, work_off_tasks

SHOWN = "segments => segments.map(s => [s.dataset.state, s.querySelector('.note').textContent])"
SELECT = """element => {
    const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
    getSelection().setBaseAndExtent(text, 0, text, 4);
}"""


@pytest.fixture
def shared(project, lead, annotator):
    pair = make_pair(project, lead, texts.numbered(40), texts.numbered(40, "Der Satz"))
    propose(pair, [(n, n) for n in range(40)])
    return shared_layer(pair=pair, actor=lead)


def hurry(*pages):
    """Poll now, as a page does that comes back into sight."""
    for page in pages:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def hold(page, pattern):
    """Keeps the requests back until what it returns is called."""
    held = []
    page.route(pattern, lambda route: held.append(route))

    def release():
        for route in held:
            route.continue_()
        page.unroute(pattern)

    return release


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


def fix_typo(layer, lead, old, new):
    version = layer.pair.a.version
    text = version.current_text()
    start = text.content.index(old)
    span = start, start + len(old)
    correct_passage(version=version, actor=lead, number=text.number, span=span, words=new)


def test_two_editors_correct_a_pair_at_once_settle_a_question_and_publish(
    visit, shared, lead, annotator, tolerated, settings, live_server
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
    fix_typo(
        shared, lead, "Nummer 2 ", "Nummer zwei, der durch diese Worte sehr viel länger wird, "
    )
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


def test_each_edit_that_meets_a_colleagues_is_asked_about(
    visit, shared, lead, annotator, tolerated
):
    tolerated.append("409")
    one, two = Bench(visit(lead), shared), Bench(visit(annotator), shared)
    release = hold(two.page, "**/edits/")
    two.press(*"aaaaa", "Control+z")
    one.press("j", "0", "j", "0", "a")
    one.saved()
    release()
    alarm = two.page.locator("[data-trouble=conflict]")
    expect(alarm).to_contain_text("A\xa02 no counterpart")
    audit = Audit()
    audit(two.page, "a conflict", ":is(#alarm, #whose)")
    assert audit.faults == []
    alarm.get_by_role("button", name="Apply my edit anyway").click()
    expect(alarm).to_contain_text("A\xa04 no counterpart")
    alarm.get_by_role("button", name="Discard this edit").click()
    # Both confirmed the fifth, so the undo had nothing of its own to take back.
    expect_as_stored(two, shared)
    two.expect_states(a1="confirmed", a2="confirmed", a3="confirmed", a4="no-counterpart")
    two.expect_states(a5="confirmed")


def test_synopsis_and_apparatus_follow_without_disturbing(visit, shared, lead, annotator):
    page, pk = visit(annotator), shared.pair.pk
    page.goto(reverse("pair-synopsis", args=[pk]) + "?row=20")
    row = page.locator('.row[data-row="22"]')
    row.locator(".more").focus()
    row.locator(".words").first.evaluate(SELECT)
    top = row.bounding_box()["y"]
    for number in 10, 22:
        do(shared, Note(anchor(shared, "b", number), "Compare the print."), lead)
    expect(row.locator(".note")).to_have_text("Compare the print. – lead")
    expect(row.locator(".more")).to_be_focused()
    assert page.evaluate("getSelection().toString()") == "Satz"
    assert row.bounding_box()["y"] == pytest.approx(top, abs=2)

    theirs = visit(lead)
    for own in page, theirs:
        own.goto(reverse("pair-apparatus", args=[pk]))
        own.locator(".entry").nth(12).click()
    theirs.keyboard.press("n")
    theirs.keyboard.type("An article.\n")
    expect(theirs.locator(".entry .note")).to_have_count(1)
    hurry(page)
    expect(page.locator(".entry.current .note")).to_have_text("An article.")
    expect(page.locator(".entry.current")).to_be_focused()
    expect(page.locator("#details")).to_contain_text("last edited by lead")


def test_a_lone_editor_is_spared_polls_and_names(page, pair):
    page.goto(reverse("open-workbench", args=[pair.pk]))
    bench = Bench(page)
    bench.press("a", "Home")
    expect(page.locator("#details .link")).to_contain_text("confirmed")
    expect(page.locator("#live, #whose, .by")).to_have_count(0)
