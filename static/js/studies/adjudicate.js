// Stepping through disputes by keyboard: a key for the reading, then a reason, then Enter.
import { plainKey } from "../keyboard.js";

const form = document.getElementById("ruling");
const isTyping = (element) => element.matches('input:not([type="radio"], [type="checkbox"])');

function choose(radio) {
  radio.checked = true;
  (radio.value === "new" ? form.querySelector(".disputed input") : form.elements.reason).focus();
}

addEventListener("keydown", (event) => {
  const key = plainKey(event);
  if (key === "Escape") return form?.focus();
  if (!event.target.closest("#ruling, #settled")) return; // Letter keys act only where the dispute has the focus.
  if (isTyping(event.target) || (event.target.type === "radio" && key.startsWith("Arrow"))) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  const boxes = [...document.querySelectorAll(".rows input")];
  const control = document.querySelector(`[data-keys~="${CSS.escape(key)}" i]`);
  if (step && boxes.includes(event.target)) boxes[boxes.indexOf(event.target) + step]?.focus();
  else if (control?.type === "radio") choose(control);
  else if (control) control.click();
  else return;
  event.preventDefault();
});

form?.addEventListener("input", ({ target }) => {
  if (target.closest(".context")) form.elements.choice.value = "new";
});

document.querySelector(".overlaid").addEventListener("click", ({ target }) => {
  const number = target.closest("[data-dispute]")?.dataset.dispute;
  if (number) location.assign(`?dispute=${number}`);
});

for (const rows of document.querySelectorAll(".rows")) {
  const first = rows.querySelector(".disputed");
  if (first) rows.scrollTop = first.offsetTop - rows.clientHeight / 4;
}
form?.focus({ preventScroll: true });
