// The one queue of keys and clicks. While a command is at work, what is typed waits here unread.
// Only when its turn comes does a key become a command, or go to the dialog or field that has the
// focus by then. So it means what it would mean if the server answered at once.
import { plainKey } from "../keyboard.js";
import { isForThePage, replay } from "./typing.js";

// Accents and input methods make text only in a field, so this one stands in for one that is late.
const standIn = document.getElementById("typed-ahead");
const held = [];
let expectsText = false;
let isRunning = false;
let page;
let current;

const openDialog = () => document.querySelector("dialog[open]");
const isInTexts = (element) => element === document.body || Boolean(element.closest("#texts"));
const isTyped = (item) => item instanceof Event;

/** Whether a command is at work, as opposed to waiting for the user in a dialog. */
export const isBusy = () => isRunning && !document.querySelector("dialog[open]:not([aria-busy=true])");
export const isIdle = () => !isRunning && !openDialog();
export const holdsKeys = () => held.some(isTyped);

/** The key press that a listener is handling, which for a replayed key is the original. */
export const currentKey = () => current;

/**
 * For a page with the elements "texts" and "typed-ahead". `taskFor` gives the task for a key that is pressed in the
 * texts, if it has one. `enterTexts` gives them the focus. `opensAField` matches the keys after which words are typed.
 */
export function readKeysWith(taskFor, { enterTexts, opensAField, onChange }) {
  page = { taskFor, enterTexts, opensAField, onChange };
}

export const enterTexts = () => page?.enterTexts();

/** For a click in a busy dialog, which takes its turn as the key that does the same. */
export const typeAhead = (key) => held.push(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }));

/** Do this after all that was typed or clicked before. A replayed key's own task comes at once. */
export function inTurn(task) {
  if (!isRunning) return start(task);
  held.push(task);
}

async function start(task) {
  isRunning = true;
  showState();
  try {
    await task();
  } finally {
    isRunning = false;
    drain();
  }
}

/** Go on with what is held. A dialog takes keys, but other commands wait until it is closed. */
export function drain() {
  if (!isBusy() && document.activeElement === standIn) enterTexts();
  while (!isBusy()) {
    const position = held.findIndex((item) => !isRunning || isTyped(item));
    if (position < 0) break;
    const [item] = held.splice(position, 1);
    if (!isTyped(item)) start(item);
    else if (!startCommand(item)) replay(item);
  }
  expectsText &&= isBusy();
  offerField();
  showState();
}

/** Not at once, since most commands are done before the next key can come. */
function offerField() {
  if (!expectsText) return;
  setTimeout(
    () => expectsText && isBusy() && isInTexts(document.activeElement) && standIn.focus({ preventScroll: true }),
  );
}

function startCommand(event) {
  current = event;
  const isCommand = event.type === "keydown" && !openDialog() && isInTexts(document.activeElement);
  const task = isCommand && page?.taskFor(event);
  if (!task) return false;
  // The focus falls to the page when its button disappears, and the keys must not die with it.
  if (document.activeElement === document.body) enterTexts();
  start(task);
  return true;
}

function showState() {
  document.getElementById("texts")?.classList.toggle("waiting", isBusy());
  page?.onChange?.();
}

function hold(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
  // A key that is held down stops when it is let go, and not a backlog later.
  if (!event.repeat) held.push(event);
  showState();
}

function onKey(event) {
  if (!event.isTrusted || !isForThePage(event)) return;
  if (isBusy()) hold(event);
  else if (startCommand(event)) event.preventDefault();
  expectsText ||= isBusy() && page?.opensAField.test(plainKey(event));
  offerField();
}

const holdText = (event, text) => hold(Object.assign(event, { text }));

/** A click must not lead the keys that were typed before it to another control. */
function onMouseDown(event) {
  if (!isBusy() || !holdsKeys()) return;
  event.preventDefault();
  if (event.target.matches("input")) inTurn(() => event.target.focus());
}

addEventListener("keydown", onKey, { capture: true });
addEventListener("paste", (event) => isBusy() && holdText(event, event.clipboardData.getData("text/plain")));
addEventListener("beforeinput", (event) => isBusy() && event.inputType === "insertText" && holdText(event, event.data));
standIn?.addEventListener("compositionend", (event) => {
  standIn.value = "";
  holdText(event, event.data);
});
addEventListener("mousedown", onMouseDown, { capture: true });
