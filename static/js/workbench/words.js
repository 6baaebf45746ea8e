// The dialog "Words" over the workbench. Its edits are the workbench's own, in the same outbox and undo stack.
import { wordInUse } from "../lighting/words.js";
import { RequestFailed } from "../requests.js";
import { correctWords } from "../words/dialog.js";
import { redo, submit, undo } from "./editing.js";
import { focused, focusedId, goTo } from "./focus.js";
import { needServer, sure } from "./foresight.js";
import * as outbox from "./outbox.js";
import { announce, on, page, phrase } from "./page.js";
import { outdate } from "./panes.js";
import { andThen } from "./refusing.js";
import { linksOf, sideOf } from "./segments.js";

/** Where the focus belongs for a passage of the dialog. It moves only if it must, and keeps its side. */
function placeOf({ ends, segment }) {
  const own = ends.split(" ").filter((id) => sideOf(id) === sideOf(focusedId()));
  return own.includes(focusedId()) ? focusedId() : (own[0] ?? segment);
}

const host = {
  outbox,
  on,
  submit: (edit, given) => (submit(edit, [], "").at = placeOf(given)),
  async invert(action) {
    const sent = await { undo, redo }[action]();
    await outbox.settled();
    return sent.answer;
  },
  // A text was corrected, so the windows are due.
  shown: ({ texts }) => texts !== page.texts && outdate(),
};

export async function words() {
  await needServer();
  const segment = await focused();
  if (!linksOf(sure(segment)).length) return announce(phrase("no-link"));
  if (!(await outbox.settled())) throw new RequestFailed();
  const query = new URLSearchParams({ at: wordInUse(segment)?.id ?? segment.id, texts: page.texts });
  const last = placeOf(await correctWords(`${page.url}correct-words/?${query}`, () => host));
  if (last !== focusedId()) await andThen(() => goTo(last));
}

on("answered", ({ edit, words }) => {
  if (!words) return;
  if (["undo", "redo"].includes(edit.action)) announce(phrase(`did-${edit.action}-words`));
  dispatchEvent(new Event("word-links-changed"));
});
