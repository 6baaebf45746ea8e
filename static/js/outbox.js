// Edits leave in order from here, and stay in the browser's storage until the server has them.
//
// The first edit of a chain names the state that it was made on, and each answer names the state
// for the next. A page takes over whatever an earlier one left unsent. That is safe even if the
// other page is still open, since the server applies each key once.
import { request } from "./requests.js";
import { nameInStorage, unsentEdits } from "./stored-edits.js";

export const GIVE_UP_AFTER = 15000;
export const RETRY_AFTER = 4000;
const TROUBLES = { 401: "signed-out", 403: "forbidden", 404: "forbidden", 409: "stale", 507: "disk-full" };

/** A token begins with the layer's revision. */
export const revisionOf = (token) => parseInt(token, 10);

/** The revisions of the two texts that an element's data name, as an edit sends them. */
export function textsIn({ texts }) {
  const [a, b] = texts.split(".").map(Number);
  return { a, b };
}

/** After an edit that overtook colleagues' changes, a token has two parts: that edit, and what the page had seen. */
const after = (own, seen) => `${own.split("~")[0]}~${seen.split("~").at(-1)}`;

const isUnforeseen = ({ unsure }) => unsure?.length !== 0;

/**
 * The outbox of one layer. `page` has its uuid as `layer`, its `url`, its `token`, and the revisions
 * of its `texts`. `emit` gets the news, and `focusedId` names the segment whose panel is wanted.
 */
