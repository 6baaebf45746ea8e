"""The web edition of Frankenstein in three editions, beside the same synopsis as one web page.

    OMP_NUM_THREADS=1 python -m benchmarks.web_edition DATA

All times are CPU times. That of opening a page from a folder is spent by Chromium's renderers until
it is drawn, and is the median of five runs. Last, passages are cited, the text is corrected
heavily, and the addresses are followed.
"""

import argparse
import io
import os
import random
import time
import zipfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from playwright.sync_api import Page

from alignment import exchange
from alignment.edition import Edition
from scripts.chromium import chromium

_RUNS, _CITED = 5, 400
_DRAWN = "document.fonts.ready.then(() => new Promise((done) => requestAnimationFrame(done)))"
_FOLLOW = """([before, after, cited]) => {
  const [old, now] = [before, after].map((all) => all.map((text, number) => ({ text, number })));
  const hashes = cited.map((n) => Site.addressOf("A", old, n).replace("cite.html", ""));
  return hashes.map((hash) => Site.follow(Site.readAddress(hash), now)?.number ?? null);
}"""


def _edition(data: Path, folder: Path) -> Edition:
    books, export = sorted(data.glob("books/frankenstein-*.txt")), folder / "export.jsonl"
    options = ("--model", "none", "--format", "jsonl", "--output", str(export))
    call_command("collate", *map(str, books), *options, stderr=io.StringIO())
    return exchange.read([(export.name, export.read_bytes())]).editions[0]


def _written(edition: Edition, format: str) -> tuple[bytes, float]:
    start = time.process_time()
    return exchange.write(edition, format).content, time.process_time() - start


def _seconds(page: Page, step: Callable[[], object]) -> float:
    assert page.context.browser
    session, times = page.context.browser.new_browser_cdp_session(), []

    def spent() -> dict[int, float]:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return {one["id"]: one["cpuTime"] for one in processes if one["type"] == "renderer"}

    for _ in range(_RUNS):
        page.goto("about:blank")
        before = spent()
        step()
        page.evaluate(_DRAWN)
        times.append(sum(now - before.get(id, 0) for id, now in spent().items()))
    return median(times)


def _opening(page: Page, site: Path, single: Path) -> None:
    def search(query: str) -> None:
        page.goto(f"{(site / 'search.html').as_uri()}?q={query}")
        page.wait_for_selector(".hits a")

    def follow() -> None:
        page.goto(cited)
        page.wait_for_selector("main :target")

    search("dreary night")
    page.click(".hits a")
    page.click(".masthead [data-cite]")
    cited = page.locator(".citation a").inner_text()
    texts = [one for one in site.glob("*.html") if one.name[0].isdigit()]
    largest = max(texts, key=lambda one: one.stat().st_size)
    baseline = _seconds(page, lambda: page.goto(single.as_uri()))
    print(f"Opening the single page, {single.stat().st_size // 1000} kB: {baseline:.2f} s")
    steps: dict[str, Callable[[], object]] = {
        f"The front page, {(site / 'index.html').stat().st_size // 1000} kB": lambda: page.goto(
            (site / "index.html").as_uri()
        ),
        f"The largest of {len(texts)} pages, {largest.stat().st_size // 1000} kB": lambda: (
            page.goto(largest.as_uri())
        ),
        "A first search, for “wretch*”": lambda: search("wretch*"),
        "A first search, for “the”": lambda: search("the"),
        "Following a cited address": follow,
    }
    for name, step in steps.items():
        seconds = _seconds(page, step)
        print(f"{name}: {seconds:.2f} s, {seconds / baseline:.2f} of that", flush=True)


def _corrected(texts: list[str], chance: random.Random) -> tuple[list[str], list[int | None]]:
    """The segments afterwards, and where each old one begins. Half of them are touched."""
    after: list[str] = []
    places: list[int | None] = []
    for text in texts:
        words, change = text.split(), chance.randrange(12)
        at = chance.randrange(min(len(words), 8))
        if change == 0:
            places.append(None)
            continue
        if change == 1:
            after.append(" ".join(chance.sample(chance.choice(texts).split() * 9, 9)))
        elif change == 2:
            words[at] = f"x{words[at]}"
        elif change == 3:
            words.insert(at, "indeed")
        if change == 4 and after:
            after[-1] += f" {text}"
            places.append(len(after) - 1)
        else:
            places.append(len(after))
            parts = (words[:at], words[at:]) if change == 5 and at else (words,)
            after += [" ".join(part) for part in parts]
    return after, places


def _addresses(page: Page, site: Path, texts: list[str]) -> None:
    page.goto((site / "about.html").as_uri())
    chance = random.Random(1)
    cited = chance.sample(range(len(texts)), _CITED)
    found = page.evaluate(_FOLLOW, [texts, texts, cited])
    print(f"Unchanged: {sum(map(lambda a, b: a == b, cited, found))} of {_CITED} lead there")
    after, places = _corrected(texts, chance)
    results: Counter[tuple[str, str]] = Counter()
    for n, now in zip(cited, page.evaluate(_FOLLOW, [texts, after, cited]), strict=True):
        result = "not found" if now is None else "right" if now == places[n] else "wrong"
        results["Deleted" if places[n] is None else "Corrected", result] += 1
    for (kind, result), count in sorted(results.items()):
        print(f"{kind}, {result}: {count}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds books/")
    data = parser.parse_args().data
    os.environ["DJANGO_SETTINGS_MODULE"] = "aligner_site.settings"
    django.setup()
    with TemporaryDirectory() as name:
        site, single = Path(name, "site"), Path(name, "single.html")
        edition = _edition(data, Path(name))
        (html, baseline), (packed, seconds) = _written(edition, "html"), _written(edition, "site")
        print(f"Writing: single page {baseline:.1f} s, site {seconds:.1f} s, {len(packed):,} bytes")
        single.write_bytes(html)
        zipfile.ZipFile(io.BytesIO(packed)).extractall(site)
        with chromium() as browser:
            page = browser.new_page()
            _opening(page, site, single)
            _addresses(page, site, edition.versions[0].segment_texts())


if __name__ == "__main__":
    main()
