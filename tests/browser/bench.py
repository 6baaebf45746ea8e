"""The workbench as a test drives it."""

from playwright.sync_api import expect


class Bench:
    def __init__(self, page, layer=None, at=""):
        self.page = page
        if layer:
            page.goto(layer.get_absolute_url() + (f"?at={at}" if at else ""))
        self.ready()

    def ready(self):
        self.page.wait_for_selector("#workbench[data-ready]", state="attached")

    def reload(self):
        self.page.reload()
        self.ready()

    def segment(self, name):
        """By side and number from one, as in "a3"."""
        return self.page.locator(f'#pane-{name[0]} [data-number="{name[1:]}"]')

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, label):
        if not self.page.locator("#toolbar").get_by_role("button", name=label).first.is_visible():
            self.page.locator("#toolbar summary").click()
        self.page.locator("#toolbar").get_by_role("button", name=label).first.click()

    def saved(self):
        expect(self.page.locator("#saving")).to_have_attribute("data-state", "saved")

    def expect_focus(self, name):
        expect(self.segment(name)).to_contain_class("focused")

    def expect_states(self, **states):
        for name, state in states.items():
            expect(self.segment(name)).to_have_attribute("data-state", state)
