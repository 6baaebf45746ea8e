"""How quick the workbench is on a book, as a ratio to the sample in the same run.

    python -m benchmarks.workbench_speed FIRST.txt SECOND.txt

The book is measured in its middle, with a decision on nearly every segment.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, expect

from scripts.chromium import chromium
from scripts.server import serving

_ROUNDS = 7
_EDITS_A_ROUND = 10
_EDIT_TIMES = """() => performance.getEntriesByType("resource")
    .filter((entry) => entry.name.endsWith("/edits/")).map((entry) => entry.duration)"""
# Usable: the keys work, and the texts have been painted.
_NOTE_READY = """new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
    window.usableAfter = performance.now();
}))).observe(document, { subtree: true, attributeFilter: ["data-ready"] });"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs=2, type=Path)
    files = parser.parse_args().files
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder), CROSSLINE_MODELS="none") as server,
        chromium() as browser,
    ):
        page = browser.new_page(base_url=server.url)
        page.add_init_script(_NOTE_READY)
        page.goto(server.sign_in_link)
        urls = {"sample": _prepared(page, 20)}
        print(f"The book's first proposals showed after {_upload(page, files):.1f} s.")
        urls["book"] = _prepared(page, 2000)
        opening: dict[str, list[float]] = {name: [] for name in urls}
        editing: dict[str, list[float]] = {name: [] for name in urls}
        for _ in range(_ROUNDS):
            for name, url in urls.items():
                opening[name].append(_open(page, url))
                editing[name] += _edit(page)
    for label, times in (("Workbench usable", opening), ("Edit answered", editing)):
        sample, book = median(times["sample"]), median(times["book"])
        print(f"{label}: sample {sample:.0f} ms, book {book:.0f} ms, ratio {book / sample:.2f}")


def _upload(page: Page, files: list[Path]) -> float:
    page.goto("/new/")
    for side, file in zip("ab", files, strict=True):
        page.set_input_files(f"[name={side}-file]", file)
    began = time.perf_counter()
    page.get_by_role("button", name="Compare").click()
    page.wait_for_function(
        "() => /^[1-9]/.test(document.querySelector('.tally')?.textContent ?? '')", timeout=300_000
    )
    return time.perf_counter() - began


def _prepared(page: Page, segment: int) -> str:
    """The workbench's address at that segment, after all proposals were accepted by score."""
    page.get_by_role("link", name="Review the links").click()
    page.wait_for_selector("[data-ready]", state="attached")
    page.keyboard.press("t")
    page.get_by_label("Lowest score").fill("0")
    page.keyboard.press("Enter")
    expect(page.locator("#progress")).to_contain_text("by score", timeout=60_000)
    return f"{page.url.partition('?')[0]}?at=a{segment}"


def _open(page: Page, url: str) -> float:
    page.goto(url)
    return float(page.wait_for_function("() => window.usableAfter").json_value())


def _edit(page: Page) -> list[float]:
    """Confirm a link and undo that, a few times over, at a person's pace."""
    page.wait_for_timeout(500)
    while page.locator(".segment.focused").get_attribute("data-state") != "threshold":
        page.keyboard.press("j")
    for key in ["a", "Control+z"] * (_EDITS_A_ROUND // 2):
        with page.expect_response("**/edits/"):
            page.keyboard.press(key)
        page.wait_for_timeout(300)
    return list(page.evaluate(_EDIT_TIMES))


if __name__ == "__main__":
    main()
