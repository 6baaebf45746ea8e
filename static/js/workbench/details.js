// The panel under the texts follows the focus. While the server's panel is late, it shows the
// focused segment's candidates as far as the page knows them, and nothing of another segment.
import { RequestFailed } from "../requests.js";
import { rememberHand } from "../reselecting.js";
import { focusedId } from "./focus.js";
import { settled, status } from "./outbox.js";
import { debounced, emit, fetchText, on, other, page } from "./page.js";
import { outdate, paneOf } from "./panes.js";
import { byId, candidatesOf, cellsOf, sideOf, wordingOf } from "./segments.js";

const LATE_AFTER = 150;
const panel = byId("details");
let changes = 0;
let loading;
let lateTimer;
let brought; // The last answer to an edit, which may hold the panel.

export async function loadDetails() {
  // While edits are on their way the server would describe a state that is gone.
  if (status().waiting && status().trouble !== "stale") return;
  await (loading ??= fetchPanel().finally(() => (loading = undefined)));
}

async function fetchPanel() {
  let html, asked;
  do {
    asked = changes;
    html = takeBrought() ?? (await fetchText(`details/?at=${focusedId()}`));
    if (status().waiting && status().trouble !== "stale") return;
  } while (asked !== changes);
  // Its buttons would name the segments of a corrected text, which the page does not have yet.
  if (!html.includes(`data-texts="${page.texts}"`)) return outdate();
  const restore = rememberHand("#details > *", ({ className }) => panel.getElementsByClassName(className)[0]);
  const isSame = panel.firstElementChild?.dataset.segment === focusedId();
  htmx.swap(panel, html, { swapStyle: "innerHTML" });
  if (isSame) restore();
  panel.classList.remove("outdated", "early");
  emit("detailed");
}

function takeBrought() {
  const { details, detailsAt } = brought ?? {};
  brought = undefined;
  return detailsAt === focusedId() ? details : undefined;
}

/** A key takes only a candidate that the panel shows. One that is far away needs the server. */
export async function showCandidate(id) {
  if (!panel.classList.contains("outdated")) return;
  if (byId(id)) return showEarly();
  if (await settled()) while (panel.classList.contains("outdated") && !status().waiting) await loadDetails();
  if (panel.classList.contains("outdated")) throw new RequestFailed();
}

function showEarly() {
  const segment = byId(focusedId());
  if (!segment || !panel.classList.contains("outdated")) return;
  const list = Object.assign(document.createElement("ol"), { className: "candidates" });
  list.append(...candidatesOf(segment).map((id, rank) => earlyCandidate(segment, id, rank)));
  if (!panel.firstElementChild) {
    panel.append(Object.assign(document.createElement("div"), { className: "counterparts" }));
  }
  panel.querySelector(".counterparts").replaceChildren(list);
  panel.classList.add("early");
}

function earlyCandidate(segment, id, rank) {
  const item = byId("early-candidate").content.cloneNode(true);
  const [button, key, place, words] = item.querySelectorAll("button, button > *");
  const action = "editable" in page ? { command: "takeOne", argument: `${segment.id} ${id}` } : { go: id };
  Object.assign(button.dataset, action, { state: cellsOf(segment).get(id) ?? "" });
  key.textContent = rank + 1;
  place.textContent = `${paneOf(other(sideOf(segment.id))).dataset.siglum} ${byId(id)?.dataset.number ?? ""}`;
  Object.assign(words, byId(id) ? wordingOf(byId(id)) : { textContent: "…" });
  return item;
}

const loadSoon = debounced(loadDetails, 40);

on("answered", (answer) => (brought = answer.wasForeseen ? answer : undefined));
on("outdated proposals refused stale reset renamed", () => (brought = undefined));
on("focus edited outdated renamed", () => {
  changes += 1;
  if (panel.classList.contains("outdated")) return;
  panel.classList.add("outdated");
  clearTimeout(lateTimer);
  lateTimer = setTimeout(showEarly, LATE_AFTER);
});
on("focus edited rendered", () => panel.classList.contains("early") && showEarly());
on("focus outbox outdated renamed", loadSoon);
on("news", ({ isNear }) => {
  if (!isNear) return;
  changes += 1;
  loadSoon();
});
addEventListener("online", loadSoon);
