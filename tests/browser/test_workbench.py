import pytest
from playwright.sync_api import expect

from annotations.models import Decision, Layer, Proposal
from annotations.works.pairs import own_layer
from tests import texts
from tests.browser.bench import Bench
from tests.building import make_pair, overlay_of, propose, states


@pytest.fixture
def bench(page, layer):
    return Bench(page, layer)


@pytest.fixture
def long_layer(project, lead):
    pair = make_pair(project, lead, texts.numbered(600), texts.numbered(600, "Der Satz"))
    propose(pair, {(n, n): 0.55 if n in (300, 450) else 0.95 for n in range(600)})
    return own_layer(pair=pair, actor=lead)


def test_a_whole_pair_is_decided_by_keyboard(bench, layer):
    bench.press("a", "a", "0", "a", "a")
    bench.expect_focus("b6")
    bench.press("l")
    expect(bench.page.locator("#progress")).to_contain_text("11 of 11 decided")
    expect(bench.page.locator("#announcer")).to_have_text("No segment is left to decide.")
    assert states(layer) == dict.fromkeys(texts.LINKS, "confirmed")
    assert [overlay_of(layer).mark(at) for at in (("a", 2), ("b", 5))] == [
        "no-counterpart",
        "lacuna",
    ]


def test_one_segment_is_linked_to_two_that_are_not_neighbours(bench, layer):
    bench.press("Space", "ArrowRight", "Space", "End", "Space", "Enter")
    bench.expect_states(a1="confirmed", b3="confirmed", b6="confirmed")
    bench.saved()
    assert states(layer)[0, 2] == states(layer)[0, 5] == "confirmed"


def test_links_are_made_rejected_and_taken_back_by_mouse(bench, layer):
    for name in ("a3", "a4", "b1"):
        bench.segment(name).locator(".number").click()
    bench.click("Link")
    bench.expect_states(a3="confirmed", a4="confirmed", b1="confirmed")
    bench.segment("a1").click()
    bench.click("Reject")
    bench.expect_states(a1="open", b3="open")
    bench.click("Unlink")
    bench.expect_states(a1="proposed", b3="proposed")
    bench.click("Undo")
    bench.expect_states(a1="open")
    bench.click("Redo")
    bench.expect_states(a1="proposed")
    bench.saved()
    assert {c for c, state in states(layer).items() if state != "proposed"} == {(2, 0), (3, 0)}


def test_another_candidate_replaces_the_proposal(bench, layer):
    expect(bench.page.locator(".candidates li")).to_have_count(2)
    bench.press("2")
    bench.expect_states(a1="confirmed", b3="open", b4="confirmed")
    bench.saved()
    assert (states(layer)[0, 2], states(layer)[0, 3]) == ("rejected", "confirmed")


def test_the_focused_link_shows_which_words_changed(bench):
    expect(bench.page.locator("#details del")).to_have_text("sechs")
    expect(bench.page.locator("#details ins")).to_have_text("sieben")
    expect(bench.page.locator("#lines path")).to_have_count(len(texts.LINKS))


def test_a_link_of_several_to_several_is_refused_with_the_reason(bench, layer, tolerated):
    tolerated.append("422")
    for name in ("a1", "a3", "b3", "b6"):
        bench.segment(name).locator(".number").click()
    bench.press("Enter")
    expect(bench.page.locator("#trouble")).to_contain_text("several segments to several")
    bench.expect_states(a1="proposed", a3="open")
    bench.saved()
    assert not layer.decisions.exists()


def test_splitting_flags_a_link_and_merging_mends_it(bench):
    bench.press("a", "k", "s")
    bench.page.locator(".parts").get_by_role("button", name="vom").click()
    expect(bench.segment("a2").locator(".words")).to_have_text("vom nördlichen Ufer ab.")
    bench.expect_states(a1="flagged", a2="flagged")
    bench.expect_focus("a1")
    bench.press("m")
    bench.expect_states(a1="confirmed", a2="proposed")
    expect(bench.page.locator("#pane-a")).to_be_focused()


