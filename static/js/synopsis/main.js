// The synopsis: what its controls and links do.
import { withQuery } from "../plotting.js";
import { passages, topRow, watch } from "./blocks.js";
import "./classifying.js";
import "./colleagues.js";
import { startCounterparts } from "./counterparts.js";
import { arrive, rememberPlace, say, show, showChapter, showHere } from "./moving.js";
import "./row-menu.js";

const [controls, bar] = ["controls", "bar"].map((id) => document.getElementById(id));
const search = controls.elements.q;
const FILTERS = ["change", "restyling", "part", "review", "label", "noted"];
const PLACES = ["page", "line"];
let searchTimer, scrollTimer;

function chosenUrl() {
  const fields = [...new FormData(controls)].filter(([name, value]) => value && !PLACES.includes(name));
  return `${location.pathname}?${new URLSearchParams(fields)}`;
}

async function filter() {
  clearTimeout(searchTimer);
  const isFiltered = search.value.trim() || FILTERS.some((name) => new FormData(controls).has(name));
  await (isFiltered ? show : showHere)(chosenUrl());
  say(document.getElementById("found")?.textContent ?? "");
}

controls.addEventListener("change", ({ target }) => {
  if (target.id === "chapter") show(withQuery(chosenUrl(), `row=${target.value}`), { push: true });
  else if (["in", ...FILTERS].includes(target.name)) filter();
  else if (target !== search && !PLACES.includes(target.name)) showHere(chosenUrl());
});
controls.addEventListener("submit", (event) => event.preventDefault());
controls.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target === search) filter();
  if (key === "Enter" && PLACES.includes(target.name)) {
    const place = new URLSearchParams({ [target.name]: target.value, row: topRow()?.dataset.row ?? "" });
    show(withQuery(chosenUrl(), place), { push: true });
  }
});
search.addEventListener("input", () => {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(filter, 300);
});

addEventListener("click", (event) => {
  const link = event.target.closest("[data-jump], .permalink, [data-all], [data-columns], #show-news, #show-word-news");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.matches("#show-news, #show-word-news")) return showHere(passages().dataset.url);
  if (link.dataset.columns) return showColumns(link);
  search.value = "";
  if (link.matches("[data-all]")) return showHere(link.href, { push: true });
  rememberPlace();
  if (link.matches(".permalink")) copy(link.href);
  show(link.href, { push: true, cameFrom: link.closest(".row").dataset.row });
});

async function showColumns({ href, dataset }) {
  await showHere(href, { push: true });
  const links = [`[data-columns=${dataset.columns}]`, "[data-columns]"].map((selector) => bar.querySelector(selector));
  links.find(Boolean)?.focus({ preventScroll: true });
}

function copy(url) {
  // Where the browser refuses, the address bar still has the link.
  navigator.clipboard?.writeText(url).then(
    () => say(document.getElementById("synopsis").dataset.copied),
    () => {},
  );
}

function measureBar() {
  for (const id of ["bar", "heads"]) {
    document.documentElement.style.setProperty(`--${id}`, `${document.getElementById(id).offsetHeight}px`);
  }
}

function settle() {
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(() => {
    rememberPlace();
    if (document.activeElement.id !== "chapter") showChapter();
  }, 400);
}

addEventListener("scroll", settle, { passive: true });
addEventListener("filled", settle);
addEventListener("popstate", () => {
  clearTimeout(scrollTimer);
  search.value = new URLSearchParams(location.search).get("q") ?? "";
  show(location.href);
});
new ResizeObserver(measureBar).observe(bar);
measureBar();

history.scrollRestoration = "manual";
watch();
arrive();
startCounterparts();
