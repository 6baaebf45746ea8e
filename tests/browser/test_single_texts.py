"""From single texts to their reuse, and from a dropped alignment to its import."""

from playwright.sync_api import expect

from tests.api.scene import TMX
from tests.browser.test_sources import given

SAID = "Die Fähre legte jeden Morgen um sechs Uhr vom nördlichen Ufer des Flusses ab."
AGAIN = "Die Fähre legte jeden Abend um sechs Uhr vom nördlichen Ufer des Flusses ab."


def drop_folder(page, folder):
    """No script can make a folder's entry, so the browser is told to drop it."""
    box, browser = page.locator(".drop").bounding_box(), page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        event = {"type": step, "x": box["x"] + 20, "y": box["y"] + 20, "data": data}
        browser.send("Input.dispatchDragEvent", event)


def test_reuse_is_found_between_texts_that_were_added_for_it(page, project, worker, tmp_path):
    page.goto("/reuse/")
    page.get_by_role("link", name="Add texts").click()
    texts = {
        "essay.txt": f"Es war ein kalter Winter. {SAID} Niemand fuhr mit.",
        "vortrag.txt": f"Meine Damen und Herren, ich beginne. {AGAIN}",
        "brief.txt": "Liebe Freundin, hier regnet es seit Tagen ohne jede Unterbrechung.",
    }
    (folder := tmp_path / "Nachlass").mkdir()
    for name, text in (texts | {"scan.jpg": "x", "Thumbs.db": "x", ".DS_Store": "x"}).items():
        (folder / name).write_text(text, encoding="utf-8")
    page.wait_for_load_state()
    drop_folder(page, folder)
    expect(page.locator(".variants :checked")).to_have_count(3)
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_text("Works added: 3.")).to_be_visible()
    page.get_by_role("button", name="Search", exact=True).click()
    page.get_by_title("Read in context").first.click()
    expect(page.locator("h1")).to_have_text("Essay")
    expect(page.locator("#here")).to_have_text(SAID)


def test_a_dropped_tmx_file_leads_to_its_import_and_a_lone_text_becomes_a_work(page, project):
    page.goto("/new/")
    page.set_input_files("[name=a-file]", given("memory.tmx", TMX))
    expect(page.locator("h1")).to_have_text("Import an alignment")
    expect(page.get_by_text("memory.tmx")).to_be_visible()
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Works imported: 1.")).to_be_visible()

    page.goto("/new/")
    page.set_input_files("[name=a-file]", given("essay.txt", SAID.encode()))
    page.get_by_role("button", name="Compare").click()
    page.get_by_role("button", name="Add the one text as a work").click()
    expect(page.get_by_text("This work has a single text.")).to_be_visible()
