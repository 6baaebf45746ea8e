// Showing an edit and sending it, and taking it back.
import { showTrouble } from "../requests.js";
import { focusedId, goTo } from "./focus.js";
import * as outbox from "./outbox.js";
import { announce, emit, on, page, phrase } from "./page.js";
import { stepsBack, takeSteps } from "./segments.js";

// The server keeps the real stacks. These only let an undo of this page's edits show at once.
const stacks = { undo: [], redo: [] };

export function mayEdit() {
  if (outbox.status().trouble !== "stale") return "editable" in page;
  showTrouble(phrase("settle-first"));
  return false;
}

export function submit(edit, steps, result) {
  stacks.redo.length = 0;
  stacks.undo.push(showAndSend(edit, steps, result));
}

export const undo = () => invert("undo", "redo");
export const redo = () => invert("redo", "undo");

async function invert(action, opposite) {
  const last = stacks[action].pop();
  stacks[opposite].push({ ...showAndSend({ action }, last?.back ?? [], phrase(`did-${action}`), last?.key), at: last?.at });
  if (last?.at) await goTo(last.at);
}

function showAndSend(edit, steps, result, undoes) {
  const back = stepsBack(steps);
  takeSteps(steps);
  const key = outbox.send(edit, steps, undoes);
  announce(result);
  emit("edited");
  return { back, key, at: focusedId() };
}

on("stale reset", () => Object.assign(stacks, { undo: [], redo: [] }));
