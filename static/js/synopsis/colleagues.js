// Showing colleagues' edits in the synopsis, where the reader is and without disturbing them.
import { isIdle } from "../keys/queue.js";
import { getQuietly, isHandBusy, onNews } from "../live.js";
import { withQuery } from "../plotting.js";
import { replaceParts } from "../replacing.js";
import { isInWindow, rememberHand } from "../reselecting.js";
import { passages, rowNumbered, topRow, watch } from "./blocks.js";
import { isLoading, namesOf, showChapter } from "./moving.js";

// A book's page is costly, so after each the server gets a rest of this many times as long.
const [REST, LONGEST_REST] = [3, 5000];
const LOOK_AGAIN_AFTER = 200;
let isAtWork, restsUntil, timer;

const byId = (id) => document.getElementById(id);
const gap = () => [...passages().querySelectorAll(".block:empty")].find(isInWindow);
const mustWait = () =>
  !isIdle() || isLoading() || byId("row-menu").matches(":popover-open") || (isHandBusy() && !gap());

/** The row of the focus or the selection while that is on screen, since only the rows around one come at once. */
function rowInUse() {
  const held = [document.activeElement, getSelection().isCollapsed ? null : getSelection().anchorNode.parentElement];
  return held.map((element) => element?.closest("#passages [data-at]")).find(isInWindow) ?? topRow("[data-at]");
}

/** Rows are renumbered by new links, and cells renamed by a correction of their text. */
function successorOf(old, shift) {
  const [row, cell] = [old.closest(".row"), old.closest("[data-cite]")];
  const named = (name) => passages().querySelector(`[data-cite="${name}"]`);
  const nextRow = row.dataset.at?.split(" ").map(named).find(Boolean)?.closest(".row")
    ?? rowNumbered(Number(row.dataset.row) + shift);
  if (old === row) return nextRow;
  const column = [...row.children].indexOf(old.closest(".cell"));
  const nextCell = (cell && named(cell.dataset.cite)) ?? nextRow?.children[column];
  return old.matches(".cell") ? nextCell : nextCell?.querySelector(":scope > .words");
}

/** Gives `false` if it has to be tried again. Rows that are missing on screen wait for neither hand nor rest. */
async function showNews() {
  if (isAtWork || mustWait() || (!gap() && performance.now() < restsUntil)) return false;
  const [shown, began] = [passages(), performance.now()];
  isAtWork = true;
  try {
    if ((await getQuietly(shown.dataset.rows)).status !== 205) return true;
    const place = rowInUse() ?? gap();
    const query = place && (place.dataset.at ? namesOf(place) : `row=${place.dataset.firstRow}`);
    const url = place ? withQuery(shown.dataset.url, query) : shown.dataset.url;
    const page = new DOMParser().parseFromString(await (await getQuietly(url)).text(), "text/html");
    // The links are gone for a while, or hidden from this user. What is being read stays.
    if (!page.getElementById("passages")) return gap() && location.assign(url);
    const isNear = gap() ? place?.isConnected : place === rowInUse();
    if (shown !== passages() || mustWait() || !isNear) return false;
    putIn(page, place);
  } finally {
    isAtWork = false;
    restsUntil = performance.now() + Math.min(REST * (performance.now() - began), LONGEST_REST);
  }
}

/** The next rows no longer fit the page. This needs no poll, since another tab may be the cause. */
async function catchUp() {
  clearTimeout(timer);
  const retryIn = await showNews().then((isDone) => isDone === false && LOOK_AGAIN_AFTER, () => LONGEST_REST);
  if (!retryIn) return;
  clearTimeout(timer);
  timer = setTimeout(catchUp, retryIn);
}

/** `place` is a row, or else an empty block, which its first row replaces. */
function putIn(page, place) {
  const [top, scrolled] = [place?.getBoundingClientRect().top, scrollY];
  const target = page.getElementById("passages").dataset.target;
  const shift = place && target ? target - (place.dataset.row ?? place.dataset.firstRow) : 0;
  const marked = passages().querySelector(".row.target");
  const restore = rememberHand("#passages :is(.row, .cell, .cell > .words)", (old) => successorOf(old, shift));
  const isFree = (id) => !byId(id).matches(":focus-within, :has([open])");
  replaceParts(page, ["passages", "caveats", ...["legend", "settings", "heads"].filter(isFree)], byId("controls"));
  watch();
  const again = place && rowNumbered(target);
  if (again) scrollBy(0, again.getBoundingClientRect().top - top);
  else scrollTo(0, scrolled);
  if (marked) successorOf(marked, shift)?.classList.add("target");
  if (isFree("settings")) showChapter();
  dispatchEvent(new CustomEvent("shown"));
  dispatchEvent(new CustomEvent("filled"));
  restore();
}

onNews("edits", showNews);
addEventListener("outdated", catchUp);
