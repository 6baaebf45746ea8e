// Showing what the server answered, whether all is saved, and loudly when it is not.
import { RETRY_AFTER, showAlarm } from "../outbox.js";
import { showTrouble } from "../requests.js";
import { enterTexts } from "./focus.js";
import { holdsKeys } from "../keys/queue.js";
import * as outbox from "./outbox.js";
import { announce, emit, on, phrase } from "./page.js";
import { isOutdated, outdate, refresh, upToDate } from "./panes.js";
import { halted, warn } from "./refusing.js";
import { byId, takeSteps } from "./segments.js";

const showProgress = ({ progress }) => htmx.swap("#progress", progress, { swapStyle: "innerHTML" });

on("outbox keys outdated rendered", () => {
  const { trouble, waiting } = outbox.status();
  const isUnderWay = waiting || holdsKeys() || isOutdated() || byId("texts").matches(".waiting.editing");
  const state = trouble ? "unsaved" : isUnderWay ? "saving" : "saved";
  const sign = byId("saving");
  if (sign && sign.dataset.state !== state) Object.assign(sign, { textContent: phrase(state) }).dataset.state = state;
  showAlarm(byId("alarm"), trouble, enterTexts);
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
on("stale reset refused", outdate);

function replaceSegments({ segments, token }) {
  const rendered = Object.assign(document.createElement("template"), { innerHTML: segments });
  for (const segment of [...rendered.content.children]) byId(segment.id)?.replaceWith(segment);
  takeSteps(outbox.stepsSince(token));
  emit("rendered");
}

byId("alarm").addEventListener("click", ({ target }) => {
  const choice = { retry: outbox.deliver, insist: outbox.insist, discard: outbox.discard }[target.dataset.outbox];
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
