"""From two files to a corrected export."""

import csv
import json
import re
from importlib.resources import files

from playwright.sync_api import expect

from annotations.models import Run, Version
from annotations.runs.requesting import start_run
from tests import texts
from tests.browser.bench import Bench
from tests.building import make_pair, work_off_tasks

DROP = """([names, contents]) => {
  const dataTransfer = new DataTransfer();
  names.forEach((name, k) => dataTransfer.items.add(new File([contents[k]], name)));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector(".drop").dispatchEvent(drop);
}"""


def download(page, control):
    with page.expect_download() as started:
        control.click()
    return started.value.path().read_bytes()


def point_at_a_link(page):
    """The pointer goes along the middle of the plot until it is on a line."""
    area = page.locator(".nsewdrag").bounding_box()
    for step in range(20, 200):
        page.mouse.move(area["x"] + 4 * step, area["y"] + area["height"] / 2)
        if page.locator(".crossing.pointing").count():
            return
    raise AssertionError("There is no line.")


def test_two_files_become_a_corrected_export(page, project, worker, real_model):
    page.goto("/")
    page.get_by_role("main").get_by_role("link", name="New comparison").click()
    names = ["essay-broadcast.txt", "essay-english.txt"]
    contents = [
        files("annotations.installation").joinpath("sample", n).read_text("utf-8") for n in names
    ]
    page.wait_for_url("**/new/")
    page.evaluate(DROP, [names, contents])
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("#run")).to_contain_text(real_model, timeout=240_000)
    assert [version.language for version in Version.objects.all()] == ["de", "en"]
    proposed = Run.objects.latest("pk").proposals.filter(linked=True).count()
    assert proposed > 35  # Across two languages, only the model finds that many.
    expect(page.locator(".tally")).to_contain_text(f"{proposed} links, 0 of them confirmed")

    assert b"essay-english" in download(page, page.get_by_role("button", name="SVG"))
    assert download(page, page.get_by_role("button", name="PNG")).startswith(b"\x89PNG")
    page.get_by_role("button", name="Zoom in").click()
    page.wait_for_function("() => document.querySelector('.figure').layout.xaxis.range[0] > 20")
    page.get_by_role("button", name="Earlier in the text").click()
    page.wait_for_function("() => document.querySelector('.figure').layout.xaxis.range[0] < 1")
    point_at_a_link(page)
    scores = re.compile(r"score\s+\d.*meaning\s+-?\d.*Sumo\)\s+\d", re.DOTALL)
    expect(page.locator(".tip")).to_contain_text(scores)
    number = page.locator(".tip .place").first.inner_text().split()[1]
    page.mouse.down()
    page.mouse.up()

    bench = Bench(page)
    bench.expect_focus(f"a{number}")
    bench.press("a")
    bench.expect_states(**{f"a{number}": "confirmed"})
    bench.saved()

    page.get_by_role("link", name="Export").click()
    page.get_by_text("Other formats").click()
    record = json.loads(download(page, page.get_by_role("link", name="Crossline JSONL")))
    assert len(record["links"]) == proposed
    for label, separator in (("CSV", ","), ("TSV", "\t")):
        table = download(page, page.get_by_role("link", name=label, exact=True)).decode("utf-8-sig")
        rows = list(csv.DictReader(table.splitlines(keepends=True), delimiter=separator))
        assert {row["segment_a"] for row in rows if row["confirmed"] == "yes"} == {number}


def test_an_unreadable_file_gets_a_message_and_the_form_is_kept(page, project, worker):
    page.goto("/new/")
    page.locator("[name=a-text]").fill(texts.FIRST)
    page.locator("[name=title]").fill("<b>Fähre</b>")
    empty = {"name": "leer.txt", "mimeType": "text/plain", "buffer": b""}
    page.set_input_files("[name=b-file]", empty)
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("#b-errors")).to_contain_text(re.compile("leer.txt.*empty"))
    expect(page.locator("[name=a-text]")).to_have_value(texts.FIRST)
    page.set_input_files("[name=b-file]", empty | {"buffer": texts.SECOND.encode("cp1252")})
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("h1")).to_have_text("<b>Fähre</b>")
    expect(page.locator(".tally")).to_contain_text("of 11 segments")
    assert "Fährmann zählte" in Version.objects.get(siglum="B").current_text().content


def test_a_run_is_cancelled_and_the_earlier_proposals_stay(page, pair):
    page.goto(pair.get_absolute_url())
    page.get_by_role("link", name="Align again").click()
    page.get_by_label("Method").select_option("context-window")
    page.get_by_text("More settings").click()
    page.get_by_label("Window size").fill("3")
    page.get_by_role("button", name="Align", exact=True).click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".figure")).to_be_visible()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#run")).to_contain_text("cancelled")
    expect(page.locator(".tally")).to_contain_text("5 links")
    assert Run.objects.latest("pk").settings["window"] == 3


def test_before_the_first_proposals_the_plot_says_that_they_are_coming(page, project, lead):
    pair = make_pair(project, lead, texts.FIRST, texts.SECOND)
    start_run(pair=pair, actor=lead)
    page.goto(pair.get_absolute_url())
    expect(page.get_by_text("The lines appear here by themselves")).to_be_visible()
    expect(page.locator(".tally")).to_be_hidden()
    work_off_tasks()
    expect(page.locator(".tally")).to_be_visible()
    expect(page.get_by_text("The lines appear here by themselves")).to_be_hidden()


def test_markup_in_a_siglum_stays_text_in_the_plot(page, pair):
    Version.objects.filter(pk=pair.a.version_id).update(siglum="<a href='/x'>%{x}</a>&amp;")
    page.goto(pair.get_absolute_url())
    expect(page.locator(".annotation-text").first).to_contain_text("<a href='/x'>%{x}</a>&amp;")


def test_a_pair_is_compared_clause_by_clause(page, pair, worker):
    page.goto(pair.get_absolute_url())
    page.get_by_role("button", name="Clauses").click()
    expect(page.locator(".tally")).to_contain_text("links")
    page.get_by_role("link", name="Review the links").click()
    bench = Bench(page)
    expect(bench.segment("a2").locator(".words")).to_have_text("Der Fährmann zählte die Fahrgäste,")
    bench.expect_states(a2="proposed")


def test_signed_out_the_start_page_says_how_to_get_in(visit):
    page = visit(None)
    page.goto("/")
    expect(page.get_by_role("main")).to_contain_text("prints a sign-in link")
