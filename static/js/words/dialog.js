// The dialog "Words", in which a person corrects the word links of one passage after another.
import { readKey } from "../keyboard.js";
import { ask, holdingKeys } from "../keys/modal.js";
import { typeAhead } from "../keys/queue.js";
import { RequestFailed } from "../requests.js";
import { begin, changeSide, choose, enterWords, step, toggle, wordAtCursor } from "./choosing.js";
import * as deciding from "./deciding.js";
import { load, loadFirst, theHost } from "./loading.js";
import { dialog, given, part, phrase, say, wordsIn } from "./passage.js";

const MOVES = /^(Arrow|Home$|End$)/;
const KEYS = {
  " ": "toggle",
  s: "changeSide",
  c: "unchoose",
  Enter: "link",
  0: "noCounterpart",
  x: "unlink",
  d: "dismiss",
  Backspace: "clear",
  Delete: "clear",
  a: "confirm",
  j: "next",
  PageDown: "next",
  k: "previous",
  PageUp: "previous",
  h: "finding",
  "?": "help",
};
const AS_KEY = {
  next: { key: "j" },
  previous: { key: "k" },
  finding: { key: "h" },
  undo: { key: "z", ctrlKey: true },
  redo: { key: "y", ctrlKey: true },
};
// After a key that could not go to another passage, the next ones would decide about the wrong words.
let isHalted = false;

async function go(where) {
  isHalted = true;
  await load({ go: where });
  isHalted = false;
}

const COMMANDS = {
  ...deciding,
  toggle,
  changeSide,
  unchoose: () => choose([]),
  chooseFinding: ({ finding }) => choose(wordsIn(finding)),
  next: () => go("next"),
  previous: () => go("previous"),
  finding: () => go("finding"),
  help: () => (part("keys").open = !part("keys").open) && part("keys").scrollIntoView({ block: "nearest" }),
};

/**
 * Resolves with what the server said of the last passage, when the dialog is closed. It must be a task of the
 * queue of keys. `hostFor` gets the same of the first passage, and gives the page's way of editing that layer:
 *   outbox, on          its outbox, and listening to that
 *   submit(edit, given) sends an edit that was made in this passage
 *   invert(action)      sends "undo" or "redo", and gives the answer if one comes
 *   shown(given)        is told of each passage that arrives
 */
export async function correctWords(url, hostFor) {
  await loadFirst(url, hostFor);
  isHalted = false;
  await ask("words", begin);
  return given();
}

function carryOut(name, about) {
  const writes = name in deciding;
  if (!wordAtCursor() && !(name in AS_KEY) && name !== "help") return;
  if (writes && theHost().outbox.status().trouble === "stale") return say(phrase("settle-first"), { isTrouble: true });
  if (writes && isHalted && about.isKey) return say(phrase("halted"), { isTrouble: true });
  if (writes || name in AS_KEY) say("");
  const work = COMMANDS[name](about);
  if (work instanceof Promise) holdingKeys(dialog, () => work.catch(refuse));
}

function refuse(error) {
  if (!(error instanceof RequestFailed)) throw error;
  say(phrase(isHalted ? "halted" : "needs-answer"), { isTrouble: true });
}

dialog.addEventListener("keydown", (event) => {
  const { name, shift, shortcut } = readKey(event);
  const isInWords = event.target.matches("[role=listbox]");
  if (isInWords && !shortcut && MOVES.test(name)) {
    event.preventDefault();
    return step(name, shift);
  }
  const command = shortcut ? { z: shift ? "redo" : "undo", y: "redo" }[name] : KEYS[name];
  if (!command || (shift && name === "h") || (!isInWords && ["Enter", " "].includes(name))) return;
  event.preventDefault();
  // A key that is held down may move and undo, but must not confirm passages unread.
  if (!event.repeat || command in AS_KEY) carryOut(command, { isKey: true });
});

dialog.addEventListener("click", ({ target }) => {
  // Keys that wait are about words, and must not reach the page behind.
  if (target === part("close")) return dialog.ariaBusy ? typeAhead({ key: "Escape" }) : dialog.close();
  if (target.closest("[data-word]")) isHalted &&= Boolean(dialog.ariaBusy);
  const { outbox, does, key } = target.closest("button")?.dataset ?? {};
  if (outbox) theHost().outbox[outbox === "retry" ? "deliver" : outbox]();
  if (outbox || does) enterWords();
  if (does && !dialog.ariaBusy) carryOut(does, { finding: target.closest("[data-finding]"), key });
  else if (does in AS_KEY) typeAhead(AS_KEY[does]);
});
