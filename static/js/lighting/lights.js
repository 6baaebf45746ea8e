// Lights up the word that is pointed at, tapped or stepped to, with its counterparts.
import { load } from "./loading.js";
import { keyOf } from "./marks.js";
import { elementsOf, inUse, rangesOf, runsOf, wordAt, wordsIn } from "./words.js";

const DWELL = 90;
const tip = Object.assign(document.createElement("div"), { id: "counterpart-tip", hidden: true, ariaHidden: "true" });
let companions = (element) => [element];
let dwellTimer, pointer, frame;

/** `together` gives the elements whose links are fetched along with those of one. */
export function lightWith(together) {
  companions = together;
  document.body.append(tip);
}

export const loadAround = (element) => load(companions(element));

/**
 * The ids of all words that go with this one, each with whether a person decided that.
 * Phrases are followed from version to version, through each pair once.
 */
export function goingWith({ id, sheet, phrases: own, findings }) {
  // What is one phrase towards one version lights up whole in the others too.
  const phrase = own.flatMap(({ words }) => words).filter((one) => textOf({ id: one }) === textOf({ id }));
  const ids = new Map([id, ...phrase].map((one) => [one, false]));
  const followed = new Set();
  for (let size = -1; size < followed.size; ) {
    size = followed.size;
    const touched = [...ids.keys()].flatMap((one) => sheet.words.get(one).phrases);
    const phrases = touched.filter(({ pair }) => !followed.has(pair));
    for (const { pair, words, decided } of phrases) {
      followed.add(pair);
      for (const one of words) ids.set(one, decided || (ids.get(one) ?? false));
    }
  }
  // A stretch that the other version lacks keeps its colour.
  for (const { sides, decided } of findings.filter((one) => one.sides.every((side) => side.words.length))) {
    for (const one of sides.flatMap((side) => side.words)) ids.set(one, decided);
  }
  return ids;
}

/** For each other version, `{ siglum, lang, text, ids }`. */
export function counterpartsOf(word) {
  const ids = goingWith(word);
  const found = new Map();
  let last;
  for (const one of word.sheet.words.values()) {
    if (ids.has(one.id) && textOf(one) !== textOf(word)) {
      const own = found.get(textOf(one)) ?? { siglum: one.siglum, lang: one.lang, text: "", ids: [] };
      own.text += (own.text && (own.ids.at(-1) === last?.id ? gapAfter(last, one) : " … ")) + one.text;
      own.ids.push(one.id);
      found.set(textOf(one), own);
    }
    last = one;
  }
  return [...found.values()];
}

const textOf = ({ id }) => id.split("-")[0];
const gapAfter = (one, next) => (one.id.split("-")[2] === next.id.split("-")[1] ? "" : " ");

/** The word as it is known now, if it is still on the page. */
function renewed(word) {
  if (!word) return undefined;
  const element = word.element.isConnected ? word.element : elementsOf(word.segment)[0];
  return element && wordsIn(element).find(({ id }) => id === word.id);
}

export function relight() {
  for (const name of Object.keys(inUse)) inUse[name] = renewed(inUse[name]);
  const { pointed, held } = inUse;
  const word = pointed && hasNews(pointed) ? pointed : held;
  const ids = word ? goingWith(word) : new Map();
  const segments = new Set([...ids.keys()].map((id) => word.sheet.words.get(id).segment));
  const elements = new Set([...segments].flatMap(elementsOf));
  const lit = [...elements].map((element) => wordsIn(element, word.sheet).filter(({ id }) => ids.has(id)));
  const rangesWhere = (isDecided) =>
    lit.flatMap((words) => runsOf(words.filter(({ id }) => ids.get(id) === isDecided))).flatMap(rangesOf);
  highlight("lit", rangesWhere(false), 1);
  highlight("lit-decided", rangesWhere(true), 1);
  highlight("word-in-focus", held ? rangesOf([held]) : [], 2);
  for (const caret of document.querySelectorAll(".lacking.lit")) caret.classList.remove("lit");
  for (const key of word?.findings.map(keyOf) ?? []) {
    for (const caret of document.querySelectorAll(`.lacking[data-key="${key}"]`)) caret.classList.add("lit");
  }
  showTip(word, lit.flat());
}

