// Fetching the passage of the dialog "Words", and keeping it true to what the server has.
import { showAlarm } from "../alarm.js";
import { onNews } from "../live.js";
import { GIVE_UP_AFTER, RETRY_AFTER } from "../outbox.js";
import { RequestFailed, get } from "../requests.js";
import { begin, enterWords, show, wordAtCursor } from "./choosing.js";
import { dialog, given, idOf, part, phrase, putIn, say } from "./passage.js";

const LOOK_AGAIN_AFTER = 1500;
const watched = new WeakSet();
let host;
let changes = 0;
let isOutdated = false;
let timer;

/** The page behind the dialog, as `correctWords` describes it. */
export const theHost = () => host;

const fetchPassage = async (url) => (await get(url, { signal: AbortSignal.timeout(GIVE_UP_AFTER) })).text();

/** The cursor's word is named with the revisions that it was read in, so it outlasts a correction. */
function addressOf(fields) {
  const { url, texts, segment } = given();
  const at = wordAtCursor() ? idOf(wordAtCursor()) : segment;
  const address = new URL(url, location.href);
  for (const field of Object.entries({ at, texts, ...fields })) address.searchParams.set(...field);
  return address;
}

export async function loadFirst(url, hostFor) {
  changes += 1;
  putIn(await fetchPassage(url));
  host = hostFor(given());
  if (!watched.has(host)) watch(host);
  watched.add(host);
  isOutdated = host.outbox.status().waiting > 0;
  host.outbox.deliver();
  showSaving();
  arrived();
}

/** Another passage, or this one again. It fails while the server lacks an edit. */
export async function load(fields = {}) {
  if (!(await host.outbox.settled()) && host.outbox.status().trouble !== "stale") throw new RequestFailed();
  changes += 1;
  take(await fetchPassage(addressOf(fields)));
}

export const upToDate = () => isOutdated && load();

/** What is shown is no longer what the server has, or will have. */
export function outdate() {
  changes += 1;
  isOutdated = true;
}

function take(html) {
  if (putIn(html)) show();
  else begin();
  isOutdated = false;
  if (given().said) say(given().said);
  arrived();
}

function arrived() {
  host.shown(given());
  if ("awaits" in given()) refreshIn(LOOK_AGAIN_AFTER);
}

function refreshIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(refresh, delay);
}

/** Without holding up a key. An answer that an edit has overtaken is passed over. */
async function refresh() {
  const { waiting, trouble } = host.outbox.status();
  if (!dialog.open || (waiting && trouble !== "stale") || !(isOutdated || "awaits" in given())) return;
  if (dialog.ariaBusy) return refreshIn(LOOK_AGAIN_AFTER);
  const asked = changes;
  const html = await fetchPassage(addressOf({})).catch(() => refreshIn(RETRY_AFTER));
  if (!html || !dialog.open) return;
  if (asked === changes && !dialog.ariaBusy) take(html);
  else refreshIn(LOOK_AGAIN_AFTER);
}

function showSaving() {
  const { waiting, trouble } = host.outbox.status();
  const state = trouble ? "unsaved" : waiting ? "saving" : "saved";
  Object.assign(part("saving"), { textContent: phrase(state) }).dataset.state = state;
  showAlarm(part("alarm"), host.outbox.status(), enterWords);
}

function watch(own) {
  const whileOpen = (names, listener) => own.on(names, (news) => dialog.open && host === own && listener(news));
  whileOpen("outbox", () => {
    showSaving();
    refreshIn(0);
  });
  whileOpen("answered refused stale reset", outdate);
  whileOpen("stale", () => say(""));
  whileOpen("answered refused", ({ notice }) => notice && say(notice, { isTrouble: true }));
  whileOpen("no-storage", () => say(phrase("no-storage"), { isTrouble: true }));
  addEventListener("online", own.outbox.deliver);
}

onNews("edits", () => {
  if (!dialog.open) return;
  outdate();
  refreshIn(0);
});
