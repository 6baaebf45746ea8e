"""Reading a translation: words light up, findings are marked, and both follow what happens."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from alignment.aligning import DEFAULT_MODEL
from annotations.layers.commands.words import DecideWords
from annotations.models import Pair
from annotations.texts.corrections import correct_passage
from annotations.works.pairs import own_layer
from tests.browser.auditing import Audit
from tests.browser.bench import Bench
from tests.building import do
from tests.linking_words import propose_words
from tests.translated_work import ENGLISH, GLOSSARY, STRETCH, translated_pairs

_MIDDLE = """(word) => {
  for (const element of document.querySelectorAll("[data-segments]")) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const [range, at] = [new Range(), walker.currentNode.data.indexOf(word)];
      if (at < 0) continue;
      range.setStart(walker.currentNode, at);
      range.setEnd(walker.currentNode, at + word.length);
      const { x, y, width, height } = range.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }
  }
}"""
_IS_LIT = """([name, words]) => {
  const ranges = [...(CSS.highlights.get(name) ?? [])];
  const lit = ranges.filter((range) => !range.startContainer.parentElement.closest("#details"));
  return lit.map(String).sort().join() === words.sort().join();
}"""


@pytest.fixture(autouse=True)
def proposals_take_time(settings):
    """No worker runs, so the model is never loaded."""
    settings.EMBEDDING_MODELS = [DEFAULT_MODEL]


def expect_lit(page, *words, name="lit"):
    page.wait_for_function(_IS_LIT, arg=[name, list(words)])


def test_the_synopsis_shows_what_a_translation_lacks(visit, project, lead):
    pair, _ = translated_pairs(project, lead, ENGLISH.replace("quiet", "calm"))
    page = visit(lead, has_touch=True)
    page.goto(reverse("work-synopsis", args=[pair.work_id]) + "?q=Wolken")
    said = page.locator("#said")
    page.keyboard.press(".")
    expect(said).to_have_text("Seine · word links are still to come")

    propose_words(pair, GLOSSARY)
    expect(page.locator("del.only-here").first).to_be_visible()
    assert "".join(page.locator("del.only-here").all_text_contents()) == STRETCH
    expect(page.locator(".row .cell").nth(1)).to_contain_text("words dropped")
    expect(page.locator(".row .cell").nth(1).locator(".lacking")).to_have_count(1)
    expect(page.locator(".row .cell").first).to_be_focused()
    expect_lit(page, "Seine", "His", "His")
    expect_lit(page, "Wolken", name="found")

    page.get_by_role("link", name="Show all").click()
    expect(page.locator(".row mark.differs")).to_have_text(["drei", "four"])
    page.evaluate("scrollTo(0, 0), new Promise(requestAnimationFrame)")
    page.touchscreen.tap(*page.evaluate(_MIDDLE, "früh"))
    expect_lit(page, "früh", "early", "early")
    page.mouse.move(*page.evaluate(_MIDDLE, "door"))
    expect_lit(page, "Garten", "tür", "garden door", "garden door")

    for key, words in (
        ("h", STRETCH),
        ("h", "drei · B: four"),
        ("h", "No further"),
        ("Shift+H", STRETCH),
    ):
        page.keyboard.press(key)
        expect(said).to_contain_text(words)
    page.evaluate("scrollTo(0, 0), new Promise(requestAnimationFrame)")
    page.mouse.move(*page.evaluate(_MIDDLE, "ferryman"))
    expect_lit(page, "Fährmann", "ferryman", "ferryman")
    page.keyboard.press(".")
    expect(said).to_contain_text("ferryman · A: Fährmann")
    audit = Audit()
    audit(page, "a translation", "#synopsis, #legend")
    audit.expect_no_fault()

    # From the English base text, the stretch is added. E waits until H has got there.
    page.goto(reverse("work-synopsis", args=[pair.work_id]) + f"?base={pair.b.version_id}")
    for key in "he":
        page.keyboard.press(key)
    expect(page.locator("#words-about")).to_have_text("während · no link · words added")
    expect(page.locator(".row ins.only-here").first).to_contain_text("während")


def test_the_workbench_follows_edits_of_sentences_and_words(page, project, lead):
    (pair,) = translated_pairs(project, lead)
    propose_words(pair, GLOSSARY)
    layer, text = own_layer(pair=pair, actor=lead), pair.a.text.content
    morning = text.index("Morgen"), text.index("Morgen") + 6
    do(layer, DecideWords("link", [morning], [(28, 35)]))
    # Until the sentence after it has its links, that may hold what the third seems to lack.
    at = pair.b.text.content.index("counted")
    words = "slowly and patiently counted"
    correct_passage(version=pair.b.version, actor=lead, number=1, span=(at, at + 7), words=words)
    bench, said = Bench(page, layer), page.locator("#announcer")

    bench.press(".", ".")
    expect(said).to_have_text("𝔉ähre · B: ferry · the machine’s proposal")
    bench.press(",", ",", ",")
    expect(said).to_have_text("Morgen · B: morning · confirmed by a person")
    expect_lit(page, "Morgen", "morning", name="lit-decided")

    expect(page.locator("#texts del.only-here")).to_have_count(0)
    renderings = GLOSSARY | {"zählte": words}
    propose_words(Pair.objects.with_versions().get(pk=pair.pk), renderings)
    expect(page.locator("#texts del.only-here").first).to_contain_text("während")

    bench.press("h", "h")
    bench.expect_focus("a4")
    marks = page.locator("#texts mark.differs")
    expect(marks).to_have_text(["drei", "four"])
    bench.press("x")
    expect(marks).to_have_count(0)
    bench.press("Control+z")
    expect(marks).to_have_text(["drei", "four"])
    expect(page.locator("#details mark.differs")).to_have_text(["drei", "four"])
