"""Rule 7 in the browser: no edit is lost, and none is applied to a state that nobody saw."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from annotations.works.pairs import own_layer
from tests import texts
from tests.browser.bench import Bench
from tests.building import make_pair, overlay_of, propose, states
from tests.full_disk import full_disk


def slow_down(page, latency):
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    limits = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", limits | {"latency": latency})


def alarm(page):
    return page.locator("#alarm p:visible")


def test_twenty_rapid_keys_at_300_ms_latency_all_survive_a_reload(page, project, lead):
    pair = make_pair(project, lead, texts.numbered(40), texts.numbered(40, "Der Satz"))
    propose(pair, [(n, n) for n in range(40)])
    layer = own_layer(pair=pair, actor=lead)
    bench = Bench(page, layer)
    slow_down(page, 300)
    bench.press(*"aaaa0aaaa", "Control+z", *"0aaaaaaaaa")
    bench.expect_states(a18="confirmed")
    assert layer.changes.count() < 20
    bench.reload()
    bench.expect_states(a5="no-counterpart", a9="no-counterpart", a18="confirmed")
    bench.saved()
    assert layer.changes.count() == 20
    decided = [overlay_of(layer).state(("a", n))[0] for n in range(19)]
    assert "".join(decided) == "ccccncccncccccccccp"


@pytest.mark.parametrize("choice", ["Apply my edits too", "Discard my edits"])
def test_two_tabs_cannot_overwrite_each_other(page, layer, tolerated, choice):
    tolerated.append("409")
    one, two = Bench(page, layer), Bench(page.context.new_page(), layer)
    one.press("a")
    one.saved()
    two.press("j", "x")
    expect(alarm(two.page)).to_contain_text("changed elsewhere")
    two.expect_states(a1="confirmed", a2="proposed")
    expect(two.page.locator("#announcer")).to_be_empty()
    assert layer.changes.count() == 1
    two.press("a")
    toast, rest = two.page.locator("#trouble"), two.page.locator("main")
    expect(toast).to_contain_text("First choose")
    expect(toast).to_be_in_viewport(ratio=1)
    assert toast.bounding_box()["y"] >= rest.bounding_box()["y"] + rest.bounding_box()["height"] - 1
    two.page.get_by_role("button", name=choice).locator("visible=true").click()
    two.press("End", "a")
    two.saved()
    assert states(layer)[0, 2] == states(layer)[4, 1] == "confirmed"
    assert states(layer)[1, 3] == ("rejected" if choice.startswith("Apply") else "proposed")


def test_a_failed_save_is_loud_and_can_be_retried(page, layer, tolerated):
    tolerated.append("500")
    bench = Bench(page, layer)
    page.route("**/edits/", lambda route: route.fulfill(status=500))
    bench.press("a", "a")
    expect(alarm(page)).to_contain_text("Not saved")
    bench.expect_states(a1="confirmed", a2="confirmed")
    page.unroute("**/edits/")
    alarm(page).get_by_role("button", name="Try again now").dispatch_event("click")
    bench.saved()
    assert list(states(layer).values()).count("confirmed") == 3


def test_an_edit_whose_answer_was_lost_is_not_applied_twice(page, layer, tolerated):
    tolerated.append("ERR_FAILED")
    bench = Bench(page, layer)
    page.route("**/edits/", lambda route: (route.fetch(), route.abort()), times=1)
    bench.press("m")
    expect(alarm(page)).to_be_visible()
    bench.saved()
    assert len(overlay_of(layer).sides["a"]) == 4


def test_edits_of_a_closed_tab_are_sent_by_the_next_one(page, layer, tolerated):
    tolerated.append("ERR_FAILED")
    page.route("**/edits/", lambda route: route.abort())
    Bench(page, layer).press("a")
    expect(alarm(page)).to_be_visible()
    later = page.context.new_page()
    page.close()
    Bench(later, layer).saved()
    assert states(layer)[0, 2] == "confirmed"


def test_an_edit_survives_an_expired_session(page, lead, layer, tolerated):
    tolerated.append("401")
    bench = Bench(page, layer)
    Session.objects.all().delete()
    lead.set_password("a long password")
    lead.save()
    bench.press("a")
    alarm(page).get_by_role("link", name="Sign in").click()
    page.get_by_label("Username").fill("lead")
    page.get_by_label("Password").fill("a long password")
    page.get_by_role("button", name="Sign in").click()
    bench.ready()
    bench.saved()
    assert states(layer)[0, 2] == "confirmed"


def test_edits_wait_in_the_browser_while_the_disk_is_full(page, layer, tolerated):
    tolerated.append("507")
    bench = Bench(page, layer)
    with full_disk():
        bench.press("a", "a")
        expect(alarm(page)).to_contain_text("The disk where Crossline runs is full")
        expect(page.locator("#saving")).to_have_attribute("data-state", "unsaved")
        assert not layer.changes.exists()
    bench.saved()
    assert layer.changes.count() == 2
