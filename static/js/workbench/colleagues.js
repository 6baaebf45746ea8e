// Showing what colleagues have changed, without moving the focus or the texts.
import { holdsKeys, isBusy } from "../keys/queue.js";
import { getQuietly, onNews } from "../live.js";
import { focusedId } from "./focus.js";
import * as outbox from "./outbox.js";
import { emit, on, page } from "./page.js";
import { isOutdated, outdate, replaceSegments } from "./panes.js";
import { byId, cellsOf } from "./segments.js";

const TOLD_FOR = 20_000;
let run = page.run;
let edits = 0;
let shown, tellTimer;

onNews("edits", async () => {
  const [{ waiting, trouble }, before] = [outbox.status(), edits];
  if (waiting && trouble !== "stale") return false;
  const news = await (await getQuietly(`${page.url}news/?token=${shown ?? outbox.currentToken()}`)).json();
  // An edit's answer brings the news itself, and these may be older.
  if (edits !== before) return false;
  if (run !== undefined && run !== news.run && !byId("run").matches(".active")) dispatchEvent(new Event("proposals"));
  run = news.run;
  if (news.token) show(news);
});

function show(news) {
  const changed = news.segments === null ? undefined : replaceSegments(news, { isNews: true });
  if (!changed) outdate();
  const focused = byId(focusedId());
  const near = focused && [focused.id, ...cellsOf(focused).keys()];
  emit("news", { ...news, changed, isNear: !changed || !near || near.some((id) => changed.includes(id)) });
  for (const id of changed ?? []) byId(id)?.classList.add("news");
  if (news.words) dispatchEvent(new Event("word-links-changed"));
  if (news.told) tell(news.told);
  shown = news.token;
  follow();
}

function tell(text) {
  const sign = byId("company");
  if (!sign) return;
  sign.textContent = sign.title = text;
  clearTimeout(tellTimer);
  tellTimer = setTimeout(() => (sign.textContent = sign.title = ""), TOLD_FOR);
}

/**
 * Later edits are made on what is shown now. Not so the keys that were typed before, or a note that was begun
 * before: if they meet a colleague's work, the server must say so. The dialog "Words" keeps itself up to date.
 */
function follow() {
  if (!shown || isOutdated() || isBusy() || holdsKeys()) return;
  if (!document.querySelector("dialog[open]:not(#words-dialog)") && outbox.follow(shown)) shown = undefined;
}

on("edited answered refused stale", () => (edits += 1));
on("answered", ({ news }) => news && show(news));
on("outbox keys rendered", follow);
on("proposals", () => (run = undefined));
