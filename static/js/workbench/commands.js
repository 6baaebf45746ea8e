// Keys and clicks, and the commands that they stand for.
import * as deciding from "./deciding.js";
import * as dialogs from "./dialogs.js";
import { mayEdit, redo, undo } from "./editing.js";
import { clearSelection, enterTexts, focusOn, focused, goTo, selection, toggleSelected } from "./focus.js";
import * as moving from "./moving.js";
import { announce } from "./page.js";
import { byId } from "./segments.js";

const { help, ...asking } = dialogs;
const EDITING = { ...deciding, ...asking, undo, redo };
const LOOKING = {
  ...moving,
  help,
  goTo,
  clearSelection,
  select: async () => toggleSelected((await focused()).id),
  search: () => byId("search").select(),
};

const KEYS = {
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
  Escape: ["clearSelection"],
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
  "/": ["search"],
  "?": ["help"],
};

let last = Promise.resolve();

/** One after another, so that a key which has to wait for a window is not overtaken. */
export function run(name, argument) {
  const mine = last.then(() => {
    if (!selection.size) announce("");
    return name in EDITING ? mayEdit() && EDITING[name](argument) : LOOKING[name](argument);
  });
  const settled = (last = mine.catch(() => {}));
  byId("texts").classList.add("waiting");
  settled.then(() => last === settled && byId("texts").classList.remove("waiting"));
  return mine.then(() => {});
}

function commandFor({ key, code, shiftKey, ctrlKey, metaKey, altKey }) {
  // Lower case, so that Caps Lock does not turn "accept" into "accept the screen".
  const name = key.length === 1 ? key.toLowerCase() : key;
  if (ctrlKey || metaKey) return { z: [shiftKey ? "redo" : "undo"], y: ["redo"] }[name];
  if (altKey) return undefined;
  if (shiftKey && name === "a") return ["acceptScreen"];
  if (/^[1-5]$/.test(name)) return ["take", Number(name)];
  if (shiftKey && code === "Digit0" && name !== "0") return ["markScreen"];
  if (shiftKey && /^Digit[1-5]$/.test(code)) return ["takeAlso", Number(code.at(-1))];
  return KEYS[name];
}

byId("texts").addEventListener("keydown", (event) => {
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  // A key that is held down may move and undo, but must not accept a page unread.
  if (!event.repeat || command[0] in LOOKING || ["undo", "redo"].includes(command[0])) run(...command);
});

byId("texts").addEventListener("click", (event) => {
  const segment = event.target.closest(".segment");
  if (!segment) return;
  if (event.target.closest(".number") || event.shiftKey || event.ctrlKey || event.metaKey) toggleSelected(segment.id);
  focusOn(segment, { scroll: false });
});

document.addEventListener("click", ({ target }) => {
  const { command, argument, go } = target.closest("[data-command], [data-go]")?.dataset ?? {};
  if (!command && !go) return;
  enterTexts();
  run(command ?? "goTo", argument ?? go);
});
