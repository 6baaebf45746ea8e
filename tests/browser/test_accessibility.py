"""WCAG 2.2 AA as far as axe-core can tell, in light and dark, on a laptop and at 200% zoom."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from annotations.layers.commands.linking import Link
from annotations.layers.commands.notes import Note
from annotations.models import Role
from annotations.runs.requesting import start_run
from annotations.studies.adjudicating import open_adjudication
from tests import texts
from tests.app.test_permissions import QUERY, Scene, routes, signed_in
from tests.app.three import add_third, aligned
from tests.browser.auditing import Audit
from tests.browser.bench import Bench
from tests.building import anchor, do, ends, make_pair, member
from tests.studying import OTHER_LINKS, annotate, assign, rule_for_the_first, settle

_SETTLED = """() =>
  [...document.querySelectorAll(".figure, #amounts .sheet")].every((plot) => plot.firstChild)
  && !document.querySelector(":not(#chosen) > #details:empty, #details.outdated")"""


@pytest.fixture
def audit():
    return Audit()


def go(page, url):
    page.goto(url)
    page.wait_for_function(_SETTLED)


def is_page(client, url):
    """As opposed to a fragment, a file, a redirection or a refusal."""
    answer = client.get(url)
    return answer.status_code == 200 and answer.getvalue().startswith(b"<!doctype html>")


def test_the_audit_notices_faults(page, audit):
    page.set_content('<img src="data:,"><p style="width: 900px; color: #ccc">Pale and wide</p>')
    audit(page, "bad")
    for fault in ("light, image-alt", "dark, color-contrast", "zoomed, too wide"):
        assert any(fault in found for found in audit.faults)


def test_every_route_that_is_a_page_is_accessible(visit, pair, lead, annotator, audit):
    scene = Scene(pair, lead, annotator)
    cast = [(None, scene.gold), (lead, scene.gold), (annotator, scene.own)]
    waiting, seen = {route[0]: route for route in routes()}, set()
    for user, layer in cast:
        client, page = signed_in(user), visit(user)
        for name, route in waiting.items():
            url = scene.url(route, user, layer) + (QUERY if name == "correct-text" else "")
            if name not in seen and is_page(client, url):
                seen.add(name)
                go(page, url)
                audit.unfolded(page, name)
    assert seen >= {"sign-in", "home", "workbench", "work-synopsis", "queue", "correct-text"}
    audit.expect_no_fault()


def test_the_workbench_is_accessible_in_each_state(page, layer, audit, tolerated):
    do(layer, Link(ends(layer, (0, 2))))
    do(layer, Note(anchor(layer, "a", 1), "Eine Notiz"))
    bench = Bench(page, layer, "a3")
    bench.press("0", "l", "Home", "j", " ")
    bench.saved()
    page.wait_for_function(_SETTLED)
    audit.unfolded(page, "workbench")
    bench.segment("a2").click()
    for key in "?nst":
        bench.press(key)
        audit.dialog(page, f"dialog {key}")
    bench.press("/")
    page.keyboard.type("die")
    expect(page.locator("#hits button").first).to_be_visible()
    audit(page, "search", "#hits")
    tolerated.append("ERR_FAILED")
    page.route("**/edits/", lambda route: route.abort())
    bench.press("Escape", "Escape", "a")
    expect(page.locator("#alarm")).to_be_visible()
    audit(page, "not saved", "#alarm, .masthead")
    audit.expect_no_fault()


def test_a_study_under_way_is_accessible(page, visit, pair, lead, annotator, audit):
    project = pair.work.project
    annotate(pair, lead, annotator)
    annotate(pair, lead, member(project, "colleague", Role.ANNOTATOR), OTHER_LINKS)
    open_adjudication(pair=pair, actor=lead)
    own = assign(make_pair(project, lead, texts.FIRST, texts.SECOND), lead, annotator)
    make_pair(project, lead, "Eins.", "Zwei.")
    for name, pk in {"adjudicate": pair.pk, "assign": project.pk, "people": project.pk}.items():
        go(page, reverse(name, args=[pk]))
        if name == "people":
            page.get_by_role("button", name="Make an invitation link").click()
            page.wait_for_selector("#link")
        audit.unfolded(page, name)
    bench = Bench(visit(annotator), own)
    audit(bench.page, "assigned", "#study")
    for key in "gbrf":
        bench.press(key)
        audit.dialog(bench.page, f"dialog {key}")
    audit.expect_no_fault()


def test_changing_a_study_is_accessible(page, project, pair, lead, annotator, audit):
    annotate(pair, lead, annotator)
    annotate(pair, lead, member(project, "colleague", Role.ANNOTATOR), OTHER_LINKS)
    settle(pair, lead, 0, 1, reason="At first sight")
    rule_for_the_first(pair, lead)
    go(page, reverse("mend-boundary", args=[pair.pk]) + "?at=a2")
    page.locator(".mending label", has_text="und").click()
    audit(page, "mending")
    page.get_by_role("button", name="Mend…").click()
    page.wait_for_selector(".consequences")
    audit(page, "what mending changes")
    page.get_by_role("button", name="Split the segment").click()
    go(page, reverse("people", args=[project.pk]))
    row = page.get_by_role("row", name="colleague")
    row.get_by_role("combobox").select_option("none")
    row.get_by_role("button", name="Change").click()
    page.wait_for_selector(".consequences")
    audit(page, "what leaving changes")
    page.get_by_role("button", name="Remove colleague").click()
    expect(page.get_by_role("heading", name="The pairs of colleague")).to_be_visible()
    audit(page, "a person's pairs")
    go(page, reverse("study-pair", args=[pair.pk]))
    expect(page.get_by_text("no longer fits", exact=True)).to_be_visible()
    audit.unfolded(page, "rulings")
    audit.expect_no_fault()


def test_three_versions_and_their_web_page_are_accessible(page, pair, lead, audit, tmp_path):
    third = add_third(pair, lead).b.version
    aligned(pair.a.version, third, lead, {(0, 0), (1, 1)})
    go(page, reverse("work-contradictions", args=[pair.work_id]))
    audit(page, "contradictions")
    go(page, reverse("work-synopsis", args=[pair.work_id]))
    audit.unfolded(page, "synopsis")
    page.get_by_role("button", name="Edit").first.click()
    audit.dialog(page, "classifying")
    exported = page.request.get(reverse("work-export", args=[pair.work_id, "html"]))
    (tmp_path / "export.html").write_bytes(exported.body())
    page.goto((tmp_path / "export.html").as_uri())
    audit(page, "export")
    audit.expect_no_fault()


def test_the_api_reference_is_accessible(page, audit):
    page.goto("/api/v1/docs/")
    page.locator(".opblock-post .opblock-summary-control").first.click()
    page.get_by_role("button", name="Try it out").click()
    expect(page.get_by_label("Request body", exact=True)).to_be_visible()
    # The hundred other routes look the same, and would take half a minute.
    audit(page, "API reference", "nav, .info, .scheme-container, .opblock.is-open")
    page.get_by_role("button", name="Authorize", exact=True).click()
    audit(page, "its token dialog", ".modal-ux")
    audit.expect_no_fault()


def test_previews_waiting_and_errors_are_accessible(page, project, lead, audit, tolerated):
    pair = make_pair(project, lead, texts.FIRST, texts.SECOND)
    start_run(pair=pair, actor=lead)
    go(page, reverse("pair-synopsis", args=[pair.pk]))
    audit(page, "waiting")
    page.goto("/new/")
    for side, content in {"a": texts.FIRST.encode(), "b": b""}.items():
        file = {"name": "text.txt", "mimeType": "text/plain", "buffer": content}
        page.set_input_files(f"[name={side}-file]", file)
    page.wait_for_selector(".excerpt")
    page.wait_for_selector(".notice.error")
    audit.unfolded(page, "preview")
    tolerated.append("404")
    page.goto("/nowhere/")
    audit(page, "not found")
    audit.expect_no_fault()
