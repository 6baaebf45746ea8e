// Showing what the server answered, whether all is saved, and loudly when it is not.
import { showAlarm } from "../alarm.js";
import { RETRY_AFTER } from "../outbox.js";
import { showTrouble } from "../requests.js";
import { enterTexts } from "./focus.js";
import { holdsKeys } from "../keys/queue.js";
import * as outbox from "./outbox.js";
import { announce, on, phrase } from "./page.js";
import { isOutdated, outdate, refresh, replaceSegments, upToDate } from "./panes.js";
import { halted, warn } from "./refusing.js";
import { byId } from "./segments.js";

const showProgress = ({ progress }) => htmx.swap("#progress", progress, { swapStyle: "innerHTML" });

on("outbox keys outdated rendered", () => {
  const { trouble, waiting } = outbox.status();
  const isUnderWay = waiting || holdsKeys() || isOutdated() || byId("texts").matches(".waiting.editing");
  const state = trouble ? "unsaved" : isUnderWay ? "saving" : "saved";
  const sign = byId("saving");
  if (sign && sign.dataset.state !== state) Object.assign(sign, { textContent: phrase(state) }).dataset.state = state;
  showAlarm(byId("alarm"), outbox.status(), enterTexts);
});

on("answered", (answer) => {
  showProgress(answer);
  if (answer.notice) (answer.edit.action === "accept-above" ? announce : warn)(answer.notice);
  if (answer.segments !== null) replaceSegments(answer);
  if (!answer.wasForeseen) outdate();
  else if (answer.segments === null) refresh();
});

on("refused", ({ notice }) => warn(notice));
// The last edit was announced when it was foreseen, and is no longer shown.
on("stale refused", () => announce(""));
on("stale", showProgress);
on("news", (news) => news.progress && showProgress(news));
on("stale reset refused", outdate);

byId("alarm").addEventListener("click", ({ target }) => {
  const choice = outbox[target.dataset.outbox === "retry" ? "deliver" : target.dataset.outbox];
  if (!choice) return;
  if (choice !== outbox.deliver && !halted()) showTrouble("");
  enterTexts();
  choice();
});
byId("trouble").addEventListener("click", ({ target }) => target.closest("button") && enterTexts());
setInterval(upToDate, RETRY_AFTER);
addEventListener("online", upToDate);
addEventListener("online", outbox.deliver);
addEventListener("beforeunload", (event) => {
  const isSigningIn = document.activeElement.closest("[data-trouble] a");
  if (holdsKeys() || (outbox.status().trouble && !isSigningIn)) event.preventDefault();
});
