// Showing an edit and sending it, and taking it back.
import { RequestFailed } from "../requests.js";
import { focusedId, goTo } from "./focus.js";
import { catchUp, foresee, needServer } from "./foresight.js";
import * as outbox from "./outbox.js";
import { announce, emit, on, phrase } from "./page.js";
import { andThen } from "./refusing.js";
import { idsIn, stepsBack, takeSteps } from "./segments.js";

// The server keeps the real stacks. These are their tops, as far as this page made them. An entry
// has the focus of its edit, and the steps `back` if the edit was foreseen.
const stacks = { undo: [], redo: [] };
const unanswered = new Map();
const entries = () => [...stacks.undo, ...stacks.redo];
const MOST_RENAMED = 50;
let isRenamed = false;

/** An edit whose steps say all that it does. Its `result` is announced once that is certain. */
export const submit = (edit, steps, result) => record(showAndSend(checked(edit), foresee(steps), result));

/** An edit after which any segment may look different. Later keys wait for its answer. */
export const submitAndWait = (edit, steps, result) =>
  record(showAndSend(checked(edit), { steps, unsure: null }, result));

/** A command that was overtaken by a correction may hold ids of both texts, unless it names its own. */
function checked(edit) {
  if (isRenamed && !edit.texts) throw new RequestFailed();
  return edit;
}

function record(sent) {
  sent.redo = stacks.redo;
  stacks.redo = [];
  stacks.undo.push(sent);
  return sent;
}

/** Whether the server accepts the edit. Unless that was foreseen, this needs its answer. */
export async function succeeds(sent) {
  if (sent.back) return true;
  await catchUp();
  if (unanswered.has(sent.key)) throw new RequestFailed();
  return Boolean(sent.answer);
}

export const undo = () => invert("undo", "redo");
export const redo = () => invert("redo", "undo");

async function invert(action, opposite) {
  // An edit that may yet be refused leaves open what is on top of the server's stacks.
  if (!stacks[action].at(-1)?.back) await needServer();
  const last = stacks[action].pop();
  const foreseen = last?.back ? foresee(last.back) : { steps: [], unsure: null };
  const sent = showAndSend({ action }, foreseen, phrase(`did-${action}`), last?.key);
  Object.assign(sent, { at: last?.at, inverts: last, action });
  stacks[opposite].push(sent);
  await andThen(async () => {
    const at = (await succeeds(sent)) && (sent.at ?? sent.answer.focus);
    if (at) await goTo(at);
  });
  return sent;
}

function showAndSend(edit, { steps, unsure }, result, undoes) {
  const isForeseen = unsure?.length === 0;
  const back = isForeseen ? stepsBack(steps) : undefined;
  takeSteps(steps);
  const sent = { key: outbox.send(edit, { steps, unsure, undoes }), back, at: focusedId() };
  unanswered.set(sent.key, sent);
  // Of an edit that breaks the rule on shapes, the page does not know how much will be stored.
  if (isForeseen) announce(result);
  else if (steps.length || !unsure) sent.result = result;
  emit("edited");
  return sent;
}

function takeAnswered({ edit }) {
  const sent = unanswered.get(edit.key);
  unanswered.delete(edit.key);
  return sent;
}

/** The server's stacks are as they were before this edit. */
function strike(sent) {
  const wasLast = stacks.undo.at(-1) === sent && !stacks.redo.length;
  for (const name of ["undo", "redo"]) stacks[name] = stacks[name].filter((entry) => entry !== sent);
  if (sent.inverts) stacks[sent.action].push(sent.inverts);
  else if (wasLast && sent.redo) stacks.redo = sent.redo;
}

function forgetAll() {
  Object.assign(stacks, { undo: [], redo: [] });
  unanswered.clear();
}

on("answered", (answer) => {
  const sent = takeAnswered(answer);
  if (!sent) return;
  sent.answer = answer;
  if (!answer.undoable && !sent.action) strike(sent);
  if (sent.result && !answer.notice) announce(sent.result);
});

on("refused", (answer) => {
  const sent = takeAnswered(answer);
  if (answer.wasForeseen) forgetAll();
  else if (sent) strike(sent);
});

on("stale reset", forgetAll);
on("proposals", () => entries().forEach((entry) => delete entry.back));
on("command", () => (isRenamed = false));
on("naming", (ids) => ids.push(...entries().slice(-MOST_RENAMED).flatMap(({ at }) => at ?? [])));
on("renamed", (renamed) => {
  isRenamed = true;
  for (const entry of entries()) Object.assign(entry, { back: undefined, at: entry.at && renamed(entry.at) });
});

// Only the server knows what an undo does where a colleague has been at work since.
on("news", ({ own, changed }) => {
  if (own) Object.assign(stacks, { undo: [], redo: [] });
  for (const entry of entries()) {
    if (!changed || idsIn(entry.back ?? []).some((id) => changed.includes(id))) delete entry.back;
  }
});
