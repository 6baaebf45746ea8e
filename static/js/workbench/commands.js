// Keys and clicks, and the commands that they stand for.
import { readKey } from "../keyboard.js";
import { showTrouble } from "../requests.js";
import * as deciding from "./deciding.js";
import * as dialogs from "./dialogs.js";
import { redo, undo } from "./editing.js";
import { clearSelection, enterTexts, focusOn, focused, goTo, toggleSelected } from "./focus.js";
import { holdsKeys, inTurn, readKeysWith } from "../keys/queue.js";
import * as moving from "./moving.js";
import { nextUndecided, toggleDoubt } from "./order.js";
import { emit } from "./page.js";
import { ensure } from "./panes.js";
import { carryOut, perform } from "./performing.js";
import { byId, noteCalledBy } from "./segments.js";
import { words } from "./words.js";

const COMMANDS = {};

/** `traits` are a command's `kind` and `asks`, as `performing.js` explains them. */
export function define(traits, functions) {
  for (const [name, run] of Object.entries(functions)) COMMANDS[name] = { ...traits, run };
}

const { help, ...asking } = dialogs;
define({ kind: "editing" }, deciding);
define({ kind: "editing", asks: true }, { ...asking, words });
define({ kind: "undoing" }, { undo, redo });
define({ kind: "moving" }, { ...moving, nextUndecided, toggleDoubt, goTo, dismiss });
define({ kind: "focused" }, { select: async () => toggleSelected((await focused()).id) });
define({ kind: "aside" }, { help, search: () => byId("search").select() });

function dismiss() {
  clearSelection();
  showTrouble("");
}

export const KEYS = {
  ArrowDown: ["step", 1],
  ArrowUp: ["step", -1],
  j: ["step", 1],
  k: ["step", -1],
  ArrowLeft: ["changeSide", "a"],
  ArrowRight: ["changeSide", "b"],
  PageDown: ["turnPage", 1],
  PageUp: ["turnPage", -1],
  End: ["goToEnd", 1],
  Home: ["goToEnd", -1],
  " ": ["select"],
  Escape: ["dismiss"],
  Enter: ["link"],
  a: ["accept"],
  x: ["reject"],
  0: ["mark", "no-counterpart"],
  l: ["mark", "lacuna"],
  Backspace: ["unlink"],
  Delete: ["unlink"],
  u: ["nextUndecided"],
  d: ["toggleDoubt"],
  t: ["acceptAbove"],
  s: ["split"],
  m: ["merge"],
  n: ["note"],
  e: ["words"],
  v: ["visitNote"],
  "/": ["search"],
  "?": ["help"],
};

function commandOf(name, argument) {
  return { ...COMMANDS[name], run: () => COMMANDS[name].run(argument) };
}

/** For a click. It takes its turn among the keys. */
export function run(name, argument) {
  clicked(commandOf(name, argument));
}

/** The keys go back to the texts at once, unless earlier ones are still on their way elsewhere. */
function clicked(command) {
  if (holdsKeys()) inTurn(enterTexts);
  else enterTexts();
  perform(command);
}

function commandFor({ name, shift, shortcut }) {
  if (shortcut) return { z: [shift ? "redo" : "undo"], y: ["redo"] }[name];
  if (shift && name === "a") return ["acceptScreen"];
  if (shift && name === "0") return ["markScreen"];
  if (shift && name === "c") return ["confirmScreen"];
  if (/^[1-9]$/.test(name)) return [shift ? "takeAlso" : "take", Number(name)];
  return KEYS[name];
}

function taskFor(event) {
  const named = commandFor(readKey(event));
  if (!named) return undefined;
  const command = commandOf(...named);
  // A key that is held down may move and undo, but must not accept a page unread.
  const mayRepeat = ["moving", "undoing"].includes(command.kind);
  return () => (mayRepeat || !event.repeat) && carryOut(command, event);
}

readKeysWith(taskFor, { enterTexts, opensAField: /^[nbi/]$/, onChange: () => emit("keys") });

byId("texts").addEventListener("click", (event) => {
  const id = event.target.closest(".segment")?.id;
  if (!id) return;
  const selects = event.target.closest(".number") || event.shiftKey || event.ctrlKey || event.metaKey;
  const note = !selects && event.target.closest("[data-note]");
  if (note) return run("goTo", noteCalledBy(note));
  async function choose() {
    const segment = await ensure(id);
    if (selects) toggleSelected(segment.id);
    focusOn(segment, { scroll: false });
  }
  clicked({ kind: "moving", run: choose });
});

// Hiding struck-out words moves the segments, and with them the ends of the lines.
byId("show-struck")?.addEventListener("change", () => {
  enterTexts();
  emit("moved");
});

document.addEventListener("click", ({ target }) => {
  const { command, argument, go } = target.closest("[data-command], [data-go]")?.dataset ?? {};
  if (command || go) run(command ?? "goTo", argument ?? go);
});
