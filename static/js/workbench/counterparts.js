// Word links in the workbench: which segments get them, and the keys.
import { readKey } from "../keyboard.js";
import { currentKey } from "../keys/queue.js";
import { boxOf, hold, isInSight, lightWith, point, relight } from "../lighting/lights.js";
import { forget, loadSoon, loadWith, outdate } from "../lighting/loading.js";
import { mark } from "../lighting/marks.js";
import { stepTo, told, wordBeside, wordNamed } from "../lighting/stepping.js";
import { elementsOf, inUse, isWaiting, sheets } from "../lighting/words.js";
import { KEYS, define } from "./commands.js";
import { focused, focusedId, goTo } from "./focus.js";
import { needServer } from "./foresight.js";
import { status } from "./outbox.js";
import { SIDES, announce, fetchText, on, page } from "./page.js";
import { loaded, paneOf, visible } from "./panes.js";
import { byId, linksOf, sideOf } from "./segments.js";

const AHEAD = 12;
const isTranslation = "translation" in page;
/** Within one language only people mark words, and until they do nothing is fetched ahead. */
let hasMarks = "marks" in page;
const textOf = (segment) => segment.querySelector("[data-segments]");
/** The other ends of each segment's links, when its word links were asked for. */
const linkedWith = new Map();
const endsOf = (segment) => linksOf(segment).map(([, id]) => id).join();

/** Once a segment on screen is new, so are those just beyond. Reading on then asks only now and again. */
function wanted() {
  if (status().waiting && !status().trouble) return [];
  if (!hasMarks) return [[inUse.pointed, inUse.held].flatMap((word) => word?.element ?? [])];
  const around = (side) => {
    const [all, shown] = [loaded(side), visible(side)];
    if (shown.every(({ id }) => sheets.has(id))) return shown;
    return all.slice(Math.max(all.indexOf(shown[0]) - AHEAD, 0), all.indexOf(shown.at(-1)) + AHEAD);
  };
  return [[...SIDES.flatMap(around).map(textOf), ...byId("details").querySelectorAll("[data-segments]")]];
}

function markAll(part = document) {
  if (hasMarks) for (const element of part.querySelectorAll("[data-segments]")) mark(element);
  relight();
}

/** While an edit is on its way, the answer may be for the links before it. */
function asking(segments) {
  for (const id of segments.filter(byId)) linkedWith.set(id, status().waiting ? undefined : endsOf(byId(id)));
}

function arrived() {
  markAll();
  point();
  const waits = isTranslation && SIDES.flatMap(visible).some(({ id }) => isWaiting(id));
  byId("announcer").dataset.idle = waits ? told("linking") : "";
}

/** Accepting a link changes no passage, and so asks for nothing. */
function segmentsChanged() {
  forget((id) => !byId(id) && !elementsOf(id).length);
  for (const id of linkedWith.keys()) if (!byId(id)) linkedWith.delete(id);
  const isAltered = (id) => linkedWith.has(id) && endsOf(byId(id)) !== linkedWith.get(id);
  if ([...linkedWith.keys()].some(isAltered)) {
    forget(isAltered);
    linkedWith.clear();
    outdate();
  }
  markAll();
  loadSoon();
}

function arriveAt(word) {
  // A segment can be higher than its pane.
  const pane = paneOf(sideOf(word.id));
  if (!isInSight(word)) pane.scrollTop += boxOf(word).top - pane.getBoundingClientRect().top - pane.clientHeight / 3;
  announce(stepTo(word));
}

/** After a segment's last word comes its first. */
async function stepWord(direction) {
  const element = textOf(await focused());
  const word = (await wordBeside(element, direction)) ?? (hold(undefined), await wordBeside(element, direction));
  if (word?.element.isConnected) arriveAt(word);
}

async function nextFinding() {
  const direction = readKey(currentKey()).shift ? -1 : 1;
  await needServer();
  const query = new URLSearchParams({ at: focusedId(), word: inUse.held?.id ?? "", direction });
  const found = JSON.parse(await fetchText(`next-finding/?${query}`));
  if (!found.word) return announce(told(found.waiting ? "no-more-yet" : "no-more"));
  await goTo(found.segment);
  const word = await wordNamed(textOf(await focused()), found.word);
  if (word?.element.isConnected) arriveAt(word);
}

define({ kind: "moving" }, { stepWord, nextFinding });
Object.assign(KEYS, { ".": ["stepWord", 1], ",": ["stepWord", -1] }, isTranslation && { h: ["nextFinding"] });

loadWith({ url: () => `${page.url}counterparts/`, wanted, asking, arrived });
lightWith((element) => [element]);
on("rendered edited", segmentsChanged);
on("moved outbox", () => loadSoon());
on("outdated renamed", outdate);
on("detailed", () => markAll(byId("details")));
on("focus", () => inUse.held?.segment !== focusedId() && inUse.held && hold(undefined));
addEventListener("word-links-changed", () => (hasMarks = true));
byId("texts").addEventListener("keydown", ({ key }) => key === "Escape" && hold(undefined));
