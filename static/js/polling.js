// A fragment that refreshes itself must not do so under the user's hand: a browser reports a click
// only if the button that is released is the very one that was pressed.

const CONTROLS = "a[href], button, summary, input, select, textarea";
const CLICK_LAG = 500; // A touch becomes a click only a moment after it ends.
let pressed, releasing, focus;

function press({ target }) {
  clearTimeout(releasing);
  pressed = target;
}

function release() {
  clearTimeout(releasing);
  releasing = setTimeout(() => (pressed = undefined), CLICK_LAG);
}

const early = { capture: true };
addEventListener("pointerdown", press, early);
addEventListener("keydown", (event) => event.key === " " && press(event), early);
for (const type of ["pointerup", "pointercancel", "keyup", "contextmenu"]) addEventListener(type, release, early);
addEventListener("blur", release);

export const isPressed = () => Boolean(pressed);

const isPolled = (element) => element?.matches?.("[hx-trigger^=every]");
const nameOf = (control) => `${control.getAttribute("href")} ${control.textContent.trim()}`;

addEventListener("htmx:beforeSwap", ({ detail }) => {
  const fragment = detail.requestConfig?.elt;
  if (!isPolled(fragment)) return;
  // It goes on asking, so the news only come a turn later.
  if (fragment.contains(pressed ?? null) || fragment.querySelector(".htmx-request")) detail.shouldSwap = false;
  const control = document.activeElement;
  if (detail.shouldSwap && fragment.contains(control)) {
    const parent = fragment.parentElement;
    focus = { parent, name: nameOf(control), nth: namesakes(parent, nameOf(control)).indexOf(control) };
  }
});

// htmx hands the focus on only between controls that have an id.
addEventListener("htmx:afterSwap", () => {
  if (focus && document.activeElement === document.body) {
    namesakes(focus.parent, focus.name)[focus.nth]?.focus({ preventScroll: true });
  }
  focus = undefined;
});

function namesakes(parent, name) {
  return [...parent.querySelectorAll(CONTROLS)].filter((control) => nameOf(control) === name);
}
