// Showing what the server answered, whether all is saved, and loudly when it is not.
import { showTrouble } from "../requests.js";
import { goTo } from "./focus.js";
import * as outbox from "./outbox.js";
import { announce, emit, on, phrase } from "./page.js";
import { refresh } from "./panes.js";
import { byId, takeSteps } from "./segments.js";

const showProgress = ({ progress }) => htmx.swap("#progress", progress, { swapStyle: "innerHTML" });

on("outbox", () => {
  const { trouble, waiting } = outbox.status();
  const state = trouble ? "unsaved" : waiting ? "saving" : "saved";
  const sign = byId("saving");
  if (sign) Object.assign(sign, { textContent: phrase(state) }).dataset.state = state;
  for (const alarm of byId("alarm").children) alarm.hidden = alarm.dataset.trouble !== trouble;
});

on("answered", async (answer) => {
  showProgress(answer);
  if (answer.notice) (answer.edit.action === "accept-above" ? announce : showTrouble)(answer.notice);
  if (answer.segments === null) await refresh();
  else replaceSegments(answer);
  if (answer.focus && !answer.wasShown && !outbox.status().waiting) goTo(answer.focus);
});

on("stale", showProgress);
on("stale reset", refresh);

function replaceSegments({ segments, token }) {
  const rendered = Object.assign(document.createElement("template"), { innerHTML: segments });
  for (const segment of [...rendered.content.children]) byId(segment.id)?.replaceWith(segment);
  takeSteps(outbox.stepsSince(token));
  emit("rendered");
}

byId("alarm").addEventListener("click", ({ target }) => {
  ({ retry: outbox.deliver, insist: outbox.insist, discard: outbox.discard })[target.dataset.outbox]?.();
});
addEventListener("online", outbox.deliver);
addEventListener("beforeunload", (event) => {
  if (outbox.status().trouble && !document.activeElement.closest("#alarm a")) event.preventDefault();
});
