// The open threads of a work, and the markers by which a page shows them.
//
// A span is `[version, start, end]`. Spans are only compared here; the server alone computes them.
import { getQuietly, onNews } from "../live.js";
import { phrase } from "./drafts.js";
import { showCount } from "./threads.js";
import { on } from "./writing.js";

const given = document.getElementById("comments-dialog")?.dataset;
let open = [];
let paint, latest;

export const openThreads = () => open;
export const meet = (one, other) => one[0] === other[0] && Math.max(one[1], other[1]) < Math.min(one[2], other[2]);
export const threadsOn = (spans) => open.filter((one) => one.spans.some((own) => spans.some((s) => meet(own, s))));
export const keysOf = (threads) => threads.map(({ thread }) => String(thread));

/** The numbers in a name such as "12-120-188". */
export const numbersIn = (name) => name.match(/\d+/g).map(Number);

/** Give the `host` one marker for these threads, or none. Returns a marker that is new. */
export function mark(host, threads, tag = "button") {
  const [old, title] = [host.querySelector(":scope > .asked"), threads.map((one) => one.title).join("\n")];
  const keys = keysOf(threads).join(" ");
  if ((old?.dataset.threads ?? "") === keys && (old?.title ?? "") === title) return undefined;
  if (!threads.length) return old.remove();
  const marker = old ?? host.appendChild(Object.assign(document.createElement(tag), { className: "asked" }));
  const label = { className: "unseen", textContent: phrase("asked", { count: threads.length }) };
  marker.replaceChildren(Object.assign(document.createElement("span"), label));
  Object.assign(marker.dataset, { threads: keys, count: threads.length });
  marker.title = title;
  return marker;
}

async function load() {
  const mine = (latest = Symbol());
  const answer = await (await getQuietly(given.markers)).json();
  if (mine !== latest) return;
  open = answer.open;
  showCount(open.length);
  paint();
}

/** `painter` is called when the threads change, and when something inside the element with this id is replaced. */
export function showMarkers(id, painter) {
  paint = painter;
  const loadQuietly = () => load().catch(() => {});
  new MutationObserver(() => open.length && paint()).observe(document.getElementById(id), {
    childList: true,
    subtree: true,
  });
  if ("hasThreads" in given) loadQuietly();
  onNews("comments", load);
  // A colleague's correction moves the words.
  onNews("edits", () => open.length && load());
  on("stored", loadQuietly);
  // Whoever works alone has no poll, but may have another tab.
  document.addEventListener("visibilitychange", () => document.hidden || loadQuietly());
}
