// What the dialog "Words" can say of words, and taking it back.
import { textsIn } from "../outbox.js";
import { RequestFailed } from "../requests.js";
import { choose, chosen, wordAtCursor } from "./choosing.js";
import { load, outdate, theHost, upToDate } from "./loading.js";
import {
  all, bySide, counterpartsOf, findings, findingsOn, foresee, given, idOf, linkAround, phrase, say, sideOf, spansOf,
  wordsIn, wordsOf,
} from "./passage.js";

const targets = () => (chosen.size ? [...chosen] : [wordAtCursor()]);

function named(words) {
  const [a, b] = bySide(words).map((own) => own.map(idOf));
  return { a, b };
}

function submit(edit, result) {
  outdate();
  theHost().submit({ ...edit, texts: textsIn(given()) }, given());
  choose([]);
  say(phrase(result));
}

function decide(kind, words) {
  foresee(kind, words);
  submit({ action: "decide-words", kind, ...named(words) }, `did-${kind}`);
}

/** With nothing chosen, it confirms the cursor's link. A key also takes the cursor's word for a side that has none. */
export function link({ isKey }) {
  const cursor = wordAtCursor();
  const words = chosen.size ? [...chosen] : linkAround(cursor);
  if (isKey && words.length && words.every((word) => sideOf(word) !== sideOf(cursor))) words.push(cursor);
  if (bySide(words).every((own) => own.length)) decide("link", words);
  else say(phrase("choose-both"));
}

export const noCounterpart = () => decide("no-counterpart", targets());
export const unlink = () => decide("unlinked", targets());

/** `finding` is the one whose button was clicked. */
export async function dismiss({ finding }) {
  if (!finding) await upToDate();
  const own = finding ? [finding] : findingsOn(targets());
  if (own.length) decide("dismissed", own.flatMap(wordsIn));
  else say(phrase("no-finding"));
}

export const agree = ({ finding }) => decide("no-counterpart", wordsIn(finding));

/** A link that a person made goes as a whole, unless some of its words are chosen. */
export async function clear() {
  await upToDate();
  const cursor = wordAtCursor();
  const words = chosen.size ? [...chosen] : [...new Set([cursor, ...linkAround(cursor)])];
  if (!words.some(({ dataset }) => dataset.isDecided)) return say(phrase("no-decision"));
  submit({ action: "clear-words", ...named(words) }, "did-clear");
}

export async function clearPassage() {
  await upToDate();
  if (!all("[data-is-decided=yes], [data-does=remove]").length) return say(phrase("no-decision"));
  submit({ action: "clear-words", segment: given().segment }, "did-clear");
}

export const remove = ({ key }) => submit({ action: "clear-words", decisions: [Number(key)] }, "did-clear");

export async function confirm() {
  await upToDate();
  if ("awaits" in given()) return say(phrase("not-yet"));
  // A marked stretch may hold the stray link of a small word, which would cut it in two.
  const isStray = (word) => word.matches(".only-here[data-state=proposed]");
  const shown = wordsOf("a").flatMap((word) => counterpartsOf(word).map((other) => [word, other]));
  const links = shown.filter((ends) => !ends.some(isStray)).map((ends) => ends.map(idOf));
  const edit = { action: "confirm-words", segment: given().segment, links, findings: findings().flatMap(spansOf) };
  submit(edit, "did-confirm");
}

export const undo = () => invert("undo");
export const redo = () => invert("redo");

/** Only a decision on words, since the dialog would not show what else an undo took back. */
async function invert(action) {
  await upToDate();
  if (!given().offers.includes(action)) return say(phrase(`no-${action}`));
  outdate();
  const answer = await theHost().invert(action);
  if (theHost().outbox.status().trouble === "stale") return;
  if (theHost().outbox.status().waiting) throw new RequestFailed();
  await load(answer?.focus ? { near: answer.focus } : {});
  choose([]);
  if (answer) say(phrase(`did-${action}`));
}