export function openOutbox(page, emit, focusedId) {
  let queue = leftOver();
  let token = page.token;
  let trouble = "";
  let timedOut = false;
  let conflict;
  let sending;
  let retryTimer;
  const answered = [];

  const status = () => ({ trouble, conflict, waiting: queue.length });
  const currentToken = () => token;

  /**
   * `steps` show the edit until the server's own rendering is there. `unsure` lists the segments
   * for which the steps may be wrong, and is `null` where any segment may change.
   */
  function send(edit, { steps, unsure, undoes }) {
    const last = queue.at(-1);
    const entry = {
      edit: { texts: textsIn(page), ...edit, key: crypto.getRandomValues(new Uint32Array(4)).join("-") },
      chain: last?.chain ?? Date.now(),
      position: last ? last.position + 1 : 0,
      token: last ? undefined : token,
      steps,
      unsure,
      undoes,
    };
    queue.push(entry);
    store(entry);
    emit("outbox");
    if (!trouble) deliver();
    return entry.edit.key;
  }

  /** The `unsure` of each unanswered edit whose result the page cannot foresee. */
  function doubts() {
    return trouble === "stale" ? [] : queue.filter(isUnforeseen).map(({ unsure }) => unsure);
  }

  /** The unanswered edits will meet another state than the one that their steps were made for. */
  function doubtAll() {
    for (const entry of queue) store(Object.assign(entry, { unsure: null }));
  }

  /** The steps of all edits that a fragment rendered at this token does not show yet. */
  function stepsSince(renderedAt) {
    const later = answered.filter(({ revision }) => revision > revisionOf(renderedAt));
    return [...later, ...(trouble === "stale" ? [] : queue)].flatMap(({ steps }) => steps);
  }

  /** The user has been shown this state, so the next edit is made on it. Says whether that could be done. */
  function follow(shown) {
    if (queue.length) return false;
    if (revisionOf(shown) >= revisionOf(token)) token = shown;
    else if (token.includes("~")) token = after(token, shown);
    return true;
  }

  /** Whether the server has every edit, after one more try. A server that hangs is not waited for. */
  async function settled() {
    if (queue.length && !timedOut) await deliver();
    return !queue.length;
  }

  function deliver() {
    if (queue.length && trouble !== "stale") sending ??= sendAll();
    return sending;
  }

  async function sendAll() {
    clearTimeout(retryTimer);
    while (queue.length) {
      const entry = queue[0];
      // The key that made the edit moves the focus next, and the answer should bring that panel.
      if (queue.length === 1 && !document.hidden) await new Promise((resolve) => setTimeout(resolve));
      if (entry !== queue[0]) continue;
      const detailsAt = queue.length === 1 && !isUnforeseen(entry) ? focusedId?.() : undefined;
      const { code, answer, error } = await post(entry, detailsAt);
      if (entry !== queue[0]) continue; // It was discarded meanwhile.
      timedOut = error?.name === "TimeoutError";
      trouble = answer && code !== 409 ? "" : (TROUBLES[code] ?? "failed");
      if (trouble === "stale") {
        conflict = answer.conflict && { html: answer.conflict, theirs: answer.note, edit: entry.edit };
        entry.token ??= token;
        token = answer.token;
        emit("stale", answer);
      }
      if (trouble) break;
      if (code === 200) accepted(entry, answer);
      else refused(entry, answer);
      emit("outbox");
    }
    sending = undefined;
    if (trouble && trouble !== "stale") retryTimer = setTimeout(deliver, RETRY_AFTER);
    emit("outbox");
  }

  /** Take over what another tab has left unsent since this page was opened. */
  function adoptLeftOvers() {
    const keys = queue.map(({ edit }) => edit.key);
    const others = leftOver().filter(({ edit }) => !keys.includes(edit.key));
    queue.push(...others.map((entry) => ({ ...entry, unsure: null })));
  }

  /** After a conflict: send the edits on top of the other tab's. */
  function insist() {
    if (conflict) return overrule();
    // An undo that is not of one of these edits would take back the other tab's work.
    const keys = queue.map(({ edit }) => edit.key);
    remove((entry) => ["undo", "redo"].includes(entry.edit.action) && !keys.includes(entry.undoes));
    queue.forEach((entry, position) => {
      store(Object.assign(entry, { chain: queue[0].chain, position, token: position ? undefined : token }));
    });
    doubtAll();
    resume();
  }

  /** Only the first edit has met a colleague's work. The others are still checked against what the page had seen. */
  function overrule(change = {}) {
    const [entry] = queue;
    const seen = entry.seen ?? entry.token;
    const own = entry.token.includes("~") ? after(entry.token, token) : token;
    store(Object.assign(entry, { edit: { ...entry.edit, ...change }, token: own, seen }));
    doubtAll();
    resume();
  }

  const keepBoth = () => overrule({ text: `${conflict.theirs}\n${conflict.edit.text}` });

  function discard() {
    if (conflict) giveUp(queue[0]);
    else remove(() => true);
    doubtAll();
    resume();
  }

  function giveUp(entry) {
    const done = withItsUndos(entry);
    handOn(entry, entry.seen ?? entry.token, (next) => done.includes(next));
  }

  /** With the waiting undos and redos that hang on it. */
  function withItsUndos(entry) {
    const found = [entry];
    for (const next of queue) if (found.some(({ edit }) => edit.key === next.undoes)) found.push(next);
    return found;
  }

  function resume() {
    [trouble, conflict] = ["", undefined];
    emit("reset");
    emit("outbox");
    deliver();
  }

  async function post(entry, detailsAt) {
    try {
      const response = await request(`${page.url}edits/`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ ...entry.edit, token: entry.token ?? token, details_at: detailsAt }),
        signal: AbortSignal.timeout(GIVE_UP_AFTER),
      });
      const code = response.status;
      return { code, answer: [200, 409, 422].includes(code) ? { ...(await response.json()), detailsAt } : undefined };
    } catch (error) {
      return { error };
    }
  }

  function accepted(entry, answer) {
    // If a colleague had done the same, there is nothing for its undo, which would take back an earlier edit.
    const done = answer.idle ? withItsUndos(entry) : [entry];
    handOn(entry, entry.seen ? after(answer.token, entry.seen) : answer.token, (next) => done.includes(next));
    if (revisionOf(answer.token) >= revisionOf(token)) token = answer.token;
    const wasForeseen = !isUnforeseen(entry) && !answer.notice;
    if (wasForeseen) answered.push({ revision: revisionOf(answer.token), steps: entry.steps });
    answered.splice(0, answered.length - 200);
    emit("answered", { ...answer, edit: entry.edit, wasForeseen });
    // The edits after it were foreseen wrongly, and so is what the next undo takes back.
    if (done.length > 1 || (entry.undoes && answer.notice)) {
      doubtAll();
      emit("reset");
    }
  }

  function refused(entry, answer) {
    giveUp(entry);
    // Later edits were shown as if this one would be accepted.
    if (!isUnforeseen(entry)) doubtAll();
    emit("refused", { ...answer, edit: entry.edit, wasForeseen: !isUnforeseen(entry) });
  }

  function handOn(entry, nextToken, isDone) {
    const next = queue.find((next) => next.chain === entry.chain && !isDone(next));
    if (next) store(Object.assign(next, { token: nextToken }));
    remove(isDone);
  }

  function remove(isDone) {
    const done = queue.filter(isDone);
    queue = queue.filter((entry) => !done.includes(entry));
    withStorage((storage) => done.forEach(({ edit }) => storage.removeItem(nameInStorage(page.layer, edit.key))));
  }

  function store(entry) {
    withStorage((storage) => storage.setItem(nameInStorage(page.layer, entry.edit.key), JSON.stringify(entry)));
  }

  function leftOver() {
    return withStorage(() => unsentEdits().get(page.layer)) ?? [];
  }

  function withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      emit("no-storage");
    }
  }

  return {
    status, currentToken, send, doubts, doubtAll, stepsSince, follow, settled, deliver, adoptLeftOvers, insist,
    keepBoth, discard,
  };
}
