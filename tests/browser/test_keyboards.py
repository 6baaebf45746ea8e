"""Keys on keyboards that are not American, sent to Chromium as the system would send them."""

import pytest
from playwright.sync_api import expect

from annotations.models import Role
from annotations.models.gold import Ruling
from annotations.reuse.judging import draw_sample
from tests.browser.bench import Bench
from tests.building import member, overlay_of, states
from tests.reusing import add_lecture, searched
from tests.studying import OTHER_LINKS, annotate

ALT, CTRL, CMD, SHIFT = 1, 2, 4, 8

# What the key types, where it lies, what is held with it, and what that means.
MEANINGS = {
    "American": [("@", "Digit2", SHIFT, "Shift+2"), ("A", "KeyA", 0, "a"), ("a", "KeyA", ALT, "")],
    "French": [
        ("é", "Digit2", 0, "2"),
        ("à", "Digit0", 0, "0"),
        ("2", "Digit2", SHIFT, "Shift+2"),
        ("2", "Numpad2", 0, "2"),
        ("a", "KeyQ", 0, "a"),
        (",", "KeyM", 0, ","),
        ("?", "KeyM", SHIFT, "Shift+?"),
        ("z", "KeyW", CTRL, "Ctrl+z"),
        ("@", "Digit0", CTRL | ALT, ""),
    ],
    "German": [("z", "KeyY", CMD, "Ctrl+z"), ("/", "Digit7", SHIFT, "Shift+/")],
    "Dvorak": [("x", "KeyB", 0, "x"), (",", "KeyW", 0, ","), (";", "KeyZ", CTRL, "Ctrl+;")],
    "Turkish F": [("ı", "KeyR", 0, "ı")],
    "Polish": [("ą", "KeyA", CTRL | ALT, ""), ("ż", "KeyZ", CTRL | ALT, "")],
    "Brazilian": [("/", "KeyQ", CTRL | ALT, "/"), ("?", "KeyW", CTRL | ALT, "?")],
    "Russian": [("Ф", "KeyA", SHIFT, "Shift+a"), ("?", "Digit7", SHIFT, "Shift+?")],
    "Greek": [("ς", "KeyW", 0, "w"), ("ζ", "KeyZ", CMD, "Ctrl+z")],
    "Hebrew": [("ש", "KeyA", 0, "a"), ("'", "KeyW", 0, "w"), ("/", "KeyQ", 0, "/")],
    "Arabic": [
        ("لا", "KeyB", 0, "b"),
        ("\u0650", "KeyA", SHIFT, "Shift+a"),
        ("٢", "Digit2", 0, "2"),
        ("ظ", "Slash", 0, "/"),
        ("؟", "Slash", SHIFT, "Shift+?"),
    ],
}
NOTE_MEANINGS = """async () => {
  const { readKey } = await import("/static/js/keyboard.js");
  window.meant = [];
  addEventListener("keydown", (event) => {
    const { name, shift, shortcut } = readKey(event);
    meant.push(`${shortcut ? "Ctrl+" : ""}${shift ? "Shift+" : ""}${name}`);
    event.preventDefault();
  });
}"""


class Keyboard:
    def __init__(self, page):
        self.send = page.context.new_cdp_session(page).send

    def press(self, key, code, modifiers=0, **more):
        event = {"key": key, "code": code, "modifiers": modifiers, **more}
        self.send("Input.dispatchKeyEvent", {"type": "keyDown", **event})
        self.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})

    def compose(self, text, key, *, as_safari):
        """The key ends a word of an input method. Safari reports it after the word is in."""
        self.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
        if not as_safari:
            self.press(key, key, windowsVirtualKeyCode={"Enter": 13, "Escape": 27}[key])
        self.send("Input.insertText", {"text": text})
        if as_safari:
            self.press(key, key, windowsVirtualKeyCode=229, text="\r" if key == "Enter" else "")

    def compose_in_every_way(self):
        for key in ("Enter", "Escape"):
            self.compose("渡", key, as_safari=False)
            self.compose("船", key, as_safari=True)
        return "渡船渡船"


