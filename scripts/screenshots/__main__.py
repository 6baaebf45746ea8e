import argparse
import io
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import ZipFile

import numpy as np
from PIL import Image
from playwright.sync_api import Page, expect
from scipy.spatial import KDTree

from scripts.chromium import chromium
from scripts.environment import ROOT
from scripts.server import open_installation, serving

if TYPE_CHECKING:
    from scripts.screenshots.scene import Addresses

_FOCUSED = 51
_EXACT_COLOURS = 32
_PACKING = np.array([256**2, 256, 1])
_FIRST_ROW = 12
_SCALE = 1.5
_PATIENCE_MS = 60_000


def main() -> None:
    parser = argparse.ArgumentParser(description="Retake the manual's screenshots.")
    parser.add_argument("--into", type=Path, default=ROOT / "docs" / "images", metavar="FOLDER")
    into = parser.parse_args().into
    into.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        open_installation(Path(folder))
        from scripts.screenshots.scene import set_scene

        addresses = set_scene(reviewed=_FOCUSED - 1)
        with serving(Path(folder), "--no-worker") as server, chromium() as browser:
            page = browser.new_page(
                base_url=server.url,
                viewport={"width": 1280, "height": 820},
                device_scale_factor=_SCALE,
                locale="en",
            )
            page.goto(server.sign_in_link)
            _take_all(page, addresses, into)


def _take_all(page: Page, addresses: "Addresses", into: Path) -> None:
    def take(name: str, awaited: str) -> None:
        expect(page.locator(awaited).first).to_be_attached(timeout=_PATIENCE_MS)
        page.wait_for_load_state("networkidle")
        _save(page.screenshot(), into / f"{name}.png")

    page.goto("/new/")
    sample = ROOT / "annotations" / "installation" / "sample"
    page.set_input_files("[name=a-file]", sample / "essay-print.txt")
    page.set_input_files("[name=b-file]", sample / "essay-broadcast.txt")
    take("new-comparison", ".source:has(.excerpt) + .source .excerpt")
    page.goto(addresses.plot)
    take("plot", ".tally:not(:empty)")
    page.goto(f"{addresses.workbench}?at=a{_FOCUSED}")
    take("workbench", ".difference")
    page.goto(f"{addresses.synopsis}?row={_FIRST_ROW}")
    take("synopsis", "[data-row]")
    page.goto(f"{addresses.translation}?change=finding-added&change=finding-dropped")
    take("translation", "[data-row] .only-here")
    page.goto(addresses.apparatus)
    page.get_by_text("Leave translations out").click()
    expect(page.get_by_text("Leave translations out")).to_have_count(0)
    take("apparatus", "#part *")
    page.goto(addresses.study)
    take("study", ".stages")
    page.goto(addresses.adjudication)
    take("adjudication", "#ruling")
    with tempfile.TemporaryDirectory() as folder:
        ZipFile(io.BytesIO(page.request.get(addresses.web_edition).body())).extractall(folder)
        page.goto(Path(folder, "1.html").as_uri())
        opening = page.get_by_text("Wer in diesen Jahren").first
        opening.evaluate("at => scrollBy(0, at.getBoundingClientRect().top - 90)")
        take("web-edition", "main p")


def _save(picture: bytes, path: Path) -> None:
    """A palette makes the file a third of the size, and text on paper needs no more colours."""
    image = Image.open(io.BytesIO(picture)).convert("RGB")
    pixels = np.asarray(image, dtype=np.int32) @ _PACKING
    packed, places, counts = np.unique(pixels, return_inverse=True, return_counts=True)
    colours = packed[:, None] // _PACKING % 256
    # The commonest colours stay exact, or the paper would take on a tint.
    spread = image.quantize(256 - _EXACT_COLOURS, Image.Quantize.MAXCOVERAGE).getpalette() or []
    palette = np.vstack(
        [colours[np.argsort(-counts)[:_EXACT_COLOURS]], np.reshape(spread, (-1, 3))]
    )
    nearest = KDTree(palette).query(colours)[1].astype(np.uint8)
    reduced = Image.fromarray(nearest[places].reshape(pixels.shape))
    reduced.putpalette(palette.astype(np.uint8).tobytes())
    reduced.save(path, optimize=True)
    print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