/** Pointing at a passage that is the same in all versions, or at a word of which nothing is known, shows nothing. */
function hasNews(word) {
  const { words, segments } = word.sheet;
  if (!word.phrases.length) return word.findings.length > 0;
  return [...goingWith(word).keys()].some((id) => segments[words.get(id).segment].changed);
}

function highlight(name, ranges, priority) {
  if (ranges.length) CSS.highlights?.set(name, Object.assign(new Highlight(...ranges), { priority }));
  else CSS.highlights?.delete(name);
}

export const boxOf = (word) => rangesOf([word])[0].getClientRects()[0];

/** Also a word can be hidden that is within the window: behind the controls, or beyond the edge of its pane. */
export function isInSight(word) {
  const box = boxOf(word);
  const shown = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return word.element.contains(shown ?? null);
}

/** Counterparts that are out of sight are quoted beside the word. A browser without highlights quotes them all. */
function showTip(word, lit) {
  const seen = new Set(CSS.highlights ? lit.filter(isInSight).map(({ id }) => id) : []);
  const unseen = word && isInSight(word) ? counterpartsOf(word).filter(({ ids }) => !seen.has(ids[0])) : [];
  tip.hidden = !unseen.length;
  if (tip.hidden) return;
  tip.replaceChildren(...unseen.map(quoted));
  const { left, top, bottom } = boxOf(word);
  const isAbove = bottom + tip.offsetHeight + 8 > innerHeight;
  tip.style.left = `${Math.max(Math.min(left, document.documentElement.clientWidth - tip.offsetWidth - 8), 8)}px`;
  tip.style.top = `${isAbove ? top - tip.offsetHeight - 4 : bottom + 4}px`;
}

function quoted({ siglum, lang, text }) {
  const line = document.createElement("p");
  line.append(
    Object.assign(document.createElement("span"), { className: "place", textContent: siglum }),
    " ",
    Object.assign(document.createElement("bdi"), { className: "words", lang, textContent: text }),
  );
  return line;
}

export function hold(word) {
  if (!word && !inUse.held && !inUse.pointed) return;
  Object.assign(inUse, { held: word, pointed: undefined, clicked: undefined });
  pointer = undefined;
  relight();
}

const elementAt = ({ target }) => target.closest?.("[data-segments]");

export function point() {
  const element = pointer && elementAt(pointer);
  const word = element?.isConnected ? wordAt(element, pointer.clientX, pointer.clientY) : undefined;
  if (word?.id === inUse.pointed?.id && word?.element === inUse.pointed?.element) return;
  inUse.pointed = word;
  relight();
}

function pointSoon() {
  frame ??= requestAnimationFrame(() => {
    frame = undefined;
    point();
  });
}

addEventListener("pointermove", (event) => {
  if (event.pointerType === "touch") return;
  // A pressed button selects text.
  pointer = event.buttons ? undefined : event;
  pointSoon();
  clearTimeout(dwellTimer);
  const element = pointer && elementAt(pointer);
  if (element) dwellTimer = setTimeout(() => element.isConnected && loadAround(element), DWELL);
});

document.documentElement.addEventListener("pointerleave", () => {
  pointer = undefined;
  point();
});

let isTouch;
addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), { capture: true });

/** A finger cannot point, so a tapped word stays lit until the next tap. */
addEventListener("click", async (event) => {
  const element = elementAt(event);
  if (!element || event.target.closest("a, [data-note]")) return;
  if (isTouch) await loadAround(element);
  const word = element.isConnected ? wordAt(element, event.clientX, event.clientY) : undefined;
  if (isTouch) return hold(word?.id === inUse.held?.id ? undefined : word);
  Object.assign(inUse, { held: undefined, clicked: word });
  relight();
});

addEventListener(
  "scroll",
  () => {
    if (!inUse.pointed && !inUse.held) return;
    inUse.pointed = pointer = undefined;
    relight();
  },
  { capture: true, passive: true },
);
