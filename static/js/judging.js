// Marking a sample by keyboard. A key that is held down must not mark what nobody has read.
import { plainKey } from "./keyboard.js";

const card = document.getElementById("judging");

card.addEventListener("keydown", (event) => {
  const button = card.querySelector(`[aria-keyshortcuts="${CSS.escape(plainKey(event))}" i]`);
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click();
});
card.addEventListener("htmx:afterSwap", () => card.focus({ preventScroll: true }));
card.focus({ preventScroll: true });
