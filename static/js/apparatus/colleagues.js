// Showing colleagues' edits in the apparatus, where the reader is and without disturbing them.
import { isIdle } from "../keys/queue.js";
import { getQuietly, isHandBusy, onNews } from "../live.js";
import { isInWindow, rememberHand } from "../reselecting.js";
import { choose, chosen, replacePart } from "./choosing.js";
import { byId, given, phrase, say, withFields } from "./page.js";

const isInUse = () => isHandBusy() || !isIdle() || byId("going").querySelector("input:focus:not([type=checkbox])");
const blocks = () => [...byId("part").children];

async function showNews() {
  const [foot, entry] = [byId("foot"), chosen()];
  if (isInUse()) return false;
  if ((await getQuietly(given().changed)).status !== 205) return true;
  const dismissed = new URL(given().here, location.href).searchParams.get("dismissed") ?? "without";
  const html = await (await getQuietly(withFields(given().here, { variant: entry?.id ?? "", dismissed }))).text();
  if (foot !== byId("foot") || entry !== chosen() || isInUse()) return false;
  putIn(html, entry);
}

function putIn(html, entry) {
  const before = blocks();
  const successorOf = (old) => {
    if (old === entry) return byId(given().chosen);
    if (old.matches(".entry")) return byId(old.id);
    const block = before.find((one) => one.contains(old));
    const next = blocks().find((one) => one.dataset.at === block.dataset.at) ?? blocks()[before.indexOf(block)];
    return old === block ? next : next?.querySelector(".base-text");
  };
  const topOf = (one) => one.getBoundingClientRect().top;
  const marks = [entry, before.find(isInWindow)].filter(isInWindow).map((one) => [one, topOf(one)]);
  const restore = rememberHand("#part > *, #part :is(.base-text, .entry)", successorOf);
  const hadFocus = entry?.contains(document.activeElement);
  replacePart(html, { quietly: true });
  const next = entry && successorOf(entry);
  choose(next, { scroll: false, focus: Boolean(hadFocus && !next) });
  if (entry && !next) say(phrase("gone-meanwhile"));
  const [mark, top] = marks.find(([one]) => successorOf(one)) ?? [];
  if (mark) scrollBy(0, topOf(successorOf(mark)) - top);
  restore();
}

onNews("edits", showNews);
