"""The bundled typeface draws what editors' texts have, whatever fonts the reader has."""

from annotations.works.pairs import layer_to_edit
from tests.browser.bench import Bench
from tests.building import make_pair, propose

OLD = "Fuͤr ſchoͤne Maͤdchen ꝛc."
RARE = "Μῆνιν ἄειδε ᾠδή. Привет, ǫ und uᷣ."


def fonts_drawing(page, selector):
    session = page.context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    node = session.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    return {
        font["postScriptName"]
        for font in session.send("CSS.getPlatformFontsForNode", node)["fonts"]
    }


def test_old_german_needs_one_small_file_and_greek_is_drawn_in_each_style(page):
    fetched = []
    page.on("request", lambda one: one.url.endswith(".woff2") and fetched.append(one.url))
    page.goto("/account/")
    show = """async (html) => {
      document.querySelector("main").innerHTML = `<p class="words">${html}</p>`;
      document.body.offsetHeight;
      await document.fonts.ready;
    }"""
    page.evaluate(show, OLD)
    assert fonts_drawing(page, ".words") == {"CrosslineSerif-Regular"}
    assert all(url.endswith("-latin.woff2") for url in fetched)
    for tag, style in (("span", "Regular"), ("i", "Italic"), ("b", "Bold")):
        page.evaluate(show, f"<{tag}>{OLD} {RARE}</{tag}>")
        assert fonts_drawing(page, f".words {tag}") == {f"CrosslineSerif-{style}"}


def test_a_late_typeface_leaves_the_workbench_where_it_was(page, project, lead):
    text = " ".join(f"Satz {n} iſt fuͤr dieſe Zeile {'viel ' * (n % 9)}zu lang." for n in range(60))
    pair = make_pair(project, lead, text, text)
    propose(pair, {(n, n) for n in range(pair.a.count)})
    held, is_late = [], [True]
    page.route("**/*.woff2", lambda route: held.append(route) if is_late else route.continue_())
    layer = layer_to_edit(pair=pair, actor=lead)
    page.goto(f"{layer.get_absolute_url()}?at=a40", wait_until="domcontentloaded")
    segment = Bench(page).segment("a40")
    measure = "one => [one.offsetTop, one.getBoundingClientRect().top]"
    offset, top = segment.evaluate(measure)
    is_late.clear()
    for route in held:
        route.continue_()
    page.evaluate("() => document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    later_offset, later_top = segment.evaluate(measure)
    assert later_offset != offset and abs(later_top - top) < 2
