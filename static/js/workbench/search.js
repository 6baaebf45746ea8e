// The search field and its list of hits.
import { enterTexts, focusedId, goTo } from "./focus.js";
import { currentKey } from "../keys/queue.js";
import { debounced, fetchText, on } from "./page.js";
import { perform } from "./performing.js";
import { byId } from "./segments.js";

const [field, list] = [byId("search"), byId("hits")];
const hits = () => [...list.querySelectorAll("button")];
let search = { query: "" };

/** Resolves when the list shows the hits for what the field holds now. */
async function upToDate() {
  while (list.classList.contains("outdated")) {
    if (search.query !== field.value) {
      const mine = (search = { query: field.value });
      mine.shown = fetchHits(mine);
    }
    await search.shown;
  }
}

async function fetchHits(mine) {
  try {
    const html = await fetchText(`search/?${new URLSearchParams({ q: mine.query, at: focusedId() })}`);
    if (search !== mine) return;
    list.innerHTML = html;
    list.classList.remove("outdated");
  } catch (error) {
    mine.query = undefined;
    throw error;
  }
}

function outdate() {
  search = {};
  list.classList.add("outdated");
}

// Not while a hit has the focus, which it would lose.
const upToDateSoon = debounced(() => document.activeElement === field && upToDate(), 150);

async function toFirstHit() {
  await upToDate();
  hits()[0]?.focus();
}

async function goToHit(hit) {
  if (!hit) await upToDate();
  const id = (hit ?? hits()[0])?.dataset.go;
  if (!id) return;
  await goTo(id);
  enterTexts();
}

field.addEventListener("input", () => {
  outdate();
  upToDateSoon();
});
field.addEventListener("focus", upToDateSoon);
on("outdated", () => field.value && outdate());
// Lines are listed from the focus onwards.
on("focus", () => list.querySelector("[data-numbered]") && outdate());

field.parentElement.addEventListener("keydown", (event) => {
  const stops = [field, ...hits()];
  const position = stops.indexOf(event.target);
  if (position < 0 && event.key !== "Escape") return;
  const inTurn = (kind, run) => () => perform({ kind, run }, currentKey());
  const action = {
    Escape: enterTexts,
    ArrowDown: position ? () => stops[position + 1]?.focus() : inTurn("reading", toFirstHit),
    ArrowUp: () => stops[position - 1]?.focus(),
    Enter: inTurn("moving", () => goToHit(position ? event.target : undefined)),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});

// Safari gives a clicked button no focus, so the list would close before the click arrives.
list.addEventListener("mousedown", (event) => event.preventDefault());
