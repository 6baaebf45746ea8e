"""The import preview, fixing a typo, and the evaluation, as a lead uses them."""

from itertools import islice, permutations

from playwright.sync_api import expect

from annotations.layers.commands.linking import Link
from annotations.models import Version
from tests.browser.bench import Bench
from tests.building import do, ends
from tests.source_files import PRINT, apparatus, page_xml


def given(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def test_an_apparatus_is_uploaded_once_and_gives_its_witnesses(page, project):
    sent = []
    page.on("request", lambda request: "/uploads/" in request.url and sent.append(request))
    page.goto("/new/")
    page.set_input_files("[name=a-file]", given("edition.xml", apparatus("xyz")))
    expect(page.locator(".variants :checked")).to_have_count(3)
    page.get_by_label("Or paste the text").last.fill("Ein zweiter Text.")
    expect(page.locator(".variants :checked")).to_have_count(0)
    page.get_by_label("Or paste the text").last.fill("")
    page.get_by_label("Druck y").uncheck()

    page.get_by_label("Witness").focus()
    page.get_by_label("Witness").select_option("z")
    expect(page.locator(".excerpt").first).to_contain_text("um 3 Uhr")
    expect(page.get_by_label("Witness")).to_be_focused()
    page.get_by_text("Take only a chapter").first.click()
    page.get_by_label("End with the words").first.fill("Zeppelin")
    page.keyboard.press("Enter")
    expect(page.locator("#a-errors")).to_contain_text("Zeppelin")
    page.get_by_label("End with the words").first.fill("ab.")
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("#pair-name")).to_contain_text("x: Druck x ↔ z: Druck z")
    assert Version.objects.last().current_text().content == "Morgen\n\nDie Fähre legte um 3 Uhr ab."
    assert len(sent) == 1


def test_a_text_that_is_refused_as_none_is_read_once_its_encoding_is_chosen(page, project):
    page.goto("/new/")
    saved = "Die Fähre kam.".encode("cp850") + b"\x1a" * 100  # As DOS filled up a block.
    page.set_input_files("[name=a-file]", given("alt.txt", saved))
    expect(page.locator("#a-errors")).to_contain_text("choose its encoding")
    page.get_by_label("Encoding").select_option("utf-8")
    expect(page.locator("#a-errors")).to_contain_text("is not in the encoding")
    page.get_by_label("Encoding").select_option("cp850")
    expect(page.locator(".excerpt")).to_contain_text("Die Fähre kam.")
    expect(page.locator("#a-errors")).to_be_empty()
    page.get_by_label("Or paste the text").last.fill("Ein zweiter Text.")
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("#pair-name")).to_contain_text("A: alt")
    assert Version.objects.get(siglum="A").current_text().content == "Die Fähre kam."


def test_latex_is_read_once_plain_text_is_chosen(page, project):
    page.goto("/new/")
    page.set_input_files("[name=a-file]", given("buch.tex", rb"Das \emph{Eis} taut."))
    expect(page.locator("#a-errors")).to_contain_text("is LaTeX")
    page.get_by_label("Format").select_option("text")
    expect(page.locator(".excerpt")).to_contain_text("taut.")
    page.get_by_label("Or paste the text").last.fill("Ein zweiter Text.")
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("#pair-name")).to_contain_text("A: buch")


def test_two_files_that_came_in_the_wrong_order_are_swapped(page, project):
    page.goto("/new/")
    files = [given("druck.txt", b"Der Druck kam nachher."), given("entwurf.txt", b"Der Entwurf.")]
    page.set_input_files("[name=a-file]", files)
    page.get_by_text("Siglum and title").first.click()
    page.locator("[name=a-siglum]").fill("D")
    page.get_by_role("button", name="Swap the versions").click()
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("#pair-name")).to_have_text("A: entwurf ↔ D: druck")
    assert Version.objects.get(siglum="D").current_text().content == "Der Druck kam nachher."


def test_a_hundred_pages_become_a_version_that_is_cited_and_corrected(page, project, worker):
    page.goto("/new/")
    page.evaluate("document.getElementById('sources').dataset.mostFile = 2000")
    page.set_input_files("[name=a-file]", given("dick.pdf", b"x" * 2001))
    expect(page.locator("#a-errors")).to_contain_text("dick.pdf: The file is larger than")
    page.set_input_files("[name=a-file]", given("druck.xml", PRINT))
    # Lines that differ only by a number would be taken for running heads.
    words = ("".join(letters) for letters in islice(permutations("aeinrst"), 0, None, 47))
    pages = [given(f"{word}.xml", page_xml(f"{word.title()} {word}.")) for word in words]
    page.set_input_files("[name=b-file]", pages)
    page.get_by_role("button", name="Compare").click()
    page.get_by_role("link", name="Review the links").click()
    assert Version.objects.get(siglum="B").uploads.count() == len(pages) > 100

    bench = Bench(page)
    bench.segment("a2").locator(".words").click()
    expect(page.locator("#name-a .citation")).to_have_text("Am Ufer p. 7")
    page.get_by_role("button", name="1 note in the source").click()
    expect(page.locator("#source-notes").get_by_text("Um sechs <b>Uhr.")).to_be_visible()
    page.get_by_role("link", name="Fix a typo").click()
    expect(page.get_by_label("The corrected text")).to_be_focused()
    page.get_by_label("The corrected text").fill("Die 😀 Fähre legte spät ab.")
    page.get_by_role("button", name="Save").click()
    bench.ready()
    bench.expect_focus("a2")
    expect(bench.segment("a2").locator(".words")).to_have_text("Die 😀 Fähre legte spät ab.1")


def test_an_evaluation_is_plotted_and_its_errors_open_in_the_workbench(page, layer, worker):
    do(layer, Link(ends(layer, (0, 2), (3, 5))))
    page.goto(layer.pair.get_absolute_url())
    page.locator("#tabs").get_by_text("More").click()
    page.get_by_role("link", name="Evaluate").click()
    page.get_by_role("button", name="Start the evaluation").click()
    expect(page.locator(".heatmaplayer image")).to_be_attached(timeout=60_000)
    expect(page.locator(".scatterlayer .trace")).to_have_count(3)
    page.get_by_role("link", name="Missed links (1)").click()
    page.get_by_role("link", name="B 6").click()
    Bench(page).expect_focus("b6")
