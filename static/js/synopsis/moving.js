// Showing another place or other choices without leaving the page, and keeping the address true.
import { withQuery } from "../plotting.js";
import { replaceParts } from "../replacing.js";
import { get } from "../requests.js";
import { passages, rowNumbered, topRow, watch } from "./blocks.js";

const REPLACED = ["tabs", "caveats", "legend", "settings", "heads", "passages"];
const [bar, said] = ["bar", "said"].map((id) => document.getElementById(id));
let latest, sayTimer;

export function say(text) {
  said.textContent = text;
  clearTimeout(sayTimer);
  sayTimer = setTimeout(() => (said.textContent = ""), 4000);
}

export const isLoading = () => Boolean(latest);

export const namesOf = (row) => row.dataset.at.split(" ").map((name) => `at=${name}`).join("&");

/**
 * Show the address. With `offset` its row comes to lie that far from the top, and is not marked.
 * With the row that the reader `cameFrom`, the link that leads back there gets the focus.
 */
export async function show(url, { offset, still = false, push = false, cameFrom } = {}) {
  const mine = (latest = Symbol());
  let html;
  try {
    html = await (await get(url)).text();
  } finally {
    if (mine === latest) latest = undefined;
    else html = undefined;
  }
  if (!html) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  if (!page.getElementById("passages")) return location.assign(url);
  const scrolled = scrollY;
  replaceParts(page, REPLACED, document.getElementById("controls"));
  history[push ? "pushState" : "replaceState"](null, "", url);
  watch();
  if (still) scrollTo(0, scrolled);
  else arrive({ offset, cameFrom });
  dispatchEvent(new CustomEvent("shown"));
}

/** Show the address at the passage that is being read, which stays where it is on screen. */
export function showHere(url, options = {}) {
  const row = options.row ?? topRow("[data-at]");
  if (row) return show(withQuery(url, namesOf(row)), { offset: row.getBoundingClientRect().top, ...options });
  return show(url, { still: true, ...options });
}

export function arrive({ offset, cameFrom } = {}) {
  const row = rowNumbered(passages().dataset.target);
  if (!row) {
    scrollTo(0, Math.min(scrollY, bar.parentElement.offsetTop));
    return showChapter();
  }
  scrollBy(0, row.getBoundingClientRect().top - (offset ?? bar.offsetHeight + parseFloat(getComputedStyle(bar).top)));
  if (offset === undefined) row.classList.add("target");
  if (cameFrom) {
    const links = [`[data-jump="${cameFrom}"]`, ".jump", "a"].map((selector) => row.querySelector(selector));
    links.find(Boolean).focus({ preventScroll: true });
  }
  showChapter();
}

/** So that reloading, or coming back from the workbench, leads to the same passage. */
export function rememberPlace() {
  const row = topRow("[data-at]");
  const { url } = passages().dataset;
  if (!row || row.matches(".target")) return;
  const isAtTop = bar.getBoundingClientRect().top > 0;
  history.replaceState(null, "", isAtTop ? url : withQuery(url, `at=${row.dataset.at.split(" ")[0]}`));
}

export function showChapter() {
  const [row, chapter] = [topRow(), document.getElementById("chapter")];
  if (!row || !chapter) return;
  chapter.value = [...chapter.options].findLast((option) => Number(option.value) <= row.dataset.row).value;
}
