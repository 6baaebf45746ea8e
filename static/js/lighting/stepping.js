// Going from word to word by keyboard, and saying what each corresponds to.
import { phrasesIn } from "../requests.js";
import { counterpartsOf, goingWith, hold, loadAround } from "./lights.js";
import { inUse, isWaiting, isWord, wordInUse, wordsIn } from "./words.js";

export const told = phrasesIn("word-phrases");

/** The next word of the element, or the previous one for a `direction` of -1. There is none beyond its ends. */
export async function wordBeside(element, direction) {
  await loadAround(element);
  const words = wordsIn(element).filter(isWord);
  const from = inUse.held?.element === element ? inUse.held : wordInUse(element);
  const at = words.findIndex(({ id }) => id === from?.id);
  if (at < 0) return words.at(direction > 0 ? 0 : -1);
  // A word that was only pointed at is the first to get the focus.
  return words[from === inUse.held ? at + direction : at];
}

export async function wordNamed(element, id) {
  await loadAround(element);
  return wordsIn(element).find((word) => word.id === id);
}

/** Give the word the focus, and return the sentence that says what goes with it. */
export function stepTo(word) {
  hold(word);
  // A small word may have a stray link within a stretch that the other version lacks.
  const isLacking = word.findings.some(({ kind }) => kind === "added" || kind === "dropped");
  const others = isLacking ? [] : counterpartsOf(word).map(({ siglum, text }) => `${siglum}: ${text}`);
  const opened = word.findings.flatMap(({ sides }) => sides).find((side) => side.words[0] === word.id);
  const said = [opened?.text ?? word.text, ...others, ...word.findings.map((finding) => finding.told)];
  if (word.findings.length) return said.join(" · ");
  const isDecided = goingWith(word).get(word.id);
  if (!word.sheet.segments[word.segment].linked) said.push(told("alone"));
  else if (!others.length && !isDecided && isWaiting(word.segment)) said.push(told("waiting"));
  else if (!others.length) said.push(told("unlinked"));
  if (others.length || isDecided) said.push(told(isDecided ? "decided" : "proposed"));
  return said.join(" · ");
}
