// The passage in the dialog "Words": reading it from its elements, and showing an edit before the server has it.
import { phrasesIn } from "../requests.js";

export const dialog = document.getElementById("words-dialog");
export const part = (name) => document.getElementById(`words-${name}`);
/** What the server said about this passage and its layer. */
export const given = () => part("given").dataset;
export const phrase = phrasesIn("words-phrases");

export const all = (selector) => [...dialog.querySelectorAll(selector)];
export const idOf = (word) => word.dataset.word;
export const sideOf = (word) => idOf(word)[0];
export const wordsOf = (side) => all(`#words-${side} [data-word]`);
export const wordNamed = (id) => document.getElementById(`word-${id}`);
export const bySide = (words) => ["a", "b"].map((side) => words.filter((word) => sideOf(word) === side));

const listed = (ids) => ids.split(" ").filter(Boolean);
export const counterpartsOf = (word) => listed(word.dataset.to).map(wordNamed);
export const findings = () => all("[data-finding]");
export const wordsIn = (finding) => listed(finding.dataset.words).map(wordNamed);
export const spansOf = (finding) => listed(finding.dataset.spans);
export const findingsOn = (words) => findings().filter((one) => wordsIn(one).some((word) => words.includes(word)));

/** The word's counterparts, and the words beside it that have the very same. */
export function linkAround(word) {
  const others = counterpartsOf(word);
  if (!others.length) return [];
  return [...counterpartsOf(others[0]).filter((one) => one.dataset.to === word.dataset.to), ...others];
}

/** Words of one side as they read, with a sign where others lie between them. */
export function quoted(words) {
  const own = wordsOf(sideOf(words[0]));
  const gapBefore = (word) => {
    if (!words.includes(own[own.indexOf(word) - 1])) return " … ";
    return word.previousSibling.nodeType === Node.TEXT_NODE ? " " : "";
  };
  const ordered = own.filter((word) => words.includes(word));
  return ordered.map((word, n) => (n ? gapBefore(word) : "") + word.textContent).join("");
}

export function say(text, { isTrouble = false } = {}) {
  part("said").textContent = text;
  part("said").className = isTrouble ? "notice error" : "";
}

/** Roughly what a decision does. Only the server knows the findings and the proposals that follow from it. */
export function foresee(kind, words) {
  for (const finding of findingsOn(words)) {
    for (const word of wordsIn(finding)) word.classList.remove("only-here", "dropped", "differs");
    finding.remove();
  }
  if (kind === "dismissed") return;
  for (const word of words) {
    for (const other of counterpartsOf(word)) linkTo(other, counterpartsOf(other).filter((one) => one !== word));
  }
  for (const word of words) {
    linkTo(word, kind === "link" ? words.filter((other) => sideOf(other) !== sideOf(word)) : []);
    word.dataset.state = kind;
    word.classList.toggle("only-here", kind === "no-counterpart");
    word.classList.toggle("dropped", kind === "no-counterpart" && sideOf(word) === given().earlier);
  }
}

function linkTo(word, others) {
  word.dataset.to = others.map(idOf).join(" ");
  if (!others.length) word.dataset.state = "open";
}

/** Whether it has the words that were shown. If so their elements stay, and with them focus and scrolling. */
export function putIn(html) {
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  if (!dialog.open) {
    dialog.replaceChildren(fresh);
    return false;
  }
  const isSame = fresh.getElementById("words-given").dataset.passage === given().passage;
  for (const word of isSame ? fresh.querySelectorAll("[data-word]") : []) {
    Object.assign(wordNamed(idOf(word)), { className: word.className });
    Object.assign(wordNamed(idOf(word)).dataset, word.dataset);
  }
  const hadFocus = document.activeElement;
  for (const name of ["given", "notes", "findings", ...(isSame ? [] : ["sides"])]) {
    const next = fresh.getElementById(`words-${name}`);
    if (!next.isEqualNode(part(name))) part(name).replaceWith(next);
  }
  if (!hadFocus.isConnected) (dialog.querySelector("[aria-activedescendant]") ?? part("close")).focus();
  return isSame;
}
