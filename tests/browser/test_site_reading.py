"""Reading a web edition from its folder: at a desk, by keyboard, on a phone and without scripts."""

import io
import zipfile
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from alignment.edition import Edition, Link, Pair, WordLink
from alignment.exchange import Imprint, View, write_site
from alignment.exchange._site.reading import _pages
from tests.browser.auditing import LAPTOP, Audit
from tests.engine.editions import pair
from tests.engine.marked_editions import version_from
from tests.engine.translated_editions import span

PHONE = {"viewport": {"width": 380, "height": 700}, "has_touch": True}
WAVES = " ".join(f"The wave number {n} broke on the stones below the mill." for n in range(8))
SANK = "It sank in the autumn of that year, when the river rose higher than anybody remembered."


def told(siglum, language, first, last):
    body = f"<div><head>I</head>{first}</div><div><head>II</head><p>{last}</p></div>"
    text = f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{body}</body></text></TEI>'
    return replace(version_from(siglum, text), language=language)


def ferry():
    note = '<note n="a">It was late.</note>'
    a = told("A", "en", f"<p>The old ferry{note} left, at seven. All slept.</p>", SANK)
    b = told("B", "en", f"<p>The new ferry{note} left at seven. {WAVES}</p><p>All slept.</p>", SANK)
    d = told("D", "de", "<p>😀 Die <hi>alte</hi> Fähre ging. Alle schliefen.</p>", "Sie sank.")
    words = (("old", "alte"), ("ferry", "Fähre"), ("left", "ging"))
    links = tuple(WordLink(a=span(a, one), b=span(d, other)) for one, other in words)
    noted = Link(a=2, b=2, note="A free rendering.")
    translated = (*(Link(a=n, b=n) for n in (0, 1, 3, 4)), noted)
    return Edition(
        versions=(a, b, d),
        pairs=(
            pair(0, 1, [(0, 0), (1, 1), (2, 10), (3, 11), (4, 12), (5, 13)]),
            Pair(a=0, b=2, links=translated, word_links=links),
        ),
    )


@pytest.fixture
def opened(browser, tmp_path, monkeypatch):
    """`opened(address, **options)` gives a page in a new browser."""
    monkeypatch.setattr(_pages, "_A_PAGE", 520)
    packed = write_site([(ferry(), View())], Imprint(title="The Ferry"))
    zipfile.ZipFile(io.BytesIO(packed)).extractall(tmp_path)
    contexts, faults = [], []

    def open_page(address="1.html", **options):
        contexts.append(context := browser.new_context(**{"viewport": LAPTOP} | options))
        context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        context.on("weberror", lambda event: faults.append(event.error.stack))
        page = context.new_page()
        page.goto(f"{tmp_path.as_uri()}/{address}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def marked(page, version):
    return page.locator(f".text [data-v='{version}'] [data-d]:not([data-d=''])")


def test_a_reader_follows_a_sentence_and_her_switches_hold_on_the_next_page(opened):
    page, audit = opened(), Audit()
    page.locator("#A-2 [data-d]").first.hover()
    expect(page.locator(".s.lit")).to_have_count(3)
    page.mouse.move(0, 0)
    page.locator("#A-2 [data-word]").first.hover()
    expect(page.locator("[data-word].lit")).to_have_text(["old", "alte"])

    page.locator(".apparatus summary").first.click()
    page.locator("[data-entry]", has_text="old] new B").hover()
    expect(page.locator("[data-e].lit")).to_have_text(["old", "new"])
    page.locator("#A-2").click()
    page.get_by_text("Display").click()
    audit(page, "the text with its menu, its apparatus and a chosen sentence")
    audit.expect_no_fault()

    expect(marked(page, 0)).to_have_text(["old", ",", "It was late."])
    page.get_by_label("Ignore punctuation").check()
    page.get_by_label("Notes").uncheck()
    page.get_by_role("button", name="D", exact=True).click()
    expect(marked(page, 0)).to_have_text(["old"])
    expect(page.locator("[data-entry][data-k=p]")).to_be_hidden()
    expect(page.locator("#A-n1, #e1, .call").filter(visible=True)).to_have_count(0)

    page.locator(".pager [rel=next]").click()
    expect(page.locator(".heads .siglum:visible")).to_have_text(["A", "B"])
    expect(page.locator("[name=p]")).to_be_checked()


def test_the_keys_lead_from_sentence_to_counterpart_and_to_its_citation(opened):
    page = opened()
    page.locator(".menu summary").focus()
    for key in ("Tab", "ArrowDown", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("#B-11")).to_be_focused()
    expect(page.locator(".s.lit")).to_have_text(
        ["All slept.[1]", "All slept.", "Alle schliefen.[1]"]
    )
    page.keyboard.press("Enter")
    expect(page.locator(".chosen [data-cite='B-11']")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#B-11")).to_be_focused()
    expect(page.locator(".chosen")).to_be_hidden()


def test_a_phone_shows_one_version_with_the_others_a_tap_away(opened):
    page = opened(**PHONE)
    # The paragraph was divided for B's sake, and is whole here.
    first = page.locator(".text [data-v='0'] > p:visible").first
    expect(first).to_have_text("The old ferrya left, at seven. All slept.[1]")
    page.locator("#A-2 [data-d]").first.tap()
    others = page.locator(".others > div")
    expect(others).to_have_text(["BThe new ferry left at seven.", "D😀 Die alte Fähre ging."])
    expect(page.locator(".others [data-word].lit")).to_have_text(["alte"])
    others.get_by_role("link", name="B").tap()
    expect(page.locator("#B-2")).to_be_visible()
    expect(page.locator("#A-2")).to_be_hidden()
    page.locator("#B-n1-call").tap()
    expect(page.locator("#B-n1")).to_be_focused()
    page.locator("#B-n1 .back").tap()
    expect(page.locator("#B-n1-call")).to_be_focused()
    page.locator("#e1").get_by_role("link", name="D").tap()
    expect(page.locator("#D-e1")).to_be_focused()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    page.goto(page.url.replace("1.html#D-e1", "2.html#D-5"))
    expect(page.locator(".picked:visible")).to_have_text(["Sie sank."])


def test_without_scripts_all_versions_and_the_apparatus_can_be_read(opened):
    page = opened(java_script_enabled=False, **PHONE)
    for name in ("A-2", "B-2", "D-2", "A-n1"):
        expect(page.locator(f"#{name}")).to_be_visible()
    page.locator(".apparatus summary").first.click()
    expect(page.get_by_text("old] new B")).to_be_visible()
    expect(page.locator(".controls")).to_be_hidden()
