// The list of works and the search in them: filters apply at once, and live in the address.
const TYPING_PAUSE = 250;

const form = document.querySelector(".filtering");
const filters = form.querySelector(".filters");
const narrow = matchMedia("(max-width: 44rem)");
let pause;

if (filters && narrow.matches) filters.open = filters.hasAttribute("data-narrows");
narrow.addEventListener("change", () => filters && (filters.open = true));

form.addEventListener("input", ({ target }) => {
  clearTimeout(pause);
  if (target.name === "words") return;
  pause = setTimeout(() => form.dispatchEvent(new Event("filtered")), target.name === "q" ? TYPING_PAUSE : 0);
});

addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id !== "listing") return;
  history.replaceState(null, "", target.dataset.address);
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
