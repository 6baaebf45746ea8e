// The list of works and the search in them: filters apply at once, and live in the address.
const TYPING_PAUSE = 250;

const form = document.querySelector(".filtering");
const filters = form.querySelector(".filters");
let pause;

if (filters && matchMedia("(max-width: 44rem)").matches) filters.open = filters.hasAttribute("data-narrows");
matchMedia("(max-width: 44rem)").addEventListener("change", () => filters && (filters.open = true));

form.addEventListener("input", ({ target }) => {
  clearTimeout(pause);
  if (target.name === "words") return;
  pause = setTimeout(() => form.dispatchEvent(new Event("filtered")), target.name === "q" ? TYPING_PAUSE : 0);
});

addEventListener("htmx:afterSettle", () => {
  history.replaceState(null, "", document.querySelector("#listing").dataset.address);
});

let lastTicked;
addEventListener("click", ({ target, shiftKey }) => {
  const all = document.querySelector("[data-tick-all]");
  const boxes = [...document.querySelectorAll(".works [name=work]")];
  if (target !== all && !boxes.includes(target)) return;
  const ends = [boxes.indexOf(shiftKey && boxes.includes(lastTicked) ? lastTicked : target), boxes.indexOf(target)];
  const meant = target === all ? boxes : boxes.slice(Math.min(...ends), Math.max(...ends) + 1);
  for (const box of meant) box.checked = target.checked;
  lastTicked = target;
  all.checked = boxes.every((box) => box.checked);
  all.indeterminate = !all.checked && boxes.some((box) => box.checked);
});
