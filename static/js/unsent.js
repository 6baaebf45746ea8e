// Every page tells of edits that a workbench has not sent, and asks before it goes on without them.
import { request } from "./requests.js";
import { unsentEdits } from "./stored-edits.js";

// An edit that is on its way from another tab is gone again within this time.
const IN_TRANSIT = 1500;
const NEEDS_EDITS = "a[download], [data-download], [data-needs-edits]";

const banner = document.getElementById("unsent");
// A workbench speaks for its own edits.
const ownLayer = document.getElementById("workbench")?.dataset.layer;
let known = { claims: "", isUnsent: false };
let timer;

function claimsNow() {
  try {
    const others = [...unsentEdits()].filter(([layer]) => layer !== ownLayer);
    return others.map(([layer, edits]) => `layer=${layer}:${edits.length}:${edits[0].edit.key}`).sort().join("&");
  } catch {
    return ""; // A browser that stores nothing holds no edits.
  }
}

async function show() {
  timer = undefined;
  const claims = claimsNow();
  const html = claims && (await request(`${banner.dataset.url}?${claims}`).then(textOf).catch(() => undefined));
  if (claims !== claimsNow()) return showSoon();
  if (html === undefined) {
    const notice = { className: "notice error", textContent: banner.dataset.unknown };
    banner.replaceChildren(Object.assign(document.createElement("p"), notice));
  } else banner.innerHTML = html;
  banner.hidden = !banner.childElementCount;
  known = { claims, isUnsent: !banner.hidden };
}

const textOf = (response) => (response.ok ? response.text() : undefined);
export const showSoon = () => (timer ??= setTimeout(show, IN_TRANSIT));

function askFirst(event) {
  const control = event.type === "submit" ? event.target : event.target.closest("a, button");
  if (!control?.matches(NEEDS_EDITS)) return;
  const claims = claimsNow();
  const isUnsent = claims === known.claims ? known.isUnsent : Boolean(claims);
  if (!isUnsent || confirm(banner.dataset.question)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

if (banner) {
  show();
  addEventListener("storage", showSoon);
  addEventListener("online", showSoon);
  for (const name of ["click", "submit"]) addEventListener(name, askFirst, { capture: true });
}
