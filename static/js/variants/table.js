// The table of variants: filtering without leaving the page, and ticking rows.
import { replaceParts } from "../replacing.js";
import { get } from "../requests.js";

const REPLACED = ["tabs", "views", "caveats", "choices", "fields", "kinds", "listed"];
const byId = (id) => document.getElementById(id);
const filters = byId("filters");
let latest, searchTimer, lastTicked;

async function filter({ push = true } = {}) {
  clearTimeout(searchTimer);
  const isWanted = ([name, value]) => value && (byId("exact")?.checked || !["lemma", "reading"].includes(name));
  const url = `${location.pathname}?${new URLSearchParams([...new FormData(filters)].filter(isWanted))}`;
  if (await show(url)) history[push ? "pushState" : "replaceState"](null, "", url);
}

/** Whether it was shown, and not overtaken by a later choice. */
async function show(url) {
  const mine = (latest = Symbol());
  byId("listed").ariaBusy = "true";
  const html = await get(url)
    .then((response) => response.text())
    .finally(() => mine === latest && (byId("listed").ariaBusy = null));
  if (mine !== latest) return false;
  const page = new DOMParser().parseFromString(html, "text/html");
  if (!page.getElementById("listed")) return location.assign(url);
  replaceParts(page, REPLACED, filters);
  byId("said").textContent = byId("found").textContent;
  return true;
}

const boxes = () => [...document.querySelectorAll("#ticked [name=variant]")];

function tick({ target, shiftKey }) {
  const [rows, everywhere] = [boxes(), document.querySelector("#ticked [name=all]")];
  let following = [];
  if (target.id === "tick-all" || (target === everywhere && target.checked)) following = rows;
  else if (rows.includes(target)) {
    const ends = [target, shiftKey && rows.includes(lastTicked) ? lastTicked : target].map((box) => rows.indexOf(box));
    following = rows.slice(Math.min(...ends), Math.max(...ends) + 1);
    lastTicked = target;
  }
  for (const box of following) box.checked = target.checked;
  countTicks();
}

function countTicks() {
  if (!byId("ticks")) return;
  const [rows, everywhere] = [boxes(), document.querySelector("#ticked [name=all]")];
  const count = rows.filter((box) => box.checked).length;
  Object.assign(byId("tick-all"), { checked: count === rows.length, indeterminate: count % rows.length > 0 });
  if (everywhere && count < rows.length) everywhere.checked = false;
  byId("ticks").textContent = everywhere?.checked ? everywhere.dataset.count : count;
}

/** The table comes back at the first row in sight, less the ticked ones above it if they are going to vanish. */
function notePlace({ target: form, submitter }) {
  const rows = boxes();
  const first = rows.findIndex((box) => box.getBoundingClientRect().top > 0);
  const vanish = submitter?.value === "dismiss" && !filters.elements.dismissed?.value;
  const above = rows.slice(0, Math.max(first, 0)).filter((box) => !(vanish && box.checked));
  form.elements.row.value = above.length ? above.length + 1 : "";
}

addEventListener("submit", (event) => event.target.id === "ticked" && notePlace(event));
filters.addEventListener("change", ({ target }) => target.id !== "q" && filter());
filters.addEventListener("submit", (event) => {
  event.preventDefault();
  filter();
});
byId("q").addEventListener("input", () => {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(() => filter({ push: !new URLSearchParams(location.search).has("q") }), 300);
});
addEventListener("click", (event) => event.target.matches("#ticked [type=checkbox]") && tick(event));
addEventListener("pageshow", countTicks);
addEventListener("popstate", () => {
  byId("q").value = new URLSearchParams(location.search).get("q") ?? "";
  show(location.href);
});
