// Saying which keys and edits were not carried out, and halting where the focus has fallen behind.
//
// After a key that could not move the focus, the next one would decide about the wrong segment.
// So the workbench halts until the user chooses a segment, or the server answers again.
import { readKey } from "../keyboard.js";
import { RETRY_AFTER } from "../outbox.js";
import { RequestFailed, showTrouble } from "../requests.js";
import { isAllInDoubt } from "./foresight.js";
import { currentKey, inTurn } from "../keys/queue.js";
import { ask } from "../keys/modal.js";
import { settled, status } from "./outbox.js";
import { emit, on, phrase } from "./page.js";
import { refresh } from "./panes.js";
import { byId } from "./segments.js";

const MOST_KEYS = 60;
const MOST_LINES = 3;
const SIGNS = { ArrowDown: "↓", ArrowUp: "↑", ArrowLeft: "←", ArrowRight: "→", Enter: "↵", Backspace: "⌫", " ": "␣" };

let notices = [];
let refusedKeys = [];
let reason = "";
let halt;
let retryTimer;

/** `since` is when the user could first see it, and `move` what the last key still owes. */
export const halted = () => halt;

/** Something that the server did not store. It stays on screen until the user closes it. */
export function warn(notice) {
  forgetWhatWasClosed();
  notices = [...notices.filter((earlier) => earlier !== notice), notice].slice(-MOST_LINES);
  show();
}

/** `event` is the key press, if it was one. A key that `asks` is followed by text for its dialog. */
export async function refuse(event, why, { asks = false } = {}) {
  forgetWhatWasClosed();
  reason = why;
  if (event) refusedKeys = [...refusedKeys, nameOf(event)].slice(-MOST_KEYS);
  show();
  emit("key-refused", event);
  if (!asks) return;
  byId("refused-reason").textContent = phrase(why);
  await ask("refused");
}

export function haltHere(move) {
  forgetWhatWasClosed();
  halt = { move: move ?? halt?.move, since: performance.now() };
  show();
  retryLater();
}

/** The user has chosen a segment, so the move that was owed is given up. */
export function lift(given) {
  if (!given || halt !== given) return;
  halt = undefined;
  if (byId("trouble").dataset.kept) show();
}

/** The second half of a key, after its edit is made. It can no longer refuse the key, only halt. */
export async function andThen(move) {
  try {
    await move();
  } catch (error) {
    if (!(error instanceof RequestFailed)) throw error;
    haltHere(move);
  }
}

/** Outside the queue of keys, since a server that hangs would hold them up. */
export async function tryToResume() {
  if (!halt) return;
  retryLater();
  if (!(await settled())) return;
  await refresh();
  inTurn(async () => {
    const ended = halt;
    await andThen(() => ended?.move?.());
    lift(ended);
  });
}

function retryLater() {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(tryToResume, RETRY_AFTER);
}

function forgetWhatWasClosed() {
  if (!byId("trouble").dataset.kept) [notices, refusedKeys, reason] = [[], [], ""];
}

function show() {
  const keys = refusedKeys.length ? phrase("keys-refused", { keys: refusedKeys.join(" ") }) : "";
  const whyHalted = isAllInDoubt() ? "needs-answer" : "move-first";
  const why = halt && reason !== "settle-first" ? whyHalted : reason;
  const aboutKeys = `${keys} ${why && phrase(why)}`.trim();
  showTrouble([...notices, aboutKeys].filter(Boolean).join("\n"), { kept: true });
}

/** Without Ctrl it is shown as typed, since it may be the text of a note. */
function nameOf(event) {
  const { name, shortcut } = readKey(event);
  return shortcut ? `${phrase("ctrl")}+${SIGNS[name] ?? name.toUpperCase()}` : (SIGNS[event.key] ?? event.key);
}

// What is typed for a dialog that did not open must neither run as commands nor close this one.
byId("refused-dialog").addEventListener("keydown", (event) => {
  if (currentKey()?.key !== event.key) return;
  event.preventDefault();
  refuse(currentKey(), reason);
  if (event.key === "Escape" || (event.key === "Enter" && !event.shiftKey)) event.currentTarget.close();
});

on("answered", () => status().waiting || tryToResume());
addEventListener("online", tryToResume);
