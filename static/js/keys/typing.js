// Giving a key that had to wait to the control that has the focus now. Browsers let a script tell
// the listeners of a key, but not type it, so what the key does by itself is repeated here.
import { isCharacter, isShortcut, readKey } from "../keyboard.js";
import { moveCaret } from "./caret.js";

const NAMED = /^(Arrow|Page|Home$|End$|Enter$|Escape$|Tab$|Backspace$|Delete$)/;
const STOPS = "a[href], button, input, textarea, select, summary, [tabindex='0']";
const CARET = {
  ArrowLeft: ["left", "character"],
  ArrowRight: ["right", "character"],
  ArrowUp: ["backward", "line"],
  ArrowDown: ["forward", "line"],
  Home: ["backward", "lineboundary"],
  End: ["forward", "lineboundary"],
};

/** As opposed to a key of the browser's, such as F5 or Ctrl+T, or a modifier alone. */
export function isForThePage(event) {
  const { name } = readKey(event);
  if (isShortcut(event)) return /^([azy]|Backspace|Delete|ArrowLeft|ArrowRight)$/.test(name);
  if (/^[a-z\d]$/.test(name) && !event.target.matches("input, textarea")) return true;
  return isCharacter(event) || (NAMED.test(event.key) && !event.altKey);
}

export function replay(event) {
  const target = document.activeElement;
  const isField = target.matches("input, textarea");
  if (event.type !== "keydown") return isField && document.execCommand("insertText", false, event.text);
  if (!target.dispatchEvent(new KeyboardEvent("keydown", event))) return;
  if (event.key === "Tab") tab(target, event.shiftKey ? -1 : 1);
  else if (event.key === "Escape") target.closest("dialog")?.close();
  else if (isField) typeInto(target, event);
  else if (event.key === "Enter" || event.key === " ") target.closest("a, button, summary")?.click();
}

function typeInto(field, event) {
  const { key, shiftKey } = event;
  const edit = (command, text) => document.execCommand(command, false, text);
  const move = (how, [direction, unit]) => moveCaret(field, how, direction, isShortcut(event) ? "word" : unit);
  if (field.type === "number" && key === "ArrowUp") field.stepUp();
  else if (field.type === "number" && key === "ArrowDown") field.stepDown();
  else if (key in CARET) move(shiftKey ? "extend" : "move", CARET[key]);
  else if (key === "Backspace" || key === "Delete") {
    const isForward = key === "Delete";
    if (isShortcut(event) && field.selectionStart === field.selectionEnd) {
      move("extend", [isForward ? "forward" : "backward"]);
    }
    edit(isForward ? "forwardDelete" : "delete");
  } else if (isShortcut(event)) {
    edit({ a: "selectAll", y: "redo", z: shiftKey ? "redo" : "undo" }[readKey(event).name]);
  } else if (isCharacter(event)) edit("insertText", key);
  else if (key === "Enter" && field.matches("textarea")) edit("insertLineBreak");
  else if (key === "Enter") field.form?.querySelector("button")?.click();
}

function tab(from, direction) {
  const within = from.closest("dialog") ?? document;
  const stops = [...within.querySelectorAll(STOPS)].filter((stop) => stop.tabIndex >= 0 && stop.checkVisibility());
  const next = stops.at((stops.indexOf(from) + direction) % stops.length);
  next?.focus();
  if (next?.matches("input")) next.select();
}
