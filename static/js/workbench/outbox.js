// Edits leave in order from here, and stay in the browser's storage until the server has them.
//
// The first edit of a chain names the state that it was made on, and each answer names the state
// for the next. A page takes over whatever an earlier one left unsent. That is safe even if the
// other page is still open, since the server applies each key once.
import { request, showTrouble } from "../requests.js";
import { emit, page, phrase, revisionOf } from "./page.js";

const PREFIX = `crossline:${page.layer}:`;
const RETRY_AFTER = 4000;
const GIVE_UP_AFTER = 15000;
const TROUBLES = { 401: "signed-out", 403: "forbidden", 404: "forbidden", 409: "stale" };

let queue = leftOver();
let token = page.token;
let trouble = "";
let sending = false;
let retryTimer;
let waiters = [];
const answered = [];

export const status = () => ({ trouble, waiting: queue.length });

/** `steps` show the edit until the server's own rendering is there. */
export function send(edit, steps = [], undoes = undefined) {
  const last = queue.at(-1);
  const [a, b] = page.texts.split(".").map(Number);
  const entry = {
    edit: { ...edit, texts: { a, b }, key: crypto.getRandomValues(new Uint32Array(4)).join("-") },
    chain: last?.chain ?? Date.now(),
    position: last ? last.position + 1 : 0,
    token: last ? undefined : token,
    steps,
    undoes,
  };
  queue.push(entry);
  store(entry);
  emit("outbox");
  if (!trouble) deliver();
  return entry.edit.key;
}

/** The steps of all edits that a fragment rendered at this token does not show yet. */
export function stepsSince(renderedAt) {
  const later = answered.filter(({ revision }) => revision > revisionOf(renderedAt));
  return [...later, ...(trouble === "stale" ? [] : queue)].flatMap(({ steps }) => steps);
}

/** Resolves when the server has everything, or when waiting for that is pointless. */
export function settled() {
  return !queue.length || trouble ? Promise.resolve() : new Promise((resolve) => waiters.push(resolve));
}

export async function deliver() {
  if (sending || trouble === "stale") return;
  sending = true;
  clearTimeout(retryTimer);
  while (queue.length) {
    const entry = queue[0];
    const { code, answer } = await post(entry);
    if (entry !== queue[0]) continue; // It was discarded meanwhile.
    trouble = answer && code !== 409 ? "" : (TROUBLES[code] ?? "failed");
    if (trouble === "stale") {
      token = answer.token;
      emit("stale", answer);
    }
    if (trouble) break;
    if (code === 200) accepted(entry, answer);
    else refused(entry, answer);
    emit("outbox");
  }
  sending = false;
  if (trouble && trouble !== "stale") retryTimer = setTimeout(deliver, RETRY_AFTER);
  for (const resolve of waiters.splice(0)) resolve();
  emit("outbox");
}

/** After a conflict: send the edits on top of the other tab's. */
export function insist() {
  // An undo that is not of one of these edits would take back the other tab's work.
  const keys = queue.map(({ edit }) => edit.key);
  remove((entry) => ["undo", "redo"].includes(entry.edit.action) && !keys.includes(entry.undoes));
  queue.forEach((entry, position) => {
    store(Object.assign(entry, { chain: queue[0].chain, position, token: position ? undefined : token }));
  });
  resume();
}

export function discard() {
  remove(() => true);
  resume();
}

function resume() {
  trouble = "";
  emit("reset");
  deliver();
}

async function post(entry) {
  try {
    const response = await request(`${page.url}edits/`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...entry.edit, token: entry.token ?? token }),
      signal: AbortSignal.timeout(GIVE_UP_AFTER),
    });
    const code = response.status;
    return { code, answer: [200, 409, 422].includes(code) ? await response.json() : undefined };
  } catch {
    return {};
  }
}

function accepted(entry, answer) {
  handOn(entry, answer.token, (next) => next === entry);
  if (revisionOf(answer.token) >= revisionOf(token)) token = answer.token;
  answered.push({ revision: revisionOf(answer.token), steps: entry.steps.filter((step) => !step.reshaping) });
  answered.splice(0, answered.length - 200);
  emit("answered", { ...answer, edit: entry.edit, wasShown: entry.steps.length > 0 });
}

function refused(entry, answer) {
  handOn(entry, entry.token, (next) => next === entry || next.undoes === entry.edit.key);
  showTrouble(answer.notice);
  emit("reset");
}

function handOn(entry, nextToken, isDone) {
  const next = queue.find((next) => next.chain === entry.chain && !isDone(next));
  if (next) store(Object.assign(next, { token: nextToken }));
  remove(isDone);
}

function remove(isDone) {
  const done = queue.filter(isDone);
  queue = queue.filter((entry) => !done.includes(entry));
  withStorage((storage) => done.forEach(({ edit }) => storage.removeItem(PREFIX + edit.key)));
}

function store(entry) {
  withStorage((storage) => storage.setItem(PREFIX + entry.edit.key, JSON.stringify(entry)));
}

function leftOver() {
  const stored = withStorage((storage) =>
    Object.keys(storage).filter((name) => name.startsWith(PREFIX)).map((name) => JSON.parse(storage.getItem(name))),
  );
  return (stored ?? []).sort((one, two) => one.chain - two.chain || one.position - two.position);
}

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    showTrouble(phrase("no-storage"));
  }
}