def test_a_character_outside_the_bmp_shifts_no_split(page, project, lead):
    pair = make_pair(project, lead, "𝔇ie 😀😀 Fähre kam spät. Sie 😀 fuhr nie ab.", texts.SECOND)
    layer = own_layer(pair=pair, actor=lead)
    bench = Bench(page, layer, at="a2")
    bench.press("s")
    expect(page.locator(".parts button").first).to_be_focused()
    bench.press("ArrowRight", "Enter")
    expect(bench.segment("a3").locator(".words")).to_have_text("fuhr nie ab.")
    assert overlay_of(layer).sides["a"].texts()[1:] == ("Sie 😀", "fuhr nie ab.")


def test_a_note_stays_text_and_is_kept_even_after_escape(bench):
    note = '<img src=x onerror="alert(1)"> ax0'
    bench.press("n")
    bench.page.keyboard.type(note)
    bench.press("Escape")
    expect(bench.segment("a1").locator(".note")).to_have_text(note)
    bench.saved()
    bench.reload()
    expect(bench.segment("a1").locator(".note")).to_have_text(note)
    bench.expect_states(a1="proposed")


def test_search_leads_to_a_segment_far_away(page, long_layer):
    bench = Bench(page, long_layer)
    bench.press("/")
    page.keyboard.type("der satz nummer 517 ")
    expect(page.locator("#hits button")).to_have_count(1)
    bench.press("Enter")
    bench.expect_focus("b517")
    expect(bench.segment("a517")).to_be_in_viewport()
    bench.press("/")
    page.keyboard.type("nummer 33 s")
    expect(page.locator("#hits button")).to_have_count(2)
    bench.press("ArrowDown", "ArrowDown", "Enter", "j")
    bench.expect_focus("b34")
    assert not long_layer.decisions.exists()


def test_only_a_window_is_rendered_wherever_one_scrolls(page, long_layer):
    bench = Bench(page, long_layer)
    page.evaluate("document.getElementById('pane-a').scrollTop = 1e6")
    expect(bench.segment("a600")).to_be_attached()
    assert page.locator(".segment").count() == 160
    bench.press("j")
    expect(bench.segment("a2")).to_be_in_viewport()
    bench.press(*["j"] * 100)
    bench.expect_focus("a102")
    expect(bench.segment("b102")).to_be_in_viewport()


def test_accepting_the_screen_touches_only_the_screen_and_is_one_undo_step(page, long_layer):
    bench = Bench(page, long_layer)
    on_screen = page.evaluate(
        """() => [...document.querySelectorAll('#pane-a .segment')].filter((segment) =>
             segment.getBoundingClientRect().bottom <=
             segment.closest('.pane').getBoundingClientRect().bottom + 6).length"""
    )
    bench.press("Shift+A")
    bench.expect_focus(f"a{on_screen + 1}")
    bench.saved()
    confirmed = {cell for cell, state in states(long_layer).items() if state == "confirmed"}
    assert on_screen > 3 and confirmed == {(n, n) for n in range(on_screen)}
    assert set(Decision.objects.values_list("origin", flat=True)) == {"screen"}
    bench.reload()
    bench.press("Control+z")
    bench.expect_states(a1="proposed", a3="proposed")
    assert set(states(long_layer).values()) == {"proposed"}


def test_marking_the_screen_spares_proposals_and_the_other_version(page, project, lead):
    pair = make_pair(project, lead, texts.numbered(60), texts.numbered(60, "Zeile"))
    propose(pair, [(1, 1)])
    bench = Bench(page, own_layer(pair=pair, actor=lead))
    bench.press("Shift+Digit0")
    bench.expect_focus("a2")
    bench.saved()
    bench.reload()
    bench.expect_states(
        a1="no-counterpart", a2="proposed", a3="no-counterpart", a40="open", b1="open"
    )
    assert set(Decision.objects.values_list("origin", "b_start")) == {("screen", None)}
    bench.press("Control+z")
    bench.expect_states(a1="open", a3="open")


