// From a row to its words, its word links and its apparatus, and copying a passage with its citation.
import { commentOn, hasComments } from "../comments/synopsis.js";
import { TAKES_LETTERS, plainKey } from "../keyboard.js";
import { withQuery } from "../plotting.js";
import { fill, get } from "../requests.js";
import { correct } from "../words/in-synopsis.js";
import { passages, topRow } from "./blocks.js";
import { say } from "./moving.js";

const [menu, byHand, correcting] = ["row-menu", "copy-by-hand", "correcting"].map((id) => document.getElementById(id));
const pairs = [...(correcting?.querySelectorAll("button") ?? [])];
const PAGES = { w: "words", a: "apparatus" };
let opener, lastUsed;

const cellsOf = (row) => [...row.querySelectorAll("[data-cite]")];
const versionOf = (cell) => cell.dataset.cite.split("-")[0];
const leadingCell = (row) => row.querySelector(`[data-cite^="${passages().dataset.leading}-"]`) ?? cellsOf(row)[0];
const urlOf = (page, cell) => withQuery(passages().dataset[page], `at=${cell.dataset.cite}`);

addEventListener("click", ({ target }) => {
  if (!target.matches(".row .more")) return;
  opener = target;
  const row = target.closest(".row");
  for (const link of menu.querySelectorAll("a")) link.href = urlOf(link.dataset.page, leadingCell(row));
  menu.querySelector("#row-menu > .sigla").replaceChildren(...cellsOf(row).map(copyButton));
  const offered = pairsIn(row);
  for (const pair of pairs) pair.hidden = !offered.includes(pair);
  if (correcting) correcting.hidden = !offered.length;
  menu.showPopover();
  const { right, top } = target.getBoundingClientRect();
  menu.style.left = `${right + scrollX}px`;
  menu.style.top = `${Math.max(Math.min(top, innerHeight - menu.offsetHeight - 8), 0) + scrollY}px`;
  menu.querySelector("a").focus({ preventScroll: true });
});

function copyButton(cell) {
  const button = Object.assign(document.createElement("button"), { textContent: cell.dataset.siglum });
  button.addEventListener("click", () => copy(cell));
  return button;
}

/** The menu's buttons for the pairs of which the row has both texts. Links between other columns are derived. */
function pairsIn(row) {
  const versions = cellsOf(row).map(versionOf);
  return pairs.filter(({ dataset }) => versions.includes(dataset.a) && versions.includes(dataset.b));
}

/** In the pair that leads to this cell's version, or else in one that leads from it. */
function correctAt(cell) {
  closeMenu();
  const offered = pairsIn(cell.closest(".row"));
  const [pair] = ["b", "a"].flatMap((side) => offered.filter(({ dataset }) => dataset[side] === versionOf(cell)));
  if (pair) correct(pair, cell);
  else say(correcting.dataset.none);
}

for (const pair of pairs) {
  pair.addEventListener("click", () => {
    closeMenu();
    correct(pair, leadingCell(opener.closest(".row")));
  });
}

function commentAt(place) {
  closeMenu();
  commentOn(place.closest(".row"));
}

document.getElementById("row-comments").addEventListener("click", () => commentAt(opener));

function closeMenu() {
  if (!menu.matches(":popover-open")) return;
  menu.hidePopover();
  opener.focus({ preventScroll: true });
}

menu.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && !menu.contains(relatedTarget) && closeMenu());

async function copy(cell) {
  closeMenu();
  const text = get(urlOf("citation", cell)).then(async (response) => (await response.json()).text);
  try {
    // Safari lets a page copy only at once, and so gets the promise of a text.
    const blob = text.then((words) => new Blob([words], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    say(fill(menu.dataset.copied, { siglum: cell.dataset.siglum }));
  } catch {
    // A server without HTTPS has no clipboard.
    byHand.querySelector("textarea").value = await text;
    byHand.showModal();
    byHand.querySelector("textarea").select();
  }
}

/** Where the reader last pointed or put the focus, while that is on screen, and else the top row. */
function cellInUse() {
  const place = menu.contains(lastUsed) ? opener : lastUsed;
  const row = place?.closest("#passages [data-at]");
  const box = row?.getBoundingClientRect();
  if (box?.bottom > 0 && box.top < innerHeight) return place.closest("[data-cite]") ?? leadingCell(row);
  return topRow("[data-at]") && leadingCell(topRow("[data-at]"));
}

for (const type of ["pointermove", "focusin"]) addEventListener(type, ({ target }) => (lastUsed = target));

addEventListener("keydown", (event) => {
  const key = plainKey(event);
  if (event.repeat || event.target.closest(TAKES_LETTERS)) return;
  const isOffered = { c: true, e: correcting, i: hasComments }[key] || Object.hasOwn(PAGES, key);
  const cell = isOffered && cellInUse();
  if (!cell) return;
  event.preventDefault();
  if (key === "c") copy(cell);
  else if (key === "e") correctAt(cell);
  else if (key === "i") commentAt(cell);
  else location.assign(urlOf(PAGES[key], cell));
});
