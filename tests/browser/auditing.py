"""What axe-core and a tape measure say about whatever a page shows at the moment."""

from axe_playwright_python.base import AXE_SCRIPT

LAPTOP = {"width": 1280, "height": 720}
ZOOMED = {"width": 640, "height": 360}
"""The same screen at 200%."""

_EVERYTHING = {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
_COLOURS = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}
_SIZES = {"type": "rule", "values": ["target-size", "scrollable-region-focusable"]}

_AXE = """async ([within, runOnly]) => {
  const options = { runOnly, resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run(within, options);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
_TOO_WIDE = """async () => {
  const page = document.documentElement;
  const tooWide = () => [page, ...document.querySelectorAll("dialog[open], .menu[open] > div")]
    .filter((box) => {
      const { left, right } = box.getBoundingClientRect();
      return left < 0 || right > innerWidth || box.scrollWidth > box.clientWidth + 1;
    });
  // Plots follow a new size a moment later.
  for (let tries = 0; tries < 40 && tooWide().length; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return tooWide().map((box) => `too wide: ${box.cloneNode().outerHTML}`);
}"""


class Audit:
    """Collects `faults`, so that one run names them all."""

    def __init__(self):
        self.faults, self._menus = [], set()

    def __call__(self, page, name, within="html"):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        found = {"light": page.evaluate(_AXE, [within, _EVERYTHING]) + page.evaluate(_TOO_WIDE)}
        page.emulate_media(color_scheme="dark")
        found["dark"] = page.evaluate(_AXE, [within, _COLOURS])
        page.emulate_media(color_scheme="light")
        page.set_viewport_size(ZOOMED)
        found["zoomed"] = page.evaluate(_TOO_WIDE) + page.evaluate(_AXE, [within, _SIZES])
        page.set_viewport_size(LAPTOP)
        self.faults += [f"{name}, {how}, {fault}" for how in found for fault in found[how]]

    def unfolded(self, page, name):
        """The page with all its sections open, and then each menu that no page has had yet."""
        page.locator("details:not(.menu)").evaluate_all("all => all.forEach(d => d.open = true)")
        self(page, name)
        for menu in page.locator(".menu > summary").all():
            if (words := menu.locator("..").text_content()) in self._menus:
                continue
            self._menus.add(words)
            menu.click()
            self(page, f"{name} with a menu", ".menu[open]")
            page.keyboard.press("Escape")

    def dialog(self, page, name):
        page.wait_for_selector("dialog[open]")
        self(page, name, "dialog[open]")
        page.keyboard.press("Escape")
        page.wait_for_selector("dialog[open]", state="detached")

    def expect_no_fault(self):
        assert not self.faults, "\n".join(self.faults)
