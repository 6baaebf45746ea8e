// The cursor in the dialog "Words", the chosen words, and what lights up with them.
import {
  all, bySide, counterpartsOf, dialog, findingsOn, given, linkAround, part, phrase, quoted, sideOf, wordNamed, wordsOf,
} from "./passage.js";

export const chosen = new Set();
let cursor, pointed;
/** A range grows from `from`, on top of what was chosen `before`. */
let range;
let press;

export const wordAtCursor = () => cursor;
export const enterWords = () => (cursor ? part(sideOf(cursor)) : part("close")).focus({ preventScroll: true });

/** Start afresh at the word that the server names. */
export function begin() {
  chosen.clear();
  cursor = pointed = range = undefined;
  if (given().cursor) moveTo(wordNamed(given().cursor));
  else show();
  enterWords();
}

export function moveTo(word, { extend = false, scroll = true } = {}) {
  if (extend && cursor && sideOf(cursor) === sideOf(word)) {
    range ??= { from: cursor, before: [...chosen] };
    const own = wordsOf(sideOf(word));
    const [first, last] = [own.indexOf(range.from), own.indexOf(word)].sort((one, two) => one - two);
    chosen.clear();
    for (const one of [...range.before, ...own.slice(first, last + 1)]) chosen.add(one);
  } else range = undefined;
  cursor = word;
  show();
  for (const one of [counterpartsOf(word)[0], scroll && word]) if (one) reveal(one);
  enterWords();
}

export function choose(words) {
  chosen.clear();
  range = undefined;
  for (const word of words) chosen.add(word);
  if (words.length) moveTo(words[0]);
  else show();
}

export function toggle() {
  if (!chosen.delete(cursor)) chosen.add(cursor);
  range = undefined;
  show();
}

/** Only the word's own side scrolls, so the buttons stay where they are. */
function reveal(word) {
  const side = part(sideOf(word));
  const [box, room] = [word, side].map((element) => element.getBoundingClientRect());
  if (box.top < room.top || box.bottom > room.bottom) side.scrollTop += box.top - room.top - room.height / 3;
}

/** For an arrow key, Home or End. */
export function step(key, extend) {
  const own = wordsOf(sideOf(cursor));
  const right = part(sideOf(cursor)).dir === "rtl" ? -1 : 1;
  const distance = { ArrowRight: right, ArrowLeft: -right, Home: -own.length, End: own.length }[key];
  const beside = own[Math.min(Math.max(own.indexOf(cursor) + distance, 0), own.length - 1)];
  moveTo(beside ?? onNextLine(own, key === "ArrowDown" ? 1 : -1), { extend });
}

function onNextLine(own, direction) {
  const here = cursor.getClientRects()[0];
  const ahead = (word) => direction * (word.getClientRects()[0].top - here.top);
  const beyond = own.filter((word) => ahead(word) > here.height / 2);
  const nearest = Math.min(...beyond.map(ahead));
  const middle = ({ left, right }) => (left + right) / 2;
  const apart = (word) => Math.abs(middle(word.getClientRects()[0]) - middle(here));
  const line = beyond.filter((word) => ahead(word) < nearest + here.height / 2);
  return line.sort((one, two) => apart(one) - apart(two))[0] ?? cursor;
}

/** To what is chosen there, to the counterpart, or to where that would be if the text went on in order. */
export function changeSide() {
  const [own, others] = (sideOf(cursor) === "a" ? ["a", "b"] : ["b", "a"]).map(wordsOf);
  const at = own.indexOf(cursor);
  const earlier = own.slice(0, at).findLast((word) => word.dataset.to);
  const level = Math.floor((at * others.length) / own.length);
  const likely = earlier ? others.indexOf(counterpartsOf(earlier).at(-1)) + 1 : level;
  moveTo(others.findLast((word) => chosen.has(word)) ?? counterpartsOf(cursor)[0] ?? others[likely] ?? others.at(-1));
}

export function show() {
  const lit = (pointed ?? cursor) ? linkAround(pointed ?? cursor) : [];
  for (const word of all("[data-word]")) {
    word.classList.toggle("lit", lit.includes(word));
    word.classList.toggle("cursor", word === cursor);
    word.ariaSelected = String(chosen.has(word));
  }
  for (const side of all("[role=listbox]")) {
    if (side.contains(cursor)) side.setAttribute("aria-activedescendant", cursor.id);
    else side.removeAttribute("aria-activedescendant");
  }
  part("actions").hidden = part("reading").hidden = !cursor;
  part("unchoose").hidden = !chosen.size;
  if (cursor) describe();
}

/** The chosen words, or else what is known of the word in use. */
function describe() {
  const word = pointed ?? cursor;
  const words = chosen.size ? [...chosen] : [word, ...linkAround(word)];
  const sides = all("[role=listbox]").map((side) => [side, words.filter((one) => side.contains(one))]);
  const quotes = sides.filter(([, own]) => own.length).map(([{ lang, dir }, own]) =>
    Object.assign(document.createElement("bdi"), { className: "words", lang, dir, textContent: quoted(own) }));
  const isHalf = bySide(words).some((own) => !own.length);
  const said = chosen.size
    ? [phrase(isHalf ? "chosen-half" : "chosen-both")]
    : [phrase(word.dataset.state), ...findingsOn([word]).map(({ dataset }) => dataset.finding)];
  const line = part("about").cloneNode();
  line.append(...quotes.flatMap((quote, n) => (n ? [" ↔ ", quote] : [quote])), ` · ${said.join(" · ")}`);
  if (!line.isEqualNode(part("about"))) part("about").replaceChildren(...line.childNodes);
}

const wordUnder = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY)?.closest("[data-word]");

dialog.addEventListener("focusin", ({ target }) => {
  if (cursor?.isConnected && target.matches("[role=listbox]") && !target.contains(cursor)) changeSide();
});
// The focus follows the cursor, and not the other way round.
dialog.addEventListener("mousedown", (event) => event.target.closest("[data-word]") && event.preventDefault());
dialog.addEventListener("pointerdown", ({ target }) => (press = { word: target.closest("[data-word]") }));

dialog.addEventListener("pointermove", (event) => {
  if (dialog.ariaBusy) return;
  const word = wordUnder(event) ?? undefined;
  const from = event.buttons === 1 && press?.word;
  if (from?.isConnected && word && sideOf(word) === sideOf(from) && (word !== from || press.isDrag)) {
    if (!press.isDrag) moveTo(from, { scroll: false });
    press.isDrag = true;
    moveTo(word, { extend: true });
  } else if (event.pointerType === "mouse" && word !== pointed) {
    pointed = word;
    show();
  }
});
dialog.addEventListener("keydown", () => (pointed = undefined), { capture: true });

dialog.addEventListener("click", ({ target, shiftKey }) => {
  const [word, wasDrag] = [target.closest("[data-word]"), press?.isDrag];
  press = undefined;
  if (!word || wasDrag || dialog.ariaBusy) return;
  const extend = shiftKey && sideOf(word) === sideOf(cursor);
  moveTo(word, { extend, scroll: false });
  if (!extend) toggle();
});
