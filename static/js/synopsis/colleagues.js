// Showing colleagues' edits in the synopsis, where the reader is and without disturbing them.
import { isIdle } from "../keys/queue.js";
import { getQuietly, isHandBusy, onNews } from "../live.js";
import { withQuery } from "../plotting.js";
import { replaceParts } from "../replacing.js";
import { isInWindow, rememberHand } from "../reselecting.js";
import { passages, rowNumbered, topRow, watch } from "./blocks.js";
import { isLoading, namesOf } from "./moving.js";

const byId = (id) => document.getElementById(id);
const isInUse = () => isHandBusy() || !isIdle() || isLoading() || byId("row-menu").matches(":popover-open");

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

async function showNews() {
  const shown = passages();
  if (isInUse()) return false;
  if ((await getQuietly(shown.dataset.rows)).status !== 205) return true;
  const row = rowInUse();
  const html = await (await getQuietly(row ? withQuery(shown.dataset.url, namesOf(row)) : shown.dataset.url)).text();
  const page = new DOMParser().parseFromString(html, "text/html");
  if (shown !== passages() || isInUse() || row !== rowInUse() || !page.getElementById("passages")) return false;
  putIn(page, row);
}

function putIn(page, row) {
  const [top, scrolled] = [row?.getBoundingClientRect().top, scrollY];
  const target = page.getElementById("passages").dataset.target;
  const shift = row && target ? target - row.dataset.row : 0;
  const marked = passages().querySelector(".row.target");
  const restore = rememberHand("#passages :is(.row, .cell, .cell > .words)", (old) => successorOf(old, shift));
  const isFree = (id) => !byId(id).matches(":focus-within, :has([open])");
  replaceParts(page, ["passages", "caveats", ...["legend", "settings", "heads"].filter(isFree)], byId("controls"));
  watch();
  const again = row && rowNumbered(target);
  if (again) scrollBy(0, again.getBoundingClientRect().top - top);
  else scrollTo(0, scrolled);
  if (marked) successorOf(marked, shift)?.classList.add("target");
  dispatchEvent(new CustomEvent("shown"));
  dispatchEvent(new CustomEvent("filled"));
  restore();
}

onNews("edits", showNews);
