"""The web edition from a folder: its ways in, its search, and addresses that outlast it."""

import io
import shutil
import zipfile
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from alignment.edition import Edition
from alignment.exchange import Imprint, View, write_site
from tests.browser.auditing import LAPTOP, Audit
from tests.engine.editions import pair
from tests.engine.marked_editions import play, version_from

FERRY = "The ferry left the landing at seven, long before anybody was awake."
SWEET = "Die ſuͤße Ruhe kam ſchon, ὁ λόγος nicht."
CHAPTERS = [
    ["Nobody waved from the bank.", "Yes.", "The mist lay on the water all that morning."],
    ["A heron stood in the reeds.", FERRY, "Yes.", "It never came back to our village.", SWEET],
]
FILLER = " ".join(f"The {n}th wave rolled in and broke on the stones." for n in range(4, 9))


def told(siglum, chapters):
    divs = (
        f"<div><head>Chapter {n}</head><p>{FILLER}</p><p>{' '.join(one)}</p></div>"
        for n, one in enumerate(chapters, 1)
    )
    body = f'<text xml:lang="en"><body>{"".join(divs)}</body></text>'
    return version_from(siglum, f'<TEI xmlns="http://www.tei-c.org/ns/1.0">{body}</TEI>')


def story(*versions):
    old, new = (one.segment_texts() for one in versions)
    ends = [(n, n) for n in range(min(len(old), len(new)))]
    return Edition(versions=versions, pairs=(pair(0, 1, ends),), title="The <Ferry>")


FIRST = story(told("H/1", CHAPTERS), told("D", [CHAPTERS[0], [*CHAPTERS[1][:4], "All slept."]]))


@pytest.fixture
def site(browser, tmp_path):
    """`site(edition, *others)` publishes it anew, and gives a page and the site's address."""
    folder, faults = tmp_path / "our site", []
    context = browser.new_context(
        viewport=LAPTOP, permissions=["clipboard-read", "clipboard-write"]
    )
    context.on("console", lambda line: line.type == "error" and faults.append(line.text))
    context.on("weberror", lambda event: faults.append(event.error.stack))
    context.on("request", lambda r: r.url.startswith(folder.as_uri()) or faults.append(r.url))
    page = context.new_page()

    def publish(*editions, **imprint):
        works, keys = [(one, View()) for one in editions], ["ferry", "mill"][: len(editions)]
        packed = write_site(works, Imprint(title="Tales", **imprint), keys=keys)
        shutil.rmtree(folder, ignore_errors=True)
        zipfile.ZipFile(io.BytesIO(packed)).extractall(folder)
        page.goto("about:blank")
        return page, folder.as_uri()

    yield publish
    context.close()
    assert faults == []


def search(page, query):
    page.get_by_role("searchbox").fill(query)
    page.keyboard.press("Enter")
    return page.locator(".hits mark")


def cite(page):
    page.locator(".masthead [data-cite]").click()
    return page.locator(".citing[open] .citation a").inner_text()


def test_a_reader_comes_in_by_the_plot_searches_and_cites(site):
    mill = replace(play(), title="The Mill")
    page, root = site(
        FIRST, mill, editors="A & B", date="2027", address="https://example.org/tales"
    )
    page.goto(f"{root}/index.html")
    audit = Audit()
    audit(page, "the project")
    page.get_by_role("link", name="The <Ferry>").click()
    page.get_by_role("slider").focus()
    for key in ("End", "ArrowDown", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator(".pointed")).to_contain_text("It never came back")
    audit(page, "the work")
    page.keyboard.press("Enter")
    expect(page.locator(":target")).to_contain_text("It never came back")
    page.go_back()
    page.get_by_role("slider").click(position={"x": 2, "y": 2})
    expect(page.locator(":target")).to_contain_text("Chapter 1")

    page.get_by_role("link", name="Search").click()
    for query, found in [
        ("SÜSSE ruhe", ["ſuͤße Ruhe"]),
        ("schon ο λογος", ["ſchon, ὁ λόγος"]),
        ("reeds the ferry", ["reeds. The ferry"]),
        ("*body saw", ["Nobody saw", "Everybody saw"]),
        ("smudged", ["Smudged"]),
        ("m*r*n*g", ["morning"]),
        ("ero", ["ero"]),
        ("schön", []),
        ("([", []),
        ("land*", ["landing"]),
    ]:
        expect(search(page, query)).to_have_text(found)
    expect(page.locator(".hits .where")).to_have_text("H/1 § 17 = D")
    audit(page, "the search")
    page.locator(".hits a").click()
    expect(page.locator(":target")).to_contain_text(FERRY)
    assert page.evaluate("[...CSS.highlights.get('found')].map(String)") == ["landing"]

    link = cite(page)
    # Addresses are in print, so their form must never change.
    assert link == "https://example.org/tales/ferry/cite.html#H%2F1/17/vgycxoych5h9ycqrp7sxxyki8"
    audit(page, "a citation", ".citing")
    page.get_by_role("button", name="Copy with the passage").click()
    expect(page.locator(".citing [role=status]")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").startswith(
        f"“{FERRY}”\nThe <Ferry>, H/1, Chapter 2, § 17. In: Tales. Edited by A & B. 2027. {link} ("
    )
    page.go_back()
    expect(page.locator(".hits a")).to_be_focused()
    page.get_by_role("link", name="About", exact=True).click()
    audit(page, "the imprint")
    assert cite(page) == "https://example.org/tales/"
    audit.expect_no_fault()


def test_a_cited_address_leads_to_its_passage_in_the_next_state_of_the_edition(site):
    (page, root), cited = site(FIRST), {}
    for name, number in {"ferry": 17, "yes": 18, "mist": 9}.items():
        page.goto(f"{root}/ferry/1.html#H1-{number}")
        expect(page.locator(f".chosen [data-cite=H1-{number}]")).to_be_visible()
        cited[name] = cite(page)
        page.keyboard.press("Escape")

    split = "The ferry left the landings. At seven, long before anybody was awake."
    chapters = [
        ["Yes.", "This is all new."],
        CHAPTERS[0][:2],
        ["A heron stood.", split, *CHAPTERS[1][2:]],
    ]
    later = told("H/1", chapters)
    site(story(FIRST.versions[1], later))
    page.goto(cited["ferry"] + ").")
    expect(page.locator(":target")).to_contain_text("The ferry left the landings.")
    page.goto(cited["yes"])
    expect(page.locator(":target")).to_contain_text("Yes.")
    assert f"/{len(later.segments) - 2}/" in cite(page)
    page.goto(cited["mist"])
    expect(page.get_by_role("status").first).to_contain_text("no longer in this edition")
    page.goto(cited["ferry"][:-3])
    expect(page.get_by_role("status").first).to_contain_text("incomplete")

    site(story(FIRST.versions[1], replace(later, siglum="H")))
    page.goto(cited["ferry"])
    expect(page.get_by_role("status").first).to_contain_text("no longer has a version “H/1”")
    expect(page.locator(".hits b")).to_have_text(["D", "H"])
