"""A key means what it would mean if the server answered at once, or is refused aloud."""

import pytest
from playwright.sync_api import expect

from annotations.works.pairs import own_layer
from tests import texts
from tests.browser.bench import Bench
from tests.building import make_pair, overlay_of, propose, states


@pytest.fixture
def long_layer(project, lead):
    pair = make_pair(project, lead, texts.numbered(300), texts.numbered(300, "Der Satz"))
    doubts = {100: 0.5, 200: 0.6, 250: 0.7}
    propose(pair, {(n, n): doubts.get(n, 0.95) for n in range(300)}, [(1, 2), (1, 290)])
    return own_layer(pair=pair, actor=lead)


def stall(page, path="layers/*/**"):
    """Hold these requests back until the returned function is called."""
    held, is_over = [], []
    page.route(f"**/{path}", lambda route: route.continue_() if is_over else held.append(route))

    def release():
        is_over.append(True)
        for route in held:
            route.continue_()

    return release


def go_offline(page, tolerated):
    tolerated.append("ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)


def actions(layer):
    return list(layer.changes.order_by("pk").values_list("action", flat=True))


def test_a_note_that_is_typed_ahead_runs_no_command(page, long_layer):
    bench = Bench(page, long_layer)
    release = stall(page)
    page.keyboard.type("dansee also letter of Mayy")
    bench.press("Backspace", "Enter")
    expect(page.locator("#saving")).to_have_attribute("data-state", "saving")
    release()
    bench.saved()
    assert actions(long_layer) == ["link", "note"]
    assert overlay_of(long_layer).note(("a", 200)) == "see also letter of May"


def test_accents_and_composed_characters_are_typed_ahead_too(page, long_layer):
    bench = Bench(page, long_layer)
    release = stall(page)
    bench.press("d", "n")
    expect(page.locator("#typed-ahead")).to_be_focused()
    page.keyboard.type("Fähre ")
    composing = {"text": "du", "selectionStart": 2, "selectionEnd": 2}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", composing)
    page.keyboard.insert_text("渡")
    bench.press("!", "Enter", "j")
    release()
    bench.expect_focus("a102")
    bench.saved()
    assert overlay_of(long_layer).note(("a", 100)) == "Fähre 渡!"
    expect(page.locator("#pane-a")).to_be_focused()


def test_enter_goes_to_the_hit_of_what_was_just_typed(page, long_layer):
    bench = Bench(page, long_layer)
    page.keyboard.type("/nummer 12 \n")
    bench.expect_focus("a12")
    release = stall(page)
    page.keyboard.type("/der satz nummer 280 \n0")
    release()
    bench.saved()
    assert actions(long_layer) == ["mark"]
    assert overlay_of(long_layer).mark(("b", 279))


def test_a_key_straight_after_a_split_meets_the_first_half(page, layer):
    bench = Bench(page, layer, "a3")
    release = stall(page)
    bench.press("s", "ArrowRight", "Enter", "0")
    release()
    bench.saved()
    bench.expect_states(a3="no-counterpart", a4="open")
    assert overlay_of(layer).sides["a"].text_of(2) == "Niemand erinnerte"


def test_offline_the_work_goes_on_through_both_versions(page, layer, tolerated):
    bench = Bench(page, layer)
    go_offline(page, tolerated)
    bench.press(*"aa0aal")
    bench.expect_states(a5="confirmed", b6="lacuna")
    page.context.set_offline(False)
    bench.saved()
    assert len(actions(layer)) == 6


def test_where_the_focus_cannot_go_on_no_key_overwrites_the_decision(page, long_layer, tolerated):
    bench = Bench(page, long_layer)
    bench.press("d")
    expect(bench.segment("b101")).to_be_in_viewport()
    go_offline(page, tolerated)
    page.keyboard.type("a0nmax\n")
    expect(page.locator("#trouble")).to_contain_text("Not carried out: 0 n m a x ↵.")
    bench.expect_states(a101="confirmed")
    page.context.set_offline(False)
    bench.expect_focus("a201")
    bench.saved()
    assert actions(long_layer) == ["link"]


def test_offline_a_merge_is_refused_and_the_work_goes_on(page, layer, tolerated):
    bench = Bench(page, layer)
    go_offline(page, tolerated)
    bench.press("m")
    expect(page.locator("#trouble")).to_contain_text("Not carried out: m.")
    bench.press("j", "a")
    page.context.set_offline(False)
    bench.saved()
    assert actions(layer) == ["link"] and states(layer)[1, 3] == "confirmed"


def test_tab_and_enter_after_a_refused_dialog_leave_the_keys_alive(page, layer, tolerated):
    bench = Bench(page, layer)
    go_offline(page, tolerated)
    bench.press("t", "Tab", "Enter")
    expect(page.locator("#trouble")).to_contain_text("Not carried out: t Tab ↵.")
    bench.press("j", "a")
    page.context.set_offline(False)
    bench.saved()
    assert actions(layer) == ["link"]


def test_a_proposal_that_the_server_leaves_open_is_never_shown_as_confirmed(page, layer, tolerated):
    tolerated.append("422")
    propose(layer.pair, [(0, 0), (0, 1), (1, 1), (2, 2)])
    bench = Bench(page, layer)
    release = stall(page, "edits/")
    bench.press("Shift+A")
    bench.expect_states(a2="proposed")
    release()
    bench.saved()
    bench.expect_states(a1="confirmed", a2="proposed", a3="confirmed")
    expect(page.locator("#trouble")).to_contain_text("to several: A 2, B 2.")
    bench.press("a")
    expect(page.locator("#trouble")).to_contain_text("Not saved at A 2, B 2")
    expect(page.locator("#announcer")).to_be_empty()
    bench.expect_focus("a2")


def test_a_late_panel_shows_the_candidates_that_the_keys_take(page, long_layer):
    bench = Bench(page, long_layer)
    expect(page.locator(".candidates li")).to_have_count(1)
    release = stall(page, "details/*")
    bench.press("j")
    expect(page.locator(".candidates .place")).to_have_text(["B 2", "B 3", "B"])
    expect(page.locator("#details .difference > p").first).to_be_hidden()
    bench.press("3")
    expect(page.locator("#waiting")).to_be_visible()
    assert not actions(long_layer)
    release()
    bench.saved()
    assert states(long_layer)[1, 290] == "confirmed"


def test_the_next_panel_comes_with_the_answer_to_an_edit(page, layer):
    bench = Bench(page, layer)
    expect(page.locator("#details:not(.outdated) .difference .place").first).to_have_text("A 1")
    stall(page, "details/*")
    bench.press("a")
    expect(page.locator("#details:not(.outdated) .difference .place").first).to_have_text("A 2")


def test_a_panel_from_before_the_new_proposals_is_not_shown(page, layer):
    bench = Bench(page, layer)
    expect(page.locator("#details:not(.outdated) .difference .place").first).to_have_text("A 1")
    release = stall(page, "edits/")
    with page.expect_request("**/edits/"):
        bench.press("a")
    with page.expect_request("**/outline/"):
        page.evaluate("dispatchEvent(new Event('proposals'))")
    with page.expect_request("**/details/*"):
        release()
    expect(page.locator("#details:not(.outdated) .difference .place").first).to_have_text("A 2")


def test_u_stops_at_a_link_that_was_accepted_by_score(page, layer):
    bench = Bench(page, layer)
    page.keyboard.type("t0.5\nu")
    bench.expect_focus("a2")
    bench.expect_states(a2="threshold")


def test_the_round_of_doubts_leaves_a_skipped_one_behind_and_survives_a_reload(page, long_layer):
    bench = Bench(page, long_layer)
    bench.press("d", "u", "a")
    bench.expect_focus("a251")
    bench.saved()
    bench.reload()
    expect(page.locator("#doubt")).to_have_attribute("aria-pressed", "true")
    bench.press("a")
    bench.expect_focus("a1")