def test_a_summary_is_checked_first_and_its_screen_is_confirmed_in_one_step(page, project, lead):
    pair = make_pair(project, lead, texts.numbered(60), texts.numbered(5, "Zeile"))
    propose(pair, [(1, 0), (3, 1), (50, 3)], [(n, 4) for n in range(30, 39)])
    layer = own_layer(pair=pair, actor=lead)
    bench = Bench(page, layer)
    bench.expect_focus("b1")
    bench.press("Shift+C")
    bench.expect_focus("b4")
    bench.saved()
    marked = {n for n in range(60) if overlay_of(layer).mark(("a", n))}
    assert 5 < max(marked) < 30 and marked == set(range(max(marked) + 1)) - {1, 3}
    expect(page.locator("#announcer")).to_have_text(
        f"Links confirmed: 2. Segments marked as having no counterpart: {len(marked) + 2}."
    )
    bench.reload()
    bench.expect_states(b2="confirmed", b3="no-counterpart", b4="proposed", a50="open")
    bench.press("Control+z")
    bench.expect_states(a1="open", b1="proposed", b3="open")

    bench.segment("b5").click()
    for candidate in page.locator(".candidates li").nth(0), page.locator(".candidates li").nth(8):
        expect(candidate).to_be_in_viewport(ratio=0.9)
    bench.press("9")
    bench.expect_states(b5="confirmed", a39="confirmed")


def test_a_screen_of_nothing_but_question_marks_is_not_confirmed(page, project, lead):
    pair = make_pair(project, lead, texts.numbered(3), texts.numbered(3, "Zeile"))
    bench = Bench(page, own_layer(pair=pair, actor=lead))
    bench.press("Shift+C")
    expect(page.locator("#announcer")).to_contain_text("Nothing on screen is proposed or decided.")
    bench.expect_states(a1="open", b1="open")
    bench.press("Space", "ArrowRight", "Home", "Enter", "Shift+C")
    expect(page.locator("#progress")).to_contain_text("6 of 6 decided")


def test_the_most_doubtful_come_first_and_the_rest_is_accepted_by_score(page, long_layer):
    bench = Bench(page, long_layer)
    bench.press("d")
    bench.expect_focus("a301")
    bench.press("a")
    bench.expect_focus("a451")
    bench.press("t", "Enter")
    expect(page.locator("#progress")).to_contain_text("2 of 1,200 decided, 1,196 by score")
    bench.expect_states(a451="proposed", a452="threshold")


def test_the_workbench_reopens_where_the_user_left_off(visit, lead, long_layer):
    bench = Bench(visit(lead), long_layer)
    bench.press("End", "k", "k", "ArrowRight", "End")
    bench.expect_focus("b600")
    bench.page.get_by_role("link", name="Crossline").first.click()
    for _ in range(200):
        if Layer.objects.get(pk=long_layer.pk).focus.startswith("b-"):
            break
        bench.page.wait_for_timeout(100)
    Bench(visit(lead), long_layer).expect_focus("b600")


def test_a_reader_sees_the_links_and_changes_none(visit, reader, layer):
    bench = Bench(visit(reader), layer)
    bench.press("a", "j")
    bench.expect_focus("a2")
    bench.expect_states(a1="proposed")
    expect(bench.page.get_by_text("Read only")).to_be_visible()


def test_beside_a_segment_without_a_link_one_sees_how_the_other_version_goes_on(
    page, project, lead
):
    pair = make_pair(project, lead, texts.numbered(60), texts.numbered(60, "Vers"))
    propose(pair, {(0, 20)})
    bench = Bench(page, own_layer(pair=pair, actor=lead))
    page.locator("#pane-b").evaluate("pane => pane.scrollTo(0, 0)")
    expect(bench.segment("b22")).not_to_be_in_viewport()
    bench.press("a")
    bench.expect_focus("a2")
    expect(bench.segment("b22")).to_be_in_viewport()


@pytest.mark.parametrize("locale", ["en", "de"])
def test_on_a_laptop_each_link_of_a_split_has_one_line(visit, lead, layer, locale):
    layer.pair.runs.update(model="some-model")
    Proposal.objects.update(cosine=0.77)
    page = Bench(visit(lead, locale=locale), layer, "a2").page
    expect(page.locator("#details .link")).to_have_count(2)
    assert all(link.bounding_box()["height"] < 30 for link in page.locator("#details .link").all())
