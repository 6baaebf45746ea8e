// Word links in the synopsis: which rows get them, what a row says of them, and the keys.
import { TAKES_LETTERS, readKey } from "../keyboard.js";
import { inTurn } from "../keys/queue.js";
import { boxOf, hold, isInSight, lightWith, point, relight } from "../lighting/lights.js";
import { forget, loadSoon, loadWith, outdate } from "../lighting/loading.js";
import { mark } from "../lighting/marks.js";
import { stepTo, told, wordBeside, wordNamed } from "../lighting/stepping.js";
import { elementsOf, inUse, isWaiting, segmentsIn, wordInUse, wordsIn } from "../lighting/words.js";
import { GIVE_UP_AFTER } from "../outbox.js";
import { withQuery } from "../plotting.js";
import { get } from "../requests.js";
import { passages, topRow } from "./blocks.js";
import { highlight } from "./highlight.js";
import { say, show } from "./moving.js";

const ANNOUNCEMENT = 72;
const textsIn = (part) => [...part.querySelectorAll("[data-segments]")];
const rowOf = (element) => textsIn(element.closest(".row"));
const isTranslation = () => "translation" in passages().dataset;
/** Within one language only people mark words, and until they do nothing is fetched ahead. */
const hasMarks = () => "marks" in passages().dataset;

/** The rows on screen, then the other rows that are loaded. */
function* wanted() {
  if (!hasMarks()) return yield* [inUse.pointed, inUse.held].filter(Boolean).map(({ element }) => rowOf(element));
  const rows = [...passages().querySelectorAll(".block .row")];
  const isShown = (row) => row.getBoundingClientRect().bottom > 0 && row.getBoundingClientRect().top < innerHeight;
  const shown = rows.filter(isShown);
  yield shown.flatMap(textsIn);
  // Asking for a passage makes it urgent, so rows out of sight wait until those on screen have their links.
  if (!shown.flatMap(textsIn).flatMap(segmentsIn).some(isWaiting)) yield rows.flatMap(textsIn);
}

function arrived(segments) {
  const own = new Set(segments);
  for (const element of textsIn(passages())) if (segmentsIn(element).some((one) => own.has(one))) markCell(element);
  highlight(passages());
  relight();
  point();
}

/** A finding is named in the cell of the later version, where the row names its kind of change. */
function markCell(element) {
  const later = mark(element).filter(({ finding, side }) => side === finding.sides[1]);
  const names = [...new Set(later.map(({ finding }) => finding.name))];
  const isCorrected = wordsIn(element).some(({ phrases }) => phrases.some(({ decided }) => decided));
  const cell = element.closest(".cell");
  for (const old of cell.querySelectorAll(".of-words")) old.remove();
  const remark = (className, textContent) => Object.assign(document.createElement("span"), { className, textContent });
  const remarks = names.length ? [remark("of-words named", names.join(", "))] : [];
  if (cell.querySelector(".kinds") && isCorrected) remarks.push(remark("of-words review confirmed", told("corrected")));
  if (cell.querySelector(".kinds")) cell.querySelector(".kinds").after(...remarks);
  else cell.querySelector(".remarks").prepend(...remarks);
}

function rowsChanged() {
  const shown = new Set(textsIn(passages()).flatMap(segmentsIn));
  forget((segment) => !shown.has(segment));
  if (hasMarks()) arrived([...shown]);
  else relight();
  loadSoon(0);
}

function wordOnScreen() {
  const word = inUse.pointed ?? wordInUse(document.activeElement.closest(".row") ?? passages());
  return word && isInSight(word) ? word : undefined;
}

function rowInUse() {
  const row = document.activeElement.closest("#passages [data-at]");
  const box = row?.getBoundingClientRect();
  return box?.bottom > 0 && box.top < innerHeight ? row : topRow("[data-at]");
}

/** The cell gets the focus, so that Tab and the row's keys go on from there. */
function arriveAt(word) {
  const cell = word.element.closest(".cell");
  cell.tabIndex = -1;
  cell.focus({ preventScroll: true });
  // The whole row is brought into sight, if it fits between the controls and the announcement.
  const bar = document.getElementById("bar");
  const [first, last] = [bar.offsetHeight, innerHeight - ANNOUNCEMENT];
  const row = cell.closest(".row").getBoundingClientRect();
  const { top, bottom, height } = row.height < last - first ? row : boxOf(word);
  if (top < first || bottom > last) scrollBy(0, top - first - (last - first - height) / 3);
  say(stepTo(word));
}

/** After a cell's last word comes the next cell's first. */
async function step(direction) {
  const start = wordOnScreen();
  if (!start) hold(undefined);
  const texts = textsIn(passages());
  const first = start?.element ?? rowInUse()?.querySelector("[data-segments]");
  for (let at = texts.indexOf(first), tries = 0; texts[at] && tries < 8; at += direction, tries++) {
    const word = await wordBeside(texts[at], direction);
    if (word) return arriveAt(word);
  }
}

async function nextFinding(direction) {
  const word = wordOnScreen();
  const row = word?.element.closest(".row") ?? rowInUse();
  const query = new URLSearchParams({ row: row?.dataset.row ?? 0, word: word?.id ?? "", direction });
  const signal = AbortSignal.timeout(GIVE_UP_AFTER);
  const found = await (await get(withQuery(passages().dataset.nextFinding, query), { signal })).json();
  if (!found.word) return say(told(found.waiting ? "no-more-yet" : "no-more"));
  if (!elementsOf(found.segment).length) await show(withQuery(passages().dataset.url, `row=${found.row}`));
  const [element] = elementsOf(found.segment);
  const there = element && (await wordNamed(element, found.word));
  if (there) arriveAt(there);
}

function lookUp() {
  const word = wordInUse(passages());
  if (!word) return say(told("point-first"));
  location.assign(withQuery(passages().dataset.concordance, new URLSearchParams({ q: word.text, from: word.lang })));
}

function taskFor({ name, shift, shortcut }) {
  if (shortcut) return undefined;
  if (name === "." || name === ",") return () => step(name === "." ? 1 : -1);
  if (name === "h" && isTranslation()) return () => nextFinding(shift ? -1 : 1);
  return name === "q" && isTranslation() ? lookUp : undefined;
}

addEventListener("keydown", (event) => {
  if (event.target.closest(TAKES_LETTERS)) return;
  const key = readKey(event);
  if (key.name === "Escape") hold(undefined);
  const task = taskFor(key);
  if (!task || (event.repeat && key.name === "h")) return;
  event.preventDefault();
  inTurn(task);
});

loadWith({ url: () => passages().dataset.counterparts, wanted, arrived });
lightWith(rowOf);
addEventListener("filled", rowsChanged);
addEventListener("scroll", () => loadSoon(), { passive: true });

let shownAt = passages().dataset.counterparts;
addEventListener("shown", () => {
  // With other columns, or another base text, other words are compared.
  if (shownAt !== (shownAt = passages().dataset.counterparts)) forget(() => true);
  outdate();
  rowsChanged();
});

export const startCounterparts = rowsChanged;