def test_a_key_means_what_is_printed_on_it(page):
    page.goto("/")
    page.evaluate(NOTE_MEANINGS)
    keyboard = Keyboard(page)
    for layout, keys in MEANINGS.items():
        for *pressed, _ in keys:
            keyboard.press(*pressed)
        assert page.evaluate("meant.splice(0)") == [meaning for *_, meaning in keys], layout

    # Chromium cannot be told that Num Lock is on.
    for is_on in (True, False):
        arrow = {"key": "ArrowDown", "code": "Numpad2", "modifierNumLock": is_on}
        page.evaluate("(key) => dispatchEvent(new KeyboardEvent('keydown', key))", arrow)
    assert page.evaluate("meant") == ["Shift+2", "ArrowDown"]


@pytest.mark.parametrize(
    ("second", "keeps_the_first"), [(("é", "Digit2"), False), (("2", "Digit2", SHIFT), True)]
)
def test_on_a_french_keyboard_a_digit_replaces_and_with_shift_adds(
    page, layer, second, keeps_the_first
):
    bench, keyboard = Bench(page, layer), Keyboard(page)
    keyboard.press("a", "KeyQ")
    bench.press("Home")
    keyboard.press(*second)
    bench.expect_states(b4="confirmed")
    bench.saved()
    assert states(layer)[0, 3] == "confirmed"
    assert (states(layer).get((0, 2)) == "confirmed") == keeps_the_first


def test_a_russian_keyboard_accepts_undoes_and_writes_a_note(page, layer):
    bench, keyboard = Bench(page, layer), Keyboard(page)
    keyboard.press("ф", "KeyA")
    bench.expect_states(a1="confirmed")
    keyboard.press("я", "KeyZ", CTRL)
    bench.expect_states(a1="proposed")
    bench.press("Home")
    for key, code in (("т", "KeyN"), ("д", "KeyL"), ("а", "KeyF")):
        keyboard.press(key, code, text=key)
    bench.press("Enter")
    expect(bench.segment("a1").locator(".note")).to_have_text("да")


def test_an_input_method_neither_saves_a_note_nor_leaves_the_search(page, layer):
    bench, keyboard = Bench(page, layer), Keyboard(page)
    bench.press("n")
    expect(page.locator("#note-dialog textarea")).to_be_focused()
    written = keyboard.compose_in_every_way()
    expect(page.locator("#note-dialog textarea")).to_be_focused()
    bench.press("Enter")
    expect(bench.segment("a1").locator(".note")).to_have_text(written)
    bench.saved()
    assert overlay_of(layer).note(("a", 0)) == written
    bench.press("/")
    keyboard.compose_in_every_way()
    expect(page.locator("#search")).to_be_focused()
    expect(page.locator("#search")).to_have_value(written)


def test_a_dispute_is_settled_with_a_french_digit_and_a_composed_reason(
    page, pair, lead, annotator
):
    annotate(pair, lead, annotator)
    annotate(pair, lead, member(pair.work.project, "colleague", Role.ANNOTATOR), OTHER_LINKS)
    page.goto(f"/pairs/{pair.pk}/adjudicate/")
    expect(page.locator("#ruling")).to_be_focused()
    keyboard = Keyboard(page)
    keyboard.press("à", "Digit0")
    expect(page.locator("[value=neither]")).to_be_checked()
    written = keyboard.compose_in_every_way()
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert [ruling.reason for ruling in Ruling.objects.all()] == [written]


def test_a_sample_is_judged_on_a_greek_and_a_hebrew_keyboard(page, project, lead, pair):
    add_lecture(project, lead)
    draw_sample(search=searched(project, lead), actor=lead, groupings=[], judges=[lead], seed=0)
    page.goto("/studies/")
    page.get_by_role("link", name="Judge this sample").click()
    for number, key in ((2, ("ρ", "KeyR")), (3, ("'", "KeyW"))):
        expect(page.locator("#judging")).to_be_focused()
        Keyboard(page).press(*key)
        expect(page.locator("#judging")).to_contain_text(f"Finding {number} of 3")
