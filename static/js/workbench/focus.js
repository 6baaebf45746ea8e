// The focused segment and the selected ones. They are kept as ids, so they outlive every swap.
import { request } from "../requests.js";
import { SIDES, announce, emit, on, other, page, phrase } from "./page.js";
import { ensure, find, heightIn, isOnScreen, paneOf, scrollTo } from "./panes.js";
import { byId, linksOf, sideOf } from "./segments.js";

const TELL_AFTER = 10_000;
let tellTimer;
let focusId = page.focus;
let following;
export const selection = new Set();

export const focusedId = () => focusId;

/** The focused segment, brought back on screen if the user has scrolled away from it. */
export async function focused() {
  const segment = await ensure(focusId);
  if (!isOnScreen(segment)) focusOn(segment);
  return segment;
}

export async function goTo(at, options) {
  focusOn(await ensure(at), options);
}

/** `height` is where in its pane the segment should lie. By default it moves as little as can be. */
export function focusOn(segment, { height, scroll = true } = {}) {
  focusId = segment.id;
  if (height !== undefined) scrollTo(segment, height);
  else if (scroll) reveal(segment);
  show();
  if (document.activeElement.closest(".pane") || document.activeElement === document.body) enterTexts();
  following = follow(segment, height !== undefined);
  if (scroll) showSequel(segment);
  remember();
  emit("focus");
}

/** Resolves when the focused segment's counterpart has been brought alongside. */
export const followed = () => following;

export function enterTexts() {
  const pane = paneOf(sideOf(focusId));
  // In a low window the page itself scrolls, and the texts fill its end.
  if (!document.activeElement.closest(".pane")) byId("announcer").scrollIntoView({ block: "nearest" });
  pane.focus({ preventScroll: true });
}

export function toggleSelected(id) {
  if (!selection.delete(id)) selection.add(id);
  announce(selection.size ? phrase("selected", { count: selection.size }) : "");
  show();
}

export function clearSelection() {
  if (selection.size) announce("");
  selection.clear();
  show();
}

function reveal(segment) {
  const [top, room] = [heightIn(segment), paneOf(sideOf(segment.id)).clientHeight];
  const lowest = room * 0.8 - segment.offsetHeight;
  if (top < -room / 2 || top > room * 1.5) scrollTo(segment, room / 3);
  else if (top > lowest || top < room * 0.1) scrollTo(segment, Math.min(Math.max(top, room * 0.1), lowest));
}

/** Bring the counterpart alongside, unless the user is in the middle of choosing one. */
async function follow(segment, exactly) {
  const [link] = linksOf(segment);
  if (!link || selection.size) return;
  const counterpart = find(link[1]) ?? (await ensure(link[1], () => focusId === segment.id));
  const own = find(focusId);
  if (!counterpart || own?.id !== segment.id) return;
  const apart = Math.abs(heightIn(counterpart) - heightIn(own));
  const tolerated = exactly ? 0 : paneOf("a").clientHeight / 3;
  if (!isOnScreen(counterpart) || apart > tolerated) scrollTo(counterpart, heightIn(own));
}

/** To judge a segment without a link, one needs to see how the other version goes on. */
function showSequel(segment) {
  const before = segment.previousElementSibling;
  if (!before || selection.size || linksOf(segment).length) return;
  const sequel = linksOf(before).map(([, id]) => byId(id)).at(-1)?.nextElementSibling;
  if (sequel && !isOnScreen(sequel)) scrollTo(sequel, heightIn(segment));
}

function show() {
  const segment = find(focusId);
  focusId = segment?.id ?? focusId;
  for (const marked of document.querySelectorAll(".segment:is(.focused, .counterpart, [aria-selected=true])")) {
    marked.classList.remove("focused", "counterpart");
    marked.ariaSelected = "false";
  }
  segment?.classList.add("focused");
  for (const [, id] of segment ? linksOf(segment) : []) byId(id)?.classList.add("counterpart");
  // After a split or a merge, a selected segment goes by the id of the one that took its place.
  const selected = [...selection].map((id) => find(id)?.id ?? id);
  selection.clear();
  for (const id of selected) {
    selection.add(id);
    byId(id)?.setAttribute("aria-selected", "true");
  }
  for (const side of SIDES) {
    const holdsFocus = side === sideOf(focusId);
    if (holdsFocus && segment) paneOf(side).setAttribute("aria-activedescendant", focusId);
    else paneOf(side).removeAttribute("aria-activedescendant");
  }
}

function tellServer() {
  clearTimeout(tellTimer);
  tellTimer = undefined;
  const body = new URLSearchParams({ at: focusId });
  request(`${page.url}focus/`, { method: "POST", body, keepalive: true }).catch(() => {}); // Only a convenience.
}

/** Leaving the page tells it at once, so this is only for a browser that crashes. */
function tellServerSoon() {
  tellTimer ??= setTimeout(tellServer, TELL_AFTER);
}

function remember() {
  try {
    history.replaceState(null, "", `?at=${focusId}`);
  } catch {
    // Safari refuses this while an arrow key is held down. The server is told all the same.
  }
  tellServerSoon();
}

/** Both texts can take the focus, but Tab treats them as one stop. The arrow keys change sides. */
function passOverOtherText({ key }) {
  if (key !== "Tab") return;
  const pane = paneOf(other(sideOf(focusId)));
  pane.tabIndex = -1;
  setTimeout(() => (pane.tabIndex = 0));
}

addEventListener("keydown", passOverOtherText, { capture: true });
on("rendered edited", show);
document.addEventListener("visibilitychange", () => document.hidden && tellServer());
on("naming", (ids) => ids.push(focusId, ...selection));
on("renamed", (renamed) => {
  const selected = [...selection];
  selection.clear();
  for (const id of selected) selection.add(renamed(id));
  focusId = renamed(focusId);
  remember();
});
