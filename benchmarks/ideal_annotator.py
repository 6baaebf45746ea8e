"""An annotator who knows the gold, and reaches it in the real workbench by keyboard alone."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from playwright.sync_api import Page

Place = tuple[str, int]

_SIDE_KEYS = {"a": "ArrowLeft", "b": "ArrowRight"}
_BUSY = "#texts.waiting, #saving:not([data-state=saved])"
# The panel's height varies by a line, and with it what a key for the whole screen decides.
_BUSY_OR_NO_PANEL = f"{_BUSY}, #details.outdated, #details:empty"
_LOOK = """async (busy) => {
  const { find, isOnScreen, loaded } = await import("/static/js/workbench/panes.js");
  const { focusedId } = await import("/static/js/workbench/focus.js");
  // After a far jump, a window that was already on its way can lack the focus until the next.
  const isUnsettled = () => document.querySelector(busy) || !find(focusedId());
  while (isUnsettled()) await new Promise((resolve) => setTimeout(resolve, 2));
  const shown = ["a", "b"].flatMap(loaded).filter((s) => isOnScreen(s) || s.id === focusedId());
  return [focusedId(), shown.map(({ id, dataset: d }) => [id, d.state, d.links, d.candidates])];
}"""


@dataclass(frozen=True)
class _Shown:
    state: str
    proposed: set[Place]
    confirmed: set[Place]
    candidates: list[Place]


class IdealAnnotator:
    """It takes the shortest way it knows for each segment, and plans no further ahead."""

    def __init__(
        self,
        page: Page,
        places: Mapping[str, Place],
        texts: Mapping[str, Sequence[str]],
        gold: Iterable[tuple[int, int]],
    ) -> None:
        self.keys = 0
        self._page, self._places, self._texts = page, places, texts
        self._wanted: dict[Place, set[Place]] = defaultdict(set)
        for i, j in gold:
            self._wanted["a", i].add(("b", j))
            self._wanted["b", j].add(("a", i))
        self._seen: set[Place] = set()
        self._look()

    def work(self) -> None:
        """Until every segment is decided, and has been on screen."""
        while self._has_work_here():
            self._decide()
        for place in self._places.values():
            if place not in self._seen:
                self._go_to(place)

    def mend(self, place: Place) -> None:
        """Go back to a segment that counts as decided and still lacks a link."""
        self._go_to(place)
        self._decide()

    def _has_work_here(self) -> bool:
        if self._screen[self._focus].state not in ("open", "proposed"):
            self._press("u")
        return self._screen[self._focus].state in ("open", "proposed")

    def _decide(self) -> None:
        self._look(_BUSY_OR_NO_PANEL)
        here, wanted = self._screen[self._focus], self._wanted[self._focus]
        missing = wanted - here.proposed - here.confirmed
        if here.proposed | here.confirmed == wanted and self._screen_stands():
            self._press("Shift+C")
        elif not wanted:
            self._press("Shift+Digit0" if self._open_ones_lack_counterparts() else "0")
        elif here.proposed | here.confirmed == wanted:
            self._press("Shift+A" if self._screen_is_right() else "a")
        elif len(wanted) == 1 and wanted <= set(here.candidates):
            self._press(str(here.candidates.index(min(wanted)) + 1))
        elif here.proposed <= wanted and missing <= set(here.candidates):
            self._press(*(f"Shift+Digit{here.candidates.index(p) + 1}" for p in missing), "a")
        elif wanted <= set(here.candidates) and not here.confirmed:
            ranks = [here.candidates.index(place) + 1 for place in wanted]
            self._press("x", *(f"Shift+Digit{rank}" for rank in ranks), "u")
        else:
            self._link(sorted(wanted - here.confirmed))

    def _open_ones_lack_counterparts(self) -> bool:
        side = self._focus[0]
        open_ones = [
            p for p, shown in self._screen.items() if p[0] == side and shown.state == "open"
        ]
        is_worth_it = len(open_ones) > 1 and self._focus in open_ones
        return is_worth_it and not any(self._wanted[place] for place in open_ones)

    def _screen_is_right(self) -> bool:
        side = self._focus[0]
        offered = [
            (place, end)
            for place, shown in self._screen.items()
            for end in shown.proposed
            if place[0] == side and end in self._screen
        ]
        is_whole = self._screen[self._focus].proposed <= self._screen.keys()
        return is_whole and all(end in self._wanted[place] for place, end in offered)

    def _screen_stands(self) -> bool:
        open_ones = [place for place, shown in self._screen.items() if shown.state == "open"]
        is_due = self._screen[self._focus].state in ("open", "proposed")
        is_taken = is_due and len(open_ones) < len(self._screen)
        return is_taken and self._screen_is_right() and not any(self._wanted[p] for p in open_ones)

    def _link(self, partners: list[Place]) -> None:
        self._press("Space")
        for partner in partners:
            self._go_to(partner)
            if len(partners) > 1:
                self._press("Space")
        self._press("Enter")

    def _go_to(self, place: Place) -> None:
        if place[0] != self._focus[0]:
            self._press(_SIDE_KEYS[place[0]])
        downwards = place[1] > self._focus[1]
        while distance := place[1] - self._focus[1]:
            a_page = sum(side == place[0] for side, _ in self._screen)
            if abs(distance) > 4 * a_page + 8 and self._search(place):
                return
            far = abs(distance) >= max(a_page, 3) and (distance > 0) == downwards
            forward, back = ("PageDown", "PageUp") if far else ("j", "k")
            self._press(forward if distance > 0 else back)

    def _search(self, place: Place) -> bool:
        """Type the first letters of a rare word, and step down to the hit."""
        every = [
            (side, n, text.lower()) for side in "ab" for n, text in enumerate(self._texts[side])
        ]
        words = self._texts[place[0]][place[1]].lower().split()
        queries = {word[:size] for word in words for size in (3, 5, 7) if word[:size].isascii()}
        ranks = {
            query: [(side, n) for side, n, text in every if query in text].index(place)
            for query in sorted(queries)
        }
        query = min(ranks, key=lambda query: len(query) + ranks[query], default="")
        if not query or len(query) + ranks[query] > 12:
            return False
        self._press("/")
        field = self._page.get_by_role("searchbox")
        if field.input_value() != query:
            field.fill(query)
        self._page.wait_for_selector("#hits:not(.outdated)", state="attached")
        hit = next(name for name, found in self._places.items() if found == place)
        self._page.locator(f'#hits [data-go="{hit}"]').wait_for()
        rank = self._page.locator("#hits button").evaluate_all(
            "(hits, id) => hits.findIndex((hit) => hit.dataset.go === id)", hit
        )
        self.keys += len(query)
        self._press(*["ArrowDown"] * (rank and rank + 1), "Enter")
        return True

    def _press(self, *keys: str) -> None:
        for key in keys:
            self._page.keyboard.press(key)
            self.keys += 1
        if self.keys > 20 * len(self._places):
            raise RuntimeError(f"The annotator goes round in circles at {self._focus}: {keys}")
        self._look()

    def _look(self, busy: str = _BUSY) -> None:
        def linked(links: str, state: str) -> set[Place]:
            return {self._places[one.partition(":")[0]] for one in links.split() if state in one}

        focus, rows = self._page.evaluate(_LOOK, busy)
        self._focus = self._places[focus]
        self._screen = {
            self._places[name]: _Shown(
                state,
                linked(links, "proposed"),
                linked(links, "confirmed"),
                # Beside a link, the panel would have to be scrolled for more than five.
                [self._places[one] for one in candidates.split()[: 9 if state == "open" else 5]],
            )
            for name, state, links, candidates in rows
        }
        self._seen.update(self._screen)
